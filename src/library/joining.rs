//! Two lists with nearly the same cards, which were kept apart on two devices, and making one of them.
//!
//! A card's id follows from its first words, so it is the same in both. One list takes the rows and the rounds of the
//! other, which is removed. It does so again at each merge, since a device that has not heard may go on using that.

use std::mem::swap;

use hashbrown::{HashMap, HashSet};

use super::error::Result;
use super::file_lists::list_of;
use super::list::{Entry, List, ListId};
use super::log::ChangeKind;
use super::{Library, log};
use crate::progress::{Copied, merge};

/// A list that has most of the cards of another.
pub struct Twin {
    /// Its id.
    pub id: ListId,
    /// Its name or, if it only stands for a file, that file's.
    pub name: String,
}

/// The two sides of each card of a list.
fn sides(list: &List) -> HashSet<(String, String)> {
    list.entries.iter().map(Entry::sides).collect()
}

impl Library {
    /// The twin of each of some new lists that has one: over half of the cards of each are in the other.
    pub fn twins(&self, new_lists: impl Iterator<Item = ListId>) -> Result<HashMap<ListId, Twin>> {
        let mut twins = HashMap::new();
        let mut new = HashMap::new();
        for id in new_lists {
            new.insert(id, sides(&self.list(id)?));
        }
        if new.is_empty() {
            return Ok(twins);
        }
        let files = self.store.file_decks()?;
        for old in log::summaries(self.db())? {
            if old.properties.is_removed || new.contains_key(&old.id) {
                continue;
            }
            let cards = sides(&self.list(old.id)?);
            let is_alike = |other: &HashSet<_>| {
                other.intersection(&cards).count() * 2 > other.len().max(cards.len())
            };
            let file = files.iter().find(|deck| deck.hides_list && list_of(deck) == Some(old.id));
            let name = file.map_or(&old.properties.name, |deck| &deck.name);
            for (&id, _) in new.iter().filter(|(_, other)| is_alike(other)) {
                twins.insert(id, Twin { id: old.id, name: name.clone() });
            }
        }
        Ok(twins)
    }

    /// Makes one list of two, with the cards and the history of both. The other is removed.
    pub fn join_lists(&self, both: [ListId; 2]) -> Result<List> {
        let transaction = self.db().unchecked_transaction()?;
        let mut list = self.list(both[0])?;
        let mut other = self.list(both[1])?;
        if self.rank(&other)? < self.rank(&list)? {
            swap(&mut list, &mut other);
        }
        let mut with_media = list.clone();
        with_media.properties.packages.extend(other.properties.packages.iter().cloned());
        self.save(&list, with_media, ChangeKind::Keep, None)?;
        self.take_in(list.id, &other, Copied::All)?;
        merge::tidy(self.db())?;

        let mut removed = other.clone();
        removed.properties.is_removed = true;
        removed.properties.joined_to = Some(list.id);
        self.save(&other, removed, ChangeKind::Remove, None)?;
        for id in both {
            self.store.show_list(&id.to_string())?;
        }
        transaction.commit()?;
        self.list(list.id)
    }

    /// Gives a list the cards of another, and some of their history.
    fn take_in(&self, id: ListId, other: &List, what: Copied) -> Result<()> {
        log::join(self.db(), id, other.id)?;
        let list = self.list(id)?;
        let loaded = list.loaded();
        self.store.join_history(&loaded, &other.loaded(), what)?;
        Ok(self.store.follow_list(&loaded, list.properties.is_removed)?)
    }

    /// Of two lists, the one with the lower of these stays: a file's, or else the older. Every device gets the same.
    fn rank(&self, list: &List) -> Result<(bool, Option<i64>)> {
        Ok((!list.properties.is_of_file, log::first_stamp(self.db(), list.id)?))
    }

    /// Gives each list that has taken in another what has been done in that one since.
    pub(super) fn catch_up_joined(&self) -> Result<()> {
        let mut joined = Vec::new();
        for summary in log::summaries(self.db())? {
            let into = summary.properties.joined_to.filter(|_| summary.properties.is_removed);
            if let Some(into) = into
                && log::read(self.db(), into)?.is_some()
            {
                let other = self.list(summary.id)?;
                joined.push((self.rank(&other)?, into, other.id));
            }
        }
        // One that has taken in a list may itself have been taken in.
        joined.sort();
        for (_, into, other) in joined.into_iter().rev() {
            self.take_in(into, &self.list(other)?, Copied::Rounds)?;
        }
        Ok(())
    }
}
