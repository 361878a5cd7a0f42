//! Anki cards that an earlier version read otherwise than this one does.

use hashbrown::HashMap;
use rusqlite::Connection;

use super::error::Result;
use super::takeover::{SavedAs, checksum};
use super::{Direction, Id, cards, query};
use crate::formats::anki_history::History;

/// Moves the history that an earlier version took over, if the Anki card that it came from is now read as another card
/// or direction. Otherwise its log would count twice, and the reviews that were made here would be left behind.
pub fn follow(db: &Connection, deck: Id, saved_as: SavedAs, history: &History) -> Result<()> {
    let sql = "SELECT card, reversed, changed, checksum FROM anki_cards JOIN cards ON id = card
               WHERE deck = ? AND anki_id IS NULL AND kept_id = 0 AND last_logged > 0";
    let mut strays: HashMap<Direction, (i64, u32)> = query::all(db, sql, [deck], |row| {
        Ok(((row.get(0)?, row.get(1)?), (row.get(2)?, row.get(3)?)))
    })?;
    if strays.is_empty() {
        return Ok(());
    }
    // Those versions stored no id, so a card is known by when it was changed and how it stood, if no other shares that.
    let mut by_state: HashMap<(i64, u32), Option<Direction>> = HashMap::new();
    for asked in &history.cards {
        let Some(direction) = saved_as(asked) else { continue };
        strays.remove(&direction);
        let state = (asked.stored.changed, checksum(&asked.stored));
        by_state.entry(state).and_modify(|only| *only = None).or_insert(Some(direction));
    }
    for (from, state) in strays {
        if let Some(&Some(to)) = by_state.get(&state) {
            cards::move_direction(db, from, to)?;
        }
    }
    Ok(())
}
