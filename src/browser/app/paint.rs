//! Paints whichever screen the page is on.

use super::{App, Screen, settings};
use crate::browser::frame::{self, Painted};
use crate::browser::saved_progress::{self, environment};
use crate::browser::{home, list_pages, shelf, stats};
use crate::engine::deck::Deck;
use crate::html::layout::Page;
use crate::messages::text;
use crate::session::Daily;

impl App {
    /// The current screen, or the first one if what it needs is gone.
    pub(super) fn paint(&mut self) -> Painted {
        match (&mut self.screen, &self.class) {
            (Screen::Solo(solo), _) => return solo.paint(self.messages, &self.voices),
            (Screen::Class, Some((_, class))) => return class.paint(self.messages, &self.voices),
            _ => {}
        }
        self.other_screen().unwrap_or_else(|| self.home()).into()
    }

    /// The first screen.
    fn home(&mut self) -> Page {
        self.screen = Screen::Home;
        let due = environment()
            .saver
            .read(|store| store.due(shelf::now().day))
            .map_or(0, |(count, _)| count);
        home::page(
            self.messages,
            due,
            &todays_daily(None),
            &settings(),
            !self.voices.languages.is_empty(),
            self.alert.as_deref(),
        )
    }

    /// The current screen, if it is none of play and not the first.
    fn other_screen(&mut self) -> Option<Page> {
        let (messages, alert) = (self.messages, self.alert.as_deref());
        Some(match &self.screen {
            Screen::Home | Screen::Solo(_) | Screen::Class => return None,
            Screen::Menu(fields) => {
                let list = self.chosen.as_ref()?;
                list_pages::menu(
                    messages,
                    list,
                    &todays_daily(Some(&list.loaded.deck)),
                    fields,
                    self.voices.language_for(&list.loaded.deck).is_some(),
                    alert,
                )
            }
            Screen::Reading { list, former, loaded } => {
                list_pages::reading(messages, list, former.as_deref(), loaded.as_deref(), alert)
            }
            Screen::Remove => {
                let warning = text!(
                    messages,
                    "remove-list-warning",
                    name = &self.chosen.as_ref()?.loaded.deck.name
                );
                let yes = frame::button("remove-now", &[], text!(messages, "yes-remove"), "danger");
                frame::question(messages, text!(messages, "remove-list"), warning, yes, "list")
            }
            Screen::Restore(theirs) => {
                let ours = saved_progress::rounds_in(&self.progress.as_ref()?.db);
                let warning = text!(messages, "restore-warning", theirs = *theirs, ours = ours);
                let yes = frame::button("restore", &[], text!(messages, "restore-yes"), "danger");
                frame::question(messages, text!(messages, "restore-question"), warning, yes, "home")
            }
            Screen::Stats(address) => {
                let (address, today) = (address.clone(), shelf::now().day);
                let (store, deck) = self.store_for(&address).ok()?;
                stats::page(
                    messages,
                    &store.stats(deck, false, today).ok()?,
                    store.suspended(deck).ok()?.len(),
                    &address,
                    today,
                )
            }
        })
    }
}

/// Today's daily on a list, or on the built-in decks.
fn todays_daily(list: Option<&Deck>) -> Daily {
    Daily::of(shelf::now().date(), list, &mut environment().saver)
}
