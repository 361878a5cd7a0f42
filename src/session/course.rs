//! Which of some cards comes next, and how it is answered. That follows from the results alone, so marks can be
//! worked out without playing anything again.
//!
//! As a rule, each card comes once. In Learn, a few cards at a time climb from choice to typing, and one that is
//! missed comes back on the same step.

use std::collections::VecDeque;

use super::view::Progress;
use crate::engine::settings::AnswerBy;

/// The steps of Learn.
const STEPS: [AnswerBy; 3] = [AnswerBy::Choice, AnswerBy::Tiles, AnswerBy::Typing];

/// How many cards climb at a time.
const AT_ONCE: usize = 4;

/// How often a card comes back on one step. Then it goes on, so that nobody is stuck for ever.
const MOST_RETURNS: u8 = 2;

/// A missed card comes back after this many others.
const GAP: usize = 2;

/// A card that is under way.
#[derive(Clone, Copy)]
struct Climber {
    /// Its place among the cards.
    place: usize,
    /// The place of its step.
    step: usize,
    /// How often it has come back on that step.
    returns: u8,
}

/// A way through some cards.
pub struct Course {
    count: usize,
    answer_by: AnswerBy,
    /// The way that the player has chosen, where they may.
    chosen: AnswerBy,
    /// The cards that are under way. The first is the current one.
    climbers: VecDeque<Climber>,
    /// How many cards have been begun.
    begun: usize,
    /// How many steps have been passed, by all cards.
    passed: usize,
}

impl Course {
    /// A course through `count` cards, at its start.
    pub fn new(count: usize, answer_by: AnswerBy) -> Self {
        let mut course = Self {
            count,
            answer_by,
            chosen: AnswerBy::Typing,
            climbers: VecDeque::new(),
            begun: 0,
            passed: 0,
        };
        course.begin_more();
        course
    }

    /// The place of the current card, and how it is answered. There is none at the end.
    pub fn current(&self) -> Option<(usize, AnswerBy)> {
        let climber = self.climbers.front()?;
        let way = match self.answer_by {
            AnswerBy::Learn => STEPS[climber.step],
            AnswerBy::Any => self.chosen,
            fixed => fixed,
        };
        Some((climber.place, way))
    }

    /// Has the cards answered in one way from the current one on, if the player may choose.
    pub fn choose(&mut self, way: AnswerBy) {
        self.chosen = way;
    }

    /// Goes on from the current card, which was `missed` or not.
    pub fn note(&mut self, missed: bool) {
        let Some(climber) = self.climbers.pop_front() else { return };
        if missed && self.answer_by == AnswerBy::Learn && climber.returns < MOST_RETURNS {
            let again = Climber { returns: climber.returns + 1, ..climber };
            self.climbers.insert(self.climbers.len().min(GAP), again);
            return;
        }
        self.passed += 1;
        if climber.step + 1 < self.steps() {
            self.climbers.push_back(Climber { step: climber.step + 1, returns: 0, ..climber });
        }
        self.begin_more();
    }

    /// How many cards have been begun.
    pub fn begun(&self) -> usize {
        self.begun
    }

    /// How many rounds are left if none is missed, counting the current one.
    pub fn left(&self) -> usize {
        self.count * self.steps() - self.passed
    }

    /// How far it has got, counting the current card.
    pub fn progress(&self) -> Progress {
        let number = self.passed as u64 + 1;
        let all = (self.count * self.steps()) as u64;
        if self.answer_by == AnswerBy::Learn {
            Progress::Step(number, all)
        } else {
            Progress::Round(number, Some(all))
        }
    }

    /// How many steps each card has.
    fn steps(&self) -> usize {
        if self.answer_by == AnswerBy::Learn { STEPS.len() } else { 1 }
    }

    /// Takes up further cards, while there is room for them.
    fn begin_more(&mut self) {
        while self.begun < self.count && self.climbers.len() < AT_ONCE {
            self.climbers.push_back(Climber { place: self.begun, step: 0, returns: 0 });
            self.begun += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each round of a course as its card's place and its way's first letters, given which rounds are missed.
    fn rounds(count: usize, answer_by: AnswerBy, is_missed: fn(usize) -> bool) -> Vec<String> {
        let mut course = Course::new(count, answer_by);
        let mut rounds = Vec::new();
        while let Some((place, way)) = course.current() {
            course.note(is_missed(rounds.len()));
            rounds.push(format!("{place}{:.2}", way.id()));
        }
        assert_eq!(course.left(), 0);
        rounds
    }

    #[test]
    fn learn_takes_each_card_up_to_typing_and_brings_a_missed_one_back() {
        let with_one_miss = rounds(2, AnswerBy::Learn, |round| round == 0);
        assert_eq!(with_one_miss, ["0ch", "1ch", "0ch", "1ti", "0ti", "1ty", "0ty"]);
        assert_eq!(rounds(10, AnswerBy::Learn, |_| true).len(), 90);
    }

    #[test]
    fn otherwise_each_card_comes_once_and_in_order() {
        assert_eq!(
            rounds(6, AnswerBy::Tiles, |_| true),
            ["0ti", "1ti", "2ti", "3ti", "4ti", "5ti"]
        );
    }
}
