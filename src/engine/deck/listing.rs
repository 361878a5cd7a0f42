//! The shape of a deck in JSON, which scripts and saved data rely on.

use serde::{Deserialize, Serialize};

use super::{Card, Deck};
use crate::engine::letters::Alphabet;

/// A deck as JSON has it: in `deck show`, in an added deck and in a room.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Listing {
    name: String,
    language: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    region: Option<String>,
    clue_language: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clue_region: Option<String>,
    titles: bool,
    reversed: bool,
    cards: Vec<Card>,
}

impl From<Deck> for Listing {
    fn from(deck: Deck) -> Self {
        Self {
            language: deck.alphabet.tag().map(String::from),
            clue_language: deck.clue_alphabet.tag().map(String::from),
            region: deck.alphabet.region().map(String::from),
            clue_region: deck.clue_alphabet.region().map(String::from),
            titles: deck.titles,
            reversed: deck.reversed,
            cards: deck.cards().collect(),
            name: deck.name,
        }
    }
}

impl From<Listing> for Deck {
    fn from(listing: Listing) -> Self {
        let alphabet =
            |tag: Option<String>| tag.as_deref().map(Alphabet::named).unwrap_or_default();
        let mut deck = Self {
            name: listing.name,
            alphabet: alphabet(listing.language).in_region(listing.region.as_deref()),
            clue_alphabet: alphabet(listing.clue_language)
                .in_region(listing.clue_region.as_deref()),
            titles: listing.titles,
            reversed: listing.reversed,
            ..Self::default()
        };
        for card in listing.cards.iter() {
            deck.push(card);
        }
        deck
    }
}
