//! Flipping a card of a review, and grading it.

use super::results::RoundResult;
use super::{Input, Phase, Session};
use crate::decks::LoadedDeck;
use crate::engine::letters::clean;
use crate::engine::moves::{Event, Refusal};
use crate::engine::round::is_quit;
use crate::engine::settings::Game;
use crate::engine::view::Outcome;
use crate::progress::schedule::Grade;

impl Session {
    /// Shows the answer of the card that is being asked, against whatever was `typed` for it.
    pub(super) fn flip(&mut self, typed: &str) -> Event {
        if !self.is_face_down() {
            return Event::Refused(Refusal::RoundOver);
        }
        let Some(card) = self.dealer.review_mut().and_then(|review| review.back(typed)) else {
            return Event::Refused(Refusal::NothingToFlip);
        };
        self.phase = Phase::Flashcard(card);
        self.event = None;
        Event::MovedOn
    }

    /// Whether a card is being asked, and its answer is hidden.
    pub(super) fn is_face_down(&self) -> bool {
        match &self.phase {
            Phase::Guessing(_) => true,
            Phase::Flashcard(card) => card.back.is_none(),
            Phase::Choosing(_) | Phase::Teaching(_) | Phase::RoundOver(_) | Phase::Finished => {
                false
            }
        }
    }

    /// Gives the card that has been flipped a grade, and goes on to the next.
    pub(super) fn grade(&mut self, grade: Grade) -> Event {
        let is_flipped = matches!(&self.phase, Phase::Flashcard(card) if card.back.is_some());
        let review = self.dealer.review_mut().filter(|_| is_flipped);
        let Some(card) = review.and_then(|review| review.grade(grade)) else {
            return Event::Refused(Refusal::RoundNotOver);
        };
        let missed = grade == Grade::Again;
        let outcome = if missed { Outcome::Lost } else { Outcome::Won };
        self.results.push(RoundResult { outcome, missed, game: Game::Quiz, card });
        self.advance();
        Event::MovedOn
    }

    /// Does what a typed line means to a card that is flipped: at first it is a try at the answer, and then a grade.
    pub(super) fn take_line_for_flashcard(&mut self, line: &str) -> Event {
        let line = clean(line);
        let numbered = |grade: &Grade| line.parse() == Ok(*grade as u8);
        if is_quit(&line) {
            self.apply(Input::Quit)
        } else if self.is_face_down() {
            self.flip(&line)
        } else if let Some(grade) = Grade::ALL.into_iter().find(numbered) {
            self.grade(grade)
        } else {
            self.remember(Event::Refused(Refusal::NotAGrade))
        }
    }

    /// The list of the card on screen, if the learner may rather flip it than type it, and has not said.
    pub fn list_to_flip(&self) -> Option<&LoadedDeck> {
        let is_typed = matches!(self.phase, Phase::Guessing(_) | Phase::Teaching(_));
        self.dealer.review().filter(|_| is_typed)?.list_to_flip()
    }
}
