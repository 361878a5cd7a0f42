//! Marking, readings and letters, through the real binary.

use crate::sandbox::Sandbox;

/// A Japanese list with a reading and notes, and a card that has neither.
const JAPANESE: &str = "Japanese,Reading,English,Notes\n食べる,たべる,to eat,ichidan\n猫,,cat,\n";

#[test]
fn a_wrong_gender_is_named_and_never_earns_an_interval() {
    let sandbox = Sandbox::with("french.txt", "la table|table");
    sandbox
        .run("review french.txt", "le table\nla table\n")
        .says("Sorry, you're wrong!\nAlmost: the article is wrong.");
    assert_eq!(sandbox.json("stats french.txt")["learned_count"], 0);
}

#[test]
fn a_word_that_shares_a_meaning_costs_nothing() {
    Sandbox::with("spanish.txt", "empezar|to begin, to start\ncomenzar|to start")
        .run("quiz spanish.txt --letter e", "comenzar\nempezar\n")
        .says("another word is wanted. That cost nothing.\nYour answer (3 attempts remaining): empezar\nCorrect!");
}

#[test]
fn a_judged_language_changes_no_prompt() {
    Sandbox::with("list.txt", "año|year\nniño|boy\ncasa|house")
        .run("quiz list.txt --letter a --marking lenient", "ano\n؟\n")
        .says("What is the word for \"year\"?")
        .says("Almost: check the accents.")
        .says("Another hint would give it away")
        .never_says("Correct!");
}

#[test]
fn a_reading_and_notes_are_shown_only_after_the_verdict() {
    let sandbox = Sandbox::with("list.csv", JAPANESE);
    let card = &sandbox.json("deck show list.csv")["cards"][0];
    assert!(card["reading"] == "たべる" && card["notes"] == "ichidan", "{card}");
    sandbox.run("deck show list.csv --format csv", "").says("answer,clue,reading,notes");
    sandbox.run("quiz list.csv --letter 食 --marking lenient", "taberu\n").says(
        "to Japanese?\nYour answer (3 attempts remaining): taberu\nCorrect!\n\
         Almost: that is its reading. The spelling is 食べる\nReading: たべる\nNotes: ichidan\n",
    );
}

#[test]
fn chinese_characters_are_played_by_their_reading_or_from_a_few() {
    let sandbox = Sandbox::with("list.csv", JAPANESE);
    sandbox
        .run("puzzle list.csv --letter 食", "タ\n食\n食べる\n")
        .says("is た _ _\n")
        .says("by its reading. That cost nothing.")
        .says("found the word 食べる!");
    let choices = sandbox.run("puzzle list.csv --letter 猫", "").after("Choose from: ").concat();
    assert!(choices.contains('猫') && choices.split(' ').count() == 11, "{choices}");
}

#[test]
fn a_letter_of_the_word_is_never_denied() {
    for (word, guesses, board) in [
        ("قَلَم", "ق\nل\n", "قَ لَ _"),
        ("שלום", "מ\n", "_ _ _ ם"),
        ("किताब", "क\nि\nत\n", "कि ता _"),
        ("학교", "ㅎ\nㅏ\n", "학 _"),
        ("# language: hu\nasszony", "sz\n", "_ sz sz _ _"),
    ] {
        let run = Sandbox::with("list.txt", word).run("puzzle list.txt", guesses);
        run.says(&format!("is {board}\nGuess a letter (4 guesses"));
    }
}

#[test]
fn the_solver_and_the_evil_puzzle_play_syllables_by_their_keys() {
    let sandbox = Sandbox::with("korean.txt", "학교\n학생\n사과\n가방\n바다\n나무");
    let rated = sandbox.json("deck rate korean.txt");
    assert_eq!(rated["won"], 6);
    for card in rated["cards"].as_array().unwrap() {
        let played = card["played"]
            .as_array()
            .unwrap()
            .iter()
            .map(|key| format!("{}\n", key.as_str().unwrap()));
        sandbox.write("one.txt", card["answer"].as_str().unwrap());
        let left = 4 - card["misses"].as_u64().unwrap();
        let run = sandbox.run("puzzle one.txt", &played.collect::<String>());
        assert_eq!(
            run.says("Good job!").after("Guess a letter (").last().unwrap()[..1],
            left.to_string()
        );
    }
    sandbox
        .run("puzzle korean.txt --evil --guesses 9", "하\n사\nㄴ\nㄷ\nㄱ\nㅂ\n")
        .says("found the word 가방!");
}

#[test]
fn a_header_may_name_a_language_in_another() {
    let sandbox = Sandbox::with("list.csv", "Alemão,Inglês\nHund,dog\n");
    let deck = sandbox.json("deck show list.csv");
    assert!(deck["language"] == "de" && deck["clue_language"] == "en", "{deck}");
    assert_eq!(sandbox.cards("list.csv"), ["Hund|dog"]);
}
