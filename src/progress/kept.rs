//! The history of a kept list. It hangs on the ids of the list's cards, so nothing is matched by likeness
//! after the list has come from its file.
//!
//! The library calls these inside its own transactions.

use hashbrown::{HashMap, HashSet};
use rusqlite::{Connection, params};

use super::day::Now;
use super::error::Result;
use super::files::ELSEWHERE;
use super::identity::{self, Found};
use super::takeover::{self, TakenOver};
use super::{Copied, Id, Store, cards, copies, misread, presets, query};
use crate::decks::{CardId, LoadedDeck};
use crate::formats::anki_history::Asked;

/// A file, and what its cards have become in a kept list.
pub struct Arrival<'a> {
    /// The file, with the cards that were chosen from it.
    pub file: &'a LoadedDeck,
    /// The list.
    pub list: &'a LoadedDeck,
    /// For each chosen card, its place in the list.
    pub places: &'a [Option<usize>],
}

impl Arrival<'_> {
    /// Each card that arrived: its place in the whole file, and its place in the list.
    fn cards(&self) -> impl Iterator<Item = (usize, usize)> {
        let places = self.places.iter().enumerate();
        places.filter_map(|(card, place)| Some((self.file.origin(card), (*place)?)))
    }
}

impl Store {
    /// The database, in which the library has tables too.
    pub fn database(&self) -> &Connection {
        &self.db
    }

    /// Brings what is saved of a kept list up to date with it. Of one that `is_removed`, no card is due.
    pub fn follow_list(&self, list: &LoadedDeck, is_removed: bool) -> Result<()> {
        let Some(Found { id: deck, .. }) = identity::find(&self.db, list, &self.file_exists)?
        else {
            return Ok(());
        };
        // A file finds its cards by their text, and lists them again when it is next played.
        let sql = format!(
            "SELECT list IS NOT NULL AND address NOT GLOB '{ELSEWHERE}*' FROM decks WHERE id = ?"
        );
        let is_file: bool = self.db.query_row(&sql, [deck], |row| row.get(0))?;
        if !is_file {
            self.db.execute("UPDATE decks SET name = ? WHERE id = ?", params![list.label, deck])?;
        } else if is_removed {
            self.db.execute("UPDATE decks SET fingerprint = -1 WHERE id = ?", [deck])?;
        }
        // A repeat is never asked, so it must not be due.
        let asked: HashSet<u32> =
            list.whole.distinct((0..list.whole.len() as u32).collect()).into_iter().collect();
        let is_due = |card: usize| !is_removed && asked.contains(&(card as u32));
        let places: HashMap<CardId, usize> =
            (0..list.whole.len()).map(|card| (list.id_of(card), card)).collect();

        let sql = "SELECT id, kept_id, answer, clue, listed FROM cards WHERE deck = ?";
        let saved: Vec<(Id, CardId, String, String, bool)> =
            query::all(&self.db, sql, [deck], |row| row.try_into())?;
        for (id, kept_id, answer, clue, listed) in saved {
            let before = (answer.as_str(), clue.as_str(), listed);
            let after = match places.get(&kept_id) {
                Some(&card) if is_file => (before.0, before.1, is_due(card)),
                None if is_file && kept_id == 0 => (before.0, before.1, listed && !is_removed),
                Some(&card) => (list.whole.answer(card), list.whole.clue(card), is_due(card)),
                None => (before.0, before.1, false),
            };
            if after != before {
                let update = "UPDATE cards SET (answer, clue, listed) = (?, ?, ?) WHERE id = ?";
                self.db.prepare_cached(update)?.execute(params![after.0, after.1, after.2, id])?;
            }
        }
        Ok(())
    }

