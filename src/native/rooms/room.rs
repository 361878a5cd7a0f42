//! A room: the cards that a class plays, and its players.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::player::{self, Player};
use super::secret;
use crate::class::{Assignment, Conditions};
use crate::engine::settings::Game;

/// What is known of a room without reading its cards and players.
#[derive(Clone)]
pub struct Heading {
    /// What its link ends in.
    pub id: String,
    /// What the teacher calls it.
    pub name: String,
    /// Its game, unless it is a test.
    pub game: Option<Game>,
    /// What players type to find it.
    pub code: String,
    /// What its read-only board is found by. That page is projected, so its address must not
    /// hold the host's key.
    pub board: String,
    /// When it was opened, in Unix seconds, if that was kept.
    pub created: Option<i64>,
    /// Whether players may join and play.
    pub is_open: bool,
    /// Whether it is a test whose marks the pupils may see.
    pub is_released: bool,
    /// Whether it is hidden from pupils, since it would show them answers of a test that has not been released.
    pub is_hidden: bool,
    /// What the command that opened it asked for, if one did.
    pub command: Option<String>,
}

/// What a room can be found by.
#[derive(Clone, Copy)]
pub enum RoomKey<'a> {
    /// The end of its link.
    Id(&'a str),
    /// Its join code.
    Code(&'a str),
    /// The end of its board's link.
    Board(&'a str),
}

impl Heading {
    /// Whether anyone new may join it.
    pub fn takes_new_players(&self) -> bool {
        self.is_open && !self.is_released
    }

    /// What its players may do just now.
    pub fn conditions(&self) -> Conditions {
        Conditions {
            is_open: self.is_open,
            is_released: self.is_released,
            is_hidden: self.is_hidden,
        }
    }
}

/// A class at play.
pub struct Room {
    /// Its name, links and state.
    pub heading: Heading,
    /// What is played.
    pub assignment: Arc<Assignment>,
    /// The players, by the tokens that their browsers hold.
    pub players: HashMap<String, Player>,
}

impl Room {
    /// The token of the class that last played at the projector, and its player.
    pub fn the_class(&self) -> Option<(&String, &Player)> {
        self.players
            .iter()
            .filter(|(_, player)| player.teams.is_some())
            .max_by_key(|(_, player)| player.id)
    }

    /// The players who are not such a class, with their tokens.
    pub fn pupils(&self) -> impl Iterator<Item = (&String, &Player)> {
        self.players.iter().filter(|(_, player)| player.teams.is_none())
    }

    /// Whether any of those has not finished.
    pub fn has_unfinished(&self) -> bool {
        self.pupils().any(|(_, player)| player.pupil.work.can_go_on())
    }

    /// The pupils who gave this name.
    pub fn namesakes(&self, name: &str) -> Vec<(&String, &Player)> {
        let name = name.to_lowercase();
        // A second Sam is called "Sam (2)".
        let is_number = |rest: &str| {
            rest.strip_prefix(" (")
                .is_some_and(|rest| rest.trim_end_matches(')').parse::<u32>().is_ok())
        };
        let gave_it = |own: &str| {
            own.strip_prefix(&name).is_some_and(|rest| rest.is_empty() || is_number(rest))
        };
        self.pupils().filter(|(_, player)| gave_it(&player.name.to_lowercase())).collect()
    }

    /// The token of the player who has joined under `name` with this very form.
    pub fn joined_with(&self, ticket: &str, name: &str) -> Option<&String> {
        let ticket = player::ticket(ticket, name)?;
        self.players
            .iter()
            .find(|(_, player)| secret::matches(&ticket, &player.ticket))
            .map(|(token, _)| token)
    }

    /// `name`, numbered if someone other than player `own` has it, so that results can be told apart.
    pub fn unique_name(&self, name: String, own: Option<i64>) -> String {
        let others = self.players.values().filter(|player| Some(player.id) != own);
        let taken: HashSet<&str> = others
            .map(|player| player.name.as_str())
            .filter(|other| other.starts_with(&name))
            .collect();
        let mut unique = name.clone();
        let mut number = 1;
        while taken.contains(unique.as_str()) {
            number += 1;
            unique = format!("{name} ({number})");
        }
        unique
    }
}
