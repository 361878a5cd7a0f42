//! Sessions with no disk, clock or system randomness.

use rusqlite::Connection;

use super::*;
use crate::decks::LoadedDeck;
use crate::formats::{Input as List, ReadOptions};
use crate::progress::day::Now;
use crate::progress::{self, Store, StoreError};

/// A database in memory that lasts from one session to the next, or none that works.
struct Memory(Option<&'static str>);

impl Memory {
    /// Another connection to it. It lasts while any is open.
    fn connect(&self) -> progress::Result<Connection> {
        let name = self.0.ok_or(StoreError::Damaged)?;
        let mut db = Connection::open(format!("file:{name}?mode=memory&cache=shared"))?;
        progress::SCHEMA.migrate(&mut db)?;
        Ok(db)
    }
}

impl ProgressStorage for Memory {
    fn open(&self) -> progress::Result<Store> {
        Ok(Store::new(self.connect()?, std::sync::Arc::new(|_| true)))
    }

    fn existing(&self) -> progress::Result<Option<Store>> {
        self.open().map(Some)
    }

    fn place(&self) -> Option<String> {
        None
    }
}

/// The world on one fixed day, saving to the database with this name.
fn environment(database: Option<&'static str>) -> Environment {
    Environment {
        saver: Saver::new(Memory(database), true),
        clock: || Now::at(100 * 86_400 + 43_200, 0),
        seed: 7,
    }
}

/// The deck in a list's text.
pub fn deck(text: &str) -> LoadedDeck {
    LoadedDeck::read(
        List::alone("list.txt", text.into()),
        "list",
        "list".into(),
        &ReadOptions::default(),
    )
    .unwrap()
}

/// Some rounds of a game on a list.
fn game(game: Game, rounds: u64, text: &str, database: Option<&'static str>) -> Session {
    let options = GameOptions { rounds: Some(rounds), ..GameOptions::usual(game) };
    Session::game(options, Material::of(deck(text)), environment(database)).unwrap()
}

/// A review of a list.
fn review(text: &str, database: Option<&'static str>) -> Session {
    Session::review(
        ReviewOptions::default(),
        ReviewDecks::Named(Box::new(deck(text))),
        environment(database),
        &|_, _| {},
    )
}

/// Types each of `lines`, and gives the last event.
fn enter(session: &mut Session, lines: &[&str]) -> Event {
    let mut events: Vec<Event> =
        lines.iter().map(|&line| session.apply(Input::Line(line.into()))).collect();
    events.pop().unwrap()
}

/// The answer of the round that has just ended.
fn answer(session: &Session) -> String {
    let Phase::RoundOver(round) = session.phase() else { panic!("the round is not over") };
    round.ending.unwrap().answer
}

#[test]
fn a_game_goes_through_its_phases_and_refuses_input_out_of_turn() {
    let mut session = game(Game::Puzzle, 2, "ab", Some("phases"));
    assert_eq!(session.apply(Input::Next), Event::Refused(Refusal::RoundNotOver));
    enter(&mut session, &["a", "b"]);
    assert_eq!(enter(&mut session, &["c"]), Event::Refused(Refusal::RoundOver));
    let view = session.view();
    assert_eq!(view.event, Some(Event::LetterFound("b".into())));
    assert_eq!(view.progress, Progress::Round(1, Some(2)));
    assert!(view.has_next && view.has_coach && view.briefing.is_first_round);

    session.apply(Input::Next);
    assert!(session.view().event.is_none() && !session.view().briefing.is_first_round);
    enter(&mut session, &["x"; 4]);
    session.apply(Input::Next);
    let view = session.view();
    assert_eq!((view.phase, view.score), (Phase::Finished, Score { won: 1, helped: 0, played: 2 }));
    assert_eq!(session.missed_cards().len(), 1);
}

#[test]
fn quitting_shows_the_answer_scores_nothing_and_ends_the_session() {
    let mut session = game(Game::Puzzle, 5, "apple", Some("quitting"));
    session.apply(Input::Quit);
    assert_eq!(answer(&session), "apple");
    session.apply(Input::Next);
    assert_eq!((session.phase(), session.score().played), (Phase::Finished, 0));
}

#[test]
fn the_klingon_quiz_waits_for_a_consonant() {
    let mut session = game(Game::Quiz, 1, "batlh|honor\nQapla'|success", Some("consonants"));
    let consonants = vec!["b".to_owned(), "Q".to_owned()];
    assert_eq!(session.phase(), Phase::Choosing(consonants.clone()));
    assert_eq!(enter(&mut session, &["q"]), Event::Refused(Refusal::NotAConsonant(consonants)));
    enter(&mut session, &["Q", "QUIT"]);
    assert_eq!(answer(&session), "Qapla'");
}

#[test]
fn the_next_session_goes_on_in_the_saved_order() {
    let _keeps_it = Memory(Some("order")).connect().unwrap();
    let mut dealt = Vec::new();
    for skip in 0..3 {
        let mut session = game(Game::Puzzle, 1, "one\ntwo\nsix", Some("order"));
        session.apply(Input::Quit);
        dealt.push(answer(&session));
        assert_eq!(session.replays(), [Replay { seed: 7, skip, rounds: 1, letter: None }]);
    }
    dealt.sort();
    assert_eq!(dealt, ["one", "six", "two"]);
}

#[test]
fn a_missed_card_comes_back_until_it_is_overruled() {
    let mut session = review("gato|cat", Some("overrule"));
    enter(&mut session, &["x", "y", "z"]);
    session.apply(Input::Next);
    assert_eq!(session.view().progress, Progress::CardsLeft(1));
    assert_eq!(enter(&mut session, &["!"]), Event::SynonymKept("z".into()));
    assert_eq!(
        (session.phase(), session.score()),
        (Phase::Finished, Score { won: 1, helped: 0, played: 1 })
    );
    assert!(matches!(
        session.closing(),
        Some(Closing::Review(ReviewEnd { left: 0, next: Some((_, 1..)), .. }))
    ));
    assert_eq!(review("gato|cat", Some("overrule")).phase(), Phase::Finished);
}

#[test]
fn an_undo_after_quitting_takes_back_the_last_grade_and_its_score() {
    let mut session = review("gato|cat\nperro|dog", Some("undo"));
    enter(&mut session, &["gato"]);
    session.apply(Input::Next);
    assert_eq!(enter(&mut session, &["QUIT", "<"]), Event::Undone);
    assert_eq!(session.score().played, 0);
    enter(&mut session, &["gato"]);
    assert_eq!(session.score(), Score { won: 1, helped: 0, played: 1 });
}

#[test]
fn a_broken_store_is_told_once_and_play_goes_on() {
    let mut session = review("gato|cat\nperro|dog", None);
    assert!(matches!(session.take_notices()[..], [Notice::NotSaving { .. }]));
    enter(&mut session, &["gato"]);
    assert_eq!(session.score().won, 1);
    assert!(session.take_notices().is_empty());
}

/// What a front end could show of a session.
fn shown(session: &Session) -> impl PartialEq + std::fmt::Debug + use<> {
    let view = session.view();
    let signs: Vec<&str> = view.shortcuts.iter().map(|shortcut| shortcut.sign).collect();
    let round =
        (view.phase, view.progress, view.briefing.settings.game, view.briefing.is_first_round);
    (round, view.score, view.has_next, signs, session.missed_cards())
}

/// Types the same lines into two sessions, of which one is started afresh and resumed after each. An empty
/// line goes on.
fn check_resuming(
    databases: [&'static str; 2],
    start: impl Fn(Environment) -> Session,
    lines: &str,
) {
    let _open = databases.map(|name| Memory(Some(name)).connect().unwrap());
    let mut steady = start(environment(Some(databases[0])));
    let mut resumed = start(environment(Some(databases[1])));
    for line in lines.split(' ') {
        let input = if line.is_empty() { Input::Next } else { Input::Line(line.into()) };
        assert_eq!(steady.apply(input.clone()), resumed.apply(input), "{line}");
        let stored = serde_json::to_string(&resumed.bookmark()).unwrap();
        resumed = start(Environment { seed: 99, ..environment(Some(databases[1])) });
        assert!(resumed.resume(&serde_json::from_str(&stored).unwrap()));
        assert_eq!(shown(&steady), shown(&resumed), "{line}");
    }
    let rounds = databases.map(|name| {
        let query = "SELECT group_concat(won || hints || ifnull(grade, '')) FROM rounds";
        Memory(Some(name)).connect().unwrap().query_row(query, [], |row| row.get::<_, String>(0))
    });
    assert!(rounds[0].is_ok() && rounds[0] == rounds[1], "{rounds:?}");
}

#[test]
fn a_game_that_is_resumed_after_every_move_goes_as_if_it_were_not() {
    let start = |game, evil, list: &'static str| {
        move |environment| {
            let options = GameOptions { evil, ..GameOptions::usual(game) };
            Session::game(options, Material::of(deck(list)), environment).unwrap()
        }
    };
    let words = "cat\ncot\ncut\nbat\nbit\nhat";
    let letters = "t ? 12 a o u c b h i x y z  a ? t x y z w v  QUIT ";
    check_resuming(["puzzle", "puzzle2"], start(Game::Puzzle, false, words), letters);
    check_resuming(["evil", "evil2"], start(Game::Puzzle, true, words), letters);
    let klingon = "batlh|honor\nbaS|metal\nQapla'|success";
    let answers = "b x ? x  Q x Qapla'  b batlh baS  Q QUIT ";
    check_resuming(["klingon", "klingon2"], start(Game::Quiz, false, klingon), answers);
}

#[test]
fn a_daily_that_is_resumed_after_every_move_goes_as_if_it_were_not() {
    let start = |environment| {
        let date = NaiveDate::from_ymd_opt(2027, 1, 1).unwrap();
        let options = DailyOptions { resumes: true, ..DailyOptions::default() };
        Session::daily(date, Some(deck("uno|one\ndos|two\ntres|three")), &options, environment)
            .unwrap()
    };
    check_resuming(["daily", "daily2"], start, "o ? x y z w  x uno dos tres  ? x x ");
}

#[test]
fn a_review_that_is_resumed_after_every_move_goes_as_if_it_were_not() {
    let start = |environment| {
        let options = ReviewOptions { teaches: true, ..ReviewOptions::default() };
        let list = deck("uno|one\ndos|two\ntres|three\ncuatro|four\ncinco|five\nseis|six");
        Session::review(options, ReviewDecks::Named(Box::new(list)), environment, &|_, _| {})
    };
    check_resuming(
        ["review", "review2"],
        start,
        "    uno +  x ? x < =  tres  @    cinco  dos  seis  dos ",
    );
}

#[test]
fn a_session_on_other_cards_is_not_resumed() {
    let bookmark = game(Game::Puzzle, 2, "cat\ndog", None).bookmark();
    assert!(!game(Game::Puzzle, 2, "cat\ncow", None).resume(&bookmark));
    assert!(!review("cat\ndog", None).resume(&bookmark));
}

#[test]
fn a_daily_that_was_begun_before_ends_with_all_of_its_rounds() {
    let _open = Memory(Some("begun")).connect().unwrap();
    let start = || {
        let date = NaiveDate::from_ymd_opt(2027, 1, 1).unwrap();
        let options = DailyOptions { resumes: true, ..DailyOptions::default() };
        Session::daily(date, Some(deck("uno|one")), &options, environment(Some("begun"))).unwrap()
    };
    enter(&mut start(), &["x"; 4]);
    let mut later = start();
    for _ in 0..2 {
        enter(&mut later, &["uno"]);
        later.apply(Input::Next);
    }
    assert_eq!(later.score(), Score { won: 2, helped: 0, played: 3 });
    assert_eq!(later.missed_cards().len(), 1);
}

#[test]
fn a_game_that_is_resumed_passes_over_the_words_of_a_later_one() {
    let _open = Memory(Some("later")).connect().unwrap();
    let start = || game(Game::Puzzle, 9, "ab\ncd\nef\ngh", Some("later"));
    let mut answers = std::collections::BTreeSet::new();
    let mut lose = |session: &mut Session| {
        session.apply(Input::Next);
        session.apply(Input::GiveUp);
        assert!(answers.insert(answer(session)));
    };
    let mut first = start();
    lose(&mut first);
    let mut second = start();
    lose(&mut second);
    lose(&mut second);
    let mut resumed = start();
    assert!(resumed.resume(&first.bookmark()));
    lose(&mut resumed);
}
