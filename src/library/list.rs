//! A kept list as plain data, and the edits that can be made to it.

use std::fmt;
use std::mem::swap;

use hashbrown::HashSet;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::error::{LibraryError, Result};
use crate::decks::{CardId, KEPT, LoadedDeck, Pace};
use crate::engine::deck::{Card, Deck};
use crate::engine::letters::Alphabet;
use crate::formats::{self, ReadOptions};

/// The most cards in a kept list.
pub const MOST_CARDS: usize = 1_000_000;

/// The id that a card has until its list is saved.
pub(super) const UNSAVED: CardId = 0;

/// The id of a list, which is the same on every device.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Hash, Ord, PartialEq, PartialOrd, Serialize)]
pub struct ListId(pub(super) i64);

impl ListId {
    /// The id in a list's address.
    pub fn at(address: &str) -> Option<Self> {
        i64::from_str_radix(address.strip_prefix(KEPT)?, 16).ok().map(Self)
    }
}

impl fmt::Display for ListId {
    /// Writes the list's address.
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{KEPT}{:016x}", self.0)
    }
}

/// All that a list is besides its cards. Each of these is stored, and so merged, by itself.
#[derive(Clone, Default, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub struct Properties {
    /// What it is called.
    pub name: String,
    /// The tag of its answers' language.
    pub language: Option<String>,
    /// The tag of its clues' language.
    pub clue_language: Option<String>,
    /// Whether its answers are titles.
    pub titles: bool,
    /// Whether it has been removed.
    #[serde(rename = "removed")]
    pub is_removed: bool,
    /// How its file was read, and how the next will be.
    pub reading: ReadOptions,
    /// How much of it is reviewed in a day.
    pub pace: Pace,
    /// The addresses of the Anki packages that it came from, the latest first.
    pub packages: Vec<String>,
    /// Whether it was made to stand for a file, on any device.
    #[serde(rename = "of_file")]
    pub is_of_file: bool,
    /// The list that took its cards and their history when it was removed, if one did.
    pub joined_to: Option<ListId>,
}

/// A list without its cards.
pub struct Summary {
    /// Its id.
    pub id: ListId,
    /// Its name and the like.
    pub properties: Properties,
    /// Whether it only stands for a file that is here.
    pub is_hidden: bool,
}

/// One card of a list. It is held as it is stored, which is a fifth of the size of a [`Card`].
#[derive(Clone, PartialEq)]
pub(super) struct Entry {
    pub id: CardId,
    /// Cards are in the order of these.
    pub place: f64,
    /// The card as JSON.
    pub content: String,
    /// The same as its file last had it, unless the user added it.
    pub in_file: Option<String>,
}

/// A card as JSON, without its empty fields.
pub(super) fn to_json(card: &Card) -> String {
    let mut value = serde_json::to_value(card).unwrap_or_default();
    if let Value::Object(fields) = &mut value {
        fields.retain(|_, field| !field.is_null() && *field != Value::Array(Vec::new()));
    }
    value.to_string()
}

/// The card in some JSON.
pub(super) fn from_json(json: &str) -> Card {
    serde_json::from_str(json).unwrap_or_default()
}

impl Entry {
    /// A card that the user has added.
    pub fn own(card: &Card) -> Self {
        Self { id: UNSAVED, place: f64::NAN, content: to_json(card), in_file: None }
    }

    /// A card that comes from a file.
    pub fn from_file(card: &Card) -> Self {
        let entry = Self::own(card);
        Self { in_file: Some(entry.content.clone()), ..entry }
    }

    /// The card.
    pub fn card(&self) -> Card {
        from_json(&self.content)
    }

    /// Its answer and its clue.
    pub fn sides(&self) -> (String, String) {
        let Card { answer, clue, .. } = self.card();
        (answer, clue.unwrap_or_default())
    }

    /// Swaps its sides, unless it has no clue to swap. Says whether it did.
    fn swap(&mut self) -> bool {
        let Some(swapped) = self.card().reversed() else { return false };
        self.content = to_json(&swapped);
        true
    }
}

/// A kept list.
#[derive(Clone)]
pub struct List {
    /// Its id.
    pub id: ListId,
    /// Its name and the like.
    pub properties: Properties,
    /// Its cards, in order.
    pub(super) entries: Vec<Entry>,
    /// The cards of its file that the user has deleted. An update must not bring them back.
    pub(super) deleted: Vec<Entry>,
}

