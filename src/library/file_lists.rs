//! The lists that stand for files in backups.
//!
//! A file that is played without being kept gets a list at its first backup or merge, and that follows the file. It is
//! hidden, and the file is played as ever, until another device changes the list. `progress::files` has their one history.

use hashbrown::{HashMap, HashSet};

use super::error::Result;
use super::ids::{self, CardIds};
use super::list::{List, ListId, from_json};
use super::log::ChangeKind;
use super::{Library, log, numbered};
use crate::decks::{CardId, LoadedDeck};
use crate::progress::Id;
use crate::progress::files::FileDeck;

/// Of a file with more cards than this, such as a dictionary, a backup has only those that were played.
const MOST_CARDS: usize = 100_000;

impl Library {
    /// Has a list stand for a file, under a name if it is new, and brings it up to date with the file.
    pub fn follow_file(&self, name: &str, file: &LoadedDeck) -> Result<()> {
        let change = self.db().unchecked_transaction()?;
        let replaced = self.take_whole_file(name, &file.clone().unchosen())?;
        change.commit()?;
        self.drop_unused(&replaced)
    }

    /// The list that stands for a file, if it has one.
    pub fn list_of_file(&self, file: &LoadedDeck) -> Result<Option<ListId>> {
        Ok(self.store.file_deck(file)?.as_ref().and_then(list_of))
    }

    /// Does what `follow_file` does, and gives the packages that its list had before.
    fn take_whole_file(&self, name: &str, file: &LoadedDeck) -> Result<Vec<String>> {
        let saved = self.store.file_deck(file)?;
        let before =
            saved.as_ref().and_then(list_of).map(|id| log::read(self.db(), id)).transpose()?;
        let is_removed =
            |list: &Option<List>| list.as_ref().is_none_or(|list| list.properties.is_removed);
        if file.whole.len() > MOST_CARDS || before.as_ref().is_some_and(is_removed) {
            return Ok(Vec::new());
        }
        // A file that has not changed must not take back an update that was made on another device.
        let checksum = Some(ids::hash(&serde_json::to_vec(&(&*file.whole, file.pace))?, 0));
        if saved.is_some_and(|deck| deck.checksum == checksum) {
            return Ok(Vec::new());
        }
        let Some((deck, cards)) = self.store.save_file(file)? else { return Ok(Vec::new()) };

        let before = before.flatten();
        let mut list = before.clone().unwrap_or(List::empty(ListId(0)));
        let mut linked: HashMap<Id, CardId> = self.store.kept_ids(deck)?.into_iter().collect();
        let ids = card_ids(&list, file, &cards, &mut linked);
        let places = list.update_by_ids(file, &ids).places;
        list.properties.pace = file.pace.over(list.properties.pace);
        if before.is_none() {
            list.properties.name = numbered(name, |name| name.is_empty());
            list.id = self.free_id(&list)?;
        }
        self.store.link(deck, &list.id.to_string(), checksum, &Vec::from_iter(linked))?;
        self.take_file(before.as_ref(), list, file, &places, &|_, _| {})?;
        Ok(before.map(|list| list.properties.packages).unwrap_or_default())
    }

    /// Makes the hidden list of a file the user's own, under a name, if it has one and all of it is to be kept.
    pub(super) fn adopt_hidden_list(&self, name: &str, file: &LoadedDeck) -> Result<Option<List>> {
        let deck = self.store.file_deck(file)?.filter(|deck| deck.hides_list);
        let is_all = file.deck.len() == file.whole.len() && !file.deck.reversed;
        let Some((deck, id)) =
            deck.and_then(|deck| Some((deck.id, list_of(&deck)?))).filter(|_| is_all)
        else {
            return Ok(None);
        };
        self.take_whole_file(name, file)?;
        self.store.leave_file(deck)?;
        let before = self.list(id)?;
        let mut list = before.clone();
        list.properties.name = name.to_owned();
        let list = self.save(&before, list, ChangeKind::Settings, None)?;
        self.store.follow_list(&list.loaded(), false)?;
        Ok(Some(list))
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
    for entry in
        list.entries.iter().chain(&list.deleted).rev().filter(|entry| !taken.contains(&entry.id))
    {
        let card = from_json(entry.in_file.as_ref().unwrap_or(&entry.content));
        unlinked.entry((card.answer, card.clue.unwrap_or_default())).or_default().push(entry.id);
    }
    // History has stopped following a card that was deleted elsewhere, but no edit to the file may bring it back.
    let mut deleted: HashMap<String, CardId> = HashMap::new();
    let in_file: HashSet<CardId> =
        cards.iter().filter_map(|card| linked.get(card).copied()).collect();
    for entry in list
        .deleted
        .iter()
        .filter(|entry| taken.contains(&entry.id) && !in_file.contains(&entry.id))
    {
        deleted.insert(entry.sides().0, entry.id);
    }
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
