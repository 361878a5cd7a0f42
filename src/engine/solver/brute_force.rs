//! Checks the search against one that tries everything.

use std::collections::BTreeMap;

use super::search::{Effort, Search};
use super::symbol::{Shown, Symbol};
use crate::engine::dice::{Dice, Stream};

/// The most words won, by trying every letter at every step. `keys` are those of each symbol.
fn brute_force(words: &[&[Symbol]], keys: &[Vec<Symbol>], letters: &[Symbol], lives: u32) -> usize {
    if lives == 0 || words.len() == 1 {
        return usize::from(lives > 0);
    }
    let wins = |&letter: &Symbol| {
        let mut parts: BTreeMap<Shown, Vec<&[Symbol]>> = BTreeMap::new();
        for &word in words {
            let shown = word
                .iter()
                .copied()
                .enumerate()
                .filter(|&(_, symbol)| keys[symbol as usize].contains(&letter));
            parts.entry(shown.collect()).or_default().push(word);
        }
        let rest: Vec<Symbol> = letters.iter().copied().filter(|&other| other != letter).collect();
        parts
            .iter()
            .map(|(shown, part)| {
                brute_force(part, keys, &rest, lives - u32::from(shown.is_empty()))
            })
            .sum()
    };
    letters.iter().map(wins).max().unwrap_or(0)
}

#[test]
fn the_search_agrees_with_brute_force_and_claims_no_more_than_it_proves() {
    let mut dice = Dice::new(1, Stream::Deal, 0);
    let mut losing = 0;
    let syllables = [vec![0, 1], vec![0, 2], vec![3, 3], vec![4, 5, 0]];
    let keys: Vec<Vec<Symbol>> = (0..7).map(|letter| vec![letter]).chain(syllables).collect();
    for case in 0..400 {
        let (symbols, parts) = if case < 300 { (7, None) } else { (keys.len(), Some(&keys[..])) };
        let length = 1 + dice.below(4);
        let lives = 1 + dice.below(3) as u32;
        let mut words: Vec<Vec<Symbol>> = (0..2 + dice.below(40))
            .map(|_| (0..length).map(|_| dice.below(symbols) as Symbol).collect())
            .collect();
        words.sort();
        words.dedup();
        let words: Vec<&[Symbol]> = words.iter().map(Vec::as_slice).collect();
        let letters: Vec<Symbol> = (0..7).collect();
        let truth = brute_force(&words, &keys, &letters, lives);
        losing += usize::from(truth < words.len());

        let mut search = Search::new(&words, letters.clone(), lives, Effort::Exact, parts);
        let best = search.best();
        assert_eq!(
            (best.wins, best.exact, search.wins_after(best.letter)),
            (truth, true, truth),
            "{words:?} {lives}"
        );
        let usual = Search::new(&words, letters, lives, Effort::Usual, parts).best();
        assert!(usual.wins == truth || (usual.wins < truth && !usual.exact), "{words:?} {lives}");
    }
    assert!(losing > 100, "the lists were too easy to test the bounds");
}
