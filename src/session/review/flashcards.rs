//! Which cards of a review are flipped, and what they then show.

use std::sync::Arc;

use super::lineup::Item;
use super::start::ReviewedDeck;
use super::{Review, asking};
use crate::engine::deck::Deck;
use crate::session::flashcard::Flashcard;

impl ReviewedDeck {
    /// Whether a card has a question to flip. A word that is to be spelt has none.
    pub(super) fn can_flip(&self, card: usize) -> bool {
        let deck = &self.loaded.deck;
        let has_clue = !deck.clue(card).is_empty() && !deck.is_of_spellings();
        has_clue || deck.needs_media(card)
    }

    /// Whether it is flipped, and not typed.
    pub(super) fn flips(&self, card: usize) -> bool {
        self.pace.flip == Some(true) && self.can_flip(card)
    }
}

impl Review {
    /// The deck that has a card the way round that it is flipped, and its place in that.
    fn facing(&self, item: Item) -> (Arc<Deck>, usize) {
        let own = &self.decks[item.deck];
        let deck = &own.loaded.deck;
        let is_turned = item.is_turned && own.flips(item.card);
        match is_turned.then(|| deck.with_only_turned(item.card)).flatten() {
            Some(turned) => (Arc::new(turned), 0),
            None => (deck.clone(), item.card),
        }
    }

    /// The question of a card, if it can be flipped.
    pub(super) fn front_of(&self, item: Item) -> Option<Flashcard> {
        let (deck, card) = self.facing(item);
        let front = || Flashcard::of(&deck, card, self.options.settings, item.reviews == 0);
        self.decks[item.deck].can_flip(item.card).then(front)
    }

    /// The same with its answer, against whatever was `typed`.
    pub(super) fn back_of(&mut self, item: Item, typed: &str) -> Option<Flashcard> {
        let front = self.front_of(item)?;
        let asking = asking(&self.decks, item);
        let retention = self.decks[item.deck].pace.retention;
        let today = self.now_in(item.deck).day;
        let intervals =
            self.environment.saver.read(|store| store.intervals(asking, retention, today));
        let (deck, card) = self.facing(item);
        Some(front.flipped(
            &deck,
            card,
            self.options.settings,
            typed,
            &intervals.unwrap_or_default(),
        ))
    }
}
