//! Answers that are sentences, which can be put in too many ways for any marker to judge.

use super::Deck;
use crate::engine::letters::{clusters, lacks_spaces};

/// An answer with this many words is a sentence, whatever it ends with.
const MANY_WORDS: usize = 4;

/// In a script without spaces, so is one with this many characters.
const MANY_CHARACTERS: usize = 8;

/// Whether some text is a sentence, or as long as one.
pub fn reads_as_sentence(text: &str) -> bool {
    let words = text.split(' ').count();
    let has_end = text.ends_with(['.', '!', '?', '。', '！', '？', '؟', '।']);
    if lacks_spaces(text) {
        has_end || clusters(text).count() >= MANY_CHARACTERS
    } else {
        words >= MANY_WORDS || (has_end && words > 1)
    }
}

impl Deck {
    /// Whether a card's answer is one.
    pub fn is_sentence(&self, index: usize) -> bool {
        !self.titles && reads_as_sentence(&self.word(index))
    }

    /// Whether a third of its answers or more are.
    pub fn is_of_sentences(&self) -> bool {
        let sentences = self.spread(60).filter(|&card| self.is_sentence(card)).count();
        sentences > 0 && sentences * 3 >= self.spread(60).count()
    }
}
