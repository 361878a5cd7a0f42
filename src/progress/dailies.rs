//! The first result of each round of a daily, which is the only one that counts.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use rusqlite::{Connection, params};

use super::day::Now;
use super::error::Result;
use super::games::insert_game;
use super::{Store, query};
use crate::decks::LoadedDeck;
use crate::engine::moves::Event;
use crate::engine::round::Round;
use crate::engine::view::Outcome;

/// Tells one daily from every other.
#[derive(Clone, Copy)]
pub struct DailyKey {
    /// Its date.
    pub date: NaiveDate,
    /// The fingerprint of its cards, unless they are the built-in ones.
    pub list: Option<u32>,
}

impl DailyKey {
    /// The columns `date` and `list`.
    fn columns(self) -> (String, i64) {
        (self.date.to_string(), self.list.map_or(-1, i64::from))
    }
}

/// How a round of a daily went.
#[derive(Clone)]
pub struct DailyRound {
    /// How it ended.
    pub outcome: Outcome,
    /// Whether it showed that its card was not known.
    pub missed: bool,
    /// Whether each of its guesses was right.
    pub guesses: Vec<bool>,
}

impl DailyRound {
    /// How a round went that has ended.
    pub fn of(round: &Round) -> Self {
        let guesses = round.events().iter().filter_map(Event::guess).map(|(_, right)| right);
        let outcome = round.outcome().unwrap_or(Outcome::Quit);
        Self { outcome, missed: round.was_missed(), guesses: guesses.collect() }
    }
}

/// The rounds of a daily that have been played, by their places in it.
pub type DailyRounds = BTreeMap<usize, DailyRound>;

impl Store {
    /// The rounds of a daily that have been played.
    pub fn daily(&self, key: DailyKey) -> Result<DailyRounds> {
        played(&self.db, key)
    }

    /// Saves the round at a place in a daily, unless that has been played before. Gives the rounds
    /// that count now.
    pub fn save_daily(
        &mut self,
        key: DailyKey,
        place: usize,
        loaded: &LoadedDeck,
        round: &Round,
        now: Now,
    ) -> Result<DailyRounds> {
        let change = self.db.transaction()?;
        let mut rounds = played(&change, key)?;
        if rounds.contains_key(&place) {
            return Ok(rounds);
        }
        let deck = insert_game(&change, loaded, round, now, &self.file_exists)?;
        let first = DailyRound::of(round);
        let (date, list) = key.columns();
        let guesses: String =
            first.guesses.iter().map(|&right| if right { '1' } else { '0' }).collect();
        change.execute(
            "INSERT INTO dailies VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                date,
                list,
                place as u32,
                deck,
                first.outcome.id(),
                first.missed,
                guesses,
                now.time
            ],
        )?;
        change.commit()?;
        rounds.insert(place, first);
        Ok(rounds)
    }
}

/// The saved rounds of a daily.
fn played(db: &Connection, key: DailyKey) -> Result<DailyRounds> {
    let sql = "SELECT place, outcome, missed, guesses FROM dailies WHERE date = ? AND list = ?";
    query::all(db, sql, key.columns(), |row| {
        let (place, outcome, missed, guesses): (u32, String, bool, String) = row.try_into()?;
        let outcome = Outcome::named(&outcome).unwrap_or(Outcome::Quit);
        let guesses = guesses.chars().map(|mark| mark == '1').collect();
        Ok((place as usize, DailyRound { outcome, missed, guesses }))
    })
}
