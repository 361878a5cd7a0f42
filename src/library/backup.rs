//! The file that carries a library between devices: a zip archive of a manifest, `progress.db` and the Anki packages.
//! A bare `progress.db` of any release is read as one too. `docs/saved-data.md` describes it.

use std::io::{self, Read, Seek, Write};
use std::sync::Arc;

use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::arrival::is_package_address;
use super::error::Result;
use super::log::ChangeKind;
use super::{Library, log};
use crate::formats::Source;
use crate::formats::backup::{self, DATABASE, MANIFEST};
use crate::formats::limits::LARGEST_BACKUP_DATABASE;
use crate::progress::day::Now;
use crate::progress::stamp::LAST;
use crate::progress::{SCHEMA, Store, StoreError};

/// The usual name of a backup that is made now. If it ended in `zip`, Safari and a phone's Files would unpack it.
pub fn backup_name(now: Now) -> String {
    let (hour, minute) = now.hour_and_minute();
    format!("backup-{}-{hour:02}{minute:02}.guesswork", now.date())
}

/// What is in a backup.
#[derive(Clone, Copy, Default)]
pub struct Contents {
    /// How many lists, not counting removed ones.
    pub lists: usize,
    /// How many rounds.
    pub rounds: usize,
    /// Whether it has a mark book.
    pub has_marks: bool,
}

/// The version of the archive. That of the database is its own.
const VERSION: u32 = 1;

/// No manifest has more bytes than this.
const LONGEST_MANIFEST: u64 = 64 * 1024;

/// What a backup says of itself.
#[derive(Deserialize, Serialize)]
struct Manifest {
    version: u32,
}

/// Why a file cannot be merged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BackupError {
    /// It is no backup.
    Foreign,
    /// It is cut short, or has been changed.
    Damaged,
    /// A newer release made it.
    Newer,
    /// Its database is past the limit.
    TooLarge,
}

impl From<StoreError> for BackupError {
    fn from(cause: StoreError) -> Self {
        match cause {
            StoreError::Foreign => Self::Foreign,
            StoreError::Newer => Self::Newer,
            StoreError::NoHome | StoreError::Damaged | StoreError::Failed(_) => Self::Damaged,
        }
    }
}

/// An open archive.
pub type Archive = ZipArchive<Box<dyn Source>>;

/// A backup whose database has been read and checked.
pub struct Backup {
    /// Its database, in memory and brought up to date.
    pub(super) store: Store,
    /// Where its packages are, unless it is a bare database.
    pub(super) archive: Option<Archive>,
}

impl Backup {
    /// Reads a backup, or a bare `progress.db`.
    pub fn read(mut file: Box<dyn Source>) -> std::result::Result<Self, BackupError> {
        let start = backup::start_of(&mut file).map_err(|_| BackupError::Damaged)?;
        let mut archive = None;
        let db = if backup::is_database(&start) {
            let size = size_of(&mut file).map_err(|_| BackupError::Damaged)?;
            database(file, size)?
        } else {
            let not_zip = if backup::is_archive(&start) {
                BackupError::Damaged
            } else {
                BackupError::Foreign
            };
            let zip = archive.insert(ZipArchive::new(file).map_err(|_| not_zip)?);
            let manifest = zip.by_name(MANIFEST).map_err(|_| not_zip)?.take(LONGEST_MANIFEST);
            let manifest: Manifest =
                serde_json::from_reader(manifest).map_err(|_| BackupError::Damaged)?;
            if manifest.version > VERSION {
                return Err(BackupError::Newer);
            }
            let member = zip.by_name(DATABASE).map_err(|_| BackupError::Damaged)?;
            let size = member.size();
            database(member, size)?
        };
        let store = Store::new(db, Arc::new(|_| true));
        store.check()?;
        if !has_sound_lists(store.database()).unwrap_or(false) {
            return Err(BackupError::Damaged);
        }
        Ok(Self { store, archive })
    }
}

/// How many bytes a file has.
fn size_of(file: &mut impl Seek) -> io::Result<u64> {
    let size = file.seek(io::SeekFrom::End(0))?;
    file.rewind()?;
    Ok(size)
}

/// The database in a file of `size` bytes.
fn database(mut file: impl Read, size: u64) -> std::result::Result<Connection, BackupError> {
    if size > LARGEST_BACKUP_DATABASE as u64 {
        return Err(BackupError::TooLarge);
    } else if size == 0 {
        return Err(BackupError::Damaged);
    }
    let opened = SCHEMA.open_file(&mut file, size as usize);
    // An archive compares its checksum only at the end.
    if !matches!(file.read(&mut [0]), Ok(0)) {
        return Err(BackupError::Damaged);
    }
    Ok(opened?)
}

/// Whether a database's lists have only what a release could have saved in them.
fn has_sound_lists(db: &Connection) -> Result<bool> {
    if db.query_row(include_str!("odd-values.sql"), [LAST], |row| row.get(0))? {
        return Ok(false);
    }
    let texts = |sql: &str| -> rusqlite::Result<Vec<String>> {
        db.prepare(sql)?.query_map([], |row| row.get(0))?.collect()
    };
    for kind in texts("SELECT DISTINCT kind FROM changes")? {
        serde_json::from_value::<ChangeKind>(kind.into())?;
    }
    // Any row may come to count, by an undo.
    for row in texts("SELECT json_object(property, json(value)) FROM list_edits")? {
        let properties: super::Properties = serde_json::from_str(&row)?;
        if !properties.packages.iter().all(|address| is_package_address(address)) {
            return Ok(false);
        }
    }
    log::summaries(db).map(|_| true)
}

impl Library {
    /// Writes a backup of all that is here.
    pub fn back_up(&mut self, file: &mut dyn Write) -> Result<Contents> {
        let transaction = self.db().unchecked_transaction()?;
        self.give_lists(&self.store)?;
        transaction.commit()?;
        let packages = self.used_packages()?;
        let database = self.store.bytes()?;
        self.write_archive(file, &database, packages)?;
        let lists =
            log::summaries(self.db())?.iter().filter(|list| !list.properties.is_removed).count();
        Ok(Contents {
            lists,
            rounds: self.store.total_rounds()?,
            has_marks: self.amount()?.marks > 0,
        })
    }

    /// Writes the archive of a database and some packages. One that is not here is left out.
    fn write_archive(
        &self,
        file: &mut dyn Write,
        database: &[u8],
        packages: impl IntoIterator<Item = String>,
    ) -> std::result::Result<(), StoreError> {
        let mut zip = ZipWriter::new_stream(file);
        let as_it_is = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        zip.start_file(MANIFEST, as_it_is)?;
        serde_json::to_writer(&mut zip, &Manifest { version: VERSION })?;
        zip.start_file(DATABASE, SimpleFileOptions::default().compression_level(Some(3)))?;
        zip.write_all(database)?;
        for address in packages {
            let Some(mut package) = self.packages.read(&address) else { continue };
            let is_large = size_of(&mut package)? >= u64::from(u32::MAX);
            zip.start_file(address, as_it_is.large_file(is_large))?;
            io::copy(&mut package, &mut zip)?;
        }
        zip.finish()?.flush()?;
        Ok(())
    }
}
