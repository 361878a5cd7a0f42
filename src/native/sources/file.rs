//! The user's own files.

use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;

use crate::decks::{DeckProblem, LoadedDeck};
use crate::formats::{self, Input, ReadError, ReadOptions};
use crate::native::error::{Error, Result};

/// The error for a file whose content cannot be read.
pub fn unreadable(path: &Path, cause: ReadError) -> Error {
    DeckProblem::Unreadable(cause).in_deck(&path.display().to_string()).into()
}

/// Opens a file, with an error that names it.
pub fn open(path: &Path) -> Result<File> {
    if path.is_dir() {
        return Err(Error::IsAFolder(path.to_owned()));
    }
    File::open(path).map_err(|cause| match cause.kind() {
        ErrorKind::NotFound => Error::MissingFile(path.to_owned()),
        ErrorKind::PermissionDenied => Error::ForbiddenFile(path.to_owned()),
        _ => unreadable(path, cause.into()),
    })
}

/// Reads a file within the size limit.
pub fn bytes(path: &Path) -> Result<Vec<u8>> {
    let file = open(path)?;
    let about = file.metadata().map_err(|cause| unreadable(path, cause.into()))?;
    let size = if about.is_file() { about.len() } else { 0 };
    formats::bytes_of(file, size).map_err(|cause| unreadable(path, cause))
}

/// Reads the user's own list.
pub fn load(path: &Path, options: &ReadOptions) -> Result<LoadedDeck> {
    let label = path.display().to_string();
    let beside = |name: &str| {
        let other = path.with_file_name(name);
        if other.is_file() { bytes(&other).ok() } else { None }
    };
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let input = Input { name: &name, bytes: bytes(path)?, beside: &beside };
    let address =
        path.canonicalize().map_or_else(|_| label.clone(), |full| full.display().to_string());
    Ok(LoadedDeck::read(input, &label, address, options)?)
}
