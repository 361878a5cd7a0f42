//! A class that plays at the projector.

use super::{Route, WholePage};
use crate::app::action::Action;
use crate::app::choice::Choice;
use crate::app::class_play::{Attempt, Audience, ClassPlay};
use crate::app::device::Device;
use crate::app::error::PageError;
use crate::app::saved_game::{Origin, SavedGame, State};
use crate::app::screens::frame::Note;
use crate::class::Venue;
use crate::html::fields::Fields;
use crate::html::handout::Handout;
use crate::messages::text;

/// A class at the projector.
pub struct Projector {
    /// How it began.
    pub origin: Origin,
    /// How often it has been stored.
    pub step: usize,
    choice: Choice,
    /// The number that dealt its cards.
    random_number: u64,
    /// The fingerprint that its list had then.
    fingerprint: u32,
    /// Its game.
    pub play: ClassPlay,
}

impl Projector {
    /// The screen of the form that started it.
    pub fn form(&self) -> Route {
        Route::Teacher(self.choice.clone(), self.origin.form.clone())
    }

    /// Does what a form asks, and stores any move.
    pub fn act(&mut self, action: Option<Action>, fields: &Fields, device: &Device) {
        if self.play.act(action, fields, (device.clock)().time) {
            self.store(device);
        }
    }

    /// Stores it, as one step further on.
    fn store(&mut self, device: &Device) {
        self.step += 1;
        let Self { random_number, fingerprint, .. } = *self;
        let state = State::Class { random_number, fingerprint, attempt: self.play.attempt() };
        SavedGame::store(device, &self.origin, self.step, !self.play.is_playing(), state);
    }
}

impl WholePage {
    /// Goes on with today's class that the same form started, or else starts one.
    pub(super) fn project(&mut self, fields: &Fields) -> Result<(), PageError> {
        let origin = Origin::new(&self.device, fields);
        let mut class = self.deal_class(origin, (self.device.random_number)())?;
        self.set_latest(&class.origin.form);
        let is_of_these_cards = |saved: &SavedGame| matches!(saved.state, State::Class { fingerprint, .. } if fingerprint == class.fingerprint);
        if let Some(saved) = SavedGame::under_way(&self.device, fields).filter(is_of_these_cards) {
            if saved.step > 1 {
                self.notes.push(Note::plain(text!(self.messages, "class-goes-on")));
            }
            return self.resume(saved);
        }
        class.store(&self.device);
        self.show_class(class);
        Ok(())
    }

    /// Puts a class on screen.
    fn show_class(&mut self, class: Projector) {
        self.projector = Some(class);
        self.solo = None;
        self.route = Route::Projector;
    }

    /// A class before its first move.
    fn deal_class(&mut self, origin: Origin, random_number: u64) -> Result<Projector, PageError> {
        let choice = Choice::in_form(&origin.form).ok_or(PageError::NO_SUCH_LIST)?;
        let (assignment, files) = self.deal(&choice, &origin.form, Venue::Page, random_number)?;
        let teams = origin.form.number("teams").unwrap_or(0);
        let handout = Handout::new(random_number, assignment.for_page(), &files);
        let play = ClassPlay::new(handout, Audience::Class { teams });
        let fingerprint = self.choose(&choice)?.loaded.deck.fingerprint();
        Ok(Projector { origin, step: 0, choice, random_number, fingerprint, play })
    }

    /// Goes on with a class that was stored.
    pub(super) fn resume_class(
        &mut self,
        origin: Origin,
        step: usize,
        random_number: u64,
        fingerprint: u32,
        attempt: Attempt,
    ) -> Result<(), PageError> {
        let mut class = Projector { step, fingerprint, ..self.deal_class(origin, random_number)? };
        class.play.go_on_from(attempt);
        self.show_class(class);
        self.check_projector();
        Ok(())
    }

    /// Ends the class at the projector if its cards have changed, or are gone.
    pub(super) fn check_projector(&mut self) {
        let Some(class) = self.projector.take() else { return };
        let cards = self.choose(&class.choice).map(|chosen| chosen.loaded.deck.fingerprint());
        if cards.is_ok_and(|fingerprint| fingerprint == class.fingerprint) {
            self.projector = Some(class);
        } else {
            self.notes.push(Note::plain(text!(self.messages, "class-list-changed")));
            self.route = class.form();
        }
    }
}
