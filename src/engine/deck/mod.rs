//! A deck of cards in one language. It knows nothing of files or games.
//!
//! The cards are one text buffer with offsets, so that a million words stay small. Readers
//! keep that buffer far below the 4 GiB that an offset can reach.

mod card;
pub mod forms;
mod listing;

use std::borrow::Cow;
use std::hash::BuildHasher;
use std::sync::{Arc, OnceLock};

pub use card::{Card, Field};
use hashbrown::{DefaultHashBuilder, HashMap, HashSet};
use listing::Listing;
use serde::{Deserialize, Serialize};

use crate::engine::letters::{Alphabet, is_right_to_left};

/// A clue that more cards share than this is a category.
const MOST_SYNONYMS: usize = 4;

/// The longest answer, in characters.
pub const LONGEST_ANSWER: usize = 300;

/// Rows of letters for an on-screen keyboard.
type Rows = Vec<Vec<String>>;

/// Cards, with their languages. Every reader yields one, and every game plays one.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(from = "Listing", into = "Listing")]
pub struct Deck {
    /// What the deck is called.
    pub name: String,
    /// The language of the answers.
    pub alphabet: Arc<Alphabet>,
    /// The language of the clues.
    pub clue_alphabet: Arc<Alphabet>,
    /// Whether the answers are titles, which are never split into alternatives.
    pub titles: bool,
    /// Whether answers and clues have been swapped.
    pub reversed: bool,
    text: String,
    ends: Vec<u32>,
    /// Whether any card has more than its answer.
    has_details: bool,
    categories: OnceLock<HashSet<String>>,
    by_answer: OnceLock<AnswerIndex>,
    keyboard: OnceLock<Rows>,
    special_letters: OnceLock<Rows>,
}

/// The hash of every right answer with its card's index, sorted.
#[derive(Clone)]
struct AnswerIndex(DefaultHashBuilder, Vec<(u64, usize)>);

impl Deck {
    /// Adds a card at the end.
    pub fn push(&mut self, card: &Card) {
        let start = self.text.len();
        card.pack(&mut self.text);
        self.has_details |= self.text.len() - start > card.answer.len();
        self.ends.push(self.text.len() as u32);
    }

    /// Adds a card that is only an answer.
    #[inline]
    pub fn push_word(&mut self, word: &str) {
        self.text.push_str(word);
        self.ends.push(self.text.len() as u32);
    }

    /// A deck with the same name and languages, and no cards.
    pub fn emptied(&self) -> Self {
        Self {
            name: self.name.clone(),
            alphabet: self.alphabet.clone(),
            clue_alphabet: self.clue_alphabet.clone(),
            titles: self.titles,
            reversed: self.reversed,
            ..Self::default()
        }
    }

    /// How many cards there are.
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Whether there are no cards.
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// How much text the cards hold, in bytes.
    pub fn size(&self) -> usize {
        self.text.len()
    }

    /// A number that changes when any card does.
    pub fn fingerprint(&self) -> u32 {
        crc32fast::hash(self.text.as_bytes())
            .wrapping_add(self.ends.iter().fold(0, |sum, &end| sum.wrapping_add(end)))
    }

