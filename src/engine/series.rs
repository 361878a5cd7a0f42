//! Deals rounds from a deck, one after another.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::deck::Deck;
use super::dice::{Dice, Stream};
use super::letters::{Letter, clean};
use super::pile::Pile;
use super::round::Round;
use super::settings::{Game, Settings};

/// The order in which cards are dealt.
#[derive(Clone, Default)]
pub struct Order {
    /// Decides the shuffles and the hints.
    pub seed: u64,
    /// How many deals to pass over.
    pub skip: u64,
    /// Where earlier runs left off, by [`Pile::key`]. These outrank `skip`.
    pub resume: BTreeMap<u32, u64>,
    /// Whether the cards come in the order given, unshuffled.
    pub as_listed: bool,
}

/// The `--letter` that turns off the question for a consonant.
pub const ANY_LETTER: &str = "any";

/// A letter with which no card starts.
#[derive(Debug)]
pub struct NoSuchLetter;

/// How far a series has got.
#[derive(Deserialize, Serialize)]
pub struct Position {
    seed: u64,
    /// The position of each pile's next deal.
    piles: Vec<u64>,
    /// The pile that dealt last.
    latest: usize,
}

/// Rounds of one game from one deck.
pub struct Series {
    deck: Arc<Deck>,
    settings: Settings,
    order: Order,
    /// One pile, or one for each consonant where the player chooses.
    piles: Vec<Pile>,
    /// Whether the player chooses a consonant before each deal.
    asks: bool,
    /// The pile that dealt last.
    latest: usize,
}

impl Series {
    /// A series that deals `cards`, of which there is at least one. With a `letter`, it deals
    /// only those that start with it; without one, a Klingon quiz asks before each round.
    pub fn new(
        deck: Arc<Deck>,
        settings: Settings,
        cards: Vec<u32>,
        letter: Option<&str>,
        order: Order,
    ) -> Result<Self, NoSuchLetter> {
        let mut piles = match letter {
            Some(ANY_LETTER) => Vec::new(),
            Some(letter) => {
                by_first_letter(&deck, &cards, vec![deck.alphabet.plain(&clean(letter))])
            }
            None if settings.game == Game::Quiz && !deck.reversed => by_first_letter(
                &deck,
                &cards,
                deck.alphabet.consonants().map(String::from).collect(),
            ),
            None => Vec::new(),
        };
        let asks = letter.is_none() && !piles.is_empty();
        if piles.is_empty() {
            if letter.is_some_and(|letter| letter != ANY_LETTER) {
                return Err(NoSuchLetter);
            }
            piles.push(Pile::new(None, cards));
        }
        if piles.iter().any(|pile| pile.dealable(&deck).next().is_none()) {
            return Err(NoSuchLetter);
        }
        for pile in &mut piles {
            // A key takes a look at every card.
            let saved = if order.resume.is_empty() { None } else { order.resume.get(&pile.key()) };
            pile.start = saved.copied().unwrap_or(order.skip);
            pile.position = pile.start;
        }
        Ok(Self { deck, settings, order, piles, asks, latest: 0 })
    }

    /// The consonants that the player must choose from before each deal, if any.
    pub fn consonants(&self) -> Vec<String> {
        if !self.asks {
            return Vec::new();
        }
        self.piles.iter().filter_map(|pile| pile.letter.clone()).collect()
    }

    /// Deals the next round. `consonant` counts only where [`Series::consonants`] lists some.
    pub fn deal(&mut self, consonant: &str) -> Result<Round, NoSuchLetter> {
        let chosen = Some(self.deck.alphabet.fold(&clean(consonant)));
        let is_chosen = |pile: &Pile| !self.asks || pile.letter == chosen;
        self.latest = self.piles.iter().position(is_chosen).ok_or(NoSuchLetter)?;
        let shuffle = self.shuffle();
        self.piles[self.latest].draw(&self.deck, shuffle);
        Ok(self.latest_round())
    }

