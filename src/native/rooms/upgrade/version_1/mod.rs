//! The rules that moves in `rooms.db` 1 were made under, as far as they decide verdicts. This is
//! part of a migration, and must not follow today's rules. Of the engine it uses only the dice and
//! what a letter is, and its tests pin what it gets from those.

mod deck;
mod forms;

use std::collections::HashMap;

pub use deck::Deck;
use unicode_script::{Script, UnicodeScript};

use crate::engine::dice::Dice;
use crate::engine::letters::{clusters, unligated, unmarked};
use crate::engine::settings::{Game, Marking, Settings};
use crate::engine::view::Outcome;

/// What came of one line.
#[derive(Default)]
pub struct Verdict {
    /// Whether it was right, if it was a guess.
    pub right: Option<bool>,
    /// How the round ended, if this ended it.
    pub outcome: Option<Outcome>,
    /// Whether that round showed that its card was not known.
    pub missed: bool,
}

/// One room's game.
pub struct Rules<'d> {
    deck: &'d Deck,
    settings: Settings,
    /// The cards that each comparable answer is right for.
    cards_by_answer: HashMap<String, Vec<usize>>,
}

impl<'d> Rules<'d> {
    /// The rules of a game on `deck`.
    pub fn new(deck: &'d Deck, settings: Settings) -> Self {
        let mut rules = Self { deck, settings, cards_by_answer: HashMap::new() };
        for card in 0..deck.cards.len() {
            for answer in deck.answers(card) {
                rules.cards_by_answer.entry(rules.comparable(&answer)).or_default().push(card);
            }
        }
        rules
    }

    /// What came of each line of a round. None was refused, or it would not have been stored. If
    /// the player `went_on`, the last one ended the round.
    pub fn judge(
        &self,
        card: usize,
        lines: &[&str],
        went_on: bool,
        mut dice: Dice,
    ) -> Vec<Verdict> {
        let game = self.settings.game;
        // The puzzle's letters or the title's words that are still to be found.
        let mut hidden: Vec<String> = match game {
            Game::Puzzle => self.keys(&self.deck.word(card)),
            Game::Quiz => vec![String::new()],
            Game::Title => self
                .deck
                .title(card)
                .split(' ')
                .filter(|word| !self.bare(word).is_empty())
                .map(String::from)
                .collect(),
        };
        let mut verdicts = Vec::new();
        let mut spent = 0;
        let mut has_quit = false;
        for &line in lines {
            let is_quit = line.eq_ignore_ascii_case("quit");
            let marking = if is_quit { Marking::Strict } else { self.settings.marking };
            let left = self.after_guess(card, line, marking, &hidden);
            let mut right = None;
            if line == "QUIT" || (is_quit && left.len() == hidden.len()) {
                has_quit = true;
            } else if line == "?" || line == "？" {
                if game != Game::Quiz
                    && let Some(shown) = dice.pick(&hidden).cloned()
                {
                    let same = |one: &String| {
                        if game == Game::Title {
                            self.bare(one) == self.bare(&shown)
                        } else {
                            *one == shown
                        }
                    };
                    hidden.retain(|one| !same(one));
                }
            } else {
                right = Some(left.len() < hidden.len());
                hidden = left;
            }
            spent += u32::from(game != Game::Puzzle || right != Some(true));
            verdicts.push(Verdict { right, ..Verdict::default() });
        }
        if let Some(last) = verdicts.last_mut() {
            last.outcome = if has_quit {
                Some(Outcome::Quit)
            } else if !hidden.is_empty() && spent >= self.settings.guesses {
                Some(Outcome::Lost)
            } else if hidden.is_empty() || went_on {
                Some(Outcome::Won)
            } else {
                None
            };
            last.missed = match last.outcome {
                Some(Outcome::Lost) => true,
                Some(Outcome::Won) => game == Game::Quiz && lines.len() > 1,
                Some(Outcome::Quit) | None => false,
            };
        }
        verdicts
    }

    /// What is still hidden after a guess.
    fn after_guess(
        &self,
        card: usize,
        typed: &str,
        marking: Marking,
        hidden: &[String],
    ) -> Vec<String> {
        let alphabet = &self.deck.alphabet;
        let mut left = hidden.to_vec();
        match self.settings.game {
            Game::Quiz => left.retain(|_| !self.is_right(card, typed, marking)),
            Game::Puzzle => {
                let is_klingon = alphabet.tag() == Some("tlh");
                let keys = if is_klingon { alphabet.guessed_keys(typed) } else { self.keys(typed) };
                if keys.len() == 1
                    && alphabet.split(typed).iter().all(|slot| slot.letter().is_some())
                {
                    left.retain(|key| *key != keys[0]);
                } else if unligated(&keys.concat())
                    == unligated(&self.keys(&self.deck.word(card)).concat())
                {
                    left.clear();
                }
            }
            Game::Title => {
                let guess = self.bare(typed);
                let title = self.deck.title(card);
                if typed.split(' ').filter(|word| !self.bare(word).is_empty()).count() <= 1 {
                    let is_half = |word: &str| {
                        word.split(['-', '‐', '‑', '–', '—', '/'])
                            .any(|half| self.bare(half) == guess)
                    };
                    left.retain(|word| self.bare(word) != guess && !is_half(word));
                } else if guess == self.bare(&title)
                    || guess == self.bare(&title.replace('&', "and"))
                {
                    left.clear();
                }
            }
        }
        left
    }

