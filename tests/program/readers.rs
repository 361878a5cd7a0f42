//! Every sample gives its right result, and so do the ways in which people write lists.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn every_sample_gives_its_cards() {
    let anki: &[&str] = &[
        "le chat|the cat, a tomcat",
        "l'été|summer",
        "chien|Le [animal] aboie.",
        "picture only",
        "#dièse|sharp sign",
    ];
    let class: &[&str] = &["año|year", "coche, carro|car", "perro|dog"];
    let samples: [(&str, &[&str]); 25] = [
        ("bom.csv", &["дом|house", "кот|cat"]),
        ("excel-1252.csv", &["Käse|cheese", "Tür|door, gate", "cœur|heart"]),
        ("tabs-utf16.csv", &["żaba|frog", "koń|horse"]),
        ("sep-line.csv", &["perro|dog, hound", "gato|cat, tom"]),
        (
            "stray-separator.csv",
            &["midi|noon (12:00)", "minuit|midnight", "soir|evening; night", "matin|morning"],
        ),
        ("anki-padded-header.csv", &["sol|sun", "luna|moon"]),
        ("no-header.csv", &["uno|one", "dos|two", "tres|three"]),
        ("anki-new.apkg", anki),
        ("anki-legacy.apkg", anki),
        ("anki-notes-html.txt", anki),
        (
            "quizlet-default.txt",
            &["vite|fast; quickly", "ciao|\"hi\" or \"bye\", informal", "pouce|1\" (inch)"],
        ),
        ("quizlet-multiline.txt", &["banco|1. bank 2. bench", "mesa|table"]),
        ("hangman-punctuation.txt", &["merry-go-round", "ice cream", "R2-D2"]),
        ("klingon-case.txt", &["qaH|sir", "QaH|help", "nenghep|Age of Ascension", "mangghom|army"]),
        (
            "goodreads-23col.csv",
            &[
                "The Sign of Four|Arthur Conan Doyle|1890",
                "The Art of War|Sun Tzu|-500",
                "Three Men in a Boat (To Say Nothing of the Dog)|Jerome K. Jerome|1999",
            ],
        ),
        ("storygraph.csv", &["Silent Spring|Rachel Carson|A Warning"]),
        (
            "librarything.tsv",
            &[
                "Le Maître de Ballantrae|Robert Louis Stevenson|1889",
                "\"Repent, Harlequin!\" Said the Ticktockman",
            ],
        ),
        ("calibre.csv", &["Pride and Prejudice|Jane Austen|1813", "Old Tales"]),
        ("class.xlsx", class),
        ("class.xls", class),
        ("class.ods", class),
        ("parley.kvtml", &["Hund|chien", "Katze|Sie miaut", "Eis|Kinder mögen ___"]),
        ("kvoctrain.kvtml", &["björn|bear", "älg"]),
        ("pl_PL.dic", &["żaba", "koń", "km/h"]),
        ("verbs", &["laedo|I injure", "dolor|pain"]),
    ];
    let sandbox = Sandbox::with_samples();
    for (name, cards) in samples {
        assert_eq!(sandbox.cards(name), cards, "{name}");
        sandbox
            .run(&format!("deck show {name} --format json"), "")
            .never_says("SECRET")
            .never_says("Again.");
    }
}

#[test]
fn text_is_read_in_the_encoding_that_is_named_or_else_detected() {
    let sandbox = Sandbox::with_samples();
    let utf16: Vec<u8> = "żaba|frog\nkoń|horse".encode_utf16().flat_map(u16::to_le_bytes).collect();
    sandbox.write("unmarked.txt", utf16);
    sandbox.run("deck show unmarked.txt", "").fails(1, "--encoding");
    assert_eq!(sandbox.cards("unmarked.txt --encoding utf-16"), ["żaba|frog", "koń|horse"]);

    sandbox.write("mixed.txt", ["été|summer\n".as_bytes(), b"caf\xe9|coffee"].concat());
    sandbox.run("deck show mixed.txt", "").warns("since it is not UTF-8 (change with --encoding)");
    sandbox
        .run("deck show mixed.txt --encoding utf-8", "")
        .says("été")
        .warns("a damaged character");

    sandbox.write(
        "saved.kvtml",
        b"<?xml version='1.0' encoding='UTF-8'?><kvtml><e><o>bj\xf6rn</o></e></kvtml>",
    );
    assert_eq!(sandbox.cards("saved.kvtml"), ["björn"]);
}

