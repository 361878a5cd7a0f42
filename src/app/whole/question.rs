//! The question before something is lost, and what a yes does.

use super::deleting::Deletion;
use super::{Route, WholePage};
use crate::app::action::Action;
use crate::app::editor::Editor;
use crate::app::error::PageError;
use crate::app::screens::frame;
use crate::app::screens::marks::Place;
use crate::html::layout::Page;
use crate::library::ListId;
use crate::messages::text;

/// What cannot be undone.
pub enum Loss {
    /// The open draft is dropped.
    Draft,
    /// The changes to a list's text are dropped.
    Text(Editor),
    /// A removed list is deleted for good.
    List(ListId),
    /// Two lists become one. That was asked for after a merge, or else on a list's screen.
    Join { both: [ListId; 2], is_after_merge: bool },
    /// Stored progress that cannot be opened is replaced by a backup.
    Unusable,
    /// Something of a page of the mark book is deleted.
    Marks(Place, Deletion),
    /// The hand-ins that wait for their homework are dropped.
    Waiting(Place),
}

impl WholePage {
    /// The question before something is lost.
    pub(super) fn question(&self, loss: &Loss) -> Result<Page, PageError> {
        let messages = self.messages;
        let (heading, warning, yes) = match loss {
            Loss::Draft | Loss::Text(_) => (
                text!(messages, "discard-question"),
                text!(messages, "discard-warning"),
                text!(messages, "discard-yes"),
            ),
            Loss::List(list) => {
                let list = self.library()?.list(*list)?;
                let count = list.len();
                let warning =
                    text!(messages, "erase-warning", name = list.properties.name, count = count);
                (text!(messages, "erase-question"), warning, text!(messages, "erase-yes"))
            }
            Loss::Join { both, .. } => {
                let library = self.library()?;
                let first = library.list(both[0])?.properties.name;
                let second = library.list(both[1])?.properties.name;
                let warning = text!(messages, "join-warning", first = first, second = second);
                (text!(messages, "join-question"), warning, text!(messages, "join-lists"))
            }
            Loss::Marks(place, what) => {
                let (heading, warning) = self.deletion_question(*place, *what)?;
                (heading, warning, text!(messages, "erase"))
            }
            Loss::Waiting(_) => (
                text!(messages, "drop-waiting"),
                text!(messages, "drop-waiting-warning"),
                text!(messages, "erase-yes"),
            ),
            Loss::Unusable => (
                text!(messages, "restore-question"),
                text!(messages, "restore-warning"),
                text!(messages, "restore-yes"),
            ),
        };
        let yes = frame::button(Action::Confirm, &[], yes, "danger");
        let back = if let Loss::Text(_) = loss { Action::Text } else { Action::Up };
        Ok(frame::question(messages, heading, warning, yes, back))
    }

    /// Does what the question on screen asks about.
    pub(super) fn confirm(&mut self) -> Result<(), PageError> {
        let Route::Question(loss) = std::mem::replace(&mut self.route, Route::Home) else {
            return Ok(());
        };
        match loss {
            Loss::Draft => self.close_draft(),
            Loss::Text(editor) => self.drop_text(editor),
            Loss::List(list) => self.erase(list)?,
            Loss::Join { both, is_after_merge } => self.join(both, is_after_merge)?,
            Loss::Unusable => self.merge()?,
            Loss::Marks(place, what) => self.delete_marks(place, what)?,
            Loss::Waiting(place) => self.drop_waiting(place),
        }
        Ok(())
    }
}
