//! What is left of a day's limits, and which cards must wait for another day than their siblings.

use hashbrown::{HashMap, HashSet};

use crate::decks::{NEW, Pace};
use crate::formats::anki_history::Limit;
use crate::progress::Direction;
use crate::progress::study::Study;

/// What a card counts against: the new cards or the reviews of one of Anki's decks, or of all the list.
#[derive(Clone, Copy, Eq, Hash, PartialEq)]
enum Counter {
    New(Option<i64>),
    Reviews(i64),
}

/// The cards that one deck has had today, or is to have.
pub struct Allowance<'a> {
    study: &'a Study,
    pace: Pace,
    counts: HashMap<Counter, usize>,
    cards: HashSet<Direction>,
    /// The first such card of each of Anki's notes.
    by_note: HashMap<i64, Direction>,
}

impl<'a> Allowance<'a> {
    /// That of a day on which no card has been asked.
    pub fn new(study: &'a Study, pace: Pace) -> Self {
        Self { study, pace, counts: HashMap::new(), cards: HashSet::new(), by_note: HashMap::new() }
    }

    /// Whether a card is one of the day's.
    pub fn has(&self, direction: Direction) -> bool {
        self.cards.contains(&direction)
    }

    /// Whether the limits leave room for a card that `is_new` or due.
    pub fn has_room(&self, direction: Direction, is_new: bool) -> bool {
        let count = |counter| self.counts.get(counter).copied().unwrap_or(0);
        self.limits(direction, is_new).iter().all(|(counter, most)| count(counter) < *most)
    }

    /// Whether they would on any day.
    pub fn allows_new(&self, direction: Direction) -> bool {
        self.limits(direction, true).iter().all(|&(_, most)| most > 0)
    }

    /// Whether it must wait, since another card of its note has this day.
    pub fn is_buried(&self, direction: Direction, is_new: bool) -> bool {
        let options = self.study.options_of(direction);
        let buries =
            options.is_some_and(|own| if is_new { own.buries_new } else { own.buries_due });
        let first = self.note_of(direction).and_then(|note| self.by_note.get(&note));
        buries && first.is_some_and(|&first| first != direction)
    }

    /// Makes a card one of the day's, and counts it against the limits.
    pub fn take(&mut self, direction: Direction, is_new: bool) {
        for (counter, _) in self.limits(direction, is_new) {
            *self.counts.entry(counter).or_default() += 1;
        }
        self.add(direction);
    }

    /// The same without counting it.
    pub fn add(&mut self, direction: Direction) {
        self.cards.insert(direction);
        if let Some(note) = self.note_of(direction) {
            self.by_note.entry(note).or_insert(direction);
        }
    }

    /// The id of a card's note, if it is from Anki.
    fn note_of(&self, direction: Direction) -> Option<i64> {
        self.study.nearest_in_anki(direction)?.note
    }

    /// What a card counts against, each with its limit. The learner's own limit on reviews is not among them, as
    /// it may be on several decks together.
    fn limits(&self, direction: Direction, is_new: bool) -> Vec<(Counter, usize)> {
        let options = self.study.options_of(direction);
        let in_anki = options.map_or(&[][..], |options| &options.limits);
        if is_new && (self.pace.new.is_some() || in_anki.is_empty()) {
            return vec![(Counter::New(None), self.pace.new.unwrap_or(NEW))];
        }
        let passes = is_new && options.is_some_and(|options| options.new_passes_limit);
        let mut limits = Vec::new();
        for &Limit { deck, new, reviews } in in_anki {
            if is_new {
                limits.push((Counter::New(Some(deck)), new as usize));
            }
            if self.pace.limit.is_none() && !passes {
                limits.push((Counter::Reviews(deck), reviews as usize));
            }
        }
        limits
    }
}
