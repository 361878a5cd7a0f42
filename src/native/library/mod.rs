//! Finds a deck by what the user calls it (a file, an added deck or a built-in one) and reads
//! it from disk.

pub mod added;
pub mod builtin;
mod select;

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use builtin::Builtin;
use etcetera::BaseStrategy;

use crate::engine::deck::Deck;
use crate::engine::settings::Game;
use crate::formats::report::Report;
use crate::formats::{self, Input, ReadOptions};

/// What starts a name that must mean a built-in deck.
const BUILTIN: &str = "builtin:";

/// The folder for added decks, progress and rooms. It may not exist yet.
pub fn data_folder() -> Result<PathBuf> {
    if let Some(folder) = std::env::var_os("GUESSWORK_HOME").filter(|folder| !folder.is_empty()) {
        return Ok(folder.into());
    }
    let base = etcetera::choose_base_strategy()
        .ok()
        .context("there is no home folder; set GUESSWORK_HOME to a folder")?;
    Ok(base.data_dir().join("guesswork"))
}

/// Where a deck comes from.
#[derive(Clone, Debug)]
pub enum Source {
    /// The user's own file.
    File(PathBuf),
    /// A deck kept under a name.
    Added(String),
    /// A deck in the binary, or the file in the current folder that replaces it.
    Builtin(&'static Builtin),
    /// A deck in the binary, whatever the current folder holds.
    Embedded(&'static Builtin),
}

impl Source {
    /// What `name` means: a file, else an added deck, else a built-in one.
    pub fn named(name: &Path) -> Result<Self> {
        let text = name.to_string_lossy();
        let is_file = !text.starts_with(BUILTIN) && name.exists() && !name.is_dir();
        match if is_file { Some(Self::File(name.to_owned())) } else { Self::kept(&text) } {
            Some(source) => Ok(source),
            // Opening it says what is wrong: it is a folder, or out of reach.
            None if name.try_exists().unwrap_or(true) => Ok(Self::File(name.to_owned())),
            None => bail!("{text}: there is no such file or deck; {}", suggestion(name)),
        }
    }

    /// The added or built-in deck that `name` means. It is never taken for a path.
    pub fn kept(name: &str) -> Option<Self> {
        match name.strip_prefix(BUILTIN) {
            Some(builtin) => Builtin::find(builtin).map(Self::Embedded),
            None if added::exists(name) => Some(Self::Added(name.to_owned())),
            None => Builtin::find(name).map(Self::Builtin),
        }
    }

    /// The deck called `name` or, without one, a game's own.
    pub fn or_default(name: Option<&Path>, game: Game) -> Result<Self> {
        name.map_or(Ok(Self::Builtin(Builtin::of(game))), Self::named)
    }

    /// The deck that was last read from `address`, when it was called `name`.
    pub fn at(address: &str, name: &str) -> Self {
        match address.strip_prefix(BUILTIN).and_then(Builtin::find) {
            Some(deck) => Self::Embedded(deck),
            None if !Path::new(address).exists() && added::exists(name) => {
                Self::Added(name.to_owned())
            }
            None => Self::File(address.into()),
        }
    }

    /// What to type to get this deck again.
    pub fn argument(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::Added(name) => name.clone(),
            Self::Builtin(deck) if !added::exists(deck.name) && !Path::new(deck.name).is_file() => {
                deck.name.to_owned()
            }
            Self::Builtin(deck) | Self::Embedded(deck) => format!("{BUILTIN}{}", deck.name),
        }
    }

    /// Reads the deck.
    pub fn load(&self, options: &ReadOptions) -> Result<LoadedDeck> {
        match self {
            Self::File(path) => load_file(path, options),
            Self::Added(name) => added::load(name, options),
            Self::Builtin(deck) if deck.replaceable && Path::new(deck.file).is_file() => {
                let mut loaded = load_file(Path::new(deck.file), options)?;
                loaded.notice = Some(builtin::replacement_notice(deck.file));
                Ok(loaded)
            }
            Self::Builtin(deck) | Self::Embedded(deck) => {
                let (mut whole, report) =
                    formats::read(deck.input(), options).context(deck.name)?;
                deck.complete(&mut whole);
                LoadedDeck::new(
                    whole,
                    report,
                    deck.name,
                    format!("{BUILTIN}{}", deck.name),
                    options,
                )
            }
        }
    }
}

/// A deck that is ready to play.
pub struct LoadedDeck {
    /// The cards to play: those with the chosen tags, the chosen way round.
    pub deck: Arc<Deck>,
    /// Every card of the list, as the list has it.
    pub whole: Arc<Deck>,
    /// How the list was read.
    pub report: Report,
    /// What the user called the deck.
    pub label: String,
    /// Its full path, or `builtin:NAME`: the same from any folder.
    pub address: String,
    /// The options that it was read with.
    pub options: ReadOptions,
    /// Something to tell the user about where the deck came from.
    pub notice: Option<String>,
    /// Where each card of `deck` is in `whole`, unless they are the same.
    origins: Option<Vec<usize>>,
}

impl LoadedDeck {
    /// Chooses the cards to play from a whole list.
    pub fn new(
        whole: Deck,
        report: Report,
        label: &str,
        address: String,
        options: &ReadOptions,
    ) -> Result<Self> {
        let whole = Arc::new(whole);
        let (deck, origins) =
            select::cards(&whole, options).with_context(|| label.to_owned())?.unzip();
        let deck = deck.map_or_else(|| whole.clone(), Arc::new);
        Ok(Self {
            deck,
            whole,
            report,
            label: label.to_owned(),
            address,
            options: options.clone(),
            notice: None,
            origins,
        })
    }

