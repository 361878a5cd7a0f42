//! What a player can start for themselves: a game, the daily or a review.

use super::{Note, Route, WholePage};
use crate::app::error::PageError;
use crate::app::lists::media_of;
use crate::app::solo::Solo;
use crate::decks::{BUILTIN, LoadedDeck};
use crate::engine::settings::Game;
use crate::formats::Media;
use crate::html::fields::Fields;
use crate::html::game_form;
use crate::session::{GameOptions, Material, ReviewDecks, ReviewOptions, Session, fair_guesses};

impl WholePage {
    /// Starts a game, on a list or on its own.
    pub(super) fn play(&mut self, fields: &Fields) -> Result<(), PageError> {
        let game = game_form::game_in(fields).unwrap_or(Game::Puzzle);
        let mut options = GameOptions::usual(game);
        options.evil = fields.has("evil");
        options.seed = fields.number("seed");
        let own_list = format!("{BUILTIN}{}", options.own_deck().name);
        let loaded = self.choose(fields.sent("list").unwrap_or(&own_list))?;
        let media = media_of(&self.device, &loaded);
        options.settings.guesses = fair_guesses(game, &loaded);
        options.settings.shows_media = media.is_some();
        options.settings.dictates = fields.has("dictate");
        let session = Session::game(options, Material::of(loaded), self.memory.environment())?;
        self.show_session(session, fields, media.into_iter().collect());
        Ok(())
    }

    /// Starts another game like the one on screen.
    pub(super) fn play_again(&mut self) -> Result<(), PageError> {
        let Route::Solo(solo) = &self.route else { return Ok(()) };
        self.play(&solo.start.clone())
    }

    /// Starts today's daily, on a list or on the built-in decks.
    pub(super) fn daily(&mut self, fields: &Fields) -> Result<(), PageError> {
        let list = fields.sent("list").map(|address| self.choose(address)).transpose()?;
        let today = (self.device.clock)().date();
        let session = Session::daily(today, list, None, true, self.memory.environment())?;
        self.show_session(session, fields, Vec::new());
        Ok(())
    }

    /// Starts a review of a list, or of all that is due.
    pub(super) fn review(&mut self, fields: &Fields) -> Result<(), PageError> {
        let mut lists = match fields.sent("list") {
            Some(address) => vec![self.choose(address)?],
            None => self.studied_lists(),
        };
        let media: Vec<Media> =
            lists.iter().filter_map(|list| media_of(&self.device, list)).collect();
        let mut options = ReviewOptions { teaches: true, ..ReviewOptions::default() };
        options.settings.shows_media = !media.is_empty();
        let decks = if fields.has("list") {
            ReviewDecks::Named(Box::new(lists.remove(0)))
        } else {
            ReviewDecks::Due(lists)
        };
        let show_progress = |done, all| (self.device.show_progress)(done as f64 / all as f64);
        let session = Session::review(options, decks, self.memory.environment(), &show_progress);
        self.show_session(session, fields, media);
        Ok(())
    }

    /// The lists that are being studied. Any that is not kept here gets a note.
    fn studied_lists(&mut self) -> Vec<LoadedDeck> {
        let today = (self.device.clock)().day;
        let studied = self.memory.environment().saver.read(|store| store.studied(today));
        let mut lists: Vec<LoadedDeck> = Vec::new();
        for deck in studied.unwrap_or_default() {
            match self.choose(&deck.address) {
                Ok(list) if lists.iter().all(|other| other.address != list.address) => {
                    lists.push(list)
                }
                Ok(_) => {}
                Err(_) => self.notes.push(Note::ListNotHere(deck.name)),
            }
        }
        lists
    }

    /// Goes to a session that the form `start` asked for.
    fn show_session(&mut self, session: Session, start: &Fields, media: Vec<Media>) {
        self.route = Route::Solo(Box::new(Solo::new(session, start, media)));
    }
}
