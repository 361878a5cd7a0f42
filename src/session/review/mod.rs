//! The queue of a review: what is due, then what is new, with missed cards coming back.

mod allowance;
mod amends;
mod flashcards;
mod lineup;
mod place;
mod start;

use std::collections::VecDeque;

use lineup::{Item, Lineup};
use place::Place;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use start::ReviewedDeck;
pub use start::{ReviewDecks, ReviewOptions, notices_of};

use super::closing::{Closing, ReviewEnd, Unasked};
use super::dealer::Dealer;
use super::results::ShownCard;
use super::reviewing::Reviewing;
use super::saver::{Environment, Notice};
use super::view::{Briefing, Progress, Subject};
use crate::engine::dice::{Dice, Stream};
use crate::engine::moves::Event;
use crate::engine::round::Round;
use crate::engine::series::NoSuchLetter;
use crate::engine::settings::Marking;
use crate::engine::view::Outcome;
use crate::progress::dailies::DailyRound;
use crate::progress::day::{Day, Now, date_of};
use crate::progress::grades::{Asking, Graded};
use crate::progress::schedule::Grade;
use crate::progress::{Direction, Played};

/// A missed card comes back after this many others, or last if there are fewer.
const GAP: usize = 6;

/// A new card that was shown is asked after this many others.
const GAP_AFTER_SHOWING: usize = 3;

/// Something that was done to a card, and can be undone.
#[derive(Clone, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum Step {
    /// It was graded.
    Grade(Box<GradeStep>),
    /// It was suspended, while it was still to be asked or not.
    Suspension { item: Item, was_waiting: bool },
}

/// A grade that was given.
#[derive(Clone, Deserialize, Serialize)]
struct GradeStep {
    item: Item,
    grade: Grade,
    /// The last wrong answer that was typed.
    wrong_answer: Option<String>,
    /// What was saved of it, unless the store failed or had a review of it already.
    saved: Option<Graded>,
}

/// A review under way.
pub struct Review {
    /// Where its grades are saved.
    environment: Environment,
    options: ReviewOptions,
    /// Each deck, in each direction that it is reviewed.
    decks: Vec<ReviewedDeck>,
    /// Whether the learner named the deck.
    is_named: bool,
    /// How many cards were due at the start, and how many new.
    at_start: (usize, usize),
    /// How many cards have been dealt or shown.
    dealt: u64,
    /// How many grades have been given, and not undone.
    graded: u64,
    queue: VecDeque<Item>,
    /// The card being asked, until it is graded.
    asking: Option<Item>,
    /// The card that was dealt or shown last.
    current: Option<Item>,
    /// Whether that card keeps being missed.
    is_leech: bool,
    steps: Vec<Step>,
    /// The day that each card is due that is not asked today.
    later: Vec<(Direction, Day)>,
    /// How many cards are due, but past the day's limit.
    held_back: usize,
    /// How many are due, but wait for another day than their siblings.
    buried: usize,
    unasked: Vec<Unasked>,
}

impl Review {
    /// Lines up the cards of some decks.
    pub fn new(
        options: ReviewOptions,
        decks: ReviewDecks,
        mut environment: Environment,
        progress: &dyn Fn(usize, usize),
    ) -> Self {
        let is_named = matches!(decks, ReviewDecks::Named(_));
        let (decks, Lineup { mut due, new, later, held_back, buried }, unasked) =
            start::line_up(&options, decks, &mut environment, progress);
        // The longest overdue come first. Within a day they are mixed, or order would be a clue.
        Dice::new(environment.seed, Stream::Deal, 0).shuffle(&mut due);
        due.sort_by_key(|&(day, _)| day);
        Self {
            environment,
            options,
            decks,
            is_named,
            at_start: (due.len(), new.len()),
            dealt: 0,
            graded: 0,
            queue: due.into_iter().map(|(_, item)| item).chain(new).collect(),
            asking: None,
            current: None,
            is_leech: false,
            steps: Vec::new(),
            later,
            held_back,
            buried,
            unasked,
        }
    }

    /// How many cards are still to be got right, counting the one being asked.
    fn left(&self) -> usize {
        self.queue.len() + usize::from(self.asking.is_some())
    }

    /// A fresh round on the card that was dealt last.
    fn round_on(&self, item: Item) -> Round {
        let hints = Dice::new(self.environment.seed, Stream::Hints, self.dealt);
        let deck = &self.decks[item.deck].loaded.deck;
        let mut settings = self.options.settings;
        if settings.dictates && deck.is_of_spellings() {
            // The slips that a review forgives are what these words are there to test.
            settings.marking = Marking::Strict;
        }
        Round::new(deck.clone(), item.card, settings, hints).in_review()
    }

    /// Makes a card the current one.
    fn turn_to(&mut self, item: Item) {
        self.current = Some(item);
        self.dealt += 1;
        self.look_for_leech(item);
    }

    /// Finds out whether a card is a leech.
    fn look_for_leech(&mut self, item: Item) {
        self.is_leech =
            self.environment.saver.read(|store| store.is_leech(item.direction)) == Some(true);
    }

    /// The time, with the day that it counts for in the deck at a place.
    fn now_in(&self, deck: usize) -> Now {
        let now = (self.environment.clock)();
        self.decks.get(deck).map_or(now, |deck| now.turning_at(deck.turn))
    }

