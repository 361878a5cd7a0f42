//! The page's screens, and which one is above each.

use crate::app::choice::Choice;
use crate::app::editor::{Editor, TextEdit};
use crate::decks::CardId;
use crate::html::fields::Fields;
use crate::library::{ListId, UpdateMode};

/// A screen, with what it needs.
pub enum Route {
    /// The first screen.
    Home,
    /// The choice of lists to play together.
    Together,
    /// The games on some lists.
    List(Choice),
    /// What a teacher can make of them, with the fields of that form.
    Teacher(Choice, Fields),
    /// A kept list's name, language and file.
    Manage(ListId),
    /// Its cards.
    Cards(Editor),
    /// Some of those as text, and which page of them that is.
    Text(Editor, Box<TextEdit>, usize),
    /// The drafts of several files.
    Drafts,
    /// How the open draft is read.
    Reading { page: usize, only_marked: bool },
    /// The question of what to do with the open draft, since this list has its name.
    NameTaken(ListId),
    /// What the open draft would do to a list.
    Update(ListId, UpdateMode),
    /// The question before something is lost.
    Question(Loss),
    /// The stats of a list, or of all.
    Stats(Option<Choice>),
    /// A game, the daily or a review.
    Solo,
    /// The form of the card that a review has on screen.
    Mend(ListId, CardId),
    /// The class at the projector.
    Projector,
}

/// What cannot be undone.
pub enum Loss {
    /// The open draft is dropped.
    Draft,
    /// The changes to a list's text are dropped.
    Text(Editor),
    /// A removed list is deleted for good.
    List(ListId),
    /// Progress is replaced by a backup with this many rounds.
    Progress(u32),
}

impl Route {
    /// The first page of the open draft's preview.
    pub const READING: Self = Self::Reading { page: 0, only_marked: false };
}