    /// Where a card of `deck` is in `whole`.
    pub fn origin(&self, card: usize) -> usize {
        self.origins.as_ref().map_or(card, |origins| origins[card])
    }

    /// Whether the deck is one of the built-in ones.
    pub fn is_builtin(&self) -> bool {
        self.address.starts_with(BUILTIN)
    }
}

/// Reads a file within the size limit, with an error that names it.
fn read_file(path: &Path) -> Result<Vec<u8>> {
    let read = || {
        ensure!(!path.is_dir(), "it is a folder; name a file in it");
        let file = File::open(path).map_err(|error| match error.kind() {
            ErrorKind::NotFound => anyhow!("there is no such file; check its name"),
            ErrorKind::PermissionDenied => anyhow!("you may not read it; check its permissions"),
            _ => error.into(),
        })?;
        let about = file.metadata()?;
        anyhow::Ok(formats::bytes_of(file, if about.is_file() { about.len() } else { 0 })?)
    };
    read().with_context(|| path.display().to_string())
}

/// Reads the user's own list.
fn load_file(path: &Path, options: &ReadOptions) -> Result<LoadedDeck> {
    let label = path.display().to_string();
    let beside = |name: &str| {
        Some(path.with_file_name(name))
            .filter(|other| other.is_file())
            .and_then(|other| read_file(&other).ok())
    };
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let input = Input { name: &name, bytes: read_file(path)?, beside: &beside };
    let (whole, report) = formats::read(input, options).with_context(|| label.clone())?;
    let address =
        path.canonicalize().map_or_else(|_| label.clone(), |full| full.display().to_string());
    LoadedDeck::new(whole, report, &label, address, options)
}

/// The way out of a mistyped name: the nearest deck or file, if one is near.
fn suggestion(name: &Path) -> String {
    let typed = name.to_string_lossy();
    let typed = typed.trim_start_matches(BUILTIN).to_lowercase();
    let folder = name.parent().filter(|folder| !folder.as_os_str().is_empty());
    let files =
        folder.unwrap_or(Path::new(".")).read_dir().into_iter().flatten().flatten().take(5000);
    let files = files
        .filter(|entry| entry.path().is_file())
        .map(|entry| name.with_file_name(entry.file_name()).display().to_string());
    let known = Builtin::all().map(|deck| deck.name.to_owned()).chain(added::names()).chain(files);
    let distance = |known: &str| {
        let known = known.to_lowercase();
        let stem = |name: &str| name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_owned();
        if stem(&known) == stem(&typed) { 1 } else { strsim::damerau_levenshtein(&known, &typed) }
    };
    let nearest = known
        .filter(|_| typed.len() < 1000)
        .map(|known| (distance(&known), known))
        .min_by_key(|&(distance, _)| distance);
    match nearest.filter(|&(distance, _)| distance <= 2 && distance < typed.len()) {
        Some((_, known)) => format!("did you mean {known}?"),
        None => "guesswork deck list shows the decks".to_owned(),
    }
}

/// A deck as a list of decks shows it.
#[derive(serde::Serialize)]
pub struct Summary {
    /// Its name.
    pub name: String,
    /// Its language's tag.
    pub language: Option<String>,
    /// How many cards it has.
    pub card_count: usize,
    /// Whether it is in the binary.
    pub builtin: bool,
    /// How to load it.
    #[serde(skip)]
    pub source: Source,
}

impl Summary {
    /// Reads a deck to describe it, under `name` or else its own.
    pub fn of(name: Option<String>, source: Source) -> Result<Self> {
        let deck = source.load(&ReadOptions::default())?.deck;
        let (language, builtin) =
            (deck.alphabet.tag().map(String::from), matches!(source, Source::Builtin(_)));
        Ok(Self {
            name: name.unwrap_or_else(|| deck.name.clone()),
            language,
            card_count: deck.len(),
            builtin,
            source,
        })
    }
}

/// The built-in decks and then the added ones. `complain` hears of any that cannot be read.
pub fn list(complain: &mut dyn FnMut(String)) -> Vec<Summary> {
    let builtin = Builtin::all().map(|deck| (deck.name.to_owned(), Source::Builtin(deck)));
    let added = added::names().into_iter().map(|name| (name.clone(), Source::Added(name)));
    let summary = |(name, source)| {
        Summary::of(Some(name), source).map_err(|error| complain(format!("{error:#}"))).ok()
    };
    builtin.chain(added).filter_map(summary).collect()
}
