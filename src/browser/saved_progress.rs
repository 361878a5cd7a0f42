//! `progress.db` in a browser. It is played in memory, and stored in pieces, of which a round changes few.

use std::hash::BuildHasher;
use std::sync::Arc;
use std::time::Duration;

use hashbrown::DefaultHashBuilder;
use rusqlite::backup::Backup;
use rusqlite::{Connection, MAIN_DB};

use super::{lists, shelf};
use crate::formats::SQLITE;
use crate::progress::{Result, SCHEMA, Schema, Store};
use crate::session::{Environment, Saver, Storage};

/// What starts the key of each piece.
const PIECES: &str = "progress/";

/// The bytes in a piece.
const PIECE: usize = 32 * 1024;

/// A connection to the database in memory, which lasts while any is open.
fn connect() -> Result<Connection> {
    let db = Connection::open("file:/progress?vfs=memdb")?;
    // A backup can be copied in only if its pages are of the same size, and the program's are of this one.
    db.execute_batch(
        "PRAGMA page_size = 4096; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;",
    )?;
    Ok(db)
}

/// That database, as a session uses it.
pub struct InMemory;

impl Storage for InMemory {
    fn open(&self) -> Result<Store> {
        let mut db = connect()?;
        SCHEMA.migrate(&mut db)?;
        Ok(Store::new(db, Arc::new(lists::exists)))
    }

    fn existing(&self) -> Result<Option<Store>> {
        if SCHEMA.version(&connect()?)? == 0 { Ok(None) } else { self.open().map(Some) }
    }

    fn place(&self) -> Option<String> {
        None
    }
}

/// This browser's saved progress, clock and randomness.
pub fn environment() -> Environment {
    Environment {
        saver: Saver::new(InMemory, true),
        clock: shelf::now,
        seed: shelf::random_number(),
    }
}

/// Whether the file under a key says that it is a `progress.db`.
pub fn is_backup(key: &str) -> bool {
    let mut header = [0; 72];
    shelf::open(key)
        .is_some_and(|(mut file, _)| std::io::Read::read_exact(&mut file, &mut header).is_ok())
        && header.starts_with(SQLITE)
        && header[68..] == SCHEMA.application_id.to_be_bytes()
}

/// The database in a backup, unless it is damaged or from a newer release.
pub fn backup_in(key: &str) -> Result<Connection> {
    let db = SCHEMA.open_bytes(&shelf::get(key).unwrap_or_default())?;
    Schema::check(&db)?;
    Ok(db)
}

/// SQLite's count of the changes that other connections have made.
fn data_version(db: &Connection) -> Result<i64> {
    Ok(db.pragma_query_value(None, "data_version", |row| row.get(0))?)
}

/// How many rounds a database has.
pub fn rounds_in(db: &Connection) -> u32 {
    db.query_row("SELECT count(*) FROM rounds WHERE NOT copied", [], |row| row.get(0)).unwrap_or(0)
}

/// Keeps the database in memory and its stored pieces the same.
pub struct SavedProgress {
    /// Holds the database open.
    pub db: Connection,
    /// Whether what is stored cannot be opened, and so must be left as it is.
    pub is_unusable: bool,
    /// SQLite's count of other connections' changes, when the pieces were last stored.
    version: Option<i64>,
    hasher: DefaultHashBuilder,
    /// The hash of each stored piece.
    hashes: Vec<u64>,
}

impl SavedProgress {
    /// An empty database.
    pub fn new() -> Result<Self> {
        let db = connect()?;
        let version = Some(data_version(&db)?);
        Ok(Self {
            db,
            is_unusable: false,
            version,
            hasher: DefaultHashBuilder::default(),
            hashes: Vec::new(),
        })
    }

    /// Reads what is stored, which another tab may have changed.
    pub fn load(&mut self) {
        let pieces: Vec<Vec<u8>> =
            shelf::keys(PIECES).iter().filter_map(|key| shelf::get(key)).collect();
        self.hashes = pieces.iter().map(|piece| self.hasher.hash_one(&piece[..])).collect();
        if !pieces.is_empty() {
            self.is_unusable = SCHEMA
                .open_bytes(&pieces.concat())
                .and_then(|stored| self.replace(&stored))
                .is_err();
            self.version = data_version(&self.db).ok();
        }
    }

    /// Replaces all progress with that of another database.
    pub fn replace(&mut self, other: &Connection) -> Result<()> {
        Backup::new(other, &mut self.db)?.run_to_completion(i32::MAX, Duration::ZERO, None)?;
        (self.version, self.is_unusable) = (None, false);
        Ok(())
    }

    /// Stores the pieces that have changed.
    pub fn store(&mut self) -> Result<()> {
        let version = Some(data_version(&self.db)?);
        if version == self.version || self.is_unusable {
            return Ok(());
        }
        let (bytes, key) = (self.db.serialize(MAIN_DB)?, |at: usize| format!("{PIECES}{at:06}"));
        let hashes: Vec<u64> =
            bytes.chunks(PIECE).map(|piece| self.hasher.hash_one(piece)).collect();
        for (at, piece) in bytes.chunks(PIECE).enumerate() {
            if self.hashes.get(at) != Some(&hashes[at]) {
                shelf::put(&key(at), piece);
            }
        }
        (hashes.len()..self.hashes.len()).for_each(|at| shelf::remove(&key(at)));
        (self.hashes, self.version) = (hashes, version);
        Ok(())
    }

    /// Gives the player all that is stored as one file, even if it cannot be opened here.
    pub fn offer_backup(&mut self) -> Result<()> {
        InMemory.open()?;
        self.store()?;
        let bytes: Vec<u8> =
            shelf::keys(PIECES).iter().filter_map(|key| shelf::get(key)).flatten().collect();
        shelf::offer("progress.db", &bytes, false);
        Ok(())
    }
}
