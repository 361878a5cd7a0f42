//! The words that a player knows the secret to be among.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::lexicon::Lexicon;
use crate::engine::clues;
use crate::engine::deck::Deck;

/// What a round is judged by.
#[derive(Clone, Debug, PartialEq)]
pub enum Scope {
    /// The category that the player was shown.
    Category(String),
    /// The whole list with this name.
    List(String),
    /// The dictionary with this name, which the player chose.
    Dictionary(String),
}

impl Scope {
    /// What the player of a card knows, with its words: its category, or else its list.
    pub fn of(deck: &Arc<Deck>, card: usize) -> (Self, Lexicon) {
        let alphabet = deck.alphabet.clone();
        match clues::category(deck, card) {
            Some(name) => {
                let words = Lexicon::of_cards(deck.clone(), alphabet, &categories(deck)[&name]);
                (Self::Category(name), words)
            }
            None => (Self::List(deck.name.clone()), Lexicon::new(deck.clone(), alphabet)),
        }
    }
}

/// The cards of each category of a deck.
pub fn categories(deck: &Deck) -> BTreeMap<String, Vec<u32>> {
    let mut categories: BTreeMap<String, Vec<u32>> = BTreeMap::new();
    for card in 0..deck.len() {
        if let Some(name) = clues::category(deck, card) {
            categories.entry(name).or_default().push(card as u32);
        }
    }
    categories
}
