//! How hard each word is: the solver plays them all, and words share their moves for as long
//! as they look alike.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use hashbrown::HashSet;
use rayon::prelude::*;

use super::lexicon::Lexicon;
use super::position::Position;
use super::scope::categories;
use super::search::Effort;
use super::symbol::{Shown, Symbol};
use crate::engine::deck::Deck;

/// How the solver fared on one card.
pub struct Rating {
    /// The card.
    pub card: u32,
    /// The letters that it played, until it won or lost.
    pub played: Vec<String>,
    /// How many of them missed.
    pub misses: u32,
    /// Whether it won.
    pub won: bool,
    /// How many slots were still hidden at the end.
    hidden: usize,
}

/// A third of a deck, by how hard the solver finds its words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Difficulty {
    /// The easiest third.
    Easy,
    /// The middle third.
    Medium,
    /// The hardest third.
    Hard,
}

impl Difficulty {
    /// Each difficulty with its name.
    pub const NAMED: [(&str, Self); 3] =
        [("easy", Self::Easy), ("medium", Self::Medium), ("hard", Self::Hard)];

    /// The cards of this difficulty among `ratings`, in the deck's order. A tiny deck's thirds
    /// overlap, so that none is empty.
    pub fn cards(self, ratings: &[Rating]) -> Vec<u32> {
        let third = 2 - self as usize;
        let count = ratings.len();
        let start = count * third / 3;
        let mut cards: Vec<u32> = ratings[start..(count * (third + 1) / 3).max(start + 1)]
            .iter()
            .map(|rating| rating.card)
            .collect();
        cards.sort_unstable();
        cards
    }
}

/// A card with its word's symbols.
type Target = (u32, Vec<Symbol>);

/// The rules of one run.
pub struct Rater<'a> {
    /// The words that the solver knows.
    pub lexicon: &'a Lexicon,
    /// The guesses in each round.
    pub guesses: u32,
    /// How hard it tries.
    pub effort: Effort,
    /// Told how many more cards are done, from any thread.
    pub progress: &'a (dyn Fn(usize) + Sync),
}

impl Rater<'_> {
    /// Rates `cards` as their player could, who knows each one's category or else its list. The
    /// rater's own words are not used. They come in no order.
    pub fn rate_informed(&self, deck: &Arc<Deck>, cards: &[u32]) -> Vec<Rating> {
        let mut left: HashSet<u32> = cards.iter().copied().collect();
        let mut ratings = Vec::new();
        let whole_list = (0..deck.len() as u32).collect();
        for known in categories(deck).into_values().chain([whole_list]) {
            let wanted: Vec<u32> = known.iter().copied().filter(|card| left.remove(card)).collect();
            if !wanted.is_empty() {
                let lexicon = &Lexicon::of_cards(deck.clone(), deck.alphabet.clone(), &known);
                ratings.extend(Rater { lexicon, ..*self }.rate(deck, &wanted));
            }
        }
        ratings
    }

    /// Rates `cards`, hardest first.
    pub fn rate(&self, deck: &Deck, cards: &[u32]) -> Vec<Rating> {
        let mut shapes: BTreeMap<_, Vec<Target>> = BTreeMap::new();
        for &card in cards {
            let word = self.lexicon.spell(&deck.puzzle_word(card as usize));
            shapes
                .entry(Position::blank_board(self.lexicon, &word))
                .or_default()
                .push((card, word));
        }
        // Phrases have many shapes, so the lexicon is not searched again for each.
        let openings = Position::openings(self.lexicon, self.guesses);
        let play = |(board, targets)| match openings.get(&board) {
            Some(opening) => self.play(opening, targets),
            None => self.play(&Position::unfitted(self.lexicon, board, self.guesses), targets),
        };
        // Short words are the slowest, and come first: each thread takes the next length.
        let mut ratings: Vec<Rating> =
            shapes.into_iter().par_bridge().flat_map_iter(play).collect();
        ratings.sort_by_key(|rating| {
            (Reverse((!rating.won, rating.misses, rating.hidden)), rating.played.len(), rating.card)
        });
        ratings
    }

    /// Plays on from a position that all of `targets` have reached.
    fn play(&self, position: &Position, targets: Vec<Target>) -> Vec<Rating> {
        let going = position.lives > 0 && !position.is_solved();
        let next_letter = if going { position.best_letter(self.effort) } else { None };
        let Some(letter) = next_letter else {
            (self.progress)(targets.len());
            let rating = |(card, _)| Rating {
                card,
                played: position
                    .tried
                    .iter()
                    .map(|&letter| self.lexicon.name(letter).to_owned())
                    .collect(),
                misses: self.guesses - position.lives,
                won: position.is_solved(),
                hidden: position.board.iter().filter(|slot| slot.is_none()).count(),
            };
            return targets.into_iter().map(rating).collect();
        };
        let mut answers: BTreeMap<Shown, Vec<Target>> = BTreeMap::new();
        for target in targets {
            answers.entry(self.lexicon.shown_by(letter, &target.1)).or_default().push(target);
        }
        let mut fitting = position.split(letter);
        let next = |(places, targets): (Shown, _)| {
            (position.after(letter, &places, fitting.remove(&places).unwrap_or_default()), targets)
        };
        let branches: Vec<(Position, Vec<Target>)> = answers.into_iter().map(next).collect();
        let play = |(position, targets): (Position, _)| self.play(&position, targets);
        if branches.iter().any(|(_, targets)| targets.len() > 50) {
            branches.into_par_iter().flat_map_iter(play).collect()
        } else {
            branches.into_iter().flat_map(play).collect()
        }
    }
}
