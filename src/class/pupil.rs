//! A pupil's way through an assignment, and then through the cards that they missed.

use std::cell::OnceCell;
use std::sync::Arc;

use super::purpose::Purpose;
use super::screen::{Action, Screen};
use super::work::Work;
use crate::engine::round::QUIT;
use crate::engine::saying::Saying;
use crate::session::{Input, Phase, Record, Session, View};

/// What the teacher allows just now.
#[derive(Clone, Copy)]
pub struct Conditions {
    /// Whether pupils may play.
    pub is_open: bool,
    /// Whether the marks of a test may be seen, which also ends it.
    pub is_released: bool,
    /// Whether no card may be seen, since there is a test on them elsewhere.
    pub is_hidden: bool,
}

impl Conditions {
    /// Those of a hand-out or the projector, which nobody closes.
    pub const OPEN: Self = Self { is_open: true, is_released: false, is_hidden: false };
}

/// A pupil at work.
pub struct Pupil {
    /// What they have done.
    pub work: Work,
    /// Instructions that replace Word Puzzle's own.
    instructions: Option<Arc<str>>,
    /// Rebuilt from their moves when it is first needed.
    session: OnceCell<Session>,
}

impl Pupil {
    /// A pupil who has done `work` so far.
    pub fn new(work: Work, instructions: Option<Arc<str>>) -> Self {
        Self { work, instructions, session: OnceCell::new() }
    }

    /// Does what a pupil asks, and gives their next screen. A move that counts is added to their
    /// work, for the caller to store. One from a screen that showed another `step` does not count.
    pub fn act(&mut self, action: Action, step: Option<usize>, conditions: Conditions) -> Screen {
        let is_allowed = conditions.is_open && !conditions.is_hidden;
        let may_move = is_allowed && step.is_none_or(|step| step == self.step());
        match action {
            Action::Play(Input::Line(line)) if self.would_stop(&line) => {
                return self.screen(&Action::AskToGiveUp, conditions);
            }
            Action::Play(input) if may_move => self.play(input, conditions),
            Action::Practise if may_move => self.practise(conditions),
            other => return self.screen(&other, conditions),
        }
        self.screen(&Action::ShowGame, conditions)
    }

    /// The screen that an action asks for if they may see it, or else where their game has got to.
    pub fn screen(&self, asked: &Action, conditions: Conditions) -> Screen {
        if conditions.is_hidden {
            return Screen::Hidden;
        }
        let withholds_marks = self.purpose().withholds_marks();
        if withholds_marks && conditions.is_released {
            return Screen::Summary(self.work.summary());
        }
        if !conditions.is_open || !self.is_playing() {
            return if withholds_marks && self.is_playing() {
                Screen::Paused
            } else if withholds_marks {
                Screen::HandedIn
            } else {
                Screen::Summary(self.work.summary())
            };
        }
        match asked {
            Action::ShowList if self.may_look() => Screen::List(self.work.assignment.list()),
            Action::AskToGiveUp if self.would_stop(QUIT) => Screen::ConfirmGiveUp,
            Action::ShowSummary if !withholds_marks => Screen::SoFar(self.work.summary()),
            _ if self.session().awaits_way() => Screen::ChooseWay,
            _ if withholds_marks => Screen::Round(Box::new(as_in_test(self.session().view()))),
            _ => Screen::Round(Box::new(self.session().view())),
        }
    }

    /// How many moves they have made. A form carries this, so that it counts only once.
    pub fn step(&self) -> usize {
        self.work.records.len()
    }

    /// Whether they have rounds left.
    pub fn is_playing(&self) -> bool {
        !self.session().is_finished()
    }

    /// Whether they have finished what was set, and gone on to the cards that they missed.
    pub fn is_practising(&self) -> bool {
        self.work.latest_practice().is_some()
    }

    /// What they are playing for now. Going over the cards missed in a test is practice.
    pub fn purpose(&self) -> Purpose {
        if self.is_practising() { Purpose::Practice } else { self.work.assignment.purpose }
    }

    /// Whether they may look at the list now: before they start, or at any time if only that tells them
    /// which words there are.
    pub fn may_look(&self) -> bool {
        let assignment = &self.work.assignment;
        let needs_list = assignment.is_of_spellings() && !assignment.settings().is_dictation();
        assignment.may_look && (self.step() == 0 || needs_list)
    }

    /// What their device may say now. In a test, only the teacher knows the word.
    pub fn to_say(&self) -> Option<Saying> {
        if self.purpose().withholds_marks() { None } else { self.session().to_say() }
    }

    /// Their session as their moves left it.
    pub fn session(&self) -> &Session {
        self.session.get_or_init(|| self.replay())
    }

    /// Ends a test that they have not finished, since they may have seen its answers. The cards that
    /// are left stay unanswered.
    pub fn end_test(&mut self) {
        if self.purpose().withholds_marks() {
            self.play(Input::Quit, Conditions::OPEN);
        }
    }

    /// Takes back the last move.
    pub fn take_back(&mut self) {
        Arc::make_mut(&mut self.work.records).pop();
        self.session.take();
    }

    /// Makes their stored moves again, in a new session.
    fn replay(&self) -> Session {
        let work = &self.work;
        let (assignment, records) = match work.latest_practice() {
            Some((places, records)) => (Arc::new(work.assignment.for_practice(places)), records),
            None => (work.assignment.clone(), &work.records[..]),
        };
        let skips_verdicts = assignment.purpose.withholds_marks();
        let mut session = assignment.session(work.number, self.instructions.clone());
        for record in records {
            session.replay(record);
            if skips_verdicts {
                session.apply(Input::Next);
            }
        }
        session
    }

    /// Whether typing a line would stop their game.
    fn would_stop(&self, line: &str) -> bool {
        self.purpose().can_be_stopped() && self.session().would_quit(line)
    }

    /// Sends an input to their session, and records it unless it was refused.
    fn play(&mut self, input: Input, conditions: Conditions) {
        let withholds_marks = self.purpose().withholds_marks();
        if withholds_marks && conditions.is_released {
            return;
        }
        let mut session = self.session.take().unwrap_or_else(|| self.replay());
        let input = match input {
            // Only where QUIT does not stop the game has it got this far.
            Input::Line(line) if session.would_quit(&line) => Input::Answer(line),
            other => other,
        };
        if let Some(record) = session.record(input) {
            Arc::make_mut(&mut self.work.records).push(record);
            if withholds_marks {
                session.apply(Input::Next);
            }
        }
        self.session = OnceCell::from(session);
    }

    /// Begins to practise, if they have finished and there is anything to practise.
    fn practise(&mut self, conditions: Conditions) {
        let Screen::Summary(_) = self.screen(&Action::ShowGame, conditions) else { return };
        let places = self.work.to_practise(&self.work.marks());
        if !places.is_empty() {
            let record = Record { practice: Some(places), ..Record::default() };
            Arc::make_mut(&mut self.work.records).push(record);
            self.session.take();
        }
    }
}

/// A view without what would tell of a test's marks or answers.
fn as_in_test(mut view: View) -> View {
    view.score.won = 0;
    view.score.helped = 0;
    if let Phase::Guessing(round) = &mut view.phase {
        round.writing = round.writing.of_language_alone();
    }
    view
}
