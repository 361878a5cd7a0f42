//! All that a player may see of a round. A hidden cell carries no letter, and the answer is
//! here only once the round is over, so no front end can leak it.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::deck::Deck;
use super::klingon::Pronunciation;
use super::letters::{Alphabet, in_rows};
use super::settings::Game;

/// One slot of the board.
#[derive(Clone, Debug, Eq, Hash, PartialEq)]
pub enum Cell {
    /// Not found yet.
    Hidden,
    /// Found, or shown by a hint.
    Shown(String),
    /// Spaces and punctuation: never guessed.
    Given(String),
}

/// Some text, and whether it stands out.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    /// The text.
    pub text: String,
    /// Whether it stands out.
    pub is_marked: bool,
}

/// A line in which some words may stand out.
pub type Line = Vec<Run>;

/// Something that the player is told about the answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Detail {
    /// The card's own clue.
    Clue(String),
    /// A group that the card is in.
    Category(String),
    /// The Anki deck that the card is in, where its list has several.
    Deck(String),
    /// A book's author.
    Author(String),
    /// A book's year.
    Year(i32),
    /// A book's genre.
    Genre(String),
    /// The part of a title that is not guessed.
    Subtitle(String),
    /// The answer as the list has it, where that says more than the word that was played.
    InFull(String),
    /// The quiz's question: a clue, and the language to answer in. In a review, it has lines to show in
    /// place of those, if it is more than a word's meaning.
    Question { clue: String, language: Option<String>, lines: Vec<Line> },
    /// The quiz's question for a card without a clue: its letters, mixed up.
    Scramble(String),
    /// The quiz's question for a card whose clue is a picture or a sound.
    MediaQuestion { language: Option<String> },
    /// The quiz's question for a word that is read aloud.
    Dictation,
    /// The sentence of such a word, with a gap for it.
    Sentence(String),
    /// How the answer is read.
    Reading(String),
    /// How it is said, in Klingon.
    Pronunciation(Pronunciation),
    /// Whatever else the list says about it.
    Notes(String),
    /// The puzzle hides the reading of a word in Chinese characters.
    ByReading,
    /// How many words the title has.
    WordCount(usize),
}

impl Detail {
    /// Whether this is what the player must answer, and not only a help.
    pub fn is_question(&self) -> bool {
        matches!(
            self,
            Self::Question { .. }
                | Self::Scramble(_)
                | Self::MediaQuestion { .. }
                | Self::Dictation
        )
    }
}

/// How a round ended.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The answer was found.
    Won,
    /// The guesses ran out.
    Lost,
    /// The player ended all rounds before it was won or lost.
    Quit,
}

impl Outcome {
    /// The outcome with this word in saved data.
    pub fn named(id: &str) -> Option<Self> {
        [Self::Won, Self::Lost, Self::Quit].into_iter().find(|outcome| outcome.id() == id)
    }

    /// The word for it in saved data.
    pub fn id(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Quit => "quit",
        }
    }
}

/// Book Title's score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TitleScore {
    /// The words that the player found without a hint.
    pub guessed: usize,
    /// The words of the title.
    pub words: usize,
    /// The attempts used.
    pub attempts: u32,
}

/// The best possible chance in an evil puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    /// How many of the words that fit are won by the best play that the solver finds.
    pub wins: usize,
    /// How many words fit.
    pub words: usize,
}

/// What is shown once a round is over.
#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    /// How it ended.
    pub outcome: Outcome,
    /// Whether it was won with help.
    pub was_helped: bool,
    /// Whether it was won in a dictation, without a capital that its list has.
    pub lacks_capital: bool,
    /// The answer.
    pub answer: String,
    /// The answer with every cell shown.
    pub board: Vec<Cell>,
    /// Its meaning or details, without gaps.
    pub details: Vec<Detail>,
}

/// One place in a wrong spelling that is set against the right one.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// The player's letter, unless they left one out.
    pub typed: Option<String>,
    /// The right one, unless theirs is one too many.
    pub right: Option<Cell>,
    /// Whether the two are the same.
    pub is_same: bool,
}

