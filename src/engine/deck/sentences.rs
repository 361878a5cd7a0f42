//! Answers that are sentences, which can be put in too many ways for any marker to judge.

use super::Deck;
use crate::engine::letters::{clusters, lacks_spaces};

/// An answer with this many words is a sentence, whatever it ends with.
const MANY_WORDS: usize = 4;

/// In a script without spaces, so is one with this many characters.
const MANY_CHARACTERS: usize = 8;

impl Deck {
    /// Whether a card's answer is a sentence, or as long as one.
    pub fn is_sentence(&self, index: usize) -> bool {
        let answer = self.word(index);
        let words = answer.split(' ').count();
        let has_end = answer.ends_with(['.', '!', '?', '。', '！', '？', '؟', '।']);
        let is_long = if lacks_spaces(&answer) {
            has_end || clusters(&answer).count() >= MANY_CHARACTERS
        } else {
            words >= MANY_WORDS || (has_end && words > 1)
        };
        is_long && !self.titles
    }

    /// Whether a third of its answers or more are.
    pub fn is_of_sentences(&self) -> bool {
        let sentences = self.spread(60).filter(|&card| self.is_sentence(card)).count();
        sentences > 0 && sentences * 3 >= self.spread(60).count()
    }
}
