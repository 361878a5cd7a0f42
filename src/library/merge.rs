//! Takes a backup into the library, all of it or none.
//!
//! Lists only ever gain rows, so a merge takes the rows of both sides, and each property and card is then its latest
//! row. `progress::merge` does the history. Nothing here depends on which side is which, or on what was merged before.

use std::io::ErrorKind;

use hashbrown::HashSet;

use super::backup::{Archive, Backup, BackupError};
use super::difference::Difference;
use super::error::{LibraryError, Result};
use super::file_lists::list_of;
use super::list::{List, ListId};
use super::{Library, log};
use crate::engine::letters::natural_order;
use crate::progress::StoreError;
use crate::progress::files::FileDeck;
use crate::progress::merge;

/// What came in.
#[derive(Default)]
pub struct Merged {
    /// How many rounds.
    pub rounds: usize,
    /// How many cards got another schedule, or were suspended or restored.
    pub cards: usize,
    /// Each list that is new or has changed, in the order of their names.
    pub lists: Vec<ListNews>,
    /// Whether the settings have changed.
    pub has_settings: bool,
    /// How many Anki packages.
    pub packages: usize,
    /// The names of the lists whose packages neither side has.
    pub without_media: Vec<String>,
}

impl Merged {
    /// Whether nothing did.
    pub fn is_empty(&self) -> bool {
        self.rounds + self.cards + self.packages == 0 && self.lists.is_empty() && !self.has_settings
    }
}

/// What a merge did to one list.
pub struct ListNews {
    /// Its id.
    pub id: ListId,
    /// Its name.
    pub name: String,
    /// What happened to it.
    pub news: News,
    /// How many more of its cards have an edit that lost to another device's.
    pub clashes: usize,
    /// The file here that it stood for unseen, and now differs from.
    pub file: Option<String>,
}

/// What can happen to a list.
pub enum News {
    /// It is new, with this many cards.
    New(usize),
    /// It has changed, and may have had another name.
    Changed { difference: Difference, old_name: Option<String> },
    /// It has been removed, or has come in as a removed list.
    Removed,
    /// It has been put back.
    PutBack,
}

/// A list that a merge will touch, as it was.
struct Before {
    id: ListId,
    list: Option<List>,
    /// The cards and stamps of its edits that had lost.
    lost: HashSet<(i64, i64)>,
}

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
        let mut merged = self.join()?;
        if !is_wanted {
            return Ok(merged);
        }
        // Packages are stored first, since one that nothing names does no harm.
        let mut stored = Vec::new();
        let done = self.take_packages(archive, &mut stored).and_then(|()| Ok(change.commit()?));
        self.drop_unused(if done.is_ok() { &packages_before } else { &stored })?;
        done?;
        merged.packages = stored.len();
        for list in self.lists()?.into_iter().filter(|list| !list.properties.is_removed) {
            let is_news = merged.lists.iter().any(|news| news.id == list.id);
            if is_news
                && list
                    .properties
                    .packages
                    .iter()
                    .any(|package| self.packages.read(package).is_none())
            {
                merged.without_media.push(list.properties.name);
            }
        }
        Ok(merged)
    }

    /// Takes in all that the attached database has.
    fn join(&self) -> Result<Merged> {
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
        // Plain review must be able to ask what is now due in a file that is gone.
        for deck in self.store.file_decks()? {
            if let Some(list) = deck.list.filter(|list| history.lists.contains(list))
                && !self.store.has_file(&deck.address)
            {
                self.store.show_list(&list)?;
            }
        }
        // Only now is it known which lists are shown, and so which names need a number.
        let summaries = self.lists()?;
        for news in &mut lists {
            if let Some(list) = summaries.iter().find(|list| list.id == news.id) {
                news.name.clone_from(&list.properties.name);
            }
        }
        lists.sort_by(|a, b| natural_order(&a.name, &b.name));
        let has_settings = self.settings()? != settings;
        Ok(Merged {
            rounds: history.rounds,
            cards: history.cards,
            lists,
            has_settings,
            ..Merged::default()
        })
    }

    /// Each list of which the attached database has a row that we lack.
    fn lists_with_new_rows(&self) -> Result<Vec<Before>> {
        let sql = "SELECT list FROM (SELECT list, card, stamp FROM theirs.card_edits
                                     EXCEPT SELECT list, card, stamp FROM main.card_edits)
                   UNION SELECT list FROM (SELECT list, property, stamp FROM theirs.list_edits
                                           EXCEPT SELECT list, property, stamp FROM main.list_edits)";
        let ids: rusqlite::Result<Vec<i64>> =
            self.db().prepare(sql)?.query_map([], |row| row.get(0))?.collect();
        let mut lists = Vec::new();
        for id in ids?.into_iter().map(ListId) {
            let lost = self
                .other_versions(id)?
                .iter()
                .map(|version| (version.card, version.stamp))
                .collect();
            lists.push(Before { id, list: log::read(self.db(), id)?, lost });
        }
        Ok(lists)
    }

    /// What has happened to a list, if anything that the user would notice has. One that was hidden is then shown.
    fn news(&self, Before { id, list: before, lost }: Before) -> Result<Option<ListNews>> {
        let Some(after) = log::read(self.db(), id)? else { return Ok(None) };
        let versions = self.other_versions(id)?;
        let clashes = versions
            .iter()
            .filter(|version| !lost.contains(&(version.card, version.stamp)))
            .count();
        let is_its_file = |deck: &FileDeck| deck.hides_list && list_of(deck) == Some(id);
        let file = self.store.file_decks()?.into_iter().find(is_its_file).map(|deck| deck.name);
        let name = after.properties.name.clone();
        let news = match before {
            None if after.properties.is_removed => News::Removed,
            None => News::New(after.len()),
            Some(before) => match (before.properties.is_removed, after.properties.is_removed) {
                (true, true) => return Ok(None),
                (false, true) => News::Removed,
                (true, false) => News::PutBack,
                (false, false) => {
                    let difference = Difference::between(&before, &after);
                    let is_renamed = before.properties.name != name;
                    let has_settings =
                        is_renamed || before.properties.language != after.properties.language;
                    if difference.is_empty() && clashes == 0 && (file.is_some() || !has_settings) {
                        return Ok(None);
                    }
                    let old_name = Some(before.properties.name).filter(|_| is_renamed);
                    News::Changed { difference, old_name }
                }
            },
        };
        self.store.show_list(&id.to_string())?;
        Ok(Some(ListNews { id, name, news, clashes, file }))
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
