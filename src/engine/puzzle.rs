//! The rules of Word Puzzle: find a secret word one letter at a time.
//!
//! This file only keeps the rules. It reads no keys and prints nothing: each guess comes in
//! as text, and what it did goes back as an [`Event`].

use std::sync::Arc;

use super::dice::Dice;
use super::letters::{Alphabet, Piece, unligated};
use super::moves::{Event, Refusal};
use super::view::Cell;

/// One round of Word Puzzle.
pub struct Puzzle {
    /// Says what counts as a letter: in Klingon, `tlh` is just one.
    alphabet: Arc<Alphabet>,
    /// The secret word, slot by slot.
    secret: Vec<Piece>,
    /// The letters of the word that have been found so far.
    found: Vec<String>,
    /// How many guesses are left.
    pub remaining: u32,
}

impl Puzzle {
    /// Starts a round with nothing found yet.
    pub fn new(alphabet: Arc<Alphabet>, word: &str, guesses: u32) -> Self {
        Self { secret: alphabet.split(word), alphabet, found: Vec::new(), remaining: guesses }
    }

    /// The word's letters, each as the guess that reveals it (`e` for `É`).
    fn keys(&self) -> Vec<String> {
        self.secret.iter().filter_map(Piece::letter).map(|letter| letter.key.clone()).collect()
    }

    /// Applies whatever the player typed.
    pub fn guess(&mut self, typed: &str) -> Event {
        let letters = self.keys().len();
        if let Some(letter) = self.alphabet.one_letter(typed) {
            // Exactly one letter: the usual move.
            self.guess_letter(letter)
        } else if self.alphabet.guessed_keys(typed).len() == letters || self.is_right(typed) {
            // As many letters as the word has: a try at the whole word.
            self.guess_word(typed)
        } else {
            // Anything else is a slip of the fingers, so it is free.
            Event::Refused(Refusal::NotALetter { letters })
        }
    }

    /// Applies a guess of one letter.
    fn guess_letter(&mut self, letter: String) -> Event {
        if self.found.contains(&letter) {
            // Even a right letter costs a guess the second time.
            self.remaining -= 1;
            Event::LetterRepeated(letter)
        } else if self.keys().contains(&letter) {
            // A new letter of the word is free, and shows everywhere it occurs.
            self.found.push(letter.clone());
            Event::LetterFound(letter)
        } else if self.alphabet.allows(&letter) {
            // A letter that is not in the word costs a guess, every time.
            self.remaining -= 1;
            Event::LetterMissed(letter)
        } else {
            // Klingon has no `x`, so that was no guess at all.
            Event::Refused(Refusal::ForeignLetter(letter))
        }
    }

    /// Applies a guess of the whole word: it wins, or costs one guess.
    fn guess_word(&mut self, typed: &str) -> Event {
        let right = self.is_right(typed);
        if right {
            self.found = self.keys();
        } else {
            self.remaining -= 1;
        }
        Event::WholeWord { typed: typed.to_owned(), right }
    }

    /// Whether `typed` has the same letters as the word, in the same order.
    pub fn is_right(&self, typed: &str) -> bool {
        // `ss` may stand for `ß`, which many keyboards lack.
        let is_word =
            |keys: Vec<String>| unligated(&keys.concat()) == unligated(&self.keys().concat());
        let as_typed = self.alphabet.letters(typed).into_iter().map(|letter| letter.key);
        is_word(as_typed.collect()) || is_word(self.alphabet.guessed_keys(typed))
    }

    /// Reveals one missing letter, chosen by chance, for the price of a guess.
    pub fn hint(&mut self, dice: &mut Dice) -> Event {
        let mut missing = self.keys();
        missing.retain(|letter| !self.found.contains(letter));
        let Some(letter) = dice.pick(&missing) else {
            return Event::Refused(Refusal::NoHintLeft);
        };
        self.remaining -= 1;
        self.found.push(letter.clone());
        Event::LetterShown(letter.clone())
    }

    /// Changes the secret, as only the evil mode does. The new word must fit the board.
    pub fn swap_secret(&mut self, word: &str) {
        self.secret = self.alphabet.split(word);
    }

    /// The round is won when no slot is hidden any more.
    pub fn is_solved(&self) -> bool {
        !self.board(false).contains(&Cell::Hidden)
    }

    /// The round is lost when the guesses run out before that.
    pub fn is_lost(&self) -> bool {
        self.remaining == 0 && !self.is_solved()
    }

    /// The word as the player sees it or, with `show_all`, as it really is.
    pub fn board(&self, show_all: bool) -> Vec<Cell> {
        let cell = |slot: &Piece| match slot {
            // Spaces, digits and punctuation are shown from the start.
            Piece::Given(text) => Cell::Given(text.clone()),
            Piece::Letter(letter) if show_all || self.found.contains(&letter.key) => {
                Cell::Shown(letter.text.clone())
            }
            Piece::Letter(_) => Cell::Hidden,
        };
        self.secret.iter().map(cell).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The guesses left after each of `guesses`, and whether the word was found.
    fn play(language: &str, word: &str, guesses: &[&str]) -> (Vec<u32>, bool) {
        let mut puzzle = Puzzle::new(Alphabet::named(language), word, 4);
        let left = guesses.iter().map(|guess| {
            puzzle.guess(guess);
            puzzle.remaining
        });
        (left.collect(), puzzle.is_solved())
    }

    #[test]
    fn wrong_and_repeated_letters_cost_a_guess_every_time() {
        assert_eq!(play("en", "apple", &["b", "b", "a", "A"]), (vec![3, 2, 2, 1], false));
    }

    #[test]
    fn a_whole_word_wins_or_costs_one_guess() {
        assert_eq!(play("en", "ice cream", &["icebergs", "ICECREAM"]), (vec![3, 3], true));
    }

    #[test]
    fn what_is_not_one_letter_is_free() {
        assert_eq!(play("en", "apple", &["", "7", "ab", "z!", "12345"]), (vec![4; 5], false));
        assert_eq!(play("tlh", "ghIgh", &["x", "g", "GH", "i"]), (vec![4; 4], true));
    }
}
