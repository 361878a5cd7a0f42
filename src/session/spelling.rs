//! What a teacher's spelling list is, and what is fair on one.

use crate::decks::LoadedDeck;
use crate::engine::settings::Game;

/// The most words in a spelling list.
const LONGEST: usize = 500;

/// The guesses in a puzzle on a spelling list, which has no meanings. With four, it is nearly always lost.
const GUESSES: u32 = 10;

/// Whether a deck is a teacher's own short list of words, with or without sentences and tags.
pub fn is_spelling_list(loaded: &LoadedDeck) -> bool {
    let deck = &loaded.deck;
    (3..=LONGEST).contains(&deck.len())
        && !deck.titles
        && !loaded.is_builtin()
        && deck.is_of_spellings()
}

/// The guesses that are fair in a game on a deck, where the player has no say in them.
pub fn fair_guesses(game: Game, loaded: &LoadedDeck) -> u32 {
    if game == Game::Puzzle && is_spelling_list(loaded) { GUESSES } else { game.usual_guesses() }
}

/// Whether a browser asks the quiz on a deck as Spelling. A built-in deck with categories keeps its own quiz.
pub fn is_dictated(loaded: &LoadedDeck) -> bool {
    let deck = &loaded.deck;
    if loaded.is_builtin() { deck.is_bare() } else { deck.is_of_spellings() }
}
