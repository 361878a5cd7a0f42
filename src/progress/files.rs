//! A deck that is a file, and the list that stands for it in backups.
//!
//! The two are one saved deck: its `address` is the file's, its `list` is the list's, and its cards have both their
//! text in the file and their ids in the list. So a round counts for both, whichever was played.

use hashbrown::HashSet;
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::error::Result;
use super::identity::{self, Found};
use super::matching::Saved;
use super::{Id, Store, cards, query};
use crate::decks::{BUILTIN, CardId, KEPT, LoadedDeck};
use crate::formats::ReadOptions;

/// What starts the address of a file on another device. No file here is read because a backup names it, but one that
/// the user names and that has the same cards counts as that file, moved.
pub const ELSEWHERE: &str = "elsewhere:";

/// A saved deck that is a file.
pub struct FileDeck {
    /// Its id.
    pub id: Id,
    /// Where its file is.
    pub address: String,
    /// What it was last called.
    pub name: String,
    /// How it is read.
    pub options: ReadOptions,
    /// The address of its list, if it has one.
    pub list: Option<String>,
    /// Whether that list is hidden, since it has nothing that the file lacks.
    pub hides_list: bool,
    /// A checksum of the file as its list last took it in.
    pub checksum: Option<i64>,
    /// Whether any of its cards is listed. None is once its list is removed, until the file is played again.
    pub is_in_use: bool,
}

/// The columns of a [`FileDeck`].
const COLUMNS: &str = "id, address, name, options, list, hides_list, list_checksum,
                       EXISTS (SELECT * FROM cards WHERE deck = decks.id AND listed)";

impl FileDeck {
    /// What its list is called at first: its name without a folder or an ending, and its sheet if one was chosen.
    pub fn list_name(&self) -> String {
        let file = self.name.rsplit(['/', '\\']).next().unwrap_or_default();
        let stem = match file.rsplit_once('.') {
            Some((stem, _)) if !stem.is_empty() && self.address.ends_with(file) => stem,
            _ => file,
        };
        match &self.options.sheet {
            Some(sheet) => format!("{stem} {sheet}"),
            None => stem.to_owned(),
        }
    }

    /// The one in a row.
    fn in_row(row: &Row) -> rusqlite::Result<Self> {
        let (id, address, name, options, list, hides_list, checksum, is_in_use) = row.try_into()?;
        let options: String = options;
        let options = serde_json::from_str(&options).unwrap_or_default();
        Ok(Self { id, address, name, options, list, hides_list, checksum, is_in_use })
    }
}

/// The addresses of the lists that are hidden.
pub fn hidden_lists(db: &Connection) -> Result<HashSet<String>> {
    query::all(db, "SELECT list FROM decks WHERE hides_list", [], |row| row.get(0))
}

impl Store {
    /// Every saved deck that is a file.
    pub fn file_decks(&self) -> Result<Vec<FileDeck>> {
        let sql = format!(
            "SELECT {COLUMNS} FROM decks
             WHERE address NOT GLOB '{BUILTIN}*' AND address NOT GLOB '{KEPT}*' ORDER BY id"
        );
        query::all(&self.db, &sql, [], FileDeck::in_row)
    }

    /// The saved deck that a file is, if it has one and was read as that is.
    pub fn file_deck(&self, file: &LoadedDeck) -> Result<Option<FileDeck>> {
        let found = identity::find(&self.db, file, &self.file_exists)?;
        let Some(Found { id, is_own: true }) = found else { return Ok(None) };
        let sql = format!("SELECT {COLUMNS} FROM decks WHERE id = ?");
        Ok(self.db.query_row(&sql, [id], FileDeck::in_row).optional()?)
    }

    /// Whether there is still a file at an address.
    pub fn has_file(&self, address: &str) -> bool {
        (self.file_exists)(address)
    }

    /// Saves all the cards of a file. Gives its deck and the id of each, unless it was read otherwise than its deck.
    pub fn save_file(&self, file: &LoadedDeck) -> Result<Option<(Id, Vec<Id>)>> {
        let Found { id, is_own } = identity::claim(&self.db, file, &self.file_exists)?;
        Ok(if is_own { Some((id, cards::all_ids(&self.db, id, file)?)) } else { None })
    }

    /// The saved cards of a deck, in the order that they came.
    pub fn saved_cards(&self, deck: Id) -> Result<Vec<Saved>> {
        let mut saved = cards::saved(&self.db, deck)?;
        saved.sort_by_key(|card| card.id);
        Ok(saved)
    }

    /// Each saved card of a deck that has an id in a list, with that id.
    pub fn kept_ids(&self, deck: Id) -> Result<Vec<(Id, CardId)>> {
        let sql = "SELECT id, kept_id FROM cards WHERE deck = ? AND kept_id > 0";
        query::all(&self.db, sql, [deck], |row| row.try_into())
    }

    /// The cards of a deck that have been played, or have a schedule.
    pub fn cards_with_history(&self, deck: Id) -> Result<HashSet<Id>> {
        let sql = "SELECT id FROM cards WHERE deck = ? AND (
                       EXISTS (SELECT * FROM rounds WHERE card = cards.id)
                       OR EXISTS (SELECT * FROM schedules WHERE card = cards.id)
                       OR EXISTS (SELECT * FROM suspensions WHERE card = cards.id))";
        query::all(&self.db, sql, [deck], |row| row.get(0))
    }

    /// The saved deck of the list at an address, if it has one.
    pub fn deck_of_list(&self, list: &str) -> Result<Option<Id>> {
        let sql = "SELECT id FROM decks WHERE ? IN (address, list)";
        Ok(self.db.query_row(sql, [list], |row| row.get(0)).optional()?)
    }

    /// The time of each round of a deck, and whether it was copied from another.
    pub fn round_times(&self, deck: Id) -> Result<HashSet<(i64, bool)>> {
        let sql = "SELECT time, copied FROM cards JOIN rounds ON card = cards.id WHERE deck = ?";
        query::all(&self.db, sql, [deck], |row| row.try_into())
    }

    /// Gives a file's deck its `list`, which is hidden at first, and some of its cards their ids in that.
    pub fn link(
        &self,
        deck: Id,
        list: &str,
        checksum: Option<i64>,
        cards: &[(Id, CardId)],
    ) -> Result<()> {
        let update =
            "UPDATE decks SET hides_list = hides_list OR list IS NOT ?1, list = ?1, list_checksum = ?2
                      WHERE id = ?3";
        self.db.execute(update, params![list, checksum, deck])?;
        for &card in cards {
            self.db.prepare_cached("UPDATE cards SET kept_id = ?2 WHERE id = ?1")?.execute(card)?;
        }
        Ok(())
    }

    /// Swaps the two directions of a card, whose list has its sides the other way round.
    pub fn turn(&self, card: Id) -> Result<()> {
        cards::turn(&self.db, card)
    }

    /// Stops hiding a list.
    pub fn show_list(&self, list: &str) -> Result<()> {
        self.db.execute("UPDATE decks SET hides_list = 0 WHERE list = ? AND hides_list", [list])?;
        Ok(())
    }

    /// Leaves a file's history to its list alone.
    pub fn leave_file(&self, deck: Id) -> Result<()> {
        let update = "UPDATE decks SET address = list, part = '', options = '{}', list = NULL, hides_list = 0,
                                       list_checksum = NULL WHERE id = ?";
        self.db.execute(update, [deck])?;
        Ok(())
    }
}
