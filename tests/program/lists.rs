//! Lists as people keep them: in documents, records and sheets, and typed by hand.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn every_kind_of_list_gives_its_cards() {
    let spanish = "gato|cat; perro|dog; casa|house";
    let english = "frugal|careful with money; candid|open and honest; terse|using few words";
    let chinese = "山|mountain; 河|river; 雨|rain; 雪|snow";
    let bleak = "Bleak House|Charles Dickens";
    let machine = "The Time Machine|H. G. Wells";
    let jane = "Jane Eyre|Charlotte Bronte";
    let shown = "demi|50%|Numbers; mars|March|Numbers; chien|dog|Pets";
    let lists = [
        ("md-markup.md", &*format!("{spanish}; libro|book")),
        ("obsidian-inline.md", &format!("{spanish}; libro|book")),
        (
            "md-several-tables.md",
            "pan|bread; queso|cheese; lluvia|rain; nieve|snow; comer|to eat; beber|to drink",
        ),
        ("html-table.md", "le four|oven; la tasse|cup; le bol|bowl"),
        ("page.html", "le four|oven; la tasse|cup; le bol|bowl & dish"),
        ("hashcards.md", english),
        ("obsidian-multiline.md", english),
        ("table.docx", spanish),
        ("brackets.txt", "perro|dog; gato|cat; casa|house"),
        ("records.json", "Ofen|oven; Tasse|cup; Glas|glass"),
        ("yaml-nested.yaml --tag animals", "cat|кошка; dog|собака, пёс; horse|лошадь"),
        ("yaml-records.yaml", &format!("{bleak}; {machine}")),
        ("books-by.txt", &format!("{bleak}; {machine}; {jane}")),
        ("books-italic.md", &format!("{bleak}; {machine}; {jane}")),
        ("books-dated.txt", &format!("{bleak}; {jane}; {machine}")),
        (
            "books-author-first.txt",
            "Pride and Prejudice|Jane Austen; Moby Dick|Herman Melville; Mansfield Park|Jane Austen; Great Expectations|Charles Dickens",
        ),
        ("reading-column.csv", chinese),
        ("traditional-column.csv", "马|horse; 山|mountain; 雨|rain; 雪|snow"),
        ("translation-in-header.csv", "山|montaña; 雨|lluvia; 雪|nieve"),
        ("kana-only-rows.csv", "山|mountain; パン|bread; 川|river; とても|very"),
        ("article-column.csv", "la maison|house; le chat|cat; le livre|book"),
        (
            "script-change.txt",
            "umbrella|雨伞; train station|火车站; library|图书馆; take a break|休息一下",
        ),
        ("dashes.txt", "perro|dog; gato|cat; la casa|the house; agua|water; sol|sun"),
        (
            "definitions.txt",
            "cell|the smallest unit of life, in plants and animals; atom|a tiny, basic particle; ion|a charged atom, or molecule",
        ),
        ("short-mixed.txt", "oven|der Ofen; cup ; mug|die Tasse, der Becher; bowl"),
        ("tab-comma.csv", "山|やま; 川|かわ; 静か (な)|しずか(な); 雨|あめ; 雪|ゆき"),
        ("tab-bullets.txt", "lantern; puzzle; walrus; quartz"),
        ("trailing-commas.txt", "because; friend; said; school"),
        ("opposites.csv", "Up|Down; Big|Small; Question|Answer; Hot|Cold; Old|New"),
        ("word-number.csv", "dog|perro; cat|gato"),
        ("numbers-header.csv", "un|1; deux|2; trois|3; quinze|15"),
        ("cities.csv --columns 1,2", "Berlin|Germany; Madrid|Spain; Oslo|Norway"),
        ("tags.csv --tag JLPT_N5", "青|blue; 赤|red"),
        ("bn.csv", "বই|புத்தகம்; জল|நீர்"),
        ("side-sheets.xlsx", "der Ofen|oven; die Tasse|cup; das Glas|glass"),
        (
            "merged-topic.xlsx --tag Animals",
            "perro|dog|Animals; gato|cat|Animals; oso|bear|Animals",
        ),
        ("merged-clue.xlsx", "coche|car; carro|car; gato|cat"),
        ("hidden-column.xlsx", "perro|dog; gato|cat; casa|house"),
        ("hidden-rows.xlsx", "perro|dog; sol|sun"),
        ("as-shown.xls", shown),
        ("as-shown.ods", shown),
        ("kindle-vocab.db", "frugal; candid; terse"),
        ("oconv.dic", "tijd"),
        ("flags.dic", "house; badd; вода́"),
    ];
    let sandbox = Sandbox::with_samples();
    for (name, cards) in lists {
        assert_eq!(sandbox.cards(name).join("; "), cards, "{name}");
        sandbox.run(&format!("deck show {name} --format json"), "").never_says("SECRET");
    }
    assert_eq!(sandbox.cards("one-line.txt").len(), 80);
    assert_eq!(sandbox.json("deck show reading-column.csv")["cards"][0]["reading"], "shān");
    let formats = sandbox.cards("formats.xlsx").join("; ");
    for cell in ["|50%;", "|1/3;", "|£2.50;", "|007;", "|March;", "|36:00;"] {
        assert!(formats.contains(cell), "{cell} in {formats}");
    }
}

