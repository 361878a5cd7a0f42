//! The game that is on screen: which it is, and going on with it after the page was closed or another tab played.

use super::{Route, WholePage};
use crate::app::error::PageError;
use crate::app::saved_game::SavedGame;
use crate::app::screens::frame::Note;

/// The key of the id of the game that was on screen last, until the player leaves it.
const ON_SCREEN: &str = "on-screen";

impl WholePage {
    /// The id of the game that is on screen, if one is.
    pub(super) fn game_id(&self) -> Option<&str> {
        match self.route {
            Route::Solo | Route::Mend(..) => Some(&self.solo.as_ref()?.origin.id),
            Route::Projector => Some(&self.projector.as_ref()?.origin.id),
            _ => None,
        }
    }

    /// Notes that the game on screen is no longer the one with the id `before`, if that is so.
    pub(super) fn note_game_on_screen(&self, before: Option<&str>) {
        let storage = &self.device.storage;
        match self.game_id() {
            now if now == before => {}
            Some(id) => storage.put_json(ON_SCREEN, &id),
            None if storage.get_json::<String>(ON_SCREEN).as_deref() == before => {
                storage.remove(ON_SCREEN)
            }
            None => {}
        }
    }

    /// Goes on with the game that was on screen when the page was closed, if that was today.
    pub(super) fn reopen_game(&mut self) -> Result<(), PageError> {
        let id: Option<String> = self.device.storage.get_json(ON_SCREEN);
        let game = id.and_then(|id| SavedGame::find(&self.device, &id));
        let now = (self.device.clock)();
        game.filter(|game| !game.is_finished && game.is_of_today(now))
            .map_or(Ok(()), |saved| self.resume(saved))
    }

    /// Takes up the game on screen where another tab has left it, if one has played on.
    pub(super) fn catch_up(&mut self) {
        let step = self
            .solo
            .as_ref()
            .map(|solo| solo.step)
            .or(self.projector.as_ref().map(|class| class.step));
        let saved = self.game_id().and_then(|id| SavedGame::find(&self.device, id));
        let Some(saved) = saved.filter(|saved| Some(saved.step) > step) else { return };
        let route = std::mem::replace(&mut self.route, Route::Home);
        if let Err(error) = self.resume(saved) {
            self.notes.push(Note::plain(error.message(self.messages)));
        } else if let (Route::Mend(..), Route::Solo) = (&route, &self.route) {
            self.route = route;
        }
    }
}
