//! Spelling lists, and the ways to answer the quiz, in a terminal and in rooms without JavaScript.

use crate::sandbox::Sandbox;
use crate::web_client::{Browser, Server};

const SENTENCES: &str = "Word,Sentence\ntheir,They put on their coats.\nthere,\"Go there, please.\"\nquiet,Be quiet now.\n";
const PETS: &str = "perro|dog\ngato|cat\npez|fish\nvaca|cow\noso|bear\n";

/// The word that a page has its device say.
fn said(pupil: &Browser) -> String {
    pupil.between("data-say=\"", "\"").unwrap().lines().next().unwrap().to_owned()
}

#[test]
fn a_list_in_which_only_some_words_have_sentences_is_read_as_people_write_it() {
    for list in [
        "their, They put on their coats.\nbecause\nfriend\npeople\nhear, Can you hear me?\nwould\n",
        "Word,Sentence\ntheir,They put on their coats.\nbecause,\nfriend,\npeople,\nhear,Can you hear me?\nwould,\n",
        "their - They put on their coats.\nbecause\nfriend: Sam is my friend.\npeople\nhear, Can you hear me?\nwould\n",
        "1. their - They put on their coats.\n2. because\n3. friend, Sam is my friend.\n4. people - Many people came.\n5. hear (Can you hear me?)\n6. would\n",
        "Week 1\ntheir - They put on their coats.\nbecause\nfriend\nWeek 2\npeople\nhear - Can you hear me?\nwould\n",
    ] {
        let sandbox = Sandbox::with("list.csv", list);
        let deck = sandbox.json("deck show list.csv");
        assert_eq!(deck["cards"].as_array().unwrap().len(), 6, "{list}");
        assert_eq!(deck["cards"][4]["clue"], "Can you hear me?", "{list}");
        assert_eq!(sandbox.json("deck check list.csv")["warnings"], serde_json::json!([]));
        sandbox.run("daily list.csv", "").says("(10 guesses remaining)");
    }
}

#[test]
fn a_room_dictates_the_word_its_sentence_and_the_word_again() {
    let (_sandbox, server) = Server::with_room(SENTENCES, "--letter q --language en-GB");
    let mut pupil = server.player("Bea");
    pupil.sees(200, "data-say=\"quiet\nBe quiet now.\nquiet\" data-language=\"en-GB\"");
    pupil.sees(200, "Be ___ now.").sees(200, "Cover it").never_sees("Unscramble");
    pupil.play(Some("quit")).sees(200, "Not quite").sees(200, "q, u, i, blank, t");
    pupil.play(Some("?")).sees(200, "would give it away").sees(200, "2 tries left");
    pupil.play(Some("their")).sees(200, "is the word in \"They put on their coats.\"");
    pupil
        .play(Some("kwiet"))
        .never_sees("Look at the words")
        .sees(200, "You wrote: k, w, i, e, t. The right spelling: q, u, i, e, t");
}

#[test]
fn in_a_test_only_the_teacher_has_the_script() {
    let (_sandbox, server) = Server::with_room(SENTENCES, "--letter q --test");
    server
        .player("Bea")
        .sees(200, "that you hear")
        .never_sees(" now.")
        .never_sees("quiet")
        .never_sees("data-say");
    let script = server.host_of_room().between("<ol class=\"dictation", "</ol>").unwrap();
    assert_eq!((script.matches("quiet").count(), script.contains("Be quiet now.")), (3, true));
}

#[test]
fn whoever_sets_spellings_without_sentences_is_told_once() {
    let sandbox = Sandbox::with("list.txt", "Week 1\nthere\nhere\nWeek 2\nwhere\n");
    let run = sandbox.run("link list.txt --site https://school.example", "");
    assert_eq!(run.err.matches("sound alike").count(), 1);
    sandbox.write("list.txt", SENTENCES);
    assert!(!sandbox.run("page list.txt -o out.html", "").err.contains("sound alike"));
}

