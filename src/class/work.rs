//! What one pupil has done of an assignment. The marks come from the stored moves alone, so nothing
//! is played again to show them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::assignment::Assignment;
use crate::engine::marking;
use crate::engine::settings::AnswerBy;
use crate::engine::view::{Column, Outcome};
use crate::session::{Course, Credit, Record, Score, ShownCard};

/// What a pupil made of one card.
pub struct Mark<'w> {
    /// The card's place in the assignment.
    pub place: usize,
    /// Each guess.
    pub typed: Vec<&'w str>,
    /// The first of those that was wrong.
    pub first_wrong: Option<&'w str>,
    /// What it counts as.
    pub credit: Credit,
    /// How it was answered.
    pub answer_by: AnswerBy,
    /// Whether the teacher gave this mark.
    pub is_overruled: bool,
}

/// How a pupil did.
pub struct Summary {
    /// The score. In a test it is out of all the cards.
    pub score: Score,
    /// How the cards were answered, unless they could only be typed.
    pub ways: Vec<AnswerBy>,
    /// The cards that are still to be practised.
    pub to_practise: Vec<ShownCard>,
    /// In a test, the answer to each card.
    pub answers: Vec<TestAnswer>,
}

/// What a pupil answered to one card of a test.
pub struct TestAnswer {
    /// The card.
    pub card: ShownCard,
    /// What they typed, which is nothing if they left it out.
    pub typed: String,
    /// That against the right answer, if it was lost and is a spelling.
    pub comparison: Vec<Column>,
    /// What it counts as, unless they never reached it.
    pub credit: Option<Credit>,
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
    /// The work of a pupil who has made these moves, none of them overruled.
    pub fn new(assignment: Arc<Assignment>, number: u64, records: Vec<Record>) -> Self {
        Self { assignment, number, records: Arc::new(records), overrules: BTreeMap::new() }
    }

    /// The mark for each card that was won or lost. Practice changes none.
    pub fn marks(&self) -> Vec<Mark<'_>> {
        let mut marks = self.marks_of_the_game();
        for mark in &mut marks {
            if let Some(&is_right) = self.overrules.get(&mark.place) {
                mark.credit = if is_right { Credit::Won } else { Credit::Lost };
                mark.is_overruled = true;
            }
        }
        marks
    }

    /// How its cards were answered, unless they could only be typed.
    pub fn ways(&self) -> Vec<AnswerBy> {
        match self.assignment.settings().answer_by {
            AnswerBy::Typing => Vec::new(),
            AnswerBy::Any => {
                let marks = self.marks_of_the_game();
                let is_used = |way: &AnswerBy| marks.iter().any(|mark| mark.answer_by == *way);
                AnswerBy::WAYS.into_iter().filter(is_used).collect()
            }
            fixed => vec![fixed],
        }
    }

    /// Whether every card has been won or lost, and none is to come back.
    pub fn is_finished(&self) -> bool {
        let order = self.assignment.order(self.number);
        let mut course = Course::new(order.len(), self.assignment.settings().answer_by);
        rounds_in(self.before_practice(), &order, &mut course);
        course.left() == 0
    }

    /// Whether there are cards left, and the game has not been ended.
    pub fn can_go_on(&self) -> bool {
        let is_ended = self.records.iter().any(|record| record.outcome == Some(Outcome::Quit));
        !is_ended && !self.is_finished()
    }

    /// Whether it would overrule the game to count the card at a place as right, or as wrong.
    pub fn would_overrule(&self, place: usize, is_right: bool) -> bool {
        let marks = self.marks_of_the_game();
        let mark = marks.iter().find(|mark| mark.place == place);
        mark.is_some_and(|mark| mark.credit.is_win() != is_right)
    }

    /// How the pupil has done so far.
    pub fn summary(&self) -> Summary {
        let assignment = &self.assignment;
        let marks = self.marks();
        let mut score = score_of(&marks);
        let mut answers = Vec::new();
        if assignment.purpose.counts_every_card() {
            score.played = assignment.rounds();
            for place in 0..assignment.rounds() {
                let mark = marks.iter().find(|mark| mark.place == place);
                let typed = mark.map(|mark| mark.typed.concat()).unwrap_or_default();
                let (deck, card) = assignment.in_deck(place);
                let is_misspelt = mark.is_some_and(|mark| {
                    mark.credit == Credit::Lost && mark.answer_by != AnswerBy::Choice
                });
                answers.push(TestAnswer {
                    card: assignment.card(place),
                    comparison: if is_misspelt && deck.is_of_spellings() {
                        marking::compared(deck, card, &typed)
                    } else {
                        Vec::new()
                    },
                    typed,
                    credit: mark.map(|mark| mark.credit),
                });
            }
        }
        let places = self.to_practise(&marks);
        let to_practise = places.into_iter().map(|place| assignment.card(place)).collect();
        Summary { score, ways: self.ways(), to_practise, answers }
    }

    /// The places of the cards that are being practised or last were, and the moves since.
    pub(super) fn latest_practice(&self) -> Option<(&[usize], &[Record])> {
        let start = self.records.iter().rposition(|record| record.practice.is_some())?;
        let places = self.records[start].practice.as_ref()?;
        Some((places, &self.records[start + 1..]))
    }

    /// The places of the cards to practise, given their `marks`: those that were missed or, in a
    /// test, left out, until they have been practised without a miss.
    pub(super) fn to_practise(&self, marks: &[Mark]) -> Vec<usize> {
        if let Some((places, records)) = self.latest_practice() {
            let order = self.assignment.for_practice(places).order(self.number);
            let order: Vec<usize> = order.into_iter().map(|at| places[at]).collect();
            let answer_by = self.assignment.settings().answer_by;
            return not_won(places.to_vec(), &marks_in(records, &order, answer_by));
        }
        if self.assignment.purpose.counts_every_card() {
            not_won((0..self.assignment.rounds()).collect(), marks)
        } else {
            not_won(marks.iter().map(|mark| mark.place).collect(), marks)
        }
    }

    /// The marks as the game gave them, before any was overruled.
    fn marks_of_the_game(&self) -> Vec<Mark<'_>> {
        let order = self.assignment.order(self.number);
        marks_in(self.before_practice(), &order, self.assignment.settings().answer_by)
    }

    /// The moves on the card that has been begun and not ended, if there is one. Practice has none.
    pub fn round_under_way(&self) -> &[Record] {
        let mut rounds = self.before_practice().rsplit(|record| record.outcome.is_some());
        rounds.next().unwrap_or_default()
    }

    /// The moves on what was set.
    pub fn before_practice(&self) -> &[Record] {
        let practice = self.records.iter().position(|record| record.practice.is_some());
        &self.records[..practice.unwrap_or(self.records.len())]
    }
}

