//! The evil puzzle, whose word is not fixed: each answer leaves the player the lowest chance
//! that the search can find, and agrees with every answer before it.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::lexicon::Lexicon;
use super::position::{Position, places};
use super::symbol::Symbol;
use crate::engine::dice::Dice;

/// The words that the secret could still be.
pub struct Evil {
    lexicon: Arc<Lexicon>,
    board: Vec<Option<Symbol>>,
    tried: Vec<Symbol>,
    /// Never empty.
    words: Vec<u32>,
}

impl Evil {
    /// Starts with every word of the same shape as `word`, which the lexicon must have.
    pub fn new(lexicon: Arc<Lexicon>, word: &str) -> Self {
        let Position { board, tried, words, .. } =
            Position::opening(&lexicon, &lexicon.spell(word), 1);
        Self { lexicon, board, tried, words }
    }

    /// Decides where `letter` is, if anywhere. A hint's letter `must_show`.
    pub fn answer_letter(&mut self, letter: &str, lives: u32, must_show: bool) {
        let lexicon = &*self.lexicon;
        let letter = lexicon.letter(letter);
        if self.tried.contains(&letter) {
            return;
        }
        // `é` and `e` are one guess but look different, so they are different answers.
        let mut answers: BTreeMap<(Vec<usize>, Vec<String>), Vec<u32>> = BTreeMap::new();
        for &word in &self.words {
            let places = places(lexicon.word(word), letter);
            let slots = if places.is_empty() {
                Vec::new()
            } else {
                lexicon.alphabet.split(&lexicon.text(word))
            };
            let shown = places.iter().map(|&at| slots[at].text().to_owned()).collect();
            answers.entry((places, shown)).or_default().push(word);
        }
        let now = Position {
            lexicon,
            board: self.board.clone(),
            tried: self.tried.clone(),
            lives,
            words: Vec::new(),
        };
        let allowed =
            answers.into_iter().filter(|((places, _), _)| !(must_show && places.is_empty()));
        let worst = allowed
            .map(|((places, _), words)| now.after(letter, &places, words))
            .min_by_key(|next| {
                let chance = next.wins() as u64 * u64::from(u32::MAX) / next.words.len() as u64;
                (chance, next.is_solved(), next.lives, Reverse(next.words.len()))
            });
        if let Some(Position { board, tried, words, .. }) = worst {
            (self.board, self.tried, self.words) = (board, tried, words);
        }
    }

    /// Rules out the words that `is_guessed` names, unless no other is left.
    pub fn answer_word(&mut self, is_guessed: impl Fn(&str) -> bool) {
        let others: Vec<u32> = self
            .words
            .iter()
            .copied()
            .filter(|&word| !is_guessed(&self.lexicon.text(word)))
            .collect();
        if !others.is_empty() {
            self.words = others;
        }
    }

    /// The card of one word that fits every answer so far.
    pub fn card(&self, dice: &mut Dice) -> usize {
        self.lexicon.card(self.words[dice.below(self.words.len())])
    }
}
