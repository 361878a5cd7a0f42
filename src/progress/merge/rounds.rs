//! The rounds of both sides, each once and in the order of time.

use hashbrown::{HashMap, HashSet};
use rusqlite::{Connection, params};

use crate::progress::error::{Result, StoreError};
use crate::progress::{Direction, Id, query, stamp};

/// The columns of a round, but for its id and its card.
const COLUMNS: &str = "reversed, game, time, day, won, missed, misses, hints, grade, from_anki, copied, stamp, started_from";

/// What came of joining them.
#[derive(Default)]
pub struct Joined {
    /// The directions of which we lacked a review, a better grade or an undo.
    pub we_lacked: HashSet<Direction>,
    /// Those of which they did.
    pub they_lacked: HashSet<Direction>,
}

/// What a round is known by on every device.
#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
struct Key {
    direction: Direction,
    /// Its stamp. One from Anki or from an earlier release has none, and goes by its second.
    stamp: i64,
    /// The first letter of its game.
    game: u8,
    /// How many rounds before it share all that.
    repeat: u32,
}

/// A round of either side.
struct Round {
    key: Key,
    /// Its id on its own side.
    id: Id,
    /// Its grade, or 0 in a game.
    grade: u8,
    is_copied: bool,
    is_from_anki: bool,
    /// When it was, in Unix seconds.
    time: i64,
}

/// The rounds of one side, in the order of their keys. `our_id` gives our id for each of its cards.
fn rounds_of(db: &Connection, side: &str, our_id: impl Fn(Id) -> Option<Id>) -> Result<Vec<Round>> {
    let sql = format!(
        "SELECT id, card, reversed, time, stamp, unicode(game), ifnull(grade, 0), copied, from_anki
         FROM {side}.rounds"
    );
    let mut rounds: Vec<Round> = query::all(db, &sql, [], |row| {
        let (id, card, reversed, time, stamp, game, grade, is_copied, is_from_anki) =
            row.try_into()?;
        let stamp = Option::unwrap_or(stamp, stamp::at(time));
        Ok(Round {
            key: Key { direction: (card, reversed), stamp, game, repeat: 0 },
            id,
            grade,
            is_copied,
            is_from_anki,
            time,
        })
    })?;
    for round in &mut rounds {
        let card = &mut round.key.direction.0;
        *card = our_id(*card).ok_or(StoreError::Damaged)?;
    }
    rounds.sort_unstable_by_key(|round| (round.key, round.id));
    for same in rounds.chunk_by_mut(|a, b| a.key == b.key) {
        for (repeat, round) in (0..).zip(same) {
            round.key.repeat = repeat;
        }
    }
    Ok(rounds)
}

/// Takes in their rounds and their undos. `cards` has our id for each of their cards.
pub fn join(db: &Connection, cards: &HashMap<Id, Id>) -> Result<Joined> {
    let mut joined = Joined::default();
    let undone = join_undone(db, &mut joined)?;
    let mut all_ours = rounds_of(db, "main", Some)?;
    let mut all_theirs = rounds_of(db, "theirs", |card| cards.get(&card).copied())?;
    take_out_returned(&mut all_theirs, &all_ours);
    for returned in take_out_returned(&mut all_ours, &all_theirs) {
        joined.we_lacked.insert(returned.key.direction);
        db.prepare_cached("DELETE FROM main.rounds WHERE id = ?")?.execute([returned.id])?;
    }

    let mut ours = all_ours.into_iter().peekable();
    let mut new = Vec::new();
    for theirs in all_theirs {
        while let Some(only_ours) = ours.next_if(|ours| ours.key < theirs.key) {
            joined.they_lacked.extend(only_ours.reviewed());
        }
        if let Some(own) = ours.next_if(|ours| ours.key == theirs.key) {
            join_one(db, &own, &theirs, &mut joined)?;
        } else if !undone.contains(&(theirs.key.direction, theirs.key.stamp)) {
            joined.we_lacked.extend(theirs.reviewed());
            new.push((theirs.id, theirs.key.direction.0));
        }
    }
    joined.they_lacked.extend(ours.filter_map(|only_ours| only_ours.reviewed()));

    new.sort_unstable();
    let mut insert = db.prepare(&format!(
        "INSERT INTO main.rounds (card, {COLUMNS}) SELECT ?2, {COLUMNS} FROM theirs.rounds WHERE id = ?1"
    ))?;
    for round in new {
        insert.execute(round)?;
    }
    Ok(joined)
}

