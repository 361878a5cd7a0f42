//! The user's own lists, which own their cards. The page and the program keep them alike, in
//! `progress.db`.
//!
//! A list and each of its cards have an id, which nothing changes. A change only ever adds rows, each
//! with the change's stamp, and a list is the latest row of each of its properties and cards. So any change
//! to its cards can be undone, and two libraries are joined by taking the rows of both.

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
mod news;
mod old_decks;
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

use std::collections::BTreeSet;
use std::io::{self, Read};

pub use backup::{Amount, Backup, BackupError, Contents, backup_name};
pub use difference::Difference;
pub use entries::{EntryKind, Rank, TOP};
pub use error::{LibraryError, Result};
pub use joining::Twin;
pub use list::{List, ListId, MOST_CARDS, Properties, Summary};
pub use log::{Change, ChangeKind};
pub use news::{ListNews, Merged, News};
use rusqlite::Connection;
pub use text::{LineProblem, ListText, TextCard};
pub use to_anki::ToAnki;
pub use update::UpdateMode;
pub use versions::OtherVersion;

use crate::decks::{LoadedDeck, Pace};
use crate::engine::deck::Card;
use crate::engine::letters::{clean, natural_order};
use crate::formats::{Media, Source};
use crate::progress::Store;
use crate::progress::day::Now;

/// The longest name of a list, in characters.
pub const LONGEST_NAME: usize = 100;

/// Where the Anki packages are that lists came from. They are too large for a database.
pub trait Packages {
    /// The package at an address, if there is one.
    fn read(&self, address: &str) -> Option<Box<dyn Source>>;

    /// Stores a package, whole or not at all.
    fn write(&self, address: &str, package: &mut dyn Read) -> io::Result<()>;

    /// Stores a copy of the file at one address under another.
    fn copy(&self, from: &str, to: &str) -> io::Result<()>;

    /// Drops a stored package.
    fn remove(&self, address: &str);

    /// The pictures and sounds of the package at an address, if it has any.
    fn open(&self, address: &str) -> Option<Media> {
        Media::open(self.read(address)?)
    }
}

/// A name that is clean, is not empty, and leaves room for a number.
fn fit_name(wanted: &str) -> String {
    let start: String = clean(wanted).chars().take(LONGEST_NAME - 10).collect();
    if start.is_empty() { "?".to_owned() } else { start.trim_end().to_owned() }
}

/// A name, with a number if it `is_taken` in lower case.
fn numbered(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let start = fit_name(wanted);
    let mut name = start.clone();
    let mut number = 1;
    while is_taken(&name.to_lowercase()) {
        number += 1;
        name = format!("{start} ({number})");
    }
    name
}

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

    /// The list of this name, in any letter case, unless it has been removed.
    pub fn named(&self, name: &str) -> Result<Option<ListId>> {
        let name = clean(name).to_lowercase();
        let mut lists = self.lists()?.into_iter().filter(|list| !list.properties.is_removed);
        Ok(lists.find(|list| list.properties.name.to_lowercase() == name).map(|list| list.id))
    }

    /// A name that no list has: the `wanted` one, or that with a number.
    pub fn free_name(&self, wanted: &str, also_taken: &[&str]) -> Result<String> {
        let lists = self.lists()?;
        let kept = lists.iter().filter(|list| !list.properties.is_removed);
        let names =
            kept.map(|list| list.properties.name.as_str()).chain(also_taken.iter().copied());
        let taken: Vec<String> = names.map(str::to_lowercase).collect();
        Ok(numbered(wanted, |name| taken.iter().any(|other| other == name)))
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
        let change = self.db().unchecked_transaction()?;
        let mut copy = self.list(id)?;
        copy.id = self.new_list_id();
        copy.properties.name = name.to_owned();
        copy.properties.is_of_file = false;
        copy.properties.pace = pace;
        let copy = self.save(&List::empty(copy.id), copy, ChangeKind::Keep, None)?;
        change.commit()?;
        Ok(copy)
    }

    /// Keeps as a new list the chosen cards of some kept or built-in ones.
    pub fn copy(&self, name: &str, loaded: &LoadedDeck) -> Result<List> {
        let change = self.db().unchecked_transaction()?;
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
        change.commit()?;
        Ok(copy)
    }

    /// Deletes the cards and the media of a removed list for good. Its rounds still count in the stats.
    pub fn erase(&self, id: ListId) -> Result<()> {
        let change = self.db().unchecked_transaction()?;
        let Properties { is_removed, packages, .. } = self.list(id)?.properties;
        if !is_removed {
            return Ok(());
        }
        log::erase(self.db(), id)?;
        change.commit()?;
        self.drop_unused(&packages)
    }

    /// Drops those of some packages that no list needs.
    fn drop_unused(&self, packages: &[String]) -> Result<()> {
        let used = self.used_packages()?;
        for package in packages.iter().filter(|package| !used.contains(*package)) {
            self.packages.remove(package);
        }
        Ok(())
    }

    /// The address of every package that a list needs.
    fn used_packages(&self) -> Result<BTreeSet<String>> {
        Ok(log::summaries(self.db())?
            .into_iter()
            .flat_map(|list| list.properties.packages)
            .collect())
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
