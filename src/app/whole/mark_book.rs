//! The pages of the mark book, and what a teacher does on them.

use super::homework::homework_in;
use super::{Route, WholePage};
use crate::app::choice::Choice;
use crate::app::error::PageError;
use crate::app::request::Handling;
use crate::app::screens::frame::Note;
use crate::app::screens::marks::{self, Place};
use crate::class::book::{self, BookError, Class, MarkBook, Whose};
use crate::decks::LoadedDeck;
use crate::formats::rows::csv_file;
use crate::html::fields::Fields;
use crate::html::layout::Page;
use crate::messages::text;

impl WholePage {
    /// The mark book.
    pub(super) fn book(&self) -> Result<MarkBook, PageError> {
        Ok(MarkBook { library: self.library()? })
    }

    /// The class of a page of the mark book.
    pub(super) fn class_at(&self, place: Place) -> Result<Class, PageError> {
        Ok(self.book()?.class(place.class().ok_or(BookError::Gone)?)?)
    }

    /// A page of the mark book or, if what it was of has been deleted, the nearest one above it.
    pub(super) fn nearest_page(&self, place: Place) -> Place {
        let is_there = |place: Place| match (place, self.class_at(place)) {
            (Place::Homework(_, id), _) => self.place_of(id) != Place::Book,
            (Place::Pupil(_, id), Ok(class)) => class.row(id).is_some(),
            (_, class) => class.is_ok(),
        };
        std::iter::successors(Some(place), |place| place.above())
            .find(|&place| is_there(place))
            .unwrap_or(Place::Book)
    }

    /// A page of the mark book.
    pub(super) fn marks_page(&self, place: Place) -> Result<Page, PageError> {
        let messages = self.messages;
        let book = self.book()?;
        let now = (self.device.clock)();
        let page = match place {
            Place::Book => {
                let mut classes = Vec::new();
                for (id, name) in book.classes()? {
                    classes.push((id, name, book.members(id)?.len()));
                }
                marks::book_page(messages, &classes)
            }
            Place::Class(class) => marks::class::page(messages, &book.class(class)?, now),
            Place::Homework(_, id) => {
                // It may have been moved since this address was made.
                let class = self.class_at(self.place_of(id))?;
                let homework = class.homework(id).ok_or(BookError::Gone)?;
                marks::homework::page(messages, &class, homework, &book.classes()?, now)
            }
            Place::Pupil(class, id) => {
                let class = book.class(class)?;
                marks::pupil::page(messages, &class, class.row(id).ok_or(BookError::Gone)?, now)
            }
        };
        Ok(page)
    }

    /// Renames the class that a form names, or else adds one, and adds the names in some text to its list.
    pub(super) fn save_class(&mut self, fields: &Fields, names: &str) -> Result<(), PageError> {
        let book = self.book()?;
        let names = book::pasted_names(names)?;
        let name = fields.sent("name").unwrap_or_default();
        let class = match fields.number("class") {
            Some(class) => book.rename_class(class, name).map(|()| class)?,
            None => book.class_named(name)?,
        };
        let done = match book.add_names(class, names)? {
            0 => text!(self.messages, "saved"),
            count => text!(self.messages, "names-added", count = count),
        };
        self.notes.push(Note::result(done, None));
        self.route = Route::Marks(Place::Class(class));
        Ok(())
    }

    /// Saves what a form says of a pupil.
    pub(super) fn save_pupil(&mut self, fields: &Fields) -> Result<(), PageError> {
        let class = self.class_at(Place::in_form(fields))?;
        let pupil = fields.number("pupil").ok_or(BookError::Gone)?;
        self.book()?.save_pupil(
            &class,
            pupil,
            fields.sent("name").unwrap_or_default(),
            fields.has("left"),
        )?;
        self.notes.push(Note::result(text!(self.messages, "saved"), None));
        Ok(())
    }

    /// Takes the word of a form for whose a hand-in is.
    pub(super) fn identify(&mut self, fields: &Fields) -> Result<(), PageError> {
        let class = self.class_at(Place::in_form(fields))?;
        let whose = match (fields.number("whose"), fields.sent("whose")) {
            (Some(pupil), _) => Whose::Pupil(pupil),
            (None, Some(marks::NEW_PUPIL)) => Whose::NewPupil,
            (None, _) => Whose::NoneOfThem,
        };
        self.book()?.identify(&class, fields.number("hand-in").ok_or(BookError::Gone)?, whose)?;
        let done = match whose {
            Whose::Pupil(_) | Whose::NewPupil => text!(self.messages, "whose-saved"),
            Whose::NoneOfThem => text!(self.messages, "has-own-row"),
        };
        self.notes.push(Note::result(done, None));
        Ok(())
    }

    /// Gives the homework that a form names to the class that it names.
    pub(super) fn move_homework(&mut self, fields: &Fields) -> Result<(), PageError> {
        let book = self.book()?;
        let (_, homework) = book.homework(homework_in(fields)?)?.ok_or(BookError::Gone)?;
        book.set(fields.number("class").ok_or(BookError::Gone)?, &homework)?;
        self.route = Route::Marks(self.place_of(homework.id));
        Ok(())
    }

    /// Keeps the most missed words of a page as a list, and goes to that.
    pub(super) fn keep_missed(&mut self, place: Place) -> Result<(), PageError> {
        let class = self.class_at(place)?;
        let homework = place.homework().and_then(|id| class.homework(id));
        let of = homework.map_or(class.name.clone(), |homework| homework.title());
        let library = self.library()?;
        let name = library.free_name(&text!(self.messages, "name-of-missed", name = of), &[])?;
        let missed = class.most_missed(place.homework());
        let deck = book::deck_of(&missed, |homework| Some(self.source_of(homework)?.deck));
        let list = library.copy(&name, &LoadedDeck::whole(deck, &name, String::new()))?;
        self.notes.push(Note::result(text!(self.messages, "list-kept-as", name = name), None));
        self.route = Route::List(Choice::of_lists([list.id]));
        Ok(())
    }

    /// Gives the teacher the marks of a page as CSV.
    pub(super) fn export_marks(&mut self, place: Place) -> Result<(), PageError> {
        let class = self.class_at(place)?;
        let now = (self.device.clock)();
        let (title, date, rows) = match place.homework() {
            Some(id) => {
                let homework = class.homework(id).ok_or(BookError::Gone)?;
                (homework.title(), now.date_at(homework.time), class.results(homework, now))
            }
            None => (text!(self.messages, "mark-book"), now.date(), class.grid(now)),
        };
        self.offer(
            marks::file_name(&class.name, &title, date, "csv"),
            &csv_file(rows),
            Handling::Save,
        );
        Ok(())
    }
}
