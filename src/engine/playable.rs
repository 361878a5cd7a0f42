//! Which cards of a deck a game deals.

use std::ops::RangeInclusive;

use super::deck::Deck;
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
    let judge = Judge::new(deck, settings);
    let (mut good, mut poor) = (Vec::new(), Vec::new());
    for card in 0..deck.len() {
        // Once there is a good card, a poor one need not even be measured.
        if !good.is_empty() && judge.is_name_or_possessive(deck.answer(card)) {
            continue;
        }
        let measure = match settings.game {
            Game::Puzzle => judge.word(card),
            Game::Quiz if length.is_some() => Some(judge.question(card)),
            Game::Quiz => Some(Measure { length: 0, is_good: true }),
            Game::Title => judge.title(card),
        };
        let Some(measure) = measure else { continue };
        if length.is_some_and(|wanted| !wanted.contains(&measure.length)) {
            continue;
        }
        if measure.is_good {
            good.push(card as u32);
        } else if good.is_empty() {
            poor.push(card as u32);
        }
    }
    deck.distinct(if good.is_empty() { poor } else { good })
}

/// What matters about a card that can be played.
struct Measure {
    /// Its letters, or the words of a title.
    length: usize,
    /// Whether it makes a good round.
    is_good: bool,
}

/// Measures the cards of one deck for one game.
struct Judge<'d> {
    deck: &'d Deck,
    guesses: u32,
    /// Whether this is the puzzle on a dictionary, which has many words that make poor rounds.
    is_choosy: bool,
    /// Whether a word with a capital is a proper name.
    capitals_are_names: bool,
}

impl<'d> Judge<'d> {
    /// Finds out what kind of list `deck` is.
    fn new(deck: &'d Deck, settings: Settings) -> Self {
        let is_choosy = settings.game == Game::Puzzle && deck.len() >= DICTIONARY && deck.is_bare();
        let capitals_are_names =
            is_choosy && deck.alphabet.capitals_mark_names() && has_few_capitals(deck);
        Self { deck, guesses: settings.guesses, is_choosy, capitals_are_names }
    }

    /// Whether `word` is a dictionary's entry that is no ordinary word.
    fn is_name_or_possessive(&self, word: &str) -> bool {
        self.is_choosy
            && (word.ends_with("'s")
                || word.ends_with("’s")
                || (self.capitals_are_names && has_capital(word)))
    }

    /// A card as the puzzle's word, unless it has no letters.
    fn word(&self, card: usize) -> Option<Measure> {
        let is_long_enough = |length| !self.is_choosy || length >= SHORTEST_IN_DICTIONARY;
        // Most of a dictionary is plain a to z, which has one form and needs no splitting.
        if let Some(length) = self.deck.alphabet.count_if_plain(self.deck.answer(card)) {
            return Some(Measure { length, is_good: is_long_enough(length) });
        }
        let word = self.deck.word(card);
        let length = self.deck.alphabet.count(&word);
        if length == 0 {
            return None;
        }
        Some(Measure {
            length,
            is_good: is_long_enough(length) && !self.is_name_or_possessive(&word),
        })
    }

    /// A card as a question. Any card makes a good one.
    fn question(&self, card: usize) -> Measure {
        Measure { length: self.deck.alphabet.count(&self.deck.word(card)), is_good: true }
    }

    /// A card as a title, unless it has no words. A good one has several, but no more different
    /// ones than there are attempts.
    fn title(&self, card: usize) -> Option<Measure> {
        let mut words = title::words_of(&self.deck.alphabet, &self.deck.title(card));
        let length = words.len();
        if length == 0 {
            return None;
        }
        words.sort_unstable();
        words.dedup();
        Some(Measure { length, is_good: length > 1 && words.len() <= self.guesses as usize })
    }
}

/// Whether `word` starts with a capital.
fn has_capital(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
}

/// Whether under 30% of a dictionary's words have a capital. If more do, it marks nouns or a
/// style, and not names.
fn has_few_capitals(deck: &Deck) -> bool {
    let step = deck.len() / DICTIONARY;
    let capitals = (0..DICTIONARY).filter(|at| has_capital(deck.answer(at * step))).count();
    capitals * 10 < DICTIONARY * 3
}
