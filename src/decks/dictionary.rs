//! Which words the solver knows for a deck.

use std::sync::Arc;

use super::builtin::ENGLISH;
use crate::engine::deck::Deck;
use crate::engine::solver::Lexicon;

/// The `chosen` dictionary, else `english` for an English deck, else the deck itself.
pub fn lexicon(deck: &Arc<Deck>, chosen: Option<&Arc<Deck>>) -> Lexicon {
    let words = match chosen {
        Some(chosen) => chosen.clone(),
        None if deck.alphabet.tag() == Some("en") => ENGLISH.load_whole().deck,
        None => deck.clone(),
    };
    Lexicon::new(words, deck.alphabet.clone())
}
