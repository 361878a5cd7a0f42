//! The player's files: lists that are opened, mended, kept and removed, and backups.

use super::{App, Screen, Told};
use crate::browser::lists::{self, List};
use crate::browser::saved_progress::{self, InMemory};
use crate::decks::LoadedDeck;
use crate::formats::Media;
use crate::html::fields::Fields;
use crate::html::game_form::Shown;
use crate::messages::text;
use crate::progress::{Id, Store};
use crate::session::Storage;

/// The pictures and sounds of a deck, if it has any.
pub fn media_of(loaded: &LoadedDeck) -> Option<Media> {
    loaded.history.as_ref()?;
    List::at(&loaded.address)?.media()
}

impl App {
    /// The cards of the list at an address, which becomes the chosen one.
    pub(super) fn choose(&mut self, address: &str) -> Told<LoadedDeck> {
        if let Some(chosen) = self.chosen.as_ref().filter(|chosen| chosen.loaded.address == address)
        {
            return Ok(chosen.loaded.clone());
        }
        let loaded = match (lists::builtin(address), List::at(address)) {
            (Some(deck), _) => deck.load_whole(),
            (None, Some(list)) => list.load().map_err(|error| self.messages.deck_error(&error))?,
            (None, None) => return Err(text!(self.messages, "could-not-read")),
        };
        self.chosen =
            Some(Shown { has_media: media_of(&loaded).is_some(), loaded: loaded.clone() });
        Ok(loaded)
    }

    /// Goes to the menu of a list, or else back to that of the chosen one.
    pub(super) fn show_menu(&mut self, fields: &Fields) -> Told {
        if let Some(address) = fields.sent("list") {
            self.choose(address)?;
        }
        // The teacher's choices are filled in again, so that the same button goes on with the class.
        let unfinished = self.class.as_ref().filter(|(start, class)| {
            class.is_playing() && !fields.has("game") && start.sent("list") == fields.sent("list")
        });
        self.screen = Screen::Menu(unfinished.map_or(fields, |(start, _)| start).clone());
        Ok(())
    }

    /// Reads the file that was just chosen: a list, or a backup.
    pub(super) fn open(&mut self) -> Told {
        let list = List::incoming().ok_or_else(|| text!(self.messages, "could-not-read"))?;
        if !saved_progress::is_backup(&list.key()) {
            return self.show_reading(list, None);
        }
        let backup = saved_progress::backup_in(&list.key())
            .map_err(|_| text!(self.messages, "backup-unusable"))?;
        self.screen = Screen::Restore(saved_progress::rounds_in(&backup));
        Ok(())
    }

    /// Shows how a kept list is read.
    pub(super) fn mend(&mut self, address: &str) -> Told {
        let list = List::at(address).ok_or_else(|| text!(self.messages, "could-not-read"))?;
        let former = Some(list.name.clone());
        self.show_reading(list, former)
    }

    /// Reads a list, and shows how that went.
    fn show_reading(&mut self, list: List, former: Option<String>) -> Told {
        let read = list.load().map_err(|error| self.messages.deck_error(&error));
        let told = read.as_ref().map(drop).map_err(String::clone);
        self.screen = Screen::Reading { list, former, loaded: read.ok().map(Box::new) };
        told
    }

    /// Reads the list again if its form has changed, and then `keeps` it if asked.
    pub(super) fn read(&mut self, fields: &Fields, keeps: bool) -> Told {
        let Screen::Reading { list, former, loaded } = &mut self.screen else { return Ok(()) };
        let reading = fields.without(&["go", "name"]);
        list.name = fields.filled("name").unwrap_or(&list.name).to_owned();
        if reading != list.reading || loaded.is_none() {
            let (list, former) = (List { reading, ..list.clone() }, former.clone());
            self.show_reading(list, former)?;
        }
        if let (true, Screen::Reading { list, former, loaded: Some(loaded) }) =
            (keeps, &mut self.screen)
        {
            list.card_count = loaded.deck.len();
            list.keep();
            let renamed = former.as_ref().filter(|former| **former != list.name);
            renamed.and_then(|former| List::at(&lists::address_of(former))).inspect(List::remove);
            let loaded = list.named(LoadedDeck::clone(loaded));
            self.chosen = Some(Shown { has_media: media_of(&loaded).is_some(), loaded });
            self.screen = Screen::Menu(Fields::default());
        }
        Ok(())
    }

    /// Removes the chosen list.
    pub(super) fn remove(&mut self) {
        self.chosen
            .take()
            .and_then(|chosen| List::at(&chosen.loaded.address))
            .inspect(List::remove);
        self.screen = Screen::Home;
    }

    /// Saves a backup or, if it `restores`, takes the one that was just chosen.
    pub(super) fn back_up(&mut self, restores: bool) -> Told {
        let unusable = text!(self.messages, "backup-unusable");
        let progress = self.progress.as_mut().ok_or(&unusable)?;
        if !restores {
            return progress
                .offer_backup()
                .map_err(|_| text!(self.messages, "progress-not-stored"));
        }
        self.screen = Screen::Home;
        let backup = saved_progress::backup_in(&List::incoming().ok_or(&unusable)?.key());
        backup.and_then(|backup| progress.replace(&backup)).map_err(|_| unusable)?;
        self.notes.push(text!(self.messages, "backup-restored"));
        Ok(())
    }

    /// The store, with the saved deck of the list at an address if one is given. One that was never played
    /// has the id 0, which no round has.
    pub(super) fn store_for(&mut self, address: &str) -> Told<(Store, Option<Id>)> {
        let loaded = if address.is_empty() { None } else { Some(self.choose(address)?) };
        let failed = |error| self.messages.store_error(&error);
        let mut store = InMemory.open().map_err(failed)?;
        let deck = loaded.map(|loaded| store.played_deck(&loaded)).transpose().map_err(failed)?;
        Ok((store, deck.map(|id| id.unwrap_or(0))))
    }

    /// Goes to the stats, after bringing back the suspended cards if it `unsuspends`.
    pub(super) fn show_stats(&mut self, address: &str, unsuspends: bool) -> Told {
        let (mut store, deck) = self.store_for(address)?;
        if unsuspends {
            let restored = store.suspended(deck).and_then(|cards| store.restore(&cards));
            restored.map_err(|error| self.messages.store_error(&error))?;
        }
        self.screen = Screen::Stats(address.to_owned());
        Ok(())
    }
}
