//! Deals rounds from a deck, one after another.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::deck::Deck;
use super::dice::{Dice, Stream};
use super::letters::clean;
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

/// Rounds of one game from one deck.
pub struct Series {
    deck: Arc<Deck>,
    settings: Settings,
    order: Order,
    /// One pile, or one for each consonant where the player chooses.
    piles: Vec<Pile>,
    asks: bool,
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
        let alphabet = &deck.alphabet;
        let wanted: Vec<String> = match letter {
            Some(ANY_LETTER) => Vec::new(),
            Some(letter) => vec![alphabet.plain(&clean(letter))],
            None if settings.game == Game::Quiz && !deck.reversed => {
                alphabet.consonants().map(String::from).collect()
            }
            None => Vec::new(),
        };
        let mut starting: Vec<Vec<u32>> = vec![Vec::new(); wanted.len()];
        for &card in cards.iter().filter(|_| !wanted.is_empty()) {
            let letters = alphabet.letters(&deck.word(card as usize));
            if let Some(at) =
                letters.first().and_then(|first| wanted.iter().position(|key| *key == first.key))
            {
                starting[at].push(card);
            }
        }
        let mut piles: Vec<Pile> = (wanted.into_iter().zip(starting))
            .filter(|(_, cards)| !cards.is_empty())
            .map(|(letter, cards)| Pile::new(Some(letter), cards))
            .collect();
        let asks = letter.is_none() && !piles.is_empty();
        if piles.is_empty() {
            if letter.is_some_and(|letter| letter != ANY_LETTER) {
                return Err(NoSuchLetter);
            }
            piles.push(Pile::new(None, cards));
        }
        for pile in &mut piles {
            pile.start = order.resume.get(&pile.key()).copied().unwrap_or(order.skip);
            pile.position = pile.start;
        }
        Ok(Self { deck, settings, order, piles, asks })
    }

    /// The consonants that the player must choose from before each deal, if any.
    pub fn consonants(&self) -> Vec<String> {
        self.piles.iter().filter(|_| self.asks).filter_map(|pile| pile.letter.clone()).collect()
    }

    /// Deals the next round. `consonant` counts only where [`Series::consonants`] lists some.
    pub fn deal(&mut self, consonant: &str) -> Result<Round, NoSuchLetter> {
        let chosen = Some(self.deck.alphabet.fold(&clean(consonant)));
        let pile = self
            .piles
            .iter_mut()
            .find(|pile| !self.asks || pile.letter == chosen)
            .ok_or(NoSuchLetter)?;
        let hints = Dice::new(self.order.seed, Stream::Hints, pile.position);
        let card = pile.draw((!self.order.as_listed).then_some(self.order.seed));
        Ok(Round::new(self.deck.clone(), card, self.settings, hints))
    }

    /// The next `count` different cards of the first pile, or all that it has.
    pub fn different_cards(mut self, count: usize) -> Vec<usize> {
        let (pile, mut cards) = (&mut self.piles[0], Vec::new());
        while cards.len() < count.min(pile.size()) {
            let card = pile.draw(Some(self.order.seed));
            cards.extend((!cards.contains(&card)).then_some(card));
        }
        cards
    }

    /// The piles that have been dealt from.
    pub fn used_piles(&self) -> impl Iterator<Item = &Pile> {
        self.piles.iter().filter(|pile| pile.position != pile.start)
    }

    /// The seed that decides the deals.
    pub fn seed(&self) -> u64 {
        self.order.seed
    }
}
