//! A deck of cards in one language. It knows nothing of files or games.
//!
//! The cards are one text buffer with offsets, so that a million words stay small. Readers
//! keep that buffer far below the 4 GiB that an offset can reach.

mod answers;
mod card;
pub mod forms;
pub mod furigana;
mod gaps;
mod listing;
pub mod question;
mod repeats;
mod sentences;
mod spellings;

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use answers::AnswerIndex;
pub use card::{BETWEEN_NOTES, Card, Field};
pub use gaps::GAP;
use hashbrown::{HashMap, HashSet};
use listing::Listing;
pub use sentences::reads_as_sentence;
use serde::{Deserialize, Serialize};

use crate::engine::letters::{Alphabet, has_han, is_kana, is_right_to_left};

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
    /// The answers that are never dealt. Their cards stay, so that the others keep their places.
    pub withheld: HashSet<&'static str>,
    text: String,
    ends: Vec<u32>,
    /// Whether any card has more than its answer.
    has_fields: bool,
    /// Whether any has more than that and what is shown at the end.
    has_details: bool,
    /// Whether any has a picture or a sound with its clue.
    has_media: bool,
    is_of_spellings: OnceLock<bool>,
    judged: OnceLock<Arc<Alphabet>>,
    categories: OnceLock<HashSet<String>>,
    by_answer: OnceLock<AnswerIndex>,
    keyboard: OnceLock<Rows>,
    special_letters: OnceLock<Rows>,
}

impl Deck {
    /// Adds a card at the end.
    pub fn push(&mut self, card: &Card) {
        let start = self.text.len();
        card.pack(&mut self.text);
        self.has_fields |= self.text.len() - start > card.answer.len();
        self.has_details |= card.has_details();
        self.has_media |= !card.clue_media.is_empty();
        self.ends.push(self.text.len() as u32);
    }

    /// Adds a card that is only an answer.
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

    /// The same cards, with answers in another language.
    pub fn in_language(&self, alphabet: Arc<Alphabet>) -> Self {
        let mut deck = Self { alphabet, ..self.emptied() };
        for card in self.listed_cards() {
            deck.push(&card);
        }
        deck
    }

    /// A deck of just one of its cards, the other way round, if that has a clue.
    pub fn with_only_turned(&self, index: usize) -> Option<Self> {
        let mut deck = self.emptied();
        std::mem::swap(&mut deck.alphabet, &mut deck.clue_alphabet);
        deck.reversed = !self.reversed;
        deck.push(&self.card(index).turned()?);
        Some(deck)
    }

    /// The same cards, but for another at `index`.
    pub fn with_card(&self, index: usize, card: &Card) -> Self {
        let mut deck = self.emptied();
        for at in 0..self.len() {
            deck.push(&if at == index { card.clone() } else { self.listed_card(at) });
        }
        deck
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

    /// Every card, with no more than its list says.
    pub fn listed_cards(&self) -> impl Iterator<Item = Card> {
        (0..self.len()).map(|at| self.listed_card(at))
    }

    /// The card at `index`, with no more than its list says.
    pub fn listed_card(&self, index: usize) -> Card {
        Card::unpack(self.line(index))
    }

    /// The card at `index`.
    pub fn card(&self, index: usize) -> Card {
        let mut card = self.listed_card(index);
        // A reading may be written into the answer, and a field for it may be marked up too.
        if let Some(marked_up) = furigana::split(card.reading.as_ref().unwrap_or(&card.answer)) {
            card.reading = Some(marked_up.reading);
        }
        card
    }

    /// Every card, in the list's order.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        (0..self.len()).map(|index| self.card(index))
    }

    /// A card's answer, as the list has it.
    pub fn answer(&self, index: usize) -> &str {
        let line = self.line(index);
        if self.has_fields { card::answer_in(line) } else { line }
    }

