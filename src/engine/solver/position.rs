//! What a player knows in the middle of a round, and the best letter from there.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hashbrown::HashMap;

use super::lexicon::Lexicon;
use super::search::{Effort, Search};
use super::symbol::{Board, Shown, Symbol};
use crate::engine::letters::Piece;

/// How many letters besides the best are weighed for advice.
const RUNNERS_UP: usize = 3;

/// A board, the letters tried and the guesses left, with the known words that fit them.
#[derive(Clone)]
pub struct Position<'l> {
    pub(super) lexicon: &'l Lexicon,
    /// What is shown.
    pub(super) board: Board,
    /// The letters guessed, right or wrong.
    pub(super) tried: Vec<Symbol>,
    /// The guesses left.
    pub(super) lives: u32,
    /// The words that fit.
    pub(super) words: Vec<u32>,
}

/// One letter that could be played.
pub struct Candidate {
    /// The letter.
    pub letter: String,
    /// How many of the words that fit hold it.
    pub held_by: usize,
    /// How many of them are won by playing it and playing well after, if it was weighed.
    pub wins: Option<usize>,
}

/// What the solver makes of a position.
pub struct Advice {
    /// The known words that fit.
    pub words: Vec<String>,
    /// The letters worth playing, best first. Where no word fits, the likeliest come first.
    pub letters: Vec<Candidate>,
    /// Whether it is proved that no letter does better than the first.
    pub exact: bool,
}

impl<'l> Position<'l> {
    /// The position with this `board`, in which `None` is hidden, after these wrong letters.
    pub fn new(
        lexicon: &'l Lexicon,
        board: &[Option<Piece>],
        wrong: &[String],
        lives: u32,
    ) -> Self {
        let board: Board =
            board.iter().map(|slot| slot.as_ref().map(|piece| lexicon.symbol(piece))).collect();
        // Of a syllable that is shown, there is no telling which key was guessed.
        let is_key =
            |symbol: &Symbol| lexicon.is_letter(*symbol) && lexicon.keys_of(symbol) == [*symbol];
        let shown = board.iter().flatten().copied().filter(is_key);
        let tried: Vec<Symbol> =
            shown.chain(wrong.iter().map(|letter| lexicon.letter(letter))).collect();
        Self { lexicon, board, tried, lives, words: lexicon.all().collect() }.narrowed()
    }

    /// The board of `secret` before any guess.
    pub(super) fn blank_board(lexicon: &Lexicon, secret: &[Symbol]) -> Board {
        secret
            .iter()
            .map(|&symbol| if lexicon.is_letter(symbol) { None } else { Some(symbol) })
            .collect()
    }

    /// The start of a round on `secret`, of which only the shape is used.
    pub(super) fn opening(lexicon: &'l Lexicon, secret: &[Symbol], lives: u32) -> Self {
        let board = Self::blank_board(lexicon, secret);
        Self { words: lexicon.all().collect(), ..Self::unfitted(lexicon, board, lives) }.narrowed()
    }

    /// The start of a round on each shape of word that the lexicon has, by its blank board.
    pub(super) fn openings(lexicon: &'l Lexicon, lives: u32) -> HashMap<Board, Self> {
        let mut openings = HashMap::new();
        for word in lexicon.all() {
            let board = Self::blank_board(lexicon, lexicon.word(word));
            let start = |board: &Board| Self::unfitted(lexicon, board.clone(), lives);
            openings.entry(board).or_insert_with_key(start).words.push(word);
        }
        openings
    }

    /// The start of a round on a board that no known word fits.
    pub(super) fn unfitted(lexicon: &'l Lexicon, board: Board, lives: u32) -> Self {
        Self { lexicon, board, tried: Vec::new(), lives, words: Vec::new() }
    }

    /// Drops the words that do not fit.
    fn narrowed(mut self) -> Self {
        let Self { lexicon, board, tried, words, .. } = &mut self;
        let fits = |(&symbol, slot): (&Symbol, &Option<Symbol>)| match slot {
            Some(shown) => symbol == *shown,
            None => {
                lexicon.is_letter(symbol)
                    && !tried.iter().any(|&letter| lexicon.reveals(letter, symbol))
            }
        };
        words.retain(|&word| {
            lexicon.word(word).len() == board.len()
                && lexicon.word(word).iter().zip(&*board).all(fits)
        });
        self
    }

    /// The words that fit, grouped by where they have `letter`.
    pub(super) fn split(&self, letter: Symbol) -> BTreeMap<Shown, Vec<u32>> {
        let mut parts: BTreeMap<Shown, Vec<u32>> = BTreeMap::new();
        for &word in &self.words {
            parts
                .entry(self.lexicon.shown_by(letter, self.lexicon.word(word)))
                .or_default()
                .push(word);
        }
        parts
    }

