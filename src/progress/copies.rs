//! A copy or a fresh export starts from the history of the deck that it shares most cards with.
//! That history is copied, so from then on nothing done to one deck touches the other.

use hashbrown::HashSet;
use rusqlite::{Connection, params};

use super::cards::{self, Direction, Id};
use super::error::Result;
use super::identity::{self, FileExists, SavedDeck};
use super::matching::{self, Match};
use super::{presets, query, replay};
use crate::decks::{BUILTIN, LoadedDeck};

/// What is copied of a card: each table, with its columns besides the card and the direction.
const COPIED: [(&str, &str); 4] = [
    (
        "schedules",
        ", stability, difficulty, reviews, grade, first_day, last_day, due_day, found_ahead, replayed",
    ),
    ("suspensions", ""),
    ("synonyms", ", synonym"),
    (
        "anki_cards",
        ", changed, checksum, last_logged, suspended, anki_id, place, note, anki_deck, turned",
    ),
];

/// Makes the table of the cards that history is copied from and to, and of whether their sides have changed places.
const PAIRS: &str =
    "CREATE TEMP TABLE pairs (old INTEGER PRIMARY KEY, new INTEGER, swapped INTEGER)";

/// Another deck with history, if over half of the smaller of the two is in the other. Of several,
/// it is the one that shares most reviewed cards, then most cards, then the one played last.
pub fn original(
    db: &Connection,
    own: Option<Id>,
    loaded: &LoadedDeck,
) -> Result<Option<SavedDeck>> {
    let mut best = None;
    for other in identity::saved_decks(db)? {
        if Some(other.id) == own || other.address.starts_with(BUILTIN) || loaded.is_builtin() {
            continue;
        }
        let mut saved = cards::saved(db, other.id)?;
        let shared = matching::shared(&saved, &loaded.whole);
        if shared * 2 <= other.listed.min(loaded.whole.len()) {
            continue;
        }
        let latest = "SELECT max(time), max(rounds.id) FROM rounds JOIN cards ON cards.id = card
                      WHERE deck = ? AND NOT copied";
        let has_history = "SELECT EXISTS (SELECT * FROM cards WHERE deck = ? AND (
                               EXISTS (SELECT * FROM rounds WHERE card = cards.id)
                               OR id IN (SELECT card FROM schedules UNION SELECT card FROM suspensions)))";
        let played: (Option<i64>, Option<Id>) =
            db.query_row(latest, [other.id], |row| row.try_into())?;
        let scheduled = "SELECT card FROM schedules JOIN cards ON id = card WHERE deck = ?";
        let reviewed: HashSet<Id> = query::all(db, scheduled, [other.id], |row| row.get(0))?;
        saved.retain(|card| reviewed.contains(&card.id));
        let rank = (matching::shared(&saved, &loaded.whole), shared, played);
        if db.query_row(has_history, [other.id], |row| row.get(0))?
            && best.as_ref().is_none_or(|(best, _)| rank > *best)
        {
            best = Some((rank, other));
        }
    }
    Ok(best.map(|(_, other)| other))
}

/// The cards that have come to a deck since it was last reviewed.
pub fn added_since_review(db: &Connection, deck: Id) -> Result<HashSet<Id>> {
    let sql = "SELECT cards.id FROM cards JOIN decks ON decks.id = deck
               WHERE deck = ? AND cards.id > settled AND cards.id NOT IN (SELECT card FROM schedules)";
    query::all(db, sql, [deck], |row| row.get(0))
}

/// Notes that the cards that a deck has now will never start from another's history.
pub fn settle(db: &Connection, deck: Id) -> Result<()> {
    let last = "(SELECT ifnull(max(id), 0) FROM cards WHERE deck = ?1)";
    db.execute(
        &format!("UPDATE decks SET settled = {last} WHERE id = ?1 AND settled < {last}"),
        [deck],
    )?;
    Ok(())
}

/// Gives the cards added since a deck's last review their history in its original. Returns the
/// original's name if there was any. `ids` are those of all of its cards.
pub fn inherit(
    db: &Connection,
    deck: Id,
    ids: &[Id],
    loaded: &LoadedDeck,
) -> Result<Option<String>> {
    let added = added_since_review(db, deck)?;
    settle(db, deck)?;
    // A kept list that has been reviewed is no copy of anything.
    let is_reviewed =
        "SELECT EXISTS (SELECT * FROM schedules JOIN cards ON id = card WHERE deck = ?)";
    if added.is_empty()
        || (loaded.is_kept() && db.query_row(is_reviewed, [deck], |row| row.get(0))?)
    {
        return Ok(None);
    }
    let Some(original) = original(db, Some(deck), loaded)? else { return Ok(None) };
    let saved = cards::saved(db, original.id)?;
    db.execute_batch(PAIRS)?;
    for (old, found) in saved.iter().zip(matching::after_edits(&saved, &loaded.whole)) {
        if let Some(Match { card, is_turned }) = found
            && added.contains(&ids[card])
        {
            db.prepare_cached("INSERT INTO pairs VALUES (?, ?, ?)")?
                .execute(params![old.id, ids[card], is_turned])?;
        }
    }
    let copied = copy_rounds(db)? + copy_the_rest(db, original.id, deck)?;
    db.execute_batch("DROP TABLE pairs")?;
    if copied == 0 {
        return Ok(None);
    }
    db.execute("UPDATE decks SET origin = ? WHERE id = ?", [original.id, deck])?;
    Ok(Some(original.name))
}

