//! Saving a backup, and restoring one.

use super::WholePage;
use crate::app::device::INCOMING;
use crate::app::error::PageError;
use crate::app::request::Download;
use crate::app::saved_progress;
use crate::app::screens::frame::Note;
use crate::decks::{BUILTIN, KEPT};
use crate::library::Summary;
use crate::messages::text;
use crate::progress::SCHEMA;
use crate::session::ProgressStorage;

impl WholePage {
    /// Gives the player a backup.
    pub(super) fn back_up(&mut self) -> Result<(), PageError> {
        let progress = self.progress.as_mut().ok_or(PageError::NotStored)?;
        let bytes = progress.backup().map_err(|_| PageError::NotStored)?;
        self.download =
            Some(Download { name: "progress.db".to_owned(), bytes, is_for_printing: false });
        Ok(())
    }

    /// The key of the backup among the files that were just chosen, if there is one.
    pub(super) fn incoming_backup(&self) -> Option<String> {
        let keys = self.device.storage.keys(INCOMING);
        keys.into_iter().find(|key| saved_progress::is_backup(&self.device, key))
    }

    /// Replaces all progress with that of the backup that was just chosen. Lists that it lacks stay.
    pub(super) fn restore(&mut self) -> Result<(), PageError> {
        let key = self.incoming_backup().ok_or(PageError::BackupUnusable)?;
        let progress = self.progress.as_mut().ok_or(PageError::BackupUnusable)?;
        let backup =
            saved_progress::backup_in(&self.device, &key).map_err(|_| PageError::BackupUnusable)?;
        self.memory.open()?;
        let ours = SCHEMA.in_memory(Some(&mut progress.db))?;
        let joined = self.device.library(saved_progress::store_in(&self.device, backup));
        joined.restore_over(&ours).map_err(|_| PageError::BackupUnusable)?;
        progress.replace(joined.store.database()).map_err(|_| PageError::BackupUnusable)?;
        self.forget_old_cards();
        self.bring_over_earlier_lists();

        self.notes.push(Note::plain(text!(self.messages, "backup-restored")));
        for Summary { properties, .. } in self.all_lists() {
            let is_missing = |package: &String| self.device.storage.size(package).is_none();
            if !properties.is_removed && properties.packages.iter().any(is_missing) {
                self.notes.push(Note::plain(text!(
                    self.messages,
                    "package-not-here",
                    name = properties.name
                )));
            }
        }
        for deck in joined.store.studied((self.device.clock)().day)? {
            if !deck.address.starts_with(BUILTIN) && !deck.address.starts_with(KEPT) {
                self.notes.push(Note::plain(text!(
                    self.messages,
                    "list-not-here",
                    name = deck.name
                )));
            }
        }
        Ok(())
    }
}
