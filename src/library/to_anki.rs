//! A deck as an Anki package, with its schedule and its reviews.

use std::collections::BTreeSet;
use std::io::Write;

use hashbrown::HashSet;

use super::error::{LibraryError, Result};
use super::list::{List, ListId, from_json};
use super::pairing::is_swap;
use super::{Library, ids};
use crate::decks::LoadedDeck;
use crate::engine::deck::{Card, Deck};
use crate::engine::letters::Piece;
use crate::formats::anki_write::{Collection, Progress, TypedNote};
use crate::formats::{Media, ReadError};
use crate::progress::Id;
use crate::progress::to_anki::ForAnki;

/// What went into a package.
#[derive(Default)]
pub struct ToAnki {
    /// How many cards of the deck.
    pub cards: usize,
    /// How many of those have a schedule.
    pub scheduled: usize,
    /// How many directions have one that Anki has no card for.
    pub without_card: usize,
    /// The answers of the cards that have an edit which could not be made in their notes.
    pub unplaced: Vec<String>,
    /// How many cards came from Anki, but have had to be written as new notes.
    pub without_note: usize,
}

/// A package that is being made.
struct Export {
    collection: Collection,
    history: ForAnki,
    /// The names of the pictures and sounds that it needs.
    media: BTreeSet<String>,
    done: ToAnki,
}

impl Library {
    /// Writes the chosen cards of a deck as a package. If they came from one, it is that package brought up to date.
    pub fn write_package(&mut self, loaded: &LoadedDeck, file: &mut dyn Write) -> Result<ToAnki> {
        let now = (self.clock)();
        let history = self.store.for_anki(loaded, now)?;
        let list = ListId::at(&loaded.address).map(|id| self.list(id)).transpose()?;
        let package = loaded.packages.first();
        let original = package.and_then(|address| self.collection_at(address, &history));
        let mut media = BTreeSet::new();
        let collection = match original.zip(package) {
            Some((collection, address)) => {
                media.extend(self.packages.open(address).iter().flat_map(Media::names));
                collection
            }
            None => Collection::new(&loaded.whole.name, now.time).map_err(LibraryError::Anki)?,
        };
        let mut export = Export { collection, history, media, done: ToAnki::default() };
        export.add_all(loaded, list.as_ref()).map_err(LibraryError::Anki)?;
        let media = loaded.media(&|address| self.packages.open(address));
        export.collection.write(file, media, export.media).map_err(LibraryError::Anki)?;
        Ok(export.done)
    }

    /// The collection of a package, if that can be read and has any of the cards that a history is of.
    fn collection_at(&self, address: &str, history: &ForAnki) -> Option<Collection> {
        let now = (self.clock)();
        let collection =
            Collection::open(self.packages.read(address)?, now.time, now.offset).ok()?;
        let is_its_own =
            history.anki_ids.values().flatten().any(|&card| collection.note_of(card).is_some());
        if is_its_own { Some(collection) } else { None }
    }
}

impl Export {
    /// The id and the note of Anki's card for each direction of a saved card, where the collection has one.
    fn in_anki(&self, card: Id) -> [Option<(i64, i64)>; 2] {
        [false, true].map(|reversed| {
            let id = (*self.history.anki_ids.get(&(card, reversed))?)?;
            Some((id, self.collection.note_of(id)?))
        })
    }

    /// Puts in the chosen cards of a deck, and takes out its others and those that were deleted from its `list`.
    fn add_all(
        &mut self,
        loaded: &LoadedDeck,
        list: Option<&List>,
    ) -> std::result::Result<(), ReadError> {
        let chosen: HashSet<usize> = (0..loaded.deck.len())
            .map(|card| loaded.origin(card))
            .chain(loaded.unswapped.iter().copied())
            .collect();
        let mut unwanted = Vec::new();
        let mut wanted_notes = HashSet::new();
        let mut seen = HashSet::new();
        for (at, card) in loaded.whole.listed_cards().enumerate() {
            let id = self.history.ids[at];
            if !chosen.contains(&at) || loaded.whole.is_withheld(at) {
                unwanted.push(id);
            } else if seen.insert(id) {
                self.done.cards += 1;
                let notes: BTreeSet<i64> =
                    self.in_anki(id).into_iter().flatten().map(|(_, note)| note).collect();
                if notes.is_empty() {
                    self.add_note(loaded, at, &card)?;
                    continue;
                }
                let in_file =
                    list.and_then(|list| list.entries[at].in_file.as_deref()).map(from_json);
                self.update_notes(id, &notes, in_file.as_ref().unwrap_or(&card), card.clone())?;
                wanted_notes.extend(notes);
            }
        }
        let deleted = list.iter().flat_map(|list| &list.deleted);
        unwanted.extend(deleted.filter_map(|entry| self.history.kept.get(&entry.id)));
        for (card, note) in unwanted
            .into_iter()
            .filter(|id| !seen.contains(id))
            .flat_map(|id| self.in_anki(id))
            .flatten()
        {
            // Anki would make a card again that its note still asks for.
            if wanted_notes.contains(&note) {
                self.collection.suspend(card, true)?;
            } else {
                self.collection.delete_note(note)?;
            }
        }
        Ok(())
    }

