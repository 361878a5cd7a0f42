//! The saved cards of a deck, and how they follow the edits to its list.

use hashbrown::HashMap;
use rusqlite::{Connection, OptionalExtension, params};

use super::error::Result;
use super::matching::{self, Match, Saved};
use super::query;
use crate::decks::{CardId, LoadedDeck};
use crate::engine::deck::Deck;

/// A row's id.
pub type Id = i64;

/// One direction of a card: its id, and whether it is reversed.
pub type Direction = (Id, bool);

/// The tables that say something of one direction of a card.
const BY_DIRECTION: [&str; 7] =
    ["rounds", "undone_rounds", "schedules", "suspensions", "synonyms", "taken_back", "anki_cards"];

/// The saved cards of a deck.
pub fn saved(db: &Connection, deck: Id) -> Result<Vec<Saved>> {
    query::all(db, "SELECT id, answer, clue, listed FROM cards WHERE deck = ?", [deck], |row| {
        Ok(Saved { id: row.get(0)?, answer: row.get(1)?, clue: row.get(2)?, listed: row.get(3)? })
    })
}

/// Carries each card's history over an edit, and notes which cards have left the list or come back.
pub fn follow_edits(db: &Connection, id: Id, deck: &Deck) -> Result<()> {
    let saved = saved(db, id)?;
    for (old, found) in saved.iter().zip(matching::after_edits(&saved, deck)) {
        if found.is_some() != old.listed {
            db.prepare_cached("UPDATE cards SET listed = ? WHERE id = ?")?
                .execute(params![found.is_some(), old.id])?;
        }
        let Some(Match { card, is_turned }) = found else { continue };
        let answer = deck.answer(card);
        let clue = deck.clue(card);
        if (answer, clue) != (&old.answer, &old.clue) {
            db.prepare_cached("UPDATE cards SET answer = ?, clue = ? WHERE id = ?")?
                .execute(params![answer, clue, old.id])?;
        }
        // Other devices have the history of a card that is in a list, and would not swap theirs.
        let is_in_list = "SELECT kept_id > 0 FROM cards WHERE id = ?";
        if is_turned && !db.query_row(is_in_list, [old.id], |row| row.get(0))? {
            turn(db, old.id)?;
        }
    }
    Ok(())
}

/// Swaps the two directions of a card whose sides have changed places, so that each schedule stays
/// with the question that it was earned on.
pub fn turn(db: &Connection, card: Id) -> Result<()> {
    for table in BY_DIRECTION {
        // In two steps, since no two rows may ever have the same key.
        for change in ["reversed + 2", "3 - reversed"] {
            db.prepare_cached(&format!("UPDATE {table} SET reversed = {change} WHERE card = ?"))?
                .execute([card])?;
        }
    }
    Ok(())
}

/// Gives all that is saved of one direction of a card to another. Where both have a schedule or the like, that one's stays.
pub fn move_direction(db: &Connection, from: Direction, to: Direction) -> Result<()> {
    for table in BY_DIRECTION {
        let own = "WHERE card = ?1 AND reversed = ?2";
        let update = format!("UPDATE OR IGNORE {table} SET (card, reversed) = (?3, ?4) {own}");
        db.prepare_cached(&update)?.execute((from.0, from.1, to.0, to.1))?;
        db.prepare_cached(&format!("DELETE FROM {table} {own}"))?.execute(from)?;
    }
    Ok(())
}

/// Counts that a `synonym` has been taken back or, without one, a suspension. A merge must not bring it back.
pub fn note_taken_back(
    db: &Connection,
    (card, reversed): Direction,
    synonym: Option<&str>,
) -> Result<()> {
    let sql =
        "INSERT INTO taken_back VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET times = times + 1";
    db.prepare_cached(sql)?.execute((card, reversed, synonym.unwrap_or_default()))?;
    Ok(())
}

/// The id of one card of a whole list. A new one is saved as `listed` or not.
pub fn id_of(
    db: &Connection,
    deck: Id,
    loaded: &LoadedDeck,
    card: usize,
    listed: bool,
) -> Result<Id> {
    let known: Option<(Id, bool)> = if loaded.is_kept() {
        // Only the library says whether a kept card is listed, since a game may be older than an edit.
        let sql = "SELECT id, true FROM cards WHERE (deck, kept_id) = (?, ?)";
        db.prepare_cached(sql)?
            .query_row((deck, loaded.id_of(card)), |row| row.try_into())
            .optional()?
    } else {
        // The index finds a card by its text only among those that have no id in a list.
        let sql = "SELECT id, listed FROM cards WHERE (deck, kept_id, answer, clue) = (?1, 0, ?2, ?3) UNION ALL
                   SELECT id, listed FROM cards WHERE deck = ?1 AND kept_id > 0 AND (answer, clue) = (?2, ?3)";
        let text = (deck, loaded.whole.answer(card), loaded.whole.clue(card));
        db.prepare_cached(sql)?.query_row(text, |row| row.try_into()).optional()?
    };
    let Some((known, was_listed)) = known else {
        let sides = (loaded.whole.answer(card), loaded.whole.clue(card));
        return insert(db, deck, loaded.id_of(card), sides, listed);
    };
    if listed && !was_listed {
        db.execute("UPDATE cards SET listed = 1 WHERE id = ?", [known])?;
    }
    Ok(known)
}

/// Saves a new card. No id is ever used twice, since a review that is open may still hold that of a forgotten card.
pub fn insert(
    db: &Connection,
    deck: Id,
    kept_id: CardId,
    (answer, clue): (&str, &str),
    listed: bool,
) -> Result<Id> {
    let insert = "INSERT INTO cards (id, deck, answer, clue, listed, kept_id) VALUES (
                      1 + max((SELECT last_card FROM forgotten), ifnull((SELECT max(id) FROM cards), 0)),
                      ?, ?, ?, ?, ?)";
    Ok(db.prepare_cached(insert)?.insert((deck, answer, clue, listed, kept_id))?)
}

/// The id of each card of a whole list that has one.
pub fn known_ids(db: &Connection, deck: Id, loaded: &LoadedDeck) -> Result<Vec<Option<Id>>> {
    if let Some(kept_ids) = &loaded.ids {
        let sql = "SELECT kept_id, id FROM cards WHERE deck = ?";
        let ids: HashMap<CardId, Id> = query::all(db, sql, [deck], |row| row.try_into())?;
        return Ok(kept_ids.iter().map(|kept_id| ids.get(kept_id).copied()).collect());
    }
    let saved = saved(db, deck)?;
    Ok(matching::unchanged(&saved, &loaded.whole)
        .into_iter()
        .map(|at| Some(saved[at? as usize].id))
        .collect())
}

/// The id of each card of a whole list. Those that have none are given one.
pub fn all_ids(db: &Connection, deck: Id, loaded: &LoadedDeck) -> Result<Vec<Id>> {
    let mut ids = Vec::new();
    // A file's repeats are one card.
    let mut added = HashMap::new();
    for (card, known) in known_ids(db, deck, loaded)?.into_iter().enumerate() {
        let kept_id = loaded.id_of(card);
        let sides = (loaded.whole.answer(card), loaded.whole.clue(card));
        let id = match known.or_else(|| added.get(&(kept_id, sides)).copied()) {
            Some(known) => known,
            None => {
                let id = insert(db, deck, kept_id, sides, true)?;
                added.insert((kept_id, sides), id);
                id
            }
        };
        ids.push(id);
    }
    Ok(ids)
}
