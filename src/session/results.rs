//! What is left of rounds that have ended.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::clues;
use crate::engine::deck::Deck;
use crate::engine::round::Round;
use crate::engine::saying::Saying;
use crate::engine::settings::{Game, Settings};
use crate::engine::view::{Detail, Outcome, Writing};

/// A round that has ended.
#[derive(Clone, Deserialize, Serialize)]
pub struct RoundResult {
    /// How it ended.
    pub outcome: Outcome,
    /// Whether it showed that its card was not known.
    pub missed: bool,
    /// Its game.
    pub game: Game,
    /// The place of its card in that game's deck.
    pub card: usize,
}

impl RoundResult {
    /// The result of a round that ended in `outcome`.
    pub(super) fn of(round: &Round, outcome: Outcome) -> Self {
        Self { outcome, missed: round.was_missed(), game: round.game(), card: round.card() }
    }
}

/// A card with its answer, to learn or to practise.
#[derive(Clone, Debug, PartialEq)]
pub struct ShownCard {
    /// Its answer, as the list has it.
    pub answer: String,
    /// All that it says about that.
    pub details: Vec<Detail>,
    /// Its pictures and sounds, where they can be shown.
    pub media: Vec<String>,
    /// The language of the answer.
    pub writing: Writing,
    /// What a voice says of it.
    pub saying: Saying,
}

impl ShownCard {
    /// One card of a deck.
    pub fn of(deck: &Arc<Deck>, card: usize, settings: Settings) -> Self {
        Self {
            answer: deck.written(card).into_owned(),
            details: clues::all(deck, card),
            media: if settings.shows_media { clues::media_after(deck, card) } else { Vec::new() },
            writing: Writing::of(deck.clone()),
            saying: Saying::of(deck, card),
        }
    }
}

/// What a round that was won or lost counts as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Credit {
    /// It was won without help.
    Won,
    /// It was won with help.
    Helped,
    /// It was lost.
    Lost,
}

impl Credit {
    /// That of a round, by how it ended and whether its card was missed. One that was quit has none.
    pub fn of(outcome: Outcome, missed: bool) -> Option<Self> {
        match outcome {
            Outcome::Won if missed => Some(Self::Helped),
            Outcome::Won => Some(Self::Won),
            Outcome::Lost => Some(Self::Lost),
            Outcome::Quit => None,
        }
    }

    /// The words for it in reports.
    pub fn id(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Helped => "won with help",
            Self::Lost => "lost",
        }
    }

    /// Whether the round was won, with help or without.
    pub fn is_win(self) -> bool {
        self != Self::Lost
    }
}

/// The rounds that were won or lost. One that was quit does not count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    /// How many were won.
    pub won: usize,
    /// How many of those were won with help.
    pub helped: usize,
    /// How many there were.
    pub played: usize,
}

impl Score {
    /// The score of some rounds.
    pub fn of(rounds: impl Iterator<Item = Credit>) -> Self {
        let mut score = Self { won: 0, helped: 0, played: 0 };
        for credit in rounds {
            score.won += usize::from(credit.is_win());
            score.helped += usize::from(credit == Credit::Helped);
            score.played += 1;
        }
        score
    }
}
