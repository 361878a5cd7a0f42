//! Slow work on `rooms.db`, done through a connection of its own so that no player waits for it.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use rusqlite::{Connection, Row};

use super::player::Player;
use super::room::{Heading, Room};
use super::store::{self, HEADINGS, assignment};
use crate::class::{Assignment, Pupil, Work};
use crate::engine::settings::AnswerBy;
use crate::engine::view::Outcome;
use crate::native::database;
use crate::native::error::{Error, Result};
use crate::progress::StoreError;
use crate::session::Record;

/// The file of rooms, which is up to date.
#[derive(Clone)]
pub struct RoomsFile {
    /// Where it is.
    pub path: PathBuf,
    /// The port whose rooms are wanted.
    pub port: u16,
    /// Instructions that replace Word Puzzle's own.
    pub instructions: Option<Arc<str>>,
    /// Whether the write-ahead log has been emptied since the start and since the last deletion. It is held
    /// while the log is copied into the file, which only one may do at a time.
    pub is_scrubbed: Arc<Mutex<bool>>,
}

impl RoomsFile {
    /// Reads a room with its players. Their moves are played again only when they come back.
    pub fn read(&self, heading: Heading) -> Result<Room> {
        let db = database::connect_existing(&self.path)?;
        let read = || -> Result<_, StoreError> {
            let assignment = Arc::new(assignment(&db, &heading.id)?);
            Ok((self.players(&db, &heading.id, &assignment)?, assignment))
        };
        match read() {
            Ok((players, assignment)) => Ok(Room { heading, assignment, players }),
            Err(_) => Err(damaged(heading)),
        }
    }

    /// The players of a room, by their tokens.
    fn players(
        &self,
        db: &Connection,
        room: &str,
        assignment: &Arc<Assignment>,
    ) -> Result<HashMap<String, Player>, StoreError> {
        let mut query = db.prepare("SELECT id, token, name, teams FROM players WHERE room = ?")?;
        let mut players = HashMap::new();
        for row in query.query_map([room], |row| row.try_into())? {
            let (id, token, name, teams): (i64, String, String, Option<u8>) = row?;
            let pupil = Pupil::new(work(db, id, assignment)?, self.instructions.clone());
            players.insert(
                token,
                Player { id, name, ticket: String::new(), teams: teams.map(usize::from), pupil },
            );
        }
        Ok(players)
    }

    /// What is wrong with each room whose cards cannot be read.
    pub fn check(&self) -> Result<Vec<Error>> {
        let db = database::connect_existing(&self.path)?;
        let mut rooms: Vec<Heading> = db
            .prepare(HEADINGS)?
            .query_map([self.port], store::heading)?
            .collect::<Result<_, _>>()?;
        rooms.retain(|room| assignment(&db, &room.id).is_err());
        Ok(rooms.into_iter().map(damaged).collect())
    }

    /// Copies the write-ahead log into the file twice a second, for ever. Left to itself, SQLite would
    /// do so within a player's move, and everyone would wait for the disk. It reports each failure
    /// that follows a success.
    pub fn keep_log_short(&self, report: impl Fn(Error)) {
        let mut is_failing = false;
        loop {
            match self.copy_log(false) {
                Ok(()) => is_failing = false,
                Err(_) if is_failing => {}
                Err(cause) => {
                    is_failing = true;
                    report(Error::LogNotEmptied(self.path.clone(), Box::new(cause)));
                }
            }
            std::thread::sleep(Duration::from_millis(500));
        }
    }

    /// Empties the write-ahead log, in which deleted names would linger. If another program is reading it,
    /// that is left to [`Self::keep_log_short`], since to wait would keep players from writing.
    pub fn scrub(&self) -> Result<()> {
        self.copy_log(true)
    }

    /// Copies the log into the file, and tries to empty it if it may hold anything that was deleted.
    fn copy_log(&self, after_deletion: bool) -> Result<()> {
        let mut is_scrubbed = self.is_scrubbed.lock().unwrap_or_else(PoisonError::into_inner);
        if after_deletion {
            *is_scrubbed = false;
        }
        let db = database::connect_existing(&self.path)?;
        let copy = |mode: &str| {
            db.query_row(&format!("PRAGMA wal_checkpoint({mode})"), [], |row| row.get::<_, bool>(0))
        };
        // The slow part is done first, in the way that locks nobody out.
        copy("PASSIVE")?;
        if !*is_scrubbed {
            db.busy_timeout(Duration::ZERO)?;
            let is_busy = copy("TRUNCATE")?;
            *is_scrubbed = !is_busy;
        }
        Ok(())
    }
}

/// The error that names a room as damaged.
fn damaged(Heading { name, code, .. }: Heading) -> Error {
    Error::DamagedRoom { name, code }
}

/// What a player has done.
fn work(db: &Connection, player: i64, assignment: &Arc<Assignment>) -> Result<Work, StoreError> {
    let mut query = db.prepare_cached(
        "SELECT line, was_right, outcome, missed, practice, answer_by FROM moves WHERE player = ? ORDER BY step",
    )?;
    let records = query.query_and_then([player], |row| record(row, assignment.rounds()))?;
    let records = Arc::new(records.collect::<Result<_, _>>()?);
    let mut query = db.prepare_cached("SELECT place, is_right FROM overrules WHERE player = ?")?;
    let overrules =
        query.query_map([player], |row| Ok((row.get::<_, u32>(0)? as usize, row.get(1)?)))?;
    Ok(Work {
        assignment: assignment.clone(),
        number: player as u64,
        records,
        overrules: overrules.collect::<Result<_, _>>()?,
    })
}

/// The move in a row, in a room with this many cards.
fn record(row: &Row, cards: usize) -> Result<Record, StoreError> {
    let (line, right, id, missed, practice, way): (
        _,
        _,
        Option<String>,
        _,
        Option<String>,
        Option<String>,
    ) = row.try_into()?;
    let outcome = id.as_deref().and_then(Outcome::named);
    let practice: Option<Vec<usize>> = practice.as_deref().map(serde_json::from_str).transpose()?;
    if practice.iter().flatten().any(|&place| place >= cards) {
        return Err(StoreError::Damaged);
    }
    let answer_by = way.as_deref().and_then(AnswerBy::named);
    Ok(Record { line, right, outcome, missed, practice, answer_by })
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::native::rooms::store::RoomStore;

    #[test]
    fn a_failure_to_empty_the_log_is_told_once_and_it_is_emptied_later() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("rooms.db");
        let file = RoomsFile {
            path: path.clone(),
            port: 1,
            instructions: None,
            is_scrubbed: Arc::default(),
        };
        let is_scrubbed = file.is_scrubbed.clone();
        let (reports, reported) = mpsc::channel();
        std::thread::spawn(move || {
            file.keep_log_short(|error| drop(reports.send(error.to_string())))
        });
        let report = reported.recv_timeout(Duration::from_secs(60)).unwrap();
        assert!(report.contains("rooms.db") && report.contains("deleted"), "{report}");
        assert!(reported.recv_timeout(Duration::from_millis(700)).is_err());

        let guard = is_scrubbed.lock().unwrap();
        let store = RoomStore::open(&path, 1).unwrap();
        store.host_key("something to write").unwrap();
        drop(guard);
        let is_emptied = |_| {
            std::thread::sleep(Duration::from_millis(100));
            folder.path().join("rooms.db-wal").metadata().unwrap().len() == 0
        };
        assert!((0..600).any(is_emptied));
    }
}
