//! The rules of Word Puzzle: find a secret word one letter at a time.
//!
//! This file only keeps the rules. It reads no keys and prints nothing: each guess comes in
//! as text, and what it did goes back as an [`Event`].

use std::sync::Arc;

use super::dice::Dice;
use super::letters::{Alphabet, Letter, Piece, has_han, unligated};
use super::moves::{Event, Refusal};
use super::view::Cell;

/// One round of Word Puzzle.
#[derive(Clone)]
pub struct Puzzle {
    /// Says what counts as a letter: in Klingon, `tlh` is just one.
    alphabet: Arc<Alphabet>,
    /// The secret word, slot by slot.
    secret: Vec<Piece>,
    /// The word in Chinese characters, if the secret is its reading.
    written: Option<String>,
    /// The letters of the word that have been found so far.
    found: Vec<String>,
    /// How many guesses are left.
    pub remaining: u32,
}

impl Puzzle {
    /// Starts a round with nothing found yet.
    pub fn new(alphabet: Arc<Alphabet>, word: &str, guesses: u32) -> Self {
        Self {
            secret: alphabet.split(word),
            alphabet,
            written: None,
            found: Vec::new(),
            remaining: guesses,
        }
    }

    /// Makes the secret the reading of a word in Chinese characters, which wins too.
    pub fn read_from(self, written: &str) -> Self {
        Self { written: Some(written.to_owned()), ..self }
    }

    /// The word's letters. In some scripts one of them is a whole syllable.
    fn letters(&self) -> impl Iterator<Item = &Letter> {
        self.secret.iter().filter_map(Piece::letter)
    }

    /// Whether a guess so far has revealed this letter.
    fn is_shown(&self, letter: &Letter) -> bool {
        self.found.iter().any(|guess| self.alphabet.reveals(guess, &letter.key))
    }

    /// Applies whatever the player typed.
    pub fn guess(&mut self, typed: &str) -> Event {
        let letters = self.letters().count();
        if self.written.is_some() && has_han(typed) {
            // Chinese characters are not on the board, so only the whole word counts.
            if self.is_right(typed) {
                self.guess_word(typed)
            } else {
                Event::Refused(Refusal::NotInReading)
            }
        } else if let Some(letter) = self.alphabet.one_letter(typed) {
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
        } else if self.letters().any(|own| self.alphabet.reveals(&letter, &own.key)) {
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
            self.found = self.letters().map(|letter| letter.key.clone()).collect();
        } else {
            self.remaining -= 1;
        }
        Event::WholeWord { typed: typed.to_owned(), right }
    }

    /// Whether `typed` has the same letters as the word, in the same order.
    pub fn is_right(&self, typed: &str) -> bool {
        // `ss` may stand for `ß`, which many keyboards lack.
        let spelling = |text: &str| unligated(&self.alphabet.guessed_keys(text).concat());
        let secret: String = self.secret.iter().map(Piece::text).collect();
        spelling(typed) == spelling(&secret)
            || self.written.as_ref().is_some_and(|written| spelling(typed) == spelling(written))
    }

    /// Reveals one missing letter, chosen by chance, for the price of a guess.
    pub fn hint(&mut self, dice: &mut Dice) -> Event {
        let missing: Vec<&Letter> =
            self.letters().filter(|letter| !self.is_shown(letter)).collect();
        let Some(letter) = dice.pick(&missing) else {
            return Event::Refused(Refusal::NoHintLeft);
        };
        let key = self.alphabet.parts(&letter.key).swap_remove(0);
        self.remaining -= 1;
        self.found.push(key.clone());
        Event::LetterShown(key)
    }

    /// Takes the secret of another puzzle, as only the evil mode does. It must fit the board.
    pub fn swap_secret(&mut self, other: Self) {
        self.secret = other.secret;
        self.written = other.written;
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
            Piece::Letter(letter) if show_all || self.is_shown(letter) => {
                Cell::Shown(self.alphabet.in_full(letter))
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
