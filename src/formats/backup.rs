//! How a backup is told from a list, by its first bytes. The library reads and writes the rest.

use std::io::{self, Read, Seek};

use super::anki::package::SQLITE;
use super::archive::ZIP;

/// The first member of a backup.
pub const MANIFEST: &str = "guesswork-backup.json";

/// The member that is its database.
pub const DATABASE: &str = "progress.db";

/// What marks a database as a `progress.db`.
pub const APPLICATION_ID: i32 = 0x4757_5052;

/// Enough of a file to tell whether it is a backup. The file is then at its start again.
pub fn start_of(file: &mut (impl Read + Seek)) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    file.by_ref().take(72).read_to_end(&mut start)?;
    file.rewind()?;
    Ok(start)
}

/// Whether a file that starts so is a backup's archive. A zip archive has the name of its first member from byte 30.
pub fn is_archive(start: &[u8]) -> bool {
    start.starts_with(ZIP)
        && start.get(30..).is_some_and(|name| name.starts_with(MANIFEST.as_bytes()))
}

/// Whether it is a bare `progress.db`. SQLite has the application's id in bytes 68 to 71.
pub fn is_database(start: &[u8]) -> bool {
    start.starts_with(SQLITE) && start.get(68..72) == Some(&APPLICATION_ID.to_be_bytes())
}

/// Whether it is either.
pub fn recognises(start: &[u8]) -> bool {
    is_archive(start) || is_database(start)
}
