//! `backup` and `merge`, between data folders.

use std::fs;
use std::io::{Cursor, Read, Write};
use std::time::{Duration, Instant};

use rusqlite::Connection;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::progress::DECK;
use crate::sandbox::{Run, Sandbox};

impl Sandbox {
    /// Merges a backup of another.
    fn merge(&self, other: &Self) -> Run {
        other.run("backup -o out.guesswork --replace", "").says("Saved out.guesswork");
        fs::copy(other.path("out.guesswork"), self.path("in.guesswork")).unwrap();
        self.run("merge in.guesswork", "")
    }

    /// How many rounds are saved.
    fn rounds(&self) -> u64 {
        self.json("stats")["rounds"].as_u64().unwrap()
    }

    /// The names of the decks that are not built in.
    fn own_decks(&self) -> Vec<String> {
        let decks = self.json("deck list")["decks"].as_array().unwrap().clone();
        let own = decks.into_iter().filter(|deck| deck["builtin"] == false);
        own.map(|deck| deck["name"].as_str().unwrap().to_owned()).collect()
    }

    /// Gives a kept list the cards of some text.
    fn replace_cards(&self, list: &str, text: &str) {
        self.write("new.txt", text);
        self.run(&format!("deck update {list} new.txt --yes"), "").says("To undo");
    }
}

#[test]
fn a_file_goes_to_another_device_as_a_list_and_comes_back_as_the_same_deck() {
    let laptop = Sandbox::with("words.txt", DECK);
    laptop.run("review words.txt --rounds 1", "árbol\n");
    let phone = Sandbox::new();
    phone.merge(&laptop).says("1 round came in").says("words: New, with 3 cards.");
    assert_eq!(phone.json("deck show words")["language"], "es");
    phone.run("review words --rounds 1", "perro\n");

    // Meanwhile the file is edited, and a card of it is reviewed.
    laptop.write("words.txt", format!("{}sol|sun\n", DECK.replace("|dog", "|hound")));
    laptop.run("review words.txt --rounds 1", "perro\n");
    laptop.merge(&phone).says("1 round came in").never_says("words:");
    assert_eq!(laptop.reviews("words.txt"), ["árbol 1", "perro 2"]);
    assert!(laptop.own_decks().is_empty());
    laptop.run("merge in.guesswork", "").says("Nothing new");

    phone.merge(&laptop).says("words: 1 added, 1 changed, 0 removed.");
    assert_eq!(phone.reviews("words"), ["árbol 1", "perro 2"]);
    for device in [&phone, &laptop] {
        device.pass_days(100);
        device.run("review", "").says("2 due");
    }
}

#[cfg(unix)]
#[test]
fn a_file_whose_list_is_edited_elsewhere_stays_one_deck() {
    let laptop = Sandbox::with("words.txt", DECK);
    laptop.run("review words.txt", "árbol\nperro\ngato\n");
    let phone = Sandbox::new();
    phone.merge(&laptop);
    phone.write("edited.txt", "árbol | tree\nperro | hound\nsol | sun\n");
    crate::sandbox::finish(phone.command("deck edit words").env("EDITOR", "cp edited.txt"), "")
        .says("1 added");
    phone.run("review words", "sol\n");
    laptop
        .merge(&phone)
        .says("1 added, 1 changed, 1 removed")
        .says("words.txt itself is unchanged");
    assert_eq!(fs::read_to_string(laptop.path("words.txt")).unwrap(), DECK);
    assert_eq!(laptop.cards("words"), ["árbol|tree", "perro|hound", "sol|sun"]);

    laptop.pass_days(100);
    laptop.run("review", "=\n=\n=\n").says("3 due").says("hound").says("sun");
    laptop.run("review words.txt --rounds 1", "=\n").never_says("hound");
    assert_eq!(laptop.rounds(), 8);
    // The file has not changed, so it takes back nothing.
    phone.merge(&laptop).says("4 rounds came in").never_says("words:");

    laptop.write("words.txt", "tree|árbol\ndog|perro\ncat|gato\nsea|mar\n");
    assert_eq!(laptop.cards("words"), ["tree|árbol", "hound|perro", "sea|mar", "sol|sun"]);
}

