//! Setting homework, and sending it to pupils.

use super::{Route, WholePage};
use crate::app::choice::Choice;
use crate::app::error::PageError;
use crate::app::preferences::Preferences;
use crate::app::request::{Handling, Request};
use crate::app::screens::frame::Note;
use crate::app::screens::marks::{self, Place};
use crate::class::book::BookError;
use crate::class::{Homework, SentLink, Venue, homework_number};
use crate::decks::LoadedDeck;
use crate::formats::link::Site;
use crate::html::fields::Fields;
use crate::html::handout::{Handout, Start};
use crate::html::layout::Page;
use crate::html::{form, game_form, slips};
use crate::messages::{Messages, text};

/// The id of the homework that a form names.
pub fn homework_in(fields: &Fields) -> Result<u64, PageError> {
    Ok(fields.number("homework").ok_or(BookError::Gone)?)
}

/// The link of some homework on a site, unless a link could not ask its cards.
fn link_of(homework: &Homework, site: &Site) -> Option<SentLink> {
    let assignment =
        Some(homework.assignment.clone()).filter(|assignment| !assignment.needs_media())?;
    Some(SentLink::of(assignment, site, homework.interface.as_deref()))
}

impl WholePage {
    /// Sets the homework that the teacher's form asks for, and goes to the ways to send it.
    pub(super) fn set_homework(
        &mut self,
        choice: Choice,
        fields: &Fields,
    ) -> Result<(), PageError> {
        self.route = Route::Teacher(choice.clone(), fields.clone());
        let messages = self.messages;
        let loaded = self.cards_to_play(&choice)?;
        let mut options =
            game_form::options(fields, &loaded, Venue::Page).map_err(PageError::BadNumber)?;
        let book = self.book()?;
        let class = match fields.number("class") {
            Some(class) => class,
            None => book.class_named(
                fields.filled("class-name").unwrap_or(&text!(messages, "usual-class")),
            )?,
        };
        let now = (self.device.clock)();
        options.homework = Some(homework_number(class, now));
        let has_media = self.device.media(&loaded).is_some();
        let interface = form::interface_in(fields).map(Messages::tag);
        let notify = |notice| self.notes.push(Note::plain(messages.notice(&notice)));
        let mut homework = Homework::deal(&options, &loaded, has_media, interface, now, notify)?;
        homework.lists = Fields::of(choice.fields()).query();
        if book.homework(homework.id)?.is_none() {
            book.set(class, &homework)?;
        }
        self.store_teachers_form(&choice, &fields.without(&["class-name"]).with("class", class));
        self.route = Route::Send(homework.id, Some(choice));
        Ok(())
    }

    /// The homework with an id, and the id and the name of its class.
    fn homework(&self, id: u64) -> Result<(Homework, i64, String), PageError> {
        let book = self.book()?;
        let (class, homework) = book.homework(id)?.ok_or(BookError::Gone)?;
        let (_, name) =
            book.classes()?.into_iter().find(|(own, _)| *own == class).ok_or(BookError::Gone)?;
        Ok((homework, class, name))
    }

    /// The cards that some homework was set from as they are now, if they are still here.
    pub(super) fn source_of(&mut self, homework: &Homework) -> Option<LoadedDeck> {
        self.cards_to_play(&Choice::in_form(&Fields::in_query(&homework.lists))?).ok()
    }

    /// The page of the mark book that has the homework with an id.
    pub(super) fn place_of(&self, homework: u64) -> Place {
        self.homework(homework)
            .map_or(Place::Book, |(_, class, _)| Place::Homework(class, homework))
    }

    /// The screen of the ways to send some homework.
    pub(super) fn send_page(&self, id: u64, preferences: &Preferences) -> Result<Page, PageError> {
        let (homework, class, class_name) = self.homework(id)?;
        if !homework.can_be_sent() {
            return Err(BookError::Gone.into());
        }
        let site = self.site(preferences);
        let link = site.as_ref().and_then(|site| link_of(&homework, site));
        let place = Place::Homework(class, id);
        Ok(marks::send::page(
            preferences,
            &homework,
            place,
            &class_name,
            site.as_ref(),
            link.as_ref(),
        ))
    }

    /// Gives the teacher a sheet of slips with the QR code of some homework.
    pub(super) fn print_slips(&mut self, id: u64, request: &Request) -> Result<(), PageError> {
        let (homework, _, class) = self.homework(id)?;
        let site = self.site(&self.preferences(request)).ok_or(PageError::BadSite)?;
        let address = link_of(&homework, &site)
            .and_then(|link| link.address)
            .ok_or(PageError::CouldNotWrite)?;
        let messages =
            homework.interface.as_deref().and_then(Messages::tagged).unwrap_or(self.messages);
        let now = (self.device.clock)();
        let about = format!("{class} · {}", now.date_at(homework.time));
        let sheet = slips::page(messages, &homework.title(), &about, &address)
            .ok_or(PageError::CouldNotWrite)?;
        let name =
            marks::file_name(&class, &homework.title(), now.date_at(homework.time), "slips.html");
        self.offer(name, sheet.into_string().as_bytes(), Handling::Print);
        Ok(())
    }

    /// Gives the teacher some homework as a hand-out, with the pictures and sounds that its lists still have.
    pub(super) fn save_homework(&mut self, id: u64, request: &Request) -> Result<(), PageError> {
        let (homework, _, class) = self.homework(id)?;
        let name = marks::file_name(
            &class,
            &homework.title(),
            (self.device.clock)().date_at(homework.time),
            "html",
        );
        let media = self.source_of(&homework).and_then(|loaded| self.device.media(&loaded));
        if media.is_none() && homework.assignment.needs_media() {
            return Err(PageError::NO_SUCH_LIST);
        }
        let (assignment, files) =
            homework.assignment.with_files(media, (self.device.random_number)());
        let site = self.site(&self.preferences(request)).map(|site| site.to_string());
        let handout = Handout { site, ..Handout::new(id, assignment, &files) };
        let start =
            Start::new(homework.interface.as_deref().and_then(Messages::tagged), Some(handout));
        self.offer(
            name,
            start.page(request.text.as_deref().unwrap_or_default()).as_bytes(),
            Handling::Save,
        );
        Ok(())
    }
}
