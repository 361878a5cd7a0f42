//! How lists come into the library: from a file, with its history and media, or from a backup.

use hashbrown::HashMap;
use rusqlite::Connection;

use super::error::{LibraryError, Result};
use super::list::{List, ListId, MOST_CARDS};
use super::log::ChangeKind;
use super::{Library, UpdateMode, log};
use crate::decks::{CardId, LoadedDeck};
use crate::engine::deck::Deck;
use crate::progress::StoreError;
use crate::progress::kept::Arrival;
use crate::progress::takeover::TakenOver;

/// What starts the address of a stored package.
const PACKAGES: &str = "packages/";

/// Hears how much of an Anki package's log has been taken over, and how much there is.
type Progress<'a> = &'a dyn Fn(usize, usize);

impl Library {
    /// Keeps the chosen cards of a file as a new list, and says what was taken over from Anki. If the file's text
    /// was edited first, `unedited` has its cards as they were.
    pub fn keep(
        &self,
        name: &str,
        file: &LoadedDeck,
        unedited: Option<&Deck>,
        progress: Progress,
    ) -> Result<(List, Option<TakenOver>)> {
        self.take_file(None, file, progress, |list| {
            list.properties.name = name.to_owned();
            list.properties.pace = file.pace;
            let places = list.update(file, UpdateMode::default()).places;
            if let Some(unedited) = unedited {
                list.note_unedited(unedited);
            }
            places
        })
    }

    /// Updates a list from a file, as [`List::update`] does, and says what was taken over from Anki.
    pub fn update(
        &self,
        id: ListId,
        file: &LoadedDeck,
        mode: UpdateMode,
        progress: Progress,
    ) -> Result<(List, Option<TakenOver>)> {
        self.take_file(Some(id), file, progress, |list| {
            list.properties.pace = file.pace.over(list.properties.pace);
            list.update(file, mode).places
        })
    }

    /// Has `edit` take a file's cards into a list, or into a new one, and brings its history and media.
    fn take_file(
        &self,
        id: Option<ListId>,
        file: &LoadedDeck,
        progress: Progress,
        edit: impl FnOnce(&mut List) -> Vec<Option<usize>>,
    ) -> Result<(List, Option<TakenOver>)> {
        if file.deck.len() > MOST_CARDS {
            return Err(LibraryError::TooManyCards);
        }
        let change = self.db().unchecked_transaction()?;
        let (before, kind) = match id {
            Some(id) => (self.list(id)?, ChangeKind::Update),
            None => (List::empty(self.new_list_id()), ChangeKind::Keep),
        };
        let mut after = before.clone();
        let places = edit(&mut after);
        let copy = format!("{PACKAGES}{:016x}.apkg", self.new_id());
        let package = file.packages.first().filter(|_| !file.is_kept());
        if file.is_kept() {
            after.properties.packages.extend(file.packages.clone());
        } else if let Some(package) = package {
            let packages = &mut after.properties.packages;
            packages.retain(|old| !self.has_all_media_of(package, old));
            packages.insert(0, copy.clone());
        }
        let after = self.save(&before, after, kind, None)?;

        let arrival = Arrival { file, list: &after.loaded(), places: &places };
        if !file.is_kept() && !file.is_builtin() {
            self.store.move_history(&arrival)?;
        }
        let taken_over = self.store.take_over(&arrival, (self.clock)(), progress)?;
        self.store.follow_list(arrival.list, after.properties.is_removed)?;
        if let Some(package) = package {
            self.packages.copy(package, &copy).map_err(StoreError::from)?;
        }
        change.commit()?;
        self.drop_unused(&before.properties.packages)?;
        Ok((after, taken_over))
    }

    /// Whether one package has every picture and sound that another has.
    fn has_all_media_of(&self, package: &str, other: &str) -> bool {
        let Some(other) = self.packages.open(other) else { return true };
        self.packages.open(package).is_some_and(|media| media.has_all_of(&other))
    }

    /// Takes into a backup's library the lists of the database that it is to replace. A list that both have is then
    /// as the backup has it, by a change that can be undone.
    pub fn restore_over(&self, replaced: &Connection) -> Result<()> {
        let change = self.db().unchecked_transaction()?;
        let own: Result<Vec<List>> = self.lists()?.iter().map(|list| self.list(list.id)).collect();
        log::join(self.db(), replaced)?;
        for list in own? {
            self.go_back(&self.list(list.id)?, list, ChangeKind::Restore, None)?;
        }
        for summary in self.lists()? {
            let list = self.list(summary.id)?.loaded();
            if !self.store.has_played(&list)? {
                self.find_history(summary.id, &list)?;
            }
            self.store.follow_list(&list, summary.properties.is_removed)?;
        }
        Ok(change.commit()?)
    }

    /// Gives a list the history of the file that it was kept from, which a backup from before that has.
    fn find_history(&self, id: ListId, list: &LoadedDeck) -> Result<()> {
        let first = log::read_first(self.db(), id)?.ok_or(LibraryError::NoSuchList)?.loaded();
        let now: HashMap<CardId, usize> =
            (0..list.whole.len()).map(|at| (list.id_of(at), at)).collect();
        let places: Vec<_> =
            (0..first.whole.len()).map(|at| now.get(&first.id_of(at)).copied()).collect();
        let file = LoadedDeck::whole(Deck::clone(&first.whole), &list.label, String::new());
        Ok(self.store.move_history(&Arrival { file: &file, list, places: &places })?)
    }
}
