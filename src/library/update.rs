//! A list after an update from a file. What the user has done to it stays.

use super::list::{Entry, List, from_json, to_json};
use super::pairing::{merged, pairs};
use crate::decks::LoadedDeck;
use crate::engine::deck::Card;

/// What an update does to the cards that its file lacks.
#[derive(Clone, Copy, PartialEq)]
pub enum UpdateMode {
    /// They go, unless the user added or edited them.
    Usual,
    /// They all stay.
    KeepAll,
    /// They all go, and so do the user's edits to the others.
    Replace,
}

impl List {
    /// Takes in the cards of a file, and gives the place that each has afterwards, unless the user has
    /// deleted it.
    pub fn update(&mut self, file: &LoadedDeck, mode: UpdateMode) -> Vec<Option<usize>> {
        if mode == UpdateMode::Replace {
            self.deleted.clear();
            for entry in &mut self.entries {
                entry.in_file = Some(entry.content.clone());
            }
        }
        let new: Vec<Card> = (0..file.deck.len()).map(|at| file.deck.listed_card(at)).collect();
        let as_known = |entry: &Entry| from_json(entry.in_file.as_ref().unwrap_or(&entry.content));
        let old: Vec<Card> = self.entries.iter().chain(&self.deleted).map(as_known).collect();
        let count = self.entries.len();

        // For each old card, the card of the file that it is, and the new ones that follow that.
        let mut found: Vec<Option<usize>> = vec![None; old.len()];
        let mut followers: Vec<Vec<usize>> = vec![Vec::new(); count + 1];
        let pairs = pairs(&old, &new);
        let is_there = |pair: &Option<usize>| pair.is_some_and(|at| at < count);
        // New cards go first if the file has them first, but last if it shares nothing with the list.
        let mut after = if pairs.iter().any(is_there) { 0 } else { count };
        for (card, pair) in pairs.into_iter().enumerate() {
            match pair {
                Some(at) => found[at] = Some(card),
                None => followers[after].push(card),
            }
            if is_there(&pair) {
                after = pair.map_or(after, |at| at + 1);
            }
        }

        let mut places = vec![None; new.len()];
        let mut entries = std::mem::take(&mut self.entries).into_iter();
        for (at, followers) in followers.into_iter().enumerate() {
            for card in followers {
                places[card] = Some(self.entries.len());
                self.entries.push(Entry::from_file(&new[card]));
            }
            let Some(entry) = entries.next() else { break };
            if let Some(card) = found[at] {
                places[card] = Some(self.entries.len());
                self.entries.push(refreshed(entry, &new[card]));
            } else if mode == UpdateMode::KeepAll {
                self.entries.push(entry);
            } else if entry.in_file.as_ref() != Some(&entry.content) {
                self.entries.push(Entry { in_file: None, ..entry });
            }
        }
        for (entry, card) in self.deleted.iter_mut().zip(&found[count..]) {
            entry.in_file = card.map(|card| to_json(&new[card])).or(entry.in_file.take());
        }
        self.take_reading(file, count == 0 || mode == UpdateMode::Replace);
        places
    }

    /// Notes how a file was read, and takes what it says that the list does not or, if it `is_all` of the
    /// list, whatever it says.
    fn take_reading(&mut self, file: &LoadedDeck, is_all: bool) {
        let properties = &mut self.properties;
        let deck = &file.deck;
        properties.reading = file.options.clone();
        properties.titles = if is_all { deck.titles } else { properties.titles };
        for (own, alphabet) in [
            (&mut properties.language, &deck.alphabet),
            (&mut properties.clue_language, &deck.clue_alphabet),
        ] {
            if let Some(tag) = alphabet.tag().filter(|_| is_all || own.is_none()) {
                *own = Some(tag.to_owned());
            }
        }
    }
}

/// A card with what its file now says, in each field that the user has not edited.
fn refreshed(entry: Entry, card: &Card) -> Entry {
    let in_file = to_json(card);
    let content = match &entry.in_file {
        Some(base) if *base == entry.content => in_file.clone(),
        base => {
            let base = base.as_deref().map(from_json).unwrap_or_default();
            to_json(&merged(&base, &entry.card(), card))
        }
    };
    Entry { content, in_file: Some(in_file), ..entry }
}
