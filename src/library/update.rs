//! A list after an update from a file. What the user has done to it stays.

use hashbrown::{HashMap, HashSet};

use super::list::{Entry, List, from_json, to_json};
use super::pairing::{is_swap, merged, pairs};
use crate::decks::{CardId, LoadedDeck};
use crate::engine::deck::{Card, Deck};
use crate::formats::export;

/// How an update treats what is in the list, and not in its file. By default, a card that has left the file goes,
/// and whatever the user has done stays.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct UpdateMode {
    /// Whether cards that have left the file stay.
    pub keeps_all: bool,
    /// Whether the file counts where both it and the user have changed a card.
    pub prefers_file: bool,
    /// Whether all that the user has done is given up.
    pub replaces: bool,
}

/// What came of an update.
pub struct Updated {
    /// The place in the list of each card of the file, unless the user has deleted it.
    pub places: Vec<Option<usize>>,
    /// Each card that both have changed: as the user has it, and as the file does, unless it has left that.
    pub clashes: Vec<(Card, Option<Card>)>,
}

impl List {
    /// Takes in the cards of a file.
    pub fn update(&mut self, file: &LoadedDeck, mode: UpdateMode) -> Updated {
        if mode.replaces {
            self.deleted.clear();
            for entry in &mut self.entries {
                entry.in_file = Some(entry.content.clone());
            }
        }
        let mut new: Vec<Card> = file.deck.listed_cards().collect();
        if file.history.is_some()
            && file.options.reverse == self.properties.reading.reverse
            && !mode.replaces
        {
            self.face_as_before(&mut new);
        }
        let as_known = |entry: &Entry| from_json(entry.in_file.as_ref().unwrap_or(&entry.content));
        let old: Vec<Card> = self.entries.iter().chain(&self.deleted).map(as_known).collect();
        let mut pairs = pairs(&old, &new);
        // Likeness must not hide a new card behind one that was deleted or added, or cost one that is to stay.
        for (card, pair) in new.iter().zip(&mut pairs) {
            let must_be_sure = |at: usize| {
                mode.keeps_all || self.entries.get(at).is_none_or(|own| own.in_file.is_none())
            };
            pair.take_if(|&mut at| {
                must_be_sure(at) && old[at].answer != card.answer && !is_swap(&old[at], card)
            });
        }
        self.take_in(file, &new, pairs, mode)
    }

    /// Swaps the cards of an Anki package that the list has only the other way round. Which field is the answer is a
    /// guess, which a few edits can tip.
    fn face_as_before(&self, cards: &mut [Card]) {
        let entries = || self.entries.iter().chain(&self.deleted);
        let texts = entries().flat_map(|entry| entry.in_file.iter().chain([&entry.content]));
        let known: HashSet<_> =
            texts.map(|json| from_json(json)).map(|card| (card.answer, card.clue)).collect();
        let is_known = |card: &Card| known.contains(&(card.answer.clone(), card.clue.clone()));
        for card in cards.iter_mut().filter(|card| !is_known(card)) {
            if let Some(swapped) = card.clone().reversed().filter(is_known) {
                *card = swapped;
            }
        }
    }

    /// Takes in the cards of a file, each of which is known to have one of these `ids` in the list.
    pub(super) fn update_by_ids(&mut self, file: &LoadedDeck, ids: &[CardId]) -> Updated {
        let old: HashMap<CardId, usize> =
            self.entries.iter().chain(&self.deleted).map(|entry| entry.id).zip(0..).collect();
        let pairs = ids.iter().map(|id| old.get(id).copied()).collect();
        let new: Vec<Card> = file.deck.listed_cards().collect();
        let updated = self.take_in(file, &new, pairs, UpdateMode::default());
        for (place, &id) in updated.places.iter().zip(ids) {
            if let &Some(place) = place {
                self.entries[place].id = id;
            }
        }
        updated
    }

    /// Takes in only those that it has never had, and gives the place of each in the list.
    pub(super) fn add_by_ids(&mut self, file: &LoadedDeck, ids: &[CardId]) -> Vec<Option<usize>> {
        let known: HashSet<CardId> =
            self.entries.iter().chain(&self.deleted).map(|entry| entry.id).collect();
        for (card, &id) in file.deck.listed_cards().zip(ids).filter(|(_, id)| !known.contains(*id))
        {
            self.entries.push(Entry { id, ..Entry::from_file(&card) });
        }
        let places: HashMap<CardId, usize> =
            self.entries.iter().map(|entry| entry.id).zip(0..).collect();
        ids.iter().map(|id| places.get(id).copied()).collect()
    }

