//! How a room's players are getting on: the board's figures, and the files of their marks.

use std::cmp::Reverse;
use std::sync::Arc;

use twox_hash::XxHash64;

use super::player::{self, Listed, Player};
use super::room::{Heading, Room};
use crate::class::{Assignment, HandIn, Homework, Purpose, score_of};
use crate::engine::settings::AnswerBy;
use crate::messages::english;
use crate::native::system;
use crate::session::Credit;

/// The name of the column for the ways to answer.
const ANSWER_BY: &str = "answer_by";

/// A room as it stood at one moment.
pub struct Register {
    /// Its name, links and state.
    pub heading: Heading,
    /// What is played.
    pub assignment: Arc<Assignment>,
    /// Its players, but for the class at the projector.
    pub players: Vec<Listed>,
    /// How many teams last played at the projector.
    pub teams: usize,
}

impl Register {
    /// A copy of how everyone stands, which can be worked through without holding the class up.
    pub fn of(room: &Room) -> Self {
        let listed = |(token, player): (&String, &Player)| Listed {
            id: player.id,
            name: player.name.clone(),
            pin: player::pin(token),
            work: player.pupil.work.clone(),
        };
        Self {
            heading: room.heading.clone(),
            assignment: room.assignment.clone(),
            players: room.pupils().map(listed).collect(),
            teams: room.the_class().and_then(|(_, class)| class.teams).unwrap_or(0),
        }
    }

    /// The same, with its players in the order of their names.
    pub fn sorted(mut self) -> Self {
        self.players.sort_by_cached_key(|listed| (player::sort_key(&listed.name), listed.id));
        self
    }

    /// The places of the cards that anyone missed, each with how many did, most missed first.
    pub fn most_missed(&self) -> Vec<(usize, usize)> {
        let mut counts: Vec<(usize, usize)> =
            (0..self.assignment.rounds()).map(|place| (place, 0)).collect();
        for mark in self.players.iter().flat_map(|player| player.work.marks()) {
            counts[mark.place].1 += usize::from(mark.credit != Credit::Won);
        }
        counts.retain(|&(_, missed)| missed > 0);
        counts.sort_by_key(|&(_, missed)| Reverse(missed));
        counts
    }

    /// The rows of `results.csv`: a header and each player, with a column for each card.
    pub fn results(&self) -> Vec<Vec<String>> {
        let rounds = self.assignment.rounds();
        let mut header = ["name", "won", "played", "rounds"].map(String::from).to_vec();
        header.extend((0..rounds).map(|place| self.assignment.answer(place).to_owned()));
        header.extend(self.assignment.has_ways().then(|| ANSWER_BY.to_owned()));
        let mut rows = vec![header];
        for Listed { name, work, .. } in &self.players {
            let marks = work.marks();
            let score = score_of(&marks);
            let mut results = vec![""; rounds];
            for mark in marks {
                results[mark.place] = mark.credit.id();
            }
            let mut row = vec![name.clone()];
            row.extend([score.won, score.played, rounds].map(|total| total.to_string()));
            row.extend(results.into_iter().map(String::from));
            let ways: Vec<&str> = work.ways().into_iter().map(AnswerBy::id).collect();
            row.extend(self.assignment.has_ways().then(|| ways.join(" ")));
            rows.push(row);
        }
        rows
    }

    /// What a mark book calls it. A test has the name of the room that it came from, so it says what it is.
    pub fn title(&self) -> String {
        match self.assignment.purpose {
            Purpose::Practice => self.heading.name.clone(),
            Purpose::Test => english!("name-of-test", name = &self.heading.name),
        }
    }

    /// The file that takes its results to a mark book.
    pub fn marks_file(&self) -> String {
        let id = XxHash64::oneshot(0, self.heading.id.as_bytes());
        let now = system::now().time;
        // A room from before rooms had dates is filed under today.
        let time = self.heading.created.unwrap_or(now);
        let hand_in = |player: &Listed| HandIn {
            player: Some(player.id as u64),
            ..HandIn::of(id, &player.name, now, &player.work)
        };
        // To have joined and answered nothing is not to have scored 0.
        let hand_ins: Vec<HandIn> =
            self.players.iter().map(hand_in).filter(|one| one.score().played > 0).collect();
        Homework::new(id, time, self.assignment.for_handing_out().named(&self.title()))
            .marks_file(&hand_ins)
    }

    /// The rows of `answers.csv`: a header, and what each player typed for each card that they finished.
    pub fn answers(&self) -> Vec<Vec<String>> {
        let header = ["name", "card", "answer", "clue", "typed", "result", "overruled"];
        let mut header = header.map(String::from).to_vec();
        header.extend(self.assignment.has_ways().then(|| ANSWER_BY.to_owned()));
        let mut rows = vec![header];
        for Listed { name, work, .. } in &self.players {
            let mut marks = work.marks();
            marks.sort_by_key(|mark| mark.place);
            for mark in marks {
                let mut row = vec![
                    name.clone(),
                    (mark.place + 1).to_string(),
                    self.assignment.answer(mark.place).to_owned(),
                    self.assignment.clue(mark.place).to_owned(),
                    mark.typed.join(" | "),
                    mark.credit.id().to_owned(),
                    if mark.is_overruled { "yes" } else { "" }.to_owned(),
                ];
                row.extend(self.assignment.has_ways().then(|| mark.answer_by.id().to_owned()));
                rows.push(row);
            }
        }
        rows
    }
}
