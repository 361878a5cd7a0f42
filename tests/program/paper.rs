//! Worksheets, from `print` and from the host's pages.

use std::fs;

use crate::sandbox::Sandbox;
use crate::web_client::Server;

#[test]
fn a_category_stays_one_in_a_very_large_deck() {
    let list: String = (0..20_100).map(|n| format!("word{n}|group{}\n", n / 10)).collect();
    Sandbox::with("big.txt", list)
        .run("print big.txt --game quiz --rounds 1", "")
        .says("Put the letters in order");
}

#[test]
fn a_worksheet_has_its_answers_only_in_its_key() {
    let sandbox = Sandbox::with("list.txt", "quixotic|<dreamy>\nfjord|an inlet\n");
    for game in ["puzzle", "quiz", "title"] {
        let page = sandbox
            .run(&format!("print list.txt --game {game}"), "")
            .says("&lt;dreamy&gt;")
            .out
            .clone();
        let (sheet, key) = page.split_once("Answer key").unwrap();
        assert!(
            ["quixotic", "fjord"]
                .iter()
                .all(|answer| key.contains(answer) && !sheet.contains(answer))
        );
    }
    sandbox.run("print fruit -o sheet.html --letter w", "").says("");
    let page = fs::read_to_string(sandbox.path("sheet.html")).unwrap();
    assert!((3..=6).contains(&page.matches("tile shown").count()), "{page}");
    sandbox.run("print list.txt -o list.txt", "").fails(2, "the list itself");
}

/// The text of each item of a worksheet, with `_` for an empty box.
fn items(page: &str) -> Vec<String> {
    let list = page.split_once("<ol class=\"items").unwrap().1.split_once("</ol>").unwrap().0;
    let text = |item: &str| {
        let item = item.replace("blank\"></span>", "\">_");
        item.split('<').filter_map(|part| Some(part.split_once('>')?.1)).collect::<String>()
    };
    list.split("<li>").skip(1).map(|item| text(item).trim().to_owned()).collect()
}

#[test]
fn no_item_fits_two_words_of_the_list() {
    let words = [
        "would", "could", "mould", "there", "where", "these", "cat", "cot", "car", "bat", "form",
        "from",
    ];
    let sandbox = Sandbox::with("list.txt", words.join("\n"));
    let sorted = |text: &str| {
        let mut letters: Vec<char> = text.chars().filter(|c| *c != ' ').collect();
        letters.sort();
        letters
    };
    for seed in 0..10 {
        for game in ["puzzle", "quiz"] {
            for item in
                items(&sandbox.run(&format!("print list.txt --game {game} --seed {seed}"), "").out)
            {
                // A scramble has spaces between its letters, and any boxes come straight after it.
                let item = item.replace("Unscramble these letters: ", "");
                let (letters, boxes) = item.split_at(item.rfind(' ').map_or(0, |last| last + 2));
                let fits = |word: &&&str| {
                    let fills = word.len() == boxes.len()
                        && word.chars().zip(boxes.chars()).all(|(a, b)| a == b || b == '_');
                    (boxes.is_empty() || fills)
                        && (letters.is_empty() || sorted(letters) == sorted(word))
                };
                assert_eq!(words.iter().filter(fits).count(), 1, "{item}");
                assert!(boxes.is_empty() || boxes.contains('_'), "{item}");
            }
        }
    }
    sandbox.write("list.txt", "coche|car\ncarro|car\nperro|dog");
    let mut items = items(&sandbox.run("print list.txt", "").out);
    items.sort();
    assert_eq!(items, ["car_a___", "car_o___", "dog"]);
}

#[test]
fn a_sheet_has_its_title_and_word_bank_or_is_for_spellings() {
    let sandbox = Sandbox::with("french.txt", "le chat|the cat\nl'été|summer");
    let sheet = sandbox.run("print french.txt --title <Unit> --word-bank", "");
    sheet.says("<h1><bdi>&lt;Unit&gt;").says("class=\"bank\"");
    assert_eq!(sheet.out.matches("in French").count(), 1);
    let sheet = sandbox.run("print french.txt --look-cover", "");
    assert!(!sheet.says("Try 3").says("le chat").out.contains("Answer key"));
}

#[test]
fn output_replaces_nothing_but_a_worksheet() {
    let sandbox = Sandbox::with("week3.csv", "perro,dog\n");
    sandbox.write("other.html", "<!DOCTYPE html><html lang=\"en\"><ul><li>gato</li></ul>");
    sandbox.run("deck add week3.csv --name week3", "").says("Added");
    sandbox.run("print week3 -o week3.csv", "").fails(2, "the list itself");
    sandbox.run("print fruit -o week3.csv", "").fails(2, "another kind");
    sandbox.run("print fruit -o other.html", "").fails(2, "another kind");
    sandbox.run("print fruit -o nowhere/sheet.html", "").fails(1, "cannot write");
    assert_eq!(fs::read_to_string(sandbox.path("week3.csv")).unwrap(), "perro,dog\n");
    for deck in ["fruit", "week3"] {
        sandbox.run(&format!("print {deck} -o sheet.html"), "").says("");
    }
    assert!(fs::read_to_string(sandbox.path("sheet.html")).unwrap().contains("perro"));
}

#[test]
fn a_sheets_address_has_no_key_and_opens_for_nobody_else() {
    let (_sandbox, server) = Server::with_room("perro|dog", "");
    let mut host = server.host_of_room();
    host.get(&format!("{}/worksheet?title=Pets", host.path))
        .sees(200, "Pets")
        .never_sees(&server.host[6..]);
    assert!(host.path.starts_with("/sheet/"));
    host.reload().sees(200, "perro");
    server.browser().get(&host.path).sees(404, "not here");
}

#[test]
fn no_item_is_only_empty_boxes() {
    let sandbox = Sandbox::with("list.txt", "I\nto\naaa\nbecause\nice cream\n");
    sandbox.write("books.csv", "Title,Author\nEmma,Jane Austen\nDune,\n");
    for sheet in ["list.txt --game title --length 1-", "list.txt --game puzzle", "books.csv"] {
        for item in items(&sandbox.run(&format!("print {sheet}"), "").out) {
            let boxes = item.rsplit(['.', ':']).next().unwrap().replace("Jane Austen", "");
            assert!(boxes.contains(char::is_alphabetic) && !item.contains("has 1 word"), "{item}");
        }
    }
}

#[test]
fn look_and_cover_keeps_the_order_and_a_test_keeps_its_words_for_the_script() {
    let words: Vec<String> =
        ('a'..='z').rev().flat_map(|c| [format!("{c}ig"), format!("{c}og")]).collect();
    let list: String = words.iter().map(|word| format!("{word}|Say {word} now.\n")).collect();
    let sandbox = Sandbox::with("list.txt", list);
    let table = sandbox.run("print list.txt --look-cover", "").out.clone();
    let places: Vec<_> =
        words.iter().map(|word| table.find(&format!("Say {word} now.")).unwrap()).collect();
    assert!(places.is_sorted());

    let test = sandbox.run("print list.txt --test --large-print", "").out.clone();
    let (sheet, script) = test.split_once("To read aloud").unwrap();
    assert_eq!(items(sheet), vec![String::new(); words.len()]);
    assert_eq!(script.matches("zig").count(), 3);
    assert!(sandbox.run("print list.txt --test", "").out.ends_with(script));
}
