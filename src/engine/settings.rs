//! The choices that shape a round.

use serde::{Deserialize, Serialize};

use super::deck::Deck;

/// One of the three games.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Ord, PartialEq, PartialOrd, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    /// Word Puzzle.
    Puzzle,
    /// Klingon Quiz.
    Quiz,
    /// Book Title.
    Title,
}

impl Game {
    /// The one with an id.
    pub fn named(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.id() == id)
    }

    /// The games, in the order that every menu has them.
    pub const ALL: [Self; 3] = [Self::Puzzle, Self::Quiz, Self::Title];

    /// The word for the game in commands and saved data.
    pub fn id(self) -> &'static str {
        match self {
            Self::Puzzle => "puzzle",
            Self::Quiz => "quiz",
            Self::Title => "title",
        }
    }

    /// The game that a deck is best for: titles, cards with clues, or anything else.
    pub fn suiting(deck: &Deck) -> Self {
        let sample = 0..deck.len().min(100);
        let with_clues = sample
            .clone()
            .map(|card| deck.clue(card))
            .filter(|clue| !clue.is_empty() && !deck.is_category(clue));
        if deck.titles {
            Self::Title
        } else if with_clues.count() * 2 > sample.len() {
            Self::Quiz
        } else {
            Self::Puzzle
        }
    }

    /// The guesses or attempts that the game's rules give.
    pub fn usual_guesses(self) -> u32 {
        match self {
            Self::Puzzle => 4,
            Self::Quiz => 3,
            Self::Title => 10,
        }
    }
}

/// How the quiz treats a near miss.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Marking {
    /// It is wrong.
    #[default]
    Strict,
    /// Missing accents, or one slip in a long answer, are forgiven.
    Lenient,
}

/// How the quiz is answered. The last two decide that round by round.
#[derive(Clone, Copy, Debug, Default, Deserialize, Eq, Ord, PartialEq, PartialOrd, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum AnswerBy {
    /// The answer is typed.
    #[default]
    Typing,
    /// It is put together from its letters, which lie among a few others.
    Tiles,
    /// It is chosen from a few of the list's.
    Choice,
    /// Each pupil chooses one of those three.
    Any,
    /// Each word goes up from choice to typing.
    Learn,
}

impl AnswerBy {
    /// All of them, in the order that every menu has them.
    pub const ALL: [Self; 5] = [Self::Typing, Self::Tiles, Self::Choice, Self::Any, Self::Learn];

    /// The ways in which one round can be answered.
    pub const WAYS: [Self; 3] = [Self::Typing, Self::Tiles, Self::Choice];

    /// The word for it in commands and saved data.
    pub fn id(self) -> &'static str {
        match self {
            Self::Typing => "typing",
            Self::Tiles => "tiles",
            Self::Choice => "choice",
            Self::Any => "any",
            Self::Learn => "learn",
        }
    }

    /// The one with such a word.
    pub fn named(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|own| own.id() == id)
    }
}

/// What every round of a series is played by.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Settings {
    /// Which game.
    pub game: Game,
    /// How many guesses or attempts a round has.
    pub guesses: u32,
    /// How the quiz treats a near miss.
    pub marking: Marking,
    /// Whether pictures and sounds can be shown, and so be clues.
    #[serde(default)]
    pub shows_media: bool,
    /// Whether the quiz reads spellings and cards without a clue aloud, and does not scramble them.
    #[serde(default)]
    pub dictates: bool,
    /// How the quiz is answered.
    #[serde(default)]
    pub answer_by: AnswerBy,
    /// Whether it is a class list, about which a browser speaks as to a child.
    #[serde(default)]
    pub is_gentle: bool,
}

impl Settings {
    /// The most guesses that a round may be given.
    pub const MOST_GUESSES: u32 = 1000;

    /// Whether this is Spelling: the quiz, dictated.
    pub fn is_dictation(self) -> bool {
        self.dictates && self.game == Game::Quiz
    }

    /// A game by its usual rules.
    pub fn usual(game: Game) -> Self {
        Self {
            game,
            guesses: game.usual_guesses(),
            marking: Marking::default(),
            shows_media: false,
            dictates: false,
            answer_by: AnswerBy::Typing,
            is_gentle: false,
        }
    }
}
