//! Rounds that someone other than the player has chosen.

use super::view::{Briefing, Progress};
use crate::engine::round::Round;

/// A known number of rounds, in a known order.
pub struct FixedRun {
    briefing: Briefing,
    count: usize,
    /// Makes the round at a place in the order.
    round_at: Box<dyn Fn(usize) -> Round + Send>,
    dealt: usize,
}

impl FixedRun {
    /// A run before its first deal.
    pub fn new(
        briefing: Briefing,
        count: usize,
        round_at: Box<dyn Fn(usize) -> Round + Send>,
    ) -> Self {
        Self { briefing, count, round_at, dealt: 0 }
    }

    /// Whether there is another round to deal.
    pub fn has_next(&self) -> bool {
        self.dealt < self.count
    }

    /// What the next round is part of.
    pub fn briefing(&self) -> Briefing {
        Briefing { is_first_round: self.dealt == 0, ..self.briefing.clone() }
    }

    /// The number of the next round, and how many there are.
    pub fn progress(&self) -> Progress {
        Progress::Round(self.dealt as u64 + 1, Some(self.count as u64))
    }

    /// Deals the next round, of which there must be one.
    pub fn deal(&mut self) -> Round {
        let round = (self.round_at)(self.dealt);
        self.dealt += 1;
        round
    }
}
