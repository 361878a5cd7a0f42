//! How much of a deck is reviewed in a day.

use serde::{Deserialize, Serialize};

/// The most new cards in a day, unless the learner says otherwise.
const NEW: usize = 20;

/// What a learner has said about their pace. Added decks keep this.
#[derive(Clone, Copy, Default, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub struct Pace {
    /// The most new cards in a day.
    pub new: Option<usize>,
    /// The most cards in a day that are not new.
    pub limit: Option<usize>,
    /// Whether each card is reviewed in both directions.
    pub both: bool,
}

impl Pace {
    /// This pace, with `kept` filling in what it leaves unsaid.
    pub fn over(self, kept: Self) -> Self {
        Self {
            new: self.new.or(kept.new),
            limit: self.limit.or(kept.limit),
            both: self.both || kept.both,
        }
    }

    /// The most new cards in a day.
    pub fn new_a_day(self) -> usize {
        self.new.unwrap_or(NEW)
    }
}
