//! Deleting from the mark book, which always asks first.

use super::{Loss, Route, WholePage};
use crate::app::error::PageError;
use crate::app::screens::marks::Place;
use crate::class::book::BookError;
use crate::html::fields::Fields;
use crate::messages::text;

/// What is deleted of a page of the mark book.
#[derive(Clone, Copy)]
pub enum Deletion {
    /// Its class, its homework or its pupil.
    Page,
    /// Its class's list of names.
    Names,
    /// The hand-in with this id.
    HandIn(i64),
}

impl WholePage {
    /// Goes to the question before something is deleted of the page that a form names.
    pub(super) fn ask_to_delete(&mut self, what: Deletion, fields: &Fields) {
        self.route = Route::Question(Loss::Marks(Place::in_form(fields), what));
    }

    /// That question, and its warning.
    pub(super) fn deletion_question(
        &self,
        place: Place,
        what: Deletion,
    ) -> Result<(String, String), PageError> {
        let messages = self.messages;
        let class = self.class_at(place)?;
        let mut all = class.rows.iter().flat_map(|row| &row.collected);
        let (name, count) = match (what, place) {
            (Deletion::Names, _) => {
                return Ok((
                    text!(messages, "delete-names"),
                    text!(messages, "delete-names-warning"),
                ));
            }
            (Deletion::HandIn(id), _) => {
                let hand_in = &all.find(|one| one.id == id).ok_or(BookError::Gone)?.hand_in;
                let title = class.homework(hand_in.homework).map(|homework| homework.title());
                let line = messages.hand_in_line(hand_in, title.as_deref(), (self.device.clock)());
                return Ok((text!(messages, "delete-hand-in"), line));
            }
            (Deletion::Page, Place::Book | Place::Class(_)) => (class.name.clone(), all.count()),
            (Deletion::Page, Place::Homework(_, id)) => {
                let title = class.homework(id).ok_or(BookError::Gone)?.title();
                (title, all.filter(|one| one.hand_in.homework == id).count())
            }
            (Deletion::Page, Place::Pupil(_, id)) => {
                let row = class.row(id).ok_or(BookError::Gone)?;
                (row.name.clone(), row.collected.len())
            }
        };
        let question = text!(messages, "delete-marks-question", name = name);
        Ok((question, text!(messages, "delete-marks-warning", count = count)))
    }

    /// Deletes it, and goes back to its page or to the one above.
    pub(super) fn delete_marks(&mut self, place: Place, what: Deletion) -> Result<(), PageError> {
        let book = self.book()?;
        let class = self.class_at(place)?;
        match (what, place) {
            (Deletion::Names, _) => book.delete_names(class.id)?,
            (Deletion::HandIn(id), _) => book.delete_hand_in(id)?,
            (Deletion::Page, Place::Book | Place::Class(_)) => book.delete_class(class.id)?,
            (Deletion::Page, Place::Homework(_, id)) => book.delete_homework(id)?,
            (Deletion::Page, Place::Pupil(_, id)) => book.delete_pupil(&class, id)?,
        }
        self.collected = None;
        self.route = Route::Marks(self.nearest_page(place));
        Ok(())
    }
}
