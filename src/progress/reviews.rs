//! What is due, and the saving of grades.

use std::collections::BTreeMap;

use rusqlite::{Connection, OptionalExtension, Row, params};

use super::day::{Day, Now};
use super::error::Result;
use super::schedule::{Grade, Schedule};
use super::{Id, Store, identity, insert_round};
use crate::decks::LoadedDeck;
use crate::engine::letters::Alphabet;
use crate::engine::round::Round;
use crate::formats::ReadOptions;

/// What `rounds.game` holds for a review.
pub const REVIEW: &str = "review";

/// The columns that [`schedule_in`] reads.
pub(super) const SCHEDULE: &str =
    "stability, difficulty, reviews, grade, first_day, last_day, due_day";

/// The schedule at the start of a row.
pub(super) fn schedule_in(row: &Row) -> rusqlite::Result<Schedule> {
    Ok(Schedule {
        stability: row.get(0)?,
        difficulty: row.get(1)?,
        reviews: row.get(2)?,
        grade: Grade::numbered(row.get(3)?),
        first_day: row.get(4)?,
        last_day: row.get(5)?,
        due_day: row.get(6)?,
    })
}

/// A deck with cards due in one direction.
pub struct Studied {
    /// Where it was last read from.
    pub address: String,
    /// What it was last called.
    pub name: String,
    /// How to read it that way round.
    pub options: ReadOptions,
}

/// A deck as review needs it.
pub struct Study {
    /// The id and the schedule of each card being played.
    pub cards: Vec<(Id, Option<Schedule>)>,
    /// How many of the whole deck's cards were new today, in this direction.
    pub new_today: usize,
}

/// A grade that was saved, with what is needed to change it.
#[derive(Clone, Copy)]
pub struct Graded {
    round: Id,
    card: Id,
    reversed: bool,
    before: Option<Schedule>,
    day: Day,
    /// The schedule that came of it.
    pub after: Schedule,
}

impl Store {
    /// Each deck and direction in which something is due.
    pub fn studied(&self, today: Day) -> Result<Vec<Studied>> {
        let mut query = self.db.prepare(
            "SELECT address, name, options, reversed FROM decks JOIN (
                 SELECT DISTINCT deck, reversed FROM schedules JOIN cards ON id = card
                 WHERE listed AND due_day <= ?
             ) ON id = deck ORDER BY id, reversed",
        )?;
        let studied = |row: &Row| {
            let options: ReadOptions =
                serde_json::from_str(&row.get::<_, String>(2)?).unwrap_or_default();
            Ok(Studied {
                address: row.get(0)?,
                name: row.get(1)?,
                options: ReadOptions { reverse: row.get(3)?, ..options },
            })
        };
        Ok(query.query_map([today], studied)?.collect::<rusqlite::Result<_>>()?)
    }

    /// How many cards are due, and the first later day on which more are.
    pub fn due(&self, today: Day) -> Result<(usize, Option<Day>)> {
        let query =
            "SELECT count(*) FILTER (WHERE due_day <= ?1), min(due_day) FILTER (WHERE due_day > ?1)
                     FROM schedules JOIN cards ON id = card WHERE listed";
        Ok(self
            .db
            .query_row(query, [today], |row| Ok((row.get::<_, u32>(0)? as usize, row.get(1)?)))?)
    }

    /// Makes a deck ready for review. Its options are saved, so that it can be read again
    /// without being named.
    pub fn study(&mut self, loaded: &LoadedDeck, today: Day) -> Result<Study> {
        let change = self.db.transaction()?;
        let (deck, whole) = (identity::claim(&change, loaded, self.file_exists)?, &loaded.whole);
        let of_answers = |name: &String| Alphabet::named(name).tag() == whole.alphabet.tag();
        let language = loaded.options.language.clone().filter(of_answers);
        let options = serde_json::to_string(&ReadOptions {
            language,
            reverse: false,
            tags: Vec::new(),
            ..loaded.options.clone()
        })?;
        change.execute(
            "UPDATE decks SET options = ?1 WHERE id = ?2 AND options != ?1",
            params![options, deck],
        )?;
        let ids = identity::every_card(&change, deck, whole)?;
        change.commit()?;

        let mut query = self.db.prepare(&format!(
            "SELECT {SCHEDULE}, card FROM schedules JOIN cards ON id = card
             WHERE deck = ? AND reversed = ?"
        ))?;
        let rows = query.query_map(params![deck, loaded.deck.reversed], |row| {
            Ok((row.get(7)?, schedule_in(row)?))
        })?;
        let schedules: BTreeMap<Id, Schedule> = rows.collect::<rusqlite::Result<_>>()?;
        Ok(Study {
            cards: (0..loaded.deck.len())
                .map(|card| ids[loaded.origin(card)])
                .map(|id| (id, schedules.get(&id).copied()))
                .collect(),
            // A later day counts too, so that a clock gone back does not bring more new cards.
            new_today: schedules.values().filter(|schedule| schedule.first_day >= today).count(),
        })
    }

    /// Saves a finished round of review, and the schedule that its grade gives.
    pub fn grade(&mut self, card: Id, round: &Round, retention: f32, now: Now) -> Result<Graded> {
        let change = self.db.transaction()?;
        let (grade, reversed) = (Grade::of(round.events()), round.deck().reversed);
        let query = format!("SELECT {SCHEDULE} FROM schedules WHERE card = ? AND reversed = ?");
        let before = change.query_row(&query, params![card, reversed], schedule_in).optional()?;
        let after = Schedule::after(before, grade, now.day, retention)?;
        let graded = Graded {
            round: insert_round(&change, card, round, REVIEW, Some(grade), now)?,
            card,
            reversed,
            before,
            day: now.day,
            after,
        };
        write_schedule(&change, &graded)?;
        change.commit()?;
        Ok(graded)
    }

    /// Changes a saved grade to Good.
    pub fn overrule(&mut self, graded: Graded, retention: f32) -> Result<Graded> {
        let graded = Graded {
            after: Schedule::after(graded.before, Grade::Good, graded.day, retention)?,
            ..graded
        };
        let change = self.db.transaction()?;
        change.execute(
            "UPDATE rounds SET won = 1, missed = 0, grade = ? WHERE id = ?",
            params![Grade::Good as u8, graded.round],
        )?;
        write_schedule(&change, &graded)?;
        change.commit()?;
        Ok(graded)
    }
}

/// Saves the schedule that came of a grade.
fn write_schedule(db: &Connection, Graded { card, reversed, after, .. }: &Graded) -> Result<()> {
    let Schedule { stability, difficulty, reviews, grade, first_day, last_day, due_day } = *after;
    db.execute(
        &format!(
            "REPLACE INTO schedules (card, reversed, {SCHEDULE}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
        ),
        params![
            card,
            reversed,
            stability,
            difficulty,
            reviews,
            grade as u8,
            first_day,
            last_day,
            due_day
        ],
    )?;
    Ok(())
}
