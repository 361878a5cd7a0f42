//! Runs the examples in the README, in `docs/` and in `--help`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::sandbox::Sandbox;
use crate::web_client::Server;

/// A folder with samples under the names that the examples use.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::with_samples();
    let names = [
        ("class.xlsx", "week3.xlsx my-words.xlsx"),
        ("anki-new.apkg", "spanish.apkg french.apkg"),
        ("goodreads-23col.csv", "goodreads_library_export.csv"),
        ("no-header.csv", "words.csv spellings.txt welsh.txt"),
    ];
    for (sample, names) in names {
        for name in names.split(' ') {
            sandbox.write(name, fs::read(sandbox.path(sample)).unwrap());
        }
    }
    sandbox.copy("saved/v6/homework-link.txt", "link.txt");
    sandbox.copy("saved/v6/hand-ins.txt", "replies.txt");
    sandbox
}

/// Every page of the manual, with its text.
fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages =
        docs.chain([root.join("README.md")]).filter(|path| path.extension().unwrap() == "md");
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap().replace('\r', ""))).collect()
}

/// The fenced blocks of a page in one language.
fn blocks<'p>(page: &'p str, language: &'p str) -> impl Iterator<Item = &'p str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// What the output of each kind of command must hold, by words in the command. The first that
/// fits counts. A game gets no input, so it shows its first prompt and quits.
const EVIDENCE: [(&str, &str); 41] = [
    (" collect ", "amigo (amgo)"),
    (" link ", "play.html#1"),
    (" site ", "Wrote the site"),
    ("merge", "Nothing new"),
    ("backup -o", "guesswork-backup.json"),
    ("backup", "Saved "),
    (".apkg -o", "collection.anki21"),
    ("--suspended", "No card is suspended"),
    ("--restore", "Restored 0 cards"),
    ("--optimise", "not enough history"),
    ("--forget", "for good? Type yes: \nNothing was forgotten."),
    ("stats --format csv", "time,date,deck,game,answer,"),
    ("--format json", "\"daily_streak\": "),
    ("stats", "Daily streak: 1 day"),
    ("deck list", "klingon  tlh"),
    ("deck check", "Cards:"),
    ("deck add", "Added week"),
    ("deck update", "To undo that"),
    ("deck undo", "Undone: the update"),
    ("deck export", "#guesswork list"),
    ("deck rename", "now called autumn"),
    ("deck show books", "title,author,year"),
    ("deck show", "answer,clue"),
    ("deck remove", "Removed week3."),
    ("deck rate", "the solver wins"),
    ("solve", "Best letter: "),
    ("completions", "_guesswork()"),
    (" man", ".TH guesswork"),
    ("--scorm", "imsmanifest.xml"),
    (" page ", "content=\"guesswork page\""),
    ("--look-cover", "Cover it, write it"),
    ("print", "Answer key"),
    ("daily", "guesswork daily 20"),
    ("--guesses 6", "Guess a letter (6 guesses remaining)"),
    ("--evil", "This puzzle is evil"),
    ("puzzle", "Guess a letter (4 guesses remaining)"),
    ("title", "Guess a word in the title (10 attempts remaining)"),
    ("quiz ", "Your answer (3 attempts remaining)"),
    ("quiz", "Which consonant"),
    ("review ", "To review: 0 due and"),
    ("review", "The next card is due"),
];

/// Runs each `guesswork` line of `text`, checks what it does, and counts them.
fn run_commands(text: &str) -> usize {
    let sandbox = sandbox();
    sandbox.run("review spanish.apkg --new 1", "le chat\n").says("Correct!");
    let lines: Vec<&str> =
        text.lines().filter_map(|line| line.trim().strip_prefix("guesswork")).collect();
    if text.contains("guesswork merge") {
        sandbox.run("backup -o laptop.guesswork", "");
    }
    for line in &lines {
        let arguments =
            line.split("   ").next().unwrap().split(['#', '>', '|']).next().unwrap().trim_end();
        if let Some(options) = arguments.strip_prefix(" serve") {
            let server = Server::start(&sandbox, &options.replace("--lan", "--port 0"));
            let has_room = !options.trim().starts_with("--");
            let mut browser = server.browser();
            browser.get(&server.host);
            assert_eq!(browser.page.contains("<h2>Your rooms"), has_room, "{line}");
            continue;
        }
        let mut run = sandbox.run(arguments, "");
        if let Some((_, file)) =
            arguments.split_once(" -o ").filter(|_| !arguments.starts_with(" site"))
        {
            run.out = String::from_utf8_lossy(&fs::read(sandbox.path(file)).unwrap()).into_owned();
        }
        match EVIDENCE.iter().find(|(words, _)| arguments.contains(words)) {
            Some((_, evidence)) => run.says(evidence),
            None if arguments.is_empty() => run.says("Choose a game or a deck"),
            None => panic!("nothing says what guesswork{line} should do"),
        };
    }
    lines.len()
}

#[test]
fn every_command_in_the_manual_works() {
    let count: usize =
        pages().iter().flat_map(|(_, page)| blocks(page, "sh")).map(run_commands).sum();
    assert!(count > 25, "only {count} commands were found");
}

#[test]
fn every_example_in_the_help_works() {
    for command in [
        "",
        "backup",
        "merge",
        "puzzle",
        "quiz",
        "title",
        "daily",
        "review",
        "stats",
        "solve",
        "deck",
        "serve",
        "page",
        "site",
        "link",
        "collect",
        "print",
        "completions",
        "man",
    ] {
        let help = Sandbox::new().run(&format!("{command} --help"), "").out;
        assert!(run_commands(help.split_once("Examples:").unwrap().1) > 0);
    }
}

/// In a transcript, what follows a prompt is typed, and `…` stands for lines left out.
#[test]
fn every_transcript_in_the_manual_is_true() {
    let pages = pages();
    let transcripts: Vec<&str> =
        pages.iter().flat_map(|(_, page)| blocks(page, "console")).collect();
    assert!(transcripts.len() > 5);
    for transcript in transcripts {
        let (command, shown) =
            transcript.strip_prefix("$ guesswork ").unwrap().split_once('\n').unwrap();
        let typed = shown
            .lines()
            .filter_map(|line| line.split_once("remaining): ").or(line.split_once("with? ")));
        let run = sandbox()
            .run(command, &typed.map(|(_, typed)| format!("{typed}\n")).collect::<String>());
        for part in shown.split("…\n") {
            run.says(part);
        }
    }
}

/// What a link to a heading has after its `#`.
fn anchor(heading: &str) -> String {
    let kept = heading.to_lowercase().replace(|c: char| !c.is_alphanumeric() && c != ' ', "");
    kept.trim().replace(' ', "-")
}

#[test]
fn every_link_in_the_manual_leads_somewhere() {
    for (path, page) in pages() {
        for link in page.split("](").skip(1).map(|rest| rest.split(')').next().unwrap()) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(target.exists(), "{link} in {}", path.display());
            let text = fs::read_to_string(target).unwrap_or_default();
            let mut headings = text.lines().filter(|line| line.starts_with('#'));
            let is_there =
                wanted.is_empty() || headings.any(|line| anchor(&line.replace('-', " ")) == wanted);
            assert!(is_there, "{link} in {}", path.display());
        }
    }
}
