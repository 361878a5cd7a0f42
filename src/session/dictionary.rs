//! Which words the solver knows for a deck.

use anyhow::Result;

use crate::engine::solver::Lexicon;
use crate::formats::ReadOptions;
use crate::native::library::builtin::ENGLISH;
use crate::native::library::{LoadedDeck, Source};

/// The `chosen` dictionary, else `english` for an English deck, else the deck itself.
pub fn lexicon(loaded: &LoadedDeck, chosen: Option<&Source>) -> Result<Lexicon> {
    let alphabet = loaded.deck.alphabet.clone();
    let english = (alphabet.tag() == Some("en")).then_some(Source::Embedded(&ENGLISH));
    let words = match chosen.or(english.as_ref()) {
        Some(source) => source.load(&ReadOptions::default())?.deck,
        None => loaded.deck.clone(),
    };
    Ok(Lexicon::new(words, alphabet))
}
