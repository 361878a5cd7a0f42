//! The daily: one round of each game, the same for everyone on a date.

use jiff::civil::{Date, date};

use super::GameOptions;
use crate::engine::series::ANY_LETTER;
use crate::engine::settings::Game;
use crate::native::library::Source;
use crate::native::library::builtin::Builtin;

/// The seed of every daily. The date only moves along its order, so that no card comes back
/// before its deck is used up.
const SEED: u64 = 20_261_225;

/// The daily's games. A new game must not join them, or past dates would change.
pub const GAMES: [Game; 3] = [Game::Puzzle, Game::Quiz, Game::Title];

/// The three rounds of a date.
pub fn plans(day: Date) -> [GameOptions; 3] {
    let days = day.duration_since(date(0, 1, 1)).as_hours() / 24;
    GAMES.map(|game| GameOptions {
        source: Source::Embedded(Builtin::of(game)),
        seed: Some(SEED),
        skip: Some(days.unsigned_abs()),
        rounds: Some(1),
        letter: Some(ANY_LETTER.to_owned()),
        ..GameOptions::usual(game)
    })
}
