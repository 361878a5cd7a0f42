//! Tells a list of spellings from one of meanings.

use super::{Card, Deck};

/// How many cards are looked at.
const SAMPLE: usize = 200;

impl Deck {
    /// Whether its words are there to be spelt: two in three have no meaning, though they may have tags or sentences.
    pub fn is_of_spellings(&self) -> bool {
        let judge = || {
            let with_meanings = self.spread(SAMPLE).filter(|&card| self.has_meaning(card)).count();
            with_meanings * 3 < self.spread(SAMPLE).count()
        };
        self.is_bare() || (!self.titles && *self.is_of_spellings.get_or_init(judge))
    }

    /// A card's sentence, which has its word in it: its clue, or else what follows the word in brackets.
    pub fn sentence(&self, index: usize) -> Option<&str> {
        let in_brackets =
            self.answer(index).strip_suffix(')').and_then(|rest| rest.split_once(" ("));
        let text = match (self.clue(index), in_brackets) {
            ("", Some((_, inside))) => inside,
            (clue, _) => clue,
        };
        let with_gap = self.with_gaps(index, text)?;
        if with_gap == text { None } else { Some(text) }
    }

    /// The sentence that is read with a word of a spelling list. It may have that word in another form.
    pub fn spoken_sentence(&self, index: usize) -> Option<&str> {
        if !self.is_of_spellings() {
            return None;
        }
        let is_whole = |clue: &&str| clue.contains(' ') && clue.ends_with(['.', '?', '!']);
        self.sentence(index).or(Some(self.clue(index)).filter(is_whole))
    }

    /// Whether any card has a sentence with its word in it.
    pub fn has_sentences(&self) -> bool {
        (0..self.len()).any(|card| self.sentence(card).is_some())
    }

    /// Whether a card says what its word means, in words, in a picture or in a sound.
    fn has_meaning(&self, index: usize) -> bool {
        let Card { clue, author, clue_media, .. } = self.listed_card(index);
        let is_meaning = |clue: String| !self.is_category(&clue) && self.sentence(index).is_none();
        clue.is_some_and(is_meaning) || author.is_some() || !clue_media.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_with_sentences_or_groups_are_spellings_and_words_with_meanings_are_not() {
        let is = |lines: &[&str]| Deck::of("en", lines).is_of_spellings();
        assert!(is(&["their|Put on their coats.", "hope|I am hoping so.", "because", "us"]));
        assert!(is(&["a|Week 1", "b|Week 1", "c|Week 1", "d|Week 1", "e|Week 1"]));
        assert_eq!(
            Deck::of("en", &["piece (a piece of cake)"]).sentence(0),
            Some("a piece of cake")
        );
        assert!(!is(&["perro|dog", "hotel|hotel", "gato"]));
        assert!(!is(&["soy|Yo ___ español.", "eres|Tú ___ alto."]));
    }
}
