//! What players have done, in one SQLite database: every finished round, where each deck's
//! dealing has got to, and when each card is due.

pub mod day;
mod error;
pub mod history;
mod identity;
mod rereading;
pub mod reviews;
pub mod schedule;
mod schema;
pub mod stats;

use std::collections::BTreeMap;

use day::Now;
pub use error::{Result, StoreError};
use identity::FileExists;
pub use identity::Id;
use rusqlite::{Connection, params};
pub use schema::Schema;

use crate::decks::LoadedDeck;
use crate::engine::round::Round;
use crate::engine::series::Series;
use crate::engine::view::Outcome;

/// The versions of the database.
pub const SCHEMA: Schema = Schema {
    application_id: 0x4757_5052,
    migrations: &[|db| Ok(db.execute_batch(include_str!("001-start.sql"))?)],
};

/// An open database.
pub struct Store {
    db: Connection,
    file_exists: FileExists,
}

impl Store {
    /// The store in a database that is up to date. `file_exists` says whether a deck's file is
    /// still at its address, which tells a moved deck from a similar one.
    pub fn new(db: Connection, file_exists: FileExists) -> Self {
        Self { db, file_exists }
    }

    /// An empty store in memory.
    pub fn empty() -> Result<Self> {
        Ok(Self::new(SCHEMA.in_memory(None)?, |_| true))
    }

    /// Reads the database into memory, so that its history can be used without writing to it.
    pub fn in_memory(self) -> Result<Self> {
        Ok(Self::new(SCHEMA.in_memory(Some(self.db))?, self.file_exists))
    }

    /// The seed that a deck is being dealt by, and where each of its piles has got to.
    pub fn dealing(&self, loaded: &LoadedDeck) -> Result<Option<(u64, BTreeMap<u32, u64>)>> {
        let Some(deck) = identity::find(&self.db, loaded, self.file_exists)? else {
            return Ok(None);
        };
        let seed: Option<i64> =
            self.db.query_row("SELECT seed FROM decks WHERE id = ?", [deck], |row| row.get(0))?;
        let mut query = self.db.prepare("SELECT pile, position FROM positions WHERE deck = ?")?;
        let positions = query
            .query_map([deck], |row| Ok((row.get(0)?, row.get::<_, i64>(1)? as u64)))?
            .collect::<rusqlite::Result<_>>()?;
        Ok(seed.map(|seed| (seed as u64, positions)))
    }

    /// Saves a round of a game, unless it was quit, and where its `series` has got to.
    pub fn save_game(
        &mut self,
        loaded: &LoadedDeck,
        round: &Round,
        series: Option<&Series>,
        now: Now,
    ) -> Result<()> {
        let change = self.db.transaction()?;
        let deck = identity::claim(&change, loaded, self.file_exists)?;
        if round.outcome() != Some(Outcome::Quit) {
            let card = identity::card(&change, deck, &loaded.whole, loaded.origin(round.card()))?;
            insert_round(&change, card, round, round.game().id(), None, now)?;
        }
        if let Some(series) = series {
            change.execute(
                "UPDATE decks SET seed = ?1 WHERE id = ?2 AND seed IS NOT ?1",
                [series.seed() as i64, deck],
            )?;
            for pile in series.used_piles() {
                change.execute(
                    "REPLACE INTO positions VALUES (?, ?, ?)",
                    params![deck, pile.key(), pile.position as i64],
                )?;
            }
        }
        Ok(change.commit()?)
    }

    /// The saved deck that `loaded` is, brought up to date with its file, if it has been played.
    pub fn played_deck(&mut self, loaded: &LoadedDeck) -> Result<Option<Id>> {
        let change = self.db.transaction()?;
        let deck = identity::find(&change, loaded, self.file_exists)?
            .map(|id| identity::refresh(&change, id, loaded))
            .transpose()?;
        change.commit()?;
        Ok(deck)
    }

    /// Those of `cards` that have been missed, the most missed first. Knowing a card since
    /// moves it down.
    pub fn weakest(&mut self, loaded: &LoadedDeck, cards: &[u32]) -> Result<Vec<u32>> {
        let Some(deck) = self.played_deck(loaded)? else { return Ok(Vec::new()) };
        let mut query = self.db.prepare(
            "SELECT card FROM rounds JOIN cards ON cards.id = card WHERE deck = ? GROUP BY card
             HAVING sum(missed) > 0 ORDER BY 3 * sum(missed) - count(*) DESC, max(rounds.id)",
        )?;
        let ranks: BTreeMap<Id, usize> = query
            .query_map([deck], |row| row.get(0))?
            .zip(0..)
            .map(|(id, rank)| Ok((id?, rank)))
            .collect::<Result<_>>()?;
        let ids = identity::known_cards(&self.db, deck, &loaded.whole)?;
        let mut weak: Vec<(usize, u32)> = cards
            .iter()
            .filter_map(|&card| Some((*ranks.get(&ids[loaded.origin(card as usize)]?)?, card)))
            .collect();
        weak.sort_unstable();
        Ok(weak.into_iter().map(|(_, card)| card).collect())
    }
}

/// Adds a finished round, and gives its id.
fn insert_round(
    db: &Connection,
    card: Id,
    round: &Round,
    game: &str,
    grade: Option<schedule::Grade>,
    now: Now,
) -> Result<Id> {
    let events = round.events();
    let misses =
        events.iter().filter(|event| event.guess().is_some_and(|(_, right)| !right)).count() as u32;
    let hints = events.iter().filter(|event| event.is_hint()).count() as u32;
    let (won, grade) = (round.outcome() == Some(Outcome::Won), grade.map(|grade| grade as u8));
    let (reversed, missed) = (round.deck().reversed, round.was_missed());
    db.execute(
        "INSERT INTO rounds (card, reversed, game, time, day, won, missed, misses, hints, grade)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![card, reversed, game, now.time, now.day, won, missed, misses, hints, grade],
    )?;
    Ok(db.last_insert_rowid())
}
