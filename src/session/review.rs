//! The queue of a review: what is due, then what is new, with missed cards coming back.

use std::collections::VecDeque;

use super::results::Closing;
use super::saver::Environment;
use super::view::{Briefing, Subject};
use crate::decks::LoadedDeck;
use crate::engine::dice::{Dice, Stream};
use crate::engine::playable::playable;
use crate::engine::round::Round;
use crate::engine::settings::{Game, Marking, Settings};
use crate::engine::view::Outcome;
use crate::progress::Id;
use crate::progress::day::{Day, date_of};
use crate::progress::reviews::Graded;
use crate::progress::schedule::Grade;

/// A missed card comes back after this many others, or last if there are fewer.
const GAP: usize = 6;

/// The decks of a review.
pub enum ReviewDecks {
    /// The deck that the learner named. It gives new cards as well as those that are due.
    Named(Box<LoadedDeck>),
    /// The decks studied before in which something is due. They give no new cards.
    Due(Vec<LoadedDeck>),
}

/// What a learner asked of a review.
#[derive(Clone)]
pub struct ReviewOptions {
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
        Self { settings, new: 20, retention: 0.9, rounds: None }
    }
}

/// A card to ask.
#[derive(Clone, Copy, PartialEq)]
struct Item {
    deck: usize,
    card: usize,
    id: Id,
}

/// The latest grade.
#[derive(Clone, Copy)]
struct LastGrade {
    item: Item,
    grade: Grade,
    /// What was saved of it, unless the store failed.
    saved: Option<Graded>,
}

/// A review under way.
pub struct Review {
    /// Where its grades are saved.
    pub environment: Environment,
    options: ReviewOptions,
    decks: Vec<LoadedDeck>,
    /// Whether the learner named the deck.
    is_named: bool,
    /// How many cards were due at the start, and how many new.
    subject: Subject,
    /// How many rounds have been dealt.
    dealt: u64,
    queue: VecDeque<Item>,
    /// The card being asked, until it is graded.
    asking: Option<Item>,
    last: Option<LastGrade>,
    /// The day that each card is due that is not waiting for its first grade of this session.
    later: Vec<(Id, Day)>,
}

impl Review {
    /// Lines up the cards of some decks.
    pub fn new(options: ReviewOptions, decks: ReviewDecks, mut environment: Environment) -> Self {
        let today = (environment.clock)().day;
        let (decks, is_named) = match decks {
            ReviewDecks::Named(deck) => (vec![*deck], true),
            ReviewDecks::Due(decks) => (decks, false),
        };
        let new_a_day = if is_named { options.new } else { 0 };
        let (mut due, mut new, mut later) = (Vec::new(), Vec::new(), Vec::new());
        for (deck, loaded) in decks.iter().enumerate() {
            let Some(study) = environment.saver.write(|store| store.study(loaded, today)) else {
                continue;
            };
            let allowance = new_a_day.saturating_sub(study.new_today);
            for card in playable(&loaded.deck, options.settings, None).cards {
                let (id, schedule) = study.cards[card as usize];
                let item = Item { deck, card: card as usize, id };
                match schedule {
                    Some(schedule) if schedule.due_day <= today => {
                        due.push((schedule.due_day, item))
                    }
                    Some(schedule) => later.push((id, schedule.due_day)),
                    None if new.len() < allowance => new.push(item),
                    None if new_a_day > 0 => later.push((id, today + 1)),
                    None => {}
                }
            }
        }
        // The longest overdue come first. Within a day they are mixed, or order would be a clue.
        Dice::new(environment.seed, Stream::Deal, 0).shuffle(&mut due);
        due.sort_by_key(|&(day, _)| day);
        Self {
            environment,
            options,
            decks,
            is_named,
            subject: Subject::Review { due: due.len(), new: new.len() },
            dealt: 0,
            queue: due.into_iter().map(|(_, item)| item).chain(new).collect(),
            asking: None,
            last: None,
            later,
        }
    }

    /// What the next round is part of.
    pub fn briefing(&self) -> Briefing {
        Briefing {
            settings: self.options.settings,
            subject: self.subject.clone(),
            instructions: None,
            is_first_round: self.dealt == 0,
        }
    }

    /// How many cards are still to be got right, counting the one being asked.
    pub fn left(&self) -> usize {
        self.queue.len() + usize::from(self.asking.is_some())
    }

    /// Whether there is another card to ask.
    pub fn has_next(&self) -> bool {
        !self.queue.is_empty() && self.options.rounds.is_none_or(|rounds| self.dealt < rounds)
    }

    /// Asks the next card, of which there must be one.
    pub fn deal(&mut self) -> Round {
        let item = self.queue[0];
        self.asking = self.queue.pop_front();
        self.dealt += 1;
        let hints = Dice::new(self.environment.seed, Stream::Hints, self.dealt);
        Round::new(self.decks[item.deck].deck.clone(), item.card, self.options.settings, hints)
    }

    /// Grades the card being asked by its round. One that was quit stays ungraded.
    pub fn grade(&mut self, round: &Round) {
        if round.outcome() == Some(Outcome::Quit) {
            return;
        }
        let Some(item) = self.asking.take() else { return };
        let grade = Grade::of(round.events());
        if grade == Grade::Again {
            self.queue.insert(self.queue.len().min(GAP), item);
        }
        let (retention, now) = (self.options.retention, (self.environment.clock)());
        let saved =
            self.environment.saver.write(|store| store.grade(item.id, round, retention, now));
        self.remember(LastGrade { item, grade, saved });
    }

    /// Remembers the latest grade, and when its card is now due.
    fn remember(&mut self, last: LastGrade) {
        self.later.retain(|&(id, _)| id != last.item.id);
        if let Some(saved) = last.saved {
            self.later.push((last.item.id, saved.after.due_day));
        }
        self.last = Some(last);
    }

    /// Whether the last grade was less than Good.
    pub fn can_overrule(&self) -> bool {
        self.last.is_some_and(|last| last.grade != Grade::Good)
    }

    /// Makes the last grade Good. True if its card is being asked again, and no longer should be.
    pub fn overrule(&mut self) -> bool {
        let Some(LastGrade { item, saved, .. }) = self.last else { return false };
        self.queue.retain(|&queued| queued != item);
        let (saver, retention) = (&mut self.environment.saver, self.options.retention);
        let saved = saved.and_then(|saved| saver.write(|store| store.overrule(saved, retention)));
        self.remember(LastGrade { item, grade: Grade::Good, saved });
        let is_asked_again = self.asking == Some(item);
        if is_asked_again {
            self.asking = None;
        }
        is_asked_again
    }

    /// What is left, and when the next card is due.
    pub fn closing(&mut self) -> Closing {
        let today = (self.environment.clock)().day;
        let next_day = if self.is_named {
            self.later.iter().map(|&(_, day)| day).min()
        } else {
            self.environment.saver.read(|store| store.due(today)).and_then(|(_, next)| next)
        };
        Closing::Review { left: self.left(), next: next_day.map(|day| (date_of(day), day - today)) }
    }
}
