//! How lists come into the library: from a file, with its history and media, or from a backup.

use rusqlite::Connection;

use super::error::{LibraryError, Result};
use super::list::{List, ListId, MOST_CARDS};
use super::log::ChangeKind;
use super::{Library, UpdateMode, log};
use crate::decks::LoadedDeck;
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
        if id.is_none() {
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

    /// Takes in the lists of another database, with every change that was made to them there. One that has
    /// no history here takes that of a file with its cards, if that file is gone.
    pub fn join(&self, other: &Connection) -> Result<()> {
        let change = self.db().unchecked_transaction()?;
        log::join(self.db(), other)?;
        for summary in self.lists()? {
            let list = self.list(summary.id)?.loaded();
            if !self.store.has_played(&list)? {
                let file = LoadedDeck::whole((*list.whole).clone(), &list.label, String::new());
                let places: Vec<Option<usize>> = (0..list.whole.len()).map(Some).collect();
                self.store.move_history(&Arrival { file: &file, list: &list, places: &places })?;
            }
            self.store.follow_list(&list, summary.properties.is_removed)?;
        }
        Ok(change.commit()?)
    }
}
