//! A page that is a hand-out: one assignment, whose moves are stored.

use super::action::Action;
use super::class_play::{Attempt, Audience, ClassPlay};
use super::device::Device;
use super::preferences::Preferences;
use super::request::{PlatformScore, Reply, Request};
use super::screens::frame;
use crate::class::{Work, score_of};
use crate::html::handout::Handout;

/// The state of a hand-out.
pub struct HandoutPage {
    device: Device,
    play: ClassPlay,
}

impl HandoutPage {
    /// A hand-out before its first request.
    pub fn new(handout: Handout, device: Device) -> Self {
        Self { device, play: ClassPlay::new(handout, Audience::Pupil) }
    }

    /// Does what a request asks, stores what that changed, and paints the screen.
    pub fn handle(
        &mut self,
        action: Option<Action>,
        request: &Request,
        preferences: &Preferences,
    ) -> Reply {
        let storage = &self.device.storage;
        let key = format!("handout/{}/{}", self.play.handout.id, request.learner);
        self.play.use_voices(&preferences.voices);
        if request.is_reloaded
            && let Some(stored) = storage.get_json::<Attempt>(&key)
        {
            self.play.go_on_from(stored);
        }
        let was_aside = self.play.aside().is_some();
        if action == Some(Action::Visit) {
            self.play.show(request.text.as_deref().unwrap_or_default().trim_start_matches('?'));
        } else if !request.fields.is_empty() && self.play.act(action, &request.fields) {
            storage.put_json(&key, &self.play.attempt());
        }
        let (page, saying) = self.play.paint(preferences, (self.device.clock)().date());
        Reply {
            html: frame::document(preferences.messages, page, 0, &[]),
            stays: action.is_none(),
            address: self.play.aside().map(|aside| format!("?{aside}")).unwrap_or_default(),
            is_onward: action != Some(Action::Visit) && !was_aside,
            is_in_game: self.play.is_playing(),
            saying,
            score: self.play.handout.is_scorm.then(|| platform_score(self.play.work())),
            download: None,
        }
    }
}

/// The share of all cards that were won, of which those won with help count half.
fn platform_score(work: &Work) -> PlatformScore {
    let score = score_of(&work.marks());
    let cards = work.assignment.rounds();
    let points = score.won * 100 - score.helped * 50;
    PlatformScore { percent: (points + cards / 2) / cards, is_finished: score.played == cards }
}
