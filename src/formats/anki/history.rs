//! What a package says of how its cards were studied.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rusqlite::{Connection, Result, Row};

use super::collection;
pub use super::collection::{Preset, StoredCard};

/// One of Anki's cards, as one direction of a card of the deck.
pub struct Asked {
    /// Where the card is in the deck.
    pub card: usize,
    /// Whether it stands for the direction that asks for the clue.
    pub is_reversed: bool,
    /// Whether Anki asks it the other way round, which could not or would not be typed.
    pub is_turned: bool,
    /// Whether its template asks for just that side, and not for some other field.
    pub is_exact: bool,
    /// The id of its preset.
    pub preset: i64,
    /// Where it stands in Anki.
    pub stored: StoredCard,
}

impl Asked {
    /// Has it stand for the direction that asks for the answer, whichever Anki asks.
    pub(super) fn face_forward(&mut self) {
        self.is_turned |= self.is_reversed;
        self.is_reversed = false;
    }
}

/// A line of the review log.
#[derive(Clone, Copy)]
pub struct Logged {
    /// The id of Anki's card.
    pub card: i64,
    /// When it was, in Unix milliseconds.
    pub time: i64,
    /// What happened.
    pub what: Happening,
}

/// What a line of the log records.
#[derive(Clone, Copy, PartialEq)]
pub enum Happening {
    /// A review, with its grade from 1 to 4.
    Graded(u8),
    /// The card was made new again.
    Reset,
    /// Its due day was set by hand, or it was only previewed.
    Other,
}

/// A collection's cards and log. The log is read only when it is wanted.
pub struct History {
    db: Mutex<Connection>,
    /// Those of Anki's cards that are in the deck.
    pub cards: Vec<Asked>,
}

impl History {
    /// The history of these cards of a collection.
    pub(super) fn new(db: Connection, cards: Vec<Asked>) -> Self {
        Self { db: Mutex::new(db), cards }
    }

    /// The collection.
    fn db(&self) -> MutexGuard<'_, Connection> {
        self.db.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// When the collection was made, in Unix seconds, and its time zone's offset then, if it is stored.
    pub fn creation(&self) -> Result<(i64, Option<i64>)> {
        collection::creation(&self.db())
    }

    /// The presets, by their ids.
    pub fn presets(&self) -> Result<BTreeMap<i64, Preset>> {
        collection::presets(&self.db())
    }

    /// The review log, oldest first.
    pub fn log(&self) -> Result<Vec<Logged>> {
        let db = self.db();
        let mut query =
            db.prepare("SELECT cid, id, ease, type, factor = 0 FROM revlog ORDER BY id")?;
        let line = |row: &Row| {
            let what = match (row.get(2)?, row.get::<_, i64>(3)?, row.get(4)?) {
                (_, 4, true) => Happening::Reset,
                (_, 3, true) => Happening::Other,
                (grade @ 1..=4i64, _, _) => Happening::Graded(grade as u8),
                _ => Happening::Other,
            };
            Ok(Logged { card: row.get(0)?, time: row.get(1)?, what })
        };
        query.query_map([], line)?.collect()
    }
}