    /// Grades the card being asked by its round. One that was quit stays ungraded.
    fn grade_by(&mut self, round: &Round) {
        if round.outcome() != Some(Outcome::Quit) {
            let mut answers = round.events().iter().filter_map(Event::guess);
            let wrong = answers.rfind(|(typed, right)| !right && !typed.is_empty());
            let wrong_answer = wrong.map(|(typed, _)| typed.to_owned());
            self.give(Grade::of(round.events()), Played::of(round), wrong_answer);
        }
    }

    /// Gives the card being asked a grade.
    fn give(&mut self, grade: Grade, played: Played, wrong_answer: Option<String>) {
        let Some(item) = self.asking.take() else { return };
        let item = Item { is_unseen: false, ..item };
        let asking = asking(&self.decks, item);
        let retention = self.decks[item.deck].pace.retention;
        let now = self.now_in(item.deck);
        let saver = &mut self.environment.saver;
        let saved = saver.write(|store| store.grade(asking, played, grade, retention, now));
        if let Some(None) = saved {
            saver.notify(Notice::ReviewedElsewhere);
        } else if grade == Grade::Again {
            self.queue
                .insert(self.queue.len().min(GAP), Item { reviews: item.reviews + 1, ..item });
        }
        let saved = saved.flatten();
        self.steps.push(Step::Grade(Box::new(GradeStep { item, grade, wrong_answer, saved })));
        self.graded += 1;
        self.look_for_leech(item);
        self.pass_over_done();
    }

    /// Drops the next cards, for as long as they have been reviewed elsewhere since they were lined up.
    fn pass_over_done(&mut self) {
        while let Some(&item) = self.queue.front() {
            let today = self.now_in(item.deck).day;
            let asking = asking(&self.decks, item);
            if self.environment.saver.read(|store| store.is_done(asking, today)) != Some(true) {
                break;
            }
            self.queue.pop_front();
        }
    }

    /// The first day on which a card of the named deck is due, of those that are not waiting now.
    fn next_day(&self) -> Option<Day> {
        let mut days: hashbrown::HashMap<Direction, Day> = self.later.iter().copied().collect();
        for step in &self.steps {
            match step {
                Step::Grade(step) => days.extend(
                    step.saved.as_ref().map(|saved| (step.item.direction, saved.after.due_day)),
                ),
                Step::Suspension { item, .. } => {
                    days.remove(&item.direction);
                }
            }
        }
        days.into_values().min()
    }
}

impl Dealer for Review {
    fn has_next(&self) -> bool {
        let begun = self.graded + u64::from(self.asking.is_some());
        !self.queue.is_empty() && self.options.rounds.is_none_or(|rounds| begun < rounds)
    }

    fn briefing(&self) -> Briefing {
        let (due, new) = self.at_start;
        let item = self.asking.or(self.queue.front().copied());
        let flips = item.is_some_and(|item| self.decks[item.deck].flips(item.card));
        Briefing {
            settings: self.options.settings,
            subject: Subject::Review { due, new, flips },
            instructions: None,
            is_first_round: self.dealt == 0,
        }
    }

    fn progress(&self) -> Progress {
        Progress::CardsLeft(self.left())
    }

    fn deal(&mut self, _consonant: &str) -> Result<Round, NoSuchLetter> {
        let item = self.queue[0];
        self.asking = self.queue.pop_front();
        self.turn_to(item);
        Ok(self.round_on(item))
    }

    fn teach(&mut self) -> Option<ShownCard> {
        // A card that is flipped shows itself.
        let is_taught =
            |item: &Item| self.options.teaches && !self.decks[item.deck].flips(item.card);
        let item = self.queue.pop_front_if(|item| item.is_unseen && is_taught(item))?;
        self.queue
            .insert(self.queue.len().min(GAP_AFTER_SHOWING), Item { is_unseen: false, ..item });
        self.turn_to(item);
        self.shown()
    }

    fn save(&mut self, round: &Round) -> Option<DailyRound> {
        self.grade_by(round);
        None
    }

    fn closing(&mut self) -> Option<Closing> {
        let now = self.now_in(0);
        let in_any_deck =
            if self.is_named { None } else { self.environment.saver.read(|store| store.due(now)) };
        let next_day =
            self.next_day().into_iter().chain(in_any_deck.and_then(|(_, next)| next)).min();
        Some(Closing::Review(ReviewEnd {
            left: self.left(),
            held_back: self.held_back,
            buried: self.buried,
            next: next_day.map(|day| (date_of(day), day - now.day)),
            with_new: self.unasked.clone(),
        }))
    }

    fn take_notices(&mut self) -> Vec<Notice> {
        self.environment.saver.take_notices()
    }

    fn place(&self) -> Value {
        serde_json::to_value(Place::of(self)).unwrap_or_default()
    }

    fn go_to(&mut self, place: &Value) -> bool {
        Place::deserialize(place).is_ok_and(|place| place.restore(self))
    }

    fn latest_round(&self) -> Option<(Round, Briefing)> {
        Some((self.round_on(self.current?), self.briefing()))
    }

    fn review(&self) -> Option<&dyn Reviewing> {
        Some(self)
    }

    fn review_mut(&mut self) -> Option<&mut dyn Reviewing> {
        Some(self)
    }
}

/// A card as the store needs it.
fn asking(decks: &[ReviewedDeck], item: Item) -> Asking<'_> {
    Asking {
        loaded: &decks[item.deck].loaded,
        card: item.card,
        id: item.direction.0,
        reviews: item.reviews,
    }
}
