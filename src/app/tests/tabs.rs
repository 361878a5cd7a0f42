//! Two tabs that do the same thing at once.

use super::*;

impl Tab {
    /// Starts a review of a list, and goes past the new cards that it shows first.
    pub(super) fn review(&mut self, list: &str) {
        self.send(&format!("go=review&list={list}"));
        while self.html.contains("New card") {
            self.send("do=next");
        }
    }
}

#[test]
fn a_card_that_is_answered_in_two_tabs_is_one_review() {
    let mut first = Tab::new();
    let list = first.keep("Pets", "gato|cat\nperro|dog\nvaca|cow");
    let mut second = first.another();
    first.review(&list);
    second.review(&list);
    for form in ["guess=gato", "do=next", "guess=perro"] {
        first.send(form);
    }
    second.expect("guess==", "reviewed elsewhere");
    // The missed card does not come back, and the other one that is done is not asked.
    second.expect("do=next", "cow");
    second.send("guess=vaca");
    second.expect("do=next", "Finished");
    first.expect("go=stats", r#""row">Review</th><td>3</td><td>3</td>"#);
}

#[test]
fn a_daily_that_is_lost_in_one_tab_is_not_won_in_another() {
    let mut first = Tab::new();
    let list = first.keep("Pets", "a|one");
    let mut second = first.another();
    for tab in [&mut first, &mut second] {
        tab.send(&format!("go=daily&list={list}"));
    }
    for _ in 0..3 {
        let stale = format!("guess=a&step={}", second.value_of("step"));
        for wrong in "bcdefghijk".chars() {
            if !first.html.contains("answer lost") {
                first.send(&format!("guess={wrong}"));
            }
        }
        first.send("do=next");
        second.expect(&stale, "was not counted");
    }
    second.shows("Score: 0 out of 3");

    let mut later = first.another();
    later.send(&format!("go=daily&list={list}"));
    for _ in 0..3 {
        later.expect("guess=a", "answer won");
        later.send("do=next");
    }
    later.shows("Score: 0 out of 3");
}
