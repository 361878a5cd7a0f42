//! Why a deck cannot be played as it was asked for.

use crate::formats::ReadError;

/// A problem, with the deck that has it.
#[derive(Debug)]
pub struct DeckError {
    /// What the user called the deck.
    pub label: String,
    /// What is wrong.
    pub problem: DeckProblem,
}

/// What is wrong with a deck, or with what was asked of it.
#[derive(Debug)]
pub enum DeckProblem {
    /// Its list cannot be read.
    Unreadable(ReadError),
    /// It is a kept list with no cards.
    Empty,
    /// No card has any of the `asked` tags. `tags` are some that it has.
    NoSuchTag { asked: Vec<String>, tags: Vec<String> },
    /// It was to be reversed, but has no clues.
    NoClues,
    /// No answer has the length that was asked for.
    NoSuchLength,
    /// No answer has letters to guess.
    NoLetters,
    /// Every card's only clue is a picture or a sound.
    NeedsMedia,
    /// No answer starts with `letter`. `meant` is that letter in the case that the language has.
    NoSuchLetter { letter: String, meant: Option<String> },
}

impl DeckProblem {
    /// This problem, in the deck called `label`.
    pub fn in_deck(self, label: &str) -> DeckError {
        DeckError { label: label.to_owned(), problem: self }
    }
}
