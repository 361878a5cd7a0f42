//! The rows that lists are stored as. `docs/saved-data.md` describes the tables.

use std::collections::BTreeMap;

use hashbrown::HashMap;
use rusqlite::types::Value as Cell;
use rusqlite::{Connection, OptionalExtension, params, params_from_iter};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::error::Result;
use super::list::{Entry, List, ListId, Properties, Summary};
use crate::decks::CardId;

/// The library's tables.
const TABLES: [&str; 3] = ["changes", "list_edits", "card_edits"];

/// What `in_file` holds where it would repeat `content`.
const AS_CONTENT: &str = "";

/// What a change did, so that an offer to undo it can say.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ChangeKind {
    /// The list was made.
    Keep,
    /// Cards were added.
    Add,
    /// Cards were edited.
    Edit,
    /// Cards were deleted.
    Delete,
    /// Cards were swapped.
    Swap,
    /// Tags were given or taken.
    Tag,
    /// It was updated from a file.
    Update,
    /// Its name or language changed.
    Settings,
    /// It was restored from a backup.
    Restore,
    /// It was removed.
    Remove,
    /// An earlier change was undone.
    Undo,
}

impl std::fmt::Display for ChangeKind {
    /// Writes its name in the database.
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.serialize(formatter)
    }
}

/// A change that was made to a list.
#[derive(Clone, Copy)]
pub struct Change {
    /// Tells it from the list's others, and orders them.
    pub stamp: i64,
    /// What it did.
    pub kind: ChangeKind,
}

/// The properties that each list had before a stamp. One without a name has been deleted for good.
fn properties_before(db: &Connection, stamp: i64) -> Result<BTreeMap<i64, Properties>> {
    let sql = "SELECT list, property, value, max(stamp) FROM list_edits WHERE stamp < ?
               GROUP BY list, property";
    let mut query = db.prepare_cached(sql)?;
    let mut rows = query.query([stamp])?;
    let mut lists: BTreeMap<i64, Map<String, Value>> = BTreeMap::new();
    while let Some(row) = rows.next()? {
        let value = serde_json::from_str(&row.get::<_, String>(2)?)?;
        lists.entry(row.get(0)?).or_default().insert(row.get(1)?, value);
    }
    lists.retain(|_, properties| properties.contains_key("name"));
    lists.into_iter().map(|(id, all)| Ok((id, serde_json::from_value(all.into())?))).collect()
}

/// Every list, without its cards.
pub fn summaries(db: &Connection) -> Result<Vec<Summary>> {
    let lists = properties_before(db, i64::MAX)?.into_iter();
    Ok(lists.map(|(id, properties)| Summary { id: ListId(id), properties }).collect())
}

/// A list as it is now.
pub fn read(db: &Connection, id: ListId) -> Result<Option<List>> {
    read_before(db, id, i64::MAX)
}

/// A list as it was first kept.
pub fn read_first(db: &Connection, id: ListId) -> Result<Option<List>> {
    let sql = "SELECT ifnull(min(stamp), 0) + 1 FROM changes WHERE list = ?";
    read_before(db, id, db.query_row(sql, [id.0], |row| row.get(0))?)
}

/// A list as it was before the change with a stamp.
pub fn read_before(db: &Connection, id: ListId, stamp: i64) -> Result<Option<List>> {
    let Some(properties) = properties_before(db, stamp)?.remove(&id.0) else { return Ok(None) };
    let mut list = List { properties, ..List::empty(id) };
    let sql = "SELECT card, place, content, in_file, max(stamp) FROM card_edits
               WHERE list = ? AND stamp < ? GROUP BY card";
    let mut query = db.prepare_cached(sql)?;
    let mut rows = query.query([id.0, stamp])?;
    while let Some(row) = rows.next()? {
        let (id, place) = (row.get(0)?, row.get(1)?);
        let in_file: Option<String> = row.get(3)?;
        if let Some(content) = row.get::<_, Option<String>>(2)? {
            let in_file = in_file.map(|own| if own == AS_CONTENT { content.clone() } else { own });
            list.entries.push(Entry { id, place, content, in_file });
        } else if let Some(content) = in_file.clone() {
            list.deleted.push(Entry { id, place, content, in_file });
        }
    }
    list.entries.sort_by(|a, b| a.place.total_cmp(&b.place));
    Ok(Some(list))
}

/// How many cards a list has.
pub fn card_count(db: &Connection, id: ListId) -> Result<usize> {
    let sql = "SELECT count(*) FILTER (WHERE is_there) FROM (
                   SELECT content IS NOT NULL AS is_there, max(stamp) FROM card_edits
                   WHERE list = ? GROUP BY card)";
    Ok(db.prepare_cached(sql)?.query_row([id.0], |row| row.get::<_, u32>(0))? as usize)
}

