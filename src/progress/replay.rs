//! A card's schedule from its reviews, for when they were not made one after another on one device.

use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::day::Day;
use super::error::Result;
use super::schedule::{Grade, Schedule};
use super::stamp::TIME_SHIFT;
use super::{Direction, presets, query};

/// The schedule that a review started from, where earlier reviews may not explain it: Anki gave it, or a
/// release that had no stamps.
#[derive(Deserialize, Serialize)]
struct Start {
    /// How many reviews it stands for. If a merge has put others before it, it no longer holds.
    after: usize,
    #[serde(flatten)]
    schedule: Schedule,
}

/// One review of a card.
struct Review {
    day: Day,
    grade: Grade,
    is_stamped: bool,
    start: Option<Start>,
}

/// The reviews of one direction of a card, in order.
fn reviews(db: &Connection, direction: Direction) -> Result<Vec<Review>> {
    let sql = format!(
        "SELECT day, grade, stamp IS NOT NULL, started_from FROM rounds
         WHERE card = ? AND reversed = ? AND grade ORDER BY ifnull(stamp, time << {TIME_SHIFT}), id"
    );
    query::all(db, &sql, direction, |row| {
        let start: Option<String> = row.get(3)?;
        Ok(Review {
            day: row.get(0)?,
            grade: Grade::numbered(row.get(1)?),
            is_stamped: row.get(2)?,
            start: start.and_then(|json| serde_json::from_str(&json).ok()),
        })
    })
}

/// What the next review of a card must store as `started_from`, given the schedule `before` it.
pub fn start(
    db: &Connection,
    direction: Direction,
    before: Option<Schedule>,
) -> Result<Option<String>> {
    let Some(schedule) = before else { return Ok(None) };
    let reviews = reviews(db, direction)?;
    if reviews.last().is_some_and(|last| last.is_stamped) {
        return Ok(None);
    }
    Ok(Some(serde_json::to_string(&Start { after: reviews.len(), schedule })?))
}

/// Works out and saves the schedule of one direction of a card.
pub fn run(db: &Connection, direction: Direction) -> Result<Option<Schedule>> {
    let (card, reversed) = direction;
    let scheduler = presets::scheduler(db, card, reversed, None)?;
    let mut schedule = None;
    for (at, review) in reviews(db, direction)?.into_iter().enumerate() {
        let start = review.start.filter(|start| start.after == at && start.schedule.is_sound());
        let before = start.map(|start| start.schedule).or(schedule);
        let before = before.map(|before| before.found_on(review.day));
        schedule = Some(scheduler.after(before, review.grade, review.day)?);
    }
    // To write the same again would forget the day on which it was found to be ahead.
    if schedule != Schedule::stored(db, direction)? {
        Schedule::write(db, card, reversed, schedule)?;
    }
    let mark = "UPDATE schedules SET replayed = 1 WHERE card = ? AND reversed = ? AND NOT replayed";
    db.prepare_cached(mark)?.execute(params![card, reversed])?;
    Ok(schedule)
}