    /// A card's answer without any reading that is written into it.
    pub fn written(&self, index: usize) -> Cow<'_, str> {
        let answer = self.answer(index);
        furigana::split(answer).map_or(Cow::Borrowed(answer), |marked_up| marked_up.written.into())
    }

    /// Every answer, in the list's order.
    pub fn answers(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|index| self.answer(index))
    }

    /// A card's clue, or nothing.
    pub fn clue(&self, index: usize) -> &str {
        self.line(index).split('\t').nth(1).unwrap_or_default()
    }

    /// Whether a card's only clue is a picture or a sound.
    pub fn needs_media(&self, index: usize) -> bool {
        self.has_media && self.clue(index).is_empty() && !self.card(index).clue_media.is_empty()
    }

    /// Whether a card is never dealt.
    pub fn is_withheld(&self, index: usize) -> bool {
        self.withheld.contains(self.answer(index))
    }

    /// Whether no card has a clue, a tag or a book's details.
    pub fn is_bare(&self) -> bool {
        !self.has_details
    }

    /// The one form of a card's answer that the puzzle and the hints use.
    pub fn word(&self, index: usize) -> Cow<'_, str> {
        let answer = self.answer(index);
        if self.titles {
            return Cow::Borrowed(answer);
        }
        match furigana::split(answer) {
            Some(marked_up) => Cow::Owned(forms::first(&marked_up.written).into_owned()),
            None => forms::first(answer),
        }
    }

    /// How a card's answer is read, if it is in Chinese characters or kana and the card says.
    pub fn reading(&self, index: usize) -> Option<String> {
        let answer = self.answer(index);
        if !has_han(answer) && !answer.contains(is_kana) {
            return None;
        }
        self.card(index)
            .reading
            .filter(|reading| !has_han(reading) && reading.contains(char::is_alphabetic))
    }

    /// The reading by which the puzzle plays a card, since Chinese characters have no alphabet.
    pub fn puzzle_reading(&self, index: usize) -> Option<String> {
        if !has_han(self.answer(index)) || !has_han(&self.word(index)) {
            return None;
        }
        let reading = forms::first(&self.reading(index)?).into_owned();
        if self.alphabet.count(&reading) > 0 { Some(reading) } else { None }
    }

    /// The word whose letters the puzzle hides.
    pub fn puzzle_word(&self, index: usize) -> Cow<'_, str> {
        self.puzzle_reading(index).map_or_else(|| self.word(index), Cow::Owned)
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

    /// Whether most answers are read from right to left.
    pub fn is_right_to_left(&self) -> bool {
        self.answers().take(9).filter(|answer| is_right_to_left(answer)).count() * 2
            > self.len().min(9)
    }

    /// Every card of a small deck, or an even sample of about `most` from a large one.
    fn spread(&self, most: usize) -> impl Iterator<Item = usize> {
        (0..self.len()).step_by(1 + self.len() / most)
    }

    /// Rows of keys for the puzzle. A word in Chinese characters needs keys of its own.
    pub fn keyboard(&self) -> &Rows {
        self.keyboard.get_or_init(|| {
            let words = self.spread(20_000).map(|card| self.puzzle_word(card));
            self.alphabet.keyboard(words.filter(|word| !has_han(word)))
        })
    }

    /// Rows of the answers' characters that an English keyboard lacks.
    pub fn special_letters(&self) -> &Rows {
        let answers = self.spread(20_000).map(|card| self.answer(card));
        self.special_letters.get_or_init(|| self.alphabet.special_letters(answers))
    }

    /// A deck with no cards, whose keys are those of this one's language.
    pub fn language_alone(&self) -> Self {
        let language = self.marking_rules().tag().map(Alphabet::named).unwrap_or_default();
        Self { special_letters: language.all_special_letters().into(), ..self.emptied() }
    }

    /// The language by which answers are marked: the deck's, or else the one that its words suggest.
    pub fn marking_rules(&self) -> &Alphabet {
        if self.alphabet.tag().is_some() {
            return &self.alphabet;
        }
        let sample = || self.spread(500).map(|card| self.answer(card)).collect::<Vec<_>>();
        self.judged.get_or_init(|| Alphabet::judged_from(&sample()))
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
}

#[cfg(test)]
impl Deck {
    /// A deck of `answer|clue` lines. The language `?` is none.
    pub fn of(language: &str, lines: &[&str]) -> Arc<Self> {
        let alphabet = if language == "?" { Arc::default() } else { Alphabet::named(language) };
        let mut deck = Self { alphabet, ..Self::default() };
        for line in lines.iter() {
            deck.push(&Card::unpack(&line.replace('|', "\t")));
        }
        Arc::new(deck)
    }
}
