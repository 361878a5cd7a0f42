//! Which lists are played, and which of their weeks or other tags.

use std::cell::OnceCell;

use hashbrown::HashSet;

use crate::decks::{self, DeckError, LoadedDeck};
use crate::engine::letters::unmarked;
use crate::formats::ReadOptions;
use crate::html::fields::Fields;
use crate::library::ListId;

/// What starts the name of the field that chooses a tag.
pub const TAG: &str = "tag:";

/// A choice, as forms carry it.
#[derive(Clone, Default, PartialEq)]
pub struct Choice {
    /// The addresses of the lists, with spaces between them.
    lists: String,
    /// The name of the field of each tag. With none, all cards are chosen.
    tag_fields: Vec<String>,
}

impl Choice {
    /// All the cards of the lists at some addresses.
    pub fn of_lists(addresses: impl IntoIterator<Item = impl ToString>) -> Self {
        let addresses: Vec<String> = addresses.into_iter().map(|one| one.to_string()).collect();
        Self { lists: addresses.join(" "), tag_fields: Vec::new() }
    }

    /// The choice in a form, if it names a list. One that is named twice counts once.
    pub fn in_form(fields: &Fields) -> Option<Self> {
        let tag_fields = fields.ticked(TAG).into_iter().map(|tag| format!("{TAG}{tag}")).collect();
        let mut seen = HashSet::new();
        let addresses = fields.filled("list")?.split(' ').filter(|address| seen.insert(*address));
        Some(Self { tag_fields, ..Self::of_lists(addresses) })
    }

    /// The fields that carry it.
    pub fn fields(&self) -> Vec<(&str, &str)> {
        let tags = self.tag_fields.iter().map(|name| (name.as_str(), "yes"));
        [("list", self.lists.as_str())].into_iter().chain(tags).collect()
    }

    /// The address of each list.
    pub fn addresses(&self) -> impl Iterator<Item = &str> {
        self.lists.split(' ')
    }

    /// The chosen tags.
    pub fn tags(&self) -> impl Iterator<Item = &str> {
        self.tag_fields.iter().map(|name| &name[TAG.len()..])
    }

    /// The same lists, with the cards that have some tags.
    pub fn tagged(self, tags: &[String]) -> Self {
        Self { tag_fields: tags.iter().map(|tag| format!("{TAG}{tag}")).collect(), ..self }
    }

    /// The same lists, with all their cards.
    pub fn untagged(&self) -> Self {
        Self::of_lists(self.addresses())
    }

    /// The kept list that it is of, if it is of one alone.
    pub fn kept_list(&self) -> Option<ListId> {
        ListId::at(&self.lists)
    }

    /// The two kept lists that it is of, if it is of two.
    pub fn two_lists(&self) -> Option<[ListId; 2]> {
        let (first, second) = self.lists.split_once(' ')?;
        Some([ListId::at(first)?, ListId::at(second)?])
    }
}

/// The cards of a choice.
pub struct Chosen {
    /// The choice.
    pub choice: Choice,
    /// Each of its lists, whole.
    pub lists: Vec<LoadedDeck>,
    /// The tags that they have, unless all their cards have just the same one.
    pub tags: Vec<String>,
    /// The cards to play.
    pub loaded: LoadedDeck,
    /// Each card of the first list as a search sees it.
    searched: OnceCell<Vec<String>>,
}

/// Text as a search compares it: without case or accents.
pub fn for_search(text: &str) -> String {
    unmarked(&text.to_lowercase())
}

/// Whether a card has each word that is `wanted`. Both are as a search compares them.
pub fn has_words(card: &str, wanted: &str) -> bool {
    wanted.split(' ').all(|word| card.contains(word))
}

impl Chosen {
    /// The cards of a choice, given its lists. A tag that they no longer have is passed over.
    pub fn new(choice: Choice, lists: Vec<LoadedDeck>) -> Result<Self, DeckError> {
        let of_each: Vec<Vec<String>> =
            lists.iter().map(|list| decks::tags(&list.whole, decks::MOST_TAGS)).collect();
        let is_chosen =
            |tag: &&String| choice.tags().any(|own| own.to_lowercase() == tag.to_lowercase());
        let is_by_tag = of_each.iter().flatten().any(|tag| is_chosen(&tag));
        let mut parts = Vec::new();
        for (list, tags) in lists.iter().zip(&of_each) {
            let tags: Vec<String> = tags.iter().filter(is_chosen).cloned().collect();
            if !(is_by_tag && tags.is_empty()) {
                parts.push(list.clone().chosen(&ReadOptions { tags, ..ReadOptions::default() })?);
            }
        }
        let mut loaded = LoadedDeck::combined(parts);
        if is_by_tag {
            loaded.name_by_tags(&choice.tags().collect::<Vec<_>>());
        }
        let mut tags = decks::in_order(of_each.into_iter().flatten());
        if tags.len() == 1
            && !is_by_tag
            && lists.iter().all(|list| decks::is_all_tagged(&list.whole))
        {
            tags.clear();
        }
        Ok(Self { choice, lists, tags, loaded, searched: OnceCell::new() })
    }

    /// The names of its lists.
    pub fn name(&self) -> String {
        self.lists.iter().map(|list| list.whole.name.as_str()).collect::<Vec<_>>().join(" + ")
    }

    /// The places, in a single list, of the chosen cards that have each word of some text in any field.
    pub fn find(&self, text: &str) -> Vec<usize> {
        let chosen = (0..self.loaded.deck.len()).map(|card| self.loaded.origin(card));
        if text.is_empty() {
            return chosen.collect();
        }
        let whole = &self.loaded.whole;
        let index =
            || whole.cards().map(|card| for_search(&decks::table::in_one_line(&card))).collect();
        let searched = self.searched.get_or_init(index);
        let wanted = for_search(text);
        chosen.filter(|&card| has_words(&searched[card], &wanted)).collect()
    }
}