    /// The puzzle's guess for each letter: the whole slot, without its accents.
    fn keys(&self, text: &str) -> Vec<String> {
        let alphabet = &self.deck.alphabet;
        alphabet.letters(text).iter().map(|letter| alphabet.plain(&letter.text)).collect()
    }

    /// A title's word without case, punctuation, or Latin and Greek accents.
    fn bare(&self, text: &str) -> String {
        let alphabet = &self.deck.alphabet;
        let mut bare = String::new();
        for cluster in clusters(&alphabet.fold(text)).filter(|one| alphabet.is_letter_or_digit(one))
        {
            let takes_accents =
                cluster.starts_with(|c: char| matches!(c.script(), Script::Latin | Script::Greek));
            bare += &if takes_accents { unmarked(cluster) } else { cluster.to_owned() };
        }
        unligated(&bare)
    }

    /// An answer without case and a sentence's punctuation.
    fn comparable(&self, answer: &str) -> String {
        let folded = self.deck.alphabet.fold(answer);
        let mut words = Vec::new();
        for word in folded.split(' ') {
            let trimmed = word.trim_matches(|c| ".,;:!?¿¡…\"“”„«»。！？".contains(c));
            words.push(if trimmed.contains(char::is_alphabetic) { trimmed } else { word });
        }
        if folded.contains(char::is_alphabetic) {
            words.retain(|word| !matches!(*word, "?" | "!"));
        }
        words.join(" ")
    }

    /// Whether the quiz took `typed` as right.
    fn is_right(&self, card: usize, typed: &str, marking: Marking) -> bool {
        let answers = self.deck.answers(card);
        let listed = |typed: &str| {
            let in_capitals =
                |answer: &String| answer.contains('ß') && answer.to_uppercase() == typed;
            answers.iter().any(|answer| {
                self.comparable(answer) == self.comparable(typed) || in_capitals(answer)
            })
        };
        let parts = forms::alternatives(typed);
        if listed(typed) || (!parts.is_empty() && parts.iter().all(|part| listed(part))) {
            return true;
        }
        let typed = self.comparable(typed);
        match self.cards_by_answer.get(&typed) {
            Some(others) => others.iter().any(|&other| self.ask_the_same(card, other)),
            None => {
                marking == Marking::Lenient
                    && answers
                        .iter()
                        .any(|answer| self.is_forgiven(&typed, &self.comparable(answer)))
            }
        }
    }

    /// Whether `other` fits what `card` asks: the same clue, or the same scrambled letters.
    fn ask_the_same(&self, card: usize, other: usize) -> bool {
        let deck = self.deck;
        if deck.is_asked_by_clue(card) {
            let clue = |card| deck.clue_alphabet.fold(deck.clue(card));
            return clue(card) == clue(other) && !deck.is_category(deck.clue(other));
        }
        let [one, another] = [card, other].map(|card| {
            let mut slots = self.slots(&deck.alphabet.fold(&self.deck.word(card)));
            slots.sort();
            slots
        });
        one == another
    }

    /// The slots of `text`, as they are written.
    fn slots(&self, text: &str) -> Vec<String> {
        self.deck.alphabet.split(text).iter().map(|slot| slot.text().to_owned()).collect()
    }

    /// Whether `typed` lacks only accents, or has one slip in an answer of five letters or more.
    fn is_forgiven(&self, typed: &str, answer: &str) -> bool {
        let alphabet = &self.deck.alphabet;
        if unligated(&alphabet.plain(typed)) == unligated(&alphabet.plain(answer)) {
            return true;
        } else if typed.eq_ignore_ascii_case(answer) || unmarked(typed) == unmarked(answer) {
            return false;
        }
        let got = self.slots(typed);
        let wanted = self.slots(answer);
        let mut extra = &got[..];
        let mut missing = &wanted[..];
        while !extra.is_empty() && extra.first() == missing.first() {
            extra = &extra[1..];
            missing = &missing[1..];
        }
        while !extra.is_empty() && extra.last() == missing.last() {
            extra = &extra[..extra.len() - 1];
            missing = &missing[..missing.len() - 1];
        }
        let is_swap = matches!((extra, missing), ([a, b], [c, d]) if a == d && b == c);
        let never_a_slip = |slot: &String| slot == "'" || slot.starts_with(char::is_numeric);
        (is_swap || extra.len().max(missing.len()) == 1)
            && alphabet.count(answer) >= 5
            && !extra.iter().chain(missing).any(never_a_slip)
    }
}
