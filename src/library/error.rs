//! Why the library could not do what was asked.

use crate::formats::ReadError;
use crate::formats::report::Skip;
use crate::progress::StoreError;

/// The result of using the library.
pub type Result<T> = std::result::Result<T, LibraryError>;

/// Why the library could not do what was asked. Nothing has changed.
#[derive(Debug)]
pub enum LibraryError {
    /// Its database or its files failed.
    Store(StoreError),
    /// A backup cannot be merged.
    Backup(super::BackupError),
    /// A package for Anki could not be made.
    Anki(ReadError),
    /// The list is not in it.
    NoSuchList,
    /// The card is not in its list any more.
    NoSuchCard,
    /// A change cannot be undone, since its list has changed again.
    ChangedSince,
    /// A name is empty or too long.
    BadName,
    /// Another list has this name.
    NameTaken(String),
    /// The list would be past the limit on cards.
    TooManyCards,
    /// A card cannot be kept, for this reason.
    BadCard(Skip),
    /// A line of a list's text, from 1, is no card.
    BadLine(usize, super::LineProblem),
}

impl From<StoreError> for LibraryError {
    fn from(cause: StoreError) -> Self {
        Self::Store(cause)
    }
}

impl From<rusqlite::Error> for LibraryError {
    fn from(cause: rusqlite::Error) -> Self {
        Self::Store(cause.into())
    }
}

impl From<serde_json::Error> for LibraryError {
    /// The library reads no JSON but its own.
    fn from(_: serde_json::Error) -> Self {
        Self::Store(StoreError::Damaged)
    }
}