    /// Moves to the new cards of a list the history that they have had in their file, so that none is due twice.
    /// A file whose own list is shown keeps its history.
    pub fn move_history(&self, arrival: &Arrival) -> Result<()> {
        let Arrival { file, list, .. } = *arrival;
        let db = &self.db;
        let Some(old) = identity::find(db, file, &self.file_exists)? else { return Ok(()) };
        let new = identity::find(db, list, &self.file_exists)?.map(|new| new.id);
        let shows_list = "SELECT list IS NOT NULL AND NOT hides_list FROM decks WHERE id = ?";
        if new == Some(old.id) || db.query_row(shows_list, [old.id], |row| row.get(0))? {
            return Ok(());
        } else if old.is_own {
            cards::follow_edits(db, old.id, &file.whole)?;
            if let Some(history) = &file.history {
                let ids = cards::all_ids(db, old.id, file)?;
                let saved_as = |asked: &Asked| Some((ids[asked.card], asked.is_reversed));
                misread::follow(db, old.id, &saved_as, history)?;
            }
        }
        let new = identity::claim(db, list, &self.file_exists)?.id;
        let saved = cards::known_ids(db, old.id, file)?;
        for (in_file, in_list) in arrival.cards() {
            let Some(card) = saved[in_file] else { continue };
            let update = "UPDATE cards SET deck = ?1, kept_id = ?2 WHERE id = ?3 AND deck != ?1
                          AND NOT EXISTS (SELECT * FROM cards WHERE deck = ?1 AND kept_id = ?2)";
            let moved = db.prepare_cached(update)?.execute([new, list.id_of(in_list), card])?;
            if moved > 0 && file.deck.reversed {
                cards::turn(db, card)?;
            }
        }
        presets::copy(db, old.id, new)?;
        for sql in [
            "INSERT OR IGNORE INTO positions SELECT ?2, pile, position FROM positions WHERE deck = ?1",
            "UPDATE decks SET (seed, settled) = (SELECT seed, settled FROM decks WHERE id = ?1)
             WHERE id = ?2 AND seed IS NULL AND settled = 0",
        ] {
            db.execute(sql, [old.id, new])?;
        }
        db.execute(
            "UPDATE decks SET fingerprint = -1, list_checksum = NULL WHERE id = ?",
            [old.id],
        )?;
        Ok(())
    }

    /// Gives the cards of a list the history that they have had in another.
    pub fn join_history(&self, list: &LoadedDeck, other: &LoadedDeck, what: Copied) -> Result<()> {
        let Some(from) = identity::find(&self.db, other, &self.file_exists)? else { return Ok(()) };
        let into = identity::claim(&self.db, list, &self.file_exists)?.id;
        cards::all_ids(&self.db, into, list)?;
        let sql =
            "SELECT theirs.id, ours.id FROM cards AS theirs JOIN cards AS ours USING (kept_id)
                   WHERE theirs.deck = ? AND ours.deck = ? AND kept_id > 0";
        let pairs: Vec<(Id, Id)> =
            query::all(&self.db, sql, [from.id, into], |row| row.try_into())?;
        copies::join(&self.db, from.id, into, &pairs, what)
    }

    /// Takes over what is new in the history of a file that is an Anki package. `progress` hears how much
    /// of its log is done.
    pub fn take_over(
        &self,
        arrival: &Arrival,
        now: Now,
        progress: &dyn Fn(usize, usize),
    ) -> Result<Option<TakenOver>> {
        let Arrival { file, list, .. } = *arrival;
        let Some(history) = &file.history else { return Ok(None) };
        let deck = identity::claim(&self.db, list, &self.file_exists)?.id;
        let ids = cards::all_ids(&self.db, deck, list)?;
        // If the package has been taken over before, its reviews must not count a second time.
        copies::inherit(&self.db, deck, &ids, list)?;
        let mut saved = vec![None; file.whole.len()];
        for (in_file, in_list) in arrival.cards() {
            saved[in_file] = Some(ids[in_list]);
        }
        // A card's history stays with it when its sides are swapped, so one that was taken over keeps its direction.
        let sql =
            "SELECT card, anki_id, reversed FROM anki_cards JOIN cards ON id = card WHERE deck = ?";
        let taken: HashMap<(Id, Option<i64>), bool> =
            query::all(&self.db, sql, [deck], |row| Ok(((row.get(0)?, row.get(1)?), row.get(2)?)))?;
        let direction = |asked: &Asked| {
            let card = saved[asked.card]?;
            let as_before = taken.get(&(card, Some(asked.stored.id))).copied();
            Some((card, as_before.unwrap_or(asked.is_reversed != file.deck.reversed)))
        };
        takeover::run(&self.db, deck, &direction, history, now, progress)
    }
}
