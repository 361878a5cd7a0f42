//! The keys of a puzzle whose word its deck's keyboard cannot spell.

use std::collections::BTreeSet;

use crate::engine::deck::Deck;
use crate::engine::dice::Dice;
use crate::engine::letters::{Alphabet, has_han};

/// How many wrong keys stand among the right ones.
const DECOYS: usize = 10;

/// How many other cards are drawn to find them.
const DRAWS: usize = 100;

/// The keys of a card's word among some of other words, in an order that tells nothing. There
/// are none if the deck's keyboard can win the word.
pub fn of(deck: &Deck, card: usize, mut dice: Dice) -> Vec<String> {
    let word = deck.puzzle_word(card);
    let own = deck.alphabet.first_keys(&word);
    let is_offered = |key: &String| {
        deck.alphabet.surely_offers(key) || deck.keyboard().iter().any(|row| row.contains(key))
    };
    if !has_han(&word) && own.iter().all(is_offered) {
        return Vec::new();
    }
    let mut decoys = Vec::new();
    for _ in 0..DRAWS {
        let keys = deck.alphabet.first_keys(&deck.word(dice.below(deck.len())));
        decoys.extend(dice.pick(&keys).cloned());
    }
    let mut spare = if has_han(&word) { Alphabet::decoys() } else { deck.keyboard().concat() };
    dice.shuffle(&mut spare);

    let mut choices: BTreeSet<String> = own.into_iter().collect();
    let wanted = choices.len() + DECOYS;
    for decoy in decoys.into_iter().chain(spare) {
        if choices.len() < wanted {
            choices.insert(decoy);
        }
    }
    choices.into_iter().collect()
}
