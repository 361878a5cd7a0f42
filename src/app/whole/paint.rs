//! Paints whichever screen the page is on.

use super::{Reading, Route, WholePage};
use crate::app::action::Action;
use crate::app::lists::{self, List};
use crate::app::preferences::Preferences;
use crate::app::saved_progress;
use crate::app::screens::{self, frame};
use crate::app::speech::Saying;
use crate::engine::deck::Deck;
use crate::html::fields::Fields;
use crate::html::layout::Page;
use crate::messages::{Messages, text};
use crate::session::Daily;

impl WholePage {
    /// The current screen, or the first one if what it needs is gone, with the word that may be said.
    pub(super) fn paint(&mut self, preferences: &Preferences) -> (Page, Option<Saying>) {
        let messages = preferences.messages;
        let alert = self.error.as_ref().map(|error| error.message(messages));
        let alert = alert.as_deref();
        match (&mut self.route, &mut self.projector) {
            (Route::Solo(solo), _) => return solo.paint(preferences),
            (Route::Projector, Some(projector)) => {
                projector.play.use_voices(&preferences.voices);
                return projector.play.paint(preferences, (self.device.clock)().date());
            }
            _ => {}
        }
        let page = match &self.route {
            Route::Home | Route::Solo(_) | Route::Projector => None,
            Route::Menu(fields) => self.menu_page(preferences, fields, alert),
            Route::Reading(reading) => Some(self.reading_page(messages, reading, alert)),
            Route::Remove => self.remove_question(messages),
            Route::Restore(rounds) => self.restore_question(messages, *rounds),
            Route::Stats(address) => self.stats_page(messages, address.clone().as_deref()),
        };
        if let Some(page) = page {
            return (page, None);
        }
        self.route = Route::Home;
        (self.home_page(preferences, alert), None)
    }

    /// The first screen.
    fn home_page(&self, preferences: &Preferences, alert: Option<&str>) -> Page {
        let today = (self.device.clock)().day;
        let due = self.memory.environment().saver.read(|store| store.due(today));
        let due = due.map_or(0, |(count, _)| count);
        screens::home::page(
            preferences,
            &List::all(&self.device),
            due,
            &self.todays_daily(None),
            alert,
        )
    }

    /// The menu of the chosen list.
    fn menu_page(
        &self,
        preferences: &Preferences,
        fields: &Fields,
        alert: Option<&str>,
    ) -> Option<Page> {
        let list = self.chosen.as_ref()?;
        let daily = self.todays_daily(Some(&list.loaded.deck));
        let has_voice = preferences.voices.language_for(&list.loaded.deck).is_some();
        Some(screens::list::menu(preferences.messages, list, &daily, fields, has_voice, alert))
    }

    /// How a list is read.
    fn reading_page(&self, messages: Messages, reading: &Reading, alert: Option<&str>) -> Page {
        let Reading { list, kept_name, loaded } = reading;
        let is_taken = lists::exists(&self.device, &lists::address_of(&list.name));
        let replaces = is_taken && kept_name.as_ref() != Some(&list.name);
        screens::list::reading(messages, list, replaces, loaded.as_ref(), alert)
    }

    /// The question before the chosen list is removed.
    fn remove_question(&self, messages: Messages) -> Option<Page> {
        let name = &self.chosen.as_ref()?.loaded.deck.name;
        let warning = text!(messages, "remove-list-warning", name = name);
        let yes = frame::button(Action::RemoveNow, &[], text!(messages, "yes-remove"), "danger");
        Some(frame::question(messages, text!(messages, "remove-list"), warning, yes, Action::List))
    }

    /// The question before a backup with this many rounds is restored.
    fn restore_question(&self, messages: Messages, theirs: u32) -> Option<Page> {
        let ours = saved_progress::rounds_in(&self.progress.as_ref()?.db);
        let warning = text!(messages, "restore-warning", theirs = theirs, ours = ours);
        let yes = frame::button(Action::Restore, &[], text!(messages, "restore-yes"), "danger");
        Some(frame::question(
            messages,
            text!(messages, "restore-question"),
            warning,
            yes,
            Action::Home,
        ))
    }

    /// The stats of the list at an address, or of all.
    fn stats_page(&mut self, messages: Messages, address: Option<&str>) -> Option<Page> {
        let today = (self.device.clock)().day;
        let (store, deck) = self.store_for(address).ok()?;
        let stats = store.stats(deck, false, today).ok()?;
        let suspended = store.suspended(deck).ok()?.len();
        Some(screens::stats::page(messages, &stats, suspended, address.unwrap_or_default(), today))
    }

    /// Today's daily on a list, or on the built-in decks.
    fn todays_daily(&self, list: Option<&Deck>) -> Daily {
        Daily::of((self.device.clock)().date(), list, &mut self.memory.environment().saver)
    }
}
