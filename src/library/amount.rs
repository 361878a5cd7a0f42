//! How much a player has done, to tell when a backup is due.

use serde::{Deserialize, Serialize};

use super::Library;
use super::error::Result;

/// How much has been done in a library. It only grows, but for what is deleted for good.
#[derive(Clone, Copy, Default, Deserialize, PartialEq, Serialize)]
pub struct Amount {
    /// About how many rounds it has.
    pub rounds: usize,
    /// How many times a card has been added or edited.
    pub cards: usize,
    /// How many entries its mark book has.
    #[serde(default)]
    pub marks: usize,
}

impl Amount {
    /// How much more it is than another.
    pub fn less(self, other: Self) -> Self {
        Self {
            rounds: self.rounds.saturating_sub(other.rounds),
            cards: self.cards.saturating_sub(other.cards),
            marks: self.marks.saturating_sub(other.marks),
        }
    }
}

impl Library {
    /// How much has been done here.
    pub fn amount(&self) -> Result<Amount> {
        let sql =
            "SELECT (SELECT ifnull(max(id), 0) FROM rounds), (SELECT count(*) FROM card_edits),
                          (SELECT count(value) FROM mark_book)";
        let (rounds, cards, marks): (u32, u32, u32) =
            self.db().query_row(sql, [], |row| row.try_into())?;
        Ok(Amount { rounds: rounds as usize, cards: cards as usize, marks: marks as usize })
    }
}