#[test]
fn every_sample_plays_by_its_own_letters() {
    let sandbox = Sandbox::with_samples();
    let puzzles = [
        ("hangman-punctuation.txt --length 2", "r\nd\n", "_ 2 - _ 2"),
        ("hangman-punctuation.txt --length 2", "r\nd\n", "found the word R2-D2!"),
        ("hangman-punctuation.txt --letter i", "i\nc\ne\nr\na\nm\n", "found the word ice cream!"),
        ("hangman-capital.txt", "t\n", "T _ _ t _\nGuess a letter (4"),
        ("hangman-accents.txt", "a\n", "is á _ _ _ _\n"),
        ("hangman-accents.txt", "á\n", "is á _ _ _ _\n"),
        ("german-sharp-s.txt", "ß\n", "is _ _ _ _ ß _\n"),
        ("turkish-i.txt --length 5", "i\n", "is İ _ _ i _\n"),
        (
            "turkish-i.txt --length 4 --seed 1 --rounds 2",
            "i\nı\nl\nk\nş\ni\nı\nl\nk\n",
            "is I _ ı _\nGuess a letter (3",
        ),
        ("greek-sigma.txt", "ς\n", "is σ _ _ σ _ _ ς\n"),
        ("greek-sigma.txt", "Σ\n", "is σ _ _ σ _ _ ς\n"),
        ("nfd.txt --letter c", "", "is _ _ _ _ _\n"),
        ("nfd.txt --letter が", "か\n", "is _ _ _ _\nGuess a letter (3"),
        ("hindi-clusters.txt --letter न", "स्ते\n", "is _ _ स्ते\n"),
        ("hindi-clusters.txt --letter कि", "ता\n", "is _ ता _\n"),
        ("korean.txt", "사\n", "is 사 _\n"),
        ("klingon-case.txt --letter n", "gh\nn\n", "is n _ n gh _ _\n"),
        ("klingon-case.txt --letter m", "gh\nng\n", "is _ _ ng gh _ _\n"),
        ("bom.csv --letter д", "", "is _ _ _\n"),
    ];
    for (deck, input, expected) in puzzles {
        sandbox.run(&format!("puzzle {deck}"), input).says(expected);
    }
}

#[test]
fn every_sample_is_marked_rightly() {
    let sandbox = Sandbox::with_samples();
    let answers = [
        ("german-sharp-s.txt --marking lenient", "STRASSE", true),
        ("german-sharp-s.txt --marking lenient", "strasse", true),
        ("german-sharp-s.txt", "strase", false),
        ("greek-sigma.txt --marking lenient", "ΣΕΙΣΜΟΣ", true),
        ("nfd.txt --letter c", "crème", true),
        ("nfd.txt --letter が", "がっこう", true),
        ("thai-marks.txt --letter ข้ --marking lenient", "ขาว", false),
        ("korean.txt", "\u{1109}\u{1161}\u{1100}\u{116a}", true),
        ("apostrophes.txt --letter i", "‘Iw", true),
        ("apostrophes.txt --letter q", "Qapla’", true),
        ("apostrophes.txt --letter q --marking lenient", "Qapla", false),
        ("apostrophes.txt --letter a", "aujourd'hui", true),
        ("klingon-case.txt --letter Q --marking lenient", "qaH", false),
        ("invisible.txt", "pomme de terre", true),
        ("verbs --reverse --letter i", "thwart", true),
    ];
    for (deck, typed, right) in answers {
        sandbox.run(&format!("quiz {deck}"), typed).says(if right {
            "Correct!"
        } else {
            "Sorry, you're wrong!"
        });
    }
}

#[test]
fn a_list_reads_the_same_however_it_is_written() {
    let ways = [
        "uno - one\ndos - two\ntres - three",
        "uno = one\r\ndos = two\r\n\r\ntres = three\r\n",
        "uno\tone\rdos\ttwo\rtres\tthree",
        "uno,one;dos,two;tres,three",
        "uno,one;dos,two;tres,three;",
        "uno/////one\n\ndos/////two\n\ntres/////three",
        "```csv\nuno,one\ndos,two\t\ntres,three\n```",
        "#separator:tab;\nuno;one\ndos;two\ntres;three",
        "uno---one$$dos---two$$tres---three",
        "uno    one\ndos   two\ntres  three",
        "uno\none\n\ndos\ntwo\n\ntres\nthree\n",
        "Spanish,English,uno,one\nSpanish,English,dos,two\nSpanish,English,tres,three",
        "uno,n.,one\ndos,n.,two\ntres,adj.,three",
        "Spanish,English,,Spanish,English\nuno,one,,dos,two\ntres,three,,,",
        "Key word,What it means\nuno,one\ndos,two\ntres,three",
        "uno - one\ndos – two\ntres - three",
        "uno: one\ndos: two\ntres: three",
        "\"uno\", \"one\"\n\"dos\", \"two\"\n\"tres\", \"three\"",
        "1. uno - one\n2. dos - two\n3. tres - three",
        "1;uno;one\n2;dos;two\n3;tres;three",
        "2026-01-05,uno,one\n2026-01-05,dos,two\n2026-01-06,tres,three",
        "My Spanish list\n\nuno|one\n### Lesson 2\ndos|two\n# a remark\ntres|three",
        "Week 3,,\n,,\nMEANING,Notes,Term\none,x,uno\ntwo,y,dos\nthree,z,tres",
        "Spa;Eng\nuno;one\ndos;two\nSpa;Eng\ntres;three",
        "Singular,Plural,English\nuno,unos,one\ndos,doses,two\ntres,treses,three",
        "Numeral,Gloss word\nuno,one\ndos,two\ntres,three",
        "| Word | Meaning |\n|---|---|\n| uno | one |\n| dos | two |\n| tres | three |",
        "<b>uno</b>\tone[sound:a.mp3]\ndos\ttwo<br>\ntres\tthree",
    ];
    for text in ways {
        assert_eq!(
            Sandbox::with("list.txt", text).cards("list.txt"),
            ["uno|one", "dos|two", "tres|three"],
            "{text:?}"
        );
    }
}

