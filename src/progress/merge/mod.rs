//! Takes another database's history into this one. Any order of merges gives the same, and a repeat changes nothing.
//!
//! | What | Its key | The merge |
//! |---|---|---|
//! | A deck | Its list, or its built-in name | Both sides' |
//! | A card | Its id in that list, or else its text | Both sides' |
//! | A round | Its card and its stamp | Both sides', less those that either has undone. A grade is only ever raised |
//! | A schedule | Its card | That of the side that had all of the card's reviews, or else a replay of them |
//! | A suspension or a synonym | Its card | That of the side that has taken it back more often, or else either's |
//! | A daily's round | Its date and place | The earlier |
//!
//! The other database is attached as `theirs`, and the library calls `pair`, `take_history` and `tidy` inside its own
//! transaction.

mod cards;
mod rounds;
mod schedules;

pub use cards::{Pairs, pair};
use hashbrown::HashSet;
use rusqlite::{Connection, MAIN_DB};

use super::error::{Result, StoreError};
use super::stamp::LAST;
use super::{Schema, Store, identity, query};
use crate::decks::builtin::Builtin;

impl Store {
    /// Refuses a database that is damaged, or has a value that no release would have saved.
    pub fn check(&self) -> Result<()> {
        Schema::check(&self.db)?;
        let is_odd = self.db.query_row(include_str!("odd-values.sql"), [LAST], |row| row.get(0))?;
        if is_odd { Err(StoreError::Damaged) } else { Ok(()) }
    }

    /// Attaches a copy of another database, as `theirs`.
    pub fn attach(&mut self, other: &mut Self) -> Result<()> {
        let bytes = other.db.serialize(MAIN_DB)?;
        self.db.execute_batch("ATTACH ':memory:' AS theirs")?;
        Ok(self.db.deserialize_read_exact("theirs", &bytes[..], bytes.len(), false)?)
    }

    /// Drops that copy.
    pub fn detach(&self) -> Result<()> {
        Ok(self.db.execute_batch("DETACH theirs")?)
    }

    /// Has the saved cards of the built-in decks read as they do in this release.
    pub fn refresh_builtin_decks(&self) -> Result<()> {
        let sql = "SELECT id, address, name FROM decks WHERE part = ''";
        let decks: Vec<(i64, String, String)> =
            query::all(&self.db, sql, [], |row| row.try_into())?;
        for (id, address, name) in decks {
            if let Some(builtin) = Builtin::at(&address) {
                let mut loaded = builtin.load_whole();
                loaded.label = name;
                identity::refresh(&self.db, id, &loaded)?;
            }
        }
        Ok(())
    }
}

/// Takes in all that hangs on their decks and cards, and counts the cards whose schedules or suspensions that changes.
pub fn take_history(db: &Connection, pairs: &Pairs) -> Result<usize> {
    let joined = rounds::join(db, &pairs.cards)?;
    let choices = schedules::choose(db, &joined)?;
    let suspended = |db| -> Result<HashSet<_>> {
        query::all(db, "SELECT card, reversed FROM main.suspensions", [], |row| row.try_into())
    };
    let suspended_before = suspended(db)?;
    db.execute_batch(include_str!("states.sql"))?;
    let mut changed = schedules::save(db, choices)?;
    changed.extend(suspended_before.symmetric_difference(&suspended(db)?));
    let cards: HashSet<i64> = changed.iter().map(|&(card, _)| card).collect();
    db.execute_batch("DROP TABLE deck_pairs; DROP TABLE card_pairs")?;
    Ok(cards.len())
}

/// Has each round count once, and puts all in order.
pub fn tidy(db: &Connection) -> Result<()> {
    db.execute_batch(include_str!("doubles.sql"))?;
    rounds::put_in_order(db)
}
