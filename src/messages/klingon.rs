//! Klingon's letters and sounds.

use super::catalogue::{Messages, text};
use crate::engine::klingon::{HARD_LETTERS, Pronunciation, spelling_of};

impl Messages {
    /// How a word is said, with a word on its strangest letters.
    pub(super) fn pronunciation(self, said: &Pronunciation) -> String {
        let mut note = text!(self, "say-it", english = &said.respelt, signs = &said.phonetic);
        for letter in &said.hard_letters {
            note += &format!(
                " · {}",
                text!(
                    self,
                    "letter-is",
                    letter = *letter,
                    english = spelling_of(letter),
                    sound = self.klingon_sound(letter)
                )
            );
        }
        note
    }

    /// What a newcomer should know of the letters.
    pub fn klingon_rules(self) -> Vec<String> {
        text!(self, "klingon-rules").lines().map(String::from).collect()
    }

    /// The consonants that need explaining, each with its sound.
    pub fn klingon_sounds(self) -> Vec<(&'static str, String)> {
        let mut letters = HARD_LETTERS;
        letters.sort_by_key(|letter| (*letter == "'", letter.to_lowercase(), *letter == "Q"));
        letters.into_iter().map(|letter| (letter, self.klingon_sound(letter))).collect()
    }

    /// Both of those, as lines of text.
    pub fn klingon_guide(self) -> Vec<String> {
        let sounds =
            self.klingon_sounds().into_iter().map(|(letter, sound)| format!("{letter:<4}{sound}"));
        self.klingon_rules().into_iter().chain([String::new()]).chain(sounds).collect()
    }

    /// The sound of one of those consonants.
    fn klingon_sound(self, letter: &str) -> String {
        text!(self, "klingon-sound", letter = letter)
    }
}
