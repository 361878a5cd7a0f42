//! What an assignment keeps of its deck: the cards that it needs, and their pictures and sounds.

use std::collections::{BTreeMap, BTreeSet};

use hashbrown::HashMap;

use crate::engine::deck::Deck;
use crate::engine::dice::Dice;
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

/// A deck of `cards`, followed by those others that it needs to play as the whole deck would.
pub fn needed(deck: &Deck, cards: &[usize]) -> Deck {
    let mut others = with_the_same_clues(deck, cards);
    if deck.len() <= LARGEST_SEARCHED {
        others.extend(marking::rivals(deck, cards));
    }
    let few = deck_of(deck, cards, &others);
    // The keys, and the language of a list that names none, are found from its words.
    let plays_the_same = few.keyboard() == deck.keyboard()
        && few.special_letters() == deck.special_letters()
        && few.marking_rules().tag() == deck.marking_rules().tag();
    if plays_the_same && deck.len() > SMALL {
        return few;
    }
    others.extend((0..deck.len()).step_by(deck.len().div_ceil(SMALL)));
    deck_of(deck, cards, &others)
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

/// A deck of `cards`, and then any `others`.
fn deck_of(deck: &Deck, cards: &[usize], others: &BTreeSet<usize>) -> Deck {
    let mut few = deck.emptied();
    for &card in cards.iter().chain(others.iter().filter(|other| !cards.contains(other))) {
        few.push(&deck.card(card));
    }
    few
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
        for names in [&mut card.clue_media, &mut card.answer_media] {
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
