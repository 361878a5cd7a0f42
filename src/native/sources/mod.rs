//! Finds a deck by what the user calls it (a file, an added deck, a kept list or a built-in deck) and reads
//! it from disk.

pub mod added;
mod file;
pub mod file_lists;
mod instructions;
pub mod kept;
mod notices;
mod summary;

use std::path::{Path, PathBuf};

pub use file::{open as open_file, unreadable};
pub use instructions::Instructions;
pub use notices::notices;
pub use summary::{Summary, list};

use super::error::{Error, Result};
use super::shell::quoted;
use crate::decks::builtin::Builtin;
use crate::decks::{BUILTIN, DeckError, DeckProblem, LoadedDeck, Substitute};
use crate::formats::{Media, ReadOptions};
use crate::library::{ListId, Packages};

/// Where a deck comes from.
#[derive(Clone, Debug)]
pub enum Source {
    /// The user's own file.
    File(PathBuf),
    /// A file that was added under a name.
    Added(String),
    /// A list in the library, with its name.
    Kept(ListId, String),
    /// Two decks or more, played as one.
    Several(Vec<Source>),
    /// A deck in the binary, or the file in the current folder that replaces it.
    Builtin(&'static Builtin),
    /// A deck in the binary, whatever the current folder holds.
    Embedded(&'static Builtin),
}

impl Source {
    /// What `name` means: a file, else an added deck or a kept list, else a built-in deck.
    pub fn named(name: &Path) -> Result<Self> {
        let text = name.to_string_lossy();
        let is_file = !text.starts_with(BUILTIN) && name.exists() && !name.is_dir();
        if is_file {
            return Ok(Self::File(name.to_owned()));
        }
        match Self::not_a_path(&text) {
            Some(source) => Ok(source),
            // Opening it says what is wrong: it is a folder, or out of reach.
            None if name.try_exists().unwrap_or(true) => Ok(Self::File(name.to_owned())),
            None => {
                // If the library cannot be read, it may well have the list.
                kept::named(&text)?;
                Err(Error::NoSuchDeck { name: text.into_owned(), near: nearest_name(name) })
            }
        }
    }

    /// What some names mean together, if there are any.
    pub fn all_named(names: &[PathBuf]) -> Result<Option<Self>> {
        let mut sources = names.iter().map(|name| Self::named(name)).collect::<Result<Vec<_>>>()?;
        Ok(if sources.len() > 1 { Some(Self::Several(sources)) } else { sources.pop() })
    }

    /// The deck that `name` means, if it is not taken for a path.
    pub fn not_a_path(name: &str) -> Option<Self> {
        match name.strip_prefix(BUILTIN) {
            Some(builtin) => Builtin::find(builtin).map(Self::Embedded),
            None if added::exists(name) => Some(Self::Added(name.to_owned())),
            None => match kept::named(name) {
                Ok(Some(id)) => Some(Self::Kept(id, name.to_owned())),
                _ => Builtin::find(name).map(Self::Builtin),
            },
        }
    }

    /// The deck that was last read from `address`, when it was called `name`.
    pub fn at(address: &str, name: &str) -> Self {
        if let Some(id) = ListId::at(address) {
            return Self::Kept(id, name.to_owned());
        }
        match Builtin::at(address) {
            Some(deck) => Self::Embedded(deck),
            None if !Path::new(address).exists() && added::exists(name) => {
                Self::Added(name.to_owned())
            }
            None => Self::File(address.into()),
        }
    }

    /// The name by which it is found again, or the name of each of several.
    pub fn names(&self) -> Vec<String> {
        let is_hidden = |name| {
            Path::new(name).is_file() || !matches!(Self::not_a_path(name), Some(Self::Builtin(_)))
        };
        let name = match self {
            Self::Several(sources) => return sources.iter().flat_map(Self::names).collect(),
            Self::File(path) => path.display().to_string(),
            Self::Added(name) | Self::Kept(_, name) => name.clone(),
            Self::Builtin(deck) if !is_hidden(deck.name) => deck.name.to_owned(),
            Self::Builtin(deck) | Self::Embedded(deck) => format!("{BUILTIN}{}", deck.name),
        };
        vec![name]
    }

    /// What to type to get this deck again, with any quotes that a shell needs.
    pub fn argument(&self) -> String {
        self.names().iter().map(|name| quoted(name)).collect::<Vec<_>>().join(" ")
    }

    /// Reads the deck.
    pub fn load(&self, options: &ReadOptions) -> Result<LoadedDeck> {
        match self {
            Self::File(path) => file::load(path, options),
            Self::Added(name) => added::load(name, options),
            Self::Kept(id, _) => {
                // If the library cannot be written, the list as it is still plays.
                let _ = file_lists::follow_file_of(*id);
                kept::load(*id, options)
            }
            Self::Several(sources) => load_together(sources, options),
            Self::Builtin(deck) if deck.replaceable && Path::new(deck.file).is_file() => {
                let mut loaded = file::load(Path::new(deck.file), options)?;
                loaded.substitute = Some(Substitute::LocalFile(deck.file));
                Ok(loaded)
            }
            Self::Builtin(deck) | Self::Embedded(deck) => Ok(deck.load(options)?),
        }
    }
}

/// Reads some decks as one. A tag need be in only one of them.
fn load_together(sources: &[Source], options: &ReadOptions) -> Result<LoadedDeck> {
    let mut parts = Vec::new();
    let mut untagged = None;
    for source in sources {
        match source.load(options) {
            Ok(part) => parts.push(part),
            Err(error @ Error::Deck(DeckError { problem: DeckProblem::NoSuchTag { .. }, .. })) => {
                untagged = Some(error)
            }
            Err(error) => return Err(error),
        }
    }
    match untagged {
        Some(error) if parts.is_empty() => Err(error),
        _ => Ok(LoadedDeck::combined(parts)),
    }
}

/// The pictures and sounds of a deck, if it has any.
pub fn media(loaded: &LoadedDeck) -> Option<Media> {
    loaded.media(&|address| kept::PackageFiles.open(address))
}

/// The deck or file whose name is nearest to a mistyped one, if any is near.
fn nearest_name(name: &Path) -> Option<String> {
    let typed = name.to_string_lossy().trim_start_matches(BUILTIN).to_lowercase();
    if typed.len() >= 1000 {
        return None;
    }
    let mut known: Vec<String> = Builtin::all().map(|deck| deck.name.to_owned()).collect();
    known.extend(added::names());
    known.extend(kept::lists().into_iter().map(|(_, name)| name));
    let folder = name.parent().filter(|folder| !folder.as_os_str().is_empty());
    if let Ok(entries) = folder.unwrap_or(Path::new(".")).read_dir() {
        let files = entries.flatten().take(5000).filter(|entry| entry.path().is_file());
        known.extend(files.map(|file| name.with_file_name(file.file_name()).display().to_string()));
    }
    let distance = |known: &str| {
        let known = known.to_lowercase();
        let stem = |name: &str| name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_owned();
        if stem(&known) == stem(&typed) { 1 } else { strsim::damerau_levenshtein(&known, &typed) }
    };
    let nearest = known.into_iter().min_by_key(|known| distance(known));
    nearest.filter(|known| distance(known) <= 2 && distance(known) < typed.len())
}