#[test]
fn a_new_computer_gets_every_kind_of_deck_and_finds_a_file_again() {
    let words = "árbol|tree\nperro|hound\nflor|flower\n";
    let old = Sandbox::with("words.txt", words);
    old.copy("anki/with-media.apkg", "pictures.apkg");
    old.copy("anki/history.apkg", "history.apkg");
    old.write("never.txt", "uno|one\n");
    old.write("gone.txt", "rojo|red\nazul|blue\n");
    for command in
        ["deck add never.txt --new 3", "deck add pictures.apkg --copy", "review history.apkg"]
    {
        old.run(command, "");
    }
    old.run("review words.txt", "árbol\n");
    old.run("review gone.txt", "rojo\n");
    old.run("review spanish --rounds 1", "=\n");
    fs::remove_file(old.path("gone.txt")).unwrap();

    let new = Sandbox::with("mine/words.txt", words);
    new.merge(&old).says("files of 2 Anki decks");
    assert_eq!(new.own_decks(), ["gone", "history", "never", "pictures", "words"]);
    assert_eq!(old.own_decks(), ["never", "pictures"]);
    assert_eq!((new.rounds(), new.reviews("history")), (old.rounds(), old.reviews("history.apkg")));
    new.run("print pictures -o sheet.html", "");
    assert!(fs::read_to_string(new.path("sheet.html")).unwrap().contains("data:image/png"));

    new.run("review mine/words.txt", "perro\n");
    assert_eq!(new.reviews("words"), ["árbol 1", "perro 1"]);
    old.merge(&new).says("1 round came in");
    assert_eq!(old.reviews("words.txt"), ["árbol 1", "perro 1"]);

    // To keep the file now is to make its list one's own.
    old.run("deck add words.txt --copy --name mine", "").says("Added mine");
    new.merge(&old).says("mine: It was called words.");
    assert_eq!(old.reviews("mine"), ["árbol 1", "perro 1"]);
}

#[test]
fn a_merge_brings_back_the_cards_of_a_file_that_is_gone() {
    let sandbox = Sandbox::with("words.txt", DECK);
    sandbox.run("review words.txt", "árbol\n");
    sandbox.run("backup -o mine.guesswork", "");
    fs::remove_file(sandbox.path("words.txt")).unwrap();
    sandbox.run("merge mine.guesswork", "").says("words: New, with 3 cards");
    sandbox.pass_days(100);
    sandbox.run("review", "").says("1 due");
}

#[test]
fn lists_that_nearly_agree_are_named_and_can_be_joined() {
    let laptop = Sandbox::with("words.txt", DECK);
    laptop.run("review words.txt --rounds 2", "árbol\nperro\n");
    let phone = Sandbox::with("words.txt", "sol|sun\nperro|dog\ngato|cat\n");
    phone.run("deck add words.txt --copy --name mine", "");
    phone.run("review mine --rounds 2", "sol\nperro\n");
    laptop
        .merge(&phone)
        .says("nearly the same cards as words.txt")
        .says("deck join words.txt mine");
    laptop.run("deck join words.txt mine", "").says("one list, words, with 4 cards");
    phone.merge(&laptop).says("mine: Joined");
    for device in [&laptop, &phone] {
        assert_eq!(device.own_decks(), ["words"]);
        assert_eq!(device.reviews("words"), ["árbol 1", "perro 2", "sol 1"]);
        assert_eq!(device.rounds(), 4);
        device.pass_days(100);
        device.run("review", "").says("3 due");
    }
}

#[test]
fn a_package_that_two_devices_took_over_apart_is_one_deck() {
    let [laptop, phone] = [Sandbox::new(), Sandbox::new()];
    for device in [&laptop, &phone] {
        device.copy("anki/history.apkg", "history.apkg");
    }
    laptop.run("review history.apkg", "");
    phone.run("deck add history.apkg --copy", "");
    let rounds = laptop.rounds();
    phone.run("quiz history --rounds 1", "x\nx\nx\n");
    laptop.merge(&phone).says("1 round came in");
    phone.merge(&laptop);
    assert_eq!(
        (phone.own_decks().len(), laptop.rounds(), phone.rounds()),
        (1, rounds + 1, rounds + 1)
    );
}

