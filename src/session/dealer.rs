//! The three sources of rounds behind one set of methods, so that a session need not ask which
//! it has.

use super::closing::Closing;
use super::fixed_run::FixedRun;
use super::game_run::Replay;
use super::games::Games;
use super::results::ShownCard;
use super::review::Review;
use super::saver::Notice;
use super::view::{Briefing, Progress};
use crate::engine::round::Round;
use crate::engine::series::NoSuchLetter;
use crate::engine::solver::coach::Analysis;
use crate::progress::dailies::DailyRound;

/// Where the rounds come from.
pub enum Dealer {
    /// One game, or the daily's three.
    Games(Box<Games>),
    /// A learner's queue.
    Review(Box<Review>),
    /// The cards that a teacher set.
    Fixed(FixedRun),
}

impl Dealer {
    /// The review, if this is one.
    pub fn review(&self) -> Option<&Review> {
        match self {
            Self::Review(review) => Some(review),
            Self::Games(_) | Self::Fixed(_) => None,
        }
    }

    /// Whether there is another round to deal.
    pub fn has_next(&self) -> bool {
        match self {
            Self::Games(games) => games.has_next(),
            Self::Review(review) => review.has_next(),
            Self::Fixed(run) => run.has_next(),
        }
    }

    /// What the next round is part of.
    pub fn briefing(&self) -> Briefing {
        match self {
            Self::Games(games) => games.next_run().briefing(),
            Self::Review(review) => review.briefing(),
            Self::Fixed(run) => run.briefing(),
        }
    }

    /// How far the dealing has got, counting the next round.
    pub fn progress(&self) -> Progress {
        match self {
            Self::Games(games) => games.progress(),
            Self::Review(review) => Progress::CardsLeft(review.left()),
            Self::Fixed(run) => run.progress(),
        }
    }

    /// The consonants that the player must choose from before the next round, if any.
    pub fn consonants(&self) -> Vec<String> {
        match self {
            Self::Games(games) => games.next_run().consonants(),
            Self::Review(_) | Self::Fixed(_) => Vec::new(),
        }
    }

    /// Deals the next round, of which there must be one.
    pub fn deal(&mut self, consonant: &str) -> Result<Round, NoSuchLetter> {
        match self {
            Self::Games(games) => games.deal(consonant),
            Self::Review(review) => Ok(review.deal()),
            Self::Fixed(run) => Ok(run.deal()),
        }
    }

    /// Saves the round that was dealt last, which has ended. Gives the result that counts in its place, if any does.
    pub fn save(&mut self, round: &Round) -> Option<DailyRound> {
        match self {
            Self::Games(games) => return games.save(round),
            Self::Review(review) => review.grade(round),
            Self::Fixed(_) => {}
        }
        None
    }

    /// The next card, if it is to be shown before it is asked.
    pub fn teach(&mut self) -> Option<ShownCard> {
        match self {
            Self::Review(review) => review.teach(),
            Self::Games(_) | Self::Fixed(_) => None,
        }
    }

    /// Whether the card that was dealt last keeps being missed.
    pub fn is_leech(&self) -> bool {
        matches!(self, Self::Review(review) if review.is_leech)
    }

    /// The coach's analysis of the puzzle that was dealt last.
    pub fn coach(&self, round: &Round) -> Option<Analysis> {
        match self {
            Self::Games(games) => Some(games.latest_run().coach(round)),
            Self::Review(_) | Self::Fixed(_) => None,
        }
    }

    /// How to deal the same rounds again.
    pub fn replays(&self) -> Vec<Replay> {
        match self {
            Self::Games(games) => games.replays(),
            Self::Review(_) | Self::Fixed(_) => Vec::new(),
        }
    }

    /// What there is to say at the end, besides the score.
    pub fn closing(&mut self) -> Option<Closing> {
        match self {
            Self::Games(games) => games.daily.clone().map(Closing::Daily),
            Self::Review(review) => Some(review.closing()),
            Self::Fixed(_) => None,
        }
    }

    /// Whatever the player has not yet been told.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        match self {
            Self::Games(games) => games.environment.saver.take_notices(),
            Self::Review(review) => review.environment.saver.take_notices(),
            Self::Fixed(_) => Vec::new(),
        }
    }
}
