//! How a session carries out a learner's commands.

use super::command::Command;
use super::dealer::Dealer;
use super::review::Review;
use super::{Phase, Session};
use crate::engine::moves::{Event, Move, Refusal};
use crate::engine::view::Outcome;
use crate::progress::schedule::Grade;

impl Session {
    /// The review, if this is one.
    fn as_review(&mut self) -> Option<&mut Review> {
        match &mut self.dealer {
            Dealer::Review(review) => Some(review),
            Dealer::Games(_) | Dealer::Assigned(_) => None,
        }
    }

    /// The command that a line is, unless this is no review or the line is the answer.
    pub(super) fn command_in(&self, line: &str) -> Option<Command> {
        let command = Command::ALL.into_iter().find(|command| command.sign() == line.trim())?;
        let is_the_answer = matches!(&self.phase, Phase::Guessing(round) if round.is_right(line));
        if matches!(self.dealer, Dealer::Review(_)) && !is_the_answer {
            Some(command)
        } else {
            None
        }
    }

    /// The commands that would do something now.
    pub(super) fn commands(&self) -> Vec<Command> {
        let Dealer::Review(review) = &self.dealer else { return Vec::new() };
        let grade = review.last_grade();
        let is_possible = |command: &Command| match command {
            Command::Reveal => matches!(self.phase, Phase::Guessing(_)),
            Command::Overrule => {
                self.has_missed() || matches!(grade, Some(Grade::Again | Grade::Hard))
            }
            Command::Easy => !self.has_missed() && matches!(grade, Some(Grade::Hard | Grade::Good)),
            Command::Undo => review.can_undo(),
            Command::Suspend => true,
        };
        Command::ALL.into_iter().filter(is_possible).collect()
    }

    /// Carries a command out, or says why it cannot be.
    pub(super) fn obey(&mut self, command: Command) -> Event {
        let is_possible = self.commands().contains(&command);
        let event = match command {
            Command::Reveal => self.play(Move::GiveUp),
            Command::Overrule if is_possible => self.overrule(),
            Command::Overrule => Event::Refused(Refusal::NoVerdict),
            Command::Easy if is_possible => {
                self.as_review().and_then(|review| review.regrade(Grade::Easy));
                Event::MadeEasy
            }
            Command::Easy => Event::Refused(Refusal::NotKnown),
            Command::Undo if is_possible => self.undo(),
            Command::Undo => Event::Refused(Refusal::NothingToUndo),
            Command::Suspend => {
                if let Some(review) = self.as_review() {
                    review.suspend();
                }
                self.advance();
                Event::Suspended
            }
        };
        self.remember(event)
    }

    /// Counts the last answer as right, whether it was given in this round or the one before.
    fn overrule(&mut self) -> Event {
        if self.has_missed() {
            self.play(Move::Overrule);
        }
        if let Some(result) =
            self.results.iter_mut().rfind(|result| result.outcome != Outcome::Quit)
        {
            (result.outcome, result.missed) = (Outcome::Won, false);
        }
        let Some(review) = self.as_review() else { return Event::Refused(Refusal::NoVerdict) };
        let was_asking = review.is_asking();
        let synonym = review.regrade(Grade::Good);
        // A card that came back because it was missed need not be answered now.
        if was_asking && !review.is_asking() {
            self.advance();
        }
        synonym.map_or(Event::Overruled, Event::SynonymKept)
    }

    /// Takes back the last grade or suspension, and goes back to its card.
    fn undo(&mut self) -> Event {
        if self.as_review().is_some_and(Review::undo) {
            self.results.pop();
        }
        self.advance();
        Event::Undone
    }

    /// Whether the current round is still going, and has marked an answer wrong.
    fn has_missed(&self) -> bool {
        let Phase::Guessing(round) = &self.phase else { return false };
        round.events().iter().any(|event| event.guess().is_some())
    }
}