    /// The packed card at `index`.
    #[inline]
    fn line(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start as usize..self.ends[index] as usize]
    }

    /// The card at `index`.
    pub fn card(&self, index: usize) -> Card {
        Card::unpack(self.line(index))
    }

    /// Every card, in the list's order.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        (0..self.len()).map(|index| self.card(index))
    }

    /// A card's answer, as the list has it.
    #[inline]
    pub fn answer(&self, index: usize) -> &str {
        let line = self.line(index);
        if self.is_bare() { line } else { line.split('\t').next().unwrap_or(line) }
    }

    /// Every answer, in the list's order.
    pub fn answers(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|index| self.answer(index))
    }

    /// A card's clue, or nothing.
    pub fn clue(&self, index: usize) -> &str {
        self.line(index).split('\t').nth(1).unwrap_or_default()
    }

    /// Whether no card has anything but its answer.
    pub fn is_bare(&self) -> bool {
        !self.has_details
    }

    /// The one form of a card's answer that the puzzle and the hints use.
    pub fn word(&self, index: usize) -> Cow<'_, str> {
        let answer = self.answer(index);
        if self.titles { Cow::Borrowed(answer) } else { forms::first(answer) }
    }

    /// A card's answer as Book Title plays it. Whatever starts with a capital may be a title, and
    /// so keeps its commas and brackets.
    pub fn title(&self, index: usize) -> Cow<'_, str> {
        let answer = self.answer(index);
        if answer.starts_with(char::is_lowercase) && !self.is_bare() {
            self.word(index)
        } else {
            Cow::Borrowed(answer)
        }
    }

    /// Every right way to type a card's answer.
    pub fn right_answers(&self, index: usize) -> Vec<String> {
        let Card { answer, other_answers, .. } = self.card(index);
        let own = if self.titles { vec![answer] } else { forms::all(&answer) };
        own.into_iter().chain(other_answers).collect()
    }

    /// The cards to which `typed` is a right answer.
    pub fn answered_by(&self, typed: &str) -> Vec<usize> {
        let AnswerIndex(hasher, index) = self.by_answer.get_or_init(|| {
            let (hasher, mut index) = (DefaultHashBuilder::default(), Vec::new());
            for card in 0..self.len() {
                let forms = self.right_answers(card).into_iter();
                index.extend(
                    forms.map(|form| (hasher.hash_one(self.alphabet.comparable(&form)), card)),
                );
            }
            index.sort_unstable();
            AnswerIndex(hasher, index)
        });
        let hash = hasher.hash_one(self.alphabet.comparable(typed));
        let from = index.partition_point(|&(other, _)| other < hash);
        index[from..]
            .iter()
            .take_while(|&&(other, _)| other == hash)
            .map(|&(_, card)| card)
            .collect()
    }

    /// Whether most answers are read from right to left.
    pub fn is_right_to_left(&self) -> bool {
        self.answers().take(9).filter(|answer| is_right_to_left(answer)).count() * 2
            > self.len().min(9)
    }

    /// Every answer of a small deck, or an even sample of a large one.
    fn spread_of_answers(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).step_by(1 + self.len() / 20_000).map(|index| self.answer(index))
    }

    /// Rows of keys with every letter that the puzzle may need.
    pub fn keyboard(&self) -> &Rows {
        self.keyboard.get_or_init(|| self.alphabet.keyboard(self.spread_of_answers()))
    }

    /// Rows of the answers' characters that an English keyboard lacks.
    pub fn special_letters(&self) -> &Rows {
        self.special_letters.get_or_init(|| self.alphabet.special_letters(self.spread_of_answers()))
    }

    /// Whether so many cards share `clue` that it is a category.
    pub fn is_category(&self, clue: &str) -> bool {
        let find = || {
            let mut counts: HashMap<&str, usize> = HashMap::new();
            for index in self.distinct((0..self.len() as u32).collect()) {
                *counts.entry(self.clue(index as usize)).or_default() += 1;
            }
            let shared = counts.into_iter().filter(|&(_, count)| count > MOST_SYNONYMS);
            shared.map(|(clue, _)| clue.to_owned()).collect()
        };
        self.categories.get_or_init(find).contains(clue)
    }

    /// `cards` without those that repeat an earlier one's answer, clue and author.
    pub fn distinct(&self, mut cards: Vec<u32>) -> Vec<u32> {
        let identity = |card: u32| {
            let line = self.line(card as usize);
            if self.is_bare() {
                return line;
            }
            // Answer, clue and author are the first three fields of a packed card.
            match line.match_indices('\t').nth(2) {
                Some((end, _)) => line[..end].trim_end_matches('\t'),
                None => line,
            }
        };
        // A set of a dictionary's words is slow to fill. Two small bit tables first find the
        // few cards whose hashes meet, and only those go into the set.
        let (hasher, bits) =
            (DefaultHashBuilder::default(), (cards.len() * 16).next_power_of_two().max(64));
        let slots: Vec<u32> = cards
            .iter()
            .map(|&card| (hasher.hash_one(identity(card)) & (bits as u64 - 1)) as u32)
            .collect();
        let (mut once, mut twice) = (vec![0u64; bits / 64], vec![0u64; bits / 64]);
        let bit = |slot: u32| (slot as usize / 64, 1 << (slot % 64));
        for (word, bit) in slots.iter().copied().map(bit) {
            twice[word] |= once[word] & bit;
            once[word] |= bit;
        }
        let mut suspects = slots.into_iter().map(bit).map(|(word, bit)| twice[word] & bit != 0);
        let mut seen = HashSet::new();
        cards.retain(|&card| suspects.next() == Some(false) || seen.insert(identity(card)));
        cards
    }

    /// How many cards repeat an earlier one.
    pub fn repeats(&self) -> usize {
        self.len() - self.distinct((0..self.len() as u32).collect()).len()
    }
}

#[cfg(test)]
impl Deck {
    /// A deck of `answer|clue` lines.
    pub fn of(language: &str, lines: &[&str]) -> Arc<Self> {
        let mut deck = Self { alphabet: Alphabet::named(language), ..Self::default() };
        lines.iter().for_each(|line| deck.push(&Card::unpack(&line.replace('|', "\t"))));
        Arc::new(deck)
    }
}
