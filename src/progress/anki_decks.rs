//! The options of the Anki decks that a deck's cards came from, and the hour at which its day turns.

use hashbrown::{HashMap, HashSet};
use rusqlite::{Connection, OptionalExtension, params};

use super::day::{Now, TURN};
use super::error::Result;
use super::{Direction, Id, Store, query};
use crate::decks::Pace;
use crate::formats::anki_history::{History, Limit, Options};

/// Saves the options of the Anki decks that have cards in a package, unless later ones have been taken over.
pub fn take(db: &Connection, deck: Id, history: &History) -> Result<()> {
    let used: HashSet<i64> = history.cards.iter().map(|asked| asked.stored.deck).collect();
    // Only a whole collection has the hour, which must outlast a later export of its decks.
    let turn = history.turn().map_or_else(|| turn_in(db, Some(deck)), Ok)?;
    let mut save = db.prepare(
        "INSERT INTO anki_decks VALUES (?1, ?2, ?3, ?4, ?5)
         ON CONFLICT DO UPDATE SET (changed, turn, options) = (?3, ?4, ?5)
         WHERE ?3 >= changed AND (changed, turn, options) != (?3, ?4, ?5)",
    )?;
    let changed = history.changed().unwrap_or(0);
    for (id, options) in history.options().unwrap_or_default() {
        if used.contains(&id) {
            save.execute(params![deck, id, changed, turn, serde_json::to_string(&options)?])?;
        }
    }
    Ok(())
}

/// The options of each of a deck's Anki decks, by its id.
pub fn all(db: &Connection, deck: Id) -> Result<HashMap<i64, Options>> {
    query::all(db, "SELECT anki_deck, options FROM anki_decks WHERE deck = ?", [deck], |row| {
        let json: String = row.get(1)?;
        Ok((row.get(0)?, serde_json::from_str(&json).unwrap_or_default()))
    })
}

/// The options of one direction of a card or, if Anki has no card for that, of the other.
pub fn of_card(db: &Connection, direction: Direction) -> Result<Options> {
    let sql = "SELECT options FROM anki_cards JOIN cards ON id = card JOIN anki_decks USING (deck, anki_deck)
               WHERE card = ?1 ORDER BY reversed != ?2";
    let json: Option<String> =
        db.prepare_cached(sql)?.query_row(direction, |row| row.get(0)).optional()?;
    Ok(json.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default())
}

/// SQL for the hour at which the day turns for the deck whose id is `deck`.
pub fn turn_of(deck: &str) -> String {
    format!(
        "ifnull((SELECT turn FROM anki_decks WHERE anki_decks.deck = {deck} ORDER BY changed DESC, turn), {TURN})"
    )
}

/// That hour.
fn turn_in(db: &Connection, deck: Option<Id>) -> Result<u8> {
    Ok(db.query_row(&format!("SELECT {}", turn_of("?")), [deck], |row| row.get(0))?)
}

/// A moment, with the day that it counts for in a deck.
pub fn now_in(db: &Connection, deck: Option<Id>, now: Now) -> Result<Now> {
    Ok(now.turning_at(turn_in(db, deck)?))
}

/// The one value that all of some have, if they do.
fn if_same<T: Copy + PartialEq>(values: Vec<Option<T>>) -> Option<T> {
    let first = *values.first()?;
    first.filter(|_| values.iter().all(|value| *value == first))
}

impl Store {
    /// A moment, with the day that it counts for in one deck, or else with the usual one.
    pub fn now_in(&self, deck: Option<Id>, now: Now) -> Result<Now> {
        now_in(&self.db, deck, now)
    }

    /// The limits and the retention that a deck has from Anki, as far as those are one number for all of it.
    pub fn ankis_pace(&self, deck: Id) -> Result<Pace> {
        let options: Vec<Options> = all(&self.db, deck)?.into_values().collect();
        let tops = options.iter().map(|own| own.limits.first().map(|limit| limit.deck));
        let has_one_top = if_same(tops.collect()).is_some();
        let tightest = |count: fn(&Limit) -> u32| {
            let of_each = options.iter().map(|own| own.limits.iter().map(count).min());
            if_same(of_each.collect()).map(|most| most as usize).filter(|_| has_one_top)
        };
        let sql =
            "SELECT DISTINCT retention FROM cards JOIN presets USING (deck, preset) WHERE deck = ?";
        let mut retentions: Vec<Option<f32>> = query::all(&self.db, sql, [deck], |row| row.get(0))?;
        retentions.extend(options.iter().map(|own| own.retention).filter(Option::is_some));
        Ok(Pace {
            new: tightest(|limit| limit.new),
            limit: tightest(|limit| limit.reviews),
            retention: if_same(retentions),
            ..Pace::default()
        })
    }
}
