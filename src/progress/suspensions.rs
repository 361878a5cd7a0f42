//! Cards that review leaves out until they are restored.

use rusqlite::Connection;

use super::error::Result;
use super::grades::Asking;
use super::{Direction, Id, Store, cards, query};

/// One suspended direction of a card.
pub struct Suspended {
    /// Which it is.
    pub direction: Direction,
    /// What its deck is called.
    pub deck: String,
    /// What is typed.
    pub answer: String,
    /// What is asked.
    pub clue: String,
}

/// Suspends one direction of a card, or restores it.
pub(super) fn set(db: &Connection, direction: Direction, is_suspended: bool) -> Result<()> {
    let restore = "DELETE FROM suspensions WHERE card = ? AND reversed = ?";
    if is_suspended {
        db.prepare_cached("REPLACE INTO suspensions VALUES (?, ?)")?.execute(direction)?;
    } else if db.prepare_cached(restore)?.execute(direction)? > 0 {
        cards::note_taken_back(db, direction, None)?;
    }
    Ok(())
}

impl Store {
    /// Suspends a card under review, or restores it.
    pub fn suspend(&mut self, asking: Asking, is_suspended: bool) -> Result<()> {
        let change = self.db.transaction()?;
        set(&change, asking.saved(&change, &self.file_exists)?, is_suspended)?;
        Ok(change.commit()?)
    }

    /// The suspended cards of one deck, or of all.
    pub fn suspended(&self, deck: Option<Id>) -> Result<Vec<Suspended>> {
        let sql =
            "SELECT card, reversed, name, iif(reversed, clue, answer), iif(reversed, answer, clue)
             FROM suspensions JOIN cards ON cards.id = card JOIN decks ON decks.id = deck
             WHERE listed AND (?1 IS NULL OR deck = ?1) ORDER BY deck, card, reversed";
        query::all(&self.db, sql, [deck], |row| {
            Ok(Suspended {
                direction: (row.get(0)?, row.get(1)?),
                deck: row.get(2)?,
                answer: row.get(3)?,
                clue: row.get(4)?,
            })
        })
    }

    /// Restores some suspended cards, with the schedules that they had.
    pub fn restore(&mut self, cards: &[Suspended]) -> Result<()> {
        let change = self.db.transaction()?;
        for card in cards {
            set(&change, card.direction, false)?;
        }
        Ok(change.commit()?)
    }
}
