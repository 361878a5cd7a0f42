//! Where a session's rounds come from: games, a review, or the cards that a teacher set.
//!
//! These are traits, so that a build which starts no review and saves no game holds no code for them.

use serde_json::Value;

use super::closing::Closing;
use super::game_run::Replay;
use super::results::{RoundResult, ShownCard};
use super::reviewing::Reviewing;
use super::saver::Notice;
use super::view::{Briefing, Progress};
use crate::engine::round::Round;
use crate::engine::series::NoSuchLetter;
use crate::engine::settings::AnswerBy;
use crate::engine::solver::coach::Analysis;
use crate::progress::dailies::DailyRound;

/// A source of rounds.
pub trait Dealer: Send {
    /// Whether there is another round to deal.
    fn has_next(&self) -> bool;

    /// What the next round is part of.
    fn briefing(&self) -> Briefing;

    /// How far the dealing has got, counting the next round.
    fn progress(&self) -> Progress;

    /// Deals the next round, of which there must be one, with the consonant if one was asked for.
    fn deal(&mut self, consonant: &str) -> Result<Round, NoSuchLetter>;

    /// The consonants that the player must choose from before the next round, if any.
    fn consonants(&self) -> Vec<String> {
        Vec::new()
    }

    /// The next card, if it is to be shown before it is asked.
    fn teach(&mut self) -> Option<ShownCard> {
        None
    }

    /// The card that was shown last.
    fn taught(&self) -> Option<ShownCard> {
        self.review()?.shown()
    }

    /// Has the quiz answered in one way from the next deal on, if the player may choose.
    fn choose(&mut self, _way: AnswerBy) {}

    /// Hears that the round that was dealt last has ended, and whether its card was missed.
    fn note(&mut self, _missed: bool) {}

    /// Saves the round that was dealt last, which has ended. Gives the result that counts in its place, if any does.
    fn save(&mut self, _round: &Round) -> Option<DailyRound> {
        None
    }

    /// The card of a round that was missed, unless it comes back by itself.
    fn to_practise(&self, _missed: &RoundResult) -> Option<ShownCard> {
        None
    }

    /// The coach's analysis of the puzzle that was dealt last.
    fn coach(&self, _round: &Round) -> Option<Analysis> {
        None
    }

    /// How to deal the same rounds again.
    fn replays(&self) -> Vec<Replay> {
        Vec::new()
    }

    /// What there is to say at the end, besides the score.
    fn closing(&mut self) -> Option<Closing> {
        None
    }

    /// Whatever the player has not yet been told.
    fn take_notices(&mut self) -> Vec<Notice> {
        Vec::new()
    }

    /// How far the dealing has got, for a bookmark.
    fn place(&self) -> Value {
        Value::Null
    }

    /// Goes on from such a place, and says whether it could. It cannot if its cards have changed.
    fn go_to(&mut self, _place: &Value) -> bool {
        false
    }

    /// The round that was dealt last, as it began, and what it is part of.
    fn latest_round(&self) -> Option<(Round, Briefing)> {
        None
    }

    /// The review, if this is one.
    fn review(&self) -> Option<&dyn Reviewing> {
        None
    }

    /// The same, to change it.
    fn review_mut(&mut self) -> Option<&mut dyn Reviewing> {
        None
    }
}
