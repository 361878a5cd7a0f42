//! The three games behind one set of methods, so that a round need not ask which it is playing.

use crate::engine::dice::Dice;
use crate::engine::moves::{Event, Refusal};
use crate::engine::puzzle::Puzzle;
use crate::engine::quiz::Quiz;
use crate::engine::title::Title;
use crate::engine::view::Cell;

/// The game being played.
#[derive(Clone)]
pub enum Rules {
    Puzzle(Puzzle),
    Quiz(Quiz),
    Title(Title),
}

impl Rules {
    /// Applies a guess.
    pub fn guess(&mut self, typed: &str, dice: &mut Dice) -> Event {
        match self {
            Self::Puzzle(puzzle) => puzzle.guess(typed),
            Self::Quiz(quiz) => quiz.guess(typed, dice),
            Self::Title(title) => title.guess(typed),
        }
    }

    /// Spends a guess on a hint.
    pub fn hint(&mut self, dice: &mut Dice) -> Event {
        match self {
            Self::Puzzle(puzzle) => puzzle.hint(dice),
            Self::Quiz(quiz) => quiz.hint(dice),
            Self::Title(title) => title.hint(dice),
        }
    }

    /// Counts the last answer as right. Only the quiz has verdicts that can be disputed.
    pub fn overrule(&mut self) -> Event {
        match self {
            Self::Quiz(quiz) => quiz.overrule(),
            Self::Puzzle(_) | Self::Title(_) => Event::Refused(Refusal::NoVerdict),
        }
    }

    /// Whether `typed` would be a right guess of a word.
    pub fn is_right(&self, typed: &str) -> bool {
        match self {
            Self::Puzzle(puzzle) => puzzle.is_right(typed),
            Self::Quiz(quiz) => quiz.is_right(typed),
            Self::Title(title) => title.is_right(typed),
        }
    }

    /// Whether the round is won.
    pub fn is_solved(&self) -> bool {
        match self {
            Self::Puzzle(puzzle) => puzzle.is_solved(),
            Self::Quiz(quiz) => quiz.is_solved(),
            Self::Title(title) => title.is_solved(),
        }
    }

    /// Whether the round is lost.
    pub fn is_lost(&self) -> bool {
        match self {
            Self::Puzzle(puzzle) => puzzle.is_lost(),
            Self::Quiz(quiz) => quiz.is_lost(),
            Self::Title(title) => title.is_lost(),
        }
    }

    /// The guesses left.
    pub fn remaining(&self) -> u32 {
        match self {
            Self::Puzzle(puzzle) => puzzle.remaining,
            Self::Quiz(quiz) => quiz.remaining,
            Self::Title(title) => title.remaining,
        }
    }

    /// The partly hidden answer or, with `show_all`, the whole of it.
    pub fn board(&self, show_all: bool) -> Vec<Cell> {
        match self {
            Self::Puzzle(puzzle) => puzzle.board(show_all),
            Self::Quiz(quiz) => quiz.board(show_all),
            Self::Title(title) => title.board(show_all),
        }
    }
}
