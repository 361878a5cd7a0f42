//! What a learner can do in a review besides answering. Each is one sign, typed alone.

/// A command of review.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Give this card up, and see its answer.
    Reveal,
    /// Say that the last answer was right after all.
    Overrule,
    /// Say that the last card was easy.
    Easy,
    /// Take back the last grade or suspension.
    Undo,
    /// Leave this card out from now on.
    Suspend,
}

impl Command {
    /// Every command.
    pub(super) const ALL: [Self; 5] =
        [Self::Reveal, Self::Overrule, Self::Easy, Self::Undo, Self::Suspend];

    /// What is typed for it.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Reveal => "=",
            Self::Overrule => "!",
            Self::Easy => "+",
            Self::Undo => "<",
            Self::Suspend => "@",
        }
    }
}