impl List {
    /// A list with nothing in it.
    pub(super) fn empty(id: ListId) -> Self {
        Self { id, properties: Properties::default(), entries: Vec::new(), deleted: Vec::new() }
    }

    /// How many cards it has.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Its cards, ready to play.
    pub fn loaded(&self) -> LoadedDeck {
        let Properties { name, language, clue_language, titles, pace, packages, .. } =
            &self.properties;
        let alphabet =
            |tag: &Option<String>| tag.as_deref().map(Alphabet::named).unwrap_or_default();
        let mut deck = Deck::default();
        deck.name = name.clone();
        deck.alphabet = alphabet(language);
        deck.clue_alphabet = alphabet(clue_language);
        deck.titles = *titles;
        for entry in &self.entries {
            deck.push(&entry.card());
        }
        let mut loaded = LoadedDeck::whole(deck, name, self.id.to_string());
        loaded.report.format = "kept-list";
        loaded.report.encoding = "UTF-8";
        loaded.ids = Some(self.entries.iter().map(|entry| entry.id).collect());
        loaded.packages = packages.clone();
        loaded.pace = *pace;
        loaded
    }

    /// One of its cards.
    pub fn card(&self, id: CardId) -> Result<Card> {
        let entry = self.entries.iter().find(|entry| entry.id == id);
        Ok(entry.ok_or(LibraryError::NoSuchCard)?.card())
    }

    /// Adds a card at the end.
    pub fn add(&mut self, card: Card) -> Result<()> {
        self.entries.push(Entry::own(&formats::checked(card).map_err(LibraryError::BadCard)?));
        Ok(())
    }

    /// Gives a card new content.
    pub fn edit(&mut self, id: CardId, card: Card) -> Result<()> {
        let entry = self.entries.iter_mut().find(|entry| entry.id == id);
        let entry = entry.ok_or(LibraryError::NoSuchCard)?;
        entry.content = to_json(&formats::checked(card).map_err(LibraryError::BadCard)?);
        Ok(())
    }

    /// Deletes some cards.
    pub fn delete(&mut self, ids: &HashSet<CardId>) {
        let gone = self.entries.extract_if(.., |entry| ids.contains(&entry.id));
        self.deleted.extend(gone.filter(|entry| entry.in_file.is_some()));
    }

    /// Swaps the sides of some cards, and counts those that have no clue to swap. If they are all of its
    /// cards, its languages and the reading of its file are swapped too.
    pub fn swap(&mut self, ids: &HashSet<CardId>) -> usize {
        let is_all = self.entries.iter().all(|entry| ids.contains(&entry.id));
        let mut unswapped = 0;
        for entry in self.entries.iter_mut().filter(|entry| ids.contains(&entry.id)) {
            unswapped += usize::from(!entry.swap());
        }
        if is_all && unswapped < self.entries.len() {
            for entry in self.entries.iter_mut().chain(&mut self.deleted) {
                let in_file = entry.in_file.as_deref().map(from_json);
                // An update will not find a card that cannot be swapped, so it becomes the user's own.
                entry.in_file = in_file.and_then(Card::reversed).as_ref().map(to_json);
            }
            self.deleted.retain(|entry| entry.in_file.is_some());
            let properties = &mut self.properties;
            swap(&mut properties.language, &mut properties.clue_language);
            properties.reading.reverse = !properties.reading.reverse;
            properties.reading.language = None;
            properties.titles = false;
        }
        unswapped
    }

    /// Gives some cards a tag or, if they are not `tagged`, takes it from them.
    pub fn tag(&mut self, ids: &HashSet<CardId>, tag: &str, tagged: bool) -> Result<()> {
        let is_it = |own: &String| own.to_lowercase() == tag.to_lowercase();
        for entry in self.entries.iter_mut().filter(|entry| ids.contains(&entry.id)) {
            let mut card = entry.card();
            if !tagged {
                card.tags.retain(|own| !is_it(own));
                card.category.take_if(|own| is_it(own));
            } else if !card.tags.iter().any(is_it) {
                card.tags.push(tag.to_owned());
            }
            entry.content = to_json(&formats::checked(card).map_err(LibraryError::BadCard)?);
        }
        Ok(())
    }
}
