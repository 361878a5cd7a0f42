//! The deck commands, the built-in decks, and refusals of bad input.

use std::fs;
use std::io::{Seek, SeekFrom, Write};

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn the_built_in_decks_are_whole_and_read_without_a_guess() {
    let sandbox = Sandbox::new();
    let list = sandbox.json("deck list");
    let expected = [
        ("words", "en", 690),
        ("klingon", "tlh", 125),
        ("books", "en", 176),
        ("fruit", "en", 6),
        ("spanish", "es", 212),
        ("english", "en", 38_857),
    ];
    let summaries = expected.map(|(name, language, count)| json!({"name": name, "language": language, "card_count": count, "builtin": true}));
    assert_eq!(list["decks"], json!(summaries));
    for (name, ..) in expected {
        let check = sandbox.json(&format!("deck check {name}"));
        assert_eq!(
            [&check["skipped"], &check["guesses"], &check["repeated_count"]],
            [&json!([]), &json!([]), &json!(0)]
        );
    }
    assert_eq!(
        sandbox.cards("fruit"),
        ["apple", "banana", "watermelon", "kiwi", "pineapple", "mango"]
    );
    assert!(sandbox.cards("books").iter().all(|book| book.split('|').count() == 4));
}

#[test]
fn any_built_in_deck_plays_in_any_game() {
    for deck in ["words", "klingon", "books", "fruit", "spanish"] {
        for game in ["puzzle", "quiz", "title"] {
            Sandbox::new().run(&format!("{game} {deck} --letter any"), "?\n").says("Hint: ");
        }
    }
}

#[test]
fn a_bad_list_gives_one_line_that_names_it() {
    let sandbox = Sandbox::with_samples();
    let cut = |name: &str| {
        fs::read(sandbox.path(name)).map(|bytes| bytes[..bytes.len() / 2].to_vec()).unwrap()
    };
    let deep = format!("<kvtml>{}", "<e>".repeat(100_000));
    let files: [(&str, &[u8], &str); 10] = [
        ("empty.txt", b"", "no cards"),
        ("blank.txt", b" \r\n# note\n", "no cards"),
        ("photo.csv", b"\x89PNG\r\n\x1a\n\0\0", "picture"),
        ("zeros.txt", &[0; 100], "not text"),
        ("page.txt", b"<!DOCTYPE html><p>a", "web page"),
        ("cut.apkg", &cut("anki-new.apkg"), "cut short"),
        ("cut.xlsx", &cut("class.xlsx"), "cut short"),
        ("cut.xls", &cut("class.xls"), "damaged"),
        ("cut.kvtml", &cut("parley.kvtml"), "damaged"),
        ("deep.kvtml", deep.as_bytes(), "nested"),
    ];
    for (name, bytes, reason) in files {
        sandbox.write(name, bytes);
        let run = sandbox.run(&format!("puzzle {name}"), "");
        run.fails(1, &format!("{name}: "));
        run.fails(1, reason);
    }
    fs::create_dir(sandbox.path("folder")).unwrap();
    sandbox.run("quiz folder", "").fails(1, "folder: it is a folder");
    sandbox
        .run("title nothing-like-it.txt", "")
        .fails(1, "nothing-like-it.txt: there is no such file");
    sandbox.run("puzzle friut", "").fails(1, "did you mean fruit?");
    fs::File::create(sandbox.path("huge.txt")).unwrap().set_len(257 << 20).unwrap();
    sandbox.run("puzzle huge.txt", "").fails(1, "256 MiB");
}

#[test]
fn a_small_spreadsheet_that_describes_a_vast_one_is_refused() {
    let sandbox = Sandbox::with_samples();
    for name in ["vast.xls", "vast.ods"] {
        sandbox.run(&format!("puzzle {name}"), "").fails(1, "10 million cells");
    }
}

#[test]
fn an_anki_package_may_pass_the_size_limit_with_its_media() {
    let sandbox = Sandbox::with_samples();
    // A gap in the file stands for the media, and takes no room on disk.
    let mut file = fs::File::create(sandbox.path("media.apkg")).unwrap();
    file.write_all(b"PK\x03\x04").unwrap();
    file.seek(SeekFrom::Start(300 << 20)).unwrap();
    file.write_all(&fs::read(sandbox.path("anki-new.apkg")).unwrap()).unwrap();
    assert_eq!(sandbox.cards("media.apkg"), sandbox.cards("anki-new.apkg"));
}

