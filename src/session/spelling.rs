//! What a teacher's spelling list is, and what is fair on one.

use crate::decks::LoadedDeck;
use crate::engine::settings::Game;

/// The most words in a spelling list.
const LONGEST: usize = 500;

/// The guesses in a puzzle on a spelling list, which has no clues. With four, it is nearly always lost.
const GUESSES: u32 = 10;

/// Whether a deck is a teacher's own short list of bare words.
pub fn is_spelling_list(loaded: &LoadedDeck) -> bool {
    let deck = &loaded.deck;
    deck.is_bare() && !deck.titles && !loaded.is_builtin() && (3..=LONGEST).contains(&deck.len())
}

/// The guesses that are fair in a game on a deck, where the player has no say in them.
pub fn fair_guesses(game: Game, loaded: &LoadedDeck) -> u32 {
    if game == Game::Puzzle && is_spelling_list(loaded) { GUESSES } else { game.usual_guesses() }
}
