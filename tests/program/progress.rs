//! Saved rounds, review and stats.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::sandbox::{Sandbox, finish};

/// Three cards.
pub const DECK: &str = "# language: es\nárbol|tree\nperro|dog\ngato|cat\n";

impl Sandbox {
    /// Makes everything that is saved have happened this many days earlier.
    pub fn pass_days(&self, days: i64) {
        let shift = format!(
            "UPDATE rounds SET day = day - {days};
             UPDATE schedules SET first_day = first_day - {days}, last_day = last_day - {days}, due_day = due_day - {days}"
        );
        Connection::open(self.path("home/progress.db")).unwrap().execute_batch(&shift).unwrap();
    }

    /// Each reviewed card of a deck, as its answer and how many reviews it has.
    pub fn reviews(&self, deck: &str) -> Vec<String> {
        let card =
            |card: &Value| format!("{} {}", card["answer"].as_str().unwrap(), card["reviews"]);
        self.json(&format!("stats {deck}"))["cards"].as_array().unwrap().iter().map(card).collect()
    }

    /// The grade of every review, oldest first.
    pub fn grades(&self) -> Vec<String> {
        self.run("stats --format csv", "")
            .out
            .lines()
            .skip(1)
            .map(|row| row.rsplit(',').next().unwrap().to_owned())
            .collect()
    }
}

#[test]
fn finished_rounds_are_saved_and_quit_or_unsaved_ones_are_not() {
    let sandbox = Sandbox::with("a.txt", "sol|sun");
    sandbox.run("quiz a.txt --no-save", "sol\n").says("Correct!");
    sandbox.run("review a.txt --no-save", "sol\n").says("Correct!");
    sandbox.run("stats", "").says("No rounds");
    assert!(!sandbox.path("home").exists());
    sandbox.run("quiz a.txt --rounds 5 --guesses 1", "sol\nsol\nx\nsol\nQUIT\n");
    sandbox.run("puzzle a.txt --seed 1", "sol\n");
    let stats = sandbox.json("stats");
    assert_eq!(
        [&stats["rounds"], &stats["won"], &stats["daily_streak"]],
        [&json!(5), &json!(4), &json!(1)]
    );
    assert_eq!(
        stats["games"][1],
        json!({"game": "quiz", "rounds": 4, "won": 3, "streak": 1, "best_streak": 2})
    );
    sandbox
        .run("stats a.txt", "")
        .says("\nQuiz         4")
        .says("sol  missed 1 of 5")
        .says("Mon ·");
}

#[test]
fn the_answer_and_the_hints_give_the_grade() {
    let sandbox = Sandbox::with("d.txt", DECK);
    let run = sandbox.run("review d.txt", "arbol\n?\nperro\ngato\nperro\n");
    assert_eq!(
        run.after("translate "),
        [
            "\"tree\" to Spanish?",
            "\"dog\" to Spanish?",
            "\"cat\" to Spanish?",
            "\"dog\" to Spanish?"
        ]
    );
    assert_eq!(sandbox.grades(), ["hard", "again", "good", "good"]);
    run.says("The next card is due tomorrow");
    sandbox.run("review d.txt", "").says("Nothing more is due").never_says("translate");
}

#[test]
fn the_schedule_is_that_of_fsrs() {
    let sandbox = Sandbox::with("a.txt", "luna|moon");
    // From PyPI's fsrs 6.3, without learning steps: scripts/check_schedule.py has more.
    for (wait, fuzz, stability, difficulty) in
        [(2, 0, 2.3065, 2.1181), (11, 2, 10.9643, 2.1112), (46, 4, 46.2802, 2.1043)]
    {
        let run = sandbox.run("review a.txt", "luna\n");
        let days: i64 = run.after("due in ")[0].split(' ').next().unwrap().parse().unwrap();
        assert!((days - wait).abs() <= fuzz, "{days}");
        let card = &sandbox.json("stats a.txt")["cards"][0];
        assert!((card["stability"].as_f64().unwrap() - stability).abs() < 0.001, "{card}");
        assert!((card["difficulty"].as_f64().unwrap() - difficulty).abs() < 0.001, "{card}");
        sandbox.pass_days(days - 1);
        assert_eq!(sandbox.json("stats")["due_count"], 0);
        sandbox.pass_days(1);
        assert_eq!(sandbox.json("stats")["due_count"], 1);
        // The next review comes on the day that it would without fuzz, or just when it may.
        sandbox.pass_days(wait - days);
        Connection::open(sandbox.path("home/progress.db"))
            .unwrap()
            .execute("UPDATE schedules SET due_day = last_day", [])
            .unwrap();
    }
    sandbox.run("review --retention 0.8", "luna\n").says("due in 5");
}

