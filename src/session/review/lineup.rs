//! Which cards of one deck are asked today, in which direction and in what order.

use hashbrown::HashSet;
use serde::{Deserialize, Serialize};

use super::allowance::Allowance;
use crate::decks::{LoadedDeck, Pace};
use crate::engine::playable::playable;
use crate::engine::settings::Settings;
use crate::progress::Direction;
use crate::progress::day::Day;
use crate::progress::schedule::{Grade, Schedule};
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
    /// Whether it is flipped the other way round than it is typed, since Anki asks it so.
    #[serde(default)]
    pub is_turned: bool,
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
    /// How many are due, but wait since a card that would give them away is asked today.
    pub buried: usize,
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
    /// Whether it is typed in line mode, whose cards and their order scripts rely on. Elsewhere, a card that was left
    /// missed today is asked again, and a card's two directions are kept apart.
    pub is_for_scripts: bool,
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
        let Self { study, pace, .. } = *self;
        let today = study.now.day;
        let mut lineup = Lineup::default();
        let mut due = Vec::new();
        let mut new = Vec::new();
        for item in self.items() {
            match study.schedules.get(&item.direction) {
                Some(schedule) if schedule.due_day <= today => due.push((schedule.due_day, item)),
                Some(schedule) if !self.is_for_scripts && is_missed(schedule, today) => {
                    due.push((today, item))
                }
                Some(schedule) => lineup.later.push((item.direction, schedule.due_day)),
                None => new.extend(
                    self.place_when_new(item)
                        .map(|place| (place, Item { is_unseen: true, ..item })),
                ),
            }
        }
        due.sort_by_key(|&(day, _)| day);
        new.sort_by_key(|&(place, item)| (place, item.direction.1));

        let mut allowance = Allowance::new(study, pace);
        let reviewed = self.count_graded(&mut allowance);
        // One that was missed today, or is in its first steps in Anki, is counted already.
        let (begun, due): (Vec<_>, Vec<_>) =
            due.into_iter().partition(|(_, item)| allowance.has(item.direction));
        for (day, item) in due {
            self.add_due(day, item, &mut allowance, &mut lineup);
        }
        for (_, item) in new {
            self.add_new(item, &mut allowance, &mut lineup);
        }
        if let Some(limit) = pace.limit {
            lineup.limit(limit.saturating_sub(reviewed), today);
        }
        lineup.due.extend(begun);
        if !self.is_for_scripts {
            put_twins_last(&mut lineup.due, |(_, item)| item);
            put_twins_last(&mut lineup.new, |item| item);
        }
        lineup
    }

    /// Counts against the day's limits the cards that have been graded today, and says how many were not new.
    fn count_graded(&self, allowance: &mut Allowance) -> usize {
        let today = self.study.now.day;
        let mut reviewed = 0;
        for (&direction, schedule) in &self.study.schedules {
            if schedule.last_day < today {
                continue;
            }
            let was_new = schedule.first_day >= today;
            allowance.add(direction);
            if self.directions.iter().any(|(_, loaded)| loaded.deck.reversed == direction.1) {
                allowance.take(direction, was_new);
                reviewed += usize::from(!was_new);
            }
        }
        reviewed
    }

    /// Lines up a card that fell due on a day, or puts it off until tomorrow.
    fn add_due(&self, day: Day, item: Item, allowance: &mut Allowance, lineup: &mut Lineup) {
        let direction = item.direction;
        // A card would give its twin away. Whether Anki's own twins wait is for its options to say.
        if (self.pace.both && allowance.has(twin(direction)))
            || allowance.is_buried(direction, false)
        {
            lineup.buried += 1;
        } else if !allowance.has_room(direction, false) {
            lineup.held_back += 1;
        } else {
            allowance.take(direction, false);
            return lineup.due.push((day, item));
        }
        lineup.later.push((direction, self.study.now.day + 1));
    }

    /// The same for a new card.
    fn add_new(&self, item: Item, allowance: &mut Allowance, lineup: &mut Lineup) {
        let direction = item.direction;
        let is_twin_ours =
            self.directions.len() > 1 && !self.study.in_anki.contains_key(&twin(direction));
        let waits_for_twin = (self.pace.both || is_twin_ours) && allowance.has(twin(direction));
        let waits = waits_for_twin || allowance.is_buried(direction, true);
        if !waits && allowance.has_room(direction, true) {
            allowance.take(direction, true);
            lineup.new.push(item);
        } else if allowance.allows_new(direction) {
            lineup.later.push((direction, self.study.now.day + 1));
        }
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
                        is_turned: self.is_turned(direction),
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
            Some((own.or(twins).map_or(0, |card| card.place), loaded.origin(item.card)))
        } else {
            None
        }
    }

    /// Whether Anki's only card for a card asks it the other way round than this direction does.
    fn is_turned(&self, direction: Direction) -> bool {
        let Study { in_anki, schedules, .. } = self.study;
        let has_twin = self.pace.both
            || in_anki.contains_key(&twin(direction))
            || schedules.contains_key(&twin(direction));
        !has_twin && in_anki.get(&direction).is_some_and(|card| card.is_turned)
    }
}

/// Moves to the end each card whose other direction is earlier, since that would give it away.
fn put_twins_last<T>(cards: &mut Vec<T>, item: fn(&T) -> &Item) {
    let mut seen = HashSet::new();
    let (first, twins): (Vec<T>, Vec<T>) =
        cards.drain(..).partition(|one| seen.insert(item(one).direction.0));
    cards.extend(first);
    cards.extend(twins);
}

/// Whether a card's last grade was Again, and was given on a day.
fn is_missed(schedule: &Schedule, day: Day) -> bool {
    schedule.grade == Grade::Again && schedule.last_day == day
}

/// The other direction of the same card.
fn twin((card, reversed): Direction) -> Direction {
    (card, !reversed)
}
