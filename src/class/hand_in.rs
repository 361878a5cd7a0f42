//! What a pupil hands in.

use super::work::Work;
use crate::engine::settings::AnswerBy;
use crate::session::{Credit, Score};

/// The longest name of a pupil or a room, in characters.
pub const LONGEST_NAME: usize = 60;

/// The most characters that are kept of a wrong answer.
const LONGEST_WRONG: usize = 40;

/// How one card went.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CardResult {
    /// What it counts as, unless it was never reached, as only one in a room can be.
    pub credit: Option<Credit>,
    /// The first wrong answer, if it was missed and there was one.
    pub wrong: String,
}

impl CardResult {
    /// Whether it was lost, or won with help.
    pub fn is_missed(&self) -> bool {
        self.credit.is_some_and(|credit| credit != Credit::Won)
    }
}

/// One pupil's go at a homework.
#[derive(Clone, Debug, PartialEq)]
pub struct HandIn {
    /// The id of the homework.
    pub homework: u64,
    /// The name that they gave.
    pub name: String,
    /// When they finished or, in a room, when its marks were downloaded, in Unix seconds.
    pub time: i64,
    /// How often they had started again.
    pub restarts: u32,
    /// Their number, if they played in a room.
    pub player: Option<u64>,
    /// How the cards were answered, unless they could only be typed.
    pub ways: Vec<AnswerBy>,
    /// The result of each card, by its place.
    pub results: Vec<CardResult>,
}

impl HandIn {
    /// That of some work, which was a first go and in no room.
    pub fn of(homework: u64, name: &str, time: i64, work: &Work) -> Self {
        let mut results = vec![CardResult::default(); work.assignment.rounds()];
        for mark in work.marks() {
            let wrong = mark.first_wrong.filter(|_| mark.credit != Credit::Won).unwrap_or_default();
            results[mark.place] = CardResult { credit: Some(mark.credit), wrong: shortened(wrong) };
        }
        Self {
            homework,
            name: name.to_owned(),
            time,
            restarts: 0,
            player: None,
            ways: work.ways(),
            results,
        }
    }

    /// Its name, without the number that a room gives to the second player of one name.
    pub fn typed_name(&self) -> &str {
        let parts = self.name.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
        match parts {
            Some((typed, number)) if self.player.is_some() && number.parse::<u32>().is_ok() => {
                typed
            }
            _ => &self.name,
        }
    }

    /// Its ways as reports name them.
    pub fn way_ids(&self) -> Vec<&'static str> {
        let ways = if self.ways.is_empty() { &[AnswerBy::Typing] } else { &self.ways[..] };
        ways.iter().map(|way| way.id()).collect()
    }

    /// Its score, of the cards that were reached.
    pub fn score(&self) -> Score {
        Score::of(self.results.iter().filter_map(|result| result.credit))
    }

    /// How many cards were won without help, which is its mark.
    pub fn right(&self) -> usize {
        let score = self.score();
        score.won - score.helped
    }

    /// The place and the result of each card that was missed.
    pub fn misses(&self) -> impl Iterator<Item = (usize, &CardResult)> {
        self.results.iter().enumerate().filter(|(_, result)| result.is_missed())
    }
}

/// A wrong answer, cut short if it is long.
fn shortened(wrong: &str) -> String {
    match wrong.char_indices().nth(LONGEST_WRONG) {
        Some((end, _)) => format!("{}…", &wrong[..end]),
        None => wrong.to_owned(),
    }
}
