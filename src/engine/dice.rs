//! All chance in a game. What a seed deals is a promise, so only ChaCha's raw output is used,
//! under a range and a shuffle that no other crate can change.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// What the dice are for. Each purpose has its own stream, so a hint never changes a deal.
#[derive(Clone, Copy)]
pub enum Stream {
    /// The order of the cards.
    Deal = 0,
    /// Hints and scrambles.
    Hints = 1,
    /// The order of a room's cards for one player.
    Seat = 2,
    /// The cards of a large deck that are rated for difficulty.
    Sample = 3,
    /// The days by which a card's interval is moved.
    Fuzz = 4,
    /// The names by which a class's pictures and sounds are fetched.
    Media = 5,
}

/// A repeatable source of chance.
#[derive(Clone)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// The `number`th set of dice that `seed` gives for a purpose.
    pub fn new(seed: u64, stream: Stream, number: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&number.to_le_bytes());
        key[16] = stream as u8;
        Self(ChaCha8Rng::from_seed(key))
    }

    /// Sixty-four random bits.
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`, which must not be zero. Each is equally likely.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        // Draws past the last whole multiple of the bound would favour small numbers.
        let fair = u64::MAX - u64::MAX % bound;
        loop {
            let draw = self.bits();
            if draw < fair {
                return (draw % bound) as usize;
            }
        }
    }

    /// One of `items`, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        if items.is_empty() {
            return None;
        }
        Some(&items[self.below(items.len())])
    }

    /// Puts `items` in an order in which every arrangement is equally likely.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in 0..items.len() {
            items.swap(place, place + self.below(items.len() - place));
        }
    }

    /// Which of `count` items [`Dice::shuffle`] would leave at `place`, without holding them.
    pub fn shuffled_at(mut self, count: usize, place: usize) -> usize {
        let swaps: Vec<usize> = (0..=place).map(|at| at + self.below(count - at)).collect();
        // The last swap brings the item to `place`. Undoing the earlier ones finds where it began.
        let mut item = swaps[place];
        for at in (0..place).rev() {
            if swaps[at] == item {
                item = at;
            }
        }
        item
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_place_of_a_shuffle_agrees_with_the_whole() {
        for seed in 0..50 {
            let dice = Dice::new(seed, Stream::Deal, 0);
            let mut whole: Vec<usize> = (0..9).collect();
            dice.clone().shuffle(&mut whole);
            let single: Vec<usize> = (0..9).map(|at| dice.clone().shuffled_at(9, at)).collect();
            assert_eq!(single, whole);
        }
    }

    #[test]
    fn every_card_is_as_likely_to_come_first() {
        let mut firsts = [0; 6];
        for seed in 0..6000 {
            firsts[Dice::new(seed, Stream::Deal, 0).shuffled_at(6, 0)] += 1;
        }
        assert!(firsts.iter().all(|count| (900..1100).contains(count)), "{firsts:?}");
    }
}
