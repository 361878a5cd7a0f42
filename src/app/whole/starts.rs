//! What a player can start for themselves: a game, the daily or a review.

use super::{Route, WholePage};
use crate::app::action::Action;
use crate::app::choice::Choice;
use crate::app::error::PageError;
use crate::app::solo::Solo;
use crate::decks::{BUILTIN, DeckProblem, KEPT, LoadedDeck};
use crate::engine::settings::Game;
use crate::html::fields::Fields;
use crate::html::game_form;
use crate::progress::study::Studied;
use crate::session::{
    DailyOptions, GameOptions, Material, ReviewDecks, ReviewOptions, Session, fair_guesses,
};

/// The key of the form that started the latest game, or the latest review of a list.
const LATEST: &str = "latest";

impl WholePage {
    /// Starts what a form asks for: a game, the daily or a review.
    pub(super) fn start(&mut self, fields: &Fields) -> Result<(), PageError> {
        let choice = Choice::in_form(fields);
        let list = choice.map(|choice| self.cards_to_play(&choice)).transpose()?;
        let action = fields.choice("go");
        let solo = match action {
            Some(Action::Daily) => self.daily(list, fields)?,
            Some(Action::Review) => self.review(list, fields),
            _ => self.game(list, fields)?,
        };
        // The first screen has the daily and all that is due anyway.
        let is_on_home = action != Some(Action::Play) && !fields.has("list");
        if !is_on_home && self.latest().as_ref() != Some(fields) {
            self.device.storage.put_json(LATEST, &fields.without(&["seed"]));
        }
        self.solo = Some(Box::new(solo));
        self.route = Route::Solo;
        Ok(())
    }

    /// The cards of a choice, of which there must be some.
    pub(super) fn cards_to_play(&mut self, choice: &Choice) -> Result<LoadedDeck, PageError> {
        let loaded = &self.choose(choice)?.loaded;
        if loaded.deck.is_empty() {
            return Err(DeckProblem::Empty.in_deck(&loaded.label).into());
        }
        Ok(loaded.clone())
    }

    /// The form that started what the player did last.
    pub(super) fn latest(&self) -> Option<Fields> {
        self.device.storage.get_json(LATEST)
    }

    /// Goes back to what the player did last, or starts it again if it is over.
    pub(super) fn go_on(&mut self) -> Result<(), PageError> {
        let Some(latest) = self.latest() else { return Ok(()) };
        let today = (self.device.clock)().day;
        let goes_on =
            |solo: &Solo| solo.start == latest && solo.day == today && !solo.session.is_finished();
        if self.solo.as_deref().is_some_and(goes_on) {
            self.route = Route::Solo;
            return Ok(());
        }
        self.start(&latest)
    }

    /// Starts another game like the last.
    pub(super) fn play_again(&mut self) -> Result<(), PageError> {
        let Some(solo) = &self.solo else { return Ok(()) };
        self.start(&solo.start.clone())
    }

    /// A game on a list, or on its own.
    fn game(&mut self, list: Option<LoadedDeck>, fields: &Fields) -> Result<Solo, PageError> {
        let game = game_form::game_in(fields).unwrap_or(Game::Puzzle);
        let mut options = GameOptions::usual(game);
        options.evil = fields.has("evil");
        options.seed = fields.number("seed");
        let loaded = match list {
            Some(list) => list,
            None => self.load(&format!("{BUILTIN}{}", options.own_deck().name))?,
        };
        let media = self.device.media(&loaded);
        options.settings.guesses = fair_guesses(game, &loaded);
        options.settings.shows_media = media.is_some();
        options.settings.dictates = fields.has("dictate");
        let session = Session::game(options, Material::of(loaded), self.memory.environment())?;
        Ok(Solo::new(session, fields, &self.device, media.map(|media| (None, media))))
    }

    /// Today's daily, on a list or on the built-in decks.
    fn daily(&self, list: Option<LoadedDeck>, fields: &Fields) -> Result<Solo, PageError> {
        let today = (self.device.clock)().date();
        let media = list.as_ref().and_then(|list| self.device.media(list));
        let options =
            DailyOptions { instructions: None, resumes: true, shows_media: media.is_some() };
        let session = Session::daily(today, list, &options, self.memory.environment())?;
        Ok(Solo::new(session, fields, &self.device, media.map(|media| (None, media))))
    }

    /// A review of some lists, or of all that is due.
    fn review(&self, list: Option<LoadedDeck>, fields: &Fields) -> Solo {
        let lists: Vec<LoadedDeck> = match &list {
            Some(list) => list.parts().to_vec(),
            None => {
                self.studied().iter().filter_map(|deck| self.load(&deck.address).ok()).collect()
            }
        };
        let with_address =
            |list: &LoadedDeck| Some((Some(list.address.clone()), self.device.media(list)?));
        let media: Vec<_> = lists.iter().filter_map(with_address).collect();
        let mut options = ReviewOptions { teaches: true, ..ReviewOptions::default() };
        options.settings.shows_media = !media.is_empty();
        let decks = list.map_or(ReviewDecks::Due(lists), |list| ReviewDecks::Named(Box::new(list)));
        let session =
            Session::review(options, decks, self.memory.environment(), &self.device.log_progress());
        Solo::new(session, fields, &self.device, media)
    }

    /// The lists that are here, and in which something is due.
    pub(super) fn studied(&self) -> Vec<Studied> {
        let today = (self.device.clock)().day;
        let mut studied =
            self.memory.environment().saver.read(|store| store.studied(today)).unwrap_or_default();
        studied.retain(|deck| deck.address.starts_with(BUILTIN) || deck.address.starts_with(KEPT));
        studied
    }
}
