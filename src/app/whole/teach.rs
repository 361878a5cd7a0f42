//! What a teacher can make of a list.

use super::{Route, WholePage};
use crate::app::choice::Choice;
use crate::app::class_play::{Audience, ClassPlay};
use crate::app::error::PageError;
use crate::app::request::Handling;
use crate::app::screens::frame::Note;
use crate::class::{Assignment, Files, Venue};
use crate::html::fields::Fields;
use crate::html::handout::{Handout, Start};
use crate::html::worksheet::{self, Paper};
use crate::html::{form, game_form};
use crate::messages::text;

/// What to do with the cards that the teacher's form sets.
pub enum ClassAction<'s> {
    /// Play them at the projector, in this many teams or with 0 in none.
    Project { teams: usize },
    /// Make a worksheet.
    Print(Paper),
    /// Make a page to hand out from the page's own `source`, perhaps as a package for a learning platform.
    HandOut { source: &'s str, is_scorm: bool },
}

/// A class at the projector.
pub struct Projector {
    choice: Choice,
    /// The form that started it.
    start: Fields,
    /// The fingerprint that its cards had then.
    fingerprint: u32,
    /// Its game.
    pub play: ClassPlay,
}

impl Projector {
    /// The screen of the form that started it.
    pub fn form(&self) -> Route {
        Route::Teacher(self.choice.clone(), self.start.clone())
    }
}

impl WholePage {
    /// Goes to the teacher's form. It is filled in as it was for a class that is under way, so that the same
    /// button goes on with that.
    pub(super) fn show_teacher(&mut self, choice: Choice, fields: &Fields) {
        self.route = match &self.projector {
            Some(class)
                if class.play.is_playing() && class.choice == choice && !fields.has("game") =>
            {
                class.form()
            }
            _ => Route::Teacher(choice, fields.clone()),
        };
    }

    /// Ends the class at the projector if its cards have changed, or are gone.
    pub(super) fn check_projector(&mut self) {
        let Some(class) = self.projector.take() else { return };
        let cards = self.choose(&class.choice).map(|chosen| chosen.loaded.deck.fingerprint());
        if cards.is_ok_and(|fingerprint| fingerprint == class.fingerprint) {
            self.projector = Some(class);
        } else if let Route::Projector = self.route {
            self.notes.push(Note::plain(text!(self.messages, "class-list-changed")));
            self.route = class.form();
        }
    }

    /// Does what the teacher's form asks. That form stays on screen, unless a class begins.
    pub(super) fn teach(
        &mut self,
        action: ClassAction,
        choice: Choice,
        fields: &Fields,
    ) -> Result<(), PageError> {
        self.route = Route::Teacher(choice.clone(), fields.clone());
        match action {
            ClassAction::Project { teams } => self.project(teams, choice, fields),
            ClassAction::Print(paper) => self.print(&paper, &choice, fields),
            ClassAction::HandOut { source, is_scorm } => {
                self.hand_out(source, is_scorm, &choice, fields)
            }
        }
    }

    /// Goes on with the class that the same form started, or else starts one.
    fn project(&mut self, teams: usize, choice: Choice, fields: &Fields) -> Result<(), PageError> {
        let is_unfinished = |class: &Projector| class.start == *fields && class.play.is_playing();
        if !self.projector.as_ref().is_some_and(is_unfinished) {
            let play =
                ClassPlay::new(self.handout(&choice, fields, false)?, Audience::Class { teams });
            let fingerprint = self.choose(&choice)?.loaded.deck.fingerprint();
            self.projector = Some(Projector { choice, start: fields.clone(), fingerprint, play });
        }
        self.route = Route::Projector;
        Ok(())
    }

    /// Gives the teacher a worksheet.
    fn print(&mut self, paper: &Paper, choice: &Choice, fields: &Fields) -> Result<(), PageError> {
        let (assignment, files) = self.deal(choice, fields, Venue::Paper)?;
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
        let handout = self.handout(choice, fields, is_scorm)?;
        let ending = if is_scorm { "zip" } else { "html" };
        let name = format!("{}.{ending}", handout.assignment.deck_name().name);
        let start = Start::new(form::interface_in(fields), Some(handout));
        let bytes = start.file(source).map_err(|_| PageError::CouldNotWrite)?;
        self.offer(name, &bytes, Handling::Save);
        Ok(())
    }

    /// The cards that the form sets, to play in a page.
    fn handout(
        &mut self,
        choice: &Choice,
        fields: &Fields,
        is_scorm: bool,
    ) -> Result<Handout, PageError> {
        let (assignment, files) = self.deal(choice, fields, Venue::Page)?;
        Ok(Handout::new(&assignment, &files, is_scorm, (self.device.random_number)()))
    }

    /// The cards that the form sets, with their pictures and sounds.
    fn deal(
        &mut self,
        choice: &Choice,
        fields: &Fields,
        venue: Venue,
    ) -> Result<(Assignment, Files), PageError> {
        let loaded = self.cards_to_play(choice)?;
        let options = game_form::options(fields, &loaded, venue).map_err(PageError::BadNumber)?;
        let media = self.device.media(&loaded);
        Ok(Assignment::deal(&options, &loaded, media, (self.device.random_number)(), drop)?)
    }
}
