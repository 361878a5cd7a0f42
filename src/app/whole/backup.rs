//! Saving a backup, merging one, and tidying up after that.

use std::io::Write;

use super::{Loss, Route, WholePage};
use crate::app::choice::Choice;
use crate::app::device::{INCOMING, OUTGOING};
use crate::app::error::PageError;
use crate::app::last_backup::LastBackup;
use crate::app::preferences::SETTINGS;
use crate::app::request::{Download, Handling};
use crate::app::screens::frame::Note;
use crate::formats::backup::{self, DATABASE};
use crate::html::fields::Fields;
use crate::library::{Backup, BackupError, LibraryError, ListId, backup_name};
use crate::messages::text;

impl WholePage {
    /// Whether what is stored cannot be opened.
    fn is_stored_unusable(&self) -> bool {
        self.progress.as_ref().is_some_and(|progress| progress.is_unusable)
    }

    /// Has the library carry the settings that are stored, if any are.
    pub(super) fn carry_settings(&self) -> Result<(), PageError> {
        let Some(settings) = self.device.storage.get_json::<serde_json::Value>(SETTINGS) else {
            return Ok(());
        };
        Ok(self.library()?.save_settings(&settings.to_string())?)
    }

    /// Gives the player a backup. If what is stored cannot be opened here, it is just that.
    pub(super) fn back_up(&mut self, handling: Handling) -> Result<(), PageError> {
        if let Some(progress) = self.progress.as_ref().filter(|progress| progress.is_unusable) {
            self.offer(DATABASE.to_owned(), &progress.stored_bytes(), Handling::Save);
            return Ok(());
        }
        self.carry_settings()?;
        let mut file = self.device.create(OUTGOING);
        let contents = self.library()?.back_up(&mut file)?;
        file.flush().map_err(|_| PageError::CouldNotWrite)?;
        let name = backup_name((self.device.clock)());
        self.download = Some(Download { name: name.clone(), handling });
        // A player may yet think better of sharing it.
        if handling == Handling::Save {
            LastBackup::note(&self.device, self.library()?.amount()?);
            let contents = self.messages.backup_contents(contents);
            self.notes.push(Note::result(
                text!(self.messages, "backup-saved", file = name, contents = contents),
                None,
            ));
        }
        Ok(())
    }

    /// Notes that the backup that was just made has gone to another app.
    pub(super) fn note_shared(&mut self) -> Result<(), PageError> {
        LastBackup::note(&self.device, self.library()?.amount()?);
        Ok(())
    }

    /// Whether any of the files that were just chosen is a backup, or is named as one.
    pub(super) fn has_incoming_backup(&self) -> bool {
        self.device.storage.keys(INCOMING).iter().any(|key| {
            let start =
                self.device.open(key).and_then(|(mut file, _)| backup::start_of(&mut file).ok());
            key.ends_with(".guesswork") || backup::recognises(&start.unwrap_or_default())
        })
    }

    /// The name of the one file that was just chosen, and the backup in it.
    fn incoming_backup(&self) -> Result<(String, Backup), PageError> {
        let [key] = &self.device.storage.keys(INCOMING)[..] else {
            return Err(PageError::BackupAmongOthers);
        };
        let name = key[INCOMING.len()..].to_owned();
        let (file, _) = self.device.open(key).ok_or(PageError::CouldNotRead)?;
        match Backup::read(Box::new(file)) {
            Ok(backup) => Ok((name, backup)),
            Err(cause) => Err(PageError::CannotMerge(name, cause)),
        }
    }

    /// Merges the backup that was just chosen. If that would replace what is stored, it asks first.
    pub(super) fn open_backup(&mut self) -> Result<(), PageError> {
        if !self.is_stored_unusable() {
            return self.merge();
        }
        self.incoming_backup()?;
        self.route = Route::Question(Loss::Unusable);
        Ok(())
    }

    /// Merges it, and says what came in.
    pub(super) fn merge(&mut self) -> Result<(), PageError> {
        let (name, backup) = self.incoming_backup()?;
        let mut library = self.library()?;
        let before = library.amount()?;
        let merged = library.merge(backup).map_err(|cause| match cause {
            LibraryError::Backup(cause) => PageError::CannotMerge(name.clone(), cause),
            _ => PageError::CannotMerge(name.clone(), BackupError::Damaged),
        })?;
        if let Some(progress) = self.progress.as_mut().filter(|progress| progress.is_unusable) {
            progress.give_up_stored();
            self.bring_over_earlier_lists();
        }
        LastBackup::note_merge(&self.device, before, library.amount()?);
        if let Some(settings) = library.settings()?.filter(|_| merged.has_settings) {
            self.device.storage.put(SETTINGS, settings.as_bytes());
        }
        self.collect_after_merge(&merged.marks.orphans)?;
        self.merged = Some((name, merged));
        self.route = Route::Merged;
        self.forget_old_cards();
        Ok(())
    }

    /// Makes one list of two. After a merge, it goes back to what else came in.
    pub(super) fn join(
        &mut self,
        both: [ListId; 2],
        is_after_merge: bool,
    ) -> Result<(), PageError> {
        let list = self.library()?.join_lists(both)?;
        self.forget_old_cards();
        self.notes.push(Note::result(self.messages.joined(&list), None));
        self.route = Route::List(Choice::of_lists([list.id]));
        if let Some((_, merged)) = self.merged.as_mut().filter(|_| is_after_merge) {
            merged.lists.retain(|news| !both.contains(&news.id));
            self.route = Route::Merged;
        }
        Ok(())
    }

    /// Has a card of a list read as in the other version that a form names.
    pub(super) fn take_version(&mut self, id: ListId, fields: &Fields) -> Result<(), PageError> {
        let mut versions = self.library()?.other_versions(id)?;
        let named = (fields.number("card"), fields.number("stamp"));
        versions.retain(|version| named == (Some(version.card), Some(version.stamp)));
        let done = text!(self.messages, "saved");
        self.change(id, || done, |library| library.take_versions(id, &versions)).map(drop)
    }
}
