//! What a session shows a front end. These are facts: `messages` words them.

use std::mem;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::flashcard::Flashcard;
use super::input::Shortcut;
use super::results::{Score, ShownCard};
use crate::engine::deck::Deck;
use crate::engine::klingon::is_klingon;
use crate::engine::moves::Event;
use crate::engine::settings::Settings;
use crate::engine::view::RoundView;

/// What a session is waiting for. The session holds the round itself, and a front end its view.
#[derive(Clone, Debug, PartialEq)]
pub enum Phase<R = RoundView> {
    /// One of these consonants, which the next answer will start with.
    Choosing(Vec<String>),
    /// The learner to go on from a new card, which will be asked soon.
    Teaching(ShownCard),
    /// The learner to flip a card, or then to grade it.
    Flashcard(Flashcard),
    /// A guess.
    Guessing(R),
    /// The player to go on, now that the round has ended.
    RoundOver(R),
    /// Nothing more.
    Finished,
}

impl<R> Phase<R> {
    /// Goes from guessing to the end of the same round.
    pub(super) fn end_round(&mut self) {
        *self = match mem::replace(self, Self::Finished) {
            Self::Guessing(round) => Self::RoundOver(round),
            other => other,
        };
    }
}

/// All that a front end may show.
pub struct View {
    /// What the session is waiting for, with the round.
    pub phase: Phase,
    /// What the round is part of.
    pub briefing: Briefing,
    /// How far the session had got when the round began, or how far a review has got now.
    pub progress: Progress,
    /// Changes when another round begins.
    pub round_number: u64,
    /// What the last input in this round did.
    pub event: Option<Event>,
    /// The running score.
    pub score: Score,
    /// Whether another round follows this one.
    pub has_next: bool,
    /// What a learner can do now, besides answering.
    pub shortcuts: Vec<Shortcut>,
    /// Whether the card keeps being missed.
    pub is_leech: bool,
    /// Whether the round is a finished puzzle, which the coach can go over.
    pub has_coach: bool,
}

impl View {
    /// Whether Klingon is being played, whose letters a newcomer needs explained.
    pub fn is_in_klingon(&self) -> bool {
        match &self.phase {
            Phase::Choosing(_) => true,
            Phase::Teaching(card) => is_klingon(card.writing.alphabet()),
            Phase::Guessing(round) | Phase::RoundOver(round) => {
                is_klingon(round.writing.alphabet())
            }
            Phase::Flashcard(_) | Phase::Finished => false,
        }
    }
}

/// What a game's heading and instructions are made from.
#[derive(Clone)]
pub struct Briefing {
    /// The game and its rules.
    pub settings: Settings,
    /// What it is played on.
    pub subject: Subject,
    /// Instructions that replace Word Puzzle's own.
    pub instructions: Option<Arc<str>>,
    /// Whether this is the game's first round, which shows its instructions.
    pub is_first_round: bool,
}

impl Briefing {
    /// Whether it is that of a review.
    pub fn is_review(&self) -> bool {
        matches!(self.subject, Subject::Review { .. })
    }
}

/// What a game is played on.
#[derive(Clone)]
pub enum Subject {
    /// A deck.
    Deck(DeckName),
    /// A deck from which an evil puzzle may take any word.
    EvilDeck(DeckName),
    /// The cards of a class's test.
    Test,
    /// The cards to review, counted at the start, and whether the current one is flipped.
    Review { due: usize, new: usize, flips: bool },
}

/// What a deck, and a game on it, is called by.
#[derive(Clone)]
pub struct DeckName {
    /// Its own name.
    pub name: String,
    /// The name of its answers' language.
    pub language: Option<String>,
    /// Whether it has words to spell, with nothing to translate.
    pub is_of_spellings: bool,
}

impl DeckName {
    /// The names of `deck`.
    pub fn of(deck: &Deck) -> Self {
        Self {
            name: deck.name.clone(),
            language: deck.alphabet.name().map(String::from),
            is_of_spellings: deck.is_of_spellings(),
        }
    }
}

/// How far a session has got.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Progress {
    /// This round's number, and how many there are if that is fixed.
    Round(u64, Option<u64>),
    /// In Learn, the number of this step among those of all its cards, and how many there are.
    Step(u64, u64),
    /// The cards still to review.
    CardsLeft(usize),
}