    /// The position after `letter` turns out to be at `places`, where `words` still fit.
    pub(super) fn after(&self, letter: Symbol, places: &Shown, words: Vec<u32>) -> Self {
        let mut board = self.board.clone();
        for &(at, symbol) in places {
            board[at] = Some(symbol);
        }
        let tried = [&self.tried[..], &[letter]].concat();
        Self {
            lexicon: self.lexicon,
            board,
            tried,
            lives: self.lives - u32::from(places.is_empty()),
            words,
        }
    }

    /// Whether no slot is hidden.
    pub(super) fn is_solved(&self) -> bool {
        !self.board.contains(&None)
    }

    /// The untried letters of the words that fit, with how many hold each, commonest first.
    pub(super) fn letter_counts(&self) -> Vec<(Symbol, usize)> {
        // For each symbol, the last word that it was seen in, and how many hold it.
        let mut counts = vec![(u32::MAX, 0); self.lexicon.symbol_count()];
        for &word in &self.words {
            let hidden =
                self.lexicon.word(word).iter().zip(&self.board).filter(|(_, slot)| slot.is_none());
            for &symbol in hidden.flat_map(|(symbol, _)| self.lexicon.keys_of(symbol)) {
                let (last, count) = &mut counts[symbol as usize];
                if *last != word {
                    *last = word;
                    *count += 1;
                }
            }
        }
        let mut held: Vec<(Symbol, usize)> = (0..)
            .zip(counts)
            .map(|(symbol, (_, count))| (symbol, count))
            .filter(|&(_, count)| count > 0)
            .collect();
        held.sort_by_key(|&(_, count)| Reverse(count));
        held
    }

    /// A search of the words that fit, of which there must be some.
    pub(super) fn search(&self, effort: Effort) -> Search {
        let words: Vec<&[Symbol]> =
            self.words.iter().map(|&word| self.lexicon.word(word)).collect();
        Search::new(
            &words,
            self.letter_counts().into_iter().map(|(letter, _)| letter).collect(),
            self.lives,
            effort,
            self.lexicon.parts.as_deref(),
        )
    }

    /// How many of the words that fit are won from here.
    pub(super) fn wins(&self) -> usize {
        if self.lives == 0 {
            0
        } else if self.words.len() <= self.lives as usize {
            self.words.len()
        } else {
            self.search(Effort::Usual).best().wins
        }
    }

    /// The untried letters by how likely they are, going by their contexts alone.
    pub(super) fn likely_letters(&self) -> Vec<Symbol> {
        let lexicon = self.lexicon;
        let is_open = |&symbol: &Symbol| {
            lexicon.can_guess(symbol)
                && !self.tried.iter().any(|&letter| lexicon.reveals(letter, symbol))
        };
        let open: Vec<Symbol> = (0..lexicon.symbol_count() as Symbol).filter(is_open).collect();
        let mut letters = Vec::new();
        for symbol in lexicon.contexts().rank(&self.board, &open) {
            let key = lexicon.keys_of(&symbol)[0];
            if !letters.contains(&key) {
                letters.push(key);
            }
        }
        letters
    }

    /// The letter to play, unless there is none left to try.
    pub(super) fn best_letter(&self, effort: Effort) -> Option<Symbol> {
        match self.letter_counts().first() {
            None => self.likely_letters().first().copied(),
            // A letter that cannot miss is free, and so is any letter when no word can be lost.
            Some(&(letter, count))
                if count == self.words.len() || self.words.len() <= self.lives as usize =>
            {
                Some(letter)
            }
            Some(_) => Some(self.search(effort).best().letter),
        }
    }

    /// The best letter and the runners-up. Some slot must be hidden, and some guess left.
    pub fn advice(&self, effort: Effort) -> Advice {
        let candidate = |letter, held_by, wins| Candidate {
            letter: self.lexicon.name(letter).to_owned(),
            held_by,
            wins,
        };
        if self.words.is_empty() {
            let letters = self
                .likely_letters()
                .into_iter()
                .map(|letter| candidate(letter, 0, None))
                .collect();
            return Advice { words: Vec::new(), letters, exact: false };
        }
        let mut search = self.search(effort);
        let best = search.best();
        let mut counts = self.letter_counts();
        counts.sort_by_key(|&(letter, _)| letter != best.letter);
        let weigh = |(rank, (letter, held_by))| {
            let wins = match rank {
                0 => Some(best.wins),
                1..=RUNNERS_UP => Some(search.wins_after(letter).min(best.wins)),
                _ => None,
            };
            candidate(letter, held_by, wins)
        };
        let mut letters: Vec<Candidate> = counts.into_iter().enumerate().map(weigh).collect();
        letters.sort_by_key(|letter| Reverse(letter.wins));
        Advice {
            words: self.words.iter().map(|&word| self.lexicon.text(word)).collect(),
            letters,
            exact: best.exact,
        }
    }
}
