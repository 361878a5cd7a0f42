//! What an assignment keeps of its deck: the cards that it needs, and their pictures and sounds.

use std::collections::{BTreeMap, BTreeSet};

use hashbrown::HashMap;

use crate::engine::deck::{Card, Deck};
use crate::engine::dice::Dice;
use crate::engine::letters::Alphabet;
use crate::engine::marking;
use crate::formats::Media;

/// A deck with no more cards than this is kept whole, so that any wrong answer from it can be explained.
const SMALL: usize = 100;

/// In a deck with more cards than this, only those with the same clue count as rivals.
pub const LARGEST_SEARCHED: usize = 20_000;

/// How many cards with the same clue are kept with each card.
const MOST_ALIKE: usize = 50;

/// The most bytes of pictures and sounds. Further files are left out.
const MOST_MEDIA: usize = 128 * 1024 * 1024;

/// Pictures and sounds, by their names.
pub type Files = BTreeMap<String, Vec<u8>>;

/// `cards`, and those others that they need to play as in the whole deck.
pub fn needed(deck: &Deck, cards: &[usize]) -> BTreeSet<usize> {
    let mut needed = with_the_same_clues(deck, cards);
    needed.extend(cards);
    if deck.len() <= LARGEST_SEARCHED {
        needed.extend(marking::rivals(deck, cards));
    }
    let few = deck_of(deck, &needed);
    // The keys, and the language of a list that names none, are found from its words.
    let plays_the_same = few.keyboard() == deck.keyboard()
        && few.special_letters() == deck.special_letters()
        && few.marking_rules().tag() == deck.marking_rules().tag();
    if !plays_the_same || deck.len() <= SMALL {
        needed.extend((0..deck.len()).step_by(deck.len().div_ceil(SMALL)));
    }
    needed
}

/// A deck of `cards` alone, in their list's order, which is marked as nearly as it can be as the whole deck is.
pub fn alone(deck: &Deck, cards: &BTreeSet<usize>) -> Deck {
    let few = deck_of(deck, cards);
    let set: Vec<usize> = cards.iter().copied().collect();
    let alike = with_the_same_clues(deck, &set);
    let mut alone = few.emptied();
    if few.marking_rules().tag() != deck.marking_rules().tag() {
        alone.alphabet = deck.marking_rules().tag().map(Alphabet::named).unwrap_or_default();
    }
    for mut card in few.cards() {
        let clue = card.clue.clone().unwrap_or_default();
        if !deck.is_category(&clue) {
            let synonyms = alike
                .difference(cards)
                .filter(|&&other| deck.clue(other) == clue && deck.card(other).deck == card.deck);
            card.other_answers.extend(synonyms.flat_map(|&other| deck.listed_answers(other)));
        } else if !few.is_category(&clue) {
            card.category = card.clue.take().or(card.category);
        }
        alone.push(&card);
    }
    alone
}

/// The cards that have the clue of any of `cards`. They are right answers too, or make a category.
fn with_the_same_clues(deck: &Deck, cards: &[usize]) -> BTreeSet<usize> {
    let mut wanted: HashMap<&str, usize> =
        cards.iter().map(|&card| (deck.clue(card), MOST_ALIKE)).collect();
    wanted.remove("");
    let mut alike = BTreeSet::new();
    for card in 0..deck.len() {
        if let Some(more @ 1..) = wanted.get_mut(deck.clue(card)) {
            *more -= 1;
            alike.insert(card);
        }
    }
    alike
}

/// A deck of some cards, in their list's order.
pub fn deck_of(deck: &Deck, cards: &BTreeSet<usize>) -> Deck {
    let mut few = deck.emptied();
    for &card in cards {
        few.push(&deck.card(card));
    }
    few
}

/// A deck without what is the teacher's own: notes, with their pictures and sounds, tags and Anki's questions.
pub fn without_notes(deck: &Deck) -> Deck {
    let mut bare = deck.emptied();
    for card in deck.cards() {
        bare.push(&Card {
            notes: None,
            note_media: Vec::new(),
            tags: Vec::new(),
            question: Vec::new(),
            reverse_question: Vec::new(),
            ..card
        });
    }
    bare
}

/// Where each of `cards` is in a deck of those that are `kept`.
pub fn places(cards: &[usize], kept: &BTreeSet<usize>) -> Vec<usize> {
    cards.iter().map(|card| kept.range(..card).count()).collect()
}

/// The deck with the media of `cards` alone, and those files. Each file gets a random name, since its
/// own is often the answer.
pub fn with_files(deck: &Deck, cards: &[usize], mut media: Media, mut dice: Dice) -> (Deck, Files) {
    let mut files = Files::new();
    let mut size = 0;
    let mut keep = |name: &String| {
        let bytes = media.read(name).filter(|bytes| size + bytes.len() <= MOST_MEDIA)?;
        let ending = name.rsplit('.').next()?.replace(|c: char| !c.is_ascii_alphanumeric(), "");
        let new_name = format!("{:016x}.{:.4}", dice.bits(), ending.to_lowercase());
        size += bytes.len();
        files.insert(new_name.clone(), bytes);
        Some(new_name)
    };
    let mut new_names = HashMap::<String, Option<String>>::new();
    let mut renamed = deck.emptied();
    for (at, mut card) in deck.cards().enumerate() {
        for names in card.media_lists() {
            for name in std::mem::take(names) {
                if cards.contains(&at) {
                    names.extend(new_names.entry(name).or_insert_with_key(&mut keep).clone());
                }
            }
        }
        renamed.push(&card);
    }
    (renamed, files)
}