/// The score of some marks.
pub fn score_of(marks: &[Mark]) -> Score {
    Score::of(marks.iter().map(|mark| mark.credit))
}

/// Those of `places` whose cards were not won without help.
fn not_won(mut places: Vec<usize>, marks: &[Mark]) -> Vec<usize> {
    let is_won = |place| marks.iter().any(|mark| mark.place == place && mark.credit == Credit::Won);
    places.retain(|&place| !is_won(place));
    places
}

/// The marks that some moves earned, on the cards at the places in `order`. In Learn, a card's mark is that of the
/// first time that it is typed.
fn marks_in<'w>(records: &'w [Record], order: &[usize], answer_by: AnswerBy) -> Vec<Mark<'w>> {
    let mut marks = rounds_in(records, order, &mut Course::new(order.len(), answer_by));
    if answer_by == AnswerBy::Learn {
        let mut marked = BTreeSet::new();
        marks.retain(|mark| mark.answer_by == AnswerBy::Typing && marked.insert(mark.place));
    }
    marks
}

/// What came of each round that some moves won or lost, as they go through a course of such cards.
fn rounds_in<'w>(records: &'w [Record], order: &[usize], course: &mut Course) -> Vec<Mark<'w>> {
    let mut marks = Vec::new();
    for round in records.split_inclusive(|record| record.outcome.is_some()) {
        if let Some(way) = round.iter().find_map(|record| record.answer_by) {
            course.choose(way);
        }
        let Some((at, answer_by)) = course.current() else { break };
        let Some(credit) = round.last().and_then(Record::credit) else { break };
        course.note(credit != Credit::Won);
        let guesses = round.iter().filter(|record| record.right.is_some());
        let typed = guesses.filter_map(|record| record.line.as_deref()).collect();
        let first_wrong = round.iter().find(|record| record.right == Some(false));
        let first_wrong = first_wrong.and_then(|record| record.line.as_deref());
        marks.push(Mark {
            place: order[at],
            typed,
            first_wrong,
            credit,
            answer_by,
            is_overruled: false,
        });
    }
    marks
}
