//! Decks added under a name: one JSON file each, in the data folder.
//!
//! An added deck follows the user's file, so edits show at once. Its cards are kept too, so it
//! still plays if the file goes. The file itself is neither changed nor copied, since it may
//! hold private notes.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::file;
use crate::decks::{LoadedDeck, Pace, Substitute};
use crate::engine::deck::Deck;
use crate::formats::ReadOptions;
use crate::formats::report::Report;
use crate::native::database::data_folder;
use crate::native::error::{Error, Result};
use crate::native::files;

/// The version of the JSON that this release writes.
const VERSION: u32 = 1;

/// What is kept of a deck.
#[derive(Deserialize, Serialize)]
struct AddedDeck {
    version: u32,
    /// The full path of the user's file.
    path: PathBuf,
    options: ReadOptions,
    #[serde(default)]
    pace: Pace,
    /// The size and change time of that file when its cards were kept.
    stamp: String,
    deck: Deck,
}

/// Whether a character may be in a deck's name.
fn is_allowed(c: char) -> bool {
    c.is_alphanumeric()
        || " -_.".contains(c)
        || !(c.is_ascii() || c.is_control() || c.is_whitespace())
}

/// Whether `name` can be a deck's name, and so safely a file's.
fn is_valid(name: &str) -> bool {
    name.len() <= 100 && name.starts_with(char::is_alphanumeric) && name.chars().all(is_allowed)
}

/// The name that a file's deck gets when none is given.
pub fn name_for(file: &Path) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    stem.replace(|c| !is_allowed(c), "").trim().to_owned()
}

/// The file that keeps the deck `name`.
fn file_of(name: &str) -> Result<PathBuf> {
    if !is_valid(name) {
        return Err(Error::BadDeckName(name.to_owned()));
    }
    Ok(data_folder()?.join("decks").join(format!("{name}.json")))
}

/// Whether a deck has been added under `name`.
pub fn exists(name: &str) -> bool {
    file_of(name).is_ok_and(|file| file.is_file())
}

/// The names of the added decks, in order.
pub fn names() -> Vec<String> {
    let Ok(folder) = data_folder() else { return Vec::new() };
    let Ok(entries) = folder.join("decks").read_dir() else { return Vec::new() };
    let name =
        |entry: fs::DirEntry| Some(entry.file_name().to_str()?.strip_suffix(".json")?.to_owned());
    let mut names: Vec<String> = entries.flatten().filter_map(name).collect();
    names.retain(|name| is_valid(name));
    names.sort();
    names
}

/// What changes when a file is edited.
fn stamp(path: &Path) -> String {
    let stamp = |file: fs::Metadata| {
        Some(format!(
            "{} {}",
            file.len(),
            file.modified().ok()?.duration_since(std::time::UNIX_EPOCH).ok()?.as_nanos()
        ))
    };
    path.metadata().ok().and_then(stamp).unwrap_or_default()
}

/// Writes what is kept of a deck, whole or not at all.
fn write(name: &str, loaded: &LoadedDeck) -> Result<()> {
    let file = file_of(name)?;
    let path = PathBuf::from(&loaded.address);
    let kept = AddedDeck {
        version: VERSION,
        stamp: stamp(&path),
        path,
        options: loaded.options.clone(),
        pace: loaded.pace,
        deck: Deck::clone(&loaded.whole),
    };
    let write = || -> io::Result<()> {
        if let Some(folder) = file.parent() {
            fs::create_dir_all(folder)?;
        }
        files::write_whole(&file, &serde_json::to_vec(&kept)?)
    };
    write().map_err(|cause| Error::CannotWriteDeck(file, cause))
}

/// Adds the list at `path` under `name`, in place of any other added deck of that name.
pub fn add(name: &str, path: &Path, options: &ReadOptions, pace: Pace) -> Result<LoadedDeck> {
    file_of(name)?;
    let mut loaded = file::load(path, options)?;
    loaded.pace = pace;
    write(name, &loaded)?;
    Ok(loaded)
}

/// Drops the deck `name`. The user's file stays.
pub fn remove(name: &str) -> Result<()> {
    let file = file_of(name)?;
    fs::remove_file(&file).map_err(|cause| Error::CannotRemove(file, cause))
}

/// What is kept of the deck `name`.
fn read(name: &str) -> Result<AddedDeck> {
    let file = file_of(name)?;
    let json = fs::read(&file).map_err(|cause| file::unreadable(&file, cause.into()))?;
    match serde_json::from_slice::<AddedDeck>(&json) {
        Ok(kept) if kept.version <= VERSION && !kept.deck.is_empty() => Ok(kept),
        _ => Err(Error::DamagedDeck(file)),
    }
}

/// The paces that files were added with. Each deck holds all its cards, so the others are read at most once.
#[derive(Default)]
pub struct Paces(OnceCell<Vec<(PathBuf, Pace)>>);

impl Paces {
    /// That of the file at an address, if it was added. Of several names for it, `name` comes first.
    pub fn of(&self, name: &str, address: &str) -> Option<Pace> {
        let of_deck = |name: &str| read(name).ok().map(|deck| (deck.path, deck.pace));
        let if_its = |(path, pace): &(PathBuf, Pace)| (path == Path::new(address)).then_some(*pace);
        if let Some(pace) = of_deck(name).as_ref().and_then(if_its) {
            return Some(pace);
        }
        let all = self.0.get_or_init(|| names().iter().filter_map(|name| of_deck(name)).collect());
        all.iter().find_map(if_its)
    }
}

/// Reads the deck `name`, with `options` over those that it was added with.
pub fn load(name: &str, options: &ReadOptions) -> Result<LoadedDeck> {
    let AddedDeck { path, stamp: old_stamp, deck, options: kept_options, pace, .. } = read(name)?;
    let merged = options.over(&kept_options);
    let mut loaded = if path.is_file() {
        let mut loaded = file::load(&path, &merged)?;
        loaded.pace = pace;
        if merged == kept_options && stamp(&path) != old_stamp {
            // The copy is only a fallback, so a folder that cannot be written must not stop a game.
            let _ = write(name, &loaded);
        }
        loaded
    } else {
        let report = Report { format: "kept-copy", encoding: "UTF-8", ..Report::default() };
        let mut loaded = LoadedDeck::new(deck, report, name, path.display().to_string(), &merged)?;
        loaded.substitute =
            Some(Substitute::KeptCards { file: path.display().to_string(), name: name.to_owned() });
        loaded
    };
    loaded.label = name.to_owned();
    loaded.pace = pace;
    Ok(loaded)
}
