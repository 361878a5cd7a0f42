//! Making a change to a list, and taking one back.

use super::error::{LibraryError, Result};
use super::list::{List, ListId, MOST_CARDS, Summary};
use super::log::{Change, ChangeKind};
use super::{LONGEST_NAME, Library, log, places};
use crate::engine::letters::clean;
use crate::progress::stamp;

impl Library {
    /// Makes an edit to a list as it is stored now, and gives the list afterwards.
    pub fn change(
        &self,
        id: ListId,
        kind: ChangeKind,
        edit: impl FnOnce(&mut List) -> Result<()>,
    ) -> Result<List> {
        let transaction = self.db().unchecked_transaction()?;
        let before = self.list(id)?;
        let mut after = before.clone();
        edit(&mut after)?;
        let after = self.save(&before, after, kind, None)?;
        transaction.commit()?;
        Ok(after)
    }

    /// Removes a list. Undoing that puts it back.
    pub fn remove(&self, id: ListId) -> Result<List> {
        self.change(id, ChangeKind::Remove, |list| {
            list.properties.is_removed = true;
            Ok(())
        })
    }

    /// The latest change to a list that can be undone.
    pub fn last_change(&self, id: ListId) -> Result<Option<Change>> {
        log::last_change(self.db(), id)
    }

    /// The stamp of the latest undo in a list that can be taken back. To remove a list again has its own way.
    pub fn last_undo(&self, id: ListId) -> Result<Option<i64>> {
        Ok(log::last_undo(self.db(), id)?
            .filter(|undo| undo.kind != ChangeKind::Remove)
            .map(|undo| undo.stamp))
    }

    /// Undoes the change with a stamp, and gives the list before and after. To undo an undo makes its change again.
    /// Only the list's latest of either can be undone.
    pub fn undo(&self, id: ListId, stamp: i64) -> Result<(List, List)> {
        let transaction = self.db().unchecked_transaction()?;
        let before = self.list(id)?;
        let is_it = |change: &Change| change.stamp == stamp;
        let kind = match log::last_undo(self.db(), id)?.filter(is_it) {
            Some(undo) => undo.kind,
            None if self.last_change(id)?.as_ref().is_some_and(is_it) => ChangeKind::Undo,
            None => return Err(LibraryError::ChangedSince),
        };
        let mut earlier =
            log::read_without(self.db(), id, stamp)?.ok_or(LibraryError::NoSuchList)?;
        // Two devices may both have removed it, or both have put it back.
        earlier.properties.is_removed = kind == ChangeKind::Remove;
        let after = self.go_back(&before, earlier, kind, Some(stamp))?;
        transaction.commit()?;
        Ok((before, after))
    }

    /// Makes a list as it was earlier, under another name if its own has been taken since.
    fn go_back(
        &self,
        now: &List,
        mut earlier: List,
        kind: ChangeKind,
        undoes: Option<i64>,
    ) -> Result<List> {
        // A package is dropped only once a later one has all of its files.
        earlier.properties.packages = now.properties.packages.clone();
        let name = &mut earlier.properties.name;
        let is_namesake = |other: &Summary| {
            other.id != now.id
                && !other.properties.is_removed
                && other.properties.name.to_lowercase() == name.to_lowercase()
        };
        if self.lists()?.iter().any(is_namesake) {
            *name = self.free_name(name, &[])?;
        }
        self.save(now, earlier, kind, undoes)
    }

    /// Stores what differs between two states of a list, and has its history follow.
    pub(super) fn save(
        &self,
        before: &List,
        mut after: List,
        kind: ChangeKind,
        undoes: Option<i64>,
    ) -> Result<List> {
        after.properties.name = clean(&after.properties.name).into_owned();
        self.check(before, &after)?;
        after.give_card_ids();
        places::settle(&mut after.entries);
        let is_same = before.properties == after.properties
            && (&before.entries, &before.deleted) == (&after.entries, &after.deleted);
        if is_same && undoes.is_none() {
            return Ok(after);
        }
        let stamp = self.stamp_after(log::latest_stamp(self.db(), after.id)?);
        log::write(self.db(), before, &after, Change { stamp, kind }, undoes)?;
        self.store.follow_list(&after.loaded(), after.properties.is_removed)?;
        Ok(after)
    }

    /// The stamp of something that is done now, and after what has the `latest` one.
    pub(super) fn stamp_after(&self, latest: i64) -> i64 {
        stamp::next((self.clock)().time, latest, (self.random_number)())
    }

    /// Refuses a list that is too large, or whose new name cannot be had.
    pub(super) fn check(&self, before: &List, after: &List) -> Result<()> {
        let name = &after.properties.name;
        let is_renamed = *name != before.properties.name;
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
            Err(LibraryError::BadName)
        } else if is_renamed && self.named(name)?.is_some_and(|other| other != after.id) {
            Err(LibraryError::NameTaken(name.clone()))
        } else if after.len() > MOST_CARDS {
            Err(LibraryError::TooManyCards)
        } else {
            Ok(())
        }
    }
}
