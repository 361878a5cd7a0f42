//! Plays a stored move again. The rules may have changed since, but what was said then stands.

use super::Round;
use super::rules::Rules;
use crate::engine::moves::{Event, Move};
use crate::engine::view::Outcome;

impl Round {
    /// Makes a move again. It was a guess that was `right` or not, or else a hint or giving up, and it
    /// ended the round if it has an `outcome`. Gives nothing if today's rules cannot show it.
    pub fn replay(
        &mut self,
        line: &str,
        right: Option<bool>,
        outcome: Option<Outcome>,
    ) -> Option<Event> {
        let played = match (right, outcome) {
            (Some(_), _) => Move::Guess(line.to_owned()),
            (None, Some(Outcome::Quit)) => Move::Quit,
            (None, Some(Outcome::Lost)) => Move::GiveUp,
            (None, _) => Move::Hint,
        };
        let mut today = self.clone();
        let event = today.play(played);
        let ends_too_soon = outcome.is_none() && today.outcome().is_some();
        let event = if event.guess().map(|(_, right)| right) == right && !ends_too_soon {
            *self = today;
            Some(event)
        } else {
            right.and_then(|right| self.impose(line, right, outcome.is_some()))
        };
        self.recorded = outcome;
        event
    }

    /// Counts a guess as `right` or wrong, against today's rules. The last guess is kept unless
    /// this one `ended` the round.
    fn impose(&mut self, line: &str, right: bool, ended: bool) -> Option<Event> {
        if !ended && self.rules.remaining() == 1 {
            return None;
        }
        let typed = line.to_owned();
        let event = match &mut self.rules {
            Rules::Quiz(quiz) => {
                quiz.record(right, &mut self.dice);
                Event::Marked { typed, right, near: None }
            }
            // The key stays free, since today it may reveal something.
            Rules::Puzzle(puzzle) if !right => {
                puzzle.remaining -= 1;
                Event::WholeWord { typed, right }
            }
            Rules::Puzzle(_) => return None,
            Rules::Title(title) => {
                title.spend_attempt();
                Event::TitleWord { typed, right, near: None }
            }
        };
        self.events.push(event.clone());
        Some(event)
    }
}
