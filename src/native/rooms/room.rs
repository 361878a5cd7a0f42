//! A room: the cards that a class plays, and how its players are getting on.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::player::Player;
use crate::engine::view::Outcome;
use crate::session::Assignment;

/// What is fixed when a room opens, and is stored as JSON.
#[derive(Deserialize, Serialize)]
pub struct Fixed {
    /// What players type to find it.
    pub code: String,
    /// What its read-only board is found by. That page is projected, so its address must not
    /// hold the host's key.
    pub board: String,
    /// What is played.
    #[serde(flatten)]
    pub assignment: Arc<Assignment>,
}

/// A class at play.
pub struct Room {
    /// What its link ends in.
    pub id: String,
    /// Whether players may join and play.
    pub open: bool,
    /// What never changes.
    pub fixed: Fixed,
    /// The players, by the tokens that their browsers hold.
    pub players: HashMap<String, Player>,
}

impl Room {
    /// What is played.
    pub fn assignment(&self) -> &Assignment {
        &self.fixed.assignment
    }

    /// The players, by name.
    pub fn roll(&self) -> Vec<&Player> {
        let mut players: Vec<&Player> = self.players.values().collect();
        players.sort_by_cached_key(|player| (player.name.to_lowercase(), player.id));
        players
    }

    /// `name`, numbered if someone other than player `own` has it, so that results can be told apart.
    pub fn unique_name(&self, name: String, own: Option<i64>) -> String {
        let others = self.players.values().filter(|player| Some(player.id) != own);
        let taken: HashSet<&str> = others
            .map(|player| player.name.as_str())
            .filter(|other| other.starts_with(&name))
            .collect();
        let (mut unique, mut number) = (name.clone(), 1);
        while taken.contains(unique.as_str()) {
            number += 1;
            unique = format!("{name} ({number})");
        }
        unique
    }

    /// The places of the cards that anyone missed, each with how many did, most missed first.
    pub fn most_missed(&self) -> Vec<(usize, usize)> {
        let mut counts: Vec<(usize, usize)> =
            (0..self.assignment().rounds()).map(|place| (place, 0)).collect();
        for (place, result) in self.players.values().flat_map(Player::finished) {
            counts[place].1 += usize::from(result.missed);
        }
        counts.retain(|&(_, missed)| missed > 0);
        counts.sort_by_key(|&(_, missed)| Reverse(missed));
        counts
    }

    /// The rows of `results.csv`: a header and each player, with a column for each card.
    pub fn results(&self) -> Vec<Vec<String>> {
        let rounds = self.assignment().rounds();
        let mut header = ["name", "won", "played", "rounds"].map(String::from).to_vec();
        header.extend((0..rounds).map(|place| self.assignment().answer(place).to_owned()));
        let mut rows = vec![header];
        for player in self.roll() {
            let mut marks = vec![""; rounds];
            for (place, result) in player.finished() {
                marks[place] = match (result.outcome, result.missed) {
                    (Outcome::Won, false) => "won",
                    (Outcome::Won, true) => "won with help",
                    _ => "lost",
                };
            }
            let score = player.session().score();
            let mut row = vec![player.name.clone()];
            row.extend([score.won, score.played, rounds].map(|total| total.to_string()));
            row.extend(marks.into_iter().map(String::from));
            rows.push(row);
        }
        rows
    }
}
