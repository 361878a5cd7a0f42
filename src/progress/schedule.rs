//! When a card is next due: FSRS in whole days, with a repeatable fuzz.

use fsrs::{FSRS, FSRSItem, FSRSReview, MemoryState};
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::{Deserialize, Serialize};

use super::cards::{Direction, Id};
use super::day::{Day, LAST_DAY};
use super::error::Result;
use crate::engine::dice::{Dice, Stream};
use crate::engine::moves::Event;

/// The longest interval, in days.
pub(super) const LONGEST: f32 = 36_500.0;

/// How well a card was remembered, numbered as FSRS has it.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, PartialOrd, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// Missed, or found only with a hint.
    Again = 1,
    /// Right, with a slip forgiven.
    Hard = 2,
    /// Right at once.
    Good = 3,
    /// Right, and the learner says that it was easy.
    Easy = 4,
}

impl Grade {
    /// All of them, from the worst.
    pub const ALL: [Self; 4] = [Self::Again, Self::Hard, Self::Good, Self::Easy];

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
            4 => Self::Easy,
            _ => Self::Good,
        }
    }
}

/// Where one direction of one card stands.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, PartialOrd, Serialize)]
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

/// How one card is scheduled.
#[derive(Clone)]
pub struct Scheduler {
    /// The model, with its deck's weights.
    pub model: FSRS,
    /// The chance of recall at which the card falls due.
    pub retention: f32,
    /// The longest interval, in days.
    pub longest: f32,
    /// What makes its fuzz its own.
    pub seed: u64,
}

impl Scheduler {
    /// The schedule after a grade on `day`, from the one `before`.
    pub fn after(&self, before: Option<Schedule>, grade: Grade, day: Day) -> Result<Schedule> {
        // A clock that has gone backwards counts as no time passed.
        let last_day = before.map_or(day, |before| before.last_day.max(day));
        let elapsed = before.map_or(0, |before| last_day - before.last_day);
        let memory = before
            .map(|Schedule { stability, difficulty, .. }| MemoryState { stability, difficulty });
        let states = self.model.next_states(memory, self.retention, elapsed as u32)?;
        let next = match grade {
            Grade::Again => &states.again,
            Grade::Hard => &states.hard,
            Grade::Good => &states.good,
            Grade::Easy => &states.easy,
        };
        let reviews = before.map_or(0, |before| before.reviews) + 1;
        let dice = Dice::new(self.seed, Stream::Fuzz, reviews.into());
        let days = |interval| fuzzed(interval, self.longest, dice.clone());
        // The fuzz must not have a better grade bring a card back sooner.
        let interval = match grade {
            Grade::Hard => days(next.interval).min(days(states.good.interval)),
            Grade::Easy => days(next.interval).max(days(states.good.interval)),
            Grade::Again | Grade::Good => days(next.interval),
        };
        Ok(Schedule {
            stability: next.memory.stability,
            difficulty: next.memory.difficulty,
            reviews,
            grade,
            first_day: before.map_or(day, |before| before.first_day),
            last_day,
            due_day: last_day + interval,
        })
    }
}

/// An interval in whole days, moved a little by chance so that cards learned together drift apart.
/// As in Anki, the reach is a day and a share of the interval that shrinks as it grows.
fn fuzzed(interval: f32, longest: f32, mut dice: Dice) -> Day {
    let interval = interval.clamp(1.0, longest);
    if interval < 2.5 {
        return interval.round() as Day;
    }
    let between = |from: f32, to: f32| interval.clamp(from, to) - from;
    let reach =
        1.0 + 0.15 * between(2.5, 7.0) + 0.1 * between(7.0, 20.0) + 0.05 * between(20.0, LONGEST);
    let least = (interval - reach).round().max(2.0);
    let most = (interval + reach).round().min(longest);
    least as Day + dice.below((most - least) as usize + 1) as Day
}

/// By how many days a schedule is ahead of the day `?1`, since the clock was wrong then or is now.
/// It then counts from the day that this was first found. Its own days are left as they are, in case
/// it is the clock of today that is wrong.
pub(super) const AHEAD: &str =
    "iif(last_day > ?1 + 1, last_day - min(ifnull(found_ahead, ?1), ?1), 0)";

