//! The words that the solver knows, spelt as small numbers.

use std::sync::{Arc, OnceLock};

use hashbrown::{HashMap, HashSet};

use super::contexts::Contexts;
use super::symbol::{Shown, Symbol};
use crate::engine::deck::Deck;
use crate::engine::letters::{Alphabet, Piece};

/// Any letter that the lexicon has never seen.
const STRANGE_LETTER: Symbol = 0;

/// Any other slot that it has never seen.
const STRANGE_MARK: Symbol = 1;

/// A dictionary, ready for search.
pub struct Lexicon {
    deck: Arc<Deck>,
    /// The letters that the words are split into.
    pub(super) alphabet: Arc<Alphabet>,
    /// The text of each symbol, and whether it is a letter.
    symbols: Vec<(String, bool)>,
    numbers: HashMap<String, Symbol>,
    /// The keys that each symbol is made of, if any is made of others, as a syllable is.
    pub(super) parts: Option<Vec<Vec<Symbol>>>,
    /// The symbols of a to z, which spare most words from being split.
    latin: Vec<Symbol>,
    /// Every word's symbols, one word after another.
    spellings: Vec<Symbol>,
    /// Where each word ends in `spellings`, and its card.
    words: Vec<(usize, u32)>,
    contexts: OnceLock<Contexts>,
}

impl Lexicon {
    /// Every word of `deck`, split into the letters of `alphabet`.
    pub fn new(deck: Arc<Deck>, alphabet: Arc<Alphabet>) -> Self {
        let cards: Vec<u32> = (0..deck.len() as u32).collect();
        Self::of_cards(deck, alphabet, &cards)
    }

    /// Some words of `deck`. Words that no guess tells apart (`Polish`, `polish`) are one.
    pub fn of_cards(deck: Arc<Deck>, alphabet: Arc<Alphabet>, cards: &[u32]) -> Self {
        let mut lexicon = Self {
            deck: deck.clone(),
            alphabet: alphabet.clone(),
            symbols: vec![(String::new(), true), (String::new(), false)],
            numbers: HashMap::new(),
            parts: None,
            latin: Vec::new(),
            spellings: Vec::new(),
            words: Vec::new(),
            contexts: OnceLock::new(),
        };
        for key in alphabet.keyboard([]).concat() {
            lexicon.learn(&key, true);
        }
        let mut latin = [None; 26];
        let mut ends = Vec::with_capacity(cards.len());
        let mut all = Vec::new();
        for &card in cards {
            let word = deck.puzzle_word(card as usize);
            if alphabet.count_if_plain(&word).is_some() {
                let symbol = |byte: u8| {
                    *latin[usize::from(byte - b'a')]
                        .get_or_insert_with(|| lexicon.learn(&char::from(byte).to_string(), true))
                };
                all.extend(word.bytes().map(symbol));
            } else {
                all.extend(
                    alphabet
                        .split(&word)
                        .iter()
                        .map(|piece| lexicon.learn(&lexicon.key(piece), piece.letter().is_some())),
                );
            }
            ends.push(all.len());
        }
        lexicon.parts = lexicon.find_parts();
        lexicon.latin = latin.map(|symbol| symbol.unwrap_or(STRANGE_LETTER)).into();
        let mut seen = HashSet::with_capacity(cards.len());
        let mut start = 0;
        for (end, &card) in ends.into_iter().zip(cards) {
            let word = &all[start..end];
            start = end;
            if seen.insert(word) {
                lexicon.spellings.extend(word);
                lexicon.words.push((lexicon.spellings.len(), card));
            }
        }
        lexicon
    }

    /// Whether its words are those of `deck`.
    pub fn is_of(&self, deck: &Deck) -> bool {
        self.deck.fingerprint() == deck.fingerprint()
    }

    /// The keys of each symbol, which become symbols too. Nothing, if each is a key itself.
    fn find_parts(&mut self) -> Option<Vec<Vec<Symbol>>> {
        let mut all: Vec<Vec<Symbol>> = Vec::new();
        while let Some((name, is_letter)) = self.symbols.get(all.len()).cloned() {
            let keys =
                if is_letter && !name.is_empty() { self.alphabet.parts(&name) } else { Vec::new() };
            let parts: Vec<Symbol> = keys.iter().map(|key| self.learn(key, true)).collect();
            all.push(if parts.is_empty() { vec![all.len() as Symbol] } else { parts });
        }
        if (0..).zip(&all).all(|(symbol, parts)| *parts == [symbol]) { None } else { Some(all) }
    }

