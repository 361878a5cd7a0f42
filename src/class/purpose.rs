//! Practice or a test, and the rules in which the two differ.

use serde::{Deserialize, Serialize};

use crate::engine::settings::{AnswerBy, Game, Settings};

/// What cards are set for. It is stored as whether it is a test.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(from = "bool", into = "bool")]
pub enum Purpose {
    /// To learn them.
    #[default]
    Practice,
    /// To find out who knows them.
    Test,
}

impl Purpose {
    /// The rules of a round, given those that were asked for. A test is the quiz with one attempt,
    /// no card comes twice, and the teacher reads spellings aloud.
    pub fn settings(self, asked: Settings) -> Settings {
        match self {
            Self::Practice => asked,
            Self::Test => {
                let is_learn = asked.answer_by == AnswerBy::Learn;
                let answer_by = if is_learn { AnswerBy::Typing } else { asked.answer_by };
                Settings { game: Game::Quiz, guesses: 1, dictates: true, answer_by, ..asked }
            }
        }
    }

    /// Whether the teacher chooses the game and its number of guesses.
    pub fn has_choice_of_rules(self) -> bool {
        self == Self::Practice
    }

    /// Whether a pupil can have help: a look at the list, a hint, or a team.
    pub fn allows_help(self) -> bool {
        self == Self::Practice
    }

    /// Whether each pupil has an order of their own. Numbers that are read aloud need one order.
    pub fn shuffles(self) -> bool {
        self == Self::Practice
    }

    /// Whether QUIT stops the game. In a test, `quit` is only a misspelt `quiet`.
    pub fn can_be_stopped(self) -> bool {
        self == Self::Practice
    }

    /// Whether verdicts and scores stay hidden until the teacher releases the marks.
    pub fn withholds_marks(self) -> bool {
        self == Self::Test
    }

    /// Whether a card that was never reached counts as missed.
    pub fn counts_every_card(self) -> bool {
        self == Self::Test
    }
}

impl From<bool> for Purpose {
    fn from(is_test: bool) -> Self {
        if is_test { Self::Test } else { Self::Practice }
    }
}

impl From<Purpose> for bool {
    fn from(purpose: Purpose) -> Self {
        purpose == Purpose::Test
    }
}
