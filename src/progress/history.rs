//! The saved rounds as a whole: listing them, and forgetting a deck's.

use rusqlite::OptionalExtension;

use super::error::Result;
use super::{Id, Store};

/// The columns of [`Store::history`].
pub const COLUMNS: [&str; 11] = [
    "time", "date", "deck", "game", "answer", "clue", "reversed", "result", "misses", "hints",
    "grade",
];

impl Store {
    /// Every round of one deck, or of all, oldest first.
    pub fn history(&self, deck: Option<Id>, only_reversed: bool) -> Result<Vec<Vec<String>>> {
        let mut query = self.db.prepare(
            "SELECT strftime('%Y-%m-%dT%H:%M:%SZ', time, 'unixepoch'), date(day * 86400, 'unixepoch'),
                    name, game, answer, clue,
                    iif(reversed, 'true', 'false'), iif(won, 'won', 'lost'), misses || '', hints || '',
                    CASE grade WHEN 1 THEN 'again' WHEN 2 THEN 'hard' WHEN 3 THEN 'good' ELSE '' END
             FROM rounds JOIN cards ON cards.id = card JOIN decks ON decks.id = deck
             WHERE (?1 IS NULL OR deck = ?1) AND reversed >= ?2 ORDER BY rounds.id",
        )?;
        let rows = query.query_map((deck, only_reversed), |row| {
            (0..COLUMNS.len()).map(|at| row.get(at)).collect()
        })?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    /// The one deck that was last played as `name`, for when its file is gone.
    pub fn deck_called(&self, name: &str) -> Result<Option<Id>> {
        let query = "SELECT min(id) FROM decks WHERE ?1 IN (name, address) HAVING count(*) = 1";
        Ok(self.db.query_row(query, [name], |row| row.get(0)).optional()?)
    }

    /// How many rounds of a deck are saved.
    pub fn round_count(&self, deck: Id) -> Result<u32> {
        Ok(self.db.query_row(
            "SELECT count(*) FROM rounds JOIN cards ON cards.id = card WHERE deck = ?",
            [deck],
            |row| row.get(0),
        )?)
    }

    /// Deletes a deck's rounds, schedules and place in the dealing.
    pub fn forget(&mut self, deck: Id) -> Result<()> {
        self.db.execute("DELETE FROM decks WHERE id = ?", [deck])?;
        Ok(())
    }
}
