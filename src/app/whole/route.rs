//! The page's screens, and which one is above each.

use std::mem::{Discriminant, discriminant};

use super::links::DRAWN;
use super::{Loss, WholePage};
use crate::app::choice::Choice;
use crate::app::draft::{Draft, Purpose};
use crate::app::editor::{Editor, TextEdit};
use crate::app::screens::marks::Place;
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
    /// The link that this form asks for.
    Link(Choice, Fields),
    /// A kept list's name, language and file.
    Manage(ListId),
    /// The steps that take some cards to Anki, and what went into their package once it is saved.
    ToAnki(Choice, Vec<String>),
    /// A kept list's cards.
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
    /// A list's settings for review.
    ReviewSettings(Choice),
    /// The suspended cards of a list or of all, and what is searched for among them.
    Suspended(Option<Choice>, String),
    /// Saving and merging backups.
    Backups,
    /// What came in from the last backup.
    Merged,
    /// The edits that lost to another device's in a list.
    Versions(ListId),
    /// A game, the daily or a review.
    Solo,
    /// The form of the card that a review has on screen.
    Mend(ListId, CardId),
    /// The class at the projector.
    Projector,
    /// A page of the mark book.
    Marks(Place),
    /// The ways to send the homework with this id, and the cards whose form it has just been set from.
    Send(u64, Option<Choice>),
    /// Where hand-ins are collected, and the page of the mark book that it was reached from.
    Collect(Place),
}

/// What tells a kind of screen from others. Each page of the mark book is one of its own.
pub type Kind = (Discriminant<Route>, Option<Place>);

impl Route {
    /// The first page of the open draft's preview.
    pub const READING: Self = Self::Reading { page: 0, only_marked: false };

    /// The suspended cards that a form asks for.
    pub fn suspended(fields: &Fields) -> Self {
        Self::Suspended(
            Choice::in_form(fields),
            fields.sent("search").unwrap_or_default().to_owned(),
        )
    }

    /// What kind of screen it is.
    pub fn kind(&self) -> Kind {
        let place = if let Self::Marks(place) = self { Some(*place) } else { None };
        (discriminant(self), place)
    }
}

impl WholePage {
    /// The screen that the page's own Back button leads to from another, unless that is the first.
    pub(super) fn above(&self, route: &Route) -> Option<Route> {
        let whole = |list| Choice::of_lists([list]);
        let above = match route {
            Route::Home => return None,
            Route::Teacher(choice, _)
            | Route::ToAnki(choice, _)
            | Route::Stats(Some(choice))
            | Route::ReviewSettings(choice) => Route::List(choice.clone()),
            Route::Suspended(Some(choice), _) => Route::ReviewSettings(choice.clone()),
            Route::Suspended(None, _) => Route::Stats(None),
            Route::Link(choice, form) => Route::Teacher(choice.clone(), form.without(&[DRAWN])),
            Route::Manage(list) | Route::Versions(list) => Route::List(whole(list)),
            Route::Cards(editor) => Route::List(editor.choice.clone()),
            Route::Text(editor, ..) | Route::Question(Loss::Text(editor)) => {
                Route::Cards(editor.clone())
            }
            Route::Reading { .. } => match self.drafts.first() {
                Some(draft @ Draft { purpose: Purpose::Update(list), .. })
                    if draft.loaded().is_some() =>
                {
                    Route::Update(*list, UpdateMode::default())
                }
                _ => self.above_draft(),
            },
            Route::Update(list, _)
                if self.drafts.first().is_some_and(|one| one.purpose != Purpose::New) =>
            {
                Route::Manage(*list)
            }
            Route::NameTaken(_) | Route::Update(..) | Route::Question(Loss::Draft) => {
                Route::READING
            }
            Route::Solo => {
                let choice = self.solo.as_ref().and_then(|solo| Choice::in_form(&solo.origin.form));
                choice.map_or(Route::Home, Route::List)
            }
            Route::Question(Loss::Join { is_after_merge: true, .. }) => Route::Merged,
            Route::Question(Loss::Join { both: [list, _], .. }) => Route::List(whole(list)),
            Route::Mend(..) => Route::Solo,
            Route::Marks(place) => place.above().map_or(Route::Home, Route::Marks),
            Route::Send(_, Some(choice)) => Route::Teacher(
                choice.clone(),
                self.stored_form(choice).unwrap_or(Fields::of(choice.fields())),
            ),
            Route::Send(homework, None) => Route::Marks(self.place_of(*homework)),
            Route::Collect(place) | Route::Question(Loss::Marks(place, _)) => Route::Marks(*place),
            Route::Question(Loss::Waiting(place)) => Route::Collect(*place),
            Route::Projector => self.projector.as_ref().map_or(Route::Home, |class| class.form()),
            Route::Together | Route::List(_) | Route::Drafts | Route::Stats(None) => Route::Home,
            Route::Question(Loss::List(_) | Loss::Unusable) | Route::Backups | Route::Merged => {
                Route::Home
            }
        };
        Some(above)
    }

    /// How many screens are above this one.
    pub(super) fn depth(&self) -> usize {
        std::iter::successors(self.above(&self.route), |route| self.above(route)).count()
    }
}
