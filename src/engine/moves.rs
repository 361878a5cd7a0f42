//! What a player does, and what comes of it. These are facts: `messages` words them.

use serde::{Deserialize, Serialize};

use super::marking::NearMiss;

/// Something the player does.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// Offer a letter, a word or a title, as clean text.
    Guess(String),
    /// Pay for some help.
    Hint,
    /// End all rounds, and see the answer.
    Quit,
    /// Insist that the last answer to the quiz was right.
    Overrule,
    /// Give this card up, and see its answer.
    GiveUp,
}

/// What a move did.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A new letter is in the puzzle's word.
    LetterFound(String),
    /// A letter is not in the puzzle's word.
    LetterMissed(String),
    /// A right letter was guessed again.
    LetterRepeated(String),
    /// The whole word was guessed, rightly or not.
    WholeWord { typed: String, right: bool },
    /// An answer to the quiz was marked.
    Marked { typed: String, right: bool, near: Option<NearMiss> },
    /// A word of the title was guessed, rightly or not. A wrong one may be `near` the hidden word
    /// with this number.
    TitleWord { typed: String, right: bool, near: Option<usize> },
    /// The whole title was guessed, rightly or not. The title has `right_words` of the typed ones.
    WholeTitle { typed: String, right: bool, right_words: usize },
    /// A hint showed this letter of the puzzle.
    LetterShown(String),
    /// A hint showed this word of the title.
    WordShown(String),
    /// The quiz's hint grew.
    HintGrew,
    /// The player's word was taken that an answer was right.
    Overruled,
    /// So it was, and this answer will be right for the card from now on.
    SynonymKept(String),
    /// The player gave the card up, to see its answer.
    Revealed,
    /// The last card was graded as easy.
    MadeEasy,
    /// A card is left out of review from now on.
    Suspended,
    /// The last grade or suspension was taken back.
    Undone,
    /// Nothing happened, and nothing was spent.
    Refused(Refusal),
    /// The player ended all rounds.
    Quit,
    /// The player went on, to a round or past the last one.
    MovedOn,
}

/// Why a move was not taken.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// The entry is neither one letter nor as long as the word, which has this many.
    NotALetter { letters: usize },
    /// The language has no such letter.
    ForeignLetter(String),
    /// The entry holds no word.
    NoWord,
    /// The word has been guessed or shown before.
    Repeated(String),
    /// The entry is a fair answer, but not the one that is wanted.
    AnotherWord(String),
    /// The entry is a Chinese character, but the word is played by its reading.
    NotInReading,
    /// A hint would spend the last guess.
    LastGuess,
    /// Another hint would give the answer away.
    NoHintLeft,
    /// The line is past the limit.
    TooLong,
    /// There is no verdict to overrule.
    NoVerdict,
    /// The last card was not right at once, so it cannot be easy.
    NotKnown,
    /// There is no grade or suspension to take back.
    NothingToUndo,
    /// The entry is no grade.
    NotAGrade,
    /// The card cannot be flipped, since it has no clue.
    NothingToFlip,
    /// The round is over.
    RoundOver,
    /// The round must end before the next can start.
    RoundNotOver,
    /// The entry is none of these consonants.
    NotAConsonant(Vec<String>),
}

impl Event {
    /// What was guessed and whether it was right, if this was a guess.
    pub fn guess(&self) -> Option<(&str, bool)> {
        match self {
            Self::LetterFound(letter) => Some((letter, true)),
            Self::LetterMissed(letter) | Self::LetterRepeated(letter) => Some((letter, false)),
            Self::WholeWord { typed, right }
            | Self::Marked { typed, right, .. }
            | Self::TitleWord { typed, right, .. }
            | Self::WholeTitle { typed, right, .. } => Some((typed, *right)),
            Self::LetterShown(_)
            | Self::WordShown(_)
            | Self::HintGrew
            | Self::Overruled
            | Self::SynonymKept(_)
            | Self::Revealed
            | Self::MadeEasy
            | Self::Suspended
            | Self::Undone
            | Self::Refused(_)
            | Self::Quit
            | Self::MovedOn => None,
        }
    }

    /// The typed letters, each with whether it differs, if this was a misspelt answer.
    pub fn misspelling(&self) -> Option<&[(String, bool)]> {
        match self {
            Self::Marked { near: Some(NearMiss::Misspelt { letters, .. }), .. }
                if !letters.is_empty() =>
            {
                Some(letters)
            }
            _ => None,
        }
    }

    /// Whether this was a hint that was given.
    pub fn is_hint(&self) -> bool {
        matches!(self, Self::LetterShown(_) | Self::WordShown(_) | Self::HintGrew)
    }
}