#[test]
fn lists_typed_by_hand_give_their_cards() {
    let pairs = "uno|one; dos|two; tres|three";
    let books = "Bleak House|Charles Dickens; Jane Eyre|Charlotte Bronte";
    let lists = [
        ("a.txt", "• uno\u{3000}one\n• dos\u{3000}two\n• tres  three", pairs),
        ("a.txt", "uno (one)\ndos (two) -- a pair\ntres (three)", pairs),
        ("a.csv", "Spanish,English\nuno,one\ndos,two\ntres,three\nTotal,3", pairs),
        ("a.csv", "el,sol,sun\nla,luna,moon\nel,mar,sea", "el sol|sun; la luna|moon; el mar|sea"),
        (
            "a.csv",
            "Word,Meaning,Audio\n八,\"eight, CL:個|个\",[sound:a.mp3]\n白,white,[sound:b.mp3]\n半,half,[sound:c.mp3]",
            "八|eight, CL:個|个; 白|white; 半|half",
        ),
        (
            "a.csv",
            "English,Romaji,Kana,Kanji\nred,akai,あかい,赤い\nrabbit,usagi,うさぎ,\nhello,konnichiwa,,\neye,me,め,目",
            "赤い|red; うさぎ|rabbit; konnichiwa|hello; 目|eye",
        ),
        (
            "a.txt",
            "uno\n1. one\n2. a\n\ndos\n1. two\n\ntres\n1. three\n",
            "uno|one; a; dos|two; tres|three",
        ),
        ("a.md", "- uno\n\n> one\n\n- dos\n\n> two\n\n- tres\n\n> three", pairs),
        ("a.md", "- uno\n  - one\n- dos\n  - two\n- tres\n  - three", pairs),
        ("a.txt", "Numbers：\nuno (一)\ndos / par (二)\ntres 三", "uno|一; dos / par|二; tres|三"),
        (
            "books.md",
            "1. Charles Dickens: *Bleak House*\n   Long.\n2. Charlotte Bronte: *Jane Eyre*\n   Sad.",
            books,
        ),
        ("a.txt", "% Unit 1\nuno: one;\ndos: two;\ntres: three;", pairs),
        ("a.md", "# Words\n\nuno, dos, tres, seis", "uno; dos; tres; seis"),
        ("a.csv", "es|ex_es|en\nuno|Es uno.|one\ndos|Son dos.|two\ntres|Son tres.|three", pairs),
        ("a.csv", "言葉,意味\n再三,度々\n隘路,妨げ", "再三|度々; 隘路|妨げ"),
        ("a.csv", "fiːl,feel,érez\nstɪŋ,sting,szúr", "feel|érez; sting|szúr"),
        ("a.csv", "SPANISH,\nuno,\ndos,\ntres,", "uno; dos; tres"),
        (
            "a.md",
            "- uno - one\n- dos - \n- tres - three\n- seis - six",
            "uno|one; dos; tres|three; seis|six",
        ),
        ("a.csv", "山, sha\u{304}n, mountain\n河, he\u{301}, river", "山|mountain; 河|river"),
        ("a.txt", "Bleak House\u{a0}by Charles Dickens\nJane Eyre by Charlotte Bronte", books),
        ("a.md", "- uno  --> one\n- dos  --> two\n- tres --> three", pairs),
        ("a.csv", "uno,oo-no,one\ndos,,two\ntres,,three", pairs),
        ("a.json", r#"{"uno": "one", "dos": "two", "tres": "three"}"#, pairs),
        (
            "a.json",
            r#"{"title": "Week 1", "words": [["uno", "one"], ["dos", "two"], ["tres", "three"]]}"#,
            pairs,
        ),
        ("a.yml", "- no\n- on\n- 007\n- yes", "no; on; 007; yes"),
        ("books.txt", "Charles Dickens: Bleak House\nCharlotte Bronte: Jane Eyre", books),
        (
            "a.yml",
            "- year: 2020\n  books:\n  - {name: Bleak House, author: Charles Dickens}\n  - {name: Jane Eyre, author: Charlotte Bronte}",
            books,
        ),
    ];
    for (name, text, cards) in lists {
        assert_eq!(Sandbox::with(name, text).cards(name).join("; "), cards, "{text:?}");
    }
    assert_eq!(Sandbox::with("a.txt", "apple pear ".repeat(60)).cards("a.txt").len(), 120);
}

#[test]
fn a_close_call_names_the_option_for_the_other_reading() {
    let sandbox = Sandbox::with_samples();
    sandbox.run("quiz grid.txt", "").warns("(change with --columns all)");
    assert_eq!(sandbox.cards("grid.txt --columns all").len(), 10);
    sandbox.run("title cities.csv", "").warns("took it for books").warns("--columns 1,2");
    sandbox.run("quiz side-sheets.xlsx", "").warns("sheet Lessons: a sheet of another shape");

    sandbox.write("three.csv", "Hund,dog,chien\n,lost,perdu\nKatze,cat,chat\n");
    let run = sandbox.run("quiz three.csv", "");
    let place = |text| run.warns(text).err.find(text);
    assert!(place("--columns 1,3") < place("skipped 1 row"));
}

#[test]
fn useful_columns_become_notes_and_the_others_are_named() {
    let sandbox = Sandbox::with(
        "a.csv",
        "id,Word,Meaning,Plural,Audio\n1,Hund,dog,Hunde,a.mp3\n2,Kuh,cow,Kühe,b.mp3\n",
    );
    assert_eq!(sandbox.json("deck show a.csv")["cards"][0]["notes"], "Plural: Hunde");
    assert_eq!(sandbox.json("deck check a.csv")["unused_columns"], json!([1, 5]));
    sandbox.write("b.csv", "Title,Author,Notes\nBleak House,Charles Dickens,SECRET\n");
    sandbox.run("deck show b.csv --format json", "").never_says("SECRET");
}

#[test]
fn cards_that_a_game_passes_over_are_counted() {
    let sandbox = Sandbox::with(
        "books.txt",
        "Matilda by Roald Dahl\nHoles by Louis Sachar\nBleak House by Charles Dickens\n",
    );
    let notice = "passed over 2 cards with a one-word title";
    sandbox.run("title books.txt", "").warns(notice).warns("--length 1-");
    sandbox.run("print books.txt --game title", "").warns(notice).never_says("Matilda");
    sandbox.run("print books.txt --game title --length 1-", "").says("Matilda").says("Holes");
}

#[test]
fn deep_nesting_and_expansion_are_refused() {
    let mut laughs = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n".to_owned();
    for n in 1..30 {
        laughs += &format!("a{n}: &a{n} [{}]\n", vec![format!("*a{}", n - 1); 9].join(", "));
    }
    let refused = [
        ("a.json", "[".repeat(100_000), "past the limits"),
        ("a.yaml", "- ".repeat(100_000), "past the limits"),
        ("b.yaml", laughs, "past the limits"),
        ("a.md", "a".repeat(33 << 20), "32 MiB"),
        ("a.json", format!("[{}0]", "0,".repeat(2_000_001)), "2 million"),
        ("a.md", "0\n".repeat(2_000_001), "2 million"),
        ("a.html", "<li>0".repeat(2_000_001), "2 million"),
    ];
    for (name, text, reason) in refused {
        Sandbox::with(name, text).run(&format!("deck check {name}"), "").fails(1, reason);
    }
    for (name, opening) in [("a.md", "> "), ("b.md", "- "), ("a.html", "<ul><li>")] {
        assert_eq!(Sandbox::with(name, opening.repeat(20_000) + "deep").cards(name), ["deep"]);
    }
}