#[test]
fn an_edit_that_lost_can_be_taken_and_a_removal_undone() {
    let laptop = Sandbox::with("words.txt", DECK);
    laptop.run("deck add words.txt --copy", "");
    let phone = Sandbox::new();
    phone.merge(&laptop);
    phone.replace_cards("words", &DECK.replace("|dog", "|hound"));
    // Edits in one second have no order.
    std::thread::sleep(Duration::from_millis(1100));
    laptop.replace_cards("words", &DECK.replace("|dog", "|puppy"));
    phone.merge(&laptop).says("1 card was edited on both").says("deck versions words");
    phone.run("deck versions words", "").says("1. perro | hound\n   It is now: perro | puppy");
    phone.run("deck versions words --take 2", "").fails(1, "no version 2");
    phone.run("deck versions words --take 1", "").says("1 changed");

    laptop.run("deck remove words", "");
    phone.merge(&laptop).says("words: Removed").says("deck undo words");
    phone.run("deck undo words", "");
    laptop.merge(&phone).says("Put back");
    assert_eq!(laptop.cards("words")[1], "perro|hound");
}

#[test]
fn the_database_of_every_release_merges_once_and_all_that_is_due_is_asked() {
    for name in [
        "v1/progress.db",
        "v1/progress-misread.db",
        "v2/progress.db",
        "v3/progress.db",
        "v4/progress.db",
    ] {
        let upgraded = Sandbox::new();
        upgraded.copy(&format!("saved/{name}"), "home/progress.db");
        let new = Sandbox::new();
        for device in [&new, &upgraded] {
            device.copy(&format!("saved/{name}"), "old.db");
        }
        let history = |device: &Sandbox| {
            let rows = device.run("stats --format csv", "").out;
            let without_deck = |row: &str| {
                [row.split(',').next(), row.splitn(4, ',').nth(3)].map(Option::unwrap).concat()
            };
            let mut rows: Vec<String> = rows.lines().map(without_deck).collect();
            rows.sort();
            rows
        };
        let expected = history(&upgraded);
        new.run("merge old.db", "").says("came in");
        new.run("merge old.db", "").says("Nothing new");
        upgraded.run("merge old.db", "").never_says("rounds came in");
        upgraded.run("merge old.db", "").says("Nothing new");
        assert!(upgraded.merge(&new).out.starts_with("Nothing new"), "{name}");
        assert_eq!([history(&new), history(&upgraded)], [expected.clone(), expected], "{name}");

        new.pass_days(5000);
        let due = new.json("stats")["due_count"].as_u64().unwrap();
        let review = new.run("review", "");
        assert!(
            review.err.is_empty() && (due == 0 || review.out.contains(&format!("{due} due"))),
            "{review:?}"
        );
    }
}

#[test]
fn the_first_version_of_a_backup_still_merges() {
    let sandbox = Sandbox::new();
    sandbox.copy("saved/v5/backup.guesswork", "backup.guesswork");
    sandbox.run("merge backup.guesswork", "").says("file of 1 Anki deck");
    assert_eq!(sandbox.own_decks(), ["cloze", "words"]);
    assert_eq!(sandbox.reviews("words"), ["árbol 1"]);
}

/// A backup in which one member has been changed.
fn with_member(backup: &[u8], start: &str, change: impl Fn(Vec<u8>) -> Vec<u8>) -> Vec<u8> {
    let mut old = ZipArchive::new(Cursor::new(backup)).unwrap();
    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    for at in 0..old.len() {
        let mut member = old.by_index(at).unwrap();
        let name = member.name().unwrap().into_owned();
        let mut bytes = Vec::new();
        member.read_to_end(&mut bytes).unwrap();
        new.start_file(&name, SimpleFileOptions::default()).unwrap();
        new.write_all(&if name.starts_with(start) { change(bytes) } else { bytes }).unwrap();
    }
    new.finish().unwrap().into_inner()
}