    /// The seed that shuffles the piles, unless the cards come as they are listed.
    fn shuffle(&self) -> Option<u64> {
        if self.order.as_listed { None } else { Some(self.order.seed) }
    }

    /// The round that was dealt last, as it began.
    pub fn latest_round(&self) -> Round {
        let pile = &self.piles[self.latest];
        let hints = Dice::new(self.order.seed, Stream::Hints, pile.position.wrapping_sub(1));
        Round::new(self.deck.clone(), pile.latest(self.shuffle()), self.settings, hints)
    }

    /// How far it has got.
    pub fn position(&self) -> Position {
        let piles = self.piles.iter().map(|pile| pile.position).collect();
        Position { seed: self.order.seed, piles, latest: self.latest }
    }

    /// Goes on from where a series of the same cards had got to. Its next deals pass over any that
    /// the saved order has had since.
    pub fn go_to(&mut self, position: &Position) {
        let has_same_order = self.order.seed == position.seed;
        self.order.seed = position.seed;
        self.latest = position.latest.min(self.piles.len() - 1);
        for (pile, &next) in self.piles.iter_mut().zip(&position.piles) {
            pile.floor = if has_same_order { pile.start } else { 0 };
            pile.start = next;
            pile.position = next;
        }
    }

    /// Moves on until the next card is not one of `taken`, if there is any other, and gives that card.
    pub fn move_past(&mut self, taken: &[usize]) -> usize {
        let pile = &mut self.piles[0];
        let has_other = pile.dealable(&self.deck).any(|card| !taken.contains(&card));
        pile.move_to(&self.deck, Some(self.order.seed), |card| !has_other || !taken.contains(&card))
    }

    /// The next `count` different cards of the first pile, or all that it has.
    pub fn different_cards(&mut self, count: usize) -> Vec<usize> {
        let pile = &mut self.piles[0];
        let mut cards = Vec::new();
        let count = pile.dealable(&self.deck).take(count).count();
        while cards.len() < count {
            let card = pile.draw(&self.deck, Some(self.order.seed));
            if !cards.contains(&card) {
                cards.push(card);
            }
        }
        cards
    }

    /// The piles that have been dealt from.
    pub fn used_piles(&self) -> impl Iterator<Item = &Pile> {
        self.piles.iter().filter(|pile| pile.dealt > 0)
    }

    /// The seed that decides the deals.
    pub fn seed(&self) -> u64 {
        self.order.seed
    }
}

/// A pile for each of `letters` that any of `cards` starts with.
fn by_first_letter(deck: &Deck, cards: &[u32], letters: Vec<String>) -> Vec<Pile> {
    let alphabet = &deck.alphabet;
    let piles = grouped(deck, cards, letters.clone(), |letter, first| {
        letter == alphabet.plain(&first.text)
    });
    if !piles.is_empty() {
        return piles;
    }
    // A first letter that is written just so comes first, because what a seed deals is a promise.
    let starts = |letter: &str, first: &Letter| {
        alphabet.first_keys(letter) == alphabet.first_keys(&first.text)
            && alphabet.one_letter(letter).is_some_and(|key| alphabet.reveals(&key, &first.key))
    };
    grouped(deck, cards, letters, starts)
}

/// A pile for each of `letters` that `is` the first letter of any of `cards`.
fn grouped(
    deck: &Deck,
    cards: &[u32],
    letters: Vec<String>,
    is: impl Fn(&str, &Letter) -> bool,
) -> Vec<Pile> {
    if letters.is_empty() {
        return Vec::new();
    }
    let mut groups: Vec<(String, Vec<u32>)> =
        letters.into_iter().map(|letter| (letter, Vec::new())).collect();
    for &card in cards {
        let spelling = deck.alphabet.letters(&deck.word(card as usize));
        let Some(first) = spelling.first() else { continue };
        if let Some((_, group)) = groups.iter_mut().find(|(letter, _)| is(letter, first)) {
            group.push(card);
        }
    }
    groups.retain(|(_, group)| !group.is_empty());
    groups.into_iter().map(|(letter, group)| Pile::new(Some(letter), group)).collect()
}
