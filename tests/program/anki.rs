//! Packages that Anki's own library wrote: their cards, and the history that they hold.

use chrono::{Local, NaiveDate, TimeDelta};
use rusqlite::Connection;
use serde_json::json;

use crate::sandbox::{Sandbox, finish};

/// A folder with one package, as `a.apkg`.
fn with_package(name: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.copy(&format!("anki/{name}.apkg"), "a.apkg");
    sandbox
}

#[test]
fn cards_are_read_as_anki_asks_them() {
    let packages = [
        ("type", "der Hund|the dog; Lima|What is the capital of Peru?; die Katze|the cat"),
        ("template", "perro|dog; gato|cat; casa|house"),
        ("question", "Lima|What is the capital of Peru?; carbon dioxide|Which gas"),
        (
            "cloze",
            "rufe an|Ich ___ dich morgen ___.; ne pas|Je ___ sais ___.; Der|___ Mann sieht den Hund und den Ball.; den|",
        ),
        ("html", "coche, carro|car; perro|dog; gato|cat, jack; a < b|less"),
        ("german-article-field", "der Hund|dog; die Katze|cat"),
        ("header2", "question|answer; book|livre"),
    ];
    for (name, start) in packages {
        let cards = with_package(name).cards("a.apkg").join("; ");
        assert!(cards.starts_with(start), "{name}: {cards}");
    }
    assert_eq!(with_package("filtered").cards("a.apkg --tag Animals"), ["oso|bear", "pato|duck"]);
}

#[test]
fn answers_are_marked_and_explained_by_the_whole_note() {
    let rounds = [
        ("html", "--letter c --length 5", "carro", "Correct!"),
        ("html", "--letter p", "perro", "Correct!\nNotes: El perro ladra."),
        ("cloze", "--letter r", "rufe, an", "Correct!"),
        ("cloze", "--letter r", "rufe", "wrong"),
        ("furigana", "--letter お --marking lenient", "おちゃ", "Reading: おちゃ"),
        ("japanese-reading", "--letter 学 --marking lenient", "がっこう", "Correct!"),
        ("chinese", "--letter 买 --marking lenient", "mai3", "Correct!"),
        ("two-languages", "--letter H", "perro", "Deck: German\nWhat is the word for \"dog\"?"),
        ("two-languages", "--letter H", "perro", "Sorry, you're wrong!"),
    ];
    for (name, options, typed, expected) in rounds {
        with_package(name).run(&format!("quiz a.apkg {options}"), typed).says(expected);
    }
}

#[test]
fn the_back_is_the_answer_if_it_is_plainly_in_the_language_of_the_deck() {
    let export = |deck: &str, pairs: [(&str, &str); 3]| {
        let rows: String =
            pairs.iter().map(|(front, back)| format!("{deck}\t{front}\t{back}\n")).collect();
        Sandbox::with("a.txt", format!("#separator:tab\n#deck column:1\n{rows}"))
            .cards("a.txt")
            .swap_remove(0)
    };
    let pairs = [("house", "casa"), ("water", "agua"), ("window", "ventana")];
    assert_eq!(export("Spanish", pairs), "casa|house");
    assert_eq!(export("Spanish", pairs.map(|(english, spanish)| (spanish, english))), "casa|house");
    assert_eq!(export("Week 1", pairs), "house|casa");
    assert_eq!(
        export("Russian::Nouns", [("dog", "собака"), ("cat", "кошка"), ("sun", "солнце")]),
        "собака|dog"
    );
}

#[test]
fn a_card_that_needs_its_picture_is_passed_over() {
    let sandbox = with_package("media-spanish");
    assert_eq!(sandbox.json("deck show a.apkg")["cards"][0]["clue_media"], json!(["dog.jpg"]));
    let notice = "passed over 3 cards whose only clue is a picture or a sound";
    sandbox.run("review a.apkg", "").warns(notice).says("3 new");
    sandbox
        .run("quiz a.apkg --rounds 9 --guesses 1", &"x\n".repeat(9))
        .warns(notice)
        .never_says("Unscramble");
    with_package("picture").run("quiz a.apkg", "").fails(1, "a picture or a sound");
}

