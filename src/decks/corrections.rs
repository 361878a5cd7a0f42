//! Corrections to built-in decks. Their files are frozen, since seeds deal from them, so these change
//! no card's place.

use crate::engine::deck::Deck;

/// `english`, which deals no word that a school would object to.
pub fn english(mut deck: Deck) -> Deck {
    deck.withheld = include_str!("../../data/decks/english-withheld.txt").lines().collect();
    deck
}

/// `klingon`, in which another word with the same meaning is right too.
pub fn klingon(deck: Deck) -> Deck {
    let synonyms = include_str!("../../data/decks/klingon-synonyms.txt");
    let mut corrected = deck.emptied();
    for mut card in deck.cards() {
        for (answer, synonym) in synonyms.lines().filter_map(|line| line.split_once('|')) {
            if answer == card.answer {
                card.other_answers.push(synonym.to_owned());
            }
        }
        corrected.push(&card);
    }
    corrected
}
