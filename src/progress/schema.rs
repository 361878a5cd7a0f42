//! Brings one of our SQLite databases up to date. One that is foreign or from a newer release is
//! refused before anything is written to it.

use std::io::Read;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, TransactionBehavior};

use super::error::{Result, StoreError};

/// The bytes in a page of every database. A browser's SQLite would choose another, and one database can be copied into
/// another in memory only if theirs are the same.
pub const PAGE_SIZE: u32 = 4096;

/// What one kind of database is made of.
pub struct Schema {
    /// Marks the file as ours.
    pub application_id: i32,
    /// What makes each version from the one before. A released one is never edited.
    pub migrations: &'static [fn(&Connection) -> Result<()>],
}

impl Schema {
    /// A database in memory, which starts as a copy of `original` if there is one.
    pub fn in_memory(&self, original: Option<&mut Connection>) -> Result<Connection> {
        match original {
            Some(original) => self.open_bytes(&original.serialize(rusqlite::MAIN_DB)?),
            None => self.open_bytes(&[]),
        }
    }

    /// The database in the bytes of a file, in memory and brought up to date.
    pub fn open_bytes(&self, bytes: &[u8]) -> Result<Connection> {
        self.open_file(bytes, bytes.len())
    }

    /// The same for a file of `size` bytes that has yet to be read.
    pub fn open_file(&self, file: impl Read, size: usize) -> Result<Connection> {
        let mut db = Connection::open_in_memory()?;
        // We make neither, and one in a backup could compute for ever.
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false)?;
        if size > 0 {
            db.deserialize_read_exact(rusqlite::MAIN_DB, file, size, false)?;
        } else {
            db.pragma_update(None, "page_size", PAGE_SIZE)?;
        }
        self.migrate(&mut db)?;
        Ok(db)
    }

    /// Reads the whole of a database, and refuses it if it is damaged.
    pub fn check(db: &Connection) -> Result<()> {
        let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        if verdict == "ok" { Ok(()) } else { Err(StoreError::Damaged) }
    }

    /// The version of a database that this release can use.
    pub fn version(&self, db: &Connection) -> Result<usize> {
        // Another game may be making the database. Its id is read last, so that it is ours if anything is.
        let tables: u32 =
            db.query_row("SELECT count(*) FROM sqlite_schema", [], |row| row.get(0))?;
        let version: u32 = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
        let id: i32 = db.pragma_query_value(None, "application_id", |row| row.get(0))?;
        if id != self.application_id && (id, version, tables) != (0, 0, 0) {
            return Err(StoreError::Foreign);
        } else if version as usize > self.migrations.len() {
            return Err(StoreError::Newer);
        }
        Ok(version as usize)
    }

    /// Applies the migrations that a database lacks.
    pub fn migrate(&self, db: &mut Connection) -> Result<()> {
        if self.version(db)? == self.migrations.len() {
            return Ok(());
        }
        // A migration may make a table anew, and dropping the old one must not delete what refers to it.
        let checks_keys: bool = db.pragma_query_value(None, "foreign_keys", |row| row.get(0))?;
        db.pragma_update(None, "foreign_keys", false)?;
        let migrated = self.apply_migrations(db);
        db.pragma_update(None, "foreign_keys", checks_keys)?;
        migrated
    }

    /// Applies them all, or none.
    fn apply_migrations(&self, db: &mut Connection) -> Result<()> {
        // Several games may start at once, so the version is read again under the lock.
        let change = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for migration in &self.migrations[self.version(&change)?..] {
            migration(&change)?;
        }
        change.pragma_update(None, "application_id", self.application_id)?;
        change.pragma_update(None, "user_version", self.migrations.len() as u32)?;
        Ok(change.commit()?)
    }
}
