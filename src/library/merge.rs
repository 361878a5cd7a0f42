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
use crate::progress::{Store, StoreError, merge};

impl Library {
    /// Merges a backup, and says what came in.
    pub fn merge(&mut self, Backup { store, archive }: Backup) -> Result<Merged> {
        self.beside(store, |library| library.merge_attached(archive))
    }

    /// Whether a merge of a backup would bring no round, schedule or edit.
    pub fn has_all_of(&mut self, backup: Backup) -> Result<bool> {
        self.beside(backup.store, |library| {
            let _taken_back = library.db().unchecked_transaction()?;
            Ok(library.lists_with_new_rows()?.is_empty() && library.take_rows()?.is_empty())
        })
    }

    /// Does some work with a backup's database attached to ours, once each deck of both has a list.
    fn beside<T>(&mut self, mut theirs: Store, work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        // Our new lists are hidden, and a backup would make them too. So they stay, whatever comes of the work.
        let transaction = self.db().unchecked_transaction()?;
        self.store.refresh_builtin_decks()?;
        self.give_lists(&self.store)?;
        transaction.commit()?;

        let transaction = theirs.database().unchecked_transaction()?;
        theirs.refresh_builtin_decks()?;
        self.give_lists(&theirs)?;
        transaction.commit()?;

        self.store.attach(&mut theirs)?;
        drop(theirs);
        let done = work(self);
        self.store.detach()?;
        done
    }

    /// Merges the attached database, and the packages of its archive.
    fn merge_attached(&self, archive: Option<Archive>) -> Result<Merged> {
        let transaction = self.db().unchecked_transaction()?;
        let packages_before = Vec::from_iter(self.used_packages()?);
        let lists_before = self.lists()?;
        let mut merged = self.take_rows()?;
        self.complete_news(&mut merged.lists, lists_before)?;

        // Packages are stored first, since one that nothing names does no harm.
        let mut stored = Vec::new();
        if let Err(cause) =
            self.take_packages(archive, &mut stored).and_then(|()| Ok(transaction.commit()?))
        {
            self.drop_unused(&stored)?;
            return Err(cause);
        }
        merged.packages = stored.len();
        for news in
            merged.lists.iter().filter(|list| !matches!(list.news, News::Removed | News::Joined))
        {
            if self.lacks_package(news)? {
                merged.without_media.push(news.name.clone());
            }
        }
        // A package that has been replaced by one that did not come may be the only copy.
        if self.used_packages()?.iter().all(|package| self.packages.read(package).is_some()) {
            self.drop_unused(&packages_before)?;
        }
        Ok(merged)
    }

    /// Takes in all that the attached database has.
    fn take_rows(&self) -> Result<Merged> {
        let db = self.db();
        let settings_before = self.settings()?;
        let rounds_before = self.store.total_rounds()?;
        let touched = self.lists_with_new_rows()?;
        db.execute_batch(include_str!("spare-joined.sql"))?;
        for table in ["changes", "list_edits", "card_edits", "settings"] {
            db.execute(
                &format!("INSERT OR IGNORE INTO main.{table} SELECT * FROM theirs.{table}"),
                [],
            )?;
        }

        // A card's text bears on its schedule, so it must be up to date first.
        let pairs = merge::pair(db)?;
        let mut to_follow: HashSet<ListId> = touched.iter().map(|before| before.id).collect();
        to_follow.extend(pairs.grown.iter().filter_map(|address| ListId::at(address)));
        for id in to_follow {
            if let Some(list) = log::read(db, id)? {
                self.store.follow_list(&list.loaded(), list.properties.is_removed)?;
                db.execute(include_str!("deleted-cards.sql"), (id.0, id.to_string()))?;
            }
        }
        let cards = merge::take_history(db, &pairs)?;
        self.catch_up_joined()?;
        merge::tidy(db)?;

        let mut lists = Vec::new();
        for before in touched {
            lists.extend(self.news(before)?);
        }
        let rounds = self.store.total_rounds()?.saturating_sub(rounds_before);
        let has_settings = self.settings()? != settings_before;
        let marks = self.merge_entries()?;
        Ok(Merged { rounds, cards, lists, has_settings, marks, ..Merged::default() })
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
