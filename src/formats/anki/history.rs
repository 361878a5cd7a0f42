//! What a package says of how its cards were studied.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rusqlite::{Connection, Result, Row};

pub use super::collection::StoredCard;
pub use super::decks::{Limit, Options, Preset};
use super::{collection, decks};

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

/// A review in the log.
#[derive(Clone, Copy)]
pub struct Answer {
    /// Its grade, from 1 to 4.
    pub grade: u8,
    /// Whether the card was still in its first steps.
    pub is_learning: bool,
    /// The interval that it gave in days, or 0 if that was less than one.
    pub interval: u16,
    /// The ease that it gave, in thousandths.
    pub ease: u16,
}

/// What a line of the log records.
#[derive(Clone, Copy)]
pub enum Happening {
    /// A review.
    Graded(Answer),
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
        decks::presets(&self.db())
    }

    /// The options of each of its decks, by its id.
    pub fn options(&self) -> Result<BTreeMap<i64, Options>> {
        decks::options(&self.db())
    }

    /// When it was last changed or exported, in Unix milliseconds.
    pub fn changed(&self) -> Result<i64> {
        self.db().query_row("SELECT CAST(mod AS INTEGER) FROM col", [], |row| row.get(0))
    }

    /// The hour at which its day turns, if it says.
    pub fn turn(&self) -> Option<u8> {
        decks::turn(&self.db())
    }

    /// The review log, oldest first.
    pub fn log(&self) -> Result<Vec<Logged>> {
        let db = self.db();
        // An interval below zero is in seconds.
        let mut query = db.prepare(
            "SELECT cid, id, ease, type, CAST(factor AS INTEGER), CAST(iif(ivl < 0, ivl <= -86400, ivl) AS INTEGER)
             FROM revlog ORDER BY id",
        )?;
        let line = |row: &Row| {
            let small = |at| row.get(at).map(|number: i64| number.clamp(0, u16::MAX.into()) as u16);
            let ease = small(4)?;
            let what = match (row.get(2)?, row.get::<_, i64>(3)?, ease) {
                (_, 4, 0) => Happening::Reset,
                (_, 3, 0) => Happening::Other,
                (grade @ 1..=4i64, kind, _) => Happening::Graded(Answer {
                    grade: grade as u8,
                    is_learning: kind == 0,
                    interval: small(5)?,
                    ease,
                }),
                _ => Happening::Other,
            };
            Ok(Logged { card: row.get(0)?, time: row.get(1)?, what })
        };
        query.query_map([], line)?.collect()
    }
}