/// A past guess.
#[derive(Clone, Debug, PartialEq)]
pub struct Tried {
    /// The letter or the words.
    pub text: String,
    /// Whether it was right.
    pub right: bool,
}

/// What kind of input a round takes.
#[derive(Clone, Debug, PartialEq)]
pub enum InputKind {
    /// Single letters, each a guess by itself. `used` are those guessed or shown so far.
    /// `choices` replace the deck's keyboard, where that cannot spell the word.
    Letters { used: Vec<Tried>, choices: Vec<String> },
    /// A line of text, sent with Enter.
    Line,
    /// An answer that is put together from some of these tiles, with `between` between them.
    Tiles { tiles: Vec<String>, between: &'static str },
    /// One of these answers.
    Options(Vec<String>),
}

/// Whether options can be picked by their numbers, which they cannot if any is a number itself.
pub fn are_numbered(options: &[String]) -> bool {
    options.iter().all(|option| option.parse::<usize>().is_err())
}

/// How a deck's answers are written. It holds the deck so that keys are worked out only for a
/// front end that shows them, and gives out nothing about any one card.
#[derive(Clone)]
pub struct Writing(Arc<Deck>);

impl Writing {
    /// The writing of a deck's answers.
    pub fn of(deck: Arc<Deck>) -> Self {
        Self(deck)
    }

    /// The same, with keys that tell nothing of which letters the answers have.
    pub fn of_language_alone(&self) -> Self {
        Self(Arc::new(self.0.language_alone()))
    }

    /// Their language.
    pub fn alphabet(&self) -> &Arc<Alphabet> {
        &self.0.alphabet
    }

    /// Whether they are read from right to left.
    pub fn is_right_to_left(&self) -> bool {
        self.0.is_right_to_left()
    }

    /// Rows of keys for the puzzle.
    fn keyboard(&self) -> &[Vec<String>] {
        self.0.keyboard()
    }

    /// Rows of the characters that an English keyboard lacks.
    pub fn special_letters(&self) -> &[Vec<String>] {
        self.0.special_letters()
    }

    /// All that a front end can learn from this.
    fn visible(&self) -> impl PartialEq + fmt::Debug {
        (self.alphabet().tag(), self.is_right_to_left(), self.keyboard(), self.special_letters())
    }
}

impl PartialEq for Writing {
    fn eq(&self, other: &Self) -> bool {
        self.visible() == other.visible()
    }
}

impl fmt::Debug for Writing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.visible().fmt(f)
    }
}

/// A round as the player sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct RoundView {
    /// Which game this is, so that `messages` can choose its words.
    pub game: Game,
    /// What the player is told at the start.
    pub details: Vec<Detail>,
    /// The pictures and sounds that may be shown now.
    pub media: Vec<String>,
    /// The partly hidden answer. Empty while even its length is secret.
    pub board: Vec<Cell>,
    /// The guesses left.
    pub remaining: u32,
    /// The guesses that the round began with.
    pub allowed: u32,
    /// Whether a hint can be paid for.
    pub affords_hint: bool,
    /// Past guesses, oldest first.
    pub tried: Vec<Tried>,
    /// The last wrong answer against the right one, where that teaches its spelling.
    pub comparison: Vec<Column>,
    /// What the player types.
    pub input: InputKind,
    /// The language and letters of the answers.
    pub writing: Writing,
    /// The score so far, in the game that keeps one within a round.
    pub title_score: Option<TitleScore>,
    /// The best possible chance, while an evil puzzle goes on.
    pub prospect: Option<Prospect>,
    /// The result, once there is one.
    pub ending: Option<Ending>,
}

impl RoundView {
    /// The rows of keys to show: those that guess a letter, or the special letters for a line.
    pub fn keys(&self) -> Vec<Vec<String>> {
        match &self.input {
            InputKind::Letters { choices, .. } if choices.is_empty() => {
                self.writing.keyboard().to_vec()
            }
            InputKind::Letters { choices, .. } => in_rows(choices.clone()),
            InputKind::Line | InputKind::Tiles { .. } | InputKind::Options(_) => {
                self.writing.special_letters().to_vec()
            }
        }
    }
}
