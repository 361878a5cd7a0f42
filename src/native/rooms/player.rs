//! One pupil's way through a room's cards. It is rebuilt from their moves after a restart.

use super::room::Assignment;
use crate::engine::dice::{Dice, Stream};
use crate::engine::moves::Event;
use crate::engine::round::Round;
use crate::engine::view::Outcome;

/// A line that was typed, or `None` for going on to the next round.
pub type Move = Option<String>;

/// A round that was won or lost.
pub struct Finished {
    /// Its place among the room's cards.
    pub place: usize,
    /// Whether it was won.
    pub won: bool,
    /// Whether it showed that the card was not known.
    pub missed: bool,
}

/// Someone in a room.
pub struct Player {
    /// Their number, which the host's pages use.
    pub id: i64,
    /// Their name.
    pub name: String,
    /// The form that they joined with, so that a double tap does not join twice.
    pub ticket: String,
    /// The round that they are at.
    pub round: Round,
    /// What their last move in that round did.
    pub event: Option<Event>,
    /// Their finished rounds.
    pub finished: Vec<Finished>,
    /// Whether they have left their last round for the summary.
    pub done: bool,
    /// How many rounds they have left behind.
    pub at: usize,
    /// The places of the room's cards, in their own order.
    order: Vec<usize>,
    moves: Vec<Move>,
}

impl Player {
    /// A player who has made these moves.
    pub fn new(setup: &Assignment, id: i64, name: String, moves: Vec<Move>) -> Self {
        let mut order: Vec<usize> = (0..setup.cards.len()).collect();
        Dice::new(setup.seed, Stream::Seat, id as u64).shuffle(&mut order);
        let round = setup.round(order[0]);
        let mut player = Self {
            id,
            name,
            ticket: String::new(),
            round,
            event: None,
            finished: Vec::new(),
            done: false,
            at: 0,
            order,
            moves: Vec::new(),
        };
        for step in moves {
            player.apply(setup, &step);
            player.moves.push(step);
        }
        player
    }

    /// How many moves have been taken. A form carries this, so that it counts only once.
    pub fn step(&self) -> usize {
        self.moves.len()
    }

    /// Whether there is a round after this one.
    pub fn has_next(&self) -> bool {
        self.at + 1 < self.order.len() && self.round.outcome() != Some(Outcome::Quit)
    }

    /// How many rounds they have won.
    pub fn won(&self) -> usize {
        self.finished.iter().filter(|round| round.won).count()
    }

    /// Makes a move. One that changes anything is given to `store`, and undone if that fails.
    pub fn play<E>(
        &mut self,
        setup: &Assignment,
        step: Move,
        store: impl FnOnce(usize, &Move) -> Result<(), E>,
    ) -> Result<(), E> {
        if !self.apply(setup, &step) {
            return Ok(());
        }
        let stored = store(self.step(), &step);
        match stored {
            Ok(()) => self.moves.push(step),
            Err(_) => {
                *self =
                    Self::new(setup, self.id, self.name.clone(), std::mem::take(&mut self.moves))
            }
        }
        stored
    }

    /// Applies a move, and says whether it changed anything.
    fn apply(&mut self, setup: &Assignment, step: &Move) -> bool {
        match (step, self.round.outcome()) {
            (Some(line), None) => {
                let event = self.event.insert(self.round.play(self.round.read(line)));
                let changed = !matches!(event, Event::Refused(_));
                if let Some(outcome @ (Outcome::Won | Outcome::Lost)) = self.round.outcome() {
                    self.finished.push(Finished {
                        place: self.order[self.at],
                        won: outcome == Outcome::Won,
                        missed: self.round.was_missed(),
                    });
                }
                changed
            }
            (None, Some(_)) if self.has_next() => {
                self.at += 1;
                (self.round, self.event) = (setup.round(self.order[self.at]), None);
                true
            }
            (None, Some(_)) => !std::mem::replace(&mut self.done, true),
            (Some(_), Some(_)) | (None, None) => false,
        }
    }
}
