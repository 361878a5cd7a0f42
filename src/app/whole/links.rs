//! Making a link of some cards, and keeping the cards of one.

use super::{Route, WholePage};
use crate::app::choice::Choice;
use crate::app::draft::Purpose;
use crate::app::error::PageError;
use crate::app::preferences::Preferences;
use crate::app::screens;
use crate::class::{SentLink, Venue};
use crate::decks::{DeckError, DeckProblem};
use crate::formats::link::{PLAY_PAGE, Site};
use crate::html::fields::Fields;
use crate::html::layout::Page;
use crate::html::{form, game_form};

/// The key of the address of the site that links lead to, in a page that is on none.
const SITE: &str = "site";

/// The field with the random number that deals a link's cards, so that its screen shows the same link again.
pub const DRAWN: &str = "drawn";

impl WholePage {
    /// Goes to the link that the teacher's form asks for. That form stays on screen if it is wrong.
    pub(super) fn show_link(&mut self, choice: Choice, fields: &Fields) -> Result<(), PageError> {
        self.route = Route::Teacher(choice.clone(), fields.without(&[DRAWN]));
        self.deal(&choice, fields, Venue::Page, 0)?;
        // Only the form's own button sends no such number.
        if !fields.has(DRAWN) {
            self.store_teachers_form(&choice, fields);
        }
        let drawn = fields.number(DRAWN).unwrap_or((self.device.random_number)() as u32);
        self.route = Route::Link(choice, fields.clone().with(DRAWN, drawn));
        Ok(())
    }

    /// Stores the address of the site that a form names.
    pub(super) fn set_site(&mut self, fields: &Fields) -> Result<(), PageError> {
        let site = fields.sent("site").and_then(Site::at).ok_or(PageError::BadSite)?;
        self.device.storage.put_json(SITE, &site.to_string());
        Ok(())
    }

    /// The site that links lead to, if one is known.
    pub(super) fn site(&self, preferences: &Preferences) -> Option<Site> {
        let stored = || Site::at(&self.device.storage.get_json::<String>(SITE)?);
        preferences.site.clone().or_else(stored)
    }

    /// The screen of a link, or the question for a site's address if none is known.
    pub(super) fn link_page(
        &mut self,
        choice: &Choice,
        fields: &Fields,
        preferences: &Preferences,
    ) -> Result<Page, PageError> {
        let messages = self.messages;
        let Some(site) = &self.site(preferences) else {
            return Ok(screens::link::site_question(messages));
        };
        let loaded = self.cards_to_play(choice)?;
        let options =
            game_form::options(fields, &loaded, Venue::Page).map_err(PageError::BadNumber)?;
        let interface = form::interface_in(fields).map(|messages| messages.tag());
        let drawn = fields.number(DRAWN).unwrap_or_default();
        let mut passed_over = Vec::new();
        let notify = |notice| passed_over.push(messages.notice(&notice));
        let link = match SentLink::deal(&options, &loaded, site, interface, drawn, notify) {
            Err(DeckError { problem: DeckProblem::NeedsMedia, .. }) => {
                return Ok(screens::link::needs_media(messages, fields));
            }
            link => link?,
        };
        let chosen_site = if preferences.site.is_none() { Some(site) } else { None };
        // The offer of fewer cards holds only for the first of these.
        let form = fields.clone().with(DRAWN, link.assignment.seed());
        Ok(screens::link::page(preferences, &link, &passed_over, &form, chosen_site))
    }

    /// Goes to the preview of the cards of the link with a code.
    pub(super) fn keep_link(&mut self, code: &str) -> Result<(), PageError> {
        self.paste(Some(&format!("{PLAY_PAGE}#{code}")), Purpose::New)
    }
}