    /// Brings up to date the `notes` of a saved card, which was `old` when it came from them.
    fn update_notes(
        &mut self,
        id: Id,
        notes: &BTreeSet<i64>,
        old: &Card,
        new: Card,
    ) -> std::result::Result<(), ReadError> {
        let answer = new.answer.clone();
        // Which side is asked is the note type's business.
        let is_swapped = is_swap(old, &new);
        let new = if is_swapped { new.clone().reversed().unwrap_or(new) } else { new };
        let mut is_whole = !is_swapped;
        for &note in notes.iter().filter(|_| *old != new) {
            is_whole &= self.collection.edit_note(note, old, &new)?;
        }
        if !is_whole {
            self.done.unplaced.push(answer);
        }
        let mut has_schedule = false;
        for (reversed, in_anki) in [false, true].into_iter().zip(self.in_anki(id)) {
            let progress = self.history.progress.remove(&(id, reversed)).unwrap_or_default();
            let is_scheduled = progress.memory.is_some();
            match in_anki {
                Some((card, _)) => {
                    self.collection.set_progress(card, &progress)?;
                    has_schedule |= is_scheduled;
                }
                None => self.done.without_card += usize::from(is_scheduled),
            }
        }
        self.done.scheduled += usize::from(has_schedule);
        Ok(())
    }

    /// Adds a note for the card at a place in a deck.
    fn add_note(
        &mut self,
        loaded: &LoadedDeck,
        at: usize,
        card: &Card,
    ) -> std::result::Result<(), ReadError> {
        let id = self.history.ids[at];
        let is_from_anki = [false, true]
            .iter()
            .any(|&reversed| self.history.anki_ids.contains_key(&(id, reversed)));
        self.done.without_note += usize::from(is_from_anki);
        let forward = self.history.progress.remove(&(id, false)).unwrap_or_default();
        let is_asked_reversed = (loaded.pace.both || loaded.deck.reversed) && card.clue.is_some();
        let reversed =
            self.history.progress.remove(&(id, true)).or(is_asked_reversed.then(Progress::default));
        let has_schedule = reversed.iter().chain([&forward]).any(|one| one.memory.is_some());
        self.done.scheduled += usize::from(has_schedule);
        self.media.extend(card.media().cloned());

        // A later package must have the same note, even after an edit if it is a kept list's.
        let key = match loaded.id_of(at) {
            0 => format!("{}\t{}\t{}", loaded.whole.name, card.answer, loaded.whole.clue(at)),
            kept_id => format!("{}\t{kept_id}", loaded.address),
        };
        let guid = format!("gw{:x}", ids::hash(key.as_bytes(), 0));
        let question = question(&loaded.whole, card);
        self.collection.add_note(TypedNote {
            guid,
            card,
            question,
            forward: &forward,
            reversed: reversed.as_ref(),
        })
    }
}

/// What asks for a card's answer in Anki: its clue or, without one of its own, what else is known and the first
/// letter of each word.
fn question(deck: &Deck, card: &Card) -> String {
    let own = card.clue.clone().filter(|clue| !deck.is_category(clue));
    if own.is_some() || !card.clue_media.is_empty() {
        return own.unwrap_or_default();
    }
    let mut outline = String::new();
    let mut is_in_word = false;
    for piece in deck.alphabet.split(&card.answer) {
        let is_letter = matches!(piece, Piece::Letter(_));
        outline += if is_letter && is_in_word { "_" } else { piece.text() };
        is_in_word = is_letter;
    }
    let year = card.year.map(|year| year.to_string());
    let known =
        [card.clue.clone(), card.category.clone(), card.author.clone(), year, Some(outline)];
    known.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
