//! Which card of a list each card of a file or a text is. Those have no ids, so this goes by likeness.

use std::collections::VecDeque;

use hashbrown::{HashMap, HashSet};
use serde_json::Value;

use crate::engine::deck::{Card, Deck};
use crate::progress::matching::{self, Saved};

/// Two answers are one word, mended, if they are at least this alike.
const ALIKE: f64 = 0.7;

/// Spellings are compared only among this many cards, since each is compared with each.
const MOST_COMPARED: usize = 300;

/// Nor are sides of more bytes than this.
const LONGEST_COMPARED: usize = 60;

/// A card's two sides.
fn sides(card: &Card) -> (&str, &str) {
    (&card.answer, card.clue.as_deref().unwrap_or_default())
}

/// Whether a card has been swapped: a side of it is what the other side was.
pub fn is_swap(old: &Card, new: &Card) -> bool {
    let (old, new) = (sides(old), sides(new));
    old.0 != new.0 && (old.0 == new.1 || old.1 == new.0)
}

/// For each of the `new` cards, the place of the `old` one that it is, if any. None is taken twice.
pub fn pairs(old: &[Card], new: &[Card]) -> Vec<Option<usize>> {
    let mut waiting: HashMap<(&str, &str), VecDeque<usize>> = HashMap::new();
    for (at, card) in old.iter().enumerate() {
        waiting.entry(sides(card)).or_default().push_back(at);
    }
    let mut pairs: Vec<Option<usize>> =
        new.iter().map(|card| waiting.get_mut(&sides(card))?.pop_front()).collect();
    let mut gone: Vec<usize> = waiting.into_values().flatten().collect();
    gone.sort_unstable();
    pair_edited(old, new, &gone, &mut pairs);
    pair_respelt(old, new, &mut pairs);
    pairs
}

/// Pairs cards as history follows the edits to a file: by one side, or by their words.
fn pair_edited(old: &[Card], new: &[Card], gone: &[usize], pairs: &mut [Option<usize>]) {
    let fresh: Vec<usize> = (0..new.len()).filter(|&at| pairs[at].is_none()).collect();
    let mut deck = Deck::default();
    for &at in &fresh {
        deck.push(&new[at]);
    }
    let as_saved = |&at: &usize| {
        let (answer, clue) = sides(&old[at]);
        Saved { id: 0, answer: answer.to_owned(), clue: clue.to_owned(), listed: true }
    };
    let saved: Vec<Saved> = gone.iter().map(as_saved).collect();
    for (&at, found) in gone.iter().zip(matching::after_edits(&saved, &deck)) {
        if let Some(found) = found {
            pairs[fresh[found.card]] = Some(at);
        }
    }
}

/// Pairs short cards whose sides are both spelt nearly the same, as a bare word is before and after a typo is mended.
fn pair_respelt(old: &[Card], new: &[Card], pairs: &mut [Option<usize>]) {
    let is_short = |card: &Card| sides(card).0.len().max(sides(card).1.len()) <= LONGEST_COMPARED;
    let taken: HashSet<usize> = pairs.iter().flatten().copied().collect();
    let mut gone: Vec<usize> =
        (0..old.len()).filter(|at| !taken.contains(at) && is_short(&old[*at])).collect();
    let fresh = pairs.len() - taken.len();
    // Where most cards are new, they are another list, whose words may only rhyme with the old ones.
    if gone.len() > MOST_COMPARED || fresh > MOST_COMPARED.min(taken.len() + 1) {
        return;
    }
    for (card, pair) in
        new.iter().zip(pairs).filter(|(card, pair)| pair.is_none() && is_short(card))
    {
        let likeness = |at: usize| {
            let of = strsim::normalized_damerau_levenshtein;
            of(&old[at].answer, &card.answer).min(of(sides(&old[at]).1, sides(card).1))
        };
        let alike =
            gone.iter().map(|&at| (likeness(at), at)).filter(|&(likeness, _)| likeness >= ALIKE);
        *pair = alike.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, at)| at);
        gone.retain(|&at| Some(at) != *pair);
    }
}

/// A card with the edits that two sides made to a `base`. Where both edited a field, `ours` counts, but
/// the tags that each gave and took all count.
pub fn merged(base: &Card, ours: &Card, theirs: &Card) -> Card {
    let mut tags = ours.tags.clone();
    tags.retain(|tag| theirs.tags.contains(tag) || !base.tags.contains(tag));
    tags.extend(
        theirs
            .tags
            .iter()
            .filter(|tag| !base.tags.contains(tag) && !ours.tags.contains(tag))
            .cloned(),
    );
    let [base, ours, mut theirs] =
        [base, ours, theirs].map(|card| serde_json::to_value(card).unwrap_or_default());
    let fields =
        [&base, &ours].into_iter().filter_map(Value::as_object).flat_map(|card| card.keys());
    for field in fields.filter(|field| ours[field] != base[field]) {
        theirs[field] = ours[field].clone();
    }
    if let Value::Object(fields) = &mut theirs {
        fields.retain(|_, field| !field.is_null());
    }
    Card { tags, ..serde_json::from_value(theirs).unwrap_or_default() }
}