#[test]
fn review_has_the_cards_that_anki_has_in_its_order() {
    with_package("reversed").run("review a.apkg", "").says("0 due and 4 new");
    with_package("order")
        .run("review a.apkg", "uno\ndos\ntres\n")
        .says("3 out of 3")
        .never_says("wrong");
    let sandbox = with_package("suspended");
    sandbox.run("review a.apkg", "").warns("2 suspensions").says("0 due and 1 new");
    sandbox.run("review a.apkg --restore gato", "").says("Restored 1 card.");
    assert_eq!(sandbox.run("review a.apkg", "").says("2 new").err, "");
}

#[test]
fn history_is_taken_over_once_in_the_direction_that_anki_asked() {
    for name in ["history", "history-legacy"] {
        let sandbox = with_package(name);
        sandbox.run("review a.apkg --new 0", "").warns("the history of 2 cards, with 5 reviews");
        assert_eq!(sandbox.run("review a.apkg --new 0", "").err, "");
        assert_eq!(sandbox.grades(), ["good", "good", "again", "easy", "easy"]);
        let cards = &sandbox.json("stats a.apkg")["cards"];
        assert_eq!(
            *cards,
            json!([
            {"answer": "dog", "clue": "perro", "reversed": true, "reviews": 2, "stability": 2.3065, "difficulty": 2.111, "due_on": "2026-12-27", "suspended": false},
            {"answer": "cat", "clue": "gato", "reversed": true, "reviews": 2, "stability": 0.4244, "difficulty": 5.2, "due_on": "2026-12-30", "suspended": false},
            ])
        );
        sandbox.pass_days(400);
        sandbox.run("review a.apkg", "").says("2 due and 1 new").says("\"perro\"");
    }
}

#[cfg(unix)]
#[test]
fn a_package_that_is_exported_has_the_edits_and_reads_back_as_the_same_list() {
    let sandbox = Sandbox::new();
    sandbox.copy("anki/with-media.apkg", "w.apkg");
    sandbox.run("deck add w.apkg --copy", "");
    let edit =
        "sed -i -e 's/^sol | */el sol | sun /' -e s/house/home/ -e /^mar/d -e '$a luz | light'";
    finish(sandbox.command("deck edit w").env("EDITOR", edit), "")
        .says("1 added, 2 changed, 1 removed");
    sandbox.run("review w --rounds 1", "=\n");
    let cards = sandbox.cards("w");

    sandbox.run("deck export w -o w.apkg", "").fails(2, "w.apkg");
    for _ in 0..2 {
        sandbox
            .run("deck export w -o out.apkg", "")
            .says("with 4 cards. 1 will have its due day")
            .says("learning progress");
    }
    sandbox.run("deck update w out.apkg --yes", "").says("0 added");
    assert_eq!(sandbox.cards("w"), cards);
    assert_eq!(sandbox.json("stats")["rounds"], 1);
}

#[test]
fn sounds_and_films_are_found_however_a_field_names_them() {
    let deck = with_package("media-names").json("deck show a.apkg");
    let media: Vec<_> = (0..4).map(|card| deck["cards"][card]["clue_media"].clone()).collect();
    assert_eq!(json!(media), json!([["a&b.mp3"], ["ok.mp3"], ["el.mp3"], ["v.mov"]]));
}

#[test]
fn deletions_count_in_every_field_that_the_question_uses() {
    let deck = with_package("cloze-two-fields").json("deck show a.apkg");
    let sides = |card: usize| json!([deck["cards"][card]["answer"], deck["cards"][card]["clue"]]);
    assert_eq!(sides(1), json!(["Katze", "Die ___ schläft."]));
    assert_eq!(sides(3), json!(["Pferd", "Das ___ läuft."]));
    assert!(!deck.to_string().contains("{{c"));
}

#[test]
fn a_template_that_only_plays_a_sound_hides_no_clue() {
    let cards = with_package("dictation-template").cards("a.apkg");
    assert_eq!(cards, ["pont|bridge", "nuage|cloud", "neige|snow"]);
}

#[test]
fn all_notes_of_a_type_face_one_way() {
    let cards =
        |rows: &str| Sandbox::with("a.txt", format!("#separator:tab\n{rows}")).cards("a.txt");
    let korean = cards("사과\tapple\n물\twater\n책\tbook\n집\thouse\n뭐예요?\twhat is it\n");
    assert_eq!(korean[4], "뭐예요?|what is it");
    let quiz = cards("Who wrote Emma?\tAusten\nThe largest ocean\tPacific\n");
    assert_eq!(quiz, ["Austen|Who wrote Emma?", "Pacific|The largest ocean"]);
}

