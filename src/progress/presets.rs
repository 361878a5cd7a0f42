//! A learner's own settings for FSRS. A deck has a set for each of Anki's presets, and set 0 for
//! its other cards.

use fsrs::FSRS;
use rusqlite::{Connection, OptionalExtension};

use super::cards::Id;
use super::error::Result;
use super::schedule::Scheduler;

/// The chance of recall at which a card falls due, unless the learner says otherwise.
const RETENTION: f32 = 0.9;

/// The model with the weights in some JSON or, if they are none or unsound, with FSRS's own.
pub fn model(json: &str) -> FSRS {
    let weights: Vec<f32> = serde_json::from_str(json).unwrap_or_default();
    FSRS::new(&weights).unwrap_or_default()
}

/// How one direction of a card is scheduled. `retention` outranks its preset's.
pub fn scheduler(
    db: &Connection,
    card: Id,
    reversed: bool,
    retention: Option<f32>,
) -> Result<Scheduler> {
    let query = "SELECT answer || clue, ifnull(weights, ''), retention
                 FROM cards LEFT JOIN presets USING (deck, preset) WHERE id = ?";
    let found: Option<(String, String, Option<f32>)> =
        db.query_row(query, [card], |row| row.try_into()).optional()?;
    let (text, weights, own_retention) = found.unwrap_or_default();
    Ok(Scheduler {
        model: model(&weights),
        retention: retention.or(own_retention).unwrap_or(RETENTION),
        seed: u64::from(crc32fast::hash(text.as_bytes())) * 2 + u64::from(reversed),
    })
}
