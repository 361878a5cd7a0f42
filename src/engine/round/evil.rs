//! A round whose word dodges the player's guesses.

use std::sync::Arc;

use super::rules::Rules;
use super::{Round, puzzle_on};
use crate::engine::solver::Lexicon;
use crate::engine::solver::evil::Evil;
use crate::engine::view::{Detail, Prospect};

/// What changes the word of an evil puzzle. The solver is reached only through its two functions, so a
/// build that makes no round evil holds no solver.
#[derive(Clone)]
pub struct Opponent {
    /// The words that the card may still be changed for.
    words: Evil,
    answer_letter: fn(&mut Evil, &str, u32, bool),
    prospect: fn(&Evil, u32) -> Prospect,
}

impl Round {
    /// Makes a puzzle evil: its word may become any of the same shape in `lexicon`, which was
    /// made from this deck. It has no clue, since that would fix the word.
    pub fn made_evil(mut self, lexicon: Arc<Lexicon>) -> Self {
        let deck = &self.deck;
        let mut words = Evil::new(lexicon, &deck.puzzle_word(self.card));
        if !self.choices.is_empty() {
            let keys = |card| deck.alphabet.first_keys(&deck.puzzle_word(card));
            words.keep(|card| keys(card).iter().all(|key| self.choices.contains(key)));
        }
        self.details.retain(|detail| *detail == Detail::ByReading);
        self.prospect = Some(words.prospect(self.settings.guesses));
        self.evil =
            Some(Opponent { words, answer_letter: Evil::answer_letter, prospect: Evil::prospect });
        self
    }

    /// Lets an evil puzzle change its word to suit a guess, or the letter that a hint shows.
    pub(super) fn dodge(&mut self, typed: &str, is_hint: bool) {
        let (Some(evil), Rules::Puzzle(puzzle)) = (&mut self.evil, &mut self.rules) else { return };
        match self.deck.alphabet.one_letter(typed) {
            Some(letter) => {
                (evil.answer_letter)(&mut evil.words, &letter, puzzle.remaining, is_hint)
            }
            None => evil.words.keep(|card| !puzzle_on(&self.deck, card, 1).is_right(typed)),
        }
        self.card = evil.words.card(&mut self.dice);
        puzzle.swap_secret(puzzle_on(&self.deck, self.card, 1));
    }

    /// The best that the player can do now, in an evil puzzle that is not over.
    pub(super) fn best_chance(&self) -> Option<Prospect> {
        let evil = self.evil.as_ref().filter(|_| self.outcome().is_none())?;
        Some((evil.prospect)(&evil.words, self.rules.remaining()))
    }
}