#[test]
fn a_pupil_chooses_their_way_between_rounds_and_the_results_say_so() {
    let (sandbox, server) = Server::with_room("their\nfriend\npeople\n", "--answer-by any");
    let mut pupil = server.player("Bea");
    pupil.sees(200, "How do you want to answer?").never_sees("friend");
    pupil.press(&[("answer-by", "choice")]).sees(200, "class=\"options\"");
    pupil.press(&[("answer-by", "typing")]).sees(200, "class=\"options\"");
    pupil.press(&[("answer", &said(&pupil))]).sees(200, "Correct!");
    pupil.press(&[("answer-by", "tiles")]).sees(200, "Tap the tiles");

    let server = server.restart(&sandbox, "list.txt --answer-by any");
    pupil.reload().sees(200, "Round 2 of 3").sees(200, "Tap the tiles");
    pupil.press(&[("answer", &said(&pupil))]).sees(200, "Correct!");
    let mut host = server.host_of_room();
    let room = host.sees(200, "Tiles + Choice").path.clone();
    host.get(&format!("{room}/results.csv")).sees(200, ",answer_by\n").sees(200, ",tiles choice\n");
    host.get(&format!("{room}/answers.csv")).sees(200, "won,,choice\n").sees(200, "won,,tiles\n");
}

#[test]
fn learn_marks_the_first_time_that_a_word_is_typed() {
    let (_sandbox, server) = Server::with_room(
        "perro|dog\ngato|cat\n",
        "--answer-by learn --rounds 1 --letter p --guesses 1",
    );
    let mut pupil = server.player("Bea");
    for (step, form, answer) in [
        (1, "options", "gato"),
        (1, "options", "perro"),
        (2, "rack", "perro"),
        (3, "entry", "pero"),
        (3, "entry", "perro"),
    ] {
        pupil.sees(200, &format!("Step {step} of 3")).sees(200, &format!("class=\"{form}\""));
        pupil.press(&[("answer", answer)]).play(None);
    }
    pupil.sees(200, "Score: 0 out of 1 round").sees(200, "Way: Learn");
}

#[test]
fn the_built_in_decks_keep_the_games_own_words_in_a_room() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "klingon --port 0");
    let mut pupil = server.player("Bea");
    pupil.play(Some("x")).sees(200, "Sorry, you're wrong!").sees(200, "2 attempts remaining");
}

#[test]
fn line_mode_lists_the_options_and_takes_their_numbers() {
    let sandbox = Sandbox::with("pets.txt", PETS);
    let quiz = "quiz pets.txt --seed 1 --letter g --answer-by";
    let options = sandbox.run(&format!("{quiz} choice"), "").after("Choose from: ").remove(0);
    assert_eq!(options.matches('(').count(), 4);
    let number = options.split(") gato").next().unwrap().chars().last().unwrap();
    sandbox.run(&format!("{quiz} choice"), &format!("{number}\n")).says("Correct!");
    sandbox.run(&format!("{quiz} tiles"), "gato\n").says("[g]").says("Correct!");
    sandbox.write("sums.txt", "answer|clue\n2|one and one\n6|three and three\n");
    sandbox.run("quiz sums.txt --answer-by choice", "1\n").never_says("(1)").never_says("Correct!");
}

#[test]
fn a_way_that_cannot_apply_is_refused() {
    let sandbox = Sandbox::with("pets.txt", PETS);
    sandbox
        .run("page pets.txt -o a.html --game puzzle --answer-by tiles", "")
        .fails(2, "for the quiz");
    sandbox.run("serve pets.txt --port 0 --test --answer-by learn", "").fails(2, "each card once");
}

#[test]
fn a_region_stays_with_its_list() {
    let sandbox = Sandbox::with("list.txt", "cão|dog\n");
    sandbox.run("deck add list.txt --copy --language pt-PT --name pt", "");
    let deck = sandbox.json("deck show pt");
    assert_eq!((&deck["language"], &deck["region"]), (&"pt".into(), &"PT".into()));
    sandbox.run("deck export pt -o out.csv", "");
    assert_eq!(sandbox.json("deck show out.csv")["region"], "PT");
}

#[test]
fn a_missing_capital_is_pointed_out() {
    let (_sandbox, server) =
        Server::with_room("February\nbecause\npeople\n", "--game quiz --letter f");
    server
        .player("Bea")
        .play(Some("february"))
        .sees(200, "Correct!")
        .sees(200, "a capital letter: February");
}

#[test]
fn a_word_with_a_meaning_keeps_its_question_among_spellings() {
    let (_sandbox, server) =
        Server::with_room("perro|dog\ncasa\nmesa\nsilla\n", "--test --letter p");
    server.player("Bea").sees(200, "dog").never_sees("that you hear");
}