#[test]
fn days_are_local_and_a_clock_may_go_backwards() {
    let sandbox = Sandbox::with("a.txt", "luna|moon\nsol|sun\n");
    let review = |zone, arguments| finish(sandbox.command(arguments).env("TZ", zone), "luna\n");
    let east = review("<+12>-12", "review a.txt --new 1").after(", on ");
    let elsewhere = Sandbox::with("a.txt", "luna|moon\nsol|sun\n");
    let west = finish(elsewhere.command("review a.txt --new 1").env("TZ", "<-12>12"), "luna\n");
    assert!(west.after(", on ") < east, "{east:?} {west:?}");
    sandbox.pass_days(-30);
    review("UTC0", "review a.txt --new 1").says("Nothing more is due").never_says("sun");
}

#[test]
fn i_was_right_corrects_the_last_verdict_and_quitting_grades_nothing() {
    let sandbox = Sandbox::with("d.txt", DECK);
    let run = sandbox.run("review d.txt", "!\nmata\n!\nx\nx\nx\n!\nx\nQUIT\n");
    run.says("no verdict to correct")
        .says("Score: 2 out of 2 rounds.")
        .says("1 card still to review.");
    assert_eq!(sandbox.grades(), ["good", "good"]);
    let other = Sandbox::with("d.txt", DECK);
    other.run("review d.txt", "x\nx\nx\nx\n?\n!\n");
    assert_eq!(other.grades(), ["again", "good"]);
    sandbox
        .run("review d.txt --guesses 1", "x\n!\n")
        .says("Counted as right.")
        .says("Nothing more is due");
    assert_eq!(sandbox.reviews("d.txt"), ["árbol 1", "perro 1", "gato 1"]);
}

#[test]
fn due_cards_come_before_a_limited_number_of_new_ones_in_each_direction() {
    let sandbox = Sandbox::with("d.txt", DECK);
    sandbox.run("review d.txt --new 1", "árbol\n").says("0 due and 1 new");
    sandbox.run("review d.txt --new 1", "").says("due tomorrow");
    sandbox.run("review d.txt --new 1 --reverse", "tree\n").says("Correct!");
    sandbox.pass_days(2);
    assert_eq!(sandbox.run("review d.txt --new 1", "árbol\n").after("translate ").len(), 2);
    sandbox.run("", "").says("Review: 1 card due");
    sandbox.run("review", "tree\n").says("1 due and 0 new").says("Correct!");
    assert_eq!(sandbox.reviews("d.txt"), ["árbol 2", "tree 2"]);
}

#[test]
fn history_follows_a_card_through_moves_edits_and_absence() {
    let sandbox = Sandbox::with("d.txt", DECK);
    sandbox.run("review d.txt", "árbol\nx\nperro\ngato\nperro\n");
    fs::remove_file(sandbox.path("d.txt")).unwrap();
    sandbox.write("moved/e.txt", "gato|cat\nsol|sun\nel perro|dog\nárbol|tree\n");
    assert_eq!(sandbox.reviews("moved/e.txt"), ["árbol 1", "el perro 2", "gato 1"]);
    sandbox.write("moved/e.txt", "el perro|the dog\nárbol|tree\n");
    assert_eq!(sandbox.reviews("moved/e.txt"), ["árbol 1", "el perro 2"]);
    sandbox.write("moved/e.txt", "el perro|the dog\nárbol|tree\nminino|cat\ngato|cat\n");
    assert_eq!(sandbox.reviews("moved/e.txt"), ["árbol 1", "el perro 2", "gato 1"]);
}

