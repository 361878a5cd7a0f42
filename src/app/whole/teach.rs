//! What a teacher can make of a list.

use super::{Projector, Route, WholePage};
use crate::app::class_play::{Audience, ClassPlay};
use crate::app::device::INCOMING;
use crate::app::error::PageError;
use crate::app::lists::media_of;
use crate::app::request::Download;
use crate::class::{Assignment, Files, Venue};
use crate::html::fields::Fields;
use crate::html::handout::{Handout, Start};
use crate::html::worksheet::{self, Paper};
use crate::html::{form, game_form};
use crate::messages::Messages;

/// What to do with the cards that the teacher's form sets.
pub enum ClassAction {
    /// Play them at the projector, in this many teams or with 0 in none.
    Project { teams: usize },
    /// Make a worksheet.
    Print(Paper),
    /// Make a page to hand out.
    HandOut,
    /// Make that page a package for a learning platform.
    Scorm,
}

impl WholePage {
    /// Does what the teacher's form asks. Its menu stays on screen, unless a class begins.
    pub(super) fn teach(
        &mut self,
        action: ClassAction,
        fields: &Fields,
        messages: Messages,
    ) -> Result<(), PageError> {
        self.show_menu(fields)?;
        match action {
            ClassAction::Project { teams } => self.project(teams, fields),
            ClassAction::Print(paper) => self.print(&paper, fields, messages),
            ClassAction::HandOut => self.hand_out(fields, false),
            ClassAction::Scorm => self.hand_out(fields, true),
        }
    }

    /// Goes on with the class that the same form started, or else starts one.
    fn project(&mut self, teams: usize, fields: &Fields) -> Result<(), PageError> {
        let is_unfinished =
            |projector: &Projector| projector.start == *fields && projector.play.is_playing();
        if !self.projector.as_ref().is_some_and(is_unfinished) {
            let play = ClassPlay::new(self.handout(fields, false)?, Audience::Class { teams });
            self.projector = Some(Projector { start: fields.clone(), play });
        }
        self.route = Route::Projector;
        Ok(())
    }

    /// Gives the teacher a worksheet.
    fn print(
        &mut self,
        paper: &Paper,
        fields: &Fields,
        messages: Messages,
    ) -> Result<(), PageError> {
        let (assignment, files) = self.deal(fields, Venue::Paper)?;
        let messages = form::interface_in(fields).unwrap_or(messages);
        let sheet = worksheet::page(messages, &assignment, &files, paper);
        self.download = Some(Download {
            name: format!("{}.html", assignment.deck_name().name),
            bytes: sheet.into_string().into_bytes(),
            is_for_printing: true,
        });
        Ok(())
    }

    /// Gives the teacher a file to hand out.
    fn hand_out(&mut self, fields: &Fields, is_scorm: bool) -> Result<(), PageError> {
        let handout = self.handout(fields, is_scorm)?;
        let ending = if is_scorm { "zip" } else { "html" };
        let name = format!("{}.{ending}", handout.assignment.deck_name().name);
        // The script sends the page's own source with the request.
        let source = self.device.storage.get(&format!("{INCOMING}page")).unwrap_or_default();
        let start = Start::new(form::interface_in(fields), Some(handout));
        let bytes = start.file(&String::from_utf8_lossy(&source)).map_err(PageError::Packing)?;
        self.download = Some(Download { name, bytes, is_for_printing: false });
        Ok(())
    }

    /// The cards that the form sets, to play in a page.
    fn handout(&mut self, fields: &Fields, is_scorm: bool) -> Result<Handout, PageError> {
        let (assignment, files) = self.deal(fields, Venue::Page)?;
        Ok(Handout::new(&assignment, &files, is_scorm, (self.device.random_number)()))
    }

    /// The cards that the form sets, with their pictures and sounds.
    fn deal(&mut self, fields: &Fields, venue: Venue) -> Result<(Assignment, Files), PageError> {
        let loaded = self.choose(fields.sent("list").unwrap_or_default())?;
        let options = game_form::options(fields, &loaded, venue).map_err(PageError::BadNumber)?;
        let media = media_of(&self.device, &loaded);
        Ok(Assignment::deal(&options, &loaded, media, (self.device.random_number)(), drop)?)
    }
}
