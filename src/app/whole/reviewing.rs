//! Starting a review, and all that is done around one: its settings, its weights and its suspended cards.

use super::{Route, WholePage};
use crate::app::choice::Choice;
use crate::app::error::PageError;
use crate::app::saved_game::{Origin, SavedGame};
use crate::app::screens::frame::Note;
use crate::app::screens::parts::Workload;
use crate::app::screens::review;
use crate::app::solo::Solo;
use crate::decks::{LoadedDeck, Pace};
use crate::html::fields::Fields;
use crate::library::{ChangeKind, List, ListId};
use crate::messages::text;
use crate::session::{ReviewDecks, ReviewOptions, Session, for_dictation, is_spelling_list};

/// What starts the key of the pace of a built-in list, which is not in the library.
pub const PACE: &str = "pace/";

impl WholePage {
    /// A review of some lists, or of all that is due: in `due_lists`, or else wherever anything is.
    pub(super) fn review(
        &self,
        list: Option<LoadedDeck>,
        due_lists: Option<Vec<String>>,
        origin: Origin,
    ) -> Solo {
        let studied = if list.is_some() { Vec::new() } else { self.workloads() };
        let has_due = |own: &Workload| own.due + own.held_back > 0;
        let due =
            studied.iter().filter(|(_, own)| has_due(own)).map(|(address, _)| address.clone());
        let due_lists = due_lists.unwrap_or_else(|| due.collect());
        let load = |address: &String| self.load(address).ok().map(for_dictation);
        let mut lists: Vec<LoadedDeck> = match &list {
            Some(list) => list.parts().to_vec(),
            None => due_lists.iter().filter_map(load).collect(),
        };
        let with_address =
            |list: &LoadedDeck| Some((Some(list.address.clone()), self.device.media(list)?));
        let media: Vec<_> = lists.iter().filter_map(with_address).collect();
        let mut options = ReviewOptions::for_screen();
        options.settings.shows_media = !media.is_empty();
        options.settings.dictates = lists.iter().any(is_spelling_list);
        options.settings.is_gentle =
            options.settings.dictates && lists.iter().all(is_spelling_list);
        // These are there only to be named at the end.
        let with_new =
            studied.iter().filter(|(address, own)| own.new > 0 && !due_lists.contains(address));
        lists.extend(with_new.filter_map(|(address, _)| load(address)));
        let decks = list.map_or(ReviewDecks::Due(lists), |list| ReviewDecks::Named(Box::new(list)));
        let session =
            Session::review(options, decks, self.memory.environment(), &self.device.log_progress());
        let mut solo = Solo::new(session, origin, media);
        solo.due_lists = due_lists;
        solo
    }

    /// Saves the form of a list's settings for review, and goes back to the list.
    pub(super) fn save_review_settings(
        &mut self,
        choice: Choice,
        fields: &Fields,
    ) -> Result<(), PageError> {
        self.change_pace(&choice, |_| review::pace_in(fields))?;
        self.route = Route::List(choice);
        Ok(())
    }

    /// Has a list flipped or typed from now on, starting with the review on screen.
    pub(super) fn set_flip(&mut self, choice: &Choice, flip: bool) -> Result<(), PageError> {
        self.change_pace(choice, |pace| Pace { flip: Some(flip), ..pace })?;
        self.notes.clear();
        self.notes.push(Note::plain(text!(self.messages, "flip-chosen")));
        // The card on screen stays if it is still to be typed.
        match self.game_id().and_then(|id| SavedGame::find(&self.device, id)) {
            Some(saved) if !flip => self.resume(saved),
            _ => self.play_again(),
        }
    }

    /// Changes the pace of the first list of a choice.
    fn change_pace(
        &mut self,
        choice: &Choice,
        change: impl Fn(Pace) -> Pace,
    ) -> Result<(), PageError> {
        let LoadedDeck { address, pace, .. } = self.choose(choice)?.lists[0].clone();
        let saved = text!(self.messages, "saved");
        if let Some(id) = ListId::at(&address) {
            let edit = |list: &mut List| {
                list.properties.pace = change(list.properties.pace);
                Ok(())
            };
            self.change(id, || saved, |library| library.change(id, ChangeKind::Settings, edit))?;
        } else {
            self.device.storage.put_json(&format!("{PACE}{address}"), &change(pace));
            self.notes.push(Note::result(saved, None));
            self.forget_old_cards();
            self.forget_workload(&address);
        }
        Ok(())
    }

    /// Fits the weights to the reviews of a list, or of all, and says what came of it.
    pub(super) fn optimise(&mut self, choice: Option<Choice>) -> Result<(), PageError> {
        let (mut store, deck) = self.store_for(choice.as_ref())?;
        let fit = store.optimise(deck)?;
        self.notes.push(Note::result(self.messages.fit(&fit), None));
        Ok(())
    }

    /// Brings back the suspended card that a form names, or all those that are shown.
    pub(super) fn unsuspend(&mut self, fields: &Fields) -> Result<(), PageError> {
        let (mut store, deck) = self.store_for(Choice::in_form(fields).as_ref())?;
        let mut cards =
            review::found(store.suspended(deck)?, fields.sent("search").unwrap_or_default());
        if let Some(card) = fields.number("card") {
            cards.retain(|own| own.direction == (card, fields.has("reversed")));
        }
        store.restore(&cards)?;
        self.notes
            .push(Note::result(text!(self.messages, "cards-restored", count = cards.len()), None));
        Ok(())
    }
}
