//! What differs between two states of a list.

use hashbrown::HashMap;

use super::list::{Entry, List};
use crate::decks::CardId;
use crate::engine::deck::Card;

/// The cards that a change adds, changes and removes, each in the list's order.
#[derive(Default)]
pub struct Difference {
    /// The new ones.
    pub added: Vec<Card>,
    /// The changed ones, before and after.
    pub changed: Vec<(Card, Card)>,
    /// The ones that go.
    pub removed: Vec<Card>,
}

impl Difference {
    /// What leads from one state of a list to another.
    pub fn between(before: &List, after: &List) -> Self {
        let mut left: HashMap<CardId, &Entry> =
            before.entries.iter().map(|entry| (entry.id, entry)).collect();
        let mut difference = Self::default();
        for entry in &after.entries {
            match left.remove(&entry.id) {
                Some(old) if old.content == entry.content => {}
                Some(old) => difference.changed.push((old.card(), entry.card())),
                None => difference.added.push(entry.card()),
            }
        }
        let removed = before.entries.iter().filter(|entry| left.contains_key(&entry.id));
        difference.removed = removed.map(Entry::card).collect();
        difference
    }

    /// Whether no card differs.
    pub fn is_empty(&self) -> bool {
        self.added.is_empty() && self.changed.is_empty() && self.removed.is_empty()
    }
}