    /// The keys that a symbol is made of.
    pub(super) fn keys_of<'l>(&'l self, symbol: &'l Symbol) -> &'l [Symbol] {
        match &self.parts {
            Some(parts) => &parts[*symbol as usize],
            None => std::slice::from_ref(symbol),
        }
    }

    /// Whether guessing `letter` reveals a slot that holds `symbol`.
    pub(super) fn reveals(&self, letter: Symbol, symbol: Symbol) -> bool {
        let Some(parts) = &self.parts else { return letter == symbol };
        let wanted = &parts[letter as usize];
        parts[symbol as usize].windows(wanted.len()).any(|run| run == wanted)
    }

    /// The slots of `word` that guessing `letter` reveals.
    pub(super) fn shown_by(&self, letter: Symbol, word: &[Symbol]) -> Shown {
        let mut shown = Vec::new();
        for (place, &symbol) in word.iter().enumerate() {
            if self.reveals(letter, symbol) {
                shown.push((place, symbol));
            }
        }
        shown
    }

    /// What a slot is known by.
    fn key(&self, piece: &Piece) -> String {
        piece.letter().map_or_else(|| self.alphabet.fold(piece.text()), |letter| letter.key.clone())
    }

    /// The symbol for `key`, which is made if it is new.
    fn learn(&mut self, key: &str, is_letter: bool) -> Symbol {
        *self.numbers.entry_ref(key).or_insert_with(|| {
            self.symbols.push((key.to_owned(), is_letter));
            self.symbols.len() as Symbol - 1
        })
    }

    /// The symbol of a letter.
    pub(super) fn letter(&self, key: &str) -> Symbol {
        self.numbers.get(key).copied().unwrap_or(STRANGE_LETTER)
    }

    /// The symbol of any slot.
    pub(super) fn symbol(&self, piece: &Piece) -> Symbol {
        let strange = if piece.letter().is_some() { STRANGE_LETTER } else { STRANGE_MARK };
        self.numbers.get(&self.key(piece)).copied().unwrap_or(strange)
    }

    /// Any word as symbols.
    pub(super) fn spell(&self, word: &str) -> Vec<Symbol> {
        let quick: Option<Vec<Symbol>> = self.alphabet.count_if_plain(word).and_then(|_| {
            word.bytes()
                .map(|byte| {
                    Some(self.latin[usize::from(byte - b'a')])
                        .filter(|&symbol| symbol != STRANGE_LETTER)
                })
                .collect()
        });
        quick.unwrap_or_else(|| {
            self.alphabet.split(word).iter().map(|piece| self.symbol(piece)).collect()
        })
    }

    /// The text of a symbol.
    pub(super) fn name(&self, symbol: Symbol) -> &str {
        &self.symbols[symbol as usize].0
    }

    /// Whether a symbol is hidden at the start of a round.
    pub(super) fn is_letter(&self, symbol: Symbol) -> bool {
        self.symbols[symbol as usize].1
    }

    /// Whether a symbol is a letter that the solver could name.
    pub(super) fn can_guess(&self, symbol: Symbol) -> bool {
        symbol != STRANGE_LETTER && self.is_letter(symbol)
    }

    /// How many symbols there are.
    pub(super) fn symbol_count(&self) -> usize {
        self.symbols.len()
    }

    /// The number of every word.
    pub(super) fn all(&self) -> std::ops::Range<u32> {
        0..self.words.len() as u32
    }

    /// A word's symbols.
    pub(super) fn word(&self, word: u32) -> &[Symbol] {
        let start = word.checked_sub(1).map_or(0, |before| self.words[before as usize].0);
        &self.spellings[start..self.words[word as usize].0]
    }

    /// The card that a word came from.
    pub(super) fn card(&self, word: u32) -> usize {
        self.words[word as usize].1 as usize
    }

    /// A word as its deck spells it.
    pub(super) fn text(&self, word: u32) -> String {
        self.deck.puzzle_word(self.card(word)).into_owned()
    }

    /// Which letters follow which, learnt the first time that it is needed.
    pub(super) fn contexts(&self) -> &Contexts {
        self.contexts.get_or_init(|| {
            Contexts::learn(self.all().map(|word| self.word(word)), self.symbols.len())
        })
    }
}
