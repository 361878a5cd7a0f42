//! A package whose state a learning platform holds.

use super::*;
use crate::class::{Assignment, ClassOptions, Files, Purpose, Venue};
use crate::engine::settings::{AnswerBy, Game};
use crate::html::handout::Handout;
use crate::session::GameOptions;

/// A package of 500 cards with a thousand guesses each, in a new browser and on a platform that holds a state.
fn package(game: Game, state: &str) -> Tab {
    answered_by(AnswerBy::Typing, game, state)
}

/// The same, answered in some way.
fn answered_by(way: AnswerBy, game: Game, state: &str) -> Tab {
    let list: String = (0..500).map(|number| format!("palabra|word {number}\n")).collect();
    let mut game = GameOptions::usual(game);
    game.settings.guesses = 1000;
    game.settings.answer_by = way;
    let options = ClassOptions {
        game,
        venue: Venue::Page,
        purpose: Purpose::Practice,
        may_look: true,
        homework: None,
    };
    let loaded = crate::session::tests::deck(&list);
    let (assignment, _) = Assignment::deal(&options, &loaded, None, 1, drop).unwrap();
    let handout = Handout { is_scorm: true, ..Handout::new(7, assignment, &Files::new()) };
    let mut tab = Tab::open(Start::new(None, Some(handout)), Stored::default());
    tab.platform = Some(PlatformAttempt { state: state.to_owned(), is_counted: true });
    tab.visit("");
    tab
}

#[test]
fn the_state_of_the_largest_package_fits_and_brings_back_its_round() {
    let mut tab = package(Game::Quiz, &format!("0000000000000007.{}lh.", "w".repeat(497)));
    tab.shows("Round 500 of 500");
    for number in 0..100 {
        let state = tab.send(&format!("guess={number}{}", "語".repeat(1000))).report.unwrap().state;
        assert!(state.len() <= 4096 && state.is_ascii());
    }
    assert_eq!(tab.send("guess=palabra").report.unwrap().percent, Some(100));
    assert!(tab.keys("").is_empty());

    let mut tab = package(Game::Puzzle, "");
    tab.send("guess=palabra");
    tab.send("step=1");
    for guess in ["a", "z", "?"] {
        tab.send(&format!("guess={guess}"));
    }
    let state = tab.send("").report.unwrap().state;
    let board = |tab: &Tab| {
        tab.html.split("class=\"remaining").next().unwrap().rsplit("<h1").next().unwrap().to_owned()
    };
    assert_eq!(board(&package(Game::Puzzle, &state)), board(&tab));
}

#[test]
fn a_state_that_is_damaged_or_of_another_package_starts_afresh() {
    for state in ["0000000000000008.ww.", "0000000000000007.wx.", "0000000000000007", "é"] {
        package(Game::Quiz, state).shows("Round 1 of 500");
    }
}

#[test]
fn a_pupils_way_and_their_place_in_learn_come_back() {
    let mut tab = answered_by(AnswerBy::Any, Game::Quiz, "");
    tab.send("answer-by=typing");
    tab.send("guess=palabra");
    let state = tab.send("answer-by=tiles").report.unwrap().state;
    let tab = answered_by(AnswerBy::Any, Game::Quiz, &state);
    tab.shows("Round 2 of 500");
    tab.shows("Tap the tiles");

    let mut tab =
        answered_by(AnswerBy::Learn, Game::Quiz, &format!("0000000000000007.{}.", "l".repeat(899)));
    tab.shows("Step 300 of 300");
    assert_eq!(tab.send("guess=palabra").report.unwrap().percent, Some(0));
}
