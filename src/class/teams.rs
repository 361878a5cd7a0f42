//! Teams that take turns at one screen.

use std::ops::RangeInclusive;

use crate::engine::view::Outcome;
use crate::session::Record;

/// How many teams there can be.
pub const TEAM_COUNTS: RangeInclusive<usize> = 2..=6;

/// The points for the guess that finishes a word.
const FOR_FINISHING: u32 = 3;

/// The points for any other right guess.
const FOR_RIGHT_GUESS: u32 = 1;

/// Where the teams stand.
#[derive(Debug, PartialEq)]
pub struct Teams {
    /// The points of each.
    pub scores: Vec<u32>,
    /// Whose turn it is.
    pub turn: usize,
}

impl Teams {
    /// Where `count` teams stand after some moves, if there are teams. A guess or a hint is one turn.
    pub fn after(count: usize, records: &[Record]) -> Option<Self> {
        if !TEAM_COUNTS.contains(&count) {
            return None;
        }
        let mut scores = vec![0; count];
        let mut turn = 0;
        for record in records.iter().filter(|record| record.line.is_some()) {
            scores[turn] += match (record.right, record.outcome) {
                (Some(true), Some(Outcome::Won)) => FOR_FINISHING,
                (Some(true), _) => FOR_RIGHT_GUESS,
                _ => 0,
            };
            turn = (turn + 1) % count;
        }
        Some(Self { scores, turn })
    }
}
