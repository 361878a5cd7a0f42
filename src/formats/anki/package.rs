//! Anki packages (`.apkg`, `.colpkg`): a zip archive with an SQLite collection inside.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{Read, Seek};

use rusqlite::{Connection, MAIN_DB};
use ruzstd::decoding::StreamingDecoder;
use serde_json::Value;

use super::{Note, Notes, markup};
use crate::formats::archive;
use crate::formats::builder::DeckBuilder;
use crate::formats::error::{ReadError, Result};
use crate::formats::report::Place;
use crate::formats::table::names::Name;
use crate::formats::table::row::{MOST_COLUMNS, Row};

/// How an SQLite database starts.
pub const SQLITE: &[u8] = b"SQLite format 3\0";

/// What separates fields, and the levels of a deck's name.
const UNIT: char = '\u{1f}';

/// The collection in an archive, if it is a package. Beside a newer layout, `collection.anki2`
/// is only a stand-in that asks for a newer Anki.
pub fn collection(source: impl Read + Seek) -> Result<Option<Vec<u8>>> {
    let zip = &mut archive::open(source)?;
    let collection = if let Some(packed) = archive::part(zip, "collection.anki21b")? {
        let decoder = StreamingDecoder::new(packed.as_slice());
        archive::unpack(decoder.map_err(|_| ReadError::DamagedArchive)?)?
    } else if let Some(newer) = archive::part(zip, "collection.anki21")? {
        newer
    } else if let Some(oldest) = archive::part(zip, "collection.anki2")? {
        oldest
    } else {
        return Ok(None);
    };
    if collection.starts_with(SQLITE) {
        Ok(Some(collection))
    } else {
        Err(ReadError::DamagedCollection)
    }
}

/// Reads the notes of a collection.
pub fn read(db: &Connection, builder: &mut DeckBuilder) -> Result<()> {
    builder.report.format = "anki-package";
    let (notes, fields) = notes(db)?;
    let names =
        |kind: &str| fields.get(kind).into_iter().flatten().map(|name| Name::of(name)).collect();
    super::take(&notes, &names, builder)
}

/// Opens a collection, or any other database, in memory.
pub fn open(mut collection: Vec<u8>) -> Result<Connection> {
    // A database in memory cannot be in WAL mode, which these two header bytes ask for.
    if let Some(versions) = collection.get_mut(18..20) {
        versions.fill(1);
    }
    let mut db = Connection::open_in_memory()?;
    db.create_collation("unicase", |a, b| a.to_lowercase().cmp(&b.to_lowercase()))?;
    db.deserialize_read_exact(MAIN_DB, collection.as_slice(), collection.len(), true)?;
    // A view in place of a table could compute for ever.
    db.set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
    Ok(db)
}

/// Lists of names by an id: the fields of each note type, or the name of each deck.
type Names = BTreeMap<String, Vec<String>>;

/// The rows of a query for an id and a name.
fn pairs(db: &Connection, query: &str) -> rusqlite::Result<Names> {
    let mut names = Names::new();
    let mut statement = db.prepare(query)?;
    for pair in statement.query_map([], |row| Ok((row.get::<_, i64>(0)?, row.get(1)?)))? {
        let (id, name) = pair?;
        names.entry(id.to_string()).or_default().push(name);
    }
    Ok(names)
}

/// The fields of each note type and the name of each deck, from either schema.
fn names(db: &Connection) -> rusqlite::Result<(Names, Names)> {
    if let Ok(fields) = pairs(db, "SELECT ntid, name FROM fields ORDER BY ntid, ord") {
        return Ok((fields, pairs(db, "SELECT id, name FROM decks")?));
    }
    let (models, decks): (String, String) =
        db.query_row("SELECT models, decks FROM col", [], |row| Ok((row.get(0)?, row.get(1)?)))?;
    let by_id = |json: &str| {
        serde_json::from_str::<BTreeMap<String, Value>>(json).unwrap_or_default().into_iter()
    };
    let name = |item: &Value| item["name"].as_str().unwrap_or_default().to_owned();
    let fields = by_id(&models).map(|(id, model)| {
        (id, model["flds"].as_array().into_iter().flatten().map(name).collect())
    });
    Ok((fields.collect(), by_id(&decks).map(|(id, deck)| (id, vec![name(&deck)])).collect()))
}

/// Every note, oldest first, and the names of each note type's fields.
fn notes(db: &Connection) -> Result<(Vec<Note<'static>>, Names)> {
    let (fields, decks) = names(db)?;
    let homes = pairs(db, "SELECT nid, CAST(did AS TEXT) FROM cards").unwrap_or_default();
    let mut statement = db.prepare("SELECT id, mid, flds, tags FROM notes ORDER BY id")?;
    let (mut rows, mut notes) = (statement.query([])?, Notes::default());
    while let Some(row) = rows.next()? {
        let text = |at| {
            row.get_ref(at)
                .map(|value| String::from_utf8_lossy(value.as_bytes().unwrap_or_default()))
        };
        let cells = text(2)?
            .split(UNIT)
            .take(MOST_COLUMNS)
            .map(|field| Cow::Owned(markup::plain(field, true)))
            .collect();
        let homes = homes.get(&row.get::<_, i64>(0)?.to_string()).into_iter().flatten();
        let in_decks =
            homes.filter_map(|id| decks.get(id)).flatten().map(|name| name.replace(UNIT, "::"));
        notes.add(Note {
            fields: Row::new(Place::Note(notes.all.len() + 1), cells),
            kind: row.get::<_, i64>(1)?.to_string(),
            tags: text(3)?.split_whitespace().map(String::from).chain(in_decks).collect(),
        })?;
    }
    Ok((notes.all, fields))
}
