//! The library in the data folder, and its lists as decks.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::PathBuf;
use std::sync::Arc;

use crate::decks::{DeckProblem, LoadedDeck};
use crate::engine::letters::Alphabet;
use crate::formats::{ReadOptions, Source};
use crate::library::{Library, LibraryError, ListId, Packages};
use crate::native::database::{ProgressFile, data_folder};
use crate::native::error::{Error, Misuse, Result};
use crate::native::{files, system};
use crate::progress::Store;
use crate::session::ProgressStorage;

/// Anki packages on disk. A stored one's address is in the data folder, and any other's is a full path.
pub struct PackageFiles;

/// The file at a package's address.
fn path_of(address: &str) -> PathBuf {
    data_folder().unwrap_or_default().join(address)
}

impl Packages for PackageFiles {
    fn read(&self, address: &str) -> Option<Box<dyn Source>> {
        Some(Box::new(BufReader::new(File::open(path_of(address)).ok()?)))
    }

    fn write(&self, address: &str, package: &mut dyn Read) -> io::Result<()> {
        let path = path_of(address);
        path.parent().map(fs::create_dir_all).transpose()?;
        files::write_with(&path, |file| io::copy(package, file).map(drop))
    }

    fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &mut File::open(path_of(from))?)
    }

    fn remove(&self, address: &str) {
        // A file that stays only takes up room.
        let _ = fs::remove_file(path_of(address));
    }
}

/// The library in a store.
pub fn library(store: Store) -> Library {
    Library {
        store,
        packages: Box::new(PackageFiles),
        clock: system::now,
        random_number: || system::random_number().unwrap_or(system::now().time as u64),
    }
}

/// The library, to change it.
pub fn open() -> Result<Library> {
    let store = ProgressFile.open();
    Ok(library(store.map_err(ProgressFile::unusable)?))
}

/// The library, to read it, unless it cannot have any lists yet.
pub fn existing() -> Result<Option<Library>> {
    Ok(ProgressFile::with_library().map_err(ProgressFile::unusable)?.map(library))
}

/// The list of this name, if there is one.
pub fn named(name: &str) -> Result<Option<ListId>> {
    match existing()? {
        Some(library) => Ok(library.named(name)?),
        None => Ok(None),
    }
}

/// The id and the name of each list, in order. Trouble with the database is left for a game to report.
pub fn lists() -> Vec<(ListId, String)> {
    let lists = existing().ok().flatten().and_then(|library| library.lists().ok());
    let kept = lists.into_iter().flatten().filter(|list| !list.properties.is_removed);
    kept.map(|list| (list.id, list.properties.name)).collect()
}

/// Reads a list, with the cards that some options choose.
pub fn load(id: ListId, options: &ReadOptions) -> Result<LoadedDeck> {
    let mut loaded = existing()?.ok_or(LibraryError::NoSuchList)?.list(id)?.loaded();
    let ReadOptions { columns, separator, encoding, header, sheet, language, .. } = options;
    if header.is_some() || [columns, separator, encoding, sheet].iter().any(|one| one.is_some()) {
        return Err(Misuse::OptionsNeedFile(loaded.label).into());
    } else if loaded.whole.is_empty() {
        return Err(Error::Deck(DeckProblem::Empty.in_deck(&loaded.label)));
    }
    // To name the clues' language is to ask for the list the other way round.
    if let Some(language) = language.as_deref().map(Alphabet::named)
        && language.tag() != loaded.whole.clue_alphabet.tag()
    {
        loaded.whole = Arc::new(loaded.whole.in_language(language));
    }
    Ok(loaded.chosen(options)?)
}
