//! The lists that a player can choose: the built-in ones, those that they have kept, and one that they
//! have just opened.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::shelf::{self, INCOMING};
use crate::decks::builtin::Builtin;
use crate::decks::{BUILTIN, DeckError, DeckProblem, LoadedDeck};
use crate::formats::{self, Input, Media, ReadOptions};
use crate::html::fields::Fields;
use crate::html::reading_form;

/// What starts the address of a kept list, which is also its key.
const KEPT: &str = "list/";

/// A list's files, with how to read them. A kept list is stored as this JSON.
#[derive(Clone, Deserialize, Serialize)]
pub struct List {
    /// What the player calls it.
    pub name: String,
    /// What starts the keys of its files.
    pub folder: String,
    /// The name of the one that holds its cards.
    pub file: String,
    /// The fields of the form that says how to read it.
    pub reading: Fields,
    /// How many cards it had when it was kept.
    pub card_count: usize,
}

/// Whether there is a kept list at this address.
pub fn exists(address: &str) -> bool {
    address.starts_with(KEPT) && shelf::size(address).is_some()
}

/// The address of the list with this name.
pub fn address_of(name: &str) -> String {
    format!("{KEPT}{name}")
}

/// The built-in deck at an address.
pub fn builtin(address: &str) -> Option<&'static Builtin> {
    Builtin::find(address.strip_prefix(BUILTIN)?)
}

impl List {
    /// The list among the files that were just chosen. Any others are what it needs beside it.
    pub fn incoming() -> Option<Self> {
        let keys = shelf::keys(INCOMING);
        let key = keys.iter().min_by_key(|key| key.ends_with(".aff") || key.ends_with("/index"))?;
        let file = key.strip_prefix(INCOMING)?.to_owned();
        let name = file.rsplit_once('.').map_or(&*file, |(stem, _)| stem);
        let name = crate::engine::letters::clean(name).into_owned();
        Some(Self {
            name,
            folder: INCOMING.to_owned(),
            file,
            reading: Fields::default(),
            card_count: 0,
        })
    }

    /// The kept list at an address.
    pub fn at(address: &str) -> Option<Self> {
        shelf::get_json(address)
    }

    /// Every kept list, in the order of their names.
    pub fn all() -> Vec<Self> {
        shelf::keys(KEPT).iter().filter_map(|key| Self::at(key)).collect()
    }

    /// The key of its main file.
    pub fn key(&self) -> String {
        self.folder.clone() + &self.file
    }

    /// Reads it with some options.
    fn read(&self, options: &ReadOptions) -> Result<LoadedDeck, DeckError> {
        let bytes = |name: &str| {
            shelf::open(&(self.folder.clone() + name))
                .map(|(file, size)| formats::bytes_of(file, size))
        };
        let own = bytes(&self.file)
            .transpose()
            .map_err(|cause| DeckProblem::Unreadable(cause).in_deck(&self.file))?;
        let input = Input {
            name: &self.file,
            bytes: own.unwrap_or_default(),
            beside: &|name| bytes(name)?.ok(),
        };
        LoadedDeck::read(input, &self.file, address_of(&self.name), options)
    }

    /// Reads it as its form says.
    pub fn load(&self) -> Result<LoadedDeck, DeckError> {
        reading_form::load(&self.reading, |options| self.read(options))
            .map(|loaded| self.named(loaded))
    }

    /// Its cards under its own name.
    pub fn named(&self, mut loaded: LoadedDeck) -> LoadedDeck {
        if loaded.deck.name != self.name {
            Arc::make_mut(&mut loaded.deck).name = self.name.clone();
        }
        (loaded.label, loaded.address) = (self.name.clone(), address_of(&self.name));
        loaded
    }

    /// Its pictures and sounds, if it is a package that has any.
    pub fn media(&self) -> Option<Media> {
        Media::open(shelf::open(&self.key())?.0)
    }

    /// Keeps it under its name, in place of any other of that name.
    pub fn keep(&self) {
        let folder = match Self::at(&address_of(&self.name)) {
            Some(old) if old.folder == self.folder => old.folder,
            old => {
                old.iter().for_each(Self::remove);
                let folder = format!("files/{:016x}/", shelf::random_number());
                for key in shelf::keys(&self.folder) {
                    shelf::copy(&key, &key.replacen(&self.folder, &folder, 1));
                }
                folder
            }
        };
        shelf::put_json(&address_of(&self.name), &Self { folder, ..self.clone() });
    }

    /// Drops a kept list with its files.
    pub fn remove(&self) {
        shelf::keys(&self.folder).iter().for_each(|key| shelf::remove(key));
        shelf::remove(&address_of(&self.name));
    }
}
