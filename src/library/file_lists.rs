//! The lists that stand for files in backups.
//!
//! A file that is played without being kept gets a list at its first backup or merge, and that follows the file. It is
//! hidden, and the file is played as ever, until another device changes the list. `progress::files` has their one history.

use hashbrown::{HashMap, HashSet};

use super::error::{LibraryError, Result};
use super::ids::{self, CardIds};
use super::list::{Entry, List, ListId, from_json};
use super::log::ChangeKind;
use super::names::fit_name;
use super::{Library, log};
use crate::decks::{CardId, LoadedDeck};
use crate::progress::Id;
use crate::progress::files::FileDeck;

/// Of a file with more cards than this, such as a dictionary, a backup has only those that were played.
const LARGEST_FOLLOWED: usize = 100_000;

impl Library {
    /// Has a list stand for a file, under a name if it is new, and brings it up to date with the file.
    pub fn follow_file(&self, name: &str, file: &LoadedDeck) -> Result<()> {
        let transaction = self.db().unchecked_transaction()?;
        let replaced = self.take_whole_file(name, &file.clone().unchosen())?;
        transaction.commit()?;
        self.drop_unused(&replaced)
    }

    /// The list that stands for a file, if it has one.
    pub fn list_of_file(&self, file: &LoadedDeck) -> Result<Option<ListId>> {
        Ok(self.store.file_deck(file)?.as_ref().and_then(list_of))
    }

    /// Does what `follow_file` does, and gives the packages that its list had before.
    fn take_whole_file(&self, name: &str, file: &LoadedDeck) -> Result<Vec<String>> {
        if file.whole.len() > LARGEST_FOLLOWED {
            return Ok(Vec::new());
        }
        let checksum = ids::hash(&serde_json::to_vec(&(&*file.whole, file.pace))?, 0);
        let saved = self.store.file_deck(file)?;
        let before = match saved.as_ref().and_then(list_of) {
            Some(id) => log::read(self.db(), id)?,
            None => None,
        };
        if saved.as_ref().is_some_and(|deck| !is_behind(deck, before.as_ref(), checksum)) {
            return Ok(Vec::new());
        }
        let Some((deck, cards)) = self.store.save_file(file)? else { return Ok(Vec::new()) };

        let mut list = before.clone().unwrap_or(List::empty(ListId(0)));
        let mut linked: HashMap<Id, CardId> = self.store.kept_ids(deck)?.into_iter().collect();
        let ids = card_ids(&list, file, &cards, &mut linked);
        // A file that has been brought to a list may be an older copy, so at first it only adds cards.
        let only_adds = before.is_some()
            && saved.is_some_and(|deck| !deck.hides_list && deck.checksum.is_none());
        let places = if only_adds {
            list.add_by_ids(file, &ids)
        } else {
            list.update_by_ids(file, &ids).places
        };
        list.properties.pace = file.pace.over(list.properties.pace);
        list.properties.is_removed = false;
        if before.is_none() {
            list.properties.name = fit_name(name);
            list.properties.is_of_file = true;
            list.id = self.free_id(&list)?;
        }
        self.store.link(deck, &list.id.to_string(), Some(checksum), &Vec::from_iter(linked))?;
        self.take_file(before.as_ref(), list, file, &places, &|_, _| {})?;
        Ok(before.map(|list| list.properties.packages).unwrap_or_default())
    }

    /// Makes the hidden list of a file the user's own, under a name, if it has one and all of it is to be kept.
    pub(super) fn adopt_hidden_list(&self, name: &str, file: &LoadedDeck) -> Result<Option<List>> {
        let is_all = file.deck.len() == file.whole.len() && !file.deck.reversed;
        let Some(deck) = self.store.file_deck(file)?.filter(|deck| deck.hides_list && is_all)
        else {
            return Ok(None);
        };
        let id = list_of(&deck).ok_or(LibraryError::NoSuchList)?;
        self.take_whole_file(name, file)?;
        self.store.leave_file(deck.id)?;
        let before = self.list(id)?;
        let mut list = before.clone();
        list.properties.name = name.to_owned();
        let list = self.save(&before, list, ChangeKind::Keep, None)?;
        self.store.follow_list(&list.loaded(), false)?;
        Ok(Some(list))
    }
}

/// Whether the list of a file's deck must be made, or take in the file, which has a `checksum`.
fn is_behind(deck: &FileDeck, list: Option<&List>, checksum: i64) -> bool {
    match list.map(|list| &list.properties) {
        // A list that was removed or deleted is wanted again once its file is played again.
        None => deck.list.is_none() || deck.is_in_use,
        Some(list) if list.is_removed => deck.is_in_use && list.joined_to.is_none(),
        // A file that has not changed must not take back an update that was made on another device.
        Some(_) => deck.checksum != Some(checksum),
    }
}

/// The list of a file's deck, if it has one.
pub fn list_of(deck: &FileDeck) -> Option<ListId> {
    ListId::at(deck.list.as_deref()?)
}

/// The id in a list of each card of its file, whose saved `cards` these are. Those that have none yet are `linked` to
/// a card of the list with the same sides, or to a new id.
fn card_ids(
    list: &List,
    file: &LoadedDeck,
    cards: &[Id],
    linked: &mut HashMap<Id, CardId>,
) -> Vec<CardId> {
    let taken: HashSet<CardId> = linked.values().copied().collect();
    let mut unlinked: HashMap<(String, String), Vec<CardId>> = HashMap::new();
    let entries = list.entries.iter().chain(&list.deleted);
    for entry in entries.rev().filter(|entry| !taken.contains(&entry.id)) {
        let card = from_json(entry.in_file.as_ref().unwrap_or(&entry.content));
        unlinked.entry((card.answer, card.clue.unwrap_or_default())).or_default().push(entry.id);
    }
    // If a card was deleted from the list and is then edited in the file, it is saved as a new card. It must still
    // stay deleted, so it is known by its old answer.
    let in_file: HashSet<CardId> =
        cards.iter().filter_map(|card| linked.get(card).copied()).collect();
    let is_lost = |entry: &&Entry| taken.contains(&entry.id) && !in_file.contains(&entry.id);
    let mut deleted: HashMap<String, CardId> =
        list.deleted.iter().filter(is_lost).map(|entry| (entry.sides().0, entry.id)).collect();

    let mut new_ids = CardIds::new(list, taken);
    let mut seen = HashSet::new();
    let mut ids = Vec::new();
    for (at, &card) in cards.iter().enumerate() {
        let (answer, clue) = (file.whole.answer(at), file.whole.clue(at));
        if !linked.contains_key(&card)
            && let Some(id) = deleted.remove(answer).or_else(|| deleted.remove(clue))
        {
            ids.push(id);
            continue;
        }
        let mut unlinked_or_new = || {
            let same = unlinked.get_mut(&(answer.to_owned(), clue.to_owned())).and_then(Vec::pop);
            same.unwrap_or_else(|| new_ids.next((answer, clue)))
        };
        // A file's repeats are one saved card, but each is a card of the list.
        let is_repeat = !seen.insert(card);
        ids.push(if is_repeat {
            unlinked_or_new()
        } else {
            *linked.entry(card).or_insert_with(unlinked_or_new)
        });
    }
    ids
}
