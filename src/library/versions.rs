//! The edits that lost, where a card was edited on two devices.

use super::Library;
use super::error::{LibraryError, Result};
use super::list::{Entry, List, ListId, from_json};
use super::log::{ChangeKind, FIRST_ROWS};
use crate::decks::CardId;
use crate::engine::deck::Card;

/// An edit that a later one has hidden, which was made without knowing of it.
#[derive(Clone)]
pub struct OtherVersion {
    /// The id of its card.
    pub card: CardId,
    /// Its stamp.
    pub stamp: i64,
    /// The card as it made it.
    pub other: Card,
    /// The card as it is, unless it has been deleted.
    pub current: Option<Card>,
    place: f64,
}

impl Library {
    /// The edits in a list that lost, and have not been taken since, oldest first.
    pub fn other_versions(&self, id: ListId) -> Result<Vec<OtherVersion>> {
        let mut query = self.db().prepare_cached(include_str!("other-versions.sql"))?;
        let versions: rusqlite::Result<_> = query
            .query_map([id.0, FIRST_ROWS], |row| {
                let (card, stamp, place, other, current): (_, _, _, String, Option<String>) =
                    row.try_into()?;
                let current = current.as_deref().map(from_json);
                Ok(OtherVersion { card, stamp, other: from_json(&other), current, place })
            })?
            .collect();
        Ok(versions?)
    }

    /// Has some cards of a list read as in the other versions of them.
    pub fn take_versions(&self, id: ListId, versions: &[OtherVersion]) -> Result<List> {
        if versions.is_empty() {
            return Err(LibraryError::ChangedSince);
        }
        self.change(id, ChangeKind::Edit, |list| {
            for version in versions {
                list.take_version(version);
            }
            Ok(())
        })
    }
}

impl List {
    /// Has a card read as in another version, even if it has been deleted.
    fn take_version(&mut self, version: &OtherVersion) {
        let is_it = |entry: &mut Entry| entry.id == version.card;
        let old =
            self.entries.extract_if(.., is_it).chain(self.deleted.extract_if(.., is_it)).next();
        let place = old.as_ref().map_or(version.place, |old| old.place);
        let in_file = old.and_then(|old| old.in_file);
        let at = self.entries.partition_point(|entry| entry.place < place);
        self.entries
            .insert(at, Entry { id: version.card, place, in_file, ..Entry::own(&version.other) });
    }
}