#[test]
fn spelling_lists_play_by_their_columns_and_sentences() {
    let sandbox = Sandbox::with("weeks.csv", "Week 1,Week 2\nbecause,friend\n,people\n");
    assert_eq!(sandbox.cards("weeks.csv"), ["because", "friend", "people"]);
    assert_eq!(sandbox.cards("weeks.csv --tag \"week 2\""), ["friend", "people"]);
    sandbox.write("sentences.csv", "Word,Sentence\nfriend,My friend is kind.\n");
    sandbox.run("puzzle sentences.csv", "").says("Clue: My ___ is kind.");
}

#[test]
fn personal_dictionaries_give_only_their_words() {
    let files = [
        (".hunspell_en_US", "*irregardless\nblog/dog\n"),
        ("standard.dic", "OOoUserDict1\nlang: en-US\n---\nblog\n"),
        ("a.pws", "personal_ws-1.1 en 1\nblog\n"),
    ];
    for (name, text) in files {
        assert_eq!(Sandbox::with(name, text).cards(name), ["blog"]);
    }
}

#[test]
fn a_first_card_is_not_taken_for_a_header_or_a_title() {
    for text in [
        "palabra|word\ngato|cat",
        "ja|da\nnein|nu",
        "apple\npear\nfig\nplum|a purple fruit\nlime",
        "inglés|English\ngato|cat",
        "título|title\ngato|cat",
        "word",
        "English\nFrench\nWelsh",
        "big|small\nfront|back\nup|down",
        "ice cream\ncake\npie\ntart",
    ] {
        assert_eq!(Sandbox::with("list.txt", text).cards("list.txt").join("\n"), text);
    }
}

#[test]
fn books_are_known_by_their_header_or_their_years() {
    let book = ["Hard Times, Again|A. Writer|1854|Satire"];
    for text in [
        "Hard Times, Again|A. Writer|1854|Satire",
        "Genre;YEAR;Title;Author\nSatire;1854;Hard Times, Again;A. Writer",
    ] {
        assert_eq!(Sandbox::with("list.txt", text).cards("list.txt"), book);
    }
    assert_eq!(Sandbox::with("list.txt", "uno|one|m|number").cards("list.txt"), ["uno|one"]);
    let sandbox = Sandbox::with_samples();
    sandbox
        .run("title storygraph.csv", "")
        .says("has 2 words")
        .says("The title is Silent Spring\nSubtitle: A Warning");
    let export = std::fs::read_to_string(sandbox.path("goodreads-23col.csv")).unwrap();
    sandbox.write("headless.csv", export.split_once('\n').unwrap().1);
    assert_eq!(sandbox.cards("headless.csv"), sandbox.cards("goodreads-23col.csv"));
}

/// Rows with `|` between their cells, as a spreadsheet saves them with `separator`.
fn saved_with(separator: &str, rows: &[String]) -> String {
    let quoted = |cell: &str| {
        if cell.contains(separator) || cell.contains(['"', '\n']) {
            format!("\"{}\"", cell.replace('"', "\"\""))
        } else {
            cell.to_owned()
        }
    };
    let line = |row: &String| row.split('|').map(quoted).collect::<Vec<_>>().join(separator) + "\n";
    rows.iter().map(line).collect()
}

