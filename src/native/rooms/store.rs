//! `rooms.db`: the rooms, players and moves of one port.

use rusqlite::{Connection, params};

use super::room::Fixed;
use super::upgrade;
use crate::engine::view::Outcome;
use crate::native::database;
use crate::native::error::{Error, Result};
use crate::progress::{Schema, StoreError};
use crate::session::Record;

/// The versions of the database.
const SCHEMA: Schema = Schema {
    application_id: 0x4757_524d,
    migrations: &[|db| Ok(db.execute_batch(include_str!("001-start.sql"))?), upgrade::to_version_2],
};

/// The database, as the server on one port uses it.
pub struct RoomStore {
    db: Connection,
    port: u16,
}

impl RoomStore {
    /// A store that keeps nothing.
    pub fn in_memory(port: u16) -> Result<Self> {
        Ok(Self { db: SCHEMA.in_memory(None)?, port })
    }

    /// Opens the file, making it on first use.
    pub fn open(path: &std::path::Path, port: u16) -> Result<Self> {
        let db = database::open(&SCHEMA, path)?;
        // It holds keys and pupils' names. On Windows the data folder is private already.
        #[cfg(unix)]
        std::fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
        // A commit is then one append, which a killed process cannot lose.
        db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")?;
        Ok(Self { db, port })
    }

    /// The host's key, which is `fresh` if the port has none yet.
    pub fn host_key(&self, fresh: &str) -> Result<String> {
        self.db.execute("INSERT OR IGNORE INTO hosts VALUES (?, ?)", params![self.port, fresh])?;
        Ok(self
            .db
            .query_row("SELECT key FROM hosts WHERE port = ?", [self.port], |row| row.get(0))?)
    }

    /// The other ports on which rooms were left.
    pub fn other_ports(&self) -> Result<Vec<u16>> {
        let mut query =
            self.db.prepare("SELECT DISTINCT port FROM rooms WHERE port != ? ORDER BY port")?;
        let ports = query.query_map([self.port], |row| row.get::<_, u16>(0))?;
        Ok(ports.collect::<Result<_, _>>()?)
    }

    /// Each room's id, whether it is open, and what is fixed of it, oldest first.
    pub fn rooms(&self) -> Result<Vec<(String, bool, Fixed)>> {
        let mut query =
            self.db.prepare("SELECT id, open, setup FROM rooms WHERE port = ? ORDER BY rowid")?;
        let mut rooms = Vec::new();
        for row in query.query_map([self.port], |row| row.try_into())? {
            let (id, open, json): (String, bool, String) = row?;
            let fixed: Fixed = serde_json::from_str(&json).map_err(StoreError::from)?;
            if !fixed.assignment.is_sound() {
                return Err(Error::DamagedRoom);
            }
            rooms.push((id, open, fixed));
        }
        Ok(rooms)
    }

    /// The id, token and name of each player in a room.
    pub fn players(&self, room: &str) -> Result<Vec<(i64, String, String)>> {
        let mut query = self.db.prepare("SELECT id, token, name FROM players WHERE room = ?")?;
        Ok(query.query_map([room], |row| row.try_into())?.collect::<Result<_, _>>()?)
    }

    /// A player's moves, in order.
    pub fn moves(&self, player: i64) -> Result<Vec<Record>> {
        let mut query = self.db.prepare_cached(
            "SELECT line, was_right, outcome, missed FROM moves WHERE player = ? ORDER BY step",
        )?;
        let record = |row: &rusqlite::Row| {
            let id: Option<String> = row.get(2)?;
            let outcome =
                Outcome::ALL.into_iter().find(|outcome| Some(outcome.id()) == id.as_deref());
            Ok(Record { line: row.get(0)?, right: row.get(1)?, outcome, missed: row.get(3)? })
        };
        Ok(query.query_map([player], record)?.collect::<Result<_, _>>()?)
    }

    /// Adds an open room.
    pub fn add_room(&self, id: &str, fixed: &Fixed) -> Result<()> {
        let json = serde_json::to_string(fixed).map_err(StoreError::from)?;
        self.db.execute("INSERT INTO rooms VALUES (?, ?, 1, ?)", params![id, self.port, json])?;
        Ok(())
    }

    /// Closes a room, or opens it again.
    pub fn set_open(&self, room: &str, open: bool) -> Result<()> {
        self.db.execute("UPDATE rooms SET open = ? WHERE id = ?", params![open, room])?;
        Ok(())
    }

    /// Deletes a room, with its cards, its players and their moves.
    pub fn delete_room(&self, room: &str) -> Result<()> {
        self.db.execute("DELETE FROM rooms WHERE id = ?", [room])?;
        Ok(())
    }

    /// Adds a player, and gives their id.
    pub fn add_player(&self, room: &str, token: &str, name: &str) -> Result<i64> {
        self.db.execute(
            "INSERT INTO players (room, token, name) VALUES (?, ?, ?)",
            [room, token, name],
        )?;
        Ok(self.db.last_insert_rowid())
    }

    /// Renames a player.
    pub fn rename(&self, room: &str, player: i64, name: &str) -> Result<()> {
        self.db.execute(
            "UPDATE players SET name = ? WHERE id = ? AND room = ?",
            params![name, player, room],
        )?;
        Ok(())
    }

    /// Deletes a player, with their moves.
    pub fn remove(&self, room: &str, player: i64) -> Result<()> {
        self.db.execute("DELETE FROM players WHERE id = ? AND room = ?", params![player, room])?;
        Ok(())
    }

    /// Adds a player's move.
    pub fn add_move(&self, player: i64, step: usize, record: &Record) -> Result<()> {
        let Record { line, right, outcome, missed } = record;
        let mut insert = self.db.prepare_cached("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)")?;
        insert.execute(params![
            player,
            step as i64,
            line,
            right,
            outcome.map(Outcome::id),
            missed
        ])?;
        Ok(())
    }

    /// Empties the write-ahead log, in which deleted names would linger.
    pub fn scrub(&self) -> Result<()> {
        Ok(self.db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?)
    }
}
