//! Teams that take turns at one screen.

use std::ops::RangeInclusive;

use super::work::Work;
use crate::engine::view::Outcome;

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
    /// Whose turn it is, until the last card has been played.
    pub turn: Option<usize>,
}

impl Teams {
    /// Where `count` teams stand after some work, if there are teams. A guess or a hint is one turn.
    /// Practice changes nothing.
    pub fn after(count: usize, work: &Work) -> Option<Self> {
        if !TEAM_COUNTS.contains(&count) {
            return None;
        }
        let mut scores = vec![0; count];
        let mut turn = 0;
        for record in work.before_practice().iter().filter(|record| record.is_guess_or_hint()) {
            scores[turn] += match (record.right, record.outcome) {
                (Some(true), Some(Outcome::Won)) => FOR_FINISHING,
                (Some(true), _) => FOR_RIGHT_GUESS,
                _ => 0,
            };
            turn = (turn + 1) % count;
        }
        Some(Self { scores, turn: if work.is_finished() { None } else { Some(turn) } })
    }

    /// The teams that have the most points, once the last card has been played.
    pub fn winners(&self) -> Vec<usize> {
        let best = self.scores.iter().max().filter(|_| self.turn.is_none());
        (0..self.scores.len()).filter(|&team| Some(&self.scores[team]) == best).collect()
    }
}
