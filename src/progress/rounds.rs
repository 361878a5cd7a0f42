//! Adding a finished round.

use rusqlite::{Connection, params};

use super::Direction;
use super::day::Now;
use super::error::Result;
use super::schedule::Grade;
use super::stamp::{self, TIME_SHIFT};
use crate::engine::round::Round;
use crate::engine::view::Outcome;

/// What `rounds.game` holds for a review.
pub const REVIEW: &str = "review";

/// What is saved of how a round went.
#[derive(Clone, Copy)]
pub struct Played {
    game: &'static str,
    won: bool,
    missed: bool,
    misses: u32,
    hints: u32,
}

impl Played {
    /// How a finished round went.
    pub fn of(round: &Round) -> Self {
        let events = round.events();
        let misses = events.iter().filter(|event| event.guess().is_some_and(|(_, right)| !right));
        Self {
            game: round.game().id(),
            won: round.outcome() == Some(Outcome::Won),
            missed: round.was_missed(),
            misses: misses.count() as u32,
            hints: events.iter().filter(|event| event.is_hint()).count() as u32,
        }
    }

    /// How it went with a card that the learner graded.
    pub fn by_own_word(grade: Grade) -> Self {
        let missed = grade == Grade::Again;
        Self { game: REVIEW, won: !missed, missed, misses: 0, hints: 0 }
    }
}

/// What a round of review has besides.
pub struct Reviewed {
    /// Its grade.
    pub grade: Grade,
    /// The column `started_from`.
    pub started_from: Option<String>,
}

/// Adds a finished round, and gives its stamp.
pub fn insert(
    db: &Connection,
    direction: Direction,
    Played { game, won, missed, misses, hints }: Played,
    reviewed: Option<Reviewed>,
    now: Now,
) -> Result<i64> {
    let (card, reversed) = direction;
    let (game, grade, started_from) = match reviewed {
        Some(Reviewed { grade, started_from }) => (REVIEW, Some(grade as u8), started_from),
        None => (game, None, None),
    };
    let stamp = next_stamp(db, direction, now)?;
    db.execute(
        "INSERT INTO rounds (card, reversed, game, time, day, won, missed, misses, hints, grade,
                             stamp, started_from)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            card,
            reversed,
            game,
            now.time,
            now.day,
            won,
            missed,
            misses,
            hints,
            grade,
            stamp,
            started_from
        ],
    )?;
    Ok(stamp)
}

/// A stamp that follows the card's other rounds, and the last round of all if that was in this second.
/// It follows no others, so that a clock that was once far ahead does not decide the order of every later round.
fn next_stamp(db: &Connection, (card, reversed): Direction, now: Now) -> Result<i64> {
    let sql = format!(
        "SELECT ifnull(max(stamp), 0), random() FROM (
             SELECT ifnull(stamp, time << {TIME_SHIFT}) AS stamp FROM rounds WHERE card = ?1 AND reversed = ?2
             UNION ALL SELECT stamp FROM undone_rounds WHERE card = ?1 AND reversed = ?2
             UNION ALL SELECT stamp FROM rounds
                       WHERE id = (SELECT max(id) FROM rounds) AND stamp >> {TIME_SHIFT} = ?3)"
    );
    let (latest, random): (i64, i64) =
        db.query_row(&sql, params![card, reversed, now.time], |row| row.try_into())?;
    Ok(stamp::next(now.time, latest.min(stamp::LAST), random as u64))
}
