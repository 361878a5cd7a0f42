//! What a pupil does, and what they are shown.

use super::work::Summary;
use crate::session::{Input, ShownCard, View};

/// Something that a pupil does.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Goes to wherever their game has got to.
    ShowGame,
    /// Looks at the list.
    ShowList,
    /// Looks at how they have done so far.
    ShowSummary,
    /// Asks to give up a card, which must then be confirmed.
    AskToGiveUp,
    /// Plays. A typed QUIT only asks that too.
    Play(Input),
    /// Begins to practise the cards that were missed.
    Practise,
}

impl Action {
    /// Whether it can change their work, and not only what they see.
    pub fn is_move(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Practise)
    }
}

/// One of a pupil's screens, with all that it may show.
pub enum Screen {
    /// A round.
    Round(Box<View>),
    /// The question of how they want to answer.
    ChooseWay,
    /// The cards with their answers, to look at.
    List(Vec<ShownCard>),
    /// The question before a card is given up.
    ConfirmGiveUp,
    /// A test whose marks have not been released.
    HandedIn,
    /// A test that they have not finished, while its room is closed.
    Paused,
    /// Nothing of the cards, while there is a test on them.
    Hidden,
    /// How they are doing, while they have rounds left.
    SoFar(Summary),
    /// How they did.
    Summary(Summary),
}

impl Screen {
    /// The action that shows it again.
    pub fn asked_by(&self) -> Action {
        match self {
            Self::List(_) => Action::ShowList,
            Self::ConfirmGiveUp => Action::AskToGiveUp,
            Self::SoFar(_) => Action::ShowSummary,
            Self::Round(_)
            | Self::ChooseWay
            | Self::HandedIn
            | Self::Paused
            | Self::Hidden
            | Self::Summary(_) => Action::ShowGame,
        }
    }
}
