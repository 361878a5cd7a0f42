//! A deck as version 1 stored it, and what that version made of its cards.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use serde::{Deserialize, Deserializer};

use super::forms;
use crate::engine::letters::{Alphabet, clusters, lacks_spaces};

/// The languages that had an alphabet.
const KNOWN: &str = "ar az bg bs ca cs cy da de el en eo es et fa fi fr ga gl he hi hr hu id is it \
                     ja ko la lt lv mt nb nl nn pa pl pt ro ru sk sl sq sr sr-Latn sv th tlh tr uk \
                     vi zh";

/// A clue that more cards shared than this was a category.
const MOST_SYNONYMS: usize = 4;

/// Reads a language's tag as the alphabet that it had.
fn alphabet<'de, D: Deserializer<'de>>(json: D) -> Result<Arc<Alphabet>, D::Error> {
    let tag = Option::<String>::deserialize(json)?;
    let known = tag.filter(|tag| KNOWN.split(' ').any(|known| known == tag));
    Ok(known.as_deref().map(Alphabet::named).unwrap_or_default())
}

/// A card.
#[derive(Default, Deserialize, PartialEq)]
#[serde(default)]
pub struct Card {
    answer: String,
    clue: Option<String>,
    tags: Vec<String>,
    category: Option<String>,
    author: Option<String>,
    year: Option<i32>,
    genre: Option<String>,
    subtitle: Option<String>,
    other_answers: Vec<String>,
    other_clues: Vec<String>,
}

/// A deck.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Deck {
    /// The language of the answers.
    #[serde(rename = "language", deserialize_with = "alphabet")]
    pub alphabet: Arc<Alphabet>,
    /// The language of the clues.
    #[serde(rename = "clue_language", deserialize_with = "alphabet")]
    pub clue_alphabet: Arc<Alphabet>,
    /// Its cards.
    pub cards: Vec<Card>,
    titles: bool,
    #[serde(skip)]
    categories: OnceCell<HashSet<String>>,
}

impl Deck {
    /// Every right way to type a card's answer.
    pub fn answers(&self, card: usize) -> Vec<String> {
        let Card { answer, other_answers, .. } = &self.cards[card];
        let own = if self.titles { vec![answer.clone()] } else { forms::all(answer) };
        [own, other_answers.clone()].concat()
    }

    /// The word that the puzzle hid.
    pub fn word(&self, card: usize) -> String {
        let answer = &self.cards[card].answer;
        if self.titles { answer.clone() } else { forms::first(answer).into_owned() }
    }

    /// The words that Book Title hid.
    pub fn title(&self, card: usize) -> String {
        let answer = &self.cards[card].answer;
        let is_bare =
            |card: &Card| *card == Card { answer: card.answer.clone(), ..Card::default() };
        if answer.starts_with(char::is_lowercase) && !self.cards.iter().all(is_bare) {
            self.word(card)
        } else {
            answer.clone()
        }
    }

    /// A card's clue, or nothing.
    pub fn clue(&self, card: usize) -> &str {
        self.cards[card].clue.as_deref().unwrap_or_default()
    }

    /// Whether so many different cards share a clue that it was a category.
    pub fn is_category(&self, clue: &str) -> bool {
        let find = || {
            let mut sharers: HashMap<&str, HashSet<_>> = HashMap::new();
            for (at, card) in self.cards.iter().enumerate() {
                sharers.entry(self.clue(at)).or_default().insert((&card.answer, &card.author));
            }
            sharers.retain(|_, cards| cards.len() > MOST_SYNONYMS);
            sharers.into_keys().map(String::from).collect()
        };
        self.categories.get_or_init(find).contains(clue)
    }

    /// Whether the quiz asked a card by its clue, and not by its scrambled letters.
    pub fn is_asked_by_clue(&self, card: usize) -> bool {
        let clue = self.clue(card);
        !clue.is_empty() && !self.is_category(clue) && !self.only_repeats_answer(card)
    }

    /// Whether a card's clue has its answer as whole words, and no letter or digit besides.
    fn only_repeats_answer(&self, card: usize) -> bool {
        let folded =
            |text| -> Vec<String> { clusters(text).map(|part| self.alphabet.fold(part)).collect() };
        let mut answers = self.answers(card);
        answers.retain(|answer| !answer.is_empty());
        answers.sort_by_key(|answer| Reverse(answer.len()));
        let answers: Vec<Vec<String>> = answers.iter().map(|answer| folded(answer)).collect();
        let clue = folded(self.clue(card));
        let is_in_word = |part: Option<&String>| {
            part.is_some_and(|part| part.starts_with(char::is_alphanumeric) && !lacks_spaces(part))
        };
        let mut has_answer = false;
        let mut at = 0;
        while at < clue.len() {
            let stands_here = |answer: &&Vec<String>| {
                clue[at..].starts_with(answer)
                    && !is_in_word(clue[..at].last())
                    && !is_in_word(clue.get(at + answer.len()))
            };
            if let Some(answer) = answers.iter().find(stands_here) {
                has_answer = true;
                at += answer.len();
            } else if clue[at].starts_with(char::is_alphanumeric) {
                return false;
            } else {
                at += 1;
            }
        }
        has_answer
    }
}
