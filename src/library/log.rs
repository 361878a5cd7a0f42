//! The rows that lists are stored as. `docs/saved-data.md` describes the tables.

use std::collections::BTreeMap;

use hashbrown::{HashMap, HashSet};
use rusqlite::types::Value as Cell;
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::error::Result;
use super::ids;
use super::list::{Entry, List, ListId, Summary};
use crate::decks::CardId;
use crate::progress::files;

/// The rows of a list as its file first had it have stamps below this, and all others have higher ones.
pub const FIRST_ROWS: i64 = 1 << 52;

/// The stamp of no change.
const NONE: i64 = i64::MAX;

/// What `in_file` holds where it would repeat `content`.
const AS_CONTENT: &str = "";

/// What a change did, so that an offer to undo it can say.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ChangeKind {
    /// The list was made, or took in another. That cannot be undone.
    Keep,
    /// Cards were added.
    Add,
    /// Cards were edited. Version 4 had `restore` for going back to a backup.
    #[serde(alias = "restore")]
    Edit,
    /// Cards were deleted.
    Delete,
    /// Cards were swapped.
    Swap,
    /// Tags were given or taken.
    Tag,
    /// It was updated from a file.
    Update,
    /// Its name, its language or its pace changed.
    Settings,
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

/// Every list, but for what the change with a stamp did. One without a name has been deleted for good.
fn summaries_without(db: &Connection, stamp: i64) -> Result<Vec<Summary>> {
    let sql = "SELECT list, property, value, max(stamp) FROM list_edits
               WHERE stamp < ?1 OR (list, property) NOT IN (SELECT list, property FROM list_edits WHERE stamp = ?1)
               GROUP BY list, property";
    let mut query = db.prepare_cached(sql)?;
    let mut rows = query.query([stamp])?;
    let mut lists: BTreeMap<i64, Map<String, Value>> = BTreeMap::new();
    while let Some(row) = rows.next()? {
        let value = serde_json::from_str(&row.get::<_, String>(2)?)?;
        lists.entry(row.get(0)?).or_default().insert(row.get(1)?, value);
    }
    let hidden = files::hidden_lists(db)?;
    let mut summaries = Vec::new();
    for (id, properties) in lists.into_iter().filter(|(_, all)| all.contains_key("name")) {
        let id = ListId(id);
        let properties = serde_json::from_value(properties.into())?;
        summaries.push(Summary { id, properties, is_hidden: hidden.contains(&id.to_string()) });
    }
    number_namesakes(db, &mut summaries)?;
    Ok(summaries)
}

/// Adds a number to the later of two lists that were given one name on two devices. This is not stored, so every
/// device does the same.
fn number_namesakes(db: &Connection, lists: &mut [Summary]) -> Result<()> {
    let mut shown = Vec::new();
    for list in lists.iter_mut().filter(|list| !list.properties.is_removed && !list.is_hidden) {
        shown.push((first_stamp(db, list.id)?, &mut list.properties.name));
    }
    shown.sort_by_key(|&(kept, _)| kept);
    let mut taken: HashSet<String> = shown.iter().map(|(_, name)| name.to_lowercase()).collect();
    let mut seen = HashSet::new();
    for (_, name) in shown {
        if !seen.insert(name.to_lowercase()) {
            *name = super::names::numbered(name, |name| taken.contains(name));
            taken.insert(name.to_lowercase());
        }
    }
    Ok(())
}

/// Every list, without its cards.
pub fn summaries(db: &Connection) -> Result<Vec<Summary>> {
    summaries_without(db, NONE)
}

/// The stamp of the change that first kept a list on any device, unless none has.
pub fn first_stamp(db: &Connection, id: ListId) -> Result<Option<i64>> {
    let sql = "SELECT min(stamp) FROM changes WHERE list = ?";
    Ok(db.prepare_cached(sql)?.query_row([id.0], |row| row.get(0))?)
}

/// Whether a list has ever had this id.
pub fn is_taken(db: &Connection, id: ListId) -> Result<bool> {
    Ok(first_stamp(db, id)?.is_some())
}

/// A list as it is now.
pub fn read(db: &Connection, id: ListId) -> Result<Option<List>> {
    read_without(db, id, NONE)
}

/// A list in which all that the change with a stamp touched is as it was before. The rest is as it is now, since
/// another device may have changed that meanwhile.
pub fn read_without(db: &Connection, id: ListId, stamp: i64) -> Result<Option<List>> {
    let summary = summaries_without(db, stamp)?.into_iter().find(|list| list.id == id);
    let Some(Summary { properties, .. }) = summary else { return Ok(None) };
    let mut list = List { properties, ..List::empty(id) };
    let sql = "SELECT card, place, content, in_file, max(stamp) FROM card_edits
               WHERE list = ?1 AND (stamp < ?2 OR card NOT IN (SELECT card FROM card_edits WHERE list = ?1 AND stamp = ?2))
               GROUP BY card";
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
    list.entries.sort_by(|a, b| a.place.total_cmp(&b.place).then(a.id.cmp(&b.id)));
    Ok(Some(list))
}

