//! Which screens get an entry of their own in the browser's history.

use super::route::Kind;
use super::{Route, WholePage};
use crate::app::action::Action;
use crate::app::request::Request;

/// What matters about the screen that a request came from.
pub struct Departure {
    kind: Kind,
    /// The address of the screen above it.
    above: Option<String>,
    /// The id of the draft that it showed.
    draft: Option<String>,
    is_question: bool,
    /// Whether it was a class's game itself, and no screen beside that.
    is_class_game: bool,
    /// Whether there was none, since the page had only just opened.
    is_start: bool,
}

impl WholePage {
    /// The screen as it is before a request.
    pub(super) fn departure(&self) -> Departure {
        let shows_draft =
            matches!(self.route, Route::Reading { .. } | Route::NameTaken(_) | Route::Update(..));
        Departure {
            kind: self.route.kind(),
            above: self.above(&self.route).map(|above| self.address(&above)),
            draft: self.drafts.first().filter(|_| shows_draft).map(|draft| draft.id.clone()),
            is_question: matches!(self.route, Route::Question(_)),
            is_class_game: self
                .projector
                .as_ref()
                .is_some_and(|class| class.play.aside().is_none()),
            is_start: !self.has_begun,
        }
    }

    /// Whether a request opens the page with no address, while no other tab has a game on screen.
    pub(super) fn is_reopened(&self, request: &Request) -> bool {
        !self.has_begun && has_no_address(request) && !request.browser.is_playing_elsewhere
    }

    /// Whether Back is to lead from this screen to the one that a request came from. It is not if the
    /// request itself went back, or if that screen has been dealt with.
    pub(super) fn is_onward(
        &self,
        from: &Departure,
        action: Option<Action>,
        request: &Request,
    ) -> bool {
        let has_lost_draft =
            from.draft.as_ref().is_some_and(|id| self.drafts.iter().all(|draft| draft.id != *id));
        let has_gone_up = from.above == Some(self.address(&self.route));
        match action {
            // Back from a game that has opened by itself leads to the first screen.
            Some(Action::Visit) => {
                from.is_start && has_no_address(request) && self.game_id().is_some()
            }
            Some(Action::Up | Action::Remove | Action::NotStored | Action::Crashed) => false,
            _ if from.is_question || has_lost_draft || has_gone_up => false,
            _ => from.kind != self.route.kind() || from.is_class_game,
        }
    }
}

/// Whether a visit is to the page itself, with nothing after its `#`.
fn has_no_address(request: &Request) -> bool {
    request.text.as_deref().unwrap_or_default().is_empty()
}
