//! Opens our SQLite databases and brings them up to date. One that is damaged, foreign or from
//! a newer release is refused before anything is written to it.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

/// How long to wait for another game's write.
const PATIENCE: Duration = Duration::from_secs(10);

/// A database this small is checked whole before it is written to. In a larger one that would
/// be felt, and SQLite refuses to write to any damaged page that it meets.
const CHECKED_UP_TO: u64 = 2 * 1024 * 1024;

/// What one kind of database is made of.
pub struct Schema {
    /// Marks the file as ours.
    pub application_id: i32,
    /// The SQL that makes each version from the one before. A released one is never edited.
    pub migrations: &'static [&'static str],
}

impl Schema {
    /// Opens a database to read it. Nothing, if it holds nothing yet.
    pub fn open_existing(&self, path: &Path) -> Result<Option<Connection>> {
        if !path.exists() {
            return Ok(None);
        }
        // Not read-only: a game that was killed leaves a journal, which must be rolled back.
        let mut db = connect(path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE)?;
        if self.version(&db)? == 0 {
            return Ok(None);
        }
        self.migrate(&mut db)?;
        Ok(Some(db))
    }

    /// Opens a database to write to it, making it if need be.
    pub fn open(&self, path: &Path) -> Result<Connection> {
        path.parent().map(std::fs::create_dir_all).transpose()?;
        let mut db = connect(path, OpenFlags::default())?;
        self.version(&db)?;
        if path.metadata()?.len() <= CHECKED_UP_TO {
            ensure!(
                db.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? == "ok",
                "it is damaged"
            );
        }
        self.migrate(&mut db)?;
        Ok(db)
    }

    /// A database in memory, which starts as a copy of `original` if there is one.
    pub fn in_memory(&self, original: Option<Connection>) -> Result<Connection> {
        let mut db = Connection::open_in_memory()?;
        if let Some(mut original) = original {
            let bytes = original.serialize(rusqlite::MAIN_DB)?;
            db.deserialize_read_exact(rusqlite::MAIN_DB, &bytes[..], bytes.len(), false)?;
        }
        self.migrate(&mut db)?;
        Ok(db)
    }

    /// The version of a database that this release can use.
    fn version(&self, db: &Connection) -> Result<usize> {
        let query = "SELECT * FROM pragma_application_id, pragma_user_version,
                     (SELECT count(*) FROM sqlite_schema)";
        let (id, version, tables): (i32, u32, u32) =
            db.query_row(query, [], |row| row.try_into())?;
        ensure!(
            id == self.application_id || (id, version, tables) == (0, 0, 0),
            "it is another program's database"
        );
        ensure!(
            version as usize <= self.migrations.len(),
            "it is from a newer release of guesswork"
        );
        Ok(version as usize)
    }

    /// Applies the migrations that a database lacks.
    fn migrate(&self, db: &mut Connection) -> Result<()> {
        if self.version(db)? == self.migrations.len() {
            return Ok(());
        }
        // Several games may start at once, so the version is read again under the lock.
        let change = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for migration in &self.migrations[self.version(&change)?..] {
            change.execute_batch(migration)?;
        }
        change.pragma_update(None, "application_id", self.application_id)?;
        change.pragma_update(None, "user_version", self.migrations.len() as u32)?;
        Ok(change.commit()?)
    }
}

/// Connects to a file, with the settings that all our databases share.
fn connect(path: &Path, flags: OpenFlags) -> Result<Connection> {
    let mut db = Connection::open_with_flags(path, flags - OpenFlags::SQLITE_OPEN_URI)?;
    db.busy_timeout(PATIENCE)?;
    // A transaction that reads before it writes must wait its turn at the start, or it fails.
    db.set_transaction_behavior(TransactionBehavior::Immediate);
    // What is deleted (a deck's history, a class's names) must not linger in the file.
    db.execute_batch("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;")?;
    Ok(db)
}
