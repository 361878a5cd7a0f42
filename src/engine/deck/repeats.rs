//! Cards that a list has more than once.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashSet};

use super::Deck;
use crate::engine::parallel;

/// A Bloom filter: a small set of hashes, which now and then claims one that was never added.
struct Marks(Vec<u64>);

impl Marks {
    /// An empty set, for about `count` hashes.
    fn with_room_for(count: usize) -> Self {
        // Zeros would be fetched from the system twice: once to be read, and again to be written.
        Self(vec![u64::MAX; count.div_ceil(4).next_power_of_two()])
    }

    /// The word of the table, and the two bits of it, that are cleared to stand for a hash.
    fn place(&self, hash: u32) -> (usize, u64) {
        ((hash >> 12) as usize & (self.0.len() - 1), (1 << (hash & 63)) | (1 << ((hash >> 6) & 63)))
    }

    /// Adds a hash.
    fn add(&mut self, hash: u32) {
        let (word, bits) = self.place(hash);
        self.0[word] &= !bits;
    }

    /// Whether a hash may have been added.
    fn has(&self, hash: u32) -> bool {
        let (word, bits) = self.place(hash);
        self.0[word] & bits == 0
    }
}

impl Deck {
    /// `cards` without those that repeat an earlier one's answer, clue and author.
    pub fn distinct(&self, mut cards: Vec<u32>) -> Vec<u32> {
        // A set of a dictionary's words is slow to fill. So each card first leaves a mark in a small
        // table. A repeat finds its mark there already, as few other cards do.
        let hasher = DefaultHashBuilder::default();
        let hashes =
            parallel::map(cards.len(), |at| hasher.hash_one(self.identity(cards[at])) as u32);
        let mut marks = Marks::with_room_for(cards.len());
        let mut doubtful = Vec::new();
        for &hash in &hashes {
            if marks.has(hash) {
                doubtful.push(hash);
            }
            marks.add(hash);
        }
        // A roomy table of only those finds the cards that they may repeat.
        let mut marks = Marks::with_room_for(cards.len().min(doubtful.len() * 16));
        doubtful.into_iter().for_each(|hash| marks.add(hash));
        let suspects: Vec<u32> = cards
            .iter()
            .zip(hashes)
            .filter(|&(_, hash)| marks.has(hash))
            .map(|(&card, _)| card)
            .collect();
        let mut seen = HashSet::with_capacity(suspects.len());
        let repeats: HashSet<u32> =
            suspects.into_iter().filter(|&card| !seen.insert(self.identity(card))).collect();
        if !repeats.is_empty() {
            cards.retain(|card| !repeats.contains(card));
        }
        cards
    }

    /// How many cards repeat an earlier one.
    pub fn repeats(&self) -> usize {
        self.len() - self.distinct((0..self.len() as u32).collect()).len()
    }

    /// A card's answer, clue and author, which are the first three fields of its packed line.
    #[inline(always)]
    fn identity(&self, card: u32) -> &str {
        let line = self.line(card as usize);
        if !self.has_fields {
            return line;
        }
        match line.bytes().enumerate().filter(|&(_, byte)| byte == b'\t').nth(2) {
            Some((end, _)) => line[..end].trim_end_matches('\t'),
            None => line,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_of_equal_cards_is_kept_however_long_the_list() {
        let mut deck = Deck::default();
        (0..150_000).for_each(|number| deck.push_word(&(number % 149_000).to_string()));
        assert_eq!(deck.distinct((0..150_000).collect()), (0..149_000).collect::<Vec<_>>());
    }
}
