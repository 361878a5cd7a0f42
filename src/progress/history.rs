//! The saved rounds, as a list.

use rusqlite::OptionalExtension;

use super::error::Result;
use super::{Id, Store, query};

/// The columns of [`Store::history`].
pub const COLUMNS: [&str; 11] = [
    "time", "date", "deck", "game", "answer", "clue", "reversed", "result", "misses", "hints",
    "grade",
];

impl Store {
    /// Every round of one deck, or of all, in the order in which they were saved. They are read a page at a time, so that
    /// neither memory nor a lock is held for a slow reader.
    pub fn history(
        &self,
        deck: Option<Id>,
        only_reversed: bool,
    ) -> impl Iterator<Item = Result<Vec<String>>> {
        let mut page = Vec::new().into_iter();
        let mut last = 0;
        std::iter::from_fn(move || {
            if page.len() == 0 {
                match self.page(deck, only_reversed, last) {
                    Ok(next) => page = next.into_iter(),
                    Err(error) => return Some(Err(error)),
                }
            }
            let (id, row) = page.next()?;
            last = id;
            Some(Ok(row))
        })
    }

    /// The next rounds after the one with the id `last`, with their ids.
    fn page(
        &self,
        deck: Option<Id>,
        only_reversed: bool,
        last: Id,
    ) -> Result<Vec<(Id, Vec<String>)>> {
        let sql =
            "SELECT strftime('%Y-%m-%dT%H:%M:%SZ', time, 'unixepoch'), date(day * 86400, 'unixepoch'),
                    name, game, answer, clue,
                    iif(reversed, 'true', 'false'), iif(won, 'won', 'lost'), misses || '', hints || '',
                    CASE grade WHEN 1 THEN 'again' WHEN 2 THEN 'hard' WHEN 3 THEN 'good'
                               WHEN 4 THEN 'easy' END,
                    rounds.id
             FROM rounds CROSS JOIN cards ON cards.id = card CROSS JOIN decks ON decks.id = deck
             WHERE rounds.id > ?3 AND iif(?1 IS NULL, NOT copied, deck = ?1) AND reversed >= ?2
             ORDER BY rounds.id LIMIT 2000";
        query::all(&self.db, sql, (deck, only_reversed, last), |row| {
            let mut cells = Vec::new();
            for column in 0..COLUMNS.len() {
                let cell: Option<String> = row.get(column)?;
                cells.push(cell.unwrap_or_default());
            }
            Ok((row.get(COLUMNS.len())?, cells))
        })
    }

    /// The one deck that was last played as `name`, for when its file is gone.
    pub fn deck_called(&self, name: &str) -> Result<Option<Id>> {
        let query = "SELECT min(id) FROM decks WHERE ?1 IN (name, address) HAVING count(*) = 1";
        Ok(self.db.query_row(query, [name], |row| row.get(0)).optional()?)
    }

    /// How many rounds are saved in all. One that a deck has copied from another counts once.
    pub fn total_rounds(&self) -> Result<usize> {
        let sql = "SELECT count(*) FROM rounds WHERE NOT copied";
        Ok(self.db.query_row(sql, [], |row| row.get::<_, u32>(0))? as usize)
    }

    /// How many rounds of a deck are saved.
    pub fn round_count(&self, deck: Id) -> Result<u32> {
        Ok(self.db.query_row(
            "SELECT count(*) FROM rounds JOIN cards ON cards.id = card WHERE deck = ?",
            [deck],
            |row| row.get(0),
        )?)
    }
}