#[test]
fn a_damaged_foreign_or_newer_file_is_refused_by_name_and_changes_nothing() {
    let other = Sandbox::with("words.txt", DECK);
    other.copy("anki/with-media.apkg", "pictures.apkg");
    other.run("deck add pictures.apkg --copy", "");
    other.run("review words.txt", "árbol\n");
    other.run("backup -o good.guesswork", "");
    let good = fs::read(other.path("good.guesswork")).unwrap();
    let altered = |sql: &str| {
        with_member(&good, "progress.db", |bytes| {
            other.write("altered.db", bytes);
            Connection::open(other.path("altered.db")).unwrap().execute_batch(sql).unwrap();
            fs::read(other.path("altered.db")).unwrap()
        })
    };
    let flipped = |at: usize| [&good[..at], &[!good[at]], &good[at + 1..]].concat();
    let damaged = [
        good[..good.len() / 2].to_vec(),
        flipped(400),
        flipped(good.len() - 2000),
        fs::read(other.path("home/progress.db")).unwrap()[..9000].to_vec(),
        altered("UPDATE rounds SET day = 1 << 62"),
        altered("UPDATE cards SET answer = char(27) || answer"),
        altered("UPDATE list_edits SET value = '[\"progress.db\"]' WHERE property = 'packages'"),
        altered("UPDATE card_edits SET content = '{'"),
        altered("DROP TABLE suspensions; CREATE VIEW suspensions (card, reversed) AS SELECT 1, 0"),
    ];
    let newer = [
        altered("PRAGMA user_version = 99"),
        with_member(&good, "guesswork", |_| br#"{"version":2}"#.to_vec()),
    ];
    let foreign = ["pictures.apkg", "words.txt"].map(|name| fs::read(other.path(name)).unwrap());
    let foreign =
        [&foreign[..], &[Vec::new(), include_bytes!("../saved/v3/rooms.db").to_vec()]].concat();

    let sandbox = Sandbox::new();
    sandbox.run("review spanish --rounds 1", "=\n");
    let before = fs::read(sandbox.path("home/progress.db")).unwrap();
    for (files, problem) in
        [(&damaged[..], "is damaged"), (&newer, "is from a newer"), (&foreign, "is not a backup")]
    {
        for (at, bytes) in files.iter().enumerate() {
            sandbox.write(&format!("bad{at}"), bytes);
            sandbox.run(&format!("merge bad{at}"), "").fails(1, &format!("bad{at}: it {problem}"));
            assert!(
                fs::read(sandbox.path("home/progress.db")).unwrap() == before,
                "{problem} {at}"
            );
        }
    }
    assert_eq!(fs::read_dir(sandbox.path("home/packages")).map_or(0, Iterator::count), 0);
    other.run("quiz good.guesswork", "").fails(1, "guesswork merge takes it in");
}

#[test]
fn a_backup_replaces_only_one_that_has_nothing_more() {
    let sandbox = Sandbox::with("words.txt", DECK);
    sandbox.run("backup -o words.txt", "").fails(2, "words.txt");
    for _ in 0..2 {
        sandbox.run("review words.txt --rounds 1", "=\n");
        sandbox.run("backup -o mine.guesswork", "").says("1 list and");
    }
    let other = Sandbox::new();
    other.merge(&sandbox);
    other.run("review words --rounds 1", "=\n");
    other.run("backup -o in.guesswork", "").says("3 rounds");
    fs::copy(other.path("in.guesswork"), sandbox.path("mine.guesswork")).unwrap();
    sandbox.run("backup -o mine.guesswork", "").fails(1, "guesswork merge mine.guesswork first");
    assert_eq!(sandbox.rounds(), 2);
}

#[test]
fn a_merge_that_is_killed_brings_all_or_nothing() {
    let cards: String = (0..300).map(|at| format!("word{at}|meaning{at}\n")).collect();
    let other = Sandbox::with("words.txt", cards);
    other.run("deck add words.txt --copy", "");
    other.run("review words", "=\n");
    let fill = "INSERT INTO rounds (card, reversed, game, time, day, won, missed, misses, hints)
                SELECT cards.id, 0, 'quiz', other.id, 0, 1, 0, 0, 0 FROM cards, cards AS other WHERE other.id <= 100";
    Connection::open(other.path("home/progress.db")).unwrap().execute_batch(fill).unwrap();
    other.run("backup -o all.guesswork", "");
    let merge = format!("merge \"{}\"", other.path("all.guesswork").display());

    let mut interrupted = 0;
    for delay in [0, 5, 20, 60, 150] {
        let sandbox = Sandbox::new();
        sandbox.run("review spanish --rounds 1", "=\n");
        let mut child = sandbox.command(&merge).spawn().unwrap();
        // The journal is there from the merge's first write to its last.
        let journal = sandbox.path("home/progress.db-journal");
        let began = Instant::now();
        while !journal.exists()
            && child.try_wait().unwrap().is_none()
            && began.elapsed().as_secs() < 60
        {
            std::thread::yield_now();
        }
        std::thread::sleep(Duration::from_millis(delay));
        child.kill().unwrap();
        child.wait().unwrap();
        let after = (sandbox.rounds(), sandbox.own_decks().len());
        assert!(after == (1, 0) || after == (30_002, 1), "{after:?}");
        interrupted += usize::from(after == (1, 0));
        if delay == 20 {
            sandbox.run(&merge, "").says("");
            assert_eq!(sandbox.rounds(), 30_002);
        }
    }
    assert!(interrupted > 0);
}

#[test]
fn a_round_that_arrives_by_two_ways_counts_once() {
    let laptop = Sandbox::with("words.txt", DECK);
    laptop.run("review words.txt", "árbol\nperro\ngato\n");
    let phone = Sandbox::new();
    fs::copy(laptop.path("home/progress.db"), phone.path("old.db")).unwrap();
    phone.run("merge old.db", "").says("3 rounds came in");
    laptop.write("words.txt", format!("{DECK}sol|sun\n"));
    // Of two lists that were made in one second, either may be the older.
    std::thread::sleep(Duration::from_millis(1100));
    phone.merge(&laptop).says("nearly the same cards").never_says("rounds came in");
    phone.run("deck join words \"words (2)\"", "");
    assert_eq!(
        (phone.rounds(), phone.reviews("words").join(" ")),
        (3, "árbol 1 perro 1 gato 1".into())
    );

    // The laptop reviews before it hears of the join. The phone gets its next review by way of Anki first.
    laptop.run("review words.txt", "sol\n");
    phone.merge(&laptop).says("1 round came in");
    assert_eq!(phone.reviews("words").len(), 4);
    laptop.merge(&phone);
    laptop.pass_days(100);
    laptop.run("review words --rounds 1", "=\n");
    laptop.run(&format!("deck export words -o \"{}\"", phone.path("anki.apkg").display()), "");
    phone.run("deck update words anki.apkg --yes", "").says("");
    phone.merge(&laptop);
    laptop.merge(&phone);
    assert_eq!((phone.rounds(), laptop.rounds()), (5, 5));
}

#[test]
fn a_backup_merges_whatever_has_been_at_a_path() {
    let laptop = Sandbox::with("words.txt", DECK);
    let keep = |name: &str, answer: &str| {
        laptop.run("review words.txt --rounds 1", answer);
        laptop.run(&format!("deck add words.txt {name} --copy"), "").says("Added");
    };
    keep("first", "árbol\n");
    laptop.run("backup -o mine.guesswork", "");
    fs::remove_dir_all(laptop.path("home")).unwrap();
    laptop.run("merge mine.guesswork", "");
    laptop.write("words.txt", "sol|sun\n");
    keep("second", "sol\n");
    let phone = Sandbox::new();
    phone.merge(&laptop).says("2 rounds came in");
    laptop.merge(&phone).says("Nothing new");
}

#[test]
fn a_smaller_or_older_file_takes_nothing_from_a_list() {
    let words: Vec<String> = (0..10).map(|at| format!("word{at}|meaning{at}\n")).collect();
    let laptop = Sandbox::with("words.txt", words.concat());
    laptop.run("review words.txt --rounds 1", "=\n");
    let phone = Sandbox::with("some.txt", words[..6].concat());
    phone.write("older.txt", words[..9].concat() + "sol|sun\n");
    phone.merge(&laptop);
    for (file, count) in [("some.txt", 10), ("older.txt", 11)] {
        phone.run(&format!("review {file} --rounds 1"), "=\n");
        assert_eq!(phone.cards("words").len(), count);
    }
}

#[test]
fn a_file_whose_list_was_removed_goes_into_a_backup_once_it_is_played_again() {
    for is_erased in [false, true] {
        let laptop = Sandbox::with("words.txt", DECK);
        laptop.run("review words.txt --rounds 1", "árbol\n");
        let phone = Sandbox::new();
        phone.merge(&laptop);
        phone.run("deck remove words", "");
        laptop.merge(&phone).says("leaves out that file's cards");
        if is_erased {
            laptop.run("deck remove words --for-good", "").says("");
        }
        laptop.run("backup -o none.guesswork", "").says("0 lists");
        laptop.run("review words.txt --rounds 1", "perro\n");
        phone.merge(&laptop);
        assert_eq!((phone.reviews("words").len(), phone.rounds()), (2, 2), "{is_erased}");
    }
}
