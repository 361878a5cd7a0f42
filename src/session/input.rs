//! What a front end sends to a session.

use crate::engine::settings::AnswerBy;
use crate::progress::schedule::Grade;

/// Something that the player does.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A typed line: a consonant, a guess, `?`, a review's shortcut or QUIT.
    Line(String),
    /// A line that is a guess, whatever else it could mean.
    Answer(String),
    /// Answer in this way from now on, where the player may choose. After a round, it also goes on to the next.
    AnswerBy(AnswerBy),
    /// Give up the card that is being played, so that it counts as lost.
    GiveUp,
    /// In a review, see the answer, and then grade the card.
    Flip,
    /// Give a card that has been flipped this grade.
    Grade(Grade),
    /// In a review, say that the last answer was right after all.
    Overrule,
    /// In a review, say that the last card was easy.
    Easy,
    /// In a review, take back the last grade or suspension.
    Undo,
    /// In a review, leave this card out from now on.
    Suspend,
    /// Go on from a round that is over, or a card that was shown. A card that is flipped is first turned, and then
    /// graded Good.
    Next,
    /// Stop, without counting the round that is being played.
    Quit,
}

/// A sign that a learner types alone in a review, and the input that it stands for.
#[derive(Clone)]
pub struct Shortcut {
    /// What is typed.
    pub sign: &'static str,
    /// What it does.
    pub input: Input,
}

/// Every shortcut.
pub(super) const SHORTCUTS: [Shortcut; 6] = [
    Shortcut { sign: "=", input: Input::GiveUp },
    Shortcut { sign: "*", input: Input::Flip },
    Shortcut { sign: "!", input: Input::Overrule },
    Shortcut { sign: "+", input: Input::Easy },
    Shortcut { sign: "<", input: Input::Undo },
    Shortcut { sign: "@", input: Input::Suspend },
];
