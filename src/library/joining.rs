//! Two lists with nearly the same cards, which were kept apart on two devices, and making one of them.

use hashbrown::{HashMap, HashSet};

use super::error::Result;
use super::file_lists::list_of;
use super::list::{Entry, List, ListId, UNSAVED};
use super::log::ChangeKind;
use super::{Library, log};

/// A list that was here, and has most of the cards of one that has come in.
pub struct Twin {
    /// Its id.
    pub id: ListId,
    /// Its name or, if it only stands for a file, that file's.
    pub name: String,
}

/// The two sides of each card of a list.
fn sides(list: &List) -> HashSet<(String, String)> {
    list.entries.iter().map(Entry::sides).collect()
}

impl Library {
    /// The twin of each new list that has one: over half of the cards of each are in the other.
    pub(super) fn twins(
        &self,
        new_lists: impl Iterator<Item = ListId>,
    ) -> Result<HashMap<ListId, Twin>> {
        let mut twins = HashMap::new();
        let mut new = HashMap::new();
        for id in new_lists {
            new.insert(id, sides(&self.list(id)?));
        }
        if new.is_empty() {
            return Ok(twins);
        }
        let files = self.store.file_decks()?;
        for old in log::summaries(self.db())? {
            if old.properties.is_removed || new.contains_key(&old.id) {
                continue;
            }
            let cards = sides(&self.list(old.id)?);
            let is_alike = |other: &HashSet<_>| {
                other.intersection(&cards).count() * 2 > other.len().max(cards.len())
            };
            let file = files.iter().find(|deck| deck.hides_list && list_of(deck) == Some(old.id));
            let name = file.map_or(&old.properties.name, |deck| &deck.name);
            for (&id, _) in new.iter().filter(|(_, other)| is_alike(other)) {
                twins.insert(id, Twin { id: old.id, name: name.clone() });
            }
        }
        Ok(twins)
    }

    /// Makes one list of two, with the cards and the history of both. Gives it, and the other, which is removed.
    pub fn join_lists(&self, mut both: [ListId; 2]) -> Result<(List, List)> {
        let change = self.db().unchecked_transaction()?;
        // If two devices each join them, the same one must stay.
        let of_files: Vec<ListId> = self.store.file_decks()?.iter().filter_map(list_of).collect();
        let kept = [log::first_stamp(self.db(), both[0])?, log::first_stamp(self.db(), both[1])?];
        if (!of_files.contains(&both[1]), kept[1]) < (!of_files.contains(&both[0]), kept[0]) {
            both.reverse();
        }
        let before = self.list(both[0])?;
        let other = self.list(both[1])?;

        let mut list = before.clone();
        let mut known: HashMap<_, usize> = list.entries.iter().map(Entry::sides).zip(0..).collect();
        let mut places = Vec::new();
        for entry in &other.entries {
            places.push(*known.entry(entry.sides()).or_insert_with(|| {
                list.entries.push(Entry {
                    id: UNSAVED,
                    place: f64::NAN,
                    in_file: None,
                    ..entry.clone()
                });
                list.entries.len() - 1
            }));
        }
        list.properties.packages.extend(other.properties.packages.iter().cloned());
        let list = self.save(&before, list, ChangeKind::Add, None)?;
        self.store.join_history(&list.loaded(), &other.loaded(), &places)?;
        self.store.show_list(&other.id.to_string())?;
        let mut removed = other.clone();
        removed.properties.is_removed = true;
        self.save(&other, removed, ChangeKind::Remove, None)?;
        self.store.show_list(&list.id.to_string())?;
        change.commit()?;
        Ok((self.list(list.id)?, other))
    }
}
