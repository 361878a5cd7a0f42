//! How a file comes into the library, with its history and media.

use super::error::{LibraryError, Result};
use super::list::{List, ListId, MOST_CARDS};
use super::log::ChangeKind;
use super::{Library, UpdateMode, log, places};
use crate::decks::LoadedDeck;
use crate::engine::deck::Deck;
use crate::engine::letters::clean;
use crate::progress::StoreError;
use crate::progress::kept::Arrival;
use crate::progress::takeover::TakenOver;

/// What starts the address of a stored package.
const PACKAGES: &str = "packages/";

/// Whether an address is one that a stored package could have. No other may be read or dropped for a backup's list.
pub fn is_package_address(address: &str) -> bool {
    let id = address.strip_prefix(PACKAGES).and_then(|name| name.strip_suffix(".apkg"));
    id.is_some_and(|id| id.len() == 16 && id.bytes().all(|digit| digit.is_ascii_hexdigit()))
}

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
        check_size(file)?;
        let transaction = self.db().unchecked_transaction()?;
        if unedited.is_none()
            && let Some(list) = self.adopt_hidden_list(name, file)?
        {
            transaction.commit()?;
            return Ok((list, None));
        }
        let mut list = List::empty(ListId(0));
        list.properties.name = clean(name).into_owned();
        list.properties.pace = file.pace;
        let places = list.update(file, UpdateMode::default()).places;
        if let Some(unedited) = unedited {
            list.note_unedited(unedited);
        }
        self.check(&List::empty(list.id), &list)?;
        list.give_card_ids();
        list.id = self.free_id(&list)?;
        let kept = self.take_file(None, list, file, &places, progress)?;
        transaction.commit()?;
        Ok(kept)
    }

    /// The id for a list that has just come from a file.
    pub(super) fn free_id(&self, list: &List) -> Result<ListId> {
        for id in list.possible_ids() {
            if !log::is_taken(self.db(), id)? {
                return Ok(id);
            }
        }
        Ok(self.new_list_id())
    }

    /// Stores such a list.
    pub(super) fn save_new(&self, list: &mut List) -> Result<()> {
        places::settle(&mut list.entries);
        log::write_new(self.db(), list, self.stamp_after(log::latest_stamp(self.db(), list.id)?))
    }

    /// Updates a list from a file, as [`List::update`] does, and says what was taken over from Anki.
    pub fn update(
        &self,
        id: ListId,
        file: &LoadedDeck,
        mode: UpdateMode,
        progress: Progress,
    ) -> Result<(List, Option<TakenOver>)> {
        check_size(file)?;
        let transaction = self.db().unchecked_transaction()?;
        let before = self.list(id)?;
        let mut list = before.clone();
        list.properties.pace = file.pace.over(list.properties.pace);
        let places = list.update(file, mode).places;
        let updated = self.take_file(Some(&before), list, file, &places, progress)?;
        transaction.commit()?;
        self.drop_unused(&before.properties.packages)?;
        Ok(updated)
    }

    /// Stores a list that has taken in a file's cards at some `places`, and brings the file's history and media. Unless
    /// it is new, this is how it was `before`.
    pub(super) fn take_file(
        &self,
        before: Option<&List>,
        mut after: List,
        file: &LoadedDeck,
        places: &[Option<usize>],
        progress: Progress,
    ) -> Result<(List, Option<TakenOver>)> {
        let copy = format!("{PACKAGES}{:016x}.apkg", self.new_id());
        let package = file.packages.first().filter(|_| !file.is_kept());
        if file.is_kept() {
            after.properties.packages.extend(file.packages.clone());
        } else if let Some(package) = package {
            let packages = &mut after.properties.packages;
            packages.retain(|old| !self.has_all_media_of(package, old));
            packages.insert(0, copy.clone());
        }
        match before {
            Some(before) => after = self.save(before, after, ChangeKind::Update, None)?,
            None => self.save_new(&mut after)?,
        }

        let arrival = Arrival { file, list: &after.loaded(), places };
        if !file.is_kept() && !file.is_builtin() {
            self.store.move_history(&arrival)?;
        }
        let taken_over = self.store.take_over(&arrival, (self.clock)(), progress)?;
        self.store.follow_list(arrival.list, after.properties.is_removed)?;
        if let Some(package) = package {
            self.packages.copy(package, &copy).map_err(StoreError::from)?;
        }
        Ok((after, taken_over))
    }

    /// Whether one package has every picture and sound that another has.
    fn has_all_media_of(&self, package: &str, other: &str) -> bool {
        let Some(other) = self.packages.open(other) else { return true };
        self.packages.open(package).is_some_and(|media| media.has_all_of(&other))
    }
}

/// Refuses a file that has too many cards to keep.
fn check_size(file: &LoadedDeck) -> Result<()> {
    if file.deck.len() > MOST_CARDS { Err(LibraryError::TooManyCards) } else { Ok(()) }
}
