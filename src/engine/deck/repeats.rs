//! Cards that a list has more than once.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashSet};

use super::Deck;
use crate::engine::parallel;

impl Deck {
    /// `cards` without those that repeat an earlier one's answer, clue and author.
    pub fn distinct(&self, mut cards: Vec<u32>) -> Vec<u32> {
        // A set of a dictionary's words is slow to fill. So each card first marks two bits of one word in a
        // small table. A repeat finds its bits marked already, as few other cards do.
        let hasher = DefaultHashBuilder::default();
        let hashes =
            parallel::map(cards.len(), |at| hasher.hash_one(self.identity(cards[at])) as u32);
        let mut table = vec![0u64; cards.len().div_ceil(4).next_power_of_two()];
        let last = table.len() - 1;
        let place = |hash: u32| {
            ((hash >> 12) as usize & last, (1 << (hash & 63)) | (1 << ((hash >> 6) & 63)))
        };
        let mut doubtful = Vec::new();
        for &hash in &hashes {
            let (word, bits) = place(hash);
            if table[word] & bits == bits {
                doubtful.push(hash);
            }
            table[word] |= bits;
        }
        // Marked again with only those, the table finds the cards that they may repeat.
        table.fill(0);
        for (word, bits) in doubtful.into_iter().map(place) {
            table[word] |= bits;
        }
        let mut suspects = Vec::new();
        for (&card, (word, bits)) in cards.iter().zip(hashes.into_iter().map(place)) {
            if table[word] & bits == bits {
                suspects.push(card);
            }
        }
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