#[test]
fn an_option_that_does_not_fit_the_deck_says_what_would() {
    let sandbox = Sandbox::with_samples();
    sandbox.run("quiz class.xlsx --sheet 9", "").fails(1, "Week 1, Empty, Week 2");
    sandbox.run("quiz class.ods --columns x,y", "").fails(1, "Spanish, English");
    sandbox.run("quiz words --tag nope", "").fails(1, "Animals");
    sandbox.run("quiz fruit --reverse", "").fails(1, "leave out --reverse");
    sandbox.run("puzzle fruit --length 30-40", "").fails(1, "--length");
}

#[test]
fn skipped_rows_are_explained_and_a_game_says_so_in_one_line() {
    let sandbox = Sandbox::with(
        "a.csv",
        [b"k\xe4se;cheese\n;nothing\n", &[b'x'; 301][..], b";long\n"].concat(),
    );
    let skipped = json!([{"place": "line 2", "reason": "the answer is empty"}, {"place": "line 3", "reason": "the answer is longer than 300 characters"}]);
    assert_eq!(sandbox.json("deck check a.csv")["skipped"], skipped);
    sandbox
        .run("deck check a.csv", "")
        .says("windows-1252")
        .says("käse")
        .says("line 2: the answer is empty");
    sandbox.run("quiz a.csv", "").warns("--encoding").warns("skipped 2 rows");
    sandbox.write("b.csv", "a,b;c\nd,e;f\n");
    sandbox.run("quiz b.csv", "").warns("fits as well (change with --separator comma)");
}

#[test]
fn cards_stay_text_in_a_terminal_and_a_spreadsheet() {
    let sandbox = Sandbox::with("a.txt", "=1+1|\u{1b}[31mred\u{9b}\u{7}\n-ing|@end\n");
    sandbox.run("deck show a.txt", "").says("  red\n").never_says("\u{1b}");
    let csv = sandbox.run("deck show a.txt --format csv", "").out;
    assert_eq!(csv, "answer,clue\n'=1+1,red\n'-ing,'@end\n");
    sandbox.write("b.csv", csv);
    assert_eq!(sandbox.cards("b.csv"), sandbox.cards("a.txt"));
}

#[test]
fn an_added_deck_keeps_its_options_follows_its_file_and_outlives_it() {
    let sandbox = Sandbox::with("list.txt", "dog|perro\n");
    sandbox
        .run("deck add list.txt --name pets --columns 2,1 --language es", "")
        .says("Added pets, with 1 card.");
    sandbox.run("deck add pets list.txt", "").fails(1, "--replace");
    sandbox.run("deck add list.txt --name ../up", "").fails(1, "cannot be a deck's name");
    assert_eq!(
        sandbox.json("deck list")["decks"][6],
        json!({"name": "pets", "language": "es", "card_count": 1, "builtin": false})
    );
    sandbox.write("list.txt", "dog|perro\ncat|gato\n");
    assert_eq!(sandbox.cards("pets"), ["perro|dog", "gato|cat"]);
    fs::rename(sandbox.path("list.txt"), sandbox.path("moved.txt")).unwrap();
    sandbox.run("quiz pets --letter g", "gato\n").says("Correct!").warns("is gone");
    sandbox.run("deck remove pets", "").says("Removed");
    sandbox.run("deck remove fruit", "").fails(1, "no deck was added");
    assert_eq!(fs::read_to_string(sandbox.path("moved.txt")).unwrap(), "dog|perro\ncat|gato\n");
}

#[test]
fn a_file_outranks_an_added_deck_which_outranks_a_built_in_one() {
    let sandbox = Sandbox::with("a.txt", "added");
    sandbox.run("deck add a.txt fruit", "").says("Added");
    assert_eq!(sandbox.cards("fruit"), ["added"]);
    sandbox.write("fruit", "file");
    assert_eq!(sandbox.cards("fruit"), ["file"]);
    assert_eq!(sandbox.cards("builtin:fruit").len(), 6);
}

#[test]
fn a_long_list_of_plain_words_keeps_its_line_numbers() {
    let list = format!("{}\n{}\ncafé\n# remark\nlast", "plain\n".repeat(500), "x".repeat(301));
    let check = Sandbox::with("long.txt", list).json("deck check long.txt");
    assert_eq!(
        [&check["card_count"], &check["skipped"][0]["place"]],
        [&json!(502), &json!("line 502")]
    );
}

#[test]
fn a_dictionary_deals_no_possessives_names_or_short_words() {
    let poor = (0..6000)
        .map(|n| if n % 5 == 0 { format!("Name{n}\n") } else { format!("word{n}'s\nab{n}\n") });
    let sandbox = Sandbox::with("big.txt", poor.collect::<String>() + "proper\n");
    sandbox.run("puzzle big.txt", "").says("The word was proper.");
}
