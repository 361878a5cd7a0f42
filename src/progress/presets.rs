//! A learner's own settings for FSRS. A deck has a set for each of Anki's presets, and set 0 for
//! its other cards.

use fsrs::FSRS;
use rusqlite::{Connection, OptionalExtension};

use super::anki_decks;
use super::cards::Id;
use super::error::Result;
use super::schedule::{LONGEST, Scheduler};
use crate::decks::{RETENTION, RETENTIONS};

/// A retention that a package gives, if it is one that a learner could ask for.
pub fn if_sound(retention: Option<f32>) -> Option<f32> {
    retention.filter(|retention| RETENTIONS.contains(retention))
}

/// Gives a deck the presets and Anki's options that another has, where it has none.
pub fn copy(db: &Connection, from: Id, into: Id) -> Result<()> {
    for sql in [
        "INSERT OR IGNORE INTO presets
         SELECT ?2, preset, weights, retention, anki_weights, version FROM presets WHERE deck = ?1",
        "INSERT OR IGNORE INTO anki_decks
         SELECT ?2, anki_deck, changed, turn, options FROM anki_decks WHERE deck = ?1",
    ] {
        db.execute(sql, [from, into])?;
    }
    Ok(())
}

/// The model with the weights in some JSON or, if they are none or unsound, with FSRS's own.
pub fn model(json: &str) -> FSRS {
    let weights: Vec<f32> = serde_json::from_str(json).unwrap_or_default();
    FSRS::new(&weights).unwrap_or_default()
}

/// How one direction of a card is scheduled. `retention` outranks its Anki deck's, and that its preset's.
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
    let options = anki_decks::of_card(db, (card, reversed))?;
    Ok(Scheduler {
        model: model(&weights),
        retention: retention.or(if_sound(options.retention)).or(own_retention).unwrap_or(RETENTION),
        longest: options.longest.map_or(LONGEST, |days| (days as f32).clamp(1.0, LONGEST)),
        seed: u64::from(crc32fast::hash(text.as_bytes())) * 2 + u64::from(reversed),
    })
}
