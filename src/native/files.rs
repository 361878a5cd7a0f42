//! Writes a file whole or not at all, and never over one of another kind.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

/// How much of a file is looked at to tell its kind.
const START: u64 = 64 * 1024;

/// Replaces the file at `path`, or the one that it links to.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_with(path, |file| file.write_all(bytes))
}

/// The same, with whatever `fill` writes.
pub fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let old = path.metadata().ok();
    // A device or a pipe cannot be replaced, only written to.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fill(&mut File::create(path)?);
    } else if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let path = path.canonicalize().unwrap_or(path.to_owned());
    let unfinished = path.with_file_name(format!(".guesswork-{}.tmp", std::process::id()));
    let write = || {
        let mut file = BufWriter::new(File::create(&unfinished)?);
        fill(&mut file)?;
        file.into_inner()?.sync_all()?;
        if let Some(old) = old {
            fs::set_permissions(&unfinished, old.permissions())?;
        }
        fs::rename(&unfinished, &path)
    };
    let written = write();
    if written.is_err() {
        // The error that matters is the first.
        let _ = fs::remove_file(&unfinished);
    }
    written
}

/// Whether nothing would be lost by writing to `path`: no file is there, or it is empty, or its start
/// `is_of_the_kind` that will be written.
pub fn may_replace(path: &Path, is_of_the_kind: fn(&str) -> bool) -> io::Result<bool> {
    let mut start = Vec::new();
    if path.is_file() {
        File::open(path)?.take(START).read_to_end(&mut start)?;
    }
    Ok(start.is_empty() || is_of_the_kind(&String::from_utf8_lossy(&start)))
}
