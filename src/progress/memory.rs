//! How well one of Anki's cards is remembered, for a learner who never turned FSRS on. It is worked out as Anki
//! would on the day that they did.

use fsrs::{FSRS, MemoryState};

use super::day::Day;
use super::schedule::item_of;
use crate::formats::anki_history::{Answer, StoredCard};

/// The ease that Anki starts a card with, in thousandths.
const USUAL_EASE: u16 = 2500;

/// Up to this, an ease in the log is FSRS's difficulty, scaled to lie between 0.1 and 1.1.
const SCALED_DIFFICULTY: f32 = 1.1;

/// What a preset makes of a log.
pub struct Memory {
    /// Its model.
    pub model: FSRS,
    /// The chance of recall that the older scheduler's intervals are taken to have had.
    pub past_retention: f32,
}

impl Memory {
    /// The state of a card that has had some answers since it was last new.
    pub fn of(&self, card: &StoredCard, answers: &[(Day, Answer)]) -> Option<MemoryState> {
        let ease = card.ease.clamp(1300, 10_000) as f32 / 1000.0;
        self.by_log(answers).or_else(|| self.by_interval(ease, card.interval.max(1) as f32))
    }

    /// The state after some answers: from its last first steps or, if the log lacks those, from its first interval.
    fn by_log(&self, answers: &[(Day, Answer)]) -> Option<MemoryState> {
        let item_from = |first: usize| {
            let grades = answers[first..].iter().map(|(day, answer)| (*day, answer.grade));
            item_of(&grades.collect::<Vec<_>>())
        };
        if let Some(last) = answers.iter().rposition(|(_, answer)| answer.is_learning) {
            let before = answers[..last].iter().rposition(|(_, answer)| !answer.is_learning);
            return self.model.memory_state(item_from(before.map_or(0, |at| at + 1)), None).ok();
        }
        let first = answers.iter().position(|(_, answer)| answer.interval > 0)?;
        let (_, Answer { interval, ease, .. }) = answers[first];
        let ease = f32::from(if ease == 0 { USUAL_EASE } else { ease }) / 1000.0;
        let mut start = self.by_interval(ease, interval.into())?;
        if ease <= SCALED_DIFFICULTY {
            start.difficulty = (ease - 0.1) * 9.0 + 1.0;
        }
        let mut item = item_from(first);
        item.reviews.remove(0);
        self.model.memory_state(item, Some(start)).ok()
    }

    /// The state that an ease and an interval stand for.
    fn by_interval(&self, ease: f32, interval: f32) -> Option<MemoryState> {
        self.model.memory_state_from_sm2(ease, interval, self.past_retention).ok()
    }
}
