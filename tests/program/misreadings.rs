//! Lists that are easy to misread: each gives its cards, or a warning with an option that does.

use std::fs;

use crate::sandbox::{Sandbox, words};

#[test]
fn each_kind_of_awkward_list_gives_its_cards() {
    let sandbox = Sandbox::with_samples();
    // Each has this many cards, and this one among them.
    let lists = [
        ("separator-slashes.txt", 6, "die Wolke|cloud"),
        ("separator-tilde.txt", 6, "auf|essen|to eat up"),
        ("commas-outvote-semicolon.txt", 6, "sing,sang,sung|chanter"),
        ("no-break-dash.txt", 3, "perro|dog"),
        ("word-numbering.txt", 4, "perro|dog"),
        ("paragraphs.html", 4, "perro|dog"),
        ("title-with-dash.txt", 4, "le chat|cat"),
        ("pasted-worksheet.txt", 6, "el queso|cheese"),
        ("pasted-worksheet.txt", 6, "pez"),
        ("ideographic-comma.txt", 3, "食べる|to eat"),
        ("arabic-comma.txt", 3, "كتاب|book"),
        ("whole-rows-quoted.csv", 5, "Fjord|A long, narrow inlet cut by ice."),
        ("words-on-one-line.txt", 10, "their"),
        ("words-in-one-paragraph.docx", 70, "moonlight"),
        ("uneven-tabs.docx", 8, "ひこうき|airplane"),
        ("word-online.docx --tag Food", 3, "pan|bread"),
        ("german-headings.docx --tag Animals", 3, "vaca|cow"),
        ("merged-down.docx", 4, "leche|milk|Food"),
        ("meaning-in-several-columns.xlsx", 6, "swim|nadar"),
        ("meaning-in-several-keys.json", 6, "nuage|die Wolke"),
        ("second-sheet-empty-kanji.xlsx", 8, "はな|flower"),
        ("numbered-column-advice.xlsx", 7, "bridge|pont"),
        ("header-unknown-turkish.csv", 5, "Köprü|bridge (n.)"),
        ("authors-above-titles.md", 6, "Emma|Jane Austen"),
        ("authors-above-numbered-titles.md", 5, "Hard Times|Charles Dickens"),
        ("books-some-without-author.txt", 9, "Walden: Life in the Woods"),
        ("one-card-to-a-block.md", 7, "cloud|云"),
        ("obsidian-to-anki.md", 4, "mesa|A hill with a flat top"),
        ("obsidian-mixed.md", 4, "perro|dog"),
        ("hashcards-cloze.md", 4, "Madrid|The capital of Spain is ___."),
        ("hidden-rows.html", 2, "perro|dog"),
        ("kindle-substring.db", 3, "ire|He was tired, and his ___ grew."),
    ];
    for (list, count, card) in lists {
        let cards = sandbox.cards(list);
        assert!(cards.len() == count && cards.iter().any(|own| own == card), "{list}: {cards:?}");
    }
    let mixed = fs::read_to_string(sandbox.path("obsidian-mixed.md")).unwrap();
    sandbox.write("old-mac.md", mixed.replace('\n', "\r"));
    assert_eq!(sandbox.cards("old-mac.md"), sandbox.cards("obsidian-mixed.md"));
}

#[test]
fn the_option_that_a_warning_names_mends_the_list() {
    let sandbox = Sandbox::with_samples();
    let lists = [
        ("separator-one-space.txt", "--separator space", "allegro|quickly and brightly"),
        ("words-then-meanings.docx", "--separator \": \"", "Piece of cake|very easy"),
        ("header-unknown-transliteration.csv", "--columns 2,4", "بَيْت|Rumah"),
    ];
    for (list, option, card) in lists {
        sandbox.run(&format!("deck show {list}"), "").warns(option);
        sandbox.run(&format!("deck check {list}"), "").says(option);
        let cards = sandbox.cards(&format!("{list} {option}"));
        assert!(cards.iter().any(|own| own == card), "{list}: {cards:?}");
    }
}

#[test]
fn every_option_that_is_advised_for_a_sample_gives_other_cards() {
    let sandbox = Sandbox::with_samples();
    let mut tried = 0;
    for entry in fs::read_dir(sandbox.path("")).unwrap() {
        let list = format!("\"{}\"", entry.unwrap().file_name().display());
        let run = sandbox.run(&format!("deck show {list}"), "");
        for advice in run.err.split("(change with ").skip(1) {
            let option = advice.split(')').next().unwrap();
            if words(option).len() == 2 {
                let other = sandbox.run(&format!("deck show {list} {option}"), "");
                assert!(other.status == 0 && other.out != run.out, "{list} {option}: {other:?}");
                tried += 1;
            }
        }
    }
    assert!(tried > 5);
}

