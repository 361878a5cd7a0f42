//! Which saved deck a list is.
//!
//! A deck is one file, read one way. It stays with that file however the file is edited, and goes to
//! another only once its own is gone. Any other file is a deck of its own, though it may start from
//! this one's history: see `copies`. A kept list is known by its id alone: see `kept`.

use std::sync::Arc;

use rusqlite::{Connection, OptionalExtension, params};

use super::cards::{self, Id};
use super::error::Result;
use super::part::{Part, Selection};
use super::{matching, query};
use crate::decks::{BUILTIN, KEPT, LoadedDeck};
use crate::engine::letters::Alphabet;
use crate::formats::ReadOptions;

/// Says whether there is still a file at a deck's address.
pub type FileExists = Arc<dyn Fn(&str) -> bool + Send + Sync>;

/// Every card of a deck up to this size is saved, played or not, so that the deck can be known
/// again and a new card told from an edited one. Of a dictionary, only played cards are.
const SAVED_WHOLE: usize = 20_000;

/// The saved deck that a list is.
#[derive(Clone, Copy)]
pub struct Found {
    /// Its id.
    pub id: Id,
    /// Whether the list was read as the deck is. One that was read otherwise changes nothing in it.
    pub is_own: bool,
}

/// A saved deck.
pub struct SavedDeck {
    /// Its id.
    pub id: Id,
    /// What it was last called.
    pub name: String,
    /// Its file.
    pub address: String,
    selection: Selection,
    fingerprint: i64,
    /// How many cards it had.
    pub listed: usize,
    /// Whether it has a list that is not hidden, and so needs no file.
    pub shows_list: bool,
}

impl SavedDeck {
    /// Whether its file is gone, or else its sheet from the file that `loaded` is in.
    pub fn is_gone(&self, loaded: &LoadedDeck, file_exists: &FileExists) -> bool {
        if self.address.starts_with(BUILTIN) || self.address.starts_with(KEPT) {
            return false;
        } else if self.address != loaded.address {
            return !file_exists(&self.address);
        }
        let Some(sheet) = self.selection.sheet_name() else { return false };
        !loaded.report.sheets.iter().any(|name| name.to_lowercase() == sheet.trim())
    }
}

/// Every saved deck.
pub fn saved_decks(db: &Connection) -> Result<Vec<SavedDeck>> {
    let sql = "SELECT id, name, address, part, fingerprint,
                (SELECT count(*) FROM cards WHERE deck = decks.id AND listed),
                list IS NOT NULL AND NOT hides_list FROM decks";
    query::all(db, sql, [], |row| {
        Ok(SavedDeck {
            id: row.get(0)?,
            name: row.get(1)?,
            address: row.get(2)?,
            selection: row.get(3)?,
            fingerprint: row.get(4)?,
            listed: row.get::<_, u32>(5)? as usize,
            shows_list: row.get(6)?,
        })
    })
}

