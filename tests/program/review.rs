//! What a learner can do in a review, and how its pace is set.

use std::collections::BTreeSet;

use crate::progress::DECK;
use crate::sandbox::Sandbox;

/// A list of this many cards, whose answers are all `x` and a number.
fn numbered(count: usize) -> String {
    (0..count).map(|n| format!("x{n}y|clue{n}z\n")).collect()
}

#[test]
fn the_answer_can_be_shown_and_a_grade_undone_or_made_easy() {
    let sandbox = Sandbox::with("d.txt", DECK);
    let run = sandbox.run("review d.txt", "<\n+\n=\n<\nárbol\n+\nperro\n<\nQUIT\n");
    run.says("nothing to undo")
        .says("Only a card that was right at once")
        .says("The correct answer is árbol")
        .says("marked as easy");
    assert_eq!(
        (sandbox.grades(), sandbox.reviews("d.txt")),
        (vec!["easy".to_owned()], vec!["árbol 1".to_owned()])
    );
    Sandbox::with("a.txt", "+|plus").run("review a.txt", "+\n").says("Correct!");
}

#[test]
fn a_leech_is_pointed_out_and_can_be_suspended_and_restored() {
    let sandbox = Sandbox::with("a.txt", "sol|sun");
    sandbox.run("review a.txt", &"=\n".repeat(7)).never_says("leech");
    sandbox.pass_days(1);
    sandbox.run("review a.txt", "=\n@\n").says("This card is a leech").says("Suspended.");
    sandbox.pass_days(9);
    assert_eq!(sandbox.json("stats")["due_count"], 0);
    sandbox.run("review a.txt", "").never_says("sun");
    sandbox.run("review --suspended", "").says("sol     sun   a.txt");
    sandbox.run("review --restore luna", "").fails(1, "--suspended");
    sandbox.run("review a.txt --restore", "").says("Restored 1 card.");
    sandbox.run("review", "").says("1 due");
}

#[test]
fn a_synonym_that_was_passed_is_right_from_then_on() {
    let sandbox = Sandbox::with("d.txt", DECK);
    sandbox.run("review d.txt --new 2", "árbol\ncan\n!\n").says("\"can\" will be right");
    sandbox.pass_days(9);
    sandbox.write("d.txt", "perro|dog\n");
    sandbox.run("review d.txt", "can\n").says("Correct!");
}

#[test]
fn a_new_card_is_shown_first_and_asked_a_few_cards_later() {
    let sandbox = Sandbox::with("a.txt", numbered(5));
    let run = sandbox.run("review a.txt --teach", "\n\n\n\nx0y\n");
    assert_eq!(run.after("New card: "), ["x0y", "x1y", "x2y", "x3y"]);
    run.says("Correct!");
    assert_eq!(sandbox.reviews("a.txt"), ["x0y 1"]);
}

#[test]
fn both_directions_are_reviewed_on_different_days() {
    let sandbox = Sandbox::with("d.txt", DECK);
    sandbox.run("deck add d.txt --name pets --both --new 2", "");
    sandbox.run("review pets", "árbol\nperro\n").says("0 due and 2 new").says("due tomorrow");
    sandbox.run("review pets --new 9", "").says("1 new").says("\"cat\"");
    sandbox.pass_days(1);
    sandbox.run("review pets", "tree\ndog\n").says("2 out of 2");
    sandbox.pass_days(9);
    sandbox.run("review pets --new 0", "").says("2 due");
    sandbox.run("review", "").says("2 due");
}

#[test]
fn a_limit_caps_the_day_and_holds_new_cards_back() {
    let sandbox = Sandbox::with("a.txt", numbered(12));
    sandbox.run("review a.txt --new 10", &"q\n!\n".repeat(10));
    sandbox.pass_days(30);
    sandbox.run("review a.txt --limit 4", "q\nq\nq\n").says("4 due and 0 new");
    sandbox.run("review a.txt --limit 4", &"q\n".repeat(3)).says("6 more cards are due");
    sandbox.run("review --limit 5", "").says("1 due");
    sandbox.run("review a.txt --limit 10", "").says("6 due and 2 new");
}

#[test]
fn cards_learned_together_drift_apart_in_the_same_way_each_time() {
    let due_days = || {
        let sandbox = Sandbox::with("a.txt", numbered(20));
        for _ in 0..2 {
            sandbox.run("review a.txt", &"=\n!\n".repeat(20));
            sandbox.pass_days(2);
        }
        let stats = sandbox.json("stats a.txt");
        stats["cards"]
            .as_array()
            .unwrap()
            .iter()
            .map(|card| card["due_on"].to_string())
            .collect::<Vec<_>>()
    };
    let days = due_days();
    assert!(days.iter().collect::<BTreeSet<_>>().len() > 3, "{days:?}");
    assert_eq!(days, due_days());
}

