//! The user's own lists, which own their cards. The page and the program keep them alike, in
//! `progress.db`.
//!
//! A list and each of its cards have an id, which nothing changes. A change only ever adds rows, each
//! with the change's stamp, and a list is the latest row of each of its properties and cards. So any change
//! to its cards can be undone, and two libraries are joined by taking the rows of both.

mod amount;
mod arrival;
mod backup;
mod change;
mod difference;
mod entries;
mod error;
mod file_lists;
mod ids;
mod joining;
mod list;
mod log;
mod merge;
mod names;
mod news;
mod old_decks;
mod packages;
mod pairing;
mod places;
mod settings;
mod text;
mod to_anki;
mod update;
mod versions;

#[cfg(test)]
mod merge_tests;
#[cfg(test)]
pub mod tests;

pub use amount::Amount;
pub use backup::{Backup, BackupError, Contents, backup_name};
pub use difference::Difference;
pub use entries::{EntryKind, Rank, TOP};
pub use error::{LibraryError, Result};
pub use joining::Twin;
pub use list::{List, ListId, MOST_CARDS, Properties, Summary};
pub use log::{Change, ChangeKind};
pub use names::LONGEST_NAME;
pub use news::{ListNews, Merged, News};
pub use packages::Packages;
use rusqlite::Connection;
pub use text::{LineProblem, ListText, TextCard};
pub use to_anki::ToAnki;
pub use update::UpdateMode;
pub use versions::OtherVersion;

use crate::decks::{LoadedDeck, Pace};
use crate::engine::deck::Card;
use crate::engine::letters::natural_order;
use crate::progress::Store;
use crate::progress::day::Now;

/// The kept lists.
pub struct Library {
    /// Their database, which has their history too.
    pub store: Store,
    /// Their pictures and sounds.
    pub packages: Box<dyn Packages>,
    /// Tells the time.
    pub clock: fn() -> Now,
    /// Gives a number that nobody can foresee.
    pub random_number: fn() -> u64,
}

impl Library {
    /// The database.
    fn db(&self) -> &Connection {
        self.store.database()
    }

    /// Every list, removed ones too, in the order of their names. Those that only stand for a file are left out.
    pub fn lists(&self) -> Result<Vec<Summary>> {
        let mut lists = log::summaries(self.db())?;
        lists.retain(|list| !list.is_hidden);
        lists.sort_by(|a, b| natural_order(&a.properties.name, &b.properties.name));
        Ok(lists)
    }

    /// A list with its cards.
    pub fn list(&self, id: ListId) -> Result<List> {
        log::read(self.db(), id)?.ok_or(LibraryError::NoSuchList)
    }

    /// How many cards a list has.
    pub fn card_count(&self, id: ListId) -> Result<usize> {
        log::card_count(self.db(), id)
    }

    /// Keeps a copy of a list under another name.
    pub fn duplicate(&self, id: ListId, name: &str, pace: Pace) -> Result<List> {
        let transaction = self.db().unchecked_transaction()?;
        let mut copy = self.list(id)?;
        copy.id = self.new_list_id();
        copy.properties.name = name.to_owned();
        copy.properties.is_of_file = false;
        copy.properties.pace = pace;
        let copy = self.save(&List::empty(copy.id), copy, ChangeKind::Keep, None)?;
        transaction.commit()?;
        Ok(copy)
    }

    /// Keeps as a new list the chosen cards of some kept or built-in ones.
    pub fn copy(&self, name: &str, loaded: &LoadedDeck) -> Result<List> {
        let transaction = self.db().unchecked_transaction()?;
        let empty = List::empty(self.new_list_id());
        let mut copy = empty.clone();
        copy.properties = Properties {
            name: name.to_owned(),
            language: loaded.deck.alphabet.full_tag(),
            clue_language: loaded.deck.clue_alphabet.full_tag(),
            titles: loaded.deck.titles,
            pace: loaded.pace,
            packages: loaded.parts().iter().flat_map(|part| part.packages.clone()).collect(),
            ..Properties::default()
        };
        for at in 0..loaded.deck.len() {
            let (part, place) = loaded.part_of(at);
            let own = &loaded.parts()[part].deck;
            if !own.is_withheld(place) {
                // With answers in several languages, a card names the list that it came from.
                copy.add(Card {
                    deck: loaded.deck.listed_card(at).deck,
                    ..own.listed_card(place)
                })?;
            }
        }
        let copy = self.save(&empty, copy, ChangeKind::Keep, None)?;
        transaction.commit()?;
        Ok(copy)
    }

    /// Deletes the cards and the media of a removed list for good. Its rounds still count in the stats.
    pub fn erase(&self, id: ListId) -> Result<()> {
        let transaction = self.db().unchecked_transaction()?;
        let Properties { is_removed, packages, .. } = self.list(id)?.properties;
        if !is_removed {
            return Ok(());
        }
        log::erase(self.db(), id)?;
        transaction.commit()?;
        self.drop_unused(&packages)
    }

    /// A positive number that no device will choose again.
    pub fn new_id(&self) -> i64 {
        1 + ((self.random_number)() >> 2) as i64
    }

    /// The id of a new list.
    fn new_list_id(&self) -> ListId {
        ListId(self.new_id())
    }
}
