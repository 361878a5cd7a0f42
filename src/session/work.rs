//! What one pupil has done of an assignment. The marks come from the stored moves alone, so nothing
//! is played again to show them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::assignment::Assignment;
use super::record::Record;
use super::results::{Credit, Score, ShownCard};

/// What a pupil made of one card.
pub struct Mark<'w> {
    /// The card's place in the assignment.
    pub place: usize,
    /// Each guess.
    pub typed: Vec<&'w str>,
    /// What it counts as.
    pub credit: Credit,
    /// Whether the teacher gave this mark.
    pub is_overruled: bool,
}

/// How a pupil did.
pub struct Summary {
    /// The score. In a test it is out of all the cards.
    pub score: Score,
    /// The cards that are still to be practised.
    pub to_practise: Vec<ShownCard>,
    /// In a test, each card with what was typed for it and whether that was right.
    pub answers: Vec<(ShownCard, String, bool)>,
}

/// One pupil's moves and marks. It is cheap to clone.
#[derive(Clone)]
pub struct Work {
    /// What was set.
    pub assignment: Arc<Assignment>,
    /// The pupil's number, which decides their order of cards.
    pub number: u64,
    /// Their moves.
    pub records: Arc<Vec<Record>>,
    /// The teacher's own verdicts, by the cards' places.
    pub overrules: BTreeMap<usize, bool>,
}

impl Work {
    /// The work of a pupil who has not moved yet.
    pub fn new(assignment: Arc<Assignment>, number: u64) -> Self {
        Self { assignment, number, records: Arc::default(), overrules: BTreeMap::new() }
    }

    /// The mark for each card that was won or lost. Practice changes none.
    pub fn marks(&self) -> Vec<Mark<'_>> {
        let end = self.records.iter().position(|record| record.practice.is_some());
        let mut marks = marks_in(
            &self.records[..end.unwrap_or(self.records.len())],
            self.assignment.order(self.number),
        );
        for mark in &mut marks {
            if let Some(&right) = self.overrules.get(&mark.place) {
                mark.credit = if right { Credit::Won } else { Credit::Lost };
                mark.is_overruled = true;
            }
        }
        marks
    }

    /// The score of those marks.
    pub fn score(&self) -> Score {
        Score::of(self.marks().iter().map(|mark| mark.credit))
    }

    /// The places of the cards that are being practised or last were, and the moves since.
    pub(super) fn latest_practice(&self) -> Option<(&[usize], &[Record])> {
        let start = self.records.iter().rposition(|record| record.practice.is_some())?;
        Some((self.records[start].practice.as_ref()?, &self.records[start + 1..]))
    }

    /// The places of the cards to practise: those that were missed or, in a test, left out, until they
    /// have been practised without a miss.
    pub(super) fn to_practise(&self) -> Vec<usize> {
        let (mut places, marks): (Vec<usize>, _) = match self.latest_practice() {
            Some((places, records)) => {
                let order = self.assignment.for_practice(places).order(self.number);
                (places.to_vec(), marks_in(records, order.iter().map(|&at| places[at]).collect()))
            }
            None if self.assignment.is_test => {
                ((0..self.assignment.rounds()).collect(), self.marks())
            }
            None => {
                let marks = self.marks();
                (marks.iter().map(|mark| mark.place).collect(), marks)
            }
        };
        places.retain(|&place| {
            !marks.iter().any(|mark| mark.place == place && mark.credit == Credit::Won)
        });
        places
    }

    /// How the pupil has done so far.
    pub fn summary(&self) -> Summary {
        let (assignment, mut score, mut answers) = (&self.assignment, self.score(), Vec::new());
        if assignment.is_test {
            score.played = assignment.rounds();
            answers.extend(
                (0..score.played).map(|place| (assignment.card(place), String::new(), false)),
            );
            for mark in self.marks() {
                (answers[mark.place].1, answers[mark.place].2) =
                    (mark.typed.concat(), mark.credit == Credit::Won);
            }
        }
        let to_practise =
            self.to_practise().into_iter().map(|place| assignment.card(place)).collect();
        Summary { score, to_practise, answers }
    }
}

/// The marks that some moves earned, on the cards at the places in `order`.
fn marks_in(records: &[Record], order: Vec<usize>) -> Vec<Mark<'_>> {
    let mut marks = Vec::new();
    for (round, place) in records.split_inclusive(|record| record.outcome.is_some()).zip(order) {
        if let Some(&Record { outcome: Some(outcome), missed, .. }) = round.last()
            && let Some(credit) = Credit::of(outcome, missed)
        {
            let guesses = round.iter().filter(|record| record.right.is_some());
            let typed = guesses.filter_map(|record| record.line.as_deref()).collect();
            marks.push(Mark { place, typed, credit, is_overruled: false });
        }
    }
    marks
}
