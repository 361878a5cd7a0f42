//! Cards that a list has more than once.

use hashbrown::HashSet;

use super::Deck;

impl Deck {
    /// `cards` without those that repeat an earlier one's answer, clue and author.
    pub fn distinct(&self, mut cards: Vec<u32>) -> Vec<u32> {
        let mut seen = HashSet::with_capacity(cards.len());
        cards.retain(|&card| seen.insert(self.identity(card)));
        cards
    }

    /// How many cards repeat an earlier one.
    pub fn repeats(&self) -> usize {
        self.len() - self.distinct((0..self.len() as u32).collect()).len()
    }

    /// A card's answer, clue and author, which are the first three fields of its packed line.
    fn identity(&self, card: u32) -> &str {
        let line = self.line(card as usize);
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
