//! The decks that there are to choose from.

use super::{Source, added, kept};
use crate::decks::builtin::Builtin;
use crate::formats::ReadOptions;
use crate::native::error::Result;
use crate::session::DeckName;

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
    /// Whether it is in the library.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub kept: bool,
    /// What a game on it is named by.
    #[serde(skip)]
    pub deck_name: DeckName,
    /// How to load it.
    #[serde(skip)]
    pub source: Source,
}

impl Summary {
    /// Reads a deck to describe it, under `name` or else its own.
    pub fn of(name: Option<String>, source: Source) -> Result<Self> {
        let deck = source.load(&ReadOptions::default())?.deck;
        let language = deck.alphabet.tag().map(String::from);
        let builtin = matches!(source, Source::Builtin(_));
        Ok(Self {
            name: name.unwrap_or_else(|| deck.name.clone()),
            language,
            card_count: deck.len(),
            builtin,
            kept: matches!(source, Source::Kept(..)),
            deck_name: DeckName::of(&deck),
            source,
        })
    }
}

/// The built-in decks, the added ones and the kept lists. `complain` hears of any that cannot be read.
pub fn list(complain: &mut dyn FnMut(String)) -> Vec<Summary> {
    let builtin = Builtin::all().map(|deck| (deck.name.to_owned(), Source::Builtin(deck)));
    let added = added::names().into_iter().map(|name| (name.clone(), Source::Added(name)));
    let kept = kept::lists().into_iter().map(|(id, name)| (name.clone(), Source::Kept(id, name)));
    let mut summaries = Vec::new();
    for (name, source) in builtin.chain(added).chain(kept) {
        match Summary::of(Some(name), source) {
            Ok(summary) => summaries.push(summary),
            Err(error) => complain(error.to_string()),
        }
    }
    summaries
}
