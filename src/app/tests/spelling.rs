//! Spelling lists, and the ways to answer.

use super::*;

const WEEKS: &str = "Week 1\nbecause\nfriend\nWeek 2\npeople\nstation\n";

impl Tab {
    /// The word that the screen has the device say.
    pub(super) fn said(&self) -> String {
        let script = self.html.split("data-say=\"").nth(1).unwrap();
        script.split(['"', '\n']).next().unwrap().to_owned()
    }
}

#[test]
fn a_list_with_weeks_has_one_spelling_and_ten_guesses() {
    let mut tab = Tab::new();
    let list = tab.keep("Term", WEEKS);
    assert_eq!(tab.html.matches("<strong>Spelling<").count(), 1);
    assert!(!tab.html.contains("Quiz") && !tab.html.contains("translation"));
    tab.expect(&format!("go=play&game=puzzle&list={list}"), "10 guesses");
    tab.expect(&format!("go=play&game=quiz&dictate=yes&list={list}"), r#"data-language="en""#);
    tab.shows("Round 1 of 4");
    tab.expect("guess=x", "Not quite");
    tab.expect("do=give-up", "Next round");
    tab.send(&format!("step={}", tab.value_of("step")));
    tab.expect(&format!("go=play&game=quiz&dictate=yes&list={list}"), "Round 2 of 4");

    tab.expect(&format!("go=teacher&list={list}"), "sound alike");
    tab.send(&format!("go=print&game=quiz&list={list}"));
    assert!(!tab.send(&format!("go=teacher&list={list}")).html.contains("sound alike"));
}

#[test]
fn learn_goes_on_after_a_reload_and_leaves_every_card_new_to_review() {
    let mut tab = Tab::new();
    let list = tab.keep("Term", WEEKS);
    let address =
        tab.send(&format!("go=play&game=quiz&dictate=yes&answer-by=learn&list={list}")).address;
    for _ in 0..4 {
        tab.shows("New word");
        tab.send(&format!("step={}", tab.value_of("step")));
    }
    for step in 1..=12 {
        let word = tab.said();
        tab = tab.another();
        tab.visit(&address);
        tab.shows(&format!("Step {step} of 12"));
        tab.expect(&format!("answer={word}"), "Correct!");
        tab.send(&format!("step={}", tab.value_of("step")));
    }
    tab.shows("Way: Learn");
    tab.expect(&format!("go=review&list={list}"), "New word");
    tab.shows("4 cards left");
    assert!(!tab.html.to_lowercase().contains("suspend"));
}

#[test]
fn a_review_of_spellings_forgives_no_slip() {
    let mut tab = Tab::new();
    let list = tab.keep("Term", WEEKS);
    tab.send(&format!("go=review&list={list}"));
    while tab.html.contains("New word") {
        tab.send(&format!("step={}", tab.value_of("step")));
    }
    let word = tab.said();
    let swapped = [&word[..2], &word[3..4], &word[2..3], &word[4..]].concat();
    tab.expect(&format!("guess={swapped}"), "Not quite");
    assert!(!tab.html.contains("I was right"));
    tab.expect(&format!("guess={word}"), "Correct!");
    tab.send(&format!("step={}", tab.value_of("step")));
    tab.send("guess=QUIT");
    tab.expect(&format!("step={}", tab.value_of("step")), "Won with help: 1");
    assert!(!tab.html.contains("nothing to practise"));
}
