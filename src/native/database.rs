//! Our SQLite files in the data folder. One that is damaged, foreign or from a newer release is
//! refused before anything is written to it.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use etcetera::BaseStrategy;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::error::{self, Error};
use crate::progress::{self, Result, Schema, Store, StoreError};
use crate::session::ProgressStorage;

/// How long to wait for another game's write.
const PATIENCE: Duration = Duration::from_secs(10);

/// A database this small is checked whole before it is written to. In a larger one that would
/// be felt, and SQLite refuses to write to any damaged page that it meets.
const CHECKED_UP_TO: u64 = 2 * 1024 * 1024;

/// The first version of `progress.db` that has kept lists.
const FIRST_WITH_LIBRARY: usize = 4;

/// The folder for added decks, progress and rooms. It may not exist yet.
pub fn data_folder() -> Result<PathBuf> {
    if let Some(folder) = std::env::var_os("GUESSWORK_HOME").filter(|folder| !folder.is_empty()) {
        return Ok(folder.into());
    }
    let base = etcetera::choose_base_strategy().map_err(|_| StoreError::NoHome)?;
    Ok(base.data_dir().join("guesswork"))
}

/// The file that holds saved progress.
pub struct ProgressFile;

impl ProgressFile {
    /// Where it is.
    pub fn path() -> Result<PathBuf> {
        Ok(data_folder()?.join("progress.db"))
    }

    /// The store for a command that fails if it cannot have it. Unless the command `saves`, it is only
    /// in memory, and so is an empty one unless it is `needed`.
    pub fn for_report(saves: bool, needed: bool) -> error::Result<Store> {
        let store = || match Self.existing()? {
            Some(mut saved) if !saves => saved.in_memory(),
            None if !(saves && needed) => Store::empty(),
            _ => Self.open(),
        };
        store().map_err(Self::unusable)
    }

    /// The store, to read it, unless it is not there or is too old to have any lists.
    pub fn with_library() -> Result<Option<Store>> {
        let Some(path) = Self::path().ok().filter(|path| path.exists()) else { return Ok(None) };
        if progress::SCHEMA.version(&connect_existing(&path)?)? < FIRST_WITH_LIBRARY {
            return Ok(None);
        }
        Self.existing()
    }

    /// The error that says that it cannot be used.
    pub fn unusable(cause: StoreError) -> Error {
        match Self::path() {
            Ok(file) => Error::ProgressUnusable(file, cause),
            Err(no_home) => no_home.into(),
        }
    }

    /// The store in an open database.
    fn store(db: Connection) -> Store {
        Store::new(db, Arc::new(|address| Path::new(address).exists()))
    }
}

impl ProgressStorage for ProgressFile {
    fn open(&self) -> Result<Store> {
        Ok(Self::store(open(&progress::SCHEMA, &Self::path()?)?))
    }

    fn existing(&self) -> Result<Option<Store>> {
        Ok(open_existing(&progress::SCHEMA, &Self::path()?)?.map(Self::store))
    }

    fn place(&self) -> Option<String> {
        Some(Self::path().ok()?.display().to_string())
    }
}

/// Opens a database to read it. Nothing, if it holds nothing yet.
fn open_existing(schema: &Schema, path: &Path) -> Result<Option<Connection>> {
    if !path.exists() {
        return Ok(None);
    }
    // Not read-only: a game that was killed leaves a journal, which must be rolled back.
    let mut db = connect_existing(path)?;
    match schema.version(&db)? {
        0 => Ok(None),
        // Only to read it, an older one is brought up to date in memory.
        older if older < schema.migrations.len() => schema.in_memory(Some(&mut db)).map(Some),
        _ => Ok(Some(db)),
    }
}

/// Opens a database to write to it, making it if need be.
pub fn open(schema: &Schema, path: &Path) -> Result<Connection> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let mut db = connect(path, OpenFlags::default())?;
    schema.version(&db)?;
    if path.metadata()?.len() <= CHECKED_UP_TO {
        Schema::check(&db)?;
    }
    // Now that it is known to be ours, closing it may write to it.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    schema.migrate(&mut db)?;
    Ok(db)
}

/// Connects to a database that exists.
pub fn connect_existing(path: &Path) -> Result<Connection> {
    connect(path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE)
}

/// Connects to a file, with the settings that all our databases share.
fn connect(path: &Path, flags: OpenFlags) -> Result<Connection> {
    let mut db = Connection::open_with_flags(path, flags - OpenFlags::SQLITE_OPEN_URI)?;
    // Even to close a file could write its log into it, and it may yet prove not to be ours.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    db.busy_timeout(PATIENCE)?;
    // A transaction that reads before it writes must wait its turn at the start, or it fails.
    db.set_transaction_behavior(TransactionBehavior::Immediate);
    // What is deleted (a deck's history, a class's names) must not linger in the file.
    db.execute_batch("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;")?;
    Ok(db)
}
