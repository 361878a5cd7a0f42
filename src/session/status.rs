//! What a session tells a front end about itself. `messages` words these.

use std::sync::Arc;

use jiff::civil::Date;

use crate::engine::deck::Deck;
use crate::engine::settings::Settings;
use crate::engine::view::RoundView;

/// What a game's instructions are made from.
#[derive(Clone)]
pub struct Briefing {
    /// The game and its rules.
    pub settings: Settings,
    /// Word Puzzle's instructions.
    pub instructions: Option<String>,
    /// The deck, where the game has only one.
    pub deck: Option<Arc<Deck>>,
    /// Whether the puzzle changes its word.
    pub evil: bool,
    /// In a review, how many cards are due and how many new.
    pub review: Option<(usize, usize)>,
}

/// The rounds that were played to their end.
#[derive(Clone, Copy, Default)]
pub struct Score {
    /// How many were won.
    pub won: u64,
    /// How many there were.
    pub played: u64,
}

/// How far a session has got.
#[derive(Clone, Copy)]
pub enum Progress {
    /// This round's number, and how many there are if that is fixed.
    Round(u64, Option<u64>),
    /// The cards still to review.
    CardsLeft(usize),
}

/// What a player takes away from a session.
pub enum Closing {
    /// The daily's date, and how each of its rounds ended.
    Daily(Date, Vec<RoundView>),
    /// Commands that deal the same rounds again.
    Replay(Vec<String>),
    /// The cards left to review, and the date of the next one with how many days off it is.
    Review { left: usize, next: Option<(Date, i64)> },
}

impl Closing {
    /// Whether this is only an offer to share, and not a result.
    pub fn is_replay(&self) -> bool {
        matches!(self, Self::Replay(_))
    }
}
