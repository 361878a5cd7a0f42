//! What players have done, in one SQLite database: every finished round, where each deck's
//! dealing has got to, and when each card is due.

mod anki_decks;
mod cards;
mod copies;
pub mod dailies;
pub mod day;
mod error;
pub mod files;
pub mod grades;
pub mod history;
mod identity;
pub mod kept;
pub mod matching;
mod memory;
pub mod merge;
mod misread;
pub mod optimise;
mod part;
mod presets;
mod query;
mod replay;
mod rereading;
mod rounds;
pub mod schedule;
mod schema;
pub mod stamp;
pub mod stats;
pub mod study;
pub mod suspensions;
pub mod takeover;
pub mod to_anki;

#[cfg(test)]
pub mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use cards::{Direction, Id};
pub use copies::Copied;
use day::Now;
pub use error::{Result, StoreError};
use identity::{FileExists, Found};
pub use rounds::Played;
use rusqlite::{Connection, Transaction, TransactionBehavior, params};
pub use schema::{PAGE_SIZE, Schema};

use crate::decks::LoadedDeck;
use crate::engine::round::Round;
use crate::engine::series::Series;
use crate::engine::view::Outcome;
use crate::formats::backup::APPLICATION_ID;

/// The versions of the database.
pub const SCHEMA: Schema = Schema {
    application_id: APPLICATION_ID,
    migrations: &[
        |db| Ok(db.execute_batch(include_str!("001-start.sql"))?),
        |db| Ok(db.execute_batch(include_str!("002-learning.sql"))?),
        |db| Ok(db.execute_batch(include_str!("003-daily.sql"))?),
        |db| Ok(db.execute_batch(include_str!("004-library.sql"))?),
        |db| Ok(db.execute_batch(include_str!("005-merge.sql"))?),
        |db| Ok(db.execute_batch(include_str!("006-mark-book.sql"))?),
        |db| Ok(db.execute_batch(include_str!("007-anki-decks.sql"))?),
    ],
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
        Ok(Self::new(SCHEMA.in_memory(None)?, Arc::new(|_| true)))
    }

    /// Reads the database into memory, so that its history can be used without writing to it.
    pub fn in_memory(&mut self) -> Result<Self> {
        Ok(Self::new(SCHEMA.in_memory(Some(&mut self.db))?, self.file_exists.clone()))
    }

    /// The database as the bytes of a file.
    pub fn bytes(&mut self) -> Result<Vec<u8>> {
        Ok(self.db.serialize(rusqlite::MAIN_DB)?.to_vec())
    }

    /// The seed that a deck is being dealt by, and where each of its piles has got to.
    pub fn dealing(&self, loaded: &LoadedDeck) -> Result<Option<(u64, BTreeMap<u32, u64>)>> {
        // Until this is dropped, all queries see one state of the database.
        let _reading = Transaction::new_unchecked(&self.db, TransactionBehavior::Deferred)?;
        let Some(Found { id: deck, .. }) =
            identity::find(&self.db, &loaded.parts()[0], &self.file_exists)?
        else {
            return Ok(None);
        };
        let seed: Option<i64> =
            self.db.query_row("SELECT seed FROM decks WHERE id = ?", [deck], |row| row.get(0))?;
        let sql = "SELECT pile, position FROM positions WHERE deck = ?";
        let positions = query::all(&self.db, sql, [deck], |row| {
            let (pile, position): (u32, i64) = row.try_into()?;
            Ok((pile, position as u64))
        })?;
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
        let mut deck = insert_game(&change, loaded, round, now, &self.file_exists)?;
        if let Some(series) = series {
            if let [first, _, ..] = loaded.parts() {
                deck = identity::claim(&change, first, &self.file_exists)?.id;
            }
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
        let found = identity::find(&change, loaded, &self.file_exists)?;
        if let Some(Found { id, is_own: true }) = found {
            identity::refresh(&change, id, loaded)?;
        }
        change.commit()?;
        Ok(found.map(|found| found.id))
    }

    /// A store in memory in which a copy has the history that it will start from at its first review,
    /// and its id there. Nothing, if it would start from none. `own` is its id here.
    pub fn preview(&mut self, own: Option<Id>, loaded: &LoadedDeck) -> Result<Option<(Self, Id)>> {
        let is_settled = match own {
            Some(deck) => copies::added_since_review(&self.db, deck)?.is_empty(),
            None => false,
        };
        if is_settled || copies::original(&self.db, own, loaded)?.is_none() {
            return Ok(None);
        }
        let mut store = self.in_memory()?;
        let change = store.db.transaction()?;
        let deck = identity::claim(&change, loaded, &store.file_exists)?.id;
        copies::inherit(&change, deck, &cards::all_ids(&change, deck, loaded)?, loaded)?;
        change.commit()?;
        Ok(Some((store, deck)))
    }

    /// Those of `cards` that have been missed, the most missed first. Knowing a card since
    /// moves it down.
    pub fn weakest(&mut self, loaded: &LoadedDeck, cards: &[u32]) -> Result<Vec<u32>> {
        let mut ids = Vec::new();
        let mut ranks: BTreeMap<Id, (i64, Id)> = BTreeMap::new();
        for part in loaded.parts() {
            let Some(deck) = self.played_deck(part)? else {
                ids.resize(ids.len() + part.deck.len(), None);
                continue;
            };
            let known = cards::known_ids(&self.db, deck, part)?;
            ids.extend((0..part.deck.len()).map(|card| known[part.origin(card)]));
            let sql = "SELECT card, count(*) - 3 * sum(missed), max(rounds.id)
                       FROM rounds JOIN cards ON cards.id = card WHERE deck = ?
                       GROUP BY card HAVING sum(missed) > 0";
            let missed: Vec<(Id, i64, Id)> =
                query::all(&self.db, sql, [deck], |row| row.try_into())?;
            ranks.extend(missed.into_iter().map(|(card, strength, last)| (card, (strength, last))));
        }
        let rank = |card: u32| ranks.get(&ids[card as usize]?);
        let mut weak: Vec<u32> =
            cards.iter().copied().filter(|&card| rank(card).is_some()).collect();
        weak.sort_by_key(|&card| rank(card));
        Ok(weak)
    }
}

/// Adds a round of a game, unless it was quit, and gives the saved deck that its card is from.
fn insert_game(
    db: &Connection,
    loaded: &LoadedDeck,
    round: &Round,
    now: Now,
    file_exists: &FileExists,
) -> Result<Id> {
    let (number, card) = loaded.part_of(round.card());
    let part = &loaded.parts()[number];
    let deck = identity::claim(db, part, file_exists)?;
    if round.outcome() != Some(Outcome::Quit) {
        let id = cards::id_of(db, deck.id, part, part.origin(card), deck.is_own)?;
        rounds::insert(db, (id, part.deck.reversed), Played::of(round), None, now)?;
    }
    Ok(deck.id)
}
