//! Addresses, the history, and games that go on after a reload.

use super::*;

impl Tab {
    /// Sends a form, and checks that its address shows the same screen in a tab that has just opened.
    #[track_caller]
    fn check_reload(&mut self, form: &str) {
        let address = self.send(form).address;
        let mut reloaded = self.another();
        assert_eq!(reloaded.visit(&address).address, address);
        assert_eq!(reloaded.html, self.html, "{form}");
    }
}

#[test]
fn every_screen_comes_back_at_its_address() {
    let mut tab = Tab::new();
    let list = tab.keep("Pets", "word,meaning,tags\ngato,cat,a&b\nperro,dog,c");
    for action in ["home", "together", "stats", "backups"] {
        tab.check_reload(&format!("go={action}"));
    }
    for action in ["list", "teacher", "manage", "to-anki", "stats", "versions", "cards"] {
        tab.check_reload(&format!("go={action}&list={list}"));
    }
    tab.check_reload(&format!("go=find&list={list}&search=g #?%"));
    tab.check_reload(&format!("go=find&list={list}&tag:c=yes"));
    tab.check_reload("go=text");
    tab.check_reload(&format!("go=teacher&list={list}&game=puzzle&rounds=1"));
    let draft = tab.send_text("go=paste", Some("uno|one\ndos|two")).address;
    assert_eq!(tab.another().visit(&draft).html, tab.html);
}

#[test]
fn every_kind_of_game_goes_on_after_a_reload_at_any_move() {
    let mut tab = Tab::new();
    let list = tab.keep("Pets", "gato|cat\nperro|dog\nvaca|cow");
    for start in [
        "play&game=puzzle",
        "play&evil=yes",
        "play&game=quiz",
        "daily",
        "review",
        "project&teams=2",
    ] {
        tab.check_reload(&format!("go={start}&list={list}"));
        for line in "a ? x y  z  gato perro vaca  o".split(' ') {
            tab.check_reload(&if line.is_empty() {
                "guess=x".into()
            } else {
                format!("guess={line}")
            });
            if tab.html.contains(r#"class="next""#) {
                tab.check_reload(&format!("step={}", tab.value_of("step")));
            }
        }
    }
}

#[test]
fn no_tile_gives_fresh_guesses() {
    let mut tab = Tab::new();
    for tile in ["go=daily", "go=play&game=puzzle"] {
        tab.send(tile);
        tab.expect("guess=?", "3 guesses remaining");
        tab.send("go=home");
        tab.another().expect(tile, "3 guesses remaining");
    }
}

#[test]
fn a_page_that_was_closed_in_a_game_opens_there_unless_that_is_on_screen_elsewhere_or_was_left() {
    let mut tab = Tab::new();
    let game = tab.send("go=play&game=title").address;
    let reopened = tab.another().visit("");
    assert!(reopened.address == game && reopened.is_onward);

    let mut beside = tab.another();
    beside.browser.is_playing_elsewhere = true;
    assert_eq!(beside.visit("").address, "home");
    assert_eq!(tab.another_at(|| Now::at(20_007 * 86_400, 0)).visit("").address, "home");
    tab.send("go=home");
    assert_eq!(tab.another().visit("").address, "home");
}

#[test]
fn a_move_from_a_screen_that_another_tab_has_played_past_is_not_spent() {
    let mut first = Tab::new();
    let game = first.send("go=play&game=title").address;
    let mut second = first.another();
    second.visit(&game);
    let stale = format!("guess=zzz&step={}", second.value_of("step"));
    first.expect("guess=qqq", "9 attempts");
    second.expect(&stale, "9 attempts");
    second.shows("another tab");
}

#[test]
fn a_game_whose_list_has_changed_starts_afresh_and_says_so() {
    let mut tab = Tab::new();
    let list = tab.keep("Pets", "gato|cat");
    let game = tab.send(&format!("go=play&game=quiz&list={list}")).address;
    tab.send(&format!("go=cards&list={list}"));
    tab.send("go=text");
    tab.send_text("go=save-text", Some("perro | dog"));
    tab.visit(&game);
    tab.shows("starts afresh");
    tab.shows("dog");
}

