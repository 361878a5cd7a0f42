//! The other cards of a deck that bear on how some of its cards are marked.

use hashbrown::HashSet;

use super::{meanings, own_clue, sorted_letters};
use crate::engine::deck::Deck;

/// The cards that share a meaning with any of `cards`, fit the same scramble, or are spelt so like
/// one that they could be forgiven as a slip.
pub fn rivals(deck: &Deck, cards: &[usize]) -> Vec<usize> {
    let meant: HashSet<String> = cards.iter().flat_map(|&card| meanings(deck, card)).collect();
    let scrambled = cards.iter().filter(|&&card| own_clue(deck, card).is_none());
    let letters: HashSet<_> = scrambled.map(|&card| sorted_letters(deck, card)).collect();
    let spelt: HashSet<String> = cards.iter().flat_map(|&card| slips(deck, card)).collect();
    let is_rival = |&other: &usize| {
        meanings(deck, other).iter().any(|meaning| meant.contains(meaning))
            || (!letters.is_empty() && letters.contains(&sorted_letters(deck, other)))
            || slips(deck, other).iter().any(|slip| spelt.contains(slip))
    };
    (0..deck.len()).filter(is_rival).collect()
}

/// A card's answers without articles or accents, whole and with each letter left out in turn. Two words
/// that are one slip apart have one of these in common.
fn slips(deck: &Deck, card: usize) -> Vec<String> {
    let rules = deck.marking_rules();
    let mut slips = Vec::new();
    for answer in deck.right_answers(card) {
        let bare = rules.bare(rules.split_article(&rules.comparable(&answer)).1);
        for (at, letter) in bare.char_indices() {
            slips.push([&bare[..at], &bare[at + letter.len_utf8()..]].concat());
        }
        slips.push(bare);
    }
    slips
}
