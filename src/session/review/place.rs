//! How far a review has got. Most of its queue follows from the schedules, and is lined up afresh.

use hashbrown::HashSet;
use serde::{Deserialize, Serialize};

use super::lineup::Item;
use super::start::ReviewedDeck;
use super::{Review, Step};
use crate::decks::Pace;
use crate::progress::Direction;

/// How many of the next cards are kept. Those that come back, or were only shown, are well within this.
const NEXT_CARDS: usize = 40;

/// How many of the last steps are kept, to be undone.
const LAST_STEPS: usize = 20;

/// All of a review that its decks and their schedules do not tell.
#[derive(Deserialize, Serialize)]
pub struct Place {
    /// What tells each of its decks from another.
    decks: Vec<(u32, usize, bool, Pace)>,
    seed: u64,
    at_start: (usize, usize),
    dealt: u64,
    graded: u64,
    next: Vec<Item>,
    asking: Option<Item>,
    current: Option<Item>,
    steps: Vec<Step>,
}

/// The fingerprint of each of a review's lists, how many of its cards are reviewed, which way round, and at what pace.
fn decks_of(review: &Review) -> Vec<(u32, usize, bool, Pace)> {
    let of_deck = |ReviewedDeck { loaded, pace, .. }: &ReviewedDeck| {
        // Flipping changes how cards are asked, and not which.
        let pace = Pace { flip: None, ..*pace };
        (loaded.whole.fingerprint(), loaded.deck.len(), loaded.deck.reversed, pace)
    };
    review.decks.iter().map(of_deck).collect()
}

impl Place {
    /// Where a review stands.
    pub fn of(review: &Review) -> Self {
        Self {
            decks: decks_of(review),
            seed: review.environment.seed,
            at_start: review.at_start,
            dealt: review.dealt,
            graded: review.graded,
            next: review.queue.iter().copied().take(NEXT_CARDS).collect(),
            asking: review.asking,
            current: review.current,
            steps: review.steps[review.steps.len().saturating_sub(LAST_STEPS)..].to_vec(),
        }
    }

    /// Brings a review that has just begun to this place, unless it is of other cards.
    pub fn restore(self, review: &mut Review) -> bool {
        if decks_of(review) != self.decks {
            return false;
        }
        let placed: HashSet<Direction> =
            self.next.iter().chain(&self.asking).map(|item| item.direction).collect();
        let afresh = review.asking.into_iter().chain(review.queue.drain(..));
        let rest: Vec<Item> = afresh.filter(|item| !placed.contains(&item.direction)).collect();
        review.queue = self.next.into_iter().chain(rest).collect();
        review.environment.seed = self.seed;
        review.at_start = self.at_start;
        review.dealt = self.dealt;
        review.graded = self.graded;
        review.asking = self.asking;
        review.current = self.current;
        review.steps = self.steps;
        if let Some(item) = self.current {
            review.look_for_leech(item);
        }
        review.pass_over_done();
        true
    }
}
