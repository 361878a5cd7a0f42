//! The order in which a set of cards is dealt.

use super::deck::Deck;
use super::dice::{Dice, Stream};

/// Cards to deal from, and how far the dealing has got.
///
/// A seed's order is one shuffle of the pile after another, without end, so no card repeats
/// until all have been dealt.
pub struct Pile {
    /// The first letter that these cards share, if they were chosen by one.
    pub letter: Option<String>,
    /// The position of the first deal.
    pub start: u64,
    /// The position of the next deal.
    pub position: u64,
    /// How many cards have been dealt.
    pub dealt: u64,
    /// The position before which nothing more is dealt, since another game has got that far.
    pub floor: u64,
    cards: Vec<u32>,
}

impl Pile {
    /// A pile of at least one card, not yet dealt from.
    pub fn new(letter: Option<String>, cards: Vec<u32>) -> Self {
        Self { letter, start: 0, position: 0, dealt: 0, floor: 0, cards }
    }

    /// The cards that it can deal.
    pub fn dealable(&self, deck: &Deck) -> impl Iterator<Item = usize> {
        self.cards.iter().map(|&card| card as usize).filter(|&card| !deck.is_withheld(card))
    }

    /// A number that piles of the same cards share, under which a position can be saved.
    pub fn key(&self) -> u32 {
        // FNV-1a, which is the same in every release.
        self.cards
            .iter()
            .fold(0x811c_9dc5, |hash: u32, &card| (hash ^ card).wrapping_mul(0x0100_0193))
    }

    /// Takes the next card that `deck` does not withhold, of which there must be one. They come in a
    /// seed's order or, with no seed, in the pile's own.
    pub fn draw(&mut self, deck: &Deck, seed: Option<u64>) -> usize {
        self.position = self.position.max(std::mem::take(&mut self.floor));
        let card = self.move_to(deck, seed, |_| true);
        self.position = self.position.wrapping_add(1);
        self.dealt += 1;
        card
    }

    /// The card that was drawn last.
    pub fn latest(&self, seed: Option<u64>) -> usize {
        self.card_at(self.position.wrapping_sub(1), seed)
    }

    /// Moves on until the next card to be drawn is `wanted`, as one must be, and gives that card.
    pub fn move_to(
        &mut self,
        deck: &Deck,
        seed: Option<u64>,
        wanted: impl Fn(usize) -> bool,
    ) -> usize {
        loop {
            let card = self.card_at(self.position, seed);
            if !deck.is_withheld(card) && wanted(card) {
                return card;
            }
            self.position = self.position.wrapping_add(1);
        }
    }

    /// The card at a position of the order.
    fn card_at(&self, position: u64, seed: Option<u64>) -> usize {
        let count = self.cards.len() as u64;
        let pass = position / count;
        let place = (position % count) as usize;
        let drawn = match seed {
            Some(seed) => Dice::new(seed, Stream::Deal, pass).shuffled_at(self.cards.len(), place),
            None => place,
        };
        self.cards[drawn] as usize
    }
}
