//! Which cards of a deck a game deals.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::deck::Deck;
use super::settings::{Game, Settings};
use super::title;

/// A list of bare words this long is taken for a dictionary, and not for a chosen list.
const DICTIONARY: usize = 5000;

/// The fewest letters in a word that is dealt from a dictionary.
const SHORTEST_IN_DICTIONARY: usize = 4;

/// Why a card makes no round, or a poor one.
#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub enum Flaw {
    /// Its title is one word.
    OneWord,
    /// Its title has more different words than there are attempts.
    ManyWords,
    /// It is a dictionary's name, possessive or short word.
    NoOrdinaryWord,
    /// It has no letters to guess.
    NoLetters,
    /// Its only clue is a picture or a sound.
    NeedsMedia,
}

impl Flaw {
    /// Whether it makes no round at all.
    pub fn is_fatal(self) -> bool {
        matches!(self, Self::NoLetters | Self::NeedsMedia)
    }
}

/// The cards of a deck, as one game sees them.
pub struct Playable {
    /// Those that it deals, in the list's order.
    pub cards: Vec<u32>,
    /// How many it passes over, for each reason.
    pub passed_over: BTreeMap<Flaw, usize>,
}

/// The cards that a game can deal.
///
/// A card that would make a poor round (a one-word title, a dictionary's proper name) is among
/// them only when there are no others, or when every length from 1 is asked for.
pub fn playable(
    deck: &Deck,
    settings: Settings,
    length: Option<&RangeInclusive<usize>>,
) -> Playable {
    let judge = Judge::new(deck, settings, length);
    let wants_all = length == Some(&(1..=usize::MAX));
    let mut good = Vec::new();
    let mut poor = Vec::new();
    let mut passed_over = BTreeMap::<Flaw, usize>::new();
    for card in 0..deck.len() as u32 {
        match judge.verdict(card as usize) {
            Verdict::Good => good.push(card),
            Verdict::Flawed(flaw) if wants_all && flaw != Flaw::NeedsMedia => good.push(card),
            Verdict::Flawed(flaw) => {
                *passed_over.entry(flaw).or_default() += 1;
                if !flaw.is_fatal() {
                    poor.push(card);
                }
            }
            Verdict::OtherLength => {}
        }
    }
    if good.is_empty() {
        passed_over.retain(|flaw, _| flaw.is_fatal());
        return Playable { cards: deck.distinct(poor), passed_over };
    }
    Playable { cards: deck.distinct(good), passed_over }
}

/// What a game makes of a card.
enum Verdict {
    /// It makes a good round.
    Good,
    /// It makes a poor one, or none.
    Flawed(Flaw),
    /// It is not of the length that was asked for.
    OtherLength,
}

/// What matters about a card.
struct Measure {
    /// Its letters, or the words of a title.
    length: usize,
    /// What keeps it from making a good round.
    flaw: Option<Flaw>,
}

/// Measures the cards of one deck for one game.
struct Judge<'d> {
    deck: &'d Deck,
    settings: Settings,
    length: Option<&'d RangeInclusive<usize>>,
    /// Whether this is the puzzle on a dictionary, which has many words that make poor rounds.
    is_choosy: bool,
    /// Whether a word with a capital is a proper name.
    capitals_are_names: bool,
}

impl<'d> Judge<'d> {
    /// Finds out what kind of list `deck` is.
    fn new(deck: &'d Deck, settings: Settings, length: Option<&'d RangeInclusive<usize>>) -> Self {
        let is_choosy = settings.game == Game::Puzzle && deck.len() >= DICTIONARY && deck.is_bare();
        let capitals_are_names =
            is_choosy && deck.alphabet.capitals_mark_names() && has_few_capitals(deck);
        Self { deck, settings, length, is_choosy, capitals_are_names }
    }

    /// What the game makes of a card.
    fn verdict(&self, card: usize) -> Verdict {
        if !self.settings.shows_media && self.deck.needs_media(card) {
            return Verdict::Flawed(Flaw::NeedsMedia);
        }
        let measure = match self.settings.game {
            Game::Puzzle => self.word(card),
            Game::Quiz if self.length.is_some() => self.question(card),
            Game::Quiz => Measure { length: 0, flaw: None },
            Game::Title => self.title(card),
        };
        if self.length.is_some_and(|wanted| !wanted.contains(&measure.length)) {
            return Verdict::OtherLength;
        }
        measure.flaw.map_or(Verdict::Good, Verdict::Flawed)
    }

    /// Whether `word` is a dictionary's entry that is no ordinary word.
    fn is_name_or_possessive(&self, word: &str) -> bool {
        self.is_choosy
            && (word.ends_with("'s")
                || word.ends_with("’s")
                || (self.capitals_are_names && has_capital(word)))
    }

    /// A card as the puzzle's word.
    fn word(&self, card: usize) -> Measure {
        let answer = self.deck.answer(card);
        let is_name = self.is_name_or_possessive(answer);
        // A third of a dictionary is passed over, and to count those letters too would be felt.
        if is_name && self.length.is_none() {
            return Measure { length: 0, flaw: Some(Flaw::NoOrdinaryWord) };
        }
        // Most words are plain a to z, which has one form and needs no splitting.
        let (length, is_name) = match self.deck.alphabet.count_if_plain(answer) {
            Some(length) => (length, false),
            None => {
                let word = self.deck.word(card);
                (self.deck.alphabet.count(&word), is_name || self.is_name_or_possessive(&word))
            }
        };
        let flaw = if length == 0 {
            Some(Flaw::NoLetters)
        } else if is_name || (self.is_choosy && length < SHORTEST_IN_DICTIONARY) {
            Some(Flaw::NoOrdinaryWord)
        } else {
            None
        };
        Measure { length, flaw }
    }

    /// A card as a question. Any card makes a good one.
    fn question(&self, card: usize) -> Measure {
        Measure { length: self.deck.alphabet.count(&self.deck.word(card)), flaw: None }
    }

    /// A card as a title.
    fn title(&self, card: usize) -> Measure {
        let mut words = title::words_of(&self.deck.alphabet, &self.deck.title(card));
        let length = words.len();
        words.sort_unstable();
        words.dedup();
        let flaw = match length {
            0 => Some(Flaw::NoLetters),
            1 => Some(Flaw::OneWord),
            _ if words.len() > self.settings.guesses as usize => Some(Flaw::ManyWords),
            _ => None,
        };
        Measure { length, flaw }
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
