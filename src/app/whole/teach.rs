//! What a teacher can make of a list.

use super::{Route, WholePage};
use crate::app::choice::Choice;
use crate::app::error::PageError;
use crate::app::request::Handling;
use crate::class::{Assignment, Files, Venue};
use crate::html::fields::Fields;
use crate::html::handout::{Handout, Start};
use crate::html::worksheet::{self, Paper};
use crate::html::{form, game_form};

/// What to do with the cards that the teacher's form sets.
pub enum ClassAction<'s> {
    /// Play them at the projector.
    Project,
    /// Make a worksheet.
    Print(Paper),
    /// Make a page to hand out from the `source` of a pupil's page, perhaps as a package for a learning platform.
    HandOut { source: &'s str, is_scorm: bool },
}

/// The key of the teacher's form for some lists, whichever of their weeks are chosen.
fn form_key(choice: &Choice) -> String {
    format!("teacher/{}", Fields::of(choice.untagged().fields()).query())
}

impl WholePage {
    /// Goes to the teacher's form. It is filled in as it was last used on these lists, so that the same button
    /// goes on with a class, or gives the same link.
    pub(super) fn show_teacher(&mut self, choice: Choice, fields: &Fields) {
        let stored = self.stored_form(&choice).filter(|_| !fields.has("game"));
        let form = stored.unwrap_or(fields.clone());
        self.route = Route::Teacher(choice, form);
    }

    /// The teacher's form for some cards as it was last used on their lists, if it has been.
    pub(super) fn stored_form(&self, choice: &Choice) -> Option<Fields> {
        let form: Fields = self.device.storage.get_json(&form_key(choice))?;
        Some(Fields::of([form.pairs(), choice.fields()].concat()))
    }

    /// Stores the teacher's form, as it has been used on some cards.
    pub(super) fn store_teachers_form(&self, choice: &Choice, fields: &Fields) {
        let mut left_out = vec!["go"];
        left_out.extend(choice.fields().into_iter().map(|(name, _)| name));
        self.device.storage.put_json(&form_key(choice), &fields.without(&left_out));
    }

    /// Does what the teacher's form asks. The screen stays, unless a class begins.
    pub(super) fn teach(
        &mut self,
        action: ClassAction,
        choice: Choice,
        fields: &Fields,
    ) -> Result<(), PageError> {
        if !matches!(self.route, Route::Link(..)) {
            self.route = Route::Teacher(choice.clone(), fields.clone());
            self.store_teachers_form(&choice, fields);
        }
        match action {
            ClassAction::Project => self.project(fields),
            ClassAction::Print(paper) => self.print(&paper, &choice, fields),
            ClassAction::HandOut { source, is_scorm } => {
                self.hand_out(source, is_scorm, &choice, fields)
            }
        }
    }

    /// Gives the teacher a worksheet.
    fn print(&mut self, paper: &Paper, choice: &Choice, fields: &Fields) -> Result<(), PageError> {
        let (assignment, files) =
            self.deal(choice, fields, Venue::Paper, (self.device.random_number)())?;
        let messages = form::interface_in(fields).unwrap_or(self.messages);
        let sheet = worksheet::page(messages, &assignment, &files, paper);
        let name = format!("{}.html", assignment.deck_name().name);
        self.offer(name, sheet.into_string().as_bytes(), Handling::Print);
        Ok(())
    }

    /// Gives the teacher a file to hand out.
    fn hand_out(
        &mut self,
        source: &str,
        is_scorm: bool,
        choice: &Choice,
        fields: &Fields,
    ) -> Result<(), PageError> {
        let (assignment, files) =
            self.deal(choice, fields, Venue::Page, (self.device.random_number)())?;
        let id = (self.device.random_number)();
        let handout =
            Handout { is_scorm, ..Handout::new(id, assignment.for_handing_out(), &files) };
        let ending = if is_scorm { "zip" } else { "html" };
        let name = format!("{}.{ending}", handout.assignment.deck_name().name);
        let start = Start::new(form::interface_in(fields), Some(handout));
        let bytes = start.file(source).map_err(|_| PageError::CouldNotWrite)?;
        self.offer(name, &bytes, Handling::Save);
        Ok(())
    }

    /// The cards that the form sets, with their pictures and sounds.
    pub(super) fn deal(
        &mut self,
        choice: &Choice,
        fields: &Fields,
        venue: Venue,
        random_number: u64,
    ) -> Result<(Assignment, Files), PageError> {
        let loaded = self.cards_to_play(choice)?;
        let options = game_form::options(fields, &loaded, venue).map_err(PageError::BadNumber)?;
        let media = self.device.media(&loaded);
        Ok(Assignment::deal(&options, &loaded, media, random_number, drop)?)
    }
}
