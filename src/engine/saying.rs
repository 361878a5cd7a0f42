//! What a voice says of a card.

use super::deck::Deck;
use super::letters::Alphabet;

/// A word to say, with its sentence if it is to be spelt.
#[derive(Clone, Debug, PartialEq)]
pub struct Saying {
    /// The word.
    pub word: String,
    /// What tells it from the words that sound like it.
    pub sentence: Option<String>,
    /// Which voice can say it.
    pub voice: Voice,
}

/// The voice that a word needs.
#[derive(Clone, Debug, PartialEq)]
pub enum Voice {
    /// One of the language with this tag, which may name a region.
    Of(String),
    /// The device's own, since a spelling list is in the language of those who use it.
    Own,
    /// None is known to fit.
    Unknown,
}

impl Saying {
    /// That of a card.
    pub fn of(deck: &Deck, card: usize) -> Self {
        let voice = match deck.marking_rules().full_tag() {
            Some(tag) if Alphabet::tag_in(&tag).is_some() => Voice::Of(tag),
            None if deck.is_of_spellings() => Voice::Own,
            _ => Voice::Unknown,
        };
        Self {
            word: deck.word(card).into_owned(),
            sentence: deck.spoken_sentence(card).map(String::from),
            voice,
        }
    }

    /// How it is dictated: the word, any sentence, and then the word again.
    pub fn script(&self) -> Vec<&str> {
        match &self.sentence {
            Some(sentence) => vec![&self.word, sentence, &self.word],
            None => vec![&self.word],
        }
    }
}
