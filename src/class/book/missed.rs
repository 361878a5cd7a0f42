//! The words that a class has missed most.

use std::cmp::Reverse;
use std::sync::Arc;

use hashbrown::HashMap;

use super::marks::Class;
use crate::class::homework::Homework;
use crate::engine::deck::{Card, Deck};
use crate::engine::settings::{AnswerBy, Game};

/// How many of them are named.
const MOST_MISSED: usize = 20;

/// A word that was missed.
pub struct Missed<'c> {
    /// Some homework that has it.
    pub homework: &'c Homework,
    /// Its place in that.
    pub place: usize,
    /// How often it was missed.
    pub count: usize,
    /// What was typed for it in a quiz and how often, the commonest first.
    pub spellings: Vec<(&'c str, usize)>,
}

impl Class {
    /// The words that were missed most, at the first attempts at one homework or else at all.
    pub fn most_missed(&self, only: Option<u64>) -> Vec<Missed<'_>> {
        let mut missed: Vec<Missed> = Vec::new();
        let mut places = HashMap::new();
        for homework in
            self.homeworks.iter().filter(|homework| only.is_none_or(|id| id == homework.id))
        {
            let assignment = &homework.assignment;
            let firsts = self.rows.iter().filter_map(|row| row.first_attempt(homework));
            for (hand_in, (place, result)) in
                firsts.flat_map(|one| one.misses().map(move |miss| (one, miss)))
            {
                let card = (assignment.answer(place), assignment.clue(place));
                let at = *places.entry(card).or_insert(missed.len());
                if at == missed.len() {
                    missed.push(Missed { homework, place, count: 0, spellings: Vec::new() });
                }
                missed[at].count += 1;
                // In a choice and in the other games, a wrong guess is a letter or some other word.
                let is_spelt =
                    assignment.settings().game == Game::Quiz && hand_in.ways != [AnswerBy::Choice];
                if is_spelt && !result.wrong.is_empty() {
                    count_in(&mut missed[at].spellings, &result.wrong);
                }
            }
        }
        missed.sort_by_key(|word| Reverse(word.count));
        missed.truncate(MOST_MISSED);
        for word in &mut missed {
            word.spellings.sort_by_key(|&(_, count)| Reverse(count));
        }
        missed
    }
}

/// Counts a spelling once more.
fn count_in<'s>(spellings: &mut Vec<(&'s str, usize)>, spelling: &'s str) {
    match spellings.iter_mut().find(|(own, _)| own.to_lowercase() == spelling.to_lowercase()) {
        Some((_, count)) => *count += 1,
        None => spellings.push((spelling, 1)),
    }
}

/// Some missed words as a deck, without pictures or sounds. It has their language if they all have one. `source` gives
/// the cards that some homework was set from as they are now, where a word may have been mended since.
pub fn deck_of(missed: &[Missed], mut source: impl FnMut(&Homework) -> Option<Arc<Deck>>) -> Deck {
    let cards: Vec<(&Deck, usize)> =
        missed.iter().map(|word| word.homework.assignment.in_deck(word.place)).collect();
    let mut deck = match cards.first() {
        Some((first, _))
            if cards.iter().all(|(own, _)| own.alphabet.tag() == first.alphabet.tag()) =>
        {
            first.emptied()
        }
        _ => Deck::default(),
    };
    let mut sources = HashMap::new();
    for (word, (own, place)) in missed.iter().zip(cards) {
        let card = own.listed_card(place);
        let now = sources.entry(&word.homework.lists).or_insert_with(|| source(word.homework));
        let mended = now.as_ref().and_then(|now| mended(&card, now));
        deck.push(&mended.unwrap_or(card).without_media());
    }
    deck
}

/// What a card has become in a deck: the only card that has its answer or, if none has, the only one with its clue.
fn mended(card: &Card, deck: &Deck) -> Option<Card> {
    let mut alike: Vec<Card> =
        deck.listed_cards().filter(|own| own.answer == card.answer).collect();
    if alike.is_empty() && card.clue.is_some() {
        alike = deck.listed_cards().filter(|own| own.clue == card.clue).collect();
    }
    let [only] = alike.try_into().ok()?;
    Some(Card { answer: only.answer, clue: only.clue, ..card.clone() })
}