impl Schedule {
    /// The columns that [`Schedule::in_row`] reads, as they count on the day `?1`.
    pub(super) fn columns() -> String {
        format!("stability, difficulty, reviews, grade, first_day, last_day, due_day, {AHEAD}")
    }

    /// The columns that [`Schedule::in_row`] reads, as they are stored.
    pub(super) const STORED: &str =
        "stability, difficulty, reviews, grade, first_day, last_day, due_day, 0";

    /// The schedule at the start of a row.
    pub(super) fn in_row(row: &Row) -> rusqlite::Result<Self> {
        let stored = Self {
            stability: row.get(0)?,
            difficulty: row.get(1)?,
            reviews: row.get(2)?,
            grade: Grade::numbered(row.get(3)?),
            first_day: row.get(4)?,
            last_day: row.get(5)?,
            due_day: row.get(6)?,
        };
        Ok(stored.moved_back(row.get(7)?))
    }

    /// The same schedule, if it was made while the clock was `ahead` by some days.
    fn moved_back(self, ahead: Day) -> Self {
        let last_day = self.last_day - ahead;
        // A card that was new on a day far ahead does not use up today's new cards.
        let latest_first_day = if ahead > 60 { last_day - 1 } else { last_day };
        let first_day = self.first_day.min(latest_first_day);
        Self { first_day, last_day, due_day: self.due_day - ahead, ..self }
    }

    /// How it counts on a day, if that is the first on which it could be found to be ahead.
    pub(super) fn found_on(self, day: Day) -> Self {
        if self.last_day > day + 1 { self.moved_back(self.last_day - day) } else { self }
    }

    /// Whether its numbers are ones that a review could have given.
    pub(super) fn is_sound(&self) -> bool {
        let days = [self.first_day, self.last_day, self.due_day];
        days.iter().all(|day| (-LAST_DAY..=LAST_DAY).contains(day))
            && self.reviews < u32::MAX / 2
            && self.stability.is_finite()
            && self.difficulty.is_finite()
    }

    /// That of one direction of a card as it is stored, unless that is new.
    pub(super) fn stored(db: &Connection, direction: Direction) -> Result<Option<Self>> {
        let sql = format!("SELECT {} FROM schedules WHERE card = ? AND reversed = ?", Self::STORED);
        Ok(db.prepare_cached(&sql)?.query_row(direction, Self::in_row).optional()?)
    }

    /// The same as it counts on a day.
    pub(super) fn on(
        db: &Connection,
        (card, reversed): Direction,
        day: Day,
    ) -> Result<Option<Self>> {
        let sql =
            format!("SELECT {} FROM schedules WHERE card = ?2 AND reversed = ?3", Self::columns());
        Ok(db.query_row(&sql, params![day, card, reversed], Self::in_row).optional()?)
    }

    /// Saves `schedule` for one direction of a card or, with none, makes that new again.
    pub(super) fn write(
        db: &Connection,
        card: Id,
        reversed: bool,
        schedule: Option<Self>,
    ) -> Result<()> {
        let Some(Self { stability, difficulty, reviews, grade, first_day, last_day, due_day }) =
            schedule
        else {
            db.prepare_cached("DELETE FROM schedules WHERE card = ? AND reversed = ?")?
                .execute(params![card, reversed])?;
            return Ok(());
        };
        let values = params![
            card,
            reversed,
            stability,
            difficulty,
            reviews,
            grade as u8,
            first_day,
            last_day,
            due_day
        ];
        db.prepare_cached("REPLACE INTO schedules VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, 0)")?
            .execute(values)?;
        Ok(())
    }
}

/// Some grades with their days, as FSRS takes them.
pub(super) fn item_of(grades: &[(Day, u8)]) -> FSRSItem {
    let review = |(at, &(day, grade)): (usize, &(Day, u8))| {
        let before = grades[at.saturating_sub(1)].0;
        FSRSReview { rating: grade.into(), delta_t: (day - before).clamp(0, LONGEST as Day) as u32 }
    };
    FSRSItem { reviews: grades.iter().enumerate().map(review).collect() }
}
