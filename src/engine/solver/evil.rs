//! The evil puzzle, whose word is not fixed: each answer leaves the player the lowest chance
//! that the search can find, and agrees with every answer before it.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::lexicon::Lexicon;
use super::position::Position;
use super::symbol::{Board, Shown, Symbol};
use crate::engine::dice::Dice;
use crate::engine::view::Prospect;

/// The words that the secret could still be.
#[derive(Clone)]
pub struct Evil {
    lexicon: Arc<Lexicon>,
    board: Board,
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

    /// Where the player stands, with these guesses left.
    fn position(&self, lives: u32) -> Position<'_> {
        let board = self.board.clone();
        let tried = self.tried.clone();
        let words = self.words.clone();
        Position { lexicon: &self.lexicon, board, tried, lives, words }
    }

    /// The best that the player can do with these guesses left.
    pub fn prospect(&self, lives: u32) -> Prospect {
        Prospect { wins: self.position(lives).wins(), words: self.words.len() }
    }

    /// Decides where `letter` is, if anywhere. A hint's letter `must_show`.
    pub fn answer_letter(&mut self, letter: &str, lives: u32, must_show: bool) {
        let lexicon = &*self.lexicon;
        let guess = letter;
        let letter = lexicon.letter(letter);
        // The guess may be a syllable that no word has whole, so symbols are matched by their names.
        let reveals = |symbol| {
            lexicon.is_letter(symbol) && lexicon.alphabet.reveals(guess, lexicon.name(symbol))
        };
        let revealed: Vec<bool> = (0..lexicon.symbol_count() as Symbol).map(reveals).collect();
        // `é` and `e` are one guess but look different, so they are different answers.
        let mut answers: BTreeMap<(Shown, Vec<String>), Vec<u32>> = BTreeMap::new();
        for &word in &self.words {
            let slots = lexicon.word(word).iter().copied().enumerate();
            let places: Shown = slots.filter(|&(_, symbol)| revealed[symbol as usize]).collect();
            let slots = if places.is_empty() {
                Vec::new()
            } else {
                lexicon.alphabet.split(&lexicon.text(word))
            };
            let shown = places.iter().map(|&(at, _)| slots[at].text().to_owned()).collect();
            answers.entry((places, shown)).or_default().push(word);
        }
        let now = self.position(lives);
        let allowed =
            answers.into_iter().filter(|((places, _), _)| !(must_show && places.is_empty()));
        let worst = allowed
            .map(|((places, _), words)| now.after(letter, &places, words))
            .min_by_key(|next| {
                let chance = next.wins() as u64 * u64::from(u32::MAX) / next.words.len() as u64;
                (chance, next.is_solved(), next.lives, Reverse(next.words.len()))
            });
        if let Some(Position { board, tried, words, .. }) = worst {
            self.board = board;
            self.tried = tried;
            self.words = words;
        }
    }

    /// Keeps only the words whose cards pass a test, unless none does.
    pub fn keep(&mut self, test: impl Fn(usize) -> bool) {
        let passing: Vec<u32> =
            self.words.iter().copied().filter(|&word| test(self.lexicon.card(word))).collect();
        if !passing.is_empty() {
            self.words = passing;
        }
    }

    /// The card of one word that fits every answer so far.
    pub fn card(&self, dice: &mut Dice) -> usize {
        self.lexicon.card(self.words[dice.below(self.words.len())])
    }
}
