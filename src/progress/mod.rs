//! What players have done, in one SQLite database: every finished round, where each deck's
//! dealing has got to, and when each card is due.

mod anki_decks;
mod cards;
mod copies;
pub mod dailies;
pub mod day;
mod error;
pub mod files;
mod forget;
mod games;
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

use std::sync::Arc;

pub use cards::{Direction, Id};
pub use copies::Copied;
pub use error::{Result, StoreError};
use identity::{FileExists, Found};
pub use rounds::Played;
use rusqlite::Connection;
pub use schema::{PAGE_SIZE, Schema};

use crate::decks::LoadedDeck;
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
}