/// The saved deck that `loaded` is: that of its file, or one whose file has moved here.
pub fn find(
    db: &Connection,
    loaded: &LoadedDeck,
    file_exists: &FileExists,
) -> Result<Option<Found>> {
    let part = Part::of(&loaded.options);
    let deck = &loaded.whole;
    let exact = db.query_row(
        "SELECT id FROM decks WHERE (address = ?1 AND part = ?2) OR list = ?1",
        params![loaded.address, part],
        |row| row.get(0),
    );
    if let Some(id) = exact.optional()? {
        return Ok(Some(Found { id, is_own: true }));
    } else if loaded.is_kept() {
        return Ok(None);
    }
    let mut moved = None;
    let fingerprint = i64::from(deck.fingerprint());
    for other in saved_decks(db)? {
        let is_gone = other.is_gone(loaded, file_exists) && !loaded.is_builtin();
        if !is_gone && other.address != loaded.address {
            continue;
        }
        let is_same = other.fingerprint == fingerprint;
        let shared = matching::shared(&cards::saved(db, other.id)?, deck);
        if is_gone {
            // A list that is in use must not be taken for a file that has only a part of it.
            let needed = if other.shows_list {
                (other.listed * 4).div_ceil(5)
            } else {
                other.listed.div_ceil(2)
            };
            let is_removed = other.shows_list && other.listed == 0;
            if (is_same || shared >= needed.max(1)) && !is_removed {
                moved = moved.max(Some((is_same, shared, other.id)));
            }
            continue;
        }
        // Other options give the same deck if they give nearly its cards. Another sheet or other
        // columns must give just those, and a sheet of another name is only a copy.
        let own = &part.selection;
        let theirs = &other.selection;
        let most = other.listed.max(deck.len());
        let needed = if own == theirs { (most * 4).div_ceil(5) } else { most };
        let is_a_copy =
            own.sheet_name().zip(theirs.sheet_name()).is_some_and(|(own, theirs)| own != theirs);
        if (is_same || shared >= needed) && !is_a_copy {
            return Ok(Some(Found { id: other.id, is_own: false }));
        }
    }
    Ok(moved.map(|(_, _, id)| Found { id, is_own: true }))
}

/// The saved deck that `loaded` is, made if need be, and brought up to date if it is its own.
pub fn claim(db: &Connection, loaded: &LoadedDeck, file_exists: &FileExists) -> Result<Found> {
    let found = match find(db, loaded, file_exists)? {
        Some(found) => found,
        None => Found { id: create(db, loaded)?, is_own: true },
    };
    if found.is_own {
        refresh(db, found.id, loaded)?;
    }
    Ok(found)
}

/// Saves a new deck for `loaded`, which has yet to be brought up to date.
pub fn create(db: &Connection, loaded: &LoadedDeck) -> Result<Id> {
    // No fingerprint is negative, so the new deck counts as changed.
    let insert = "INSERT INTO decks (address, part, name, options, fingerprint)
                  VALUES (?, ?, ?, '{}', -1) RETURNING id";
    let part = Part::of(&loaded.options);
    let id = db.query_row(insert, params![loaded.address, part, loaded.label], |row| row.get(0))?;
    save_options(db, id, loaded)?;
    Ok(id)
}

/// Brings the saved deck `id` up to date with `loaded`, if that is a file.
pub fn refresh(db: &Connection, id: Id, loaded: &LoadedDeck) -> Result<()> {
    if loaded.is_kept() {
        return Ok(());
    }
    let part = Part::of(&loaded.options);
    let fingerprint = loaded.whole.fingerprint();
    let changed = "SELECT fingerprint != ? FROM decks WHERE id = ?";
    if db.query_row(changed, params![fingerprint, id], |row| row.get(0))? {
        cards::follow_edits(db, id, &loaded.whole)?;
        if !loaded.is_builtin() && loaded.whole.len() <= SAVED_WHOLE {
            cards::all_ids(db, id, loaded)?;
        }
    }
    let update = "UPDATE decks SET (address, part, name, fingerprint) = (?2, ?3, ?4, ?5)
                  WHERE id = ?1 AND (address, part, name, fingerprint) != (?2, ?3, ?4, ?5)";
    db.execute(update, params![id, loaded.address, part, loaded.label, fingerprint])?;
    Ok(())
}

/// Saves how a deck was read, so that it can be read again without being named.
pub fn save_options(db: &Connection, deck: Id, loaded: &LoadedDeck) -> Result<()> {
    // A list has its own, and its deck may be a file's too.
    if loaded.is_kept() {
        return Ok(());
    }
    let of_answers = |name: &String| Alphabet::named(name).tag() == loaded.whole.alphabet.tag();
    let language = loaded.options.language.clone().filter(of_answers);
    let options =
        ReadOptions { language, reverse: false, tags: Vec::new(), ..loaded.options.clone() };
    let options = serde_json::to_string(&options)?;
    db.execute(
        "UPDATE decks SET options = ?1 WHERE id = ?2 AND options != ?1",
        params![options, deck],
    )?;
    Ok(())
}
