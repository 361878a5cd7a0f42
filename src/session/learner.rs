//! What a learner can do in a review, besides answering.

use super::input::{Input, SHORTCUTS, Shortcut};
use super::reviewing::Reviewing;
use super::{Phase, Session};
use crate::decks::LoadedDeck;
use crate::engine::deck::Card;
use crate::engine::moves::{Event, Move, Refusal};
use crate::engine::view::Outcome;
use crate::progress::schedule::Grade;

impl Session {
    /// The input that a typed line is short for, unless this is no review or the line is the answer.
    pub(super) fn shortcut_in(&self, line: &str) -> Option<Input> {
        self.dealer.review()?;
        let shortcut = SHORTCUTS.into_iter().find(|shortcut| shortcut.sign == line.trim())?;
        let is_the_answer = matches!(&self.phase, Phase::Guessing(round) if round.is_right(line));
        if is_the_answer { None } else { Some(shortcut.input) }
    }

    /// The shortcuts to offer now. Those that change the last verdict work later too, since line mode goes on at
    /// once, but under another card they would seem to be about that.
    pub(super) fn shortcuts(&self) -> Vec<Shortcut> {
        let shows_verdict = matches!(self.phase, Phase::RoundOver(_)) || self.has_missed();
        let is_offered = |Shortcut { input, .. }: &Shortcut| {
            self.review_allows(input)
                && (shows_verdict || !matches!(input, Input::Overrule | Input::Easy))
        };
        SHORTCUTS.into_iter().filter(is_offered).collect()
    }

    /// Whether this is a review in which a shortcut's input would do something now.
    fn review_allows(&self, input: &Input) -> bool {
        let Some(review) = self.dealer.review() else { return false };
        let grade = review.last_grade();
        match input {
            Input::GiveUp => matches!(self.phase, Phase::Guessing(_)),
            Input::Flip => matches!(self.phase, Phase::Guessing(_)) && review.can_flip(),
            // A word has one spelling, so there is nothing to dispute.
            Input::Overrule if self.briefing.settings.is_gentle => false,
            Input::Overrule => {
                self.has_missed() || matches!(grade, Some(Grade::Again | Grade::Hard))
            }
            Input::Easy => !self.has_missed() && matches!(grade, Some(Grade::Hard | Grade::Good)),
            Input::Undo => review.can_undo(),
            Input::Suspend => !self.is_finished(),
            Input::Line(_)
            | Input::Answer(_)
            | Input::AnswerBy(_)
            | Input::Grade(_)
            | Input::Next
            | Input::Quit => false,
        }
    }

    /// Counts the last answer as right, whether it was given in this round or the one before.
    pub(super) fn overrule(&mut self) -> Event {
        if !self.review_allows(&Input::Overrule) {
            return Event::Refused(Refusal::NoVerdict);
        }
        if self.has_missed() {
            self.play(Move::Overrule);
        }
        if let Some(result) =
            self.results.iter_mut().rfind(|result| result.outcome != Outcome::Quit)
        {
            result.outcome = Outcome::Won;
            result.missed = false;
        }
        let is_asking = |session: &Self| session.dealer.review().is_some_and(Reviewing::is_asking);
        let was_asking = is_asking(self);
        let synonym = self.dealer.review_mut().and_then(|review| review.regrade(Grade::Good));
        // A card that came back because it was missed need not be answered now.
        if was_asking && !is_asking(self) {
            self.advance();
        }
        synonym.map_or(Event::Overruled, Event::SynonymKept)
    }

    /// Grades the last card as easy, if it was right at once.
    pub(super) fn make_easy(&mut self) -> Event {
        if self.review_allows(&Input::Easy)
            && let Some(review) = self.dealer.review_mut()
        {
            review.regrade(Grade::Easy);
            return Event::MadeEasy;
        }
        Event::Refused(Refusal::NotKnown)
    }

    /// Takes back the last grade or suspension, and goes back to its card.
    pub(super) fn undo(&mut self) -> Event {
        if !self.review_allows(&Input::Undo) {
            return Event::Refused(Refusal::NothingToUndo);
        }
        let was_a_grade = self.dealer.review_mut().is_some_and(|review| review.undo());
        // A round that was quit got no grade, and its card is back in the queue.
        self.results.pop_if(|result| result.outcome == Outcome::Quit);
        if was_a_grade {
            self.results.pop();
        }
        self.advance();
        Event::Undone
    }

    /// Leaves the current card out of review from now on, and goes on to the next.
    pub(super) fn suspend(&mut self) -> Event {
        let Some(review) = self.dealer.review_mut() else {
            return Event::Refused(Refusal::RoundNotOver);
        };
        review.suspend();
        self.advance();
        Event::Suspended
    }

    /// The card that a review has on screen: its deck, and its place in the whole of that.
    pub fn card_under_review(&self) -> Option<(&LoadedDeck, usize)> {
        self.dealer.review().filter(|_| !self.is_finished())?.current_card()
    }

    /// Has the card on screen read as it does now that it is mended. If it was being asked, it is asked afresh.
    pub fn mend(&mut self, card: &Card) {
        let Some(review) = self.dealer.review_mut() else { return };
        review.mend(card);
        match self.phase {
            Phase::Teaching(_) => {
                let card = self.dealer.taught();
                self.phase = card.map_or(Phase::Finished, Phase::Teaching);
            }
            Phase::Guessing(_) => {
                review.put_back();
                self.deal("");
            }
            Phase::Flashcard(ref shown) => {
                let afresh =
                    if shown.back.is_some() { review.back(&shown.typed()) } else { review.front() };
                match afresh {
                    Some(card) => self.phase = Phase::Flashcard(card),
                    None => {
                        review.put_back();
                        self.deal("");
                    }
                }
            }
            Phase::Choosing(_) | Phase::RoundOver(_) | Phase::Finished => {}
        }
    }

    /// Whether the current round is still going, and has marked an answer wrong.
    fn has_missed(&self) -> bool {
        let Phase::Guessing(round) = &self.phase else { return false };
        round.events().iter().any(|event| event.guess().is_some())
    }
}
