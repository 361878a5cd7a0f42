//! The lists that a player can choose: the built-in ones, those that they have kept, and one that they
//! have just opened.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::device::{Device, INCOMING};
use crate::decks::builtin::Builtin;
use crate::decks::{BUILTIN, DeckError, DeckProblem, LoadedDeck};
use crate::engine::letters::clean;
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
pub fn exists(device: &Device, address: &str) -> bool {
    address.starts_with(KEPT) && device.storage.size(address).is_some()
}

/// The address of the list with this name.
pub fn address_of(name: &str) -> String {
    format!("{KEPT}{name}")
}

/// The built-in deck at an address.
pub fn builtin(address: &str) -> Option<&'static Builtin> {
    Builtin::find(address.strip_prefix(BUILTIN)?)
}

/// The pictures and sounds of a deck, if it has any.
pub fn media_of(device: &Device, loaded: &LoadedDeck) -> Option<Media> {
    // Only an Anki package has either a history or media.
    loaded.history.as_ref()?;
    let list = List::at(device, &loaded.address)?;
    let (file, _) = device.open(&list.key())?;
    Media::open(file)
}

impl List {
    /// The list among the files that were just chosen. Any others are what it needs beside it.
    pub fn incoming(device: &Device) -> Option<Self> {
        let keys = device.storage.keys(INCOMING);
        let key = keys.iter().min_by_key(|key| key.ends_with(".aff") || key.ends_with("/index"))?;
        let file = key.strip_prefix(INCOMING)?;
        let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
        Some(Self {
            name: clean(stem).into_owned(),
            folder: INCOMING.to_owned(),
            file: file.to_owned(),
            reading: Fields::default(),
            card_count: 0,
        })
    }

    /// The kept list at an address.
    pub fn at(device: &Device, address: &str) -> Option<Self> {
        device.storage.get_json(address)
    }

    /// Every kept list, in the order of their names.
    pub fn all(device: &Device) -> Vec<Self> {
        device.storage.keys(KEPT).iter().filter_map(|key| Self::at(device, key)).collect()
    }

    /// The key of its main file.
    pub fn key(&self) -> String {
        self.folder.clone() + &self.file
    }

    /// Reads it with some options.
    fn read(&self, device: &Device, options: &ReadOptions) -> Result<LoadedDeck, DeckError> {
        let read_file = |name: &str| {
            let (file, size) = device.open(&(self.folder.clone() + name))?;
            Some(formats::bytes_of(file, size))
        };
        let bytes = read_file(&self.file)
            .transpose()
            .map_err(|cause| DeckProblem::Unreadable(cause).in_deck(&self.file))?;
        let input = Input {
            name: &self.file,
            bytes: bytes.unwrap_or_default(),
            beside: &|name| read_file(name)?.ok(),
        };
        LoadedDeck::read(input, &self.file, address_of(&self.name), options)
    }

    /// Reads it as its form says.
    pub fn load(&self, device: &Device) -> Result<LoadedDeck, DeckError> {
        let loaded = reading_form::load(&self.reading, |options| self.read(device, options))?;
        Ok(self.named(loaded))
    }

    /// Its cards under its own name.
    pub fn named(&self, mut loaded: LoadedDeck) -> LoadedDeck {
        if loaded.deck.name != self.name {
            Arc::make_mut(&mut loaded.deck).name = self.name.clone();
        }
        loaded.label = self.name.clone();
        loaded.address = address_of(&self.name);
        loaded
    }

    /// Keeps it under its name, in place of any other of that name.
    pub fn keep(&self, device: &Device) {
        let address = address_of(&self.name);
        let folder = match Self::at(device, &address) {
            Some(old) if old.folder == self.folder => old.folder,
            _ => {
                remove(device, &address);
                self.copy_files(device)
            }
        };
        device.storage.put_json(&address, &Self { folder, ..self.clone() });
    }

    /// Copies its files to a new folder, and gives that.
    fn copy_files(&self, device: &Device) -> String {
        let folder = format!("files/{:016x}/", (device.random_number)());
        for key in device.storage.keys(&self.folder) {
            device.storage.copy(&key, &key.replacen(&self.folder, &folder, 1));
        }
        folder
    }
}

/// Drops the kept list at an address with its files, if there is one.
pub fn remove(device: &Device, address: &str) {
    let Some(list) = List::at(device, address) else { return };
    for key in device.storage.keys(&list.folder) {
        device.storage.remove(&key);
    }
    device.storage.remove(address);
}
