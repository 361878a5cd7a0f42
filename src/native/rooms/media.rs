//! `room-media.db`: the pictures and sounds of rooms. It is a file of its own, so that to write a
//! large one holds up no player's move.

use rusqlite::{Connection, OptionalExtension, params};

use crate::class::Files;
use crate::native::database;
use crate::native::error::Result;
use crate::progress::Schema;

/// The versions of the database.
const SCHEMA: Schema = Schema {
    application_id: 0x4757_4d44,
    migrations: &[|db| {
        Ok(db.execute_batch(
            "CREATE TABLE files (room TEXT NOT NULL, name TEXT NOT NULL, bytes BLOB NOT NULL,
                                 PRIMARY KEY (room, name)) STRICT",
        )?)
    }],
};

/// The database, which is made only once a room has media.
pub struct MediaStore {
    /// Whether it is a file, and not only in memory.
    saves: bool,
    db: Option<Connection>,
}

impl MediaStore {
    /// A store that is not open yet.
    pub fn new(saves: bool) -> Self {
        Self { saves, db: None }
    }

    /// The database if there is one, which there will be if it is `needed`.
    fn open(&mut self, needed: bool) -> Result<Option<&mut Connection>> {
        if self.db.is_none() && self.saves {
            let path = database::data_folder()?.join("room-media.db");
            if needed || path.exists() {
                self.db = Some(database::open(&SCHEMA, &path)?);
            }
        } else if self.db.is_none() && needed {
            self.db = Some(SCHEMA.in_memory(None)?);
        }
        Ok(self.db.as_mut())
    }

    /// Keeps the files of a room.
    pub fn add(&mut self, room: &str, files: &Files) -> Result<()> {
        let Some(db) = self.open(!files.is_empty())? else { return Ok(()) };
        let change = db.transaction()?;
        for (name, bytes) in files {
            change.execute("REPLACE INTO files VALUES (?, ?, ?)", params![room, name, bytes])?;
        }
        Ok(change.commit()?)
    }

    /// One file of a room.
    pub fn file(&mut self, room: &str, name: &str) -> Result<Option<Vec<u8>>> {
        let Some(db) = self.open(false)? else { return Ok(None) };
        let query = "SELECT bytes FROM files WHERE room = ? AND name = ?";
        Ok(db.query_row(query, [room, name], |row| row.get(0)).optional()?)
    }

    /// Every file of a room.
    pub fn files(&mut self, room: &str) -> Result<Files> {
        let Some(db) = self.open(false)? else { return Ok(Files::new()) };
        let mut query = db.prepare("SELECT name, bytes FROM files WHERE room = ?")?;
        Ok(query.query_map([room], |row| row.try_into())?.collect::<Result<_, _>>()?)
    }

    /// Deletes the files of a room.
    pub fn delete(&mut self, room: &str) -> Result<()> {
        if let Some(db) = self.open(false)? {
            db.execute("DELETE FROM files WHERE room = ?", [room])?;
        }
        Ok(())
    }
}