#[test]
fn a_deck_is_known_by_most_of_its_cards_and_not_by_the_few_that_were_played() {
    let rows = |range: std::ops::Range<u32>| {
        range.map(|n| format!("w{n},us{n},uk{n}\n")).collect::<String>()
    };
    let sandbox = Sandbox::with("a.csv", format!("gato,cat,cat\n{}", rows(0..9)));
    let rounds = |deck: &str| sandbox.json(&format!("stats {deck}"))["rounds"].clone();
    sandbox.run("quiz a.csv --letter g", "gato\n");
    sandbox.write("export.csv", format!("gato,cat,cat\n{}", rows(0..10)));
    assert_eq!([rounds("a.csv --columns 1,3"), rounds("export.csv")], [0, 1]);
    fs::rename(sandbox.path("export.csv"), sandbox.path("moved.csv")).unwrap();
    sandbox.write("other.csv", format!("gato,cat,cat\n{}", rows(20..22)));
    assert_eq!([rounds("other.csv"), rounds("moved.csv")], [0, 1]);
}

#[test]
fn no_card_repeats_across_runs_and_weak_deals_the_most_missed() {
    let sandbox = Sandbox::new();
    let mut dealt: Vec<String> =
        (0..6).flat_map(|_| sandbox.run("puzzle fruit", "").after("The word was ")).collect();
    dealt.sort();
    assert_eq!(dealt.concat(), "apple.banana.kiwi.mango.pineapple.watermelon.");

    sandbox.run("quiz fruit --weak", "").warns("has been missed yet");
    sandbox.run("quiz fruit --letter k --guesses 1 --rounds 2", "\n\n");
    sandbox.run("quiz fruit --letter a --guesses 1", "\n");
    assert_eq!(
        sandbox.run("title fruit --weak --rounds 2 --guesses 1", "x\nx\n").after("title is "),
        ["kiwi", "apple"]
    );
    sandbox.run("quiz --weak --seed 1", "").fails(2, "--seed");
}

#[test]
fn forgetting_is_confirmed_and_touches_one_deck() {
    let sandbox = Sandbox::with("a.txt", "sol|sun");
    sandbox.write("b.txt", "luna|moon");
    sandbox.run("review a.txt", "sol\n");
    sandbox.run("review b.txt", "luna\n");
    sandbox.run("stats a.txt --forget", "").says("Nothing was forgotten");
    fs::remove_file(sandbox.path("a.txt")).unwrap();
    sandbox.run("stats a.txt --forget", "yes\n").says("is forgotten");
    assert_eq!(
        (sandbox.json("stats")["rounds"].as_u64(), sandbox.reviews("b.txt")),
        (Some(1), vec!["luna 1".to_owned()])
    );
}

#[test]
fn a_forgotten_word_is_in_neither_the_database_nor_its_journal() {
    let sandbox = Sandbox::with("a.txt", "marmalade");
    for _ in 0..2 {
        sandbox.run("puzzle a.txt", "marmalade\n").says("Good job!");
    }
    sandbox.run("stats a.txt --forget --yes", "").says("is forgotten");
    for file in fs::read_dir(sandbox.path("home")).unwrap() {
        let bytes = fs::read(file.unwrap().path()).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains("marmalade"));
    }
}

#[test]
fn twenty_games_at_once_are_all_saved() {
    let sandbox = Sandbox::with("a.txt", "sol|sun");
    std::thread::scope(|scope| {
        for _ in 0..20 {
            scope.spawn(|| assert_eq!(sandbox.run("quiz a.txt --rounds 2", "sol\nsol\n").err, ""));
        }
    });
    assert_eq!(sandbox.json("stats")["won"], 40);
}

#[test]
fn a_round_is_saved_before_its_verdict_shows() {
    let sandbox = Sandbox::with("d.txt", DECK);
    let mut child = sandbox.command("review d.txt").spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all("árbol\n".as_bytes()).unwrap();
    assert!(
        BufReader::new(child.stdout.as_mut().unwrap())
            .lines()
            .any(|line| line.unwrap() == "Correct!")
    );
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(sandbox.reviews("d.txt"), ["árbol 1"]);
}

