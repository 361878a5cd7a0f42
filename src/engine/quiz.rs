//! The rules of Klingon Quiz: type the translation, with a hint that grows after each miss.
//!
//! Whether an answer is right is for [`marking`] to say. This file keeps the attempts and the
//! hint.

use std::sync::Arc;

use super::deck::Deck;
use super::dice::Dice;
use super::letters::clusters;
use super::marking;
use super::moves::{Event, Refusal};
use super::settings::{Marking, Settings};
use super::view::{Cell, Detail};

/// One round of Klingon Quiz.
pub struct Quiz {
    /// The whole deck, since another card's answer may be right too.
    deck: Arc<Deck>,
    /// Which of its cards is being asked.
    card: usize,
    /// Whether a near miss is forgiven.
    marking: Marking,
    /// The answer's characters. Hints show characters, not letters: `ghIgh` gives `g***h`.
    characters: Vec<String>,
    /// The places that the hint shows, or `None` before the first miss.
    shown: Option<Vec<usize>>,
    /// Whether the right answer has been given.
    solved: bool,
    /// How many attempts are left. The round is lost at zero.
    pub remaining: u32,
}

impl Quiz {
    /// Starts a round, without a hint.
    pub fn new(deck: Arc<Deck>, card: usize, settings: Settings) -> Self {
        let characters = clusters(&deck.word(card)).map(String::from).collect();
        let Settings { marking, guesses: remaining, .. } = settings;
        Self { deck, card, marking, characters, shown: None, solved: false, remaining }
    }

    /// The question: the card's clue or, when it has none, its letters mixed up.
    pub fn question(&self, clue: Option<String>, dice: &mut Dice) -> Detail {
        let alphabet = &self.deck.alphabet;
        if let Some(clue) = clue {
            return Detail::Question { clue, language: alphabet.name().map(String::from) };
        }
        // Each word is mixed by itself, in lower case, so that a capital gives nothing away.
        let mix = |word: &str| {
            let in_order: Vec<String> =
                alphabet.split(word).iter().map(|slot| alphabet.fold(slot.text())).collect();
            let mut mixed = in_order.clone();
            dice.shuffle(&mut mixed);
            // A shuffle can land on the answer itself. Moving every letter along mends that.
            if mixed == in_order {
                mixed.rotate_left(1);
            }
            mixed.join(" ")
        };
        let words: Vec<String> = self.deck.word(self.card).split(' ').map(mix).collect();
        Detail::Scramble(words.join(" / "))
    }

    /// Marks an answer. An empty line is a wrong answer like any other.
    pub fn guess(&mut self, typed: &str, dice: &mut Dice) -> Event {
        let (right, near) = marking::mark(&self.deck, self.card, typed, self.marking);
        if right {
            self.solved = true;
        } else {
            // A miss costs an attempt, and earns a bigger hint.
            self.remaining -= 1;
            self.grow_hint(dice);
        }
        Event::Marked { typed: typed.to_owned(), right, near }
    }

    /// Takes a learner's word that their last answer was right.
    pub fn overrule(&mut self) -> Event {
        self.solved = true;
        Event::Overruled
    }

    /// Whether `typed` is right with nothing to forgive.
    pub fn is_right(&self, typed: &str) -> bool {
        marking::mark(&self.deck, self.card, typed, Marking::Strict).0
    }

    /// Spends an attempt on the next hint, if there is one to give.
    pub fn hint(&mut self, dice: &mut Dice) -> Event {
        if !self.grow_hint(dice) {
            return Event::Refused(Refusal::NoHintLeft);
        }
        self.remaining -= 1;
        Event::HintGrew
    }

    /// Makes the hint bigger, and says whether it could.
    fn grow_hint(&mut self, dice: &mut Dice) -> bool {
        let mut hidden: Vec<usize> =
            (0..self.characters.len()).filter(|&at| self.characters[at] != " ").collect();
        let Some(shown) = &mut self.shown else {
            // The first hint is the first and last characters. A hint never shows the whole
            // answer, so a word of two gives only its first, and a word of one gives nothing.
            let ends = [hidden.first(), hidden.last()].into_iter().flatten().copied();
            self.shown = Some(ends.take(hidden.len().saturating_sub(1)).collect());
            return true;
        };
        // Each later hint adds one more by chance, as long as another stays hidden.
        hidden.retain(|at| !shown.contains(at));
        if hidden.len() < 2 {
            return false;
        }
        shown.extend(dice.pick(&hidden));
        true
    }

    /// The round is won by a right answer.
    pub fn is_solved(&self) -> bool {
        self.solved
    }

    /// The hint or, with `show_all`, the answer.
    pub fn board(&self, show_all: bool) -> Vec<Cell> {
        // Before the first miss, not even the length is shown.
        if self.shown.is_none() && !show_all {
            return Vec::new();
        }
        let is_shown = |at| show_all || self.shown.iter().flatten().any(|&shown| shown == at);
        let cell = |(at, character): (usize, &String)| match character.as_str() {
            " " => Cell::Given(character.clone()),
            _ if is_shown(at) => Cell::Shown(character.clone()),
            _ => Cell::Hidden,
        };
        self.characters.iter().enumerate().map(cell).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::dice::Stream;
    use crate::engine::settings::Game;

    /// The hint for `answer` after this many misses.
    fn hint(answer: &str, misses: u32) -> String {
        let settings = Settings { guesses: 20, ..Settings::usual(Game::Quiz) };
        let mut quiz = Quiz::new(Deck::of("tlh", &[answer]), 0, settings);
        let mut dice = Dice::new(1, Stream::Hints, 0);
        (0..misses).for_each(|_| drop(quiz.guess("", &mut dice)));
        let text = |cell| match cell {
            Cell::Hidden => "*".to_owned(),
            Cell::Shown(text) | Cell::Given(text) => text,
        };
        quiz.board(false).into_iter().map(text).collect()
    }

    #[test]
    fn the_first_hint_is_the_first_and_last_characters() {
        assert_eq!(
            [hint("ghIgh", 0), hint("ghIgh", 1), hint("wa' jaj", 1)],
            ["", "g***h", "w** **j"]
        );
    }

    #[test]
    fn a_hint_never_shows_the_whole_answer() {
        assert_eq!([hint("a", 9), hint("ab", 9), hint("Duj", 9)], ["*", "a*", "D*j"]);
        assert_eq!(hint("tlhIngan", 19).matches('*').count(), 1);
    }
}
