//! What a teacher's spelling list is, and what is fair on one.

use crate::decks::LoadedDeck;
use crate::engine::letters::Alphabet;
use crate::engine::settings::Game;
use crate::formats::is_plainly_english;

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

/// Whether a browser asks the quiz on a deck as Spelling.
pub fn is_dictated(loaded: &LoadedDeck) -> bool {
    loaded.deck.is_bare() || is_spelling_list(loaded)
}

/// The same cards, to be dictated. English words that name no language get it, or each device would say them in its own.
pub fn for_dictation(mut loaded: LoadedDeck) -> LoadedDeck {
    let deck = &loaded.deck;
    if is_spelling_list(&loaded) && deck.alphabet.tag().is_none() && is_plainly_english(deck) {
        loaded.deck = deck.in_language(Alphabet::named("en")).into();
    }
    loaded
}
