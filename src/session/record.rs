//! A pupil's move with what came of it, so that a session can be rebuilt as it was whatever has
//! become of the rules.

use serde::{Deserialize, Serialize};

use super::results::{Credit, RoundResult};
use super::{Input, Phase, Session};
use crate::engine::moves::Event;
use crate::engine::round::QUIT;
use crate::engine::settings::AnswerBy;
use crate::engine::view::Outcome;

/// A move that counted. A hand-out stores these as JSON.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub struct Record {
    /// What was typed, or `None` for going on to the next round.
    pub line: Option<String>,
    /// Whether it was right, if it was a guess.
    pub right: Option<bool>,
    /// How the round ended, if this ended it.
    pub outcome: Option<Outcome>,
    /// Whether that round showed that its card was not known.
    pub missed: bool,
    /// The places of the cards that the pupil began to practise, if the move was that.
    pub practice: Option<Vec<usize>>,
    /// The way to answer that they chose, if it was that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer_by: Option<AnswerBy>,
}

impl Record {
    /// Whether it was a guess or a hint, and did not give a card up or go on to the next.
    pub fn is_guess_or_hint(&self) -> bool {
        self.right.is_some() || (self.line.is_some() && self.outcome.is_none())
    }

    /// What the round counts as, if this move won or lost it.
    pub fn credit(&self) -> Option<Credit> {
        Credit::of(self.outcome?, self.missed)
    }
}

impl Session {
    /// Applies an input, and gives its record unless it was refused.
    pub fn record(&mut self, input: Input) -> Option<Record> {
        let line = match &input {
            Input::Line(line) | Input::Answer(line) => Some(line.clone()),
            Input::Quit | Input::GiveUp => Some(QUIT.to_owned()),
            Input::Next | Input::AnswerBy(_) => None,
            // A pupil is never in a review.
            Input::Flip
            | Input::Grade(_)
            | Input::Overrule
            | Input::Easy
            | Input::Undo
            | Input::Suspend => return None,
        };
        let answer_by = if let Input::AnswerBy(way) = input { Some(way) } else { None };
        let ended_before = self.results.len();
        let event = self.apply(input);
        if let Event::Refused(_) = event {
            return None;
        }
        let result = self.results.get(ended_before);
        Some(Record {
            line,
            right: event.guess().map(|(_, right)| right),
            outcome: result.map(|result| result.outcome),
            missed: result.is_some_and(|result| result.missed),
            practice: None,
            answer_by,
        })
    }

    /// Makes a recorded move again, with the same verdict and outcome.
    pub fn replay(&mut self, record: &Record) {
        let Some(line) = &record.line else {
            self.apply(record.answer_by.map_or(Input::Next, Input::AnswerBy));
            return;
        };
        let Phase::Guessing(round) = &mut self.phase else { return };
        self.event = round.replay(line, record.right, record.outcome);
        if let Some(outcome) = record.outcome {
            let mut result = RoundResult::of(round, outcome);
            result.missed = record.missed;
            self.end_round(result);
        }
    }
}
