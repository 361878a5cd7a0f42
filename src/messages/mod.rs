//! Facts to sentences, once, for every front end. Line mode's are a promise to scripts.

mod catalogue;
mod deck;
mod reading;
mod round;
mod session;
mod solver;

pub use catalogue::Messages;
pub(crate) use catalogue::{english, text};
pub use deck::column;
pub use round::*;
pub use session::*;
pub use solver::*;

use crate::engine::deck::Deck;
use crate::engine::settings::Game;

/// What a line past the limit is answered with.
pub const TOO_LONG: &str = "That is longer than the limit of 4 KiB. Please try again.";

/// `1 word`, `2 words`, `3 guesses`.
pub fn count<N: std::fmt::Display>(number: N, noun: &str) -> String {
    let number = number.to_string();
    let ending = match () {
        () if number == "1" => "",
        () if noun.ends_with('s') => "es",
        () => "s",
    };
    format!("{number} {noun}{ending}")
}

/// A game's name.
pub fn game_name(game: Game) -> &'static str {
    match game {
        Game::Puzzle => "Word Puzzle",
        Game::Quiz => "Klingon Quiz",
        Game::Title => "Book Title",
    }
}

/// A game's name on a deck. The quiz takes that of the deck's language: Spanish Quiz.
pub fn game_on(game: Game, deck: &Deck) -> String {
    match (game, deck.alphabet.name()) {
        (Game::Quiz, Some(language)) => format!("{language} Quiz"),
        (Game::Quiz, None) => "Quiz".to_owned(),
        _ => game_name(game).to_owned(),
    }
}

/// What a game is, in a few words.
pub fn game_summary(game: Game) -> &'static str {
    match game {
        Game::Puzzle => "guess the secret word",
        Game::Quiz => "type the translation",
        Game::Title => "guess a title's words",
    }
}

/// What guesswork is.
pub const MOTTO: &str = "Word games from your own lists";

/// What the daily is called.
pub const DAILY: &str = "Daily";

/// What spaced repetition is called.
pub const REVIEW: &str = "Review";

/// What there is to review, in a few words.
pub fn review_summary(due: usize) -> String {
    if due == 0 { "nothing is due".to_owned() } else { format!("{} due", count(due, "card")) }
}

/// What the daily is, in a few words.
pub const DAILY_SUMMARY: &str = "today's three rounds";
