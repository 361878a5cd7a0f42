//! Which cards of a deck a game deals, and in what order.

use std::ops::RangeInclusive;

use super::deck::Deck;
use super::dice::{Dice, Stream};
use super::settings::{Game, Settings};
use super::title;

/// A list of bare words this long is taken for a dictionary, and not for a chosen list.
const DICTIONARY: usize = 5000;

/// The fewest letters in a word that is dealt from a dictionary.
const SHORTEST_IN_DICTIONARY: usize = 4;

/// The cards that a game can deal, in the list's order.
///
/// A card that would make a poor round (a one-word title, a dictionary's proper name) is among
/// them only when there are no others.
pub fn playable(
    deck: &Deck,
    settings: Settings,
    length: Option<&RangeInclusive<usize>>,
) -> Vec<u32> {
    let alphabet = &deck.alphabet;
    let dictionary = deck.len() >= DICTIONARY && deck.is_bare();
    let has_capital = |word: &str| word.starts_with(char::is_uppercase);
    // Where a third of the words have a capital, it marks nouns or a style, and not names.
    let capitals_are_names = dictionary
        && alphabet.capitals_mark_names()
        && (0..DICTIONARY)
            .filter(|at| has_capital(deck.answer(at * (deck.len() / DICTIONARY))))
            .count()
            * 10
            < DICTIONARY * 3;

    let is_name_or_possessive = |word: &str| {
        word.ends_with("'s") || word.ends_with("’s") || (capitals_are_names && has_capital(word))
    };
    let passes_over_names = dictionary && settings.game == Game::Puzzle;

    // A card's length, and whether it makes a good round. `None` if it cannot be played.
    let measure = |card| match settings.game {
        Game::Puzzle => {
            // Most of a dictionary is plain a to z, which has one form and needs no splitting.
            let answer = deck.answer(card);
            if let Some(letters) = alphabet.count_if_plain(answer) {
                return Some((letters, !dictionary || letters >= SHORTEST_IN_DICTIONARY));
            }
            let word = deck.word(card);
            let letters = alphabet.count(&word);
            let poor = letters < SHORTEST_IN_DICTIONARY || is_name_or_possessive(&word);
            (letters > 0).then_some((letters, !(dictionary && poor)))
        }
        Game::Quiz => Some((length.map_or(0, |_| alphabet.count(&deck.word(card))), true)),
        Game::Title => {
            let mut words = title::words_of(alphabet, &deck.title(card));
            let count = words.len();
            words.sort_unstable();
            words.dedup();
            (count > 0).then_some((count, count > 1 && words.len() <= settings.guesses as usize))
        }
    };
    let (mut good, mut poor) = (Vec::new(), Vec::new());
    for card in 0..deck.len() {
        // Once there is a good card, a poor one need not even be measured.
        if passes_over_names && !good.is_empty() && is_name_or_possessive(deck.answer(card)) {
            continue;
        }
        match measure(card) {
            Some((size, _)) if length.is_some_and(|length| !length.contains(&size)) => {}
            Some((_, true)) => good.push(card as u32),
            Some((_, false)) if good.is_empty() => poor.push(card as u32),
            _ => {}
        }
    }
    deck.distinct(if good.is_empty() { poor } else { good })
}

/// Cards to deal from, and how far the dealing has got.
///
/// A seed's order is one shuffle of the pile after another, without end, so no card repeats
/// until all have been dealt.
pub struct Pile {
    /// The first letter that these cards share, if they were chosen by one.
    pub letter: Option<String>,
    /// The position of the first deal.
    pub start: u64,
    /// The position of the next deal.
    pub position: u64,
    cards: Vec<u32>,
}

impl Pile {
    /// A pile of at least one card, not yet dealt from.
    pub fn new(letter: Option<String>, cards: Vec<u32>) -> Self {
        Self { letter, start: 0, position: 0, cards }
    }

    /// How many cards there are.
    pub fn size(&self) -> usize {
        self.cards.len()
    }

    /// A number that piles of the same cards share, under which a position can be saved.
    pub fn key(&self) -> u32 {
        // FNV-1a, which is the same in every release.
        self.cards
            .iter()
            .fold(0x811c_9dc5, |hash: u32, &card| (hash ^ card).wrapping_mul(0x0100_0193))
    }

    /// Takes the next card in a seed's order or, with no seed, in the pile's own.
    pub fn draw(&mut self, seed: Option<u64>) -> usize {
        let count = self.cards.len() as u64;
        let (pass, place) = (self.position / count, (self.position % count) as usize);
        self.position = self.position.wrapping_add(1);
        let shuffled =
            |seed| Dice::new(seed, Stream::Deal, pass).shuffled_at(self.cards.len(), place);
        self.cards[seed.map_or(place, shuffled)] as usize
    }
}
