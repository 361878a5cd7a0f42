//! Pupils, teams and marks, with no room or page around them.

use std::sync::Arc;

use super::*;
use crate::engine::settings::Game;
use crate::engine::view::Outcome;
use crate::session::tests::deck;
use crate::session::{Credit, GameOptions, Input, Phase, Record, Score};

/// Three cards with clues.
const ANIMALS: &str = "gato|cat\nperro|dog\nvaca|cow";

/// The conditions of a test whose marks are out.
const RELEASED: Conditions = Conditions { is_released: true, ..Conditions::OPEN };

/// The conditions in a room that has been closed.
const CLOSED: Conditions = Conditions { is_open: false, ..Conditions::OPEN };

/// A list, set for a class.
fn assign(game: Game, purpose: Purpose, list: &str) -> Arc<Assignment> {
    let game = GameOptions::usual(game);
    let options =
        ClassOptions { game, venue: Venue::Room, purpose, may_look: true, homework: None };
    let (assignment, _) = Assignment::deal(&options, &deck(list), None, 1, drop).unwrap();
    Arc::new(assignment)
}

/// A pupil at the start of the quiz on the animals, who gets the cards as they were dealt.
fn pupil(purpose: Purpose) -> Pupil {
    Pupil::new(Work::new(assign(Game::Quiz, purpose, ANIMALS), 0, Vec::new()), None)
}

/// Does something while the class is open.
fn act(pupil: &mut Pupil, action: Action) -> Screen {
    pupil.act(action, None, Conditions::OPEN)
}

/// The action of typing a line.
fn typing(line: &str) -> Action {
    Action::Play(Input::Line(line.to_owned()))
}

/// Types the answer of the card at a place.
fn answer(pupil: &mut Pupil, place: usize) -> Screen {
    let answer = pupil.work.assignment.answer(place).to_owned();
    act(pupil, typing(&answer))
}

/// A pupil who won the first card, won the second with a hint and gave up the third.
fn mixed_pupil() -> Pupil {
    let mut pupil = pupil(Purpose::Practice);
    answer(&mut pupil, 0);
    act(&mut pupil, Action::Play(Input::Next));
    act(&mut pupil, typing("?"));
    answer(&mut pupil, 1);
    act(&mut pupil, Action::Play(Input::Next));
    act(&mut pupil, Action::Play(Input::GiveUp));
    act(&mut pupil, Action::Play(Input::Next));
    pupil
}

/// What each finished card counts as.
fn credits(work: &Work) -> Vec<Credit> {
    work.marks().iter().map(|mark| mark.credit).collect()
}

/// The record of a guess.
fn guess(line: &str, is_right: bool, outcome: Option<Outcome>) -> Record {
    Record { line: Some(line.to_owned()), right: Some(is_right), outcome, ..Record::default() }
}

#[test]
fn each_pupil_practises_in_their_own_order_and_sits_a_test_in_the_same_one() {
    let practice = assign(Game::Quiz, Purpose::Practice, ANIMALS);
    assert!((2..9).any(|number| practice.order(number) != practice.order(1)));
    let mut pupil = Pupil::new(Work::new(practice.clone(), 1, Vec::new()), None);
    for place in practice.order(1) {
        answer(&mut pupil, place);
        act(&mut pupil, Action::Play(Input::Next));
    }
    assert_eq!(credits(&pupil.work), [Credit::Won; 3]);
    assert!((1..9).all(|number| practice.as_test().order(number) == [0, 1, 2]));
}

#[test]
fn a_replay_keeps_verdicts_that_todays_rules_would_not_give() {
    let assignment = assign(Game::Quiz, Purpose::Practice, "gato|cat");
    let mut records = vec![guess("gato", false, None)];
    let pupil = Pupil::new(Work::new(assignment.clone(), 1, records.clone()), None);
    assert!(matches!(pupil.session().phase(), Phase::Guessing(round) if round.remaining == 2));

    records.push(guess("perro", true, Some(Outcome::Won)));
    let pupil = Pupil::new(Work::new(assignment, 1, records), None);
    assert!(matches!(pupil.session().phase(), Phase::RoundOver(_)));
    assert_eq!(pupil.session().score().won, 1);
}

#[test]
fn a_move_counts_only_from_the_current_screen_of_an_open_class() {
    let mut pupil = pupil(Purpose::Practice);
    pupil.act(typing("x"), Some(0), Conditions::OPEN);
    pupil.act(typing("y"), Some(0), Conditions::OPEN);
    assert_eq!(pupil.step(), 1);
    assert!(matches!(pupil.act(typing("y"), Some(1), CLOSED), Screen::Summary(_)));
    assert_eq!(pupil.step(), 1);
    pupil.take_back();
    assert!(matches!(pupil.session().phase(), Phase::Guessing(round) if round.remaining == 3));
}

#[test]
fn quit_asks_first_in_practice_and_is_an_answer_in_a_test() {
    let mut practising = pupil(Purpose::Practice);
    assert!(matches!(act(&mut practising, typing("quit")), Screen::ConfirmGiveUp));
    assert_eq!(practising.step(), 0);

    let mut tested = pupil(Purpose::Test);
    assert!(matches!(act(&mut tested, Action::AskToGiveUp), Screen::Round(_)));
    act(&mut tested, typing("quit"));
    assert_eq!(tested.work.marks()[0].typed, ["quit"]);
}

