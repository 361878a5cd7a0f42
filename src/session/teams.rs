//! Teams that take turns at one screen.

use super::record::Record;
use crate::engine::view::Outcome;

/// The most teams.
pub const MOST_TEAMS: usize = 6;

/// The points for the guess that finishes a word. Any other right guess earns one.
const FOR_FINISHING: u32 = 3;

/// Where the teams stand.
pub struct Teams {
    /// The points of each.
    pub scores: Vec<u32>,
    /// Whose turn it is.
    pub turn: usize,
}

impl Teams {
    /// Where `count` teams stand after some moves, if there are teams. A guess or a hint is one turn.
    pub fn after(count: usize, records: &[Record]) -> Option<Self> {
        if !(2..=MOST_TEAMS).contains(&count) {
            return None;
        }
        let mut teams = Self { scores: vec![0; count], turn: 0 };
        for record in records.iter().filter(|record| record.line.is_some()) {
            if record.right == Some(true) {
                teams.scores[teams.turn] +=
                    if record.outcome == Some(Outcome::Won) { FOR_FINISHING } else { 1 };
            }
            teams.turn = (teams.turn + 1) % count;
        }
        Some(teams)
    }
}
