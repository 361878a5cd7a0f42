//! What a package tells a learning platform, and how it goes on from that.
//!
//! The state is the hand-out's id, a letter for each round that has been played and each way to answer that was chosen, and the moves of the round that is
//! under way, with dots between the three. Those moves are lines in base64url, since platforms mangle other text.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use maud::{Markup, html};

use crate::app::action::Action;
use crate::app::request::{PlatformAttempt, PlatformReport};
use crate::app::screens::frame;
use crate::class::{Work, score_of};
use crate::engine::letters::clean;
use crate::engine::settings::AnswerBy;
use crate::engine::view::Outcome;
use crate::html::handout::Handout;
use crate::messages::{Messages, text};
use crate::session::{Credit, Record};

/// The most bytes of moves. With 1,000 letters, the state is then within the 4,096 characters that SCORM 1.2 allows.
const ROOM_FOR_MOVES: usize = 2200;

/// The most characters that are kept of a wrong guess.
const LONGEST_MISS: usize = 40;

/// The letter of each way that a card can end.
const LETTERS: [(char, Credit); 3] =
    [('w', Credit::Won), ('h', Credit::Helped), ('l', Credit::Lost)];

/// The letter of each way to answer that can be chosen.
const WAYS: [(char, AnswerBy); 3] =
    [('Y', AnswerBy::Typing), ('T', AnswerBy::Tiles), ('C', AnswerBy::Choice)];

/// The sign that starts the line of a right guess, a wrong one and a hint.
const SIGNS: [(char, Option<bool>); 3] = [('+', Some(true)), ('-', Some(false)), ('?', None)];

/// How some work on a hand-out stands. Of the score, a card that was won with help counts half.
pub fn report(handout: &Handout, work: &Work) -> PlatformReport {
    let marks = work.marks();
    let letters: String = work.before_practice().iter().filter_map(letter_of).collect();
    let mut moves = String::new();
    for line in work.round_under_way().iter().filter_map(line_of) {
        if moves.len() + line.len() <= ROOM_FOR_MOVES {
            moves += &line;
        }
    }
    let score = score_of(&marks);
    let cards = work.assignment.rounds();
    let points = score.won * 100 - score.helped * 50;
    PlatformReport {
        state: format!("{}.{letters}.{}", handout.id, URL_SAFE_NO_PAD.encode(moves)),
        percent: work.is_finished().then_some((points + cards / 2) / cards),
    }
}

/// The letter of a move, if it ended a round or chose a way to answer.
fn letter_of(record: &Record) -> Option<char> {
    let ending = LETTERS.iter().find(|(_, credit)| Some(*credit) == record.credit());
    let way = WAYS.iter().find(|(_, way)| Some(*way) == record.answer_by);
    ending.map(|(letter, _)| *letter).or(way.map(|(letter, _)| *letter))
}

/// The line of a move, if it was a guess or a hint.
fn line_of(record: &Record) -> Option<String> {
    let (sign, _) = SIGNS.iter().find(|(_, right)| *right == record.right)?;
    let longest = if record.right == Some(true) { usize::MAX } else { LONGEST_MISS };
    let typed: String = record.line.as_ref()?.chars().take(longest).collect();
    Some(format!("{sign}{typed}\n"))
}

/// Moves that lead to a state, if it is one of this hand-out.
pub fn moves_to(handout: &Handout, state: &str) -> Option<Vec<Record>> {
    let mut parts = state.strip_prefix(&handout.id)?.strip_prefix('.')?.split('.');
    let letters = parts.next()?;
    let lines = parts.next()?;
    let mut moves = Vec::new();
    for letter in letters.chars() {
        if let Some((_, way)) = WAYS.into_iter().find(|(own, _)| *own == letter) {
            // To choose a way is also to go on, so it takes the place of that move.
            moves.pop();
            moves.push(Record { answer_by: Some(way), ..Record::default() });
            continue;
        }
        let (_, credit) = LETTERS.into_iter().find(|(own, _)| *own == letter)?;
        let end = Record {
            line: Some(String::new()),
            right: Some(credit.is_win()),
            outcome: Some(if credit.is_win() { Outcome::Won } else { Outcome::Lost }),
            missed: credit != Credit::Won,
            ..Record::default()
        };
        let next_round = Record::default();
        moves.extend([end, next_round]);
    }
    let lines = URL_SAFE_NO_PAD.decode(lines).unwrap_or_default();
    for line in String::from_utf8_lossy(&lines).lines() {
        let (_, right) = SIGNS.into_iter().find(|(sign, _)| line.starts_with(*sign))?;
        moves.push(Record {
            line: Some(clean(&line[1..]).into_owned()),
            right,
            ..Record::default()
        });
    }
    Some(moves)
}

/// What a package says if its score is not reaching a platform. The page's script finds out about a failure.
pub fn notes(messages: Messages, attempt: Option<&PlatformAttempt>) -> Markup {
    match attempt {
        None => html! { p.note { (text!(messages, "platform-missing")) } },
        Some(PlatformAttempt { is_counted: false, .. }) => {
            html! { p.note { (text!(messages, "platform-not-counted")) } }
        }
        Some(_) => html! {
            div #not-reported .alert role="alert" hidden {
                p { (text!(messages, "platform-failed")) }
                (frame::button(Action::Back, &[], text!(messages, "try-again"), ""))
            }
        },
    }
}