#[test]
fn a_list_with_clues_can_be_seen_only_before_the_first_move_of_a_practice() {
    let mut practising = pupil(Purpose::Practice);
    assert!(
        matches!(act(&mut practising, Action::ShowList), Screen::List(list) if list.len() == 3)
    );
    act(&mut practising, typing("x"));
    assert!(matches!(act(&mut practising, Action::ShowList), Screen::Round(_)));
    assert!(matches!(act(&mut pupil(Purpose::Test), Action::ShowList), Screen::Round(_)));
}

#[test]
fn a_test_shows_no_mark_until_it_is_released_and_then_counts_every_card() {
    let mut pupil = pupil(Purpose::Test);
    let Screen::Round(view) = answer(&mut pupil, 0) else { panic!("there are cards left") };
    assert!(matches!(view.phase, Phase::Guessing(_)));
    assert_eq!(view.score, Score { won: 0, helped: 0, played: 1 });
    assert!(matches!(act(&mut pupil, Action::ShowSummary), Screen::Round(_)));
    assert!(matches!(pupil.act(Action::ShowGame, None, CLOSED), Screen::Paused));

    let Screen::Summary(summary) = pupil.act(typing("late"), None, RELEASED) else {
        panic!("the marks are out")
    };
    assert_eq!(pupil.step(), 1);
    assert_eq!(summary.score, Score { won: 1, helped: 0, played: 3 });
    let credits: Vec<_> = summary.answers.iter().map(|answer| answer.credit).collect();
    assert_eq!(credits, [Some(Credit::Won), None, None]);
    assert_eq!(summary.to_practise.len(), 2);

    pupil.act(Action::Practise, None, RELEASED);
    assert_eq!(pupil.purpose(), Purpose::Practice);
}

#[test]
fn practice_takes_the_cards_that_were_not_won_and_changes_no_mark() {
    let mut pupil = mixed_pupil();
    let marks = [Credit::Won, Credit::Helped, Credit::Lost];
    assert_eq!(credits(&pupil.work), marks);
    assert_eq!(pupil.work.summary().to_practise.len(), 2);

    act(&mut pupil, Action::Practise);
    answer(&mut pupil, 1);
    let summary = pupil.work.summary();
    assert_eq!(summary.to_practise, [pupil.work.assignment.card(2)]);
    assert_eq!(summary.score, Score { won: 2, helped: 1, played: 3 });
    assert_eq!(credits(&pupil.work), marks);
}

#[test]
fn a_teachers_verdict_replaces_the_games_only_where_they_differ() {
    let mut work = mixed_pupil().work;
    assert!(!work.would_overrule(1, true));
    assert!(work.would_overrule(2, true));
    work.overrules.insert(2, true);
    assert_eq!(credits(&work), [Credit::Won, Credit::Helped, Credit::Won]);
    assert!(work.marks()[2].is_overruled);
    assert!(!work.would_overrule(2, false));
}

#[test]
fn teams_take_a_turn_at_each_guess_or_hint_and_finishing_a_word_earns_most() {
    let hint = Record { line: Some("?".to_owned()), ..Record::default() };
    let next = Record::default();
    let records = [
        guess("a", true, None),
        guess("x", false, None),
        hint,
        guess("b", true, Some(Outcome::Won)),
        next,
    ];
    let work = Work::new(assign(Game::Quiz, Purpose::Practice, ANIMALS), 0, records.to_vec());
    assert_eq!(Teams::after(2, &work), Some(Teams { scores: vec![1, 3], turn: Some(0) }));
    assert_eq!(Teams::after(3, &work), Some(Teams { scores: vec![4, 0, 0], turn: Some(1) }));
    assert!([0, 1, 7].into_iter().all(|count| Teams::after(count, &work).is_none()));
}

#[test]
fn teams_lose_no_turn_by_stopping_and_have_a_winner_only_at_the_end_whatever_is_practised() {
    let mut class = pupil(Purpose::Practice);
    let teams = |class: &Pupil| Teams::after(2, &class.work).unwrap();
    for place in 0..2 {
        act(&mut class, Action::Play(Input::GiveUp));
        act(&mut class, Action::Play(Input::Next));
        assert_eq!((teams(&class).turn, teams(&class).winners()), (Some(0), vec![]), "{place}");
    }
    answer(&mut class, 2);
    act(&mut class, Action::Play(Input::Next));
    act(&mut class, Action::Practise);
    answer(&mut class, 0);
    assert_eq!(teams(&class), Teams { scores: vec![3, 0], turn: None });
    assert_eq!(teams(&class).winners(), [0]);
    assert_eq!(Teams { scores: vec![2, 1, 2], turn: None }.winners(), [0, 2]);
}

#[test]
fn a_purpose_is_stored_as_released_rooms_have_it() {
    let test = assign(Game::Quiz, Purpose::Test, ANIMALS);
    let mut json = serde_json::to_value(&*test).unwrap();
    assert_eq!(json["is_test"], true);
    json.as_object_mut().unwrap().remove("is_test");
    let stored: Assignment = serde_json::from_value(json).unwrap();
    assert_eq!(stored.purpose, Purpose::Practice);
}