#[test]
fn weights_are_fitted_once_there_is_enough_history() {
    let sandbox = Sandbox::with("a.txt", numbered(40));
    sandbox.run("review a.txt --optimise", "").says("0 of the 64 reviews");
    sandbox.run("review a.txt --new 40", &"=\n!\n".repeat(40));
    for _ in 0..4 {
        sandbox.pass_days(60);
        sandbox.run("review a.txt --retention 0.99", &"=\n!\n".repeat(40));
    }
    let run = sandbox.run("review --optimise", "");
    run.says("The new weights count");
    let after = run.after(" before, ")[0].replace(" after.", "");
    sandbox.run("review a.txt --optimise", "").says(&format!("{after} before"));
}

#[test]
fn a_card_is_flipped_at_enter_and_graded_by_its_number() {
    let sandbox = Sandbox::with("a.txt", "Ich bin müde.|I am tired.\nEs regnet.|It is raining.");
    let run = sandbox.run("review a.txt --flip", "\n5\n1\nEs schneit\n4\n<\n\n2\n\n3\n");
    run.says("I am tired.\nPress Enter to see the answer: \nAnswer: Ich bin müde.\n1 Again (soon), 2 Hard (1 day), 3 Good (2 days), 4 Easy (")
        .says("Please type 1, 2, 3 or 4.")
        .says("You typed Es *schneit*\nAnswer: Es *regnet*.")
        .says("Nothing more is due")
        .never_says("wrong");
    assert_eq!(sandbox.grades(), ["again", "hard", "good"]);
}

#[test]
fn flipping_is_kept_with_a_deck_or_asked_for_one_card() {
    let sandbox = Sandbox::with("a.txt", "uno|one\ndos|two\ntres|three");
    sandbox.run("review a.txt --rounds 2", "*\n4\ndos\n").says("Answer: uno").says("Correct!");
    assert_eq!(sandbox.grades(), ["easy", "good"]);
    sandbox.run("deck add a.txt --flip --retention 0.99", "");
    sandbox.run("review a", "\nquit\n").says("Answer: tres").says("4 Easy (1 day)");
    sandbox.run("review a --no-flip", "").says("Your answer");
    Sandbox::with("b.txt", "apple\npear")
        .run("review b.txt --flip", "*\n")
        .says("no question to flip");
}

#[test]
fn a_review_of_all_that_is_due_says_which_decks_have_new_cards() {
    let sandbox = Sandbox::with("a.txt", numbered(30));
    sandbox.run("deck add a.txt --new 5", "");
    sandbox.run("review a", "x0y\nx1y\n");
    sandbox.run("review", "").says("a has 3 new cards for today").says("in 2 days");
    sandbox.run("review a", "x2y\nx3y\nx4y\n");
    sandbox.run("review", "").never_says("new card");
}

#[test]
fn a_clue_that_is_also_among_its_answers_is_still_the_question() {
    let sandbox = Sandbox::with("a.txt", "and then, そして|そして\nhotel|Hotel");
    sandbox.run("review a.txt", "and then\n").says("\"そして\"").says("Unscramble");
}

#[test]
fn a_card_that_was_left_missed_comes_back_that_day_whatever_the_limit() {
    let sandbox = Sandbox::with("a.txt", "uno|one\ndos|two");
    sandbox.run("review a.txt --flip", "\n1\n\n3\n").says("1 card still to review");
    sandbox
        .run("review a.txt --flip --limit 0", "\n3\n")
        .says("1 due and 0 new")
        .says("Answer: uno");
    sandbox.run("review a.txt --flip", "").never_says("To review");
}

#[test]
fn a_pace_outlasts_a_game_on_the_file_and_goes_into_a_copy() {
    let sandbox = Sandbox::with("a.txt", "sol|sun\nmar|sea\n");
    sandbox.run("deck add a.txt --name w --flip", "");
    sandbox.run("review w", "\n3\n");
    sandbox.run("quiz a.txt", "x\nx\nx\n");
    sandbox.pass_days(30);
    sandbox.run("review", "").says("Press Enter to see the answer");

    sandbox.run("deck add spanish --copy --name old", "");
    sandbox.run("deck add old --copy --name new --new 5", "");
    sandbox.run("review new", "").says("0 due and 5 new");
}

#[test]
fn the_two_directions_of_a_card_are_flipped_apart_and_typed_as_ever() {
    let questions = |options: &str, input: &str| {
        let sandbox = Sandbox::new();
        sandbox.copy("anki/reversed.apkg", "a.apkg");
        let out = sandbox.run(&format!("review a.apkg {options}"), input).out;
        let words = out.split(|c: char| !c.is_alphabetic());
        let asked = words.filter(|word| ["perro", "dog", "gato", "cat"].contains(word));
        asked.take(4).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(questions("", "perro\ndog\n"), "dog perro perro dog");
    assert_eq!(questions("--flip", "\n3\n\n3\n"), "dog perro cat gato");
}
