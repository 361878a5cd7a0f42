//! The rules of Klingon Quiz: type the translation, with a hint that grows after each miss.
//!
//! Whether an answer is right is for [`marking`] to say. This file keeps the attempts and the
//! hint.

use std::sync::Arc;

use super::deck::Deck;
use super::dice::Dice;
use super::letters::clusters;
use super::marking::{self, Verdict};
use super::moves::{Event, Refusal};
use super::settings::{Marking, Settings};
use super::view::Cell;

/// One round of Klingon Quiz.
#[derive(Clone)]
pub struct Quiz {
    /// The whole deck, since another card's answer may be right too.
    deck: Arc<Deck>,
    /// Which of its cards is being asked.
    card: usize,
    /// Whether a near miss is forgiven.
    marking: Marking,
    /// The answer's characters. Hints show characters, not letters: `ghIgh` gives `g***h`.
    characters: Vec<String>,
    /// Whether there is a hint yet. There is none before the first miss.
    has_hint: bool,
    /// The places of the characters that the hint shows.
    shown: Vec<usize>,
    /// Whether the right answer has been given.
    solved: bool,
    /// Whether no other card can be right, as for a word that is heard or pictured.
    pub has_one_answer: bool,
    /// Whether the letters that a wrong answer has right join the hint, as they do in a dictation.
    pub keeps_right_letters: bool,
    /// Whether this is a test, in which a teacher judges a doubtful answer and none is tried twice.
    pub is_test: bool,
    /// How many attempts are left.
    pub remaining: u32,
}

impl Quiz {
    /// Starts a round, without a hint.
    pub fn new(deck: Arc<Deck>, card: usize, settings: Settings) -> Self {
        Self {
            characters: clusters(&deck.word(card)).map(String::from).collect(),
            deck,
            card,
            marking: settings.marking,
            has_hint: false,
            shown: Vec::new(),
            solved: false,
            has_one_answer: false,
            keeps_right_letters: false,
            is_test: false,
            remaining: settings.guesses,
        }
    }

    /// The round is won by a right answer.
    pub fn is_solved(&self) -> bool {
        self.solved
    }

    /// The round is lost when the attempts run out before that.
    pub fn is_lost(&self) -> bool {
        self.remaining == 0 && !self.solved
    }

    /// Marks an answer. Outside a test, an empty line is a wrong answer like any other.
    pub fn guess(&mut self, typed: &str, dice: &mut Dice) -> Event {
        if self.is_test && typed.is_empty() {
            return Event::Refused(Refusal::NoWord);
        }
        let mark = if self.has_one_answer { marking::mark_alone } else { marking::mark };
        let (right, near) = match mark(&self.deck, self.card, typed, self.marking) {
            Verdict::Right(near) => (true, near),
            Verdict::Wrong(near) => (false, near),
            Verdict::TryAnother if self.is_test => (false, None),
            // The question fitted two words, which is not the player's fault.
            Verdict::TryAnother => return Event::Refused(Refusal::AnotherWord(typed.to_owned())),
        };
        if self.keeps_right_letters && !right {
            self.show_right_letters(typed);
        }
        self.record(right, dice);
        Event::Marked { typed: typed.to_owned(), right, near }
    }

    /// Adds to the hint each character that `typed` has right, so that it grows by one that is still wanted.
    fn show_right_letters(&mut self, typed: &str) {
        let columns = marking::compared_with(&self.deck, typed, &self.characters.concat());
        let of_the_word = columns.iter().filter(|column| column.right.is_some()).enumerate();
        for (place, _) in of_the_word.filter(|(_, column)| column.is_same) {
            // An answer with a letter too many has every letter right, and a hint never shows them all.
            if self.hidden_places() != [place] {
                self.shown.push(place);
            }
        }
        self.has_hint |= !self.shown.is_empty();
    }

    /// Counts an answer as right or wrong.
    pub fn record(&mut self, right: bool, dice: &mut Dice) {
        if right {
            self.solved = true;
        } else {
            // A miss costs an attempt, and earns a bigger hint.
            self.remaining -= 1;
            if self.can_grow_hint() {
                self.grow_hint(dice);
            }
        }
    }

    /// Counts the round as won, because the learner says that their last answer was right.
    pub fn overrule(&mut self) -> Event {
        self.solved = true;
        Event::Overruled
    }

    /// Whether `typed` is right with nothing to forgive.
    pub fn is_right(&self, typed: &str) -> bool {
        matches!(marking::mark(&self.deck, self.card, typed, Marking::Strict), Verdict::Right(_))
    }

    /// Spends an attempt on the next hint, if there is one to give.
    pub fn hint(&mut self, dice: &mut Dice) -> Event {
        if !self.can_grow_hint() {
            return Event::Refused(Refusal::NoHintLeft);
        }
        self.remaining -= 1;
        self.grow_hint(dice);
        Event::HintGrew
    }

    /// Whether the hint can show more. It never shows the whole answer, so the last hidden
    /// character stays hidden.
    fn can_grow_hint(&self) -> bool {
        !self.has_hint || self.hidden_places().len() >= 2
    }

    /// Makes the hint bigger.
    fn grow_hint(&mut self, dice: &mut Dice) {
        let hidden = self.hidden_places();
        if self.has_hint {
            // Each later hint adds one character, chosen by chance.
            self.shown.push(hidden[dice.below(hidden.len())]);
            return;
        }
        // The first hint is the first and last characters, as long as one stays hidden.
        self.has_hint = true;
        if hidden.len() >= 2 {
            self.shown.push(hidden[0]);
        }
        if hidden.len() >= 3 {
            self.shown.push(hidden[hidden.len() - 1]);
        }
    }

    /// The places of the characters that the hint does not show. Spaces are always shown.
    fn hidden_places(&self) -> Vec<usize> {
        let mut hidden = Vec::new();
        for (place, character) in self.characters.iter().enumerate() {
            if character != " " && !self.shown.contains(&place) {
                hidden.push(place);
            }
        }
        hidden
    }

    /// The hint or, with `show_all`, the answer.
    pub fn board(&self, show_all: bool) -> Vec<Cell> {
        let mut board = Vec::new();
        // Before the first miss, not even the length is shown.
        if !self.has_hint && !show_all {
            return board;
        }
        for (place, character) in self.characters.iter().enumerate() {
            if character == " " {
                board.push(Cell::Given(character.clone()));
            } else if show_all || self.shown.contains(&place) {
                board.push(Cell::Shown(character.clone()));
            } else {
                board.push(Cell::Hidden);
            }
        }
        board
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
        for _ in 0..misses {
            quiz.guess("", &mut dice);
        }
        let text = |cell| match cell {
            Cell::Hidden => "*".to_owned(),
            Cell::Shown(text) | Cell::Given(text) => text,
        };
        quiz.board(false).into_iter().map(text).collect()
    }

    #[test]
    fn a_spelling_with_a_letter_too_many_leaves_one_hidden() {
        let mut quiz = Quiz::new(Deck::of("en", &["until"]), 0, Settings::usual(Game::Quiz));
        quiz.keeps_right_letters = true;
        quiz.guess("untill", &mut Dice::new(1, Stream::Hints, 0));
        assert_eq!(quiz.hidden_places().len(), 1);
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
