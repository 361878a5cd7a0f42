//! Sets an evil puzzle so that skill decides it.
//!
//! Against a word that dodges there is no luck: with enough guesses good play always wins, and with
//! fewer nothing does. How many are enough depends on the word's length, so the two are chosen together.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::lexicon::Lexicon;
use super::position::Position;
use crate::engine::settings::Game;

/// The most guesses that make a brisk round.
const BRISK: u32 = 7;

/// How many more guesses than it needs a word may be given, before it is too easy to deal.
const SLACK: u32 = 2;

/// More guesses than this are never worked out, which bounds the time in a script with many letters.
const MOST: u32 = 26;

/// The words to deal, and the guesses to give.
pub struct Contest {
    /// The guesses in each round.
    pub guesses: u32,
    /// The cards, in the deck's order.
    pub cards: Vec<u32>,
}

impl Contest {
    /// A contest on the words of `lexicon`. The player may have chosen the `guesses`, and unless the
    /// `length_is_open` they have chosen that too.
    pub fn of(lexicon: &Lexicon, guesses: Option<u32>, length_is_open: bool) -> Self {
        let mut by_need: BTreeMap<u32, Vec<u32>> = BTreeMap::new();
        let openings: Vec<Position> = Position::openings(lexicon, MOST).into_values().collect();
        let needs: Vec<u32> = openings.par_iter().map(|opening| need(opening, 1)).collect();
        for (opening, need) in openings.iter().zip(needs) {
            let cards = opening.words.iter().map(|&word| lexicon.card(word) as u32);
            by_need.entry(need).or_default().extend(cards);
        }
        if length_is_open {
            let within_reach = by_need.range(..=guesses.unwrap_or(BRISK)).next_back();
            let top = within_reach.or(by_need.first_key_value()).map_or(0, |(&need, _)| need);
            by_need.retain(|&need, _| need <= top && need + SLACK >= top);
        }
        let enough = by_need.last_key_value().map_or(0, |(&need, _)| need);
        let mut cards: Vec<u32> = by_need.into_values().flatten().collect();
        cards.sort_unstable();
        Self { guesses: guesses.unwrap_or(enough.max(Game::Puzzle.usual_guesses())), cards }
    }
}

/// The guesses with which every word of a position is won, by always playing the commonest letter of
/// those that fit, or `least` if that is more. The position began with [`MOST`] guesses.
fn need(position: &Position, least: u32) -> u32 {
    let misses = MOST - position.lives;
    // Each miss rules out a word, so a few words cannot need more than is already known.
    if least == MOST || misses as usize + position.words.len() <= least as usize {
        return least;
    }
    let mut least = least.max(misses + 1);
    if let Some(&(letter, _)) = position.letter_counts().first() {
        for (places, words) in position.split(letter) {
            least = need(&position.after(letter, &places, words), least);
        }
    }
    least
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::deck::Deck;

    /// The guesses, and the lengths that are dealt, for words that need 9, 5 and 1 guesses.
    fn contest(guesses: Option<u32>, length_is_open: bool) -> (u32, Vec<usize>) {
        let words = "bat cat eat fat hat mat oat pat rat bill fill hill kill mill lantern";
        let deck = Deck::of("en", &words.split(' ').collect::<Vec<_>>());
        let lexicon = Lexicon::new(deck.clone(), deck.alphabet.clone());
        let Contest { guesses, cards } = Contest::of(&lexicon, guesses, length_is_open);
        let mut lengths: Vec<usize> =
            cards.iter().map(|&card| deck.answer(card as usize).len()).collect();
        lengths.dedup();
        (guesses, lengths)
    }

    #[test]
    fn whatever_the_player_leaves_open_is_chosen_so_that_good_play_just_wins() {
        assert_eq!(contest(None, true), (5, vec![4]));
        assert_eq!(contest(Some(4), true), (4, vec![7]));
        assert_eq!(contest(Some(12), true), (12, vec![3]));
        assert_eq!(contest(None, false), (9, vec![3, 4, 7]));
        assert_eq!(contest(Some(2), false), (2, vec![3, 4, 7]));
    }
}
