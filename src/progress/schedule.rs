//! When a card is next due: FSRS with its default weights, in whole days.

use fsrs::{FSRS, MemoryState};

use super::day::Day;
use super::error::Result;
use crate::engine::moves::Event;

/// The longest interval, in days.
const LONGEST: f32 = 36_500.0;

/// How well a card was remembered, numbered as FSRS has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    /// Missed, or found only with a hint.
    Again = 1,
    /// Right, with a slip forgiven.
    Hard = 2,
    /// Right at once.
    Good = 3,
}

impl Grade {
    /// The grade that a finished round earns.
    pub fn of(events: &[Event]) -> Self {
        match events {
            [Event::Marked { right: true, near: None, .. }] | [.., Event::Overruled] => Self::Good,
            [Event::Marked { right: true, .. }] => Self::Hard,
            _ => Self::Again,
        }
    }

    /// The grade that was saved as `number`.
    pub fn numbered(number: u8) -> Self {
        match number {
            1 => Self::Again,
            2 => Self::Hard,
            _ => Self::Good,
        }
    }
}

/// Where one direction of one card stands.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    /// The days until recall falls to 90%.
    pub stability: f32,
    /// From 1 to 10.
    pub difficulty: f32,
    /// How many times it has been graded.
    pub reviews: u32,
    /// The latest grade.
    pub grade: Grade,
    /// The day that it was new.
    pub first_day: Day,
    /// The latest day that it was graded.
    pub last_day: Day,
    /// The day that it is due.
    pub due_day: Day,
}

impl Schedule {
    /// The schedule after a grade on `day`, from the one `before`.
    pub fn after(before: Option<Self>, grade: Grade, day: Day, retention: f32) -> Result<Self> {
        // A clock that has gone backwards counts as no time passed.
        let last_day = before.map_or(day, |before| before.last_day.max(day));
        let elapsed = before.map_or(0, |before| last_day - before.last_day);
        let memory =
            before.map(|Self { stability, difficulty, .. }| MemoryState { stability, difficulty });
        let states = FSRS::default().next_states(memory, retention, elapsed as u32)?;
        let next = match grade {
            Grade::Again => states.again,
            Grade::Hard => states.hard,
            Grade::Good => states.good,
        };
        Ok(Self {
            stability: next.memory.stability,
            difficulty: next.memory.difficulty,
            reviews: before.map_or(0, |before| before.reviews) + 1,
            grade,
            first_day: before.map_or(day, |before| before.first_day),
            last_day,
            due_day: last_day + next.interval.round().clamp(1.0, LONGEST) as Day,
        })
    }
}
