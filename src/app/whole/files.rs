//! The player's files: lists that are opened, mended, kept and removed, and backups.

use super::{Note, Reading, Route, WholePage};
use crate::app::error::PageError;
use crate::app::lists::{self, List};
use crate::app::request::Download;
use crate::app::saved_progress;
use crate::decks::LoadedDeck;
use crate::html::fields::Fields;
use crate::html::game_form::Shown;
use crate::progress::{Id, Store};
use crate::session::ProgressStorage;

/// The id of a deck that was never played, which no round has.
const NEVER_PLAYED: Id = 0;

impl WholePage {
    /// The cards of the list at an address, which becomes the chosen one.
    pub(super) fn choose(&mut self, address: &str) -> Result<LoadedDeck, PageError> {
        if let Some(chosen) = &self.chosen
            && chosen.loaded.address == address
        {
            return Ok(chosen.loaded.clone());
        }
        let loaded = match lists::builtin(address) {
            Some(deck) => deck.load_whole(),
            None => List::at(&self.device, address)
                .ok_or(PageError::CouldNotRead)?
                .load(&self.device)?,
        };
        self.set_chosen(loaded.clone());
        Ok(loaded)
    }

    /// Makes a list that has been read the chosen one.
    fn set_chosen(&mut self, loaded: LoadedDeck) {
        let has_media = lists::media_of(&self.device, &loaded).is_some();
        self.chosen = Some(Shown { loaded, has_media });
    }

    /// Goes to the menu of a list, or else back to that of the chosen one.
    pub(super) fn show_menu(&mut self, fields: &Fields) -> Result<(), PageError> {
        if let Some(address) = fields.sent("list") {
            self.choose(address)?;
        }
        self.route = Route::Menu(fields.clone());
        // The teacher's choices are filled in again, so that the same button goes on with the class.
        if let Some(projector) = &self.projector
            && projector.play.is_playing()
            && projector.start.sent("list") == fields.sent("list")
            && !fields.has("game")
        {
            self.route = Route::Menu(projector.start.clone());
        }
        Ok(())
    }

    /// Reads the file that was just chosen: a list, or a backup.
    pub(super) fn open(&mut self) -> Result<(), PageError> {
        let list = List::incoming(&self.device).ok_or(PageError::CouldNotRead)?;
        if !saved_progress::is_backup(&self.device, &list.key()) {
            return self.show_reading(list, None);
        }
        let backup = saved_progress::backup_in(&self.device, &list.key())
            .map_err(|_| PageError::BackupUnusable)?;
        self.route = Route::Restore(saved_progress::rounds_in(&backup));
        Ok(())
    }

    /// Shows how a kept list is read.
    pub(super) fn mend(&mut self, address: Option<&str>) -> Result<(), PageError> {
        let list = address.and_then(|address| List::at(&self.device, address));
        let list = list.ok_or(PageError::CouldNotRead)?;
        let kept_name = Some(list.name.clone());
        self.show_reading(list, kept_name)
    }

    /// Reads a list, and shows how that went.
    fn show_reading(&mut self, list: List, kept_name: Option<String>) -> Result<(), PageError> {
        let outcome = list.load(&self.device);
        let loaded = outcome.as_ref().ok().cloned();
        self.route = Route::Reading(Box::new(Reading { list, kept_name, loaded }));
        outcome?;
        Ok(())
    }

    /// Takes the list's name from its form, and reads it again if the rest of the form has changed.
    pub(super) fn read_again(&mut self, fields: &Fields) -> Result<(), PageError> {
        let Route::Reading(reading) = &mut self.route else { return Ok(()) };
        if let Some(name) = fields.filled("name") {
            reading.list.name = name.to_owned();
        }
        let choices = fields.without(&["go", "name"]);
        if choices == reading.list.reading && reading.loaded.is_some() {
            return Ok(());
        }
        let list = List { reading: choices, ..reading.list.clone() };
        let kept_name = reading.kept_name.clone();
        self.show_reading(list, kept_name)
    }

    /// Keeps the list as its form says, and goes to its menu.
    pub(super) fn keep(&mut self, fields: &Fields) -> Result<(), PageError> {
        self.read_again(fields)?;
        let Route::Reading(reading) = &mut self.route else { return Ok(()) };
        let Some(loaded) = reading.loaded.take() else { return Ok(()) };
        reading.list.card_count = loaded.deck.len();
        reading.list.keep(&self.device);
        if let Some(old_name) = &reading.kept_name
            && *old_name != reading.list.name
        {
            lists::remove(&self.device, &lists::address_of(old_name));
        }
        let loaded = reading.list.named(loaded);
        self.set_chosen(loaded);
        self.route = Route::Menu(Fields::default());
        Ok(())
    }

    /// Removes the chosen list.
    pub(super) fn remove(&mut self) {
        if let Some(chosen) = self.chosen.take() {
            lists::remove(&self.device, &chosen.loaded.address);
        }
        self.route = Route::Home;
    }

    /// Gives the player a backup.
    pub(super) fn back_up(&mut self) -> Result<(), PageError> {
        let progress = self.progress.as_mut().ok_or(PageError::NotStored)?;
        let bytes = progress.backup().map_err(|_| PageError::NotStored)?;
        self.download =
            Some(Download { name: "progress.db".to_owned(), bytes, is_for_printing: false });
        Ok(())
    }

    /// Replaces all progress with the backup that was just chosen.
    pub(super) fn restore(&mut self) -> Result<(), PageError> {
        self.route = Route::Home;
        let progress = self.progress.as_mut().ok_or(PageError::BackupUnusable)?;
        let file = List::incoming(&self.device).ok_or(PageError::BackupUnusable)?;
        saved_progress::backup_in(&self.device, &file.key())
            .and_then(|backup| progress.replace(&backup))
            .map_err(|_| PageError::BackupUnusable)?;
        self.notes.push(Note::Restored);
        Ok(())
    }

    /// The store, with the id of the list at an address if one is given.
    pub(super) fn store_for(
        &mut self,
        address: Option<&str>,
    ) -> Result<(Store, Option<Id>), PageError> {
        let mut store = self.memory.open()?;
        let Some(address) = address else { return Ok((store, None)) };
        let deck = store.played_deck(&self.choose(address)?)?;
        Ok((store, Some(deck.unwrap_or(NEVER_PLAYED))))
    }

    /// Goes to the stats of a list, or of all, if they can be had.
    pub(super) fn show_stats(&mut self, address: Option<&str>) -> Result<(), PageError> {
        self.store_for(address)?;
        self.route = Route::Stats(address.map(String::from));
        Ok(())
    }

    /// Brings back the suspended cards of a list, or of all.
    pub(super) fn unsuspend(&mut self, address: Option<&str>) -> Result<(), PageError> {
        let (mut store, deck) = self.store_for(address)?;
        let cards = store.suspended(deck)?;
        store.restore(&cards)?;
        self.show_stats(address)
    }
}
