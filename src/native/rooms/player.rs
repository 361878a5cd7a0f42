//! Someone in a room.

use super::secret;
use crate::class::{Pupil, Work};
use crate::engine::letters::Alphabet;

/// Someone in a room.
pub struct Player {
    /// Their number, which forms name them by.
    pub id: i64,
    /// Their name.
    pub name: String,
    /// The form that they joined with, so that a double tap does not join twice.
    pub ticket: String,
    /// If this is the class at the projector: how many teams it has, or 0.
    pub teams: Option<usize>,
    /// Their game.
    pub pupil: Pupil,
}

/// A player as the host's pages and the board need them.
pub struct Listed {
    /// Their number.
    pub id: i64,
    /// Their name.
    pub name: String,
    /// What gets them their game back.
    pub pin: String,
    /// What they have done.
    pub work: Work,
}

/// The four digits with which the player who holds `token` gets their game back in another browser.
pub fn pin(token: &str) -> String {
    format!("{:04}", crc32fast::hash(token.as_bytes()) % 10_000)
}

/// What a name sorts by: `Émile` comes with the other Es, and `Table 2` before `Table 10`.
pub fn sort_key(name: &str) -> Vec<String> {
    let letters = Alphabet::default();
    let chars: Vec<char> = name.chars().collect();
    let kind = |c: &char| (c.is_ascii_digit(), c.is_whitespace());
    let key = |run: &[char]| match String::from_iter(run) {
        digits if run[0].is_ascii_digit() => format!("{digits:0>20}"),
        text => letters.bare(&text).replace('ø', "o").replace('ł', "l").replace('đ', "d"),
    };
    chars.chunk_by(|a, b| kind(a) == kind(b)).map(key).filter(|key| !key.is_empty()).collect()
}

/// What a player who joins under `name` with a form's ticket is known by, if it is a real one.
pub fn ticket(offered: &str, name: &str) -> Option<String> {
    if offered.len() == secret::KEY { Some(format!("{offered}{name}")) } else { None }
}