#[test]
fn a_list_says_so_if_clues_are_missing_or_much_of_it_is_unused() {
    let warning = |text: &str, options: &str| {
        Sandbox::with("a.txt", text).run(&format!("quiz a.txt {options}"), "").err
    };
    assert!(warning("gato|cat\nperro|dog\npez", "").contains("“pez” has no clue"));
    assert!(warning("gato|cat\nperro|dog\npez", "--reverse").contains("left out “pez”"));
    assert!(warning("gato\n# the cat\nperro\n# the dog", "").contains("over half of its text"));
    assert_eq!(warning("gato|cat\nperro|dog", ""), "");
}

#[test]
fn each_column_can_be_given_its_role_and_several_can_form_the_clue() {
    let sandbox = Sandbox::with("a.csv", "W1,der,Hund,dog,hound,x\nW2,die,Kuh,cow,,y\n");
    assert_eq!(sandbox.cards("a.csv --columns 3,4+5"), ["der Hund|dog; hound", "die Kuh|cow"]);
    let cards = &sandbox.json("deck show a.csv --columns tags=1,answer=2+3,clue=5")["cards"];
    let first = [&cards[0]["answer"], &cards[0]["clue"], &cards[0]["tags"][0]];
    assert!(first == ["der Hund", "hound", "W1"] && cards[0]["notes"].is_null(), "{cards}");
    sandbox.run("deck show a.csv --columns clue=1", "").fails(1, "no column is the answer");
}

#[test]
fn marks_that_are_a_part_of_an_answer_stay_in_it() {
    let lists = [
        ("Lehrer*in\nSchüler*in\nKund*in", "Lehrer*in"),
        ("el/la estudiante\nel/la artista\nel/la turista", "el/la estudiante"),
        ("big/large (grande)\nsmall/little (chico)\nfast/quick (veloz)", "big/large|grande"),
        (
            "Emma - Jane Austen\nThe Three-Body Problem\nKim - Rudyard Kipling\nDune - Frank Herbert",
            "The Three-Body Problem",
        ),
        (
            "Paris,___ is in France\nRome,Go to ___\nOslo,In ___\nLima,To ___",
            "Paris|___ is in France",
        ),
        (
            "Chapter 11,bankruptcy\nlien,a claim\ntort,a wrong\nwrit,an order",
            "Chapter 11|bankruptcy",
        ),
        ("cat\n---\ndog\n---\ncow", "cat"),
        ("- 犬 /inu/ dog\n- 猫 /neko/ cat\n- 鳥 /tori/ bird", "犬|dog"),
        ("- cat [kæt] 猫\n- dog [dɒg] 狗\n- cow [kaʊ] 牛", "cat|猫"),
    ];
    for (text, card) in lists {
        let cards = Sandbox::with("a.txt", text).cards("a.txt");
        assert!(cards.iter().any(|own| own == card), "{text}: {cards:?}");
    }
    let sandbox = Sandbox::with("a.txt", "gato - cat\nla e-mail\nperro - dog\noso - bear");
    assert!(sandbox.run("deck show a.txt", "").err.contains("cut “la e-mail” at its hyphen"));
}

#[test]
fn a_column_that_is_chosen_twice_counts_once() {
    let sandbox = Sandbox::with("a.csv", "perro,dog\ngato,cat\n");
    for columns in ["1+1", "1+1,2", "1+2+1", "answer=1,title=1", "1,2+2", "1,1"] {
        sandbox.run(&format!("deck show a.csv --columns {columns}"), "").says("gato");
    }
}

#[test]
fn nothing_in_a_document_is_lost_without_a_word() {
    let page =
        r#"<table><col style="DISPLAY: none"><tr><td>perro<td>dog<tr><td>gato<td>cat</table>"#;
    assert_eq!(Sandbox::with("a.html", page).cards("a.html"), ["perro|dog", "gato|cat"]);

    let with_table = "Q: dog\nA: perro\n\n| word | meaning |\n|---|---|\n| gato | cat |\n";
    Sandbox::with("a.md", with_table).run("deck check a.md", "").says("Skipped 2 rows");

    let deletions: String =
        (0..7).map(|n| format!("\nC: The [cat{n}] sleeps {n} hours.\n")).collect();
    let sandbox = Sandbox::with("a.md", format!("Q: dog\nA: perro\n{deletions}"));
    assert_eq!(sandbox.cards("a.md")[1], "cat0|The ___ sleeps 0 hours.");
}

#[test]
fn a_title_with_a_comma_and_a_school_year_is_no_header() {
    let text =
        "French vocabulary, Year 4\nle chien, the dog\nle chat, the cat\nle pain, the bread\n";
    assert_eq!(Sandbox::with("a.txt", text).cards("a.txt")[0], "le chien|the dog");
}