/// Takes out of one side's rounds those that the `other` side gave to Anki, and that this one has had from Anki.
fn take_out_returned(rounds: &mut Vec<Round>, other: &[Round]) -> Vec<Round> {
    let own = other.iter().filter(|round| round.grade > 0 && !round.is_from_anki);
    let own: HashSet<(Direction, i64)> =
        own.map(|round| (round.key.direction, round.time)).collect();
    rounds
        .extract_if(.., |round| {
            round.is_from_anki && own.contains(&(round.key.direction, round.time))
        })
        .collect()
}

impl Round {
    /// Its direction, if it is a review.
    fn reviewed(&self) -> Option<Direction> {
        if self.grade > 0 { Some(self.key.direction) } else { None }
    }
}

/// Takes in their undos, deletes the rounds that those undid, and gives the undos of both sides.
fn join_undone(db: &Connection, joined: &mut Joined) -> Result<HashSet<(Direction, i64)>> {
    let undone = |sql: &str| -> Result<HashSet<(Direction, i64)>> {
        query::all(db, sql, [], |row| Ok(((row.get(0)?, row.get(1)?), row.get(2)?)))
    };
    let ours = undone("SELECT card, reversed, stamp FROM main.undone_rounds")?;
    let theirs = undone(
        "SELECT ours, reversed, stamp FROM theirs.undone_rounds JOIN card_pairs ON theirs = card",
    )?;
    joined.they_lacked.extend(ours.difference(&theirs).map(|&(direction, _)| direction));
    for &((card, reversed), stamp) in theirs.difference(&ours) {
        joined.we_lacked.insert((card, reversed));
        let round = params![card, reversed, stamp];
        db.execute("INSERT INTO main.undone_rounds VALUES (?, ?, ?)", round)?;
        db.execute("DELETE FROM main.rounds WHERE (card, reversed, stamp) = (?, ?, ?)", round)?;
    }
    Ok(&ours | &theirs)
}

/// Joins what both sides say of one round.
fn join_one(db: &Connection, ours: &Round, theirs: &Round, joined: &mut Joined) -> Result<()> {
    if theirs.grade > ours.grade {
        joined.we_lacked.insert(ours.key.direction);
        let raise = "UPDATE main.rounds SET (won, missed, grade) =
                         (SELECT won, missed, grade FROM theirs.rounds WHERE id = ?) WHERE id = ?";
        db.prepare_cached(raise)?.execute([theirs.id, ours.id])?;
    } else if theirs.grade < ours.grade {
        joined.they_lacked.insert(ours.key.direction);
    }
    if ours.is_copied && !theirs.is_copied {
        db.prepare_cached("UPDATE main.rounds SET copied = 0 WHERE id = ?")?.execute([ours.id])?;
    }
    Ok(())
}

/// Gives the rounds ids in the order of their times, by which streaks are counted. Those that are in order stay.
pub fn put_in_order(db: &Connection) -> Result<()> {
    let mut query =
        db.prepare("SELECT id, time, ifnull(stamp, 0) FROM main.rounds ORDER BY id DESC")?;
    let mut rows = query.query([])?;
    let mut earliest = (i64::MAX, i64::MAX);
    let mut first_misplaced: Option<Id> = None;
    while let Some(row) = rows.next()? {
        let when = (row.get(1)?, row.get(2)?);
        if when > earliest {
            first_misplaced = Some(row.get(0)?);
        }
        earliest = earliest.min(when);
    }
    let Some(first) = first_misplaced else { return Ok(()) };
    db.execute_batch(&format!(
        "CREATE TEMP TABLE misplaced AS SELECT * FROM main.rounds WHERE id >= {first};
         DELETE FROM main.rounds WHERE id >= {first};
         INSERT INTO main.rounds (card, {COLUMNS})
         SELECT card, {COLUMNS} FROM misplaced ORDER BY time, ifnull(stamp, 0), id;
         DROP TABLE misplaced"
    ))?;
    Ok(())
}
