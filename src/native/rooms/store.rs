//! `rooms.db`, as the server changes it: the rooms, players and moves of one port.

use std::path::Path;

use rusqlite::{Connection, OptionalExtension, Row, params};

use super::room::{Heading, RoomKey};
use super::upgrade;
use crate::class::Assignment;
use crate::engine::settings::{AnswerBy, Game};
use crate::engine::view::Outcome;
use crate::native::database;
use crate::native::error::Result;
use crate::progress::{Schema, StoreError};
use crate::session::Record;

/// The versions of the database.
const SCHEMA: Schema = Schema {
    application_id: 0x4757_524d,
    migrations: &[
        |db| Ok(db.execute_batch(include_str!("001-start.sql"))?),
        upgrade::to_version_2,
        |db| Ok(db.execute_batch(include_str!("003-week.sql"))?),
        |db| Ok(db.execute_batch(include_str!("004-hidden.sql"))?),
        |db| Ok(db.execute_batch(include_str!("005-ways.sql"))?),
    ],
};

/// How many players of a room are deleted at a time, so that other rooms are not held up.
const DELETED_AT_ONCE: u32 = 10;

/// The start of a query for what [`heading`] reads, of the rooms on the port `?1`.
pub const HEADINGS: &str = "
    SELECT id, name, kind, code, board, created, open, released, command,
           (kind != 'test' OR released) AND EXISTS (
               SELECT * FROM overlaps JOIN headings AS own ON own.room = test
               WHERE overlaps.room = id AND NOT own.released)
    FROM rooms JOIN headings ON room = id WHERE port = ?1";

