//! `progress.db` in the page. It is played in memory, and stored in pieces, of which a round changes few.

use std::hash::BuildHasher;
use std::sync::Arc;
use std::time::Duration;

use hashbrown::DefaultHashBuilder;
use rusqlite::backup::Backup;
use rusqlite::{Connection, MAIN_DB};

use super::device::Device;
use super::earlier_lists::EARLIER;
use crate::progress::{PAGE_SIZE, Result, SCHEMA, Store};
use crate::session::{Environment, ProgressStorage, Saver};

/// What starts the key of each piece.
const PIECES: &str = "progress/";

/// The bytes in a piece.
const PIECE: usize = 32 * 1024;

/// The page's database in memory, which lasts while any connection to it is open.
#[derive(Clone)]
pub struct InMemory {
    device: Device,
    /// Tells it from the databases of other pages in the same program, as in tests.
    id: u64,
}

impl InMemory {
    /// One that nothing is connected to yet.
    pub fn new(device: Device) -> Self {
        Self { id: (device.random_number)(), device }
    }

    /// What a session needs, to save to it.
    pub fn environment(&self) -> Environment {
        Environment {
            saver: Saver::new(self.clone(), true),
            clock: self.device.clock,
            seed: (self.device.random_number)(),
        }
    }

    /// Another connection to it.
    fn connect(&self) -> Result<Connection> {
        let db = Connection::open(format!("file:/progress-{}?vfs=memdb", self.id))?;
        db.pragma_update(None, "page_size", PAGE_SIZE)?;
        db.execute_batch("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;")?;
        Ok(db)
    }
}

impl ProgressStorage for InMemory {
    fn open(&self) -> Result<Store> {
        let mut db = self.connect()?;
        SCHEMA.migrate(&mut db)?;
        Ok(store_in(&self.device, db))
    }

    fn existing(&self) -> Result<Option<Store>> {
        if SCHEMA.version(&self.connect()?)? == 0 { Ok(None) } else { self.open().map(Some) }
    }

    fn place(&self) -> Option<String> {
        None
    }
}

/// The store in a database. The only files that it can know of here are lists that are not in the library yet.
fn store_in(device: &Device, db: Connection) -> Store {
    let storage = device.storage.clone();
    Store::new(
        db,
        Arc::new(move |address| address.starts_with(EARLIER) && storage.size(address).is_some()),
    )
}

/// SQLite's count of the changes that other connections have made.
fn data_version(db: &Connection) -> Result<i64> {
    Ok(db.pragma_query_value(None, "data_version", |row| row.get(0))?)
}

/// Keeps the database in memory and its stored pieces the same.
pub struct SavedProgress {
    memory: InMemory,
    /// Holds the database open.
    db: Connection,
    /// Whether what is stored cannot be opened, and so must be left as it is.
    pub is_unusable: bool,
    /// SQLite's count of other connections' changes, when the pieces were last stored.
    version: Option<i64>,
    hasher: DefaultHashBuilder,
    /// The hash of each stored piece.
    hashes: Vec<u64>,
}

impl SavedProgress {
    /// Holds a database that is still empty.
    pub fn new(memory: InMemory) -> Result<Self> {
        let db = memory.connect()?;
        let version = Some(data_version(&db)?);
        let hasher = DefaultHashBuilder::default();
        Ok(Self { memory, db, is_unusable: false, version, hasher, hashes: Vec::new() })
    }

    /// Reads what is stored, which another tab may have changed, or which a write has failed to change.
    pub fn load(&mut self) {
        let bytes = self.stored_bytes();
        let had_any = !self.hashes.is_empty();
        self.hashes = hashes_of(&bytes, &self.hasher);
        if had_any || !bytes.is_empty() {
            let loaded = SCHEMA.open_bytes(&bytes).and_then(|stored| self.replace(&stored));
            self.is_unusable = loaded.is_err();
            self.version = data_version(&self.db).ok();
        }
    }

    /// Replaces all progress with that of another database.
    fn replace(&mut self, other: &Connection) -> Result<()> {
        Ok(Backup::new(other, &mut self.db)?.run_to_completion(i32::MAX, Duration::ZERO, None)?)
    }

    /// Has what is in memory replace what is stored, even if that could not be opened.
    pub fn give_up_stored(&mut self) {
        self.version = None;
        self.is_unusable = false;
    }

    /// Gives back the room that deleted rows took.
    pub fn shrink(&mut self) -> Result<()> {
        self.version = None;
        Ok(self.db.execute_batch("VACUUM")?)
    }

    /// Stores the pieces that have changed.
    pub fn store(&mut self) -> Result<()> {
        let version = Some(data_version(&self.db)?);
        if version == self.version || self.is_unusable {
            return Ok(());
        }
        let storage = &self.memory.device.storage;
        let key = |at: usize| format!("{PIECES}{at:06}");
        let bytes = self.db.serialize(MAIN_DB)?;
        let hashes = hashes_of(&bytes, &self.hasher);
        for (at, piece) in bytes.chunks(PIECE).enumerate() {
            if self.hashes.get(at) != Some(&hashes[at]) {
                storage.put(&key(at), piece);
            }
        }
        for at in hashes.len()..self.hashes.len() {
            storage.remove(&key(at));
        }
        self.hashes = hashes;
        self.version = version;
        Ok(())
    }

    /// The stored pieces, joined.
    pub fn stored_bytes(&self) -> Vec<u8> {
        let storage = &self.memory.device.storage;
        let pieces: Vec<_> =
            storage.keys(PIECES).iter().filter_map(|key| storage.get(key)).collect();
        pieces.concat()
    }
}

/// The hash of each piece of a database.
fn hashes_of(bytes: &[u8], hasher: &DefaultHashBuilder) -> Vec<u64> {
    bytes.chunks(PIECE).map(|piece| hasher.hash_one(piece)).collect()
}