/// Each answer and clue that a card of a list has had, with that card. The earliest come first.
pub fn all_texts(db: &Connection, id: ListId) -> Result<Vec<(CardId, String, Option<String>)>> {
    let sql = "SELECT card, content ->> 'answer' AS answer, content ->> 'clue' AS clue FROM card_edits
               WHERE list = ? AND content IS NOT NULL GROUP BY card, answer, clue ORDER BY min(stamp), place";
    let mut query = db.prepare(sql)?;
    let texts: rusqlite::Result<_> = query.query_map([id.0], |row| row.try_into())?.collect();
    Ok(texts?)
}

/// How many cards a list has.
pub fn card_count(db: &Connection, id: ListId) -> Result<usize> {
    let sql = "SELECT count(*) FILTER (WHERE is_there) FROM (
                   SELECT content IS NOT NULL AS is_there, max(stamp) FROM card_edits
                   WHERE list = ? GROUP BY card)";
    Ok(db.prepare_cached(sql)?.query_row([id.0], |row| row.get::<_, u32>(0))? as usize)
}

/// The stamp that a list's next change must follow.
pub fn latest_stamp(db: &Connection, id: ListId) -> Result<i64> {
    let sql = "SELECT ifnull(max(stamp), 0) FROM (
                   SELECT stamp FROM changes WHERE list = ?1 UNION ALL SELECT stamp FROM card_edits WHERE list = ?1
                   UNION ALL SELECT stamp FROM list_edits WHERE list = ?1)";
    Ok(FIRST_ROWS.max(db.query_row(sql, [id.0], |row| row.get(0))?))
}

/// The change to undo next in a list: its removal if it is removed, whatever another device has done since, and
/// otherwise the latest that is no undo and has not been undone.
pub fn last_change(db: &Connection, id: ListId) -> Result<Option<Change>> {
    let removal = "SELECT stamp, 'remove' FROM (
                       SELECT max(stamp) AS stamp, value FROM list_edits WHERE list = ? AND property = 'removed'
                   ) WHERE value = 'true'";
    let latest =
        "SELECT stamp, kind FROM changes WHERE list = ?1 AND kind NOT IN ('keep', 'remove', 'undo')
                      AND stamp NOT IN (SELECT undoes FROM changes WHERE list = ?1 AND undoes)
                  ORDER BY stamp DESC";
    Ok(one_change(db, removal, id)?.or(one_change(db, latest, id)?))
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
    let change = (after.id.0, stamp, kind.to_string(), undoes);
    db.execute("INSERT INTO changes VALUES (?, ?, ?, ?)", change)?;
    write_rows(db, before, after, stamp)
}

/// Adds a list that has just come from a file, by a change with a stamp. That says that it is wanted, even if
/// another device has removed it.
pub fn write_new(db: &Connection, list: &List, stamp: i64) -> Result<()> {
    write_first_rows(db, list)?;
    db.execute("INSERT INTO changes VALUES (?, ?, 'keep', NULL)", [list.id.0, stamp])?;
    db.execute("INSERT INTO list_edits VALUES (?, 'removed', ?, 'false')", [list.id.0, stamp])?;
    Ok(())
}

/// Adds the rows of a list as its file has it. Another device may keep the same file later, and must not undo the
/// edits that were made meanwhile. So their stamp is before any edit's. Of two readings, it is higher for the fuller.
pub fn write_first_rows(db: &Connection, list: &List) -> Result<()> {
    let mut text = serde_json::to_string(&list.properties)?;
    for (_, (_, content, in_file)) in states(list) {
        text.extend([content, in_file].into_iter().flatten());
    }
    let length = text.len().min((1 << 24) - 1) as i64;
    let stamp = (length << 28) + ids::hash(text.as_bytes(), 0) % (1 << 28);
    write_rows(db, &List::empty(list.id), list, stamp)
}

/// Adds a row for each property and card that differs between two states of a list.
fn write_rows(db: &Connection, before: &List, after: &List, stamp: i64) -> Result<()> {
    let list = after.id.0;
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

/// Gives a list the rows of another's cards, and the changes that made them.
pub fn join(db: &Connection, list: ListId, other: ListId) -> Result<()> {
    db.execute(include_str!("joined-rows.sql"), [list.0, other.0, FIRST_ROWS])?;
    let changes = "INSERT OR IGNORE INTO changes SELECT ?1, stamp, kind, undoes FROM changes
                   WHERE list = ?2 AND kind != 'keep' AND stamp IN (SELECT stamp FROM card_edits WHERE list = ?2)";
    db.execute(changes, [list.0, other.0])?;
    Ok(())
}

/// Deletes a list's cards and properties, except `removed` and `joined_to`. If a backup brings its rows back, it is still
/// a removed list.
pub fn erase(db: &Connection, id: ListId) -> Result<()> {
    db.execute("DELETE FROM card_edits WHERE list = ?", [id.0])?;
    db.execute(
        "DELETE FROM list_edits WHERE list = ? AND property NOT IN ('removed', 'joined_to')",
        [id.0],
    )?;
    Ok(())
}
