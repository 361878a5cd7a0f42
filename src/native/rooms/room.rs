//! A room: the cards that a class plays, and how its players are getting on.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::player::Player;
use crate::engine::deck::Deck;
use crate::engine::dice::{Dice, Stream};
use crate::engine::round::Round;
use crate::engine::settings::Settings;
use crate::native::library::LoadedDeck;
use crate::session::{self, GameOptions};

/// The most rounds in a room or on a worksheet.
pub const MOST_ROUNDS: u64 = 500;

/// Of a larger deck than this, a room keeps only its own cards and their like.
const LARGEST_KEPT: usize = 20_000;

/// Some cards of a deck, and the game to play on them.
#[derive(Deserialize, Serialize)]
pub struct Assignment {
    /// The whole deck, since another card's answer may be right too.
    pub deck: Arc<Deck>,
    /// The game and its rules.
    pub settings: Settings,
    /// The cards to play: at least one, and none twice.
    pub cards: Vec<usize>,
    /// Decides the hints and each player's order.
    pub seed: u64,
}

impl Assignment {
    /// Deals as `plan` says, or `usual_rounds` if it names no number. A shorter deck is dealt
    /// whole.
    pub fn deal(plan: &GameOptions, loaded: &LoadedDeck, usual_rounds: u64) -> Result<Self> {
        let seed = plan.seed.map_or_else(session::random_number, Ok)?;
        let mut cards = session::deal_ahead(
            plan,
            loaded,
            seed,
            plan.rounds.unwrap_or(usual_rounds).min(MOST_ROUNDS),
        )?;
        let mut deck = loaded.deck.clone();
        if deck.len() > LARGEST_KEPT {
            let mut few = deck.emptied();
            cards.iter().for_each(|&card| few.push(&deck.card(card)));
            // Others with the same clues stay too, as they are right answers or make a category.
            let clues = cards.iter().map(|&card| deck.clue(card)).filter(|clue| !clue.is_empty());
            let mut wanted: HashMap<&str, usize> = clues.map(|clue| (clue, 50)).collect();
            for card in 0..deck.len() {
                if let Some(more @ 1..) = wanted.get_mut(deck.clue(card)) {
                    *more -= 1;
                    few.push(&deck.card(card));
                }
            }
            (cards, deck) = ((0..cards.len()).collect(), Arc::new(few));
        }
        Ok(Self { deck, settings: plan.settings, cards, seed })
    }

    /// A fresh round on the card at a place.
    pub fn round(&self, place: usize) -> Round {
        Round::new(
            self.deck.clone(),
            self.cards[place],
            self.settings,
            Dice::new(self.seed, Stream::Hints, place as u64),
        )
    }

    /// The answer of the card at a place.
    pub fn answer(&self, place: usize) -> &str {
        self.deck.answer(self.cards[place])
    }
}

/// What is fixed when a room opens, and is stored as JSON.
#[derive(Deserialize, Serialize)]
pub struct Fixed {
    /// What players type to find it.
    pub code: String,
    /// What its read-only board is found by. That page is projected, so its address must not
    /// hold the host's key.
    pub board: String,
    /// What is played.
    #[serde(flatten)]
    pub setup: Assignment,
}

/// A class at play.
pub struct Room {
    /// What its link ends in.
    pub id: String,
    /// Whether players may join and play.
    pub open: bool,
    /// What never changes.
    pub fixed: Fixed,
    /// The players, by the tokens that their browsers hold.
    pub players: HashMap<String, Player>,
}

impl Room {
    /// What is played.
    pub fn setup(&self) -> &Assignment {
        &self.fixed.setup
    }

    /// The players, by name.
    pub fn roll(&self) -> Vec<&Player> {
        let mut players: Vec<&Player> = self.players.values().collect();
        players.sort_by_cached_key(|player| (player.name.to_lowercase(), player.id));
        players
    }

    /// The places of the cards that anyone missed, each with how many did, most missed first.
    pub fn most_missed(&self) -> Vec<(usize, usize)> {
        let mut counts: Vec<(usize, usize)> =
            (0..self.setup().cards.len()).map(|place| (place, 0)).collect();
        for round in
            self.players.values().flat_map(|player| &player.finished).filter(|round| round.missed)
        {
            counts[round.place].1 += 1;
        }
        counts.retain(|&(_, missed)| missed > 0);
        counts.sort_by_key(|&(_, missed)| Reverse(missed));
        counts
    }

    /// A header and a row for each player, with a column for each card.
    pub fn results(&self) -> Vec<Vec<String>> {
        let places = || 0..self.setup().cards.len();
        let header = ["name", "won", "played", "rounds"]
            .into_iter()
            .chain(places().map(|place| self.setup().answer(place)));
        let row = |player: &Player| {
            let mut marks = vec![""; places().len()];
            for round in &player.finished {
                marks[round.place] = match (round.won, round.missed) {
                    (true, false) => "won",
                    (true, true) => "won with help",
                    (false, _) => "lost",
                };
            }
            let totals = [player.won(), player.finished.len(), places().len()]
                .map(|total| total.to_string());
            [player.name.clone()]
                .into_iter()
                .chain(totals)
                .chain(marks.into_iter().map(String::from))
                .collect()
        };
        [header.map(String::from).collect()]
            .into_iter()
            .chain(self.roll().into_iter().map(row))
            .collect()
    }
}
