//! All that a player may see of a round. A hidden cell carries no letter, and the answer is
//! here only once the round is over, so no front end can leak it.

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

/// Something that the player is told about the answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Detail {
    /// The card's own clue.
    Clue(String),
    /// A group that the card is in.
    Category(String),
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
    /// The quiz's question: a clue, and the language to answer in.
    Question { clue: String, language: Option<String> },
    /// The quiz's question for a card without a clue: its letters, mixed up.
    Scramble(String),
    /// How many words the title has.
    WordCount(usize),
}

impl Detail {
    /// Whether this is what the player must answer, and not only a help.
    pub fn is_question(&self) -> bool {
        matches!(self, Self::Question { .. } | Self::Scramble(_))
    }
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// The answer was found.
    Won,
    /// The guesses ran out.
    Lost,
    /// The player gave up.
    Quit,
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

/// What is shown once a round is over.
#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    /// How it ended.
    pub outcome: Outcome,
    /// The answer.
    pub answer: String,
    /// The answer with every cell shown.
    pub board: Vec<Cell>,
    /// Its meaning or details, without gaps.
    pub details: Vec<Detail>,
}

/// A past guess.
#[derive(Clone, Debug, PartialEq)]
pub struct Tried {
    /// The letter or the words.
    pub text: String,
    /// Whether it was right.
    pub right: bool,
}

/// A round as the player sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// Which game this is, so that `messages` can choose its words.
    pub game: Game,
    /// What the player is told at the start.
    pub details: Vec<Detail>,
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
    /// Where the round is played letter by letter, the letters used so far.
    pub used_letters: Option<Vec<Tried>>,
    /// The score so far, in the game that keeps one within a round.
    pub title_score: Option<TitleScore>,
    /// The result, once there is one.
    pub ending: Option<Ending>,
}
