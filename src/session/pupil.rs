//! A pupil's way through an assignment, and then through the cards that they missed.

use std::cell::OnceCell;
use std::sync::Arc;

use super::record::Record;
use super::results::Score;
use super::view::{Phase, View};
use super::work::{Summary, Work};
use super::{Input, Session};
use crate::engine::moves::Move;

/// Something that a pupil does.
pub enum PupilMove {
    /// Types a line.
    Line(String),
    /// Goes on to the next round.
    Next,
    /// Gives this card up, so that it counts as lost.
    GiveUp,
    /// Begins to practise the cards that were missed.
    Practise,
}

/// What a pupil may see now.
pub enum Stage {
    /// A round.
    Playing(Box<View>),
    /// Nothing, until the teacher releases the marks of their test.
    HandedIn,
    /// How they did.
    Finished(Summary),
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

    /// How many moves they have made. A form carries this, so that it counts only once.
    pub fn step(&self) -> usize {
        self.work.records.len()
    }

    /// Whether they are sitting a test, and not practising after it.
    pub fn is_in_test(&self) -> bool {
        self.work.assignment.is_test && self.work.latest_practice().is_none()
    }

    /// Whether they may look at the list now: before they start, or at any time if it has no clues.
    pub fn may_look(&self) -> bool {
        let assignment = &self.work.assignment;
        assignment.may_look && (self.step() == 0 || assignment.is_bare())
    }

    /// Their session as their moves left it.
    pub fn session(&self) -> &Session {
        self.session.get_or_init(|| {
            let Work { assignment, number, records, .. } = &self.work;
            let (set, records) = match self.work.latest_practice() {
                Some((places, records)) => (Arc::new(assignment.for_practice(places)), records),
                None => (assignment.clone(), &records[..]),
            };
            let mut session = Session::assigned(set, *number, self.instructions.clone());
            for record in records {
                session.replay(record);
                if self.is_in_test() {
                    session.apply(Input::Next);
                }
            }
            session
        })
    }

    /// What a line would do in the current round, if one is being played.
    fn meaning(&self, line: &str) -> Option<Move> {
        match &self.session().phase {
            Phase::Guessing(round) => Some(round.read(line)),
            _ => None,
        }
    }

    /// Whether a line would end all rounds. In a test, `quit` is only a misspelt `quiet`.
    pub fn would_quit(&self, line: &str) -> bool {
        !self.is_in_test() && self.meaning(line) == Some(Move::Quit)
    }

    /// What they may see. The marks of a test are hidden until it `is_released`, which also ends it.
    pub fn stage(&self, is_released: bool) -> Stage {
        let mut view = self.session().view();
        match (self.is_in_test(), &view.phase) {
            (true, _) if is_released => Stage::Finished(self.work.summary()),
            (true, Phase::Finished) => Stage::HandedIn,
            (false, Phase::Finished) => Stage::Finished(self.work.summary()),
            (is_in_test, _) => {
                if is_in_test {
                    view.score = Score { won: 0, helped: 0, ..view.score };
                }
                Stage::Playing(Box::new(view))
            }
        }
    }

    /// Makes a move, and gives its record unless it was refused.
    pub fn make(&mut self, made: PupilMove, is_released: bool) -> Option<Record> {
        let is_in_test = self.is_in_test();
        let input = match made {
            PupilMove::Practise => return self.practise(is_released),
            _ if is_in_test && is_released => return None,
            PupilMove::Line(line) if is_in_test && self.meaning(&line) == Some(Move::Quit) => {
                Input::Answer(line)
            }
            PupilMove::Line(line) => Input::Line(line),
            PupilMove::Next => Input::Next,
            PupilMove::GiveUp => Input::GiveUp,
        };
        self.session();
        let session = self.session.get_mut()?;
        let record = session.record(input)?;
        if is_in_test {
            session.apply(Input::Next);
        }
        Arc::make_mut(&mut self.work.records).push(record.clone());
        Some(record)
    }

    /// Begins to practise, if they have finished and there is anything to.
    fn practise(&mut self, is_released: bool) -> Option<Record> {
        let places = self.work.to_practise();
        if places.is_empty() || !matches!(self.stage(is_released), Stage::Finished(_)) {
            return None;
        }
        let record = Record { practice: Some(places), ..Record::default() };
        Arc::make_mut(&mut self.work.records).push(record.clone());
        self.session.take();
        Some(record)
    }

    /// Takes back the last move.
    pub fn take_back(&mut self) {
        Arc::make_mut(&mut self.work.records).pop();
        self.session.take();
    }
}