/// The heading in a row.
pub fn heading(row: &Row) -> rusqlite::Result<Heading> {
    let kind: String = row.get(2)?;
    Ok(Heading {
        id: row.get(0)?,
        name: row.get(1)?,
        game: Game::named(&kind),
        code: row.get(3)?,
        board: row.get(4)?,
        created: row.get(5)?,
        is_open: row.get(6)?,
        is_released: row.get(7)?,
        command: row.get(8)?,
        is_hidden: row.get(9)?,
    })
}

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
    pub fn open(path: &Path, port: u16) -> Result<Self> {
        let db = database::open(&SCHEMA, path)?;
        // It holds keys and pupils' names. On Windows the data folder is private already.
        #[cfg(unix)]
        std::fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
        // A commit is then one append, which a killed process cannot lose.
        db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")?;
        // Another thread keeps the log short. This is for when play never pauses long enough.
        db.pragma_update(None, "wal_autocheckpoint", 8000)?;
        Ok(Self { db, port })
    }

    /// The host's key, which is `fresh` if the port has none yet.
    pub fn host_key(&self, fresh: &str) -> Result<String> {
        self.db.execute("INSERT OR IGNORE INTO hosts VALUES (?, ?)", params![self.port, fresh])?;
        let query = "SELECT key FROM hosts WHERE port = ?";
        Ok(self.db.query_row(query, [self.port], |row| row.get(0))?)
    }

    /// The other ports on which rooms were left.
    pub fn other_ports(&self) -> Result<Vec<u16>> {
        let mut query =
            self.db.prepare("SELECT DISTINCT port FROM rooms WHERE port != ? ORDER BY port")?;
        let ports = query.query_map([self.port], |row| row.get::<_, u16>(0))?;
        Ok(ports.collect::<Result<_, _>>()?)
    }

    /// The heading of each room, oldest first.
    pub fn headings(&self) -> Result<Vec<Heading>> {
        let mut query = self.db.prepare_cached(&format!("{HEADINGS} ORDER BY rooms.rowid"))?;
        Ok(query.query_map([self.port], heading)?.collect::<Result<_, _>>()?)
    }

    /// The heading of a room, if there is one.
    pub fn find(&self, key: RoomKey) -> Result<Option<Heading>> {
        let (column, value) = match key {
            RoomKey::Id(id) => ("id", id),
            RoomKey::Code(code) => ("code", code),
            RoomKey::Board(token) => ("board", token),
        };
        let mut query = self.db.prepare_cached(&format!("{HEADINGS} AND {column} = ?2"))?;
        Ok(query.query_row(params![self.port, value], heading).optional()?)
    }

    /// What is played in a room, unless that is gone or damaged.
    pub fn assignment(&self, room: &str) -> Option<Assignment> {
        assignment(&self.db, room).ok()
    }

    /// Notes that a room has some of the answers of a test.
    pub fn add_overlap(&self, room: &str, test: &str) -> Result<()> {
        self.db.execute("INSERT OR IGNORE INTO overlaps VALUES (?, ?)", [room, test])?;
        Ok(())
    }

    /// Forgets that of a room, whichever the test.
    pub fn drop_overlaps(&self, room: &str) -> Result<()> {
        self.db.execute("DELETE FROM overlaps WHERE room = ?", [room])?;
        Ok(())
    }

    /// The rooms that have some of the answers of a test, and are hidden.
    pub fn hidden_for(&self, test: &str) -> Result<Vec<Heading>> {
        let sql = format!("{HEADINGS} AND id IN (SELECT room FROM overlaps WHERE test = ?2)");
        let mut rooms: Vec<Heading> = self
            .db
            .prepare_cached(&sql)?
            .query_map(params![self.port, test], heading)?
            .collect::<Result<_, _>>()?;
        rooms.retain(|room| room.is_hidden);
        Ok(rooms)
    }

    /// How many players a room has, but for the class at the projector.
    pub fn player_count(&self, room: &str) -> Result<u32> {
        let sql = "SELECT count(*) FROM players WHERE room = ? AND teams IS NULL";
        let mut query = self.db.prepare_cached(sql)?;
        Ok(query.query_row([room], |row| row.get(0))?)
    }

    /// Adds an open room.
    pub fn add_room(&mut self, heading: &Heading, assignment: &Assignment) -> Result<()> {
        let Heading { id, name, game, code, board, created, command, .. } = heading;
        let json = serde_json::to_string(assignment).map_err(StoreError::from)?;
        let change = self.db.transaction()?;
        change.execute("INSERT INTO rooms VALUES (?, ?, 1, ?)", params![id, self.port, json])?;
        change.execute(
            "INSERT INTO headings VALUES (?, ?, ?, ?, ?, ?, 0, ?)",
            params![id, name, game.map_or("test", Game::id), code, board, created, command],
        )?;
        Ok(change.commit()?)
    }

    /// Keeps a room's name and state.
    pub fn update(
        &mut self,
        Heading { id, name, is_open, is_released, .. }: &Heading,
    ) -> Result<()> {
        let change = self.db.transaction()?;
        change.execute(
            "UPDATE rooms SET open = ?1 WHERE id = ?2 AND open != ?1",
            params![is_open, id],
        )?;
        change.execute(
            "UPDATE headings SET name = ?, released = ? WHERE room = ?",
            params![name, is_released, id],
        )?;
        Ok(change.commit()?)
    }

    /// Deletes a few of a room's players or, once it has none, the room. True when it is gone.
    pub fn delete_some_of(&self, room: &str) -> Result<bool> {
        let some =
            "DELETE FROM players WHERE id IN (SELECT id FROM players WHERE room = ? LIMIT ?)";
        if self.db.execute(some, params![room, DELETED_AT_ONCE])? > 0 {
            return Ok(false);
        }
        self.db.execute("DELETE FROM rooms WHERE id = ?", [room])?;
        Ok(true)
    }

    /// Adds a player, and gives their id.
    pub fn add_player(
        &self,
        room: &str,
        token: &str,
        name: &str,
        teams: Option<usize>,
    ) -> Result<i64> {
        self.db.execute(
            "INSERT INTO players (room, token, name, teams) VALUES (?, ?, ?, ?)",
            params![room, token, name, teams.map(|teams| teams as i64)],
        )?;
        Ok(self.db.last_insert_rowid())
    }

    /// Renames a player.
    pub fn rename(&self, player: i64, name: &str) -> Result<()> {
        self.db.execute("UPDATE players SET name = ? WHERE id = ?", params![name, player])?;
        Ok(())
    }

    /// Deletes a player, with their moves.
    pub fn remove(&self, room: &str, player: i64) -> Result<()> {
        self.db.execute("DELETE FROM players WHERE id = ? AND room = ?", params![player, room])?;
        Ok(())
    }

    /// Adds a player's move.
    pub fn add_move(&self, player: i64, step: usize, record: &Record) -> Result<()> {
        let Record { line, right, outcome, missed, practice, answer_by } = record;
        let practice =
            practice.as_ref().map(serde_json::to_string).transpose().map_err(StoreError::from)?;
        let mut insert =
            self.db.prepare_cached("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?, ?)")?;
        insert.execute(params![
            player,
            step as i64,
            line,
            right,
            outcome.map(Outcome::id),
            missed,
            practice,
            answer_by.map(AnswerBy::id)
        ])?;
        Ok(())
    }

    /// Keeps the teacher's verdict on a player's card or, with none, drops it.
    pub fn overrule(&self, player: i64, place: usize, right: Option<bool>) -> Result<()> {
        let place = place as i64;
        match right {
            Some(right) => self.db.execute(
                "REPLACE INTO overrules VALUES (?, ?, ?)",
                params![player, place, right],
            )?,
            None => self
                .db
                .execute("DELETE FROM overrules WHERE player = ? AND place = ?", [player, place])?,
        };
        Ok(())
    }
}

/// What is played in a room.
pub(super) fn assignment(db: &Connection, room: &str) -> Result<Assignment, StoreError> {
    let json: String =
        db.query_row("SELECT setup FROM rooms WHERE id = ?", [room], |row| row.get(0))?;
    let assignment: Assignment = serde_json::from_str(&json)?;
    if assignment.is_sound() { Ok(assignment) } else { Err(StoreError::Damaged) }
}