    /// Takes in the `new` cards of a file. `pairs` has the place of each among the list's cards and then its deleted
    /// ones, if it is there.
    fn take_in(
        &mut self,
        file: &LoadedDeck,
        new: &[Card],
        pairs: Vec<Option<usize>>,
        mode: UpdateMode,
    ) -> Updated {
        let count = self.entries.len();
        // For each old card, the card of the file that it is, and the new ones that follow that.
        let mut found: Vec<Option<usize>> = vec![None; count + self.deleted.len()];
        let mut followers: Vec<Vec<usize>> = vec![Vec::new(); count + 1];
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
        let mut clashes = Vec::new();
        let mut entries = std::mem::take(&mut self.entries).into_iter();
        for (at, followers) in followers.into_iter().enumerate() {
            for card in followers {
                places[card] = Some(self.entries.len());
                self.entries.push(Entry::from_file(&new[card]));
            }
            let Some(entry) = entries.next() else { break };
            if let Some(card) = found[at] {
                places[card] = Some(self.entries.len());
                self.entries.push(refreshed(entry, &new[card], mode, &mut clashes));
            } else if mode.keeps_all || entry.in_file.is_none() {
                self.entries.push(entry);
            } else if is_edited(&entry) {
                clashes.push((entry.card(), None));
                if !mode.prefers_file {
                    self.entries.push(Entry { in_file: None, ..entry });
                }
            }
        }
        for (entry, card) in self.deleted.iter_mut().zip(&found[count..]) {
            entry.in_file = card.map(|card| to_json(&new[card])).or(entry.in_file.take());
        }
        self.take_reading(file, count == 0 || mode.replaces);
        Updated { places, clashes }
    }

    /// Notes the cards that the file of a new list has, where its text was edited before the list was kept. Those
    /// edits are then the user's own, and an update keeps them.
    pub(super) fn note_unedited(&mut self, unedited: &Deck) {
        let in_file: Vec<Card> = unedited.listed_cards().collect();
        let kept: Vec<Card> = self.entries.iter().map(Entry::card).collect();
        let mut left: Vec<Option<&Card>> = in_file.iter().map(Some).collect();
        for (entry, pair) in self.entries.iter_mut().zip(pairs(&in_file, &kept)) {
            entry.in_file = pair.and_then(|at| left[at].take()).map(to_json);
        }
        let deleted = left.into_iter().flatten().map(Entry::from_file);
        self.deleted = deleted.map(|entry| Entry { place: 0.0, ..entry }).collect();
    }

    /// Notes how a file was read, and takes what it says that the list does not or, if it `is_all` of the
    /// list, whatever it says.
    fn take_reading(&mut self, file: &LoadedDeck, is_all: bool) {
        let properties = &mut self.properties;
        let deck = &file.deck;
        // Our own export is read as it is, and says nothing of how to read the user's file.
        let reading =
            if file.report.format == export::FORMAT { &properties.reading } else { &file.options };
        let is_swapped = reading.reverse != properties.reading.reverse;
        properties.reading = reading.clone();
        if is_swapped {
            std::mem::swap(&mut properties.language, &mut properties.clue_language);
        }
        if is_all || is_swapped {
            properties.titles = deck.titles;
        }
        for (own, alphabet) in [
            (&mut properties.language, &deck.alphabet),
            (&mut properties.clue_language, &deck.clue_alphabet),
        ] {
            if let Some(tag) = alphabet.full_tag().filter(|_| is_all || own.is_none()) {
                *own = Some(tag);
            }
        }
    }
}

/// Whether the user has changed more of a card than its tags.
fn is_edited(entry: &Entry) -> bool {
    let untagged = |json: &str| Card { tags: Vec::new(), ..from_json(json) };
    entry.in_file.as_deref().is_some_and(|in_file| untagged(in_file) != untagged(&entry.content))
}

/// A card with what its file now says, in each field that the user has not edited. One that both have changed in
/// the same field is added to `clashes`.
fn refreshed(
    entry: Entry,
    card: &Card,
    mode: UpdateMode,
    clashes: &mut Vec<(Card, Option<Card>)>,
) -> Entry {
    let in_file = Some(to_json(card));
    if entry.in_file.as_ref() == Some(&entry.content) {
        return Entry { content: to_json(card), in_file, ..entry };
    }
    let mut base = entry.in_file.as_deref().map(from_json).unwrap_or_default();
    let mut edited = entry.card();
    // If the file has swapped the card, an edit belongs to the side that it was made on.
    if is_swap(&base, card) && !is_swap(&base, &edited) {
        base = base.clone().reversed().unwrap_or(base);
        edited = edited.clone().reversed().unwrap_or(edited);
    }
    let ours = merged(&base, &edited, card);
    let theirs = Card { tags: ours.tags.clone(), ..merged(&base, card, &edited) };
    let content = to_json(if mode.prefers_file { &theirs } else { &ours });
    if ours != theirs {
        clashes.push((ours, Some(theirs)));
    }
    Entry { content, in_file, ..entry }
}
