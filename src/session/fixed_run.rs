//! Rounds on cards that someone other than the player has chosen.

use super::course::Course;
use super::dealer::Dealer;
use super::view::{Briefing, Progress};
use crate::engine::round::Round;
use crate::engine::series::NoSuchLetter;
use crate::engine::settings::AnswerBy;

/// A known number of cards, in a known order.
pub struct FixedRun {
    briefing: Briefing,
    course: Course,
    /// Makes a round on the card at a place in the order.
    round_at: Box<dyn Fn(usize) -> Round + Send>,
    /// Whether the current card has been dealt.
    is_asking: bool,
}

impl FixedRun {
    /// A run before its first deal.
    pub fn new(
        briefing: Briefing,
        count: usize,
        round_at: Box<dyn Fn(usize) -> Round + Send>,
    ) -> Self {
        let course = Course::new(count, briefing.settings.answer_by);
        Self { briefing, course, round_at, is_asking: false }
    }
}

impl Dealer for FixedRun {
    fn has_next(&self) -> bool {
        self.course.left() > usize::from(self.is_asking)
    }

    fn briefing(&self) -> Briefing {
        self.briefing.clone()
    }

    fn progress(&self) -> Progress {
        self.course.progress()
    }

    fn deal(&mut self, _consonant: &str) -> Result<Round, NoSuchLetter> {
        let (place, way) = self.course.current().ok_or(NoSuchLetter)?;
        self.is_asking = true;
        Ok((self.round_at)(place).answered_by(way))
    }

    fn choose(&mut self, way: AnswerBy) {
        self.course.choose(way);
    }

    fn note(&mut self, missed: bool) {
        self.course.note(missed);
        self.is_asking = false;
        self.briefing.is_first_round = false;
    }
}
