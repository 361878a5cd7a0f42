//! Cards that a list has more than once.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashSet};

use super::Deck;

impl Deck {
    /// `cards` without those that repeat an earlier one's answer, clue and author.
    pub fn distinct(&self, cards: Vec<u32>) -> Vec<u32> {
        // A set of all of a dictionary's words is slow to fill. Sorting their hashes is quicker, and
        // only cards that share a hash need be compared.
        let hasher = DefaultHashBuilder::default();
        let hashes: Vec<u32> =
            cards.iter().map(|&card| hasher.hash_one(self.identity(card)) as u32).collect();
        let mut sorted = hashes.clone();
        sorted.sort_unstable();
        let shared: HashSet<u32> =
            sorted.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect();

        let mut seen = HashSet::new();
        let mut distinct = Vec::with_capacity(cards.len());
        for (card, hash) in cards.into_iter().zip(hashes) {
            if !shared.contains(&hash) || seen.insert(self.identity(card)) {
                distinct.push(card);
            }
        }
        distinct
    }

    /// How many cards repeat an earlier one.
    pub fn repeats(&self) -> usize {
        self.len() - self.distinct((0..self.len() as u32).collect()).len()
    }

    /// A card's answer, clue and author, which are the first three fields of its packed line.
    fn identity(&self, card: u32) -> &str {
        let line = self.line(card as usize);
        if !self.has_fields {
            return line;
        }
        match line.match_indices('\t').nth(2) {
            Some((end, _)) => line[..end].trim_end_matches('\t'),
            None => line,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_of_equal_cards_is_kept() {
        let deck = Deck::of("en", &["a", "b|x", "a", "b|y", "b|x||1900", "b|x|Poe"]);
        assert_eq!(deck.distinct((0..6).collect()), [0, 1, 3, 5]);
    }
}
