//! Which card of a list each saved card has become.

use hashbrown::{HashMap, HashSet};

use super::rereading::{self, words_of};
use crate::engine::deck::Deck;

/// With more new cards than this, none is compared by its words.
const MOST_COMPARED: usize = 100_000;

/// A card as it was last seen.
pub struct Saved {
    /// Its row's id.
    pub id: i64,
    /// Its answer.
    pub answer: String,
    /// Its clue, or nothing.
    pub clue: String,
    /// Whether it was in its list then.
    pub listed: bool,
}

/// The card of a list that a saved one has become.
#[derive(Clone, Copy)]
pub struct Match {
    /// Its place in the list.
    pub card: usize,
    /// Whether its answer and its clue have changed places.
    pub is_turned: bool,
}

/// The place of each saved card, by its answer and clue.
fn places(saved: &[Saved]) -> HashMap<(&str, &str), u32> {
    saved.iter().zip(0..).map(|(card, at)| ((&*card.answer, &*card.clue), at)).collect()
}

/// For each card of `deck`, the place in `saved` of the one with the same answer and clue.
pub fn unchanged(saved: &[Saved], deck: &Deck) -> Vec<Option<u32>> {
    let places = places(saved);
    (0..deck.len()).map(|card| places.get(&(deck.answer(card), deck.clue(card))).copied()).collect()
}

/// How many of the saved cards are in `deck`, either way round.
pub fn shared(saved: &[Saved], deck: &Deck) -> usize {
    let places = places(saved);
    let place = |card: usize| {
        let answer = deck.answer(card);
        let clue = deck.clue(card);
        places.get(&(answer, clue)).or_else(|| places.get(&(clue, answer)))
    };
    (0..deck.len()).filter_map(place).collect::<HashSet<_>>().len()
}

/// What each saved card has become in `deck`, if it is still there.
pub fn after_edits(saved: &[Saved], deck: &Deck) -> Vec<Option<Match>> {
    let mut pairing = Pairing { saved, deck, found: vec![None; saved.len()], fresh: Vec::new() };
    for (card, place) in unchanged(saved, deck).into_iter().enumerate() {
        match place {
            Some(at) => {
                pairing.found[at as usize].get_or_insert(Match { card, is_turned: false });
            }
            None => pairing.fresh.push(card),
        }
    }
    if pairing.gone().is_empty() {
        return pairing.found;
    }
    let mut seen = HashSet::new();
    pairing.fresh.retain(|&card| seen.insert((deck.answer(card), deck.clue(card))));

    pairing.pair_by(
        |old| Some((&*old.clue, &*old.answer)),
        |card| (deck.answer(card), deck.clue(card)),
        true,
    );
    pairing.pair_by(|old| Some((&*old.answer, "")), |card| (deck.answer(card), ""), false);
    let is_own_clue = |clue: &str| !clue.is_empty() && !deck.is_category(clue);
    pairing.pair_by(
        |old| if is_own_clue(&old.clue) { Some((&*old.clue, "")) } else { None },
        |card| (deck.clue(card), ""),
        false,
    );
    pairing.pair_by_words();
    pairing.found
}

/// Saved cards being paired with those of a list.
struct Pairing<'a> {
    saved: &'a [Saved],
    deck: &'a Deck,
    /// What each saved card has become, so far.
    found: Vec<Option<Match>>,
    /// The cards of the list that no saved one has become.
    fresh: Vec<usize>,
}

impl<'a> Pairing<'a> {
    /// The places of the saved cards that were in the list, and have not been found in it.
    fn gone(&self) -> Vec<usize> {
        (0..self.saved.len())
            .filter(|&at| self.saved[at].listed && self.found[at].is_none())
            .collect()
    }

    /// Pairs one gone card with one fresh card that has the same key, if no other has it.
    fn pair_by(
        &mut self,
        old_key: impl Fn(&'a Saved) -> Option<(&'a str, &'a str)>,
        new_key: impl Fn(usize) -> (&'a str, &'a str),
        is_turned: bool,
    ) {
        let mut sharing: HashMap<_, (Vec<usize>, Vec<usize>)> = HashMap::new();
        for at in self.gone() {
            if let Some(key) = old_key(&self.saved[at]) {
                sharing.entry(key).or_default().0.push(at);
            }
        }
        for &card in &self.fresh {
            if let Some((_, fresh)) = sharing.get_mut(&new_key(card)) {
                fresh.push(card);
            }
        }
        let mut paired = HashSet::new();
        for (gone, fresh) in sharing.values() {
            if let (&[at], &[card]) = (&gone[..], &fresh[..]) {
                self.found[at] = Some(Match { card, is_turned });
                paired.insert(card);
            }
        }
        self.fresh.retain(|card| !paired.contains(card));
    }

    /// Pairs the rest by their words, since a better reader may change both sides at once.
    fn pair_by_words(&mut self) {
        let gone = self.gone();
        let deck = self.deck;
        if gone.is_empty() || self.fresh.len() > MOST_COMPARED {
            return;
        }
        let old: Vec<_> =
            gone.iter().map(|&at| words_of(&self.saved[at].answer, &self.saved[at].clue)).collect();
        let new: Vec<_> =
            self.fresh.iter().map(|&card| words_of(deck.answer(card), deck.clue(card))).collect();
        for (old, new) in rereading::pairs(&old, &new) {
            let at = gone[old];
            let card = self.fresh[new];
            let answer = words_of(&self.saved[at].answer, "");
            let is_in_answer =
                |side: &str| words_of(side, "").iter().any(|word| answer.contains(word));
            let is_turned = !is_in_answer(deck.answer(card)) && is_in_answer(deck.clue(card));
            self.found[at] = Some(Match { card, is_turned });
        }
    }
}