#[test]
fn an_address_changes_nothing_and_one_that_leads_nowhere_says_so() {
    let mut tab = Tab::new();
    let list = tab.keep("Pets", "gato|cat");
    for address in
        [format!("go=remove&list={list}"), format!("home?go=remove&list={list}"), "%".into()]
    {
        assert_eq!(tab.visit(&address).address, "home");
        tab.shows("1 card");
    }
    for address in ["game?id=none", "cards?list=list:1", "list"] {
        assert_eq!(tab.visit(address).address, "home");
        tab.shows(r#"role="alert""#);
    }
    assert!(tab.another().visit("reading?draft=gone").html.contains("Choose it again"));
}

#[test]
fn a_screen_that_has_been_dealt_with_leaves_the_history() {
    let mut tab = Tab::new();
    tab.visit("");
    assert!(tab.send_text("go=paste", Some("gato|cat")).is_onward);
    assert!(!tab.send("go=keep&name=Pets").is_onward);
    let list = tab.value_of("list");
    assert!(tab.send(&format!("go=manage&list={list}")).is_onward);
    assert!(!tab.send(&format!("go=rename&list={list}&name=Cats")).is_onward);
    assert!(tab.send(&format!("go=play&list={list}")).is_onward);
    assert!(!tab.send("guess=x").is_onward);
    assert!(tab.send("go=home").is_onward);
}

#[test]
fn a_verdict_can_finish_the_game_and_only_the_latest_games_are_stored() {
    let mut tab = Tab::new();
    tab.win_a_round();
    tab.shows(r#"value="finish""#);
    tab.expect("do=finish", "Score: 1 out of 1");
    tab.another().expect("go=home", "Play again");
    for _ in 0..25 {
        tab.send("go=again");
    }
    assert_eq!(tab.keys("game/").len(), 20);
}

#[test]
fn a_tab_that_was_mending_a_card_or_whose_list_is_gone_does_not_undo_another_tabs_moves() {
    let mut first = Tab::new();
    let list = first.keep("Pets", "gato|cat\nperro|dog");
    first.review(&list);
    let game = first.send("").address;
    let mut second = first.another();
    second.visit(&game);
    first.send("go=mend");
    second.expect("guess=gato", "1 won");
    first.expect("go=up", "1 won");

    second.send("do=next");
    second.send(&format!("go=remove&list={list}"));
    assert_eq!(first.send("do=next").address, "home");
}

#[test]
fn a_game_goes_on_past_midnight_and_a_list_that_is_named_twice_counts_once() {
    let mut tab = Tab::new().another_at(|| Now::at(20_000 * 86_400 - 600, 0));
    let game = tab.send("go=daily").address;
    let mut later = tab.another_at(|| Now::at(20_000 * 86_400 + 600, 0));
    assert_eq!(later.visit("").address, game);
    assert_ne!(later.send("go=daily").address, game);
    assert_eq!(
        later.visit("list?list=builtin:fruit+builtin:fruit").address,
        "list?list=builtin%3Afruit"
    );
}

#[test]
fn home_goes_on_with_no_review_that_a_later_one_has_finished() {
    let mut tab = Tab::new();
    let list = tab.keep("Pets", "gato|cat");
    tab.send(&format!("go=review&list={list}"));
    tab.expect("go=home", "Go on");
    let mut later = tab.another_at(|| Now::at(20_000 * 86_400 + 13 * 3600, 0));
    later.send(&format!("go=review&list={list}"));
    assert!(!later.send("do=finish").html.contains("No round was finished"));
    assert!(!later.send("go=home").html.contains("Go on"));
    tab.another_at(|| Now::at(20_001 * 86_400 + 13 * 3600, 0))
        .expect("go=home", "<strong>Review</strong> <span>Pets");
}

#[test]
fn home_goes_on_with_a_class_until_it_is_over_and_the_form_keeps_its_teams() {
    let mut tab = Tab::new();
    let list = tab.keep("Pets", "gato|cat");
    tab.send(&format!("go=project&list={list}&game=quiz&teams=3"));
    tab.send("guess=x");
    tab.expect("go=home", "Play on this screen · Pets");
    tab.expect("go=go-on", "2 tries");
    tab.send("guess=gato");
    tab.expect("step=2", "Finished");
    assert!(!tab.send("go=home").html.contains("Go on"));
    assert!(tab.send(&format!("go=teacher&list={list}")).address.contains("teams=3"));
}
