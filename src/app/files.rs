//! Lists and Anki packages among a device's values.

use std::io::{self, Read, Write};

use super::device::Device;
use crate::decks::{DeckError, DeckProblem, LoadedDeck};
use crate::formats::{self, Input, Media, ReadOptions, Source};
use crate::library::{Library, Packages};
use crate::progress::Store;

impl Packages for Device {
    fn read(&self, address: &str) -> Option<Box<dyn Source>> {
        Some(Box::new(Device::open(self, address)?.0))
    }

    fn write(&self, address: &str, package: &mut dyn Read) -> io::Result<()> {
        let mut file = self.create(address);
        let written = io::copy(package, &mut file).and_then(|_| file.flush());
        drop(file);
        written.inspect_err(|_| self.storage.remove(address))
    }

    fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        self.storage.copy(from, to);
        Ok(())
    }

    fn remove(&self, address: &str) {
        self.storage.remove(address);
    }
}

impl Device {
    /// The library in a store.
    pub fn library(&self, store: Store) -> Library {
        Library {
            store,
            packages: Box::new(self.clone()),
            clock: self.clock,
            random_number: self.random_number,
        }
    }

    /// The pictures and sounds of a deck, if it has any.
    pub fn media(&self, loaded: &LoadedDeck) -> Option<Media> {
        loaded.media(&|address| Packages::open(self, address))
    }

    /// Shows how much of an Anki package's log has been taken over.
    pub fn log_progress(&self) -> impl Fn(usize, usize) + use<> {
        let show = self.show_progress;
        move |done, all| show(done as f64 / all as f64)
    }

    /// What the readers need of a file, whose key starts with a `folder`.
    pub fn bytes_of_list(&self, folder: &str, file: &str) -> Result<Vec<u8>, DeckError> {
        let Some((content, size)) = self.open(&format!("{folder}{file}")) else {
            return Ok(Vec::new());
        };
        formats::bytes_of(content, size)
            .map_err(|cause| DeckProblem::Unreadable(cause).in_deck(file))
    }

    /// Reads those bytes of it. Its address is its key.
    pub fn read_list(
        &self,
        folder: &str,
        file: &str,
        bytes: Vec<u8>,
        options: &ReadOptions,
    ) -> Result<LoadedDeck, DeckError> {
        let beside =
            |name: &str| self.bytes_of_list(folder, name).ok().filter(|bytes| !bytes.is_empty());
        LoadedDeck::read(
            Input { name: file, bytes, beside: &beside },
            file,
            format!("{folder}{file}"),
            options,
        )
    }
}