/// The stamp of a list's latest change, or 0.
pub fn latest_stamp(db: &Connection, id: ListId) -> Result<i64> {
    let sql = "SELECT ifnull(max(stamp), 0) FROM changes WHERE list = ?";
    Ok(db.query_row(sql, [id.0], |row| row.get(0))?)
}

/// A list's latest change that is no undo, and has not been undone.
pub fn last_change(db: &Connection, id: ListId) -> Result<Option<Change>> {
    let sql = "SELECT stamp, kind FROM changes WHERE list = ?1 AND kind != 'undo'
                   AND stamp NOT IN (SELECT undoes FROM changes WHERE list = ?1 AND undoes)
               ORDER BY stamp DESC";
    one_change(db, sql, id)
}

/// A list's latest undo that has not been taken back, unless a new change has been made since. It has the kind of
/// the change that it undid.
pub fn last_undo(db: &Connection, id: ListId) -> Result<Option<Change>> {
    let sql =
        "SELECT undo.stamp, undone.kind FROM changes AS undo JOIN changes AS undone USING (list)
               WHERE list = ?1 AND undo.kind = 'undo' AND undone.stamp = undo.undoes
                   AND undo.stamp NOT IN (SELECT undoes FROM changes WHERE list = ?1 AND undoes)
                   AND undo.stamp > (SELECT max(stamp) FROM changes WHERE list = ?1 AND undoes IS NULL)
               ORDER BY undo.stamp DESC";
    one_change(db, sql, id)
}

/// The first stamp and kind that a query of a list gives.
fn one_change(db: &Connection, sql: &str, id: ListId) -> Result<Option<Change>> {
    let found: Option<(i64, String)> =
        db.query_row(sql, [id.0], |row| row.try_into()).optional()?;
    let Some((stamp, kind)) = found else { return Ok(None) };
    Ok(Some(Change { stamp, kind: serde_json::from_value(kind.into())? }))
}

/// What a row says of a card: its place, its content unless it is deleted, and how its file had it.
type State<'l> = (f64, Option<&'l str>, Option<&'l str>);

/// The state of each card that a list knows of.
fn states<'l>(list: &'l List) -> impl Iterator<Item = (CardId, State<'l>)> {
    let state =
        |entry: &'l Entry, content| (entry.id, (entry.place, content, entry.in_file.as_deref()));
    let there = list.entries.iter().map(move |entry| state(entry, Some(entry.content.as_str())));
    there.chain(list.deleted.iter().map(move |entry| state(entry, None)))
}

/// Adds a change, with a row for each property and card that it made differ.
pub fn write(
    db: &Connection,
    before: &List,
    after: &List,
    Change { stamp, kind }: Change,
    undoes: Option<i64>,
) -> Result<()> {
    let list = after.id.0;
    db.execute("INSERT INTO changes VALUES (?, ?, ?, ?)", (list, stamp, kind.to_string(), undoes))?;

    let old = serde_json::to_value(&before.properties)?;
    let new = serde_json::to_value(&after.properties)?;
    for (property, value) in new.as_object().into_iter().flatten() {
        if old[property] != *value {
            let row = (list, property, stamp, value.to_string());
            db.execute("INSERT INTO list_edits VALUES (?, ?, ?, ?)", row)?;
        }
    }

    let mut insert = db.prepare_cached(
        "INSERT INTO card_edits VALUES (
             ?1, ?2, ?3, (SELECT max(stamp) FROM card_edits WHERE list = ?1 AND card = ?2), ?4, ?5, ?6)",
    )?;
    let mut old: HashMap<CardId, State> = states(before).collect();
    for (card, state) in states(after) {
        if old.remove(&card) != Some(state) {
            let (place, content, in_file) = state;
            let in_file = if in_file == content { Some(AS_CONTENT) } else { in_file };
            insert.execute(params![list, card, stamp, place, content, in_file])?;
        }
    }
    for (card, (place, ..)) in old {
        insert.execute(params![list, card, stamp, place, Cell::Null, Cell::Null])?;
    }
    Ok(())
}

/// Deletes all of a list but the fact that it was removed. If its rows come back from another device, it
/// is still a removed list.
pub fn erase(db: &Connection, id: ListId) -> Result<()> {
    db.execute("DELETE FROM card_edits WHERE list = ?", [id.0])?;
    db.execute("DELETE FROM list_edits WHERE list = ? AND property != 'removed'", [id.0])?;
    Ok(())
}

/// Adds to one database all the rows of another that it lacks.
pub fn join(db: &Connection, other: &Connection) -> Result<()> {
    for table in TABLES {
        let mut query = other.prepare(&format!("SELECT * FROM {table}"))?;
        let width = query.column_count();
        let slots = vec!["?"; width].join(", ");
        let mut insert = db.prepare(&format!("INSERT OR IGNORE INTO {table} VALUES ({slots})"))?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            let cells: rusqlite::Result<Vec<Cell>> = (0..width).map(|at| row.get(at)).collect();
            insert.execute(params_from_iter(cells?))?;
        }
    }
    Ok(())
}
