//! Someone in a room. Their session is rebuilt from their moves after a restart.

use std::sync::Arc;

use crate::engine::view::Outcome;
use crate::session::{Assignment, Record, RoundResult, Session};

/// Someone in a room.
pub struct Player {
    /// Their number, which the host's pages use and which decides their order of cards.
    pub id: i64,
    /// Their name.
    pub name: String,
    /// The form that they joined with, so that a double tap does not join twice.
    pub ticket: String,
    session: Session,
    /// The places of the room's cards, in their own order.
    order: Vec<usize>,
    moves: Vec<Record>,
}

impl Player {
    /// A player who has not moved yet. `instructions` replace Word Puzzle's own.
    pub fn new(
        id: i64,
        name: String,
        assignment: &Arc<Assignment>,
        instructions: Option<Arc<str>>,
    ) -> Self {
        Self {
            id,
            name,
            ticket: String::new(),
            session: Session::assigned(assignment.clone(), id as u64, instructions),
            order: assignment.order(id as u64),
            moves: Vec::new(),
        }
    }

    /// Their session, to look at.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// How many moves they have made. A form carries this, so that it counts only once.
    pub fn step(&self) -> usize {
        self.moves.len()
    }

    /// The rounds that they won or lost, each with its place among the room's cards.
    pub fn finished(&self) -> impl Iterator<Item = (usize, &RoundResult)> {
        let rounds = self.order.iter().copied().zip(self.session.results());
        rounds.filter(|(_, result)| result.outcome != Outcome::Quit)
    }

    /// Plays a line or, without one, goes on. Gives the move, unless it was refused.
    pub fn play(&mut self, line: Option<String>) -> Option<Record> {
        let record = self.session.record(line)?;
        self.moves.push(record.clone());
        Some(record)
    }

    /// Makes again the moves that were stored.
    pub fn replay(&mut self, moves: Vec<Record>) {
        for record in &moves {
            self.session.replay(record);
        }
        self.moves = moves;
    }

    /// Takes back the last move, by playing the others again in a new session.
    pub fn take_back(&mut self, assignment: &Arc<Assignment>, instructions: Option<Arc<str>>) {
        let mut moves = std::mem::take(&mut self.moves);
        moves.pop();
        self.session = Session::assigned(assignment.clone(), self.id as u64, instructions);
        self.replay(moves);
    }
}
