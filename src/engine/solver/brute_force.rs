//! Checks the search against one that tries everything.

use std::collections::BTreeMap;

use super::position::places;
use super::search::{Effort, Search};
use super::symbol::Symbol;
use crate::engine::dice::{Dice, Stream};

/// The most words won, by trying every letter at every step.
fn brute_force(words: &[&[Symbol]], letters: &[Symbol], lives: u32) -> usize {
    if lives == 0 || words.len() == 1 {
        return usize::from(lives > 0);
    }
    let wins = |&letter: &Symbol| {
        let mut parts: BTreeMap<Vec<usize>, Vec<&[Symbol]>> = BTreeMap::new();
        words.iter().for_each(|&word| parts.entry(places(word, letter)).or_default().push(word));
        let rest: Vec<Symbol> = letters.iter().copied().filter(|&other| other != letter).collect();
        parts
            .iter()
            .map(|(places, part)| brute_force(part, &rest, lives - u32::from(places.is_empty())))
            .sum()
    };
    letters.iter().map(wins).max().unwrap_or(0)
}

#[test]
fn the_search_agrees_with_brute_force_and_claims_no_more_than_it_proves() {
    let (mut dice, mut losing) = (Dice::new(1, Stream::Deal, 0), 0);
    for _ in 0..300 {
        let (length, lives) = (1 + dice.below(4), 1 + dice.below(3) as u32);
        let mut words: Vec<Vec<Symbol>> = (0..2 + dice.below(40))
            .map(|_| (0..length).map(|_| dice.below(7) as Symbol).collect())
            .collect();
        words.sort();
        words.dedup();
        let words: Vec<&[Symbol]> = words.iter().map(Vec::as_slice).collect();
        let letters: Vec<Symbol> = (0..7).collect();
        let truth = brute_force(&words, &letters, lives);
        losing += usize::from(truth < words.len());

        let mut search = Search::new(&words, letters.clone(), lives, Effort::Exact);
        let best = search.best();
        assert_eq!(
            (best.wins, best.exact, search.wins_after(best.letter)),
            (truth, true, truth),
            "{words:?} {lives}"
        );
        let usual = Search::new(&words, letters, lives, Effort::Usual).best();
        assert!(usual.wins == truth || (usual.wins < truth && !usual.exact), "{words:?} {lives}");
    }
    assert!(losing > 100, "the lists were too easy to test the bounds");
}
