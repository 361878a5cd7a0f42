//! The tables of an Anki collection. Schema 18 keeps settings as protobuf in tables of their own,
//! and schema 11 as JSON in `col`.

use std::collections::BTreeMap;

use prost::Message;
use rusqlite::types::FromSql;
use rusqlite::{Connection, Result, Row};
use serde_json::Value;

use super::note_type::NoteType;
use crate::formats::table::row::MOST_COLUMNS;

/// What separates fields, and the levels of a deck's name.
pub const UNIT: char = '\u{1f}';

/// The most cards that are read. Each is held in memory.
const MOST_CARDS: u32 = 3_000_000;

/// A row of `cards`.
#[derive(Clone, Default)]
pub struct StoredCard {
    /// Its id.
    pub id: i64,
    /// Its note's id.
    pub note: i64,
    /// The id of its own deck, even while it is in a filtered one.
    pub deck: i64,
    /// Its template or, less one, the number of its deletions.
    pub template: u32,
    /// When it was last changed, in Unix seconds.
    pub changed: i64,
    /// Whether it has not been studied, or was reset.
    pub is_new: bool,
    /// Whether it is suspended.
    pub is_suspended: bool,
    /// Its place among the new cards, a Unix time, or days since the collection was made.
    pub due: i64,
    /// Its interval in days.
    pub interval: i64,
    /// Its ease by Anki's older scheduler, in thousandths.
    pub ease: i64,
    /// FSRS's stability and difficulty, if Anki used that.
    pub memory: Option<(f32, f32)>,
    /// When it was last reviewed, in Unix seconds, if that is stored.
    pub last_review: Option<i64>,
}

/// `templates.config`.
#[derive(Message)]
pub struct TemplateConfig {
    /// Its question side.
    #[prost(string, tag = "1")]
    pub question: String,
    /// Its answer side.
    #[prost(string, tag = "2")]
    pub answer: String,
}

/// The second column of a query, gathered by the id in its first.
fn by_id<T: FromSql>(db: &Connection, query: &str) -> Result<BTreeMap<i64, Vec<T>>> {
    let mut found: BTreeMap<i64, Vec<T>> = BTreeMap::new();
    for pair in db.prepare(query)?.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))? {
        let (id, value) = pair?;
        let values = found.entry(id).or_default();
        if values.len() < MOST_COLUMNS {
            values.push(value);
        }
    }
    Ok(found)
}

/// The objects in one of schema 11's JSON columns, by their ids.
pub fn in_json(db: &Connection, column: &str) -> Result<Vec<(i64, Value)>> {
    let json: String = db.query_row(&format!("SELECT {column} FROM col"), [], |row| row.get(0))?;
    let objects: BTreeMap<String, Value> = serde_json::from_str(&json).unwrap_or_default();
    Ok(objects.into_iter().filter_map(|(id, object)| Some((id.parse().ok()?, object))).collect())
}

/// The note types, by their ids.
pub fn note_types(db: &Connection) -> Result<BTreeMap<String, NoteType>> {
    if let Ok(fields) = by_id::<String>(db, "SELECT ntid, name FROM fields ORDER BY ntid, ord") {
        let templates =
            by_id::<Vec<u8>>(db, "SELECT ntid, config FROM templates ORDER BY ntid, ord")
                .unwrap_or_default();
        let note_type = |(id, fields): (i64, Vec<String>)| {
            let sides = |config: &Vec<u8>| {
                let config = TemplateConfig::decode(&config[..]).unwrap_or_default();
                (config.question, config.answer)
            };
            let templates: Vec<_> = templates.get(&id).into_iter().flatten().map(sides).collect();
            (id.to_string(), NoteType::new(&fields, &templates))
        };
        return Ok(fields.into_iter().map(note_type).collect());
    }
    let texts = |list: &Value, key: &str| -> Vec<String> {
        list.as_array()
            .into_iter()
            .flatten()
            .take(MOST_COLUMNS)
            .map(|item| item[key].as_str().unwrap_or_default().to_owned())
            .collect()
    };
    let note_type = |(id, model): (i64, Value)| {
        let questions = texts(&model["tmpls"], "qfmt").into_iter();
        let templates: Vec<_> = questions.zip(texts(&model["tmpls"], "afmt")).collect();
        (id.to_string(), NoteType::new(&texts(&model["flds"], "name"), &templates))
    };
    Ok(in_json(db, "models")?.into_iter().map(note_type).collect())
}

/// One of the collection's own settings, or null.
pub fn setting(db: &Connection, key: &str) -> Value {
    let parsed = |json: Result<String>| serde_json::from_str::<Value>(&json.ok()?).ok();
    let sql = "SELECT CAST(val AS TEXT) FROM config WHERE key = ?";
    let in_table = parsed(db.query_row(sql, [key], |row| row.get(0)));
    let in_col = || parsed(db.query_row("SELECT conf FROM col", [], |row| row.get(0)));
    in_table.or_else(|| in_col()?.get(key).cloned()).unwrap_or_default()
}

/// When the collection was made, in Unix seconds, and its time zone's offset then, if it is stored.
pub fn creation(db: &Connection) -> Result<(i64, Option<i64>)> {
    let created = db.query_row("SELECT crt FROM col", [], |row| row.get(0))?;
    // Anki counts minutes west of Greenwich.
    let minutes = setting(db, "creationOffset").as_i64();
    Ok((created, minutes.map(|minutes| minutes.clamp(-1440, 1440) * -60)))
}

/// The cards, in the order of their notes.
pub fn cards(db: &Connection) -> Result<Vec<StoredCard>> {
    let mut query = db.prepare(
        "SELECT id, nid, iif(odid, odid, did), CAST(ord AS INTEGER), CAST(mod AS INTEGER), type = 0,
                queue = -1, CAST(iif(odid AND odue, odue, due) AS INTEGER), CAST(ivl AS INTEGER),
                CAST(factor AS INTEGER), data
         FROM cards ORDER BY nid, ord LIMIT ?")?;
    let card = |row: &Row| {
        let data: Value = serde_json::from_slice(row.get_ref(10)?.as_bytes().unwrap_or_default())
            .unwrap_or_default();
        let number = |key: &str| data[key].as_f64().map(|number| number as f32);
        Ok(StoredCard {
            id: row.get(0)?,
            note: row.get(1)?,
            deck: row.get(2)?,
            template: row.get(3)?,
            changed: row.get(4)?,
            is_new: row.get(5)?,
            is_suspended: row.get(6)?,
            due: row.get(7)?,
            interval: row.get(8)?,
            ease: row.get(9)?,
            memory: number("s").zip(number("d")),
            last_review: data["lrt"].as_i64(),
        })
    };
    query.query_map([MOST_CARDS], card)?.collect()
}