#[test]
fn a_database_that_cannot_be_used_is_left_alone_and_play_goes_on() {
    let good =
        fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saved/v1/progress.db")).unwrap();
    let mut newer = good.clone();
    let mut holed = good.clone();
    newer[63] = 99;
    holed[8192..16384].fill(0xff);
    for bytes in
        [b"not a database, but somebody's notes".to_vec(), newer, holed, good[..5000].to_vec()]
    {
        let sandbox = Sandbox::with("home/progress.db", &bytes);
        sandbox.write("a.txt", "sol|sun");
        sandbox
            .run("quiz a.txt --rounds 2", "sol\nsol\n")
            .says("2 out of 2")
            .warns("progress is not being saved");
        sandbox.run("review a.txt", "x\nsol\nsol\n").says("2 out of 2").warns("progress.db");
        sandbox.run("stats", "").fails(1, "progress.db");
        assert_eq!(fs::read(sandbox.path("home/progress.db")).unwrap(), bytes);
    }
    Sandbox::with("home", "a file where the folder should be")
        .run("puzzle fruit --letter k", "kiwi\n")
        .says("Good job")
        .warns("not being saved");
}

#[test]
fn a_copy_starts_from_its_original_and_then_goes_its_own_way() {
    let sandbox = Sandbox::with("week1.txt", DECK);
    sandbox.run("review week1.txt", "árbol\nperro\ngato\n");
    sandbox.write("week2.txt", DECK);
    assert_eq!(sandbox.reviews("week2.txt").len(), 3);
    sandbox.write("week2.txt", "sol|sun\nluna|moon\n");
    sandbox.run("stats week2.txt --forget --yes", "");
    assert_eq!(sandbox.reviews("week1.txt").len(), 3);

    let more: String = (0..30).map(|n| format!("w{n}x|m{n}x\n")).collect();
    sandbox.write("export.txt", format!("{DECK}{more}"));
    sandbox.run("review export.txt --new 0", "").warns("starts from the history of week1.txt");
    assert_eq!(sandbox.json("stats")["rounds"], 3);
    sandbox.run("stats export.txt --forget --yes", "").says("is forgotten");
    assert_eq!((sandbox.reviews("export.txt").len(), sandbox.reviews("week1.txt").len()), (0, 3));
}

#[test]
fn a_renamed_sheet_keeps_its_history() {
    let sandbox = Sandbox::new();
    let workbook = |sheet: &str, words: &[&str]| {
        let cell =
            |text: &str| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
        let rows: String = words
            .iter()
            .map(|word| {
                format!(
                    "<table:table-row>{}{}</table:table-row>",
                    cell(word),
                    cell(&format!("the {word}s"))
                )
            })
            .collect();
        let mut zip = zip::ZipWriter::new(fs::File::create(sandbox.path("a.ods")).unwrap());
        for (part, content) in [
            ("mimetype", "spreadsheet".to_owned()),
            (
                "content.xml",
                format!("<a><table:table table:name='{sheet}'>{rows}</table:table></a>"),
            ),
        ] {
            zip.start_file(part, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(content.as_bytes()).unwrap();
        }
        zip.finish().unwrap();
    };
    workbook("Week1", &["uno", "dos"]);
    sandbox.run("review a.ods --sheet Week1", "uno\ndos\n");
    workbook("Numbers", &["uno", "dos", "tres"]);
    sandbox.pass_days(9);
    sandbox.run("review a.ods --sheet Numbers", "").says("2 due and 1 new");
    assert_eq!(sandbox.run("review", "").says("2 due").err, "");
}

#[test]
fn grades_stay_with_their_cards_when_the_deck_is_forgotten_meanwhile() {
    let sandbox = Sandbox::with("d.txt", DECK);
    sandbox.write("other.txt", "sol|sun\nluna|moon\nmar|sea\n");
    let mut child = sandbox.command("review d.txt").spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("translate")));
    sandbox.run("stats d.txt --forget --yes", "").says("is forgotten");
    sandbox.run("review other.txt", "");
    child.stdin.take().unwrap().write_all("árbol\n".as_bytes()).unwrap();
    child.wait().unwrap();
    assert_eq!([sandbox.reviews("d.txt"), sandbox.reviews("other.txt")], [vec!["árbol 1"], vec![]]);
}

#[test]
fn a_clock_that_was_a_year_fast_stops_nothing() {
    let sandbox = Sandbox::with("d.txt", DECK);
    sandbox.run("review d.txt --new 1", "árbol\n");
    sandbox.pass_days(-365);
    sandbox.run("review d.txt --new 1", "").says("0 due and 1 new");
    sandbox.run("review d.txt --new 0", "").says("due in 2 days");
}