#[test]
fn a_review_asks_with_all_the_lines_and_the_marks_of_ankis_question() {
    let sandbox = with_package("question-lines");
    sandbox
        .run("review a.apkg --no-save", "@\n")
        .says("In full: Sie bringt das Buch / morgen in die Schule zurück");
    sandbox.run("deck add a.apkg --copy --flip", "");
    sandbox
        .run("review a --no-save", "@\n@\n")
        .says("\nSie bringt das Buch\nmorgen in die Schule zurück\nPress")
        .says("\nEs ist *schon* sehr spät\nPress");
}

#[test]
fn a_card_that_anki_has_never_asked_is_flipped_as_anki_would_show_it() {
    let sandbox = with_package("media-names");
    sandbox
        .run("review a.apkg --flip", "\n")
        .says("uno\nPress Enter to see the answer: \nAnswer: one");
    sandbox.run("review a.apkg --flip --both", "\n").says("Answer: uno");
}

#[test]
fn one_card_of_a_note_is_asked_in_a_day_where_the_preset_buries_the_others() {
    let sandbox = with_package("cloze-siblings");
    sandbox.run("review a.apkg", "heron\nbaker\n").says("0 due and 2 new").says("2 out of 2");
    sandbox.run("review a.apkg --new 9", "").never_says("To review");
    sandbox.pass_days(1);
    sandbox.run("review a.apkg", "frog\nflour\n").says("0 due and 2 new");
    sandbox.pass_days(9);
    sandbox.run("review a.apkg", "").says("2 due and 0 new").says("2 more cards wait for tomorrow");
}

#[test]
fn a_log_that_lacks_its_start_begins_from_its_interval() {
    let sandbox = with_package("partial-log");
    sandbox.run("review a.apkg", "");
    // This is as the release before took it over, which is put right without a word.
    let as_before = "UPDATE schedules SET stability = 2.3; UPDATE anki_cards SET note = NULL";
    Connection::open(sandbox.path("home/progress.db")).unwrap().execute_batch(as_before).unwrap();
    assert_eq!(sandbox.run("review a.apkg", "").err, "");
    assert_eq!(sandbox.json("stats")["rounds"], 1);
    for card in sandbox.json("stats a.apkg")["cards"].as_array().unwrap() {
        assert!((card["stability"].as_f64().unwrap() - 200.0).abs() < 0.1, "{card}");
    }
}

#[test]
fn a_decks_own_retention_and_the_longest_interval_count_unless_a_flag_says_otherwise() {
    let after_good = |name: &str, flags: &str| {
        let sandbox = with_package(name);
        sandbox.run("review a.apkg", "");
        let due_on = sandbox.json("stats a.apkg")["cards"][0]["due_on"].clone();
        let due_on: NaiveDate = due_on.as_str().unwrap().parse().unwrap();
        let today = (Local::now() - TimeDelta::hours(4)).date_naive();
        sandbox.pass_days((due_on - today).num_days());
        let run = sandbox.run(&format!("review a.apkg --flip {flags}"), "\n");
        run.after("3 Good (")[0].split(' ').next().unwrap().parse::<u32>().unwrap()
    };
    assert!((15..=22).contains(&after_good("deck-retention", "")));
    assert!((60..100).contains(&after_good("deck-retention", "--retention 0.9")));
    assert!((40..=45).contains(&after_good("maximum-interval", "")));
}

#[test]
fn history_follows_an_anki_card_that_an_earlier_release_read_the_other_way_round() {
    for (command, deck) in [("review a.apkg --new 0", "a.apkg"), ("deck add a.apkg --copy", "a")] {
        let sandbox = with_package("history");
        sandbox.run("review a.apkg --new 0", "");
        let as_before =
        "UPDATE anki_cards SET (anki_id, note) = (NULL, NULL); UPDATE anki_cards SET reversed = 0;
                     UPDATE rounds SET reversed = 0; UPDATE schedules SET reversed = 0";
        Connection::open(sandbox.path("home/progress.db"))
            .unwrap()
            .execute_batch(as_before)
            .unwrap();
        sandbox.run(command, "");
        assert_eq!(sandbox.reviews(deck), ["dog 2", "cat 2"]);
        assert_eq!(sandbox.grades().len(), 5);
    }
}
