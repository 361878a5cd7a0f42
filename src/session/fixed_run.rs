//! Rounds that someone other than the player has chosen.

use super::dealer::Dealer;
use super::view::{Briefing, Progress};
use crate::engine::round::Round;
use crate::engine::series::NoSuchLetter;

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
}

impl Dealer for FixedRun {
    fn has_next(&self) -> bool {
        self.dealt < self.count
    }

    fn briefing(&self) -> Briefing {
        Briefing { is_first_round: self.dealt == 0, ..self.briefing.clone() }
    }

    fn progress(&self) -> Progress {
        Progress::Round(self.dealt as u64 + 1, Some(self.count as u64))
    }

    fn deal(&mut self, _consonant: &str) -> Result<Round, NoSuchLetter> {
        let round = (self.round_at)(self.dealt);
        self.dealt += 1;
        Ok(round)
    }
}