/// How much of a history is copied.
#[derive(Clone, Copy, PartialEq)]
pub enum Copied {
    /// Its rounds, schedules, suspensions and the like.
    All,
    /// Only its rounds, since the rest may have been changed since it was first copied.
    Rounds,
}

/// Gives the second card of each pair what it lacks of the history of the first. They are in these two decks.
pub fn join(db: &Connection, from: Id, into: Id, pairs: &[(Id, Id)], what: Copied) -> Result<()> {
    db.execute_batch(PAIRS)?;
    for &pair in pairs {
        db.prepare_cached("INSERT INTO pairs VALUES (?, ?, false)")?.execute(pair)?;
    }
    let last: Id = db.query_row("SELECT ifnull(max(id), 0) FROM rounds", [], |row| row.get(0))?;
    copy_rounds(db)?;
    // A card that had no schedule takes the other's as it is, if that is copied.
    let sql = "SELECT DISTINCT card, reversed FROM rounds WHERE id > ? AND grade
               AND (? OR (card, reversed) IN (SELECT card, reversed FROM schedules))";
    let to_replay: Vec<Direction> =
        query::all(db, sql, (last, what == Copied::Rounds), |row| row.try_into())?;
    if what == Copied::All {
        copy_the_rest(db, from, into)?;
    }
    for direction in to_replay {
        replay::run(db, direction)?;
    }
    db.execute_batch("DROP TABLE pairs")?;
    settle(db, into)
}

/// Copies the rounds that are lacking along the table `pairs`, and counts them.
fn copy_rounds(db: &Connection) -> Result<usize> {
    let copy = "INSERT INTO rounds (card, reversed, game, time, day, won, missed, misses, hints, grade,
                                    from_anki, stamp, started_from, copied)
                SELECT new, reversed != swapped, game, time, day, won, missed, misses, hints, grade,
                       from_anki, stamp, started_from, 1
                FROM rounds AS theirs JOIN pairs ON old = card
                WHERE NOT EXISTS (SELECT * FROM rounds WHERE (card, time, stamp) IS (new, theirs.time, theirs.stamp))
                ORDER BY id";
    Ok(db.execute(copy, [])?)
}

/// Copies the rest of a history along it, from one deck's cards to another's, and counts the rows that this makes.
fn copy_the_rest(db: &Connection, from: Id, into: Id) -> Result<usize> {
    let mut copied = 0;
    for (table, columns) in COPIED {
        copied += db.execute(
            &format!(
                "INSERT OR IGNORE INTO {table} (card, reversed{columns})
             SELECT new, reversed != swapped{columns} FROM {table} JOIN pairs ON old = card"
            ),
            [],
        )?;
    }
    db.execute_batch(
        "UPDATE cards SET preset = theirs.preset
         FROM pairs JOIN cards AS theirs ON theirs.id = old WHERE cards.id = new AND cards.preset = 0",
    )?;
    if copied > 0 {
        presets::copy(db, from, into)?;
    }
    Ok(copied)
}

/// Once the file of a deck's original is gone, the cards that they share are due only in this one.
/// They are listed again if that file comes back.
pub fn replace_original(
    db: &Connection,
    deck: Id,
    loaded: &LoadedDeck,
    file_exists: &FileExists,
) -> Result<()> {
    let origin: Option<Id> =
        db.query_row("SELECT origin FROM decks WHERE id = ?", [deck], |row| row.get(0))?;
    let Some(origin) = origin else { return Ok(()) };
    if !identity::saved_decks(db)?
        .iter()
        .any(|other| other.id == origin && !other.shows_list && other.is_gone(loaded, file_exists))
    {
        return Ok(());
    }
    let saved = cards::saved(db, origin)?;
    for (old, found) in saved.iter().zip(matching::after_edits(&saved, &loaded.whole)) {
        if found.is_some() {
            db.prepare_cached("UPDATE cards SET listed = 0 WHERE id = ?")?.execute([old.id])?;
        }
    }
    db.execute("UPDATE decks SET fingerprint = -1 WHERE id = ?", [origin])?;
    db.execute("UPDATE decks SET origin = NULL WHERE id = ?", [deck])?;
    Ok(())
}