#[test]
fn a_book_export_is_known_by_its_signature_whatever_its_cells_look_like() {
    let goodreads = [
        "Book Id|Title|Author|Author l-f|Additional Authors|ISBN|ISBN13|My Rating|Publisher|Binding|Number of Pages|Year Published|Original Publication Year|Date Read|Date Added|Bookshelves|Bookshelves with positions|Exclusive Shelf|My Review",
        "7|Walden: Life in the Woods|Henry Thoreau|Thoreau, Henry||||4|||||||2026/01/02|||set_aside|REVIEW",
        "8|Cranford: A Tale (Old Classics)|Mary Gaskell|Gaskell, Mary||||0|||||||2026/01/03|||read|REVIEW",
    ];
    let storygraph = [
        "Title|Authors|Read Status|Review",
        "Walden: Life in the Woods|Henry Thoreau|read|REVIEW",
        "Cranford: A Tale|Mary Gaskell|read|REVIEW",
    ];
    let librarything = [
        "Book Id|Title|Primary Author|Review",
        "7|Walden: Life in the Woods|Thoreau, Henry|REVIEW",
        "8|Cranford: A Tale|Gaskell, Mary|REVIEW",
    ];
    let calibre = [
        "title|authors|comments",
        "Walden: Life in the Woods|Henry Thoreau|REVIEW",
        "Cranford: A Tale|Mary Gaskell|REVIEW",
    ];
    let books = ["Walden|Henry Thoreau|Life in the Woods", "Cranford|Mary Gaskell|A Tale"];
    let exports: [(&[&str], &[&str]); 6] = [
        (&goodreads, &books),
        (&goodreads[1..], &books),
        (&goodreads[2..], &books[1..]),
        (&storygraph, &books),
        (&librarything, &books),
        (&calibre, &books),
    ];
    // These look like a quoted title, Anki's HTML and Markdown.
    let reviews = ["SECRET, and \"slow\"", "<b>SECRET</b>", "**SECRET** [here](there)"];
    let sandbox = Sandbox::new();
    for (rows, cards) in exports {
        for separator in [",", ";", "\t"] {
            for review in reviews {
                let rows: Vec<String> =
                    rows.iter().map(|row| row.replace("REVIEW", review)).collect();
                let text = saved_with(separator, &rows);
                sandbox.write("export.csv", &text);
                assert_eq!(sandbox.cards("export.csv"), cards, "{text}");
                sandbox.run("deck show export.csv --format json", "").never_says("SECRET");
            }
        }
    }
}

#[test]
fn a_table_that_names_its_separator_is_not_taken_for_markdown() {
    for (top, format) in [("#separator:comma", "anki-text"), ("sep=,", "table")] {
        let sandbox = Sandbox::with("a.txt", format!("{top}\nsquare,x**2\ncube,x**3\n"));
        assert_eq!(sandbox.json("deck check a.txt")["format"], format);
        assert_eq!(sandbox.cards("a.txt"), ["square|x**2", "cube|x**3"]);
    }
}

#[test]
fn the_language_comes_from_the_option_the_file_or_its_name() {
    let cases = [
        ("welsh.txt", "# language: es\nllama", "--language cy", json!("cy")),
        ("welsh.txt", "# language: es\nllama", "", json!("es")),
        ("welsh.txt", "llama", "", json!("cy")),
        ("list.txt", "English,Spanish\ndog,perro", "", json!("en")),
        ("list.txt", "English,Spanish\ndog,perro", "--language spanish", json!("es")),
        ("list.txt", "English,Spanish\ndog,perro", "--reverse", json!("es")),
        ("list.txt", "batlh|honor\nQapla'|success", "", json!("tlh")),
        ("list.txt", "dog|perro", "--language sw", json!("sw")),
        ("chinese.txt", "rabbit|dragon", "", json!(null)),
        ("list.txt", "man\nSam\npot", "", json!(null)),
    ];
    for (name, text, options, language) in cases {
        assert_eq!(
            Sandbox::with(name, text).json(&format!("deck check {name} {options}"))["language"],
            language,
            "{text}"
        );
    }
}

#[test]
fn deck_options_override_what_is_found() {
    let sandbox = Sandbox::with_samples();
    assert_eq!(sandbox.cards("class.xlsx --sheet \"week 2\""), ["dog|perro"]);
    assert_eq!(
        sandbox.cards("class.xls --columns english,spanish --tag \"Week 2\""),
        ["dog|perro"]
    );
    assert_eq!(
        sandbox.cards("anki-new.apkg --tag french --columns Back,Front")[0],
        "the cat, a tomcat|le chat"
    );
    assert_eq!(sandbox.cards("goodreads-23col.csv --tag to-read"), ["The Art of War|Sun Tzu|-500"]);
    assert_eq!(sandbox.cards("no-header.csv --separator none")[0], "uno,one");
    assert_eq!(sandbox.cards("no-header.csv --header yes --reverse")[0], "two|dos");
    assert_eq!(sandbox.cards("excel-1252.csv --encoding windows-1250")[2], "cśur|heart");
}
