//! Collecting hand-ins: from pasted text, from files, and from the address in a pupil's QR code.

use super::{Route, WholePage};
use crate::app::device::INCOMING;
use crate::app::error::PageError;
use crate::app::screens::frame::Note;
use crate::app::screens::marks::{self, Place};
use crate::class::book::{Class, Report};
use crate::class::{Found, HandIn};
use crate::formats::limits::{LARGEST_DOCUMENT, MIB};
use crate::html::fields::Fields;
use crate::html::layout::Page;
use crate::messages::text;

/// The key of the codes that wait, since their homework is not in the mark book.
const WAITING: &str = "waiting";

/// A file that is opened as a list is first looked through for codes, unless it has more bytes than this.
const LARGEST_AMONG_LISTS: u64 = MIB as u64;

impl WholePage {
    /// The page of the mark book that is on screen, or that the screen was reached from, or else its first.
    pub(super) fn place(&self) -> Place {
        match self.route {
            Route::Marks(place) | Route::Collect(place) => place,
            Route::Send(homework, _) => self.place_of(homework),
            _ => Place::Book,
        }
    }

    /// Goes to the screen for collecting, and collects any code that a form has.
    pub(super) fn show_collect(&mut self, fields: &Fields) -> Result<(), PageError> {
        self.route = Route::Collect(Place::in_form(fields));
        match fields.filled("code") {
            Some(code) => self.collect_text(code),
            None => {
                self.collected = None;
                Ok(())
            }
        }
    }

    /// Collects what is in some text.
    pub(super) fn collect_text(&mut self, text: &str) -> Result<(), PageError> {
        let mut found = Found::default();
        found.look_in(text, (self.device.clock)().time);
        self.collect(found)
    }

    /// What is in those of the files that were just chosen that have no more than some bytes.
    fn incoming_marks(&self, largest: u64) -> Found {
        let storage = &self.device.storage;
        let mut found = Found::default();
        for key in storage.keys(INCOMING) {
            let size = storage.size(&key).unwrap_or(0);
            if size <= largest {
                // One byte past the limit is enough to be refused.
                let bytes = storage.read(&key, 0, size.min(LARGEST_DOCUMENT as u64 + 1));
                found.look_in_file(&key[INCOMING.len()..], &bytes, (self.device.clock)().time);
            }
        }
        found
    }

    /// Whether the files that were just chosen are to be collected, and are no lists.
    pub(super) fn has_incoming_marks(&self) -> bool {
        let is_in_book =
            matches!(self.route, Route::Marks(_) | Route::Collect(_) | Route::Send(..));
        is_in_book || !self.incoming_marks(LARGEST_AMONG_LISTS).hand_ins.is_empty()
    }

    /// Collects them.
    pub(super) fn collect_files(&mut self) -> Result<(), PageError> {
        self.collect(self.incoming_marks(u64::MAX))
    }

    /// The hand-ins that wait for their homework.
    fn waiting(&self) -> Vec<HandIn> {
        let codes: Vec<String> = self.device.storage.get_json(WAITING).unwrap_or_default();
        codes.iter().filter_map(|code| HandIn::of_code(code)).collect()
    }

    /// Collects what was found, and goes to the report.
    fn collect(&mut self, found: Found) -> Result<(), PageError> {
        self.route = Route::Collect(self.place());
        self.collected = Some(self.collect_with_waiting(found)?);
        Ok(())
    }

    /// Collects what waited for homework that a merge has brought. The `orphans` that it has left wait from now on.
    pub(super) fn collect_after_merge(&mut self, orphans: &[String]) -> Result<(), PageError> {
        let mut found = Found::default();
        found.look_in(&orphans.concat(), (self.device.clock)().time);
        if let count @ 1.. = self.collect_with_waiting(found)?.collected.len() {
            self.notes
                .push(Note::result(text!(self.messages, "collected-waiting", count = count), None));
        }
        Ok(())
    }

    /// Collects what was found, with all that waits.
    fn collect_with_waiting(&self, mut found: Found) -> Result<Report, PageError> {
        let waiting = self.waiting();
        let repeats = found.repeats;
        waiting.iter().for_each(|hand_in| found.add(hand_in.clone()));
        found.repeats = repeats;
        let report = self.book()?.collect(
            found,
            self.place().class(),
            &text!(self.messages, "usual-class"),
        )?;
        if report.for_others != waiting {
            let codes: Vec<String> = report.for_others.iter().map(HandIn::code).collect();
            self.device.storage.put_json(WAITING, &codes);
        }
        Ok(report)
    }

    /// Drops the hand-ins that wait, and goes back to collecting.
    pub(super) fn drop_waiting(&mut self, place: Place) {
        self.device.storage.remove(WAITING);
        self.collected = None;
        self.route = Route::Collect(place);
    }

    /// The screen for collecting, with what came of the last time.
    pub(super) fn collect_page(&self) -> Result<Page, PageError> {
        let book = self.book()?;
        let mut classes: Vec<Class> = Vec::new();
        for &homework in self.collected.iter().flat_map(|report| &report.homeworks) {
            if let Some((class, _)) = book.homework(homework)?
                && classes.iter().all(|known| known.id != class)
            {
                classes.push(book.class(class)?);
            }
        }
        let now = (self.device.clock)();
        Ok(marks::collect::page(
            self.messages,
            self.collected.as_ref(),
            &classes,
            &self.waiting(),
            now,
        ))
    }
}
