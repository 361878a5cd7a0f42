//! Each card's schedule after a merge.
//!
//! A side that had all of a card's reviews, and made the last itself, has the schedule that the learner was told of.
//! That stays, since it may have come from Anki or from another retention. Any other is replayed, at every merge, so
//! that it does not depend on what was known at an earlier one.

use hashbrown::{HashMap, HashSet};
use rusqlite::Connection;

use super::rounds::Joined;
use crate::progress::error::Result;
use crate::progress::schedule::Schedule;
use crate::progress::{Direction, query, replay};

/// What is to become of a schedule.
pub enum Choice {
    /// It becomes theirs. With none, the card is new again.
    Take(Option<Schedule>),
    /// It is worked out from the joint reviews.
    Replay,
}

/// What one side says of one direction. Of two with the same reviews, the greater counts.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Standing {
    /// When Anki had last changed it.
    changed_in_anki: i64,
    schedule: Option<Schedule>,
    is_replayed: bool,
}

/// What one side says of each direction. `card` is the SQL for our id of a row's card.
fn standings(db: &Connection, side: &str, card: &str) -> Result<HashMap<Direction, Standing>> {
    let sql =
        format!("SELECT {}, {card}, reversed, replayed FROM {side}.schedules", Schedule::STORED);
    let mut all: HashMap<Direction, Standing> = query::all(db, &sql, [], |row| {
        let schedule = Some(Schedule::in_row(row)?);
        Ok((
            (row.get(8)?, row.get(9)?),
            Standing { changed_in_anki: 0, schedule, is_replayed: row.get(10)? },
        ))
    })?;
    let sql = format!("SELECT {card}, reversed, changed FROM {side}.anki_cards");
    let changes: Vec<(i64, bool, i64)> = query::all(db, &sql, [], |row| row.try_into())?;
    for (card, reversed, changed) in changes {
        all.entry((card, reversed)).or_default().changed_in_anki = changed;
    }
    Ok(all)
}

/// What is to become of each schedule that may not stay as it is.
pub fn choose(db: &Connection, joined: &Joined) -> Result<Vec<(Direction, Choice)>> {
    let all_ours = standings(db, "main", "card")?;
    let all_theirs = standings(db, "theirs", "(SELECT ours FROM card_pairs WHERE theirs = card)")?;
    let directions: HashSet<&Direction> =
        all_ours.keys().chain(all_theirs.keys()).chain(&joined.we_lacked).collect();
    let mut choices = Vec::new();
    for direction in directions {
        let if_whole = |all: &HashMap<Direction, Standing>, lacked: &HashSet<Direction>| {
            let standing = all.get(direction).copied().unwrap_or_default();
            if lacked.contains(direction) || standing.is_replayed { None } else { Some(standing) }
        };
        let ours = if_whole(&all_ours, &joined.we_lacked);
        match if_whole(&all_theirs, &joined.they_lacked) {
            Some(theirs) if Some(theirs) > ours => {
                choices.push((*direction, Choice::Take(theirs.schedule)))
            }
            None if ours.is_none() => choices.push((*direction, Choice::Replay)),
            _ => {}
        }
    }
    Ok(choices)
}

/// Saves the schedules, and gives the directions of those that have changed.
pub fn save(db: &Connection, choices: Vec<(Direction, Choice)>) -> Result<HashSet<Direction>> {
    let mut changed = HashSet::new();
    for (direction, choice) in choices {
        let before = Schedule::stored(db, direction)?;
        let after = match choice {
            Choice::Take(schedule) => {
                Schedule::write(db, direction.0, direction.1, schedule)?;
                schedule
            }
            Choice::Replay => replay::run(db, direction)?,
        };
        if after != before {
            changed.insert(direction);
        }
    }
    Ok(changed)
}
