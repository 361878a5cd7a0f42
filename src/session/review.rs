//! The queue of a review: what is due, then what is new, with missed cards coming back.

use std::collections::VecDeque;

use anyhow::Result;

use super::game_run::{deck_notices, fresh_seed};
use super::saver::Saver;
use crate::engine::dice::{Dice, Stream};
use crate::engine::playable::playable;
use crate::engine::round::Round;
use crate::engine::settings::{Game, Marking, Settings};
use crate::formats::ReadOptions;
use crate::native::library::{LoadedDeck, Source};
use crate::progress::Id;
use crate::progress::day::{Day, Now};
use crate::progress::reviews::Graded;
use crate::progress::schedule::Grade;

/// A missed card comes back after this many others, or last if there are fewer.
const GAP: usize = 6;

/// What a learner asked to review.
#[derive(Clone)]
pub struct ReviewOptions {
    /// The deck and how to read it. Without one, all that is due in the decks studied before.
    pub deck: Option<(Source, ReadOptions)>,
    /// The quiz's rules.
    pub settings: Settings,
    /// The most new cards in a day.
    pub new: usize,
    /// The chance of recall at which a card falls due.
    pub retention: f32,
    /// The most rounds in this session.
    pub rounds: Option<u64>,
}

impl Default for ReviewOptions {
    fn default() -> Self {
        let settings = Settings { marking: Marking::Lenient, ..Settings::usual(Game::Quiz) };
        Self { deck: None, settings, new: 20, retention: 0.9, rounds: None }
    }
}

/// A card to ask.
#[derive(Clone, Copy, PartialEq)]
struct Item {
    deck: usize,
    card: usize,
    id: Id,
}

/// A review under way.
pub struct Review {
    /// What was asked for.
    pub plan: ReviewOptions,
    /// How many rounds have been dealt.
    pub dealt: u64,
    /// How many cards were due at the start, and how many new.
    pub opening: (usize, usize),
    decks: Vec<LoadedDeck>,
    queue: VecDeque<Item>,
    /// The card being asked, until it is graded.
    asking: Option<Item>,
    /// The card graded last.
    last: Option<(Item, Grade, Option<Graded>)>,
    /// The day that each card left alone in this session is due.
    later: Vec<(Id, Day)>,
    seed: u64,
}

impl Review {
    /// Reads the decks, and lines up their cards.
    pub fn new(plan: ReviewOptions, saver: &mut Saver) -> Result<Self> {
        let today = Now::read().day;
        let decks = match &plan.deck {
            Some((source, options)) => vec![source.load(options)?],
            None => studied_decks(saver, today),
        };
        let (mut due, mut new, mut later) = (Vec::new(), Vec::new(), Vec::new());
        for (deck, loaded) in decks.iter().enumerate() {
            saver.notices.extend(deck_notices(loaded));
            let Some(study) = saver.write(|store| store.study(loaded, today)) else { continue };
            let allowance =
                if plan.deck.is_some() { plan.new.saturating_sub(study.new_today) } else { 0 };
            for card in
                playable(&loaded.deck, plan.settings, None).into_iter().map(|card| card as usize)
            {
                let (id, schedule) = study.cards[card];
                match schedule {
                    Some(schedule) if schedule.due_day <= today => {
                        due.push((schedule.due_day, Item { deck, card, id }))
                    }
                    Some(schedule) => later.push((id, schedule.due_day)),
                    None if new.len() < allowance => new.push(Item { deck, card, id }),
                    None if plan.deck.is_some() && plan.new > 0 => later.push((id, today + 1)),
                    None => {}
                }
            }
        }
        // The longest overdue come first. Within a day they are mixed, or order would be a clue.
        let seed = fresh_seed()?;
        Dice::new(seed, Stream::Deal, 0).shuffle(&mut due);
        due.sort_by_key(|&(day, _)| day);
        let opening = (due.len(), new.len());
        let queue = due.into_iter().map(|(_, item)| item).chain(new).collect();
        Ok(Self { plan, dealt: 0, opening, decks, queue, asking: None, last: None, later, seed })
    }

    /// How many cards are still to be got right, counting the one being asked.
    pub fn left(&self) -> usize {
        self.queue.len() + usize::from(self.asking.is_some())
    }

    /// Whether there is another card to ask.
    pub fn has_next(&self) -> bool {
        !self.queue.is_empty() && self.plan.rounds.is_none_or(|rounds| self.dealt < rounds)
    }

    /// Asks the next card.
    pub fn deal(&mut self) -> Option<Round> {
        let item = *self.asking.insert(self.queue.pop_front()?);
        self.dealt += 1;
        Some(Round::new(
            self.decks[item.deck].deck.clone(),
            item.card,
            self.plan.settings,
            Dice::new(self.seed, Stream::Hints, self.dealt),
        ))
    }

    /// Grades a round that was won or lost.
    pub fn grade(&mut self, round: &Round, saver: &mut Saver) {
        let Some(item) = self.asking.take() else { return };
        let grade = Grade::of(round.events());
        if grade == Grade::Again {
            self.queue.insert(self.queue.len().min(GAP), item);
        }
        let graded =
            saver.write(|store| store.grade(item.id, round, self.plan.retention, Now::read()));
        self.note(item, grade, graded);
    }

    /// Remembers the latest grade, and when its card is now due.
    fn note(&mut self, item: Item, grade: Grade, graded: Option<Graded>) {
        self.later.retain(|&(id, _)| id != item.id);
        self.later.extend(graded.map(|graded| (item.id, graded.after.due_day)));
        self.last = Some((item, grade, graded));
    }

    /// Whether the last grade was less than Good.
    pub fn can_overrule(&self) -> bool {
        self.last.is_some_and(|(_, grade, _)| grade != Grade::Good)
    }

    /// Makes the last grade Good. True if its card is being asked again, and no longer should be.
    pub fn overrule(&mut self, saver: &mut Saver) -> bool {
        let Some((item, _, graded)) = self.last else { return false };
        self.queue.retain(|&queued| queued != item);
        let graded = graded
            .and_then(|graded| saver.write(|store| store.overrule(graded, self.plan.retention)));
        self.note(item, Grade::Good, graded);
        self.asking.take_if(|asking| *asking == item).is_some()
    }

    /// The day that the next card is due, if one ever is, and how many days off that is.
    pub fn next_due(&self, saver: &mut Saver) -> Option<(Day, Day)> {
        let today = Now::read().day;
        let day = match self.plan.deck {
            Some(_) => self.later.iter().map(|&(_, day)| day).min(),
            None => saver.read(|store| store.due(today))?.1,
        };
        day.map(|day| (day, day - today))
    }
}

/// The decks in which something is due. One that cannot be read is named, and left out.
fn studied_decks(saver: &mut Saver, today: Day) -> Vec<LoadedDeck> {
    let mut decks = Vec::new();
    for studied in saver.read(|store| store.studied(today)).unwrap_or_default() {
        match Source::at(&studied.address, &studied.name).load(&studied.options) {
            Ok(mut loaded) => {
                loaded.label = studied.name;
                decks.push(loaded);
            }
            Err(error) => saver
                .notices
                .push(format!("{error:#}; if it has moved, review it once by its new name")),
        }
    }
    decks
}
