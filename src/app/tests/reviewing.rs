//! Flipping and grading, and a list's settings for review.

use super::*;

/// A list of sentences.
const SENTENCES: &str =
    "Ich bin sehr müde.|I am very tired.\nEs regnet schon wieder.|It is raining again.";

#[test]
fn a_list_of_sentences_is_offered_flipping_which_then_lasts_and_survives_a_reload() {
    let mut tab = Tab::new();
    let list = tab.keep("German", SENTENCES);
    tab.expect(&format!("go=review&list={list}"), "Would you rather see each answer");
    let game = tab.send(&format!("go=set-flip&list={list}&flip=yes")).address;
    tab.shows("I am very tired.");
    assert!(!tab.html.contains("müde"));
    tab.expect(&format!("step={}", tab.value_of("step")), "2 days");

    let mut other = tab.another();
    other.visit(&game);
    other.shows("Ich bin sehr müde.");
    let step = other.value_of("step");
    other.expect(&format!("step={step}&grade=3"), "It is raining again.");
    other.expect(&format!("step={step}&grade=1"), "1 card left");
    other.send("do=next");
    other.expect("grade=4", "Undo the last card");
    other.expect("do=undo", "It is raining again.");
    other.expect(&format!("go=review-settings&list={list}"), r#"value="true" checked"#);
}

#[test]
fn a_typed_sentence_that_does_not_match_is_compared_and_left_to_the_learner() {
    let mut tab = Tab::new();
    let list = tab.keep("German", "Ich bin sehr müde.|I am very tired.");
    tab.send(&format!("go=review&list={list}"));
    tab.send(&format!("go=set-flip&list={list}"));
    tab.send("do=next");
    assert!(!tab.html.contains("Would you rather"));
    tab.expect("guess=ich bin so müde", "Ich bin <mark>sehr</mark> müde.");
    tab.shows("ich bin <mark>so</mark> müde");
    assert!(!tab.html.contains("wrong"));
    tab.expect("grade=3", "1 out of 1");
}

#[test]
fn settings_set_the_pace_of_a_kept_list_and_of_a_built_in_one() {
    let mut tab = Tab::new();
    let kept = tab.keep("Numbers", "uno|one\ndos|two\ntres|three\ncuatro|four");
    for list in [&kept, "builtin:spanish"] {
        tab.send(&format!(
            "go=save-review-settings&list={list}&flip=true&new=3&limit=1&retention=95"
        ));
        tab.expect(&format!("go=review-settings&list={list}"), r#"value="95""#);
        tab.expect(&format!("go=review&list={list}"), "3 cards left");
        for _ in 0..3 {
            tab.send("do=next");
            tab.send("grade=3");
        }
    }
    let mut later = tab.another_at(|| Now::at(20_009 * 86_400, 0));
    later.expect("go=home", "2 cards due");
    later.expect(&format!("go=list&list={kept}"), "1 card due · 2 past today");
    later.expect("go=review", "2 cards left");
    for _ in 0..4 {
        later.send("do=next");
    }
    later.shows("4 more cards are due, and wait for tomorrow");
    later.send("go=home");
    assert!(!later.html.contains("due"));
    later.expect(&format!("go=optimise&list={kept}"), "needs 64 reviews, and you have 1");
}

#[test]
fn suspended_cards_are_listed_searched_and_brought_back() {
    let mut tab = Tab::new();
    let list = tab.keep("Numbers", "uno|one\ndos|two\ntres|three");
    tab.send(&format!("go=review&list={list}"));
    for _ in 0..3 {
        tab.send("guess=@");
    }
    tab.expect(&format!("go=review-settings&list={list}"), "Suspended cards (3)");
    tab.expect(&format!("go=suspended&list={list}&search=DOS"), "two");
    assert!(!tab.html.contains("three"));
    tab.expect(
        &format!("go=unsuspend&list={list}&card={}", tab.value_of("card")),
        "Brought back: 1 card.",
    );
    tab.expect(&format!("go=review&list={list}"), "1 card left");
    tab.expect("go=unsuspend", "Brought back: 2 cards.");
}

#[test]
fn a_card_that_is_edited_in_a_review_keeps_its_marks_and_can_be_put_back() {
    let mut tab = Tab::new();
    tab.open_file("German.apkg", include_bytes!("../../../tests/anki/question-lines.apkg"));
    let list = tab.keep_as("German");
    tab.expect(&format!("go=review-settings&list={list}"), "As in Anki (200)");
    tab.send(&format!("go=save-review-settings&list={list}&flip=true"));
    tab.send(&format!("go=review&list={list}"));
    tab.expect("guess=@", "Es ist <mark>schon</mark> sehr spät");
    tab.send("go=mend");
    let save = format!("go=save-card&list={list}&card={}", tab.value_of("card"));
    tab.expect(&format!("{save}&answer=Es ist schon zu spät"), "Es ist <mark>schon</mark> zu spät");
    tab.undo(&list);
    tab.shows("Es ist <mark>schon</mark> sehr spät");
}

#[test]
fn flipping_that_is_chosen_in_the_middle_of_a_card_counts_for_it_and_new_cards_are_offered_at_the_end()
 {
    let mut tab = Tab::new();
    let list = tab.keep("Numbers", "uno|one");
    tab.send(&format!("go=review&list={list}"));
    tab.send("do=next");
    tab.expect("guess=x", "2 attempts");
    tab.send(&format!("go=save-review-settings&list={list}&flip=true"));
    tab.expect(&format!("go=review&list={list}"), "Show the answer");
    tab.send("do=next");
    tab.send("grade=4");
    tab.send(&format!("go=save-review-settings&list={list}&flip=true&both=yes"));
    let mut tomorrow = tab.another_at(|| Now::at(20_001 * 86_400 + 43_200, 0));
    tomorrow.expect("go=review", "<strong>Numbers</strong> <span>1 new");
}
