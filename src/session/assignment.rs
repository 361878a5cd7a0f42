//! Cards that a teacher sets for a class, to play in a room or on paper.

use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::game_options::{GameOptions, Material};
use super::saver::Notice;
use super::view::{Briefing, DeckName, Progress, Subject};
use crate::decks::DeckError;
use crate::engine::deck::Deck;
use crate::engine::dice::{Dice, Stream};
use crate::engine::round::Round;
use crate::engine::series::{ANY_LETTER, Order};
use crate::engine::settings::{Game, Settings};
use crate::engine::view::{RoundView, Writing};

/// The most rounds in a room or on a worksheet.
pub const MOST_ROUNDS: u64 = 500;

/// Of a larger deck than this, only the cards that were set and their like are kept.
const LARGEST_KEPT: usize = 20_000;

/// How many cards with the same clue are kept with each card of such a deck.
const MOST_ALIKE: usize = 50;

/// Some cards of a deck, and the game to play on them. A room stores this as JSON.
#[derive(Deserialize, Serialize)]
pub struct Assignment {
    /// The whole deck, since another card's answer may be right too.
    deck: Arc<Deck>,
    settings: Settings,
    /// The cards to play: at least one, and none twice.
    cards: Vec<usize>,
    /// Decides the hints and each player's order.
    seed: u64,
}

/// An assignment as it is printed.
pub struct Worksheet {
    /// The game.
    pub game: Game,
    /// The deck's name.
    pub deck: DeckName,
    /// Each round as it stands on paper, with its answer for the key.
    pub items: Vec<(RoundView, String)>,
}

impl Assignment {
    /// The first cards that the options deal, none of them twice, or all of a shorter deck.
    /// `usual_rounds` and `seed` count where the options leave them out. `tell` hears of cards that
    /// are passed over.
    pub fn deal(
        options: &GameOptions,
        material: &Material,
        usual_rounds: u64,
        seed: u64,
        tell: impl FnMut(Notice),
    ) -> Result<Self, DeckError> {
        let seed = options.seed.unwrap_or(seed);
        // A class is never asked for a consonant.
        let letter = options.letter.clone().unwrap_or(ANY_LETTER.to_owned());
        let options = GameOptions { letter: Some(letter), ..options.clone() };
        let order = Order { seed, skip: options.skip.unwrap_or(0), ..Order::default() };
        let series =
            options.series(&material.loaded, options.cards(material, seed, tell)?, order)?;
        let rounds = options.rounds.unwrap_or(usual_rounds).min(MOST_ROUNDS);

        let mut cards = series.different_cards(rounds as usize);
        let mut deck = material.loaded.deck.clone();
        if deck.len() > LARGEST_KEPT {
            deck = Arc::new(with_their_like(&deck, &cards));
            cards = (0..cards.len()).collect();
        }
        Ok(Self { deck, settings: options.settings, cards, seed })
    }

    /// Whether it can be played. One that was read from a damaged file may not be.
    pub fn is_sound(&self) -> bool {
        self.settings.guesses > 0
            && !self.cards.is_empty()
            && self.cards.iter().all(|&card| card < self.deck.len())
    }

    /// The game.
    pub fn game(&self) -> Game {
        self.settings.game
    }

    /// The deck's name.
    pub fn deck_name(&self) -> DeckName {
        DeckName::of(&self.deck)
    }

    /// The language of the answers.
    pub fn writing(&self) -> Writing {
        Writing::of(self.deck.clone())
    }

    /// How many cards were set.
    pub fn rounds(&self) -> usize {
        self.cards.len()
    }

    /// The answer of the card at a place, for the teacher.
    pub fn answer(&self, place: usize) -> &str {
        self.deck.answer(self.cards[place])
    }

    /// The places of the cards, in the order in which the player with this number gets them.
    pub fn order(&self, player: u64) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.cards.len()).collect();
        Dice::new(self.seed, Stream::Seat, player).shuffle(&mut order);
        order
    }

    /// The cards on paper.
    pub fn worksheet(&self) -> Worksheet {
        let item = |place| (self.round(place).on_paper(), self.answer(place).to_owned());
        Worksheet {
            game: self.game(),
            deck: self.deck_name(),
            items: (0..self.rounds()).map(item).collect(),
        }
    }

    /// A fresh round on the card at a place.
    fn round(&self, place: usize) -> Round {
        let hints = Dice::new(self.seed, Stream::Hints, place as u64);
        Round::new(self.deck.clone(), self.cards[place], self.settings, hints)
    }
}

/// A deck of `cards`, followed by others with the same clues, which are right answers too or
/// make a category.
fn with_their_like(deck: &Deck, cards: &[usize]) -> Deck {
    let mut few = deck.emptied();
    let mut wanted = HashMap::new();
    for &card in cards {
        few.push(&deck.card(card));
        wanted.insert(deck.clue(card), MOST_ALIKE);
    }
    wanted.remove("");
    for card in 0..deck.len() {
        if let Some(more) = wanted.get_mut(deck.clue(card))
            && *more > 0
        {
            *more -= 1;
            few.push(&deck.card(card));
        }
    }
    few
}

/// One player's way through an assignment.
pub struct AssignedRun {
    assignment: Arc<Assignment>,
    instructions: Option<Arc<str>>,
    order: Vec<usize>,
    dealt: usize,
}

impl AssignedRun {
    /// The run of the player with this number, before its first deal.
    pub fn new(assignment: Arc<Assignment>, player: u64, instructions: Option<Arc<str>>) -> Self {
        Self { order: assignment.order(player), assignment, instructions, dealt: 0 }
    }

    /// Whether there is another round to deal.
    pub fn has_next(&self) -> bool {
        self.dealt < self.order.len()
    }

    /// What the next round is part of.
    pub fn briefing(&self) -> Briefing {
        Briefing {
            settings: self.assignment.settings,
            subject: Subject::Deck(self.assignment.deck_name()),
            instructions: self.instructions.clone(),
            is_first_round: self.dealt == 0,
        }
    }

    /// The number of the next round, and how many there are.
    pub fn progress(&self) -> Progress {
        Progress::Round(self.dealt as u64 + 1, Some(self.order.len() as u64))
    }

    /// Deals the next round, of which there must be one.
    pub fn deal(&mut self) -> Round {
        let place = self.order[self.dealt];
        self.dealt += 1;
        self.assignment.round(place)
    }
}
