//! Which cards of a list are played, and which way round: `--tag` and `--reverse`.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::error::DeckProblem;
use crate::engine::deck::{Card, Deck};
use crate::engine::letters::{Alphabet, clean, natural_order};
use crate::formats::ReadOptions;

/// Whether some options ask for a list the other way round, as naming the language of its clues does.
pub fn is_reversed(whole: &Deck, options: &ReadOptions) -> bool {
    let wanted = options.language.as_deref().map(Alphabet::named);
    options.reverse
        || wanted.is_some_and(|wanted| {
            wanted.tag() == whole.clue_alphabet.tag() && wanted.tag() != whole.alphabet.tag()
        })
}

/// The cards of a list that are played.
pub struct Chosen {
    /// Those cards, the chosen way round.
    pub deck: Arc<Deck>,
    /// Where each is in the whole list. Nothing, if they are all of it as it is.
    pub origins: Option<Vec<usize>>,
    /// Where those are that cannot be swapped.
    pub unswapped: Vec<usize>,
}

/// The cards with any of some tags, or all if no tag is given.
pub fn cards(whole: &Arc<Deck>, tags: &[String], reverse: bool) -> Result<Chosen, DeckProblem> {
    if !reverse && tags.is_empty() {
        return Ok(Chosen { deck: whole.clone(), origins: None, unswapped: Vec::new() });
    }
    let mut deck = whole.emptied();
    let mut origins = Vec::new();
    if reverse {
        std::mem::swap(&mut deck.alphabet, &mut deck.clue_alphabet);
        deck.reversed = true;
        deck.titles = false;
    }
    let wanted: Vec<String> = tags.iter().map(|tag| clean(tag).into_owned()).collect();
    // A cell of tags may have been parted at its spaces, so a tag of several words finds its parts.
    let is_wanted = |card: &Card| {
        let groups: Vec<String> = groups(whole, card).map(|group| levels(&group)).collect();
        let has = |tag: &str| groups.iter().any(|group| group.contains(&levels(tag)));
        wanted.iter().any(|tag| has(tag) || tag.split(' ').all(has))
    };
    let mut unswapped = Vec::new();
    for (origin, card) in whole.cards().enumerate() {
        if !wanted.is_empty() && !is_wanted(&card) {
            continue;
        }
        let card = if reverse { card.reversed() } else { Some(card) };
        if let Some(card) = card {
            deck.push(&card);
            origins.push(origin);
        } else {
            unswapped.push(origin);
        }
    }
    if origins.is_empty() && unswapped.is_empty() {
        return Err(DeckProblem::NoSuchTag { asked: tags.to_vec(), tags: self::tags(whole, 30) });
    } else if deck.is_empty() {
        return Err(DeckProblem::NoClues);
    }
    Ok(Chosen { deck: Arc::new(deck), origins: Some(origins), unswapped })
}

/// A tag in lower case, with `::` around it. A search for `::french::` then finds
/// `Languages::French`, but not `Frenchman`.
fn levels(tag: &str) -> String {
    format!("::{}::", tag.to_lowercase())
}

/// Every group that a card is in.
fn groups(deck: &Deck, card: &Card) -> impl Iterator<Item = String> + use<> {
    let shared_clue = card.clue.clone().filter(|clue| deck.is_category(clue));
    card.tags.clone().into_iter().chain(card.genre.clone()).chain(shared_clue)
}

/// The most tags of a list that a form offers.
pub const MOST_TAGS: usize = 500;

/// The first of a deck's tags, to choose from. Week 10 comes after Week 9.
pub fn tags(deck: &Deck, most: usize) -> Vec<String> {
    let mut tags = in_order(deck.cards().flat_map(|card| groups(deck, &card)));
    tags.truncate(most);
    tags
}

/// Whether each card of a deck has a tag.
pub fn is_all_tagged(deck: &Deck) -> bool {
    deck.cards().all(|card| groups(deck, &card).next().is_some())
}

/// Each of some tags once, whatever its letter case, in the order that people count.
pub fn in_order(tags: impl Iterator<Item = String>) -> Vec<String> {
    let mut distinct = BTreeMap::new();
    for tag in tags {
        distinct.entry(tag.to_lowercase()).or_insert(tag);
    }
    let mut tags: Vec<String> = distinct.into_values().collect();
    tags.sort_by(|a, b| natural_order(a, b));
    tags
}
