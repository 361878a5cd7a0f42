//! Several decks, played as one.

use std::sync::Arc;

use super::loaded::LoadedDeck;
use crate::engine::deck::Deck;
use crate::engine::letters::Alphabet;
use crate::formats::Media;

impl LoadedDeck {
    /// The cards of one deck or more, one deck after another. The order of dealing is saved with the first.
    pub fn combined(mut parts: Vec<Self>) -> Self {
        if parts.len() == 1 {
            return parts.remove(0);
        }
        let answers = shared_language(&parts, |deck| &deck.alphabet);
        let mut deck = Deck::default();
        deck.name =
            parts.iter().map(|part| part.deck.name.as_str()).collect::<Vec<_>>().join(" + ");
        deck.alphabet = answers.clone().unwrap_or_default();
        deck.clue_alphabet =
            shared_language(&parts, |deck| &deck.clue_alphabet).unwrap_or_default();
        deck.titles = parts.iter().all(|part| part.deck.titles);
        deck.reversed = parts.iter().all(|part| part.deck.reversed);
        for (number, part) in parts.iter().enumerate() {
            deck.withheld.extend(&part.deck.withheld);
            for mut card in part.deck.cards() {
                // With answers in several languages, the question must say which is wanted.
                if answers.is_none() {
                    card.deck.get_or_insert_with(|| part.deck.name.clone());
                }
                // Two packages may give one name to different pictures.
                for name in card.media_lists().into_iter().flatten() {
                    name.insert_str(0, &media_prefix(number));
                }
                deck.push(&card);
            }
        }
        let label = parts.iter().map(|part| part.label.as_str()).collect::<Vec<_>>().join(" + ");
        let address = parts[0].address.clone();
        Self { parts: parts.into(), ..Self::whole(deck, &label, address) }
    }

    /// The decks that it was combined from, or else itself.
    pub fn parts(&self) -> &[Self] {
        if self.parts.is_empty() { std::slice::from_ref(self) } else { &self.parts }
    }

    /// Which of its parts a card of `deck` is from, and where it is in that part's `deck`.
    pub fn part_of(&self, mut card: usize) -> (usize, usize) {
        let mut number = 0;
        while card >= self.parts()[number].deck.len() {
            card -= self.parts()[number].deck.len();
            number += 1;
        }
        (number, card)
    }

    /// Its pictures and sounds, if it has any. `open` gives those of one of its `packages`.
    pub fn media(&self, open: &dyn Fn(&str) -> Option<Media>) -> Option<Media> {
        if self.parts.is_empty() {
            return self.packages.iter().filter_map(|name| open(name)).reduce(Media::joined);
        }
        let of_part = |(number, part): (usize, &Self)| {
            Some(part.media(open)?.with_prefix(&media_prefix(number)))
        };
        self.parts.iter().enumerate().filter_map(of_part).reduce(Media::joined)
    }
}

/// What starts the names of the pictures and sounds of a part.
fn media_prefix(number: usize) -> String {
    format!("{number}-")
}

/// The language of one side of some decks, unless they name different ones. If any names none, nor does this.
fn shared_language(
    parts: &[LoadedDeck],
    side: fn(&Deck) -> &Arc<Alphabet>,
) -> Option<Arc<Alphabet>> {
    let (named, unnamed): (Vec<_>, Vec<_>) =
        parts.iter().map(|part| side(&part.deck)).partition(|own| own.tag().is_some());
    if named.iter().any(|other| other.tag() != named[0].tag()) {
        None
    } else if unnamed.is_empty() {
        Some(named[0].clone())
    } else {
        Some(Arc::default())
    }
}
