//! Writes an Anki package. A collection that came from Anki is changed in place, so that all stays that is not
//! understood here: its note types, fields, GUIDs, decks and presets.

mod edits;
mod fields;
mod progress;
mod typed_notes;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read, Seek, Write};

use hashbrown::HashMap;
pub use progress::{Memory, Progress, Review};
use rusqlite::{Connection, MAIN_DB};
pub use typed_notes::TypedNote;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::collection::{self, StoredCard};
use super::media::Media;
use super::note_type::NoteType;
use super::package::{self, SQLITE};
use crate::formats::error::{ReadError, Result};

/// The first member of a package that was written here, by which it is known again. Anki passes over it.
pub const MARK: &str = "written-by-guesswork";

/// The seconds in a day.
const DAY: i64 = 24 * 60 * 60;

/// A collection that is being written.
pub struct Collection {
    db: Connection,
    /// Its cards as they were, by their ids.
    cards: HashMap<i64, StoredCard>,
    note_types: BTreeMap<String, NoteType>,
    /// The day that its due days count from, as days since 1970.
    first_day: i64,
    /// The time, in Unix seconds.
    now: i64,
    /// The id of the deck that new notes go to.
    deck: i64,
    /// The id of the next new note. Anki takes an id for the time of its making, in milliseconds.
    next_id: i64,
    /// The place of the next new note among those that have not been studied.
    next_place: i64,
    /// Whether it has the note type of new notes.
    has_typed_notes: bool,
}

impl Collection {
    /// One with a single empty deck.
    pub fn new(deck_name: &str, now: i64) -> Result<Self> {
        let db = Connection::open_in_memory()?;
        db.execute_batch(include_str!("empty.sql"))?;
        let deck = now * 1000;
        let decks = serde_json::json!({ deck.to_string(): {
            "id": deck, "name": deck_name, "mod": now, "usn": -1, "conf": 1, "dyn": 0, "desc": "", "collapsed": false,
            "newToday": [0, 0], "revToday": [0, 0], "lrnToday": [0, 0], "timeToday": [0, 0]
        }});
        db.execute("UPDATE col SET decks = ?", [decks.to_string()])?;
        Ok(Self { deck, ..Self::in_database(db, now, 0)? })
    }

    /// That of a package, in a time zone that is `offset` seconds ahead of UTC.
    pub fn open(mut file: impl Read + Seek, now: i64, offset: i64) -> Result<Self> {
        let size = file.seek(io::SeekFrom::End(0))?;
        file.rewind()?;
        let bytes = crate::formats::bytes_of(file, size)?;
        if !bytes.starts_with(SQLITE) {
            return Err(ReadError::DamagedCollection);
        }
        let db = package::open(bytes, false)?;
        db.execute_batch(
            "PRAGMA secure_delete = ON;
             CREATE INDEX IF NOT EXISTS ix_cards_nid ON cards (nid);
             CREATE INDEX IF NOT EXISTS ix_revlog_cid ON revlog (cid)",
        )?;
        // Anki's first scheduler turned the day at another hour, and other programs still write packages for it.
        let modernise = "UPDATE col SET conf = json_insert(json_set(conf, '$.schedVer', 2), '$.creationOffset', ?)
                         WHERE ver = 11 AND json_valid(conf)";
        db.execute(modernise, [offset / -60])?;
        Self::in_database(db, now, offset)
    }

    /// The one in an open database.
    fn in_database(db: Connection, now: i64, offset: i64) -> Result<Self> {
        let cards = collection::cards(&db)?;
        let (created, offset_then) = collection::creation(&db)?;
        let mut decks: BTreeMap<i64, usize> = BTreeMap::new();
        for card in &cards {
            *decks.entry(card.deck).or_default() += 1;
        }
        let last_id: i64 =
            db.query_row("SELECT ifnull(max(id), 0) FROM notes", [], |row| row.get(0))?;
        let last_place = cards.iter().filter(|card| card.is_new).map(|card| card.due).max();
        Ok(Self {
            note_types: collection::note_types(&db)?,
            first_day: created.saturating_add(offset_then.unwrap_or(offset)).div_euclid(DAY),
            now,
            deck: decks.into_iter().max_by_key(|&(_, count)| count).map_or(1, |(deck, _)| deck),
            next_id: (now * 1000).max(last_id.min(i64::MAX / 2) + 1),
            next_place: last_place.unwrap_or(0).min(i32::MAX.into()) + 1,
            has_typed_notes: false,
            cards: cards.into_iter().map(|card| (card.id, card)).collect(),
            db,
        })
    }

    /// The id of the note of one of the cards that it had, if it had that.
    pub fn note_of(&self, card: i64) -> Option<i64> {
        self.cards.get(&card).map(|card| card.note)
    }

    /// Deletes a note, with its cards and their logs.
    pub fn delete_note(&self, note: i64) -> Result<()> {
        for sql in [
            "DELETE FROM revlog WHERE cid IN (SELECT id FROM cards WHERE nid = ?)",
            "DELETE FROM cards WHERE nid = ?",
            "DELETE FROM notes WHERE id = ?",
        ] {
            self.db.prepare_cached(sql)?.execute([note])?;
        }
        Ok(())
    }

    /// Writes the package, with the files of some `media` that have these `names`. It has the older layout, in which
    /// nothing is packed twice.
    pub fn write(
        mut self,
        file: &mut dyn Write,
        mut media: Option<Media>,
        names: BTreeSet<String>,
    ) -> Result<()> {
        let mut zip = ZipWriter::new_stream(file);
        let as_it_is = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        let start = |zip: &mut ZipWriter<_>, name: &str, options| {
            zip.start_file(name, options).map_err(io::Error::from)
        };
        start(&mut zip, MARK, as_it_is)?;
        start(
            &mut zip,
            "collection.anki21",
            SimpleFileOptions::default().compression_level(Some(3)),
        )?;
        zip.write_all(&self.db.serialize(MAIN_DB)?)?;
        let mut members = BTreeMap::new();
        for name in names {
            let Some(mut content) = media.as_mut().and_then(|media| media.file(&name)) else {
                continue;
            };
            let member = members.len().to_string();
            start(&mut zip, &member, as_it_is)?;
            io::copy(&mut content, &mut zip)?;
            members.insert(member, name);
        }
        start(&mut zip, "media", SimpleFileOptions::default())?;
        serde_json::to_writer(&mut zip, &members).map_err(io::Error::from)?;
        Ok(zip.finish().map_err(io::Error::from)?.flush()?)
    }
}
