//! Takes a backup into the library, all of it or none.
//!
//! Lists only ever gain rows, so a merge takes the rows of both sides, and each property and card is then its latest
//! row. `progress::merge` does the history. Nothing here depends on which side is which, or on what was merged before.

use std::io::ErrorKind;

use hashbrown::HashSet;

use super::backup::{Archive, Backup, BackupError};
use super::error::{LibraryError, Result};
use super::list::ListId;
use super::news::{Merged, News};
use super::{Library, log};
use crate::progress::{StoreError, merge};

impl Library {
    /// Merges a backup, and says what came in.
    pub fn merge(&mut self, backup: Backup) -> Result<Merged> {
        self.merge_if(backup, true)
    }

    /// Says what a merge would bring, apart from packages.
    pub fn preview_merge(&mut self, backup: Backup) -> Result<Merged> {
        self.merge_if(backup, false)
    }

    /// Merges a backup and, unless that `is_wanted`, takes it back.
    fn merge_if(&mut self, backup: Backup, is_wanted: bool) -> Result<Merged> {
        // None of this shows, so it need not be part of the merge.
        let change = self.db().unchecked_transaction()?;
        self.store.refresh_builtin_decks()?;
        self.give_lists(&self.store)?;
        change.commit()?;

        let Backup { store: mut theirs, archive } = backup;
        let damaged = |_| LibraryError::Backup(BackupError::Damaged);
        let change = theirs.database().unchecked_transaction()?;
        theirs.refresh_builtin_decks().map_err(LibraryError::from).map_err(damaged)?;
        self.give_lists(&theirs).map_err(damaged)?;
        change.commit()?;

        self.store.attach(&mut theirs)?;
        drop(theirs);
        let merged = self.merge_attached(archive, is_wanted);
        self.store.detach()?;
        merged
    }

    /// Does so once its database is attached to ours.
    fn merge_attached(&self, archive: Option<Archive>, is_wanted: bool) -> Result<Merged> {
        let change = self.db().unchecked_transaction()?;
        let packages_before = Vec::from_iter(self.used_packages()?);
        let lists_before = self.lists()?;
        let mut merged = self.take_rows()?;
        if !is_wanted {
            return Ok(merged);
        }
        self.complete_news(&mut merged.lists, lists_before)?;

        // Packages are stored first, since one that nothing names does no harm.
        let mut stored = Vec::new();
        let done = self.take_packages(archive, &mut stored).and_then(|()| Ok(change.commit()?));
        self.drop_unused(if done.is_ok() { &packages_before } else { &stored })?;
        done?;
        merged.packages = stored.len();
        for news in merged.lists.iter().filter(|list| !matches!(list.news, News::Removed)) {
            if self.lacks_package(news)? {
                merged.without_media.push(news.name.clone());
            }
        }
        Ok(merged)
    }

    /// Takes in all that the attached database has.
    fn take_rows(&self) -> Result<Merged> {
        let db = self.db();
        let settings = self.settings()?;
        let touched = self.lists_with_new_rows()?;
        for table in ["changes", "list_edits", "card_edits", "settings"] {
            db.execute(
                &format!("INSERT OR IGNORE INTO main.{table} SELECT * FROM theirs.{table}"),
                [],
            )?;
        }

        // A card's text bears on its schedule, so it must be up to date first.
        let pairs = merge::pair(db)?;
        let grown = pairs.grown.iter().filter_map(|address| ListId::at(address));
        let to_follow: HashSet<ListId> =
            touched.iter().map(|before| before.id).chain(grown).collect();
        for id in to_follow {
            if let Some(list) = log::read(db, id)? {
                self.store.follow_list(&list.loaded(), list.properties.is_removed)?;
                db.execute(include_str!("deleted-cards.sql"), (id.0, id.to_string()))?;
            }
        }
        let history = merge::take_history(db, &pairs)?;

        let mut lists = Vec::new();
        for before in touched {
            lists.extend(self.news(before)?);
        }
        let has_settings = self.settings()? != settings;
        Ok(Merged {
            rounds: history.rounds,
            cards: history.cards,
            lists,
            has_settings,
            ..Merged::default()
        })
    }

    /// Stores the packages of an archive that a list needs and that are not here, and notes each as `stored`.
    fn take_packages(&self, archive: Option<Archive>, stored: &mut Vec<String>) -> Result<()> {
        let Some(mut archive) = archive else { return Ok(()) };
        let damaged = || LibraryError::Backup(BackupError::Damaged);
        for address in self.used_packages()? {
            let Some(index) = archive.index_for_name(&address) else { continue };
            if self.packages.read(&address).is_none() {
                let mut package = archive.by_index(index).map_err(|_| damaged())?;
                self.packages.write(&address, &mut package).map_err(|cause| {
                    match cause.kind() {
                        ErrorKind::InvalidData
                        | ErrorKind::InvalidInput
                        | ErrorKind::UnexpectedEof => damaged(),
                        _ => StoreError::from(cause).into(),
                    }
                })?;
                stored.push(address);
            }
        }
        Ok(())
    }
}
