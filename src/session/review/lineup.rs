//! Which cards of one deck are asked today, in which direction and in what order.

use hashbrown::HashSet;
use serde::{Deserialize, Serialize};

use crate::decks::{LoadedDeck, Pace};
use crate::engine::playable::playable;
use crate::engine::settings::Settings;
use crate::progress::Direction;
use crate::progress::day::Day;
use crate::progress::study::Study;

/// A card to ask, one way round.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Item {
    /// Which of the review's decks has it that way round.
    pub deck: usize,
    /// Its place there.
    pub card: usize,
    /// What it is saved as.
    pub direction: Direction,
    /// Whether it is new, and has not been shown yet.
    pub is_unseen: bool,
    /// How many reviews of it this session knows of.
    pub reviews: u32,
}

/// The cards of a review.
#[derive(Default)]
pub struct Lineup {
    /// Those that are due, with the day that they fell due.
    pub due: Vec<(Day, Item)>,
    /// Today's new ones, in order.
    pub new: Vec<Item>,
    /// The day that each other one will be asked.
    pub later: Vec<(Direction, Day)>,
    /// How many are due, but past the day's limit.
    pub held_back: usize,
}

/// One deck, being lined up.
pub struct Plan<'a> {
    /// Its cards in each direction that is reviewed, with that deck's place in the review.
    pub directions: Vec<(usize, &'a LoadedDeck)>,
    /// What is saved of it.
    pub study: &'a Study,
    /// How much of it is wanted.
    pub pace: Pace,
    /// The quiz's rules.
    pub settings: Settings,
    /// The day.
    pub today: Day,
}

impl Lineup {
    /// Keeps only the `most` that have been due longest. If that leaves any out, nothing is new.
    pub fn limit(&mut self, most: usize, today: Day) {
        self.due.sort_by_key(|&(day, _)| day);
        if self.due.len() > most {
            self.held_back += self.due.len() - most;
            let left_out = self.due.drain(most..).map(|(_, item)| item).chain(self.new.drain(..));
            self.later.extend(left_out.map(|item| (item.direction, today + 1)));
        }
    }
}

impl Plan<'_> {
    /// The deck's cards for today.
    pub fn lineup(&self) -> Lineup {
        let Self { study, today, pace, .. } = self;
        let in_anki = &study.in_anki;
        let mut lineup = Lineup::default();
        let mut new = Vec::new();
        for item in self.items() {
            match study.schedules.get(&item.direction) {
                Some(schedule) if schedule.due_day <= *today => {
                    lineup.due.push((schedule.due_day, item))
                }
                Some(schedule) => lineup.later.push((item.direction, schedule.due_day)),
                None => new.extend(
                    self.place_when_new(item)
                        .map(|place| (place, Item { is_unseen: true, ..item })),
                ),
            }
        }
        lineup.due.sort_by_key(|&(day, _)| day);
        new.sort_by_key(|&(place, item)| (place, item.direction.1));

        // A card would give its twin away. Anki asks both of its own on one day, so those stay.
        let seen_today = study.schedules.iter().filter(|(_, schedule)| schedule.last_day == *today);
        let mut taken: HashSet<Direction> = seen_today.map(|(&direction, _)| direction).collect();
        let twin = |(card, reversed): Direction| (card, !reversed);
        lineup.due.retain(|&(_, Item { direction, .. })| {
            let waits = pace.both && taken.contains(&twin(direction));
            if waits {
                lineup.later.push((direction, today + 1));
            } else {
                taken.insert(direction);
            }
            !waits
        });
        let allowance = pace.new_a_day().saturating_sub(self.count_today(true));
        for (_, item @ Item { direction, .. }) in new.into_iter().filter(|_| pace.new_a_day() > 0) {
            let may_wait =
                pace.both || (self.directions.len() > 1 && !in_anki.contains_key(&twin(direction)));
            if lineup.new.len() < allowance && !(may_wait && taken.contains(&twin(direction))) {
                taken.insert(direction);
                lineup.new.push(item);
            } else {
                lineup.later.push((direction, today + 1));
            }
        }
        if let Some(limit) = pace.limit {
            lineup.limit(limit.saturating_sub(self.count_today(false)), *today);
        }
        lineup
    }

    /// Each card that can be asked, in each direction that is reviewed.
    fn items(&self) -> Vec<Item> {
        let mut items = Vec::new();
        let mut seen = self.study.suspended.clone();
        for &(deck, loaded) in &self.directions {
            for card in playable(&loaded.deck, self.settings, None).cards {
                let direction =
                    (self.study.ids[loaded.origin(card as usize)], loaded.deck.reversed);
                if !loaded.deck.is_withheld(card as usize) && seen.insert(direction) {
                    let reviews = self.study.schedules.get(&direction).map_or(0, |own| own.reviews);
                    items.push(Item {
                        deck,
                        card: card as usize,
                        direction,
                        is_unseen: false,
                        reviews,
                    });
                }
            }
        }
        items
    }

    /// Where a card comes among the new ones, if it is to be learned in this direction.
    fn place_when_new(&self, item: Item) -> Option<(i64, usize)> {
        let in_anki = &self.study.in_anki;
        let (card, reversed) = item.direction;
        let own = in_anki.get(&item.direction);
        let twins = in_anki.get(&(card, !reversed));
        let is_wanted = self.pace.both
            || self.directions.len() == 1
            || own.is_some()
            || (twins.is_none() && !reversed);
        let (_, loaded) = self.directions.iter().find(|(deck, _)| *deck == item.deck)?;
        if is_wanted {
            Some((own.or(twins).copied().unwrap_or(0), loaded.origin(item.card)))
        } else {
            None
        }
    }

    /// How many cards have been graded today, in the directions that are reviewed: those that
    /// `were_new`, or else the others.
    fn count_today(&self, were_new: bool) -> usize {
        let is_reviewed = |reversed: bool| {
            self.directions.iter().any(|(_, loaded)| loaded.deck.reversed == reversed)
        };
        let graded = self.study.schedules.iter().filter(|((_, reversed), schedule)| {
            is_reviewed(*reversed) && schedule.last_day >= self.today
        });
        graded.filter(|(_, schedule)| (schedule.first_day >= self.today) == were_new).count()
    }
}
