//! The ids of cards, and of lists that come from files. They follow from the words that each had at first. So a file
//! that is kept on two devices is one list after a merge, and a card that is added to it on both is one card.

use hashbrown::{HashMap, HashSet};
use twox_hash::XxHash64;

use super::list::{List, ListId, UNSAVED};
use crate::decks::CardId;

/// A positive number that is as good as random, but the same for the same bytes and `attempt`.
pub fn hash(bytes: &[u8], attempt: u64) -> i64 {
    1 + (XxHash64::oneshot(attempt, bytes) >> 2) as i64
}

/// The hash of a card's two sides.
fn of_sides((answer, clue): (&str, &str), attempt: u64) -> CardId {
    hash(format!("{answer}\t{clue}").as_bytes(), attempt)
}

/// Gives out the ids of one list's cards.
pub struct CardIds {
    taken: HashSet<CardId>,
    /// How many have been tried for each text, so that a word that is repeated very often takes no longer each time.
    attempts: HashMap<CardId, u64>,
}

impl CardIds {
    /// One that gives none that a list has, and none of `others`.
    pub fn new(list: &List, others: impl IntoIterator<Item = CardId>) -> Self {
        let own = list.entries.iter().chain(&list.deleted).map(|entry| entry.id);
        Self { taken: own.chain(others).collect(), attempts: HashMap::new() }
    }

    /// The id of a new card with these sides.
    pub fn next(&mut self, sides: (&str, &str)) -> CardId {
        let attempt = self.attempts.entry(of_sides(sides, 0)).or_default();
        loop {
            let id = of_sides(sides, *attempt);
            *attempt += 1;
            if self.taken.insert(id) {
                return id;
            }
        }
    }
}

impl List {
    /// Gives ids to the cards that have none.
    pub(super) fn give_card_ids(&mut self) {
        let mut ids = CardIds::new(self, []);
        for entry in self.entries.iter_mut().chain(&mut self.deleted) {
            if entry.id == UNSAVED {
                let (answer, clue) = entry.sides();
                entry.id = ids.next((&answer, &clue));
            }
        }
    }

    /// The ids that a new list with these cards may have, the best first. Their order and repeats make no difference.
    pub(super) fn possible_ids(&self) -> impl Iterator<Item = ListId> + use<> {
        let of_entry = |(answer, clue): (String, String)| of_sides((&answer, &clue), 0);
        let cards: HashSet<CardId> =
            self.entries.iter().map(|entry| of_entry(entry.sides())).collect();
        let sum = cards.into_iter().fold(0, i64::wrapping_add);
        (0..).map(move |attempt| ListId(hash(&sum.to_le_bytes(), attempt)))
    }
}
