//! Why the page could not do what was asked.

use serde::Deserialize;

use crate::class::book::BookError;
use crate::decks::DeckError;
use crate::html::game_form::BadNumber;
use crate::library::{BackupError, LibraryError};
use crate::messages::{Messages, text};
use crate::progress::StoreError;

/// What went wrong.
pub enum PageError {
    /// A file is not there, or reading it brought the worker down.
    CouldNotRead,
    /// A list cannot be read or played.
    Deck(DeckError),
    /// A field of the teacher's form is wrong.
    BadNumber(BadNumber),
    /// Saved progress failed, or cannot be stored.
    NotStored,
    /// What the last request changed could not be stored, and has been taken back.
    WriteFailed(WriteFailure),
    /// The file of this name cannot be merged.
    CannotMerge(String, BackupError),
    /// A backup was chosen together with other files.
    BackupAmongOthers,
    /// A hand-out, a backup or a package could not be packed.
    CouldNotWrite,
    /// The library refused.
    Library(LibraryError),
    /// The mark book refused.
    Book(BookError),
    /// What was typed is no site's address.
    BadSite,
    /// An address names a game that is not stored.
    NoSuchGame,
    /// No list or card is ticked.
    NothingChosen,
    /// No tag was typed.
    NoTag,
}

/// Why the browser did not store a change. The page's script finds that out.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WriteFailure {
    /// It has no more room for this page.
    Full,
    /// A file has changed or gone since it was chosen.
    FileChanged,
    /// Another tab stored something first, in a browser that has no locks.
    OtherTab,
    /// It does not say.
    Unknown,
}

impl PageError {
    /// A list is not here.
    pub const NO_SUCH_LIST: Self = Self::Library(LibraryError::NoSuchList);

    /// What to tell the player.
    pub fn message(&self, messages: Messages) -> String {
        match self {
            Self::CouldNotRead => text!(messages, "could-not-read"),
            Self::Deck(error) => messages.deck_error(error),
            Self::BadNumber(field) => field.message(messages),
            // What SQLite says of its trouble is in English, and of no use to a player.
            Self::NotStored | Self::Library(LibraryError::Store(_)) => {
                text!(messages, "progress-not-stored")
            }
            Self::WriteFailed(WriteFailure::Full) => text!(messages, "storage-full"),
            Self::WriteFailed(WriteFailure::FileChanged) => text!(messages, "file-changed"),
            Self::WriteFailed(WriteFailure::OtherTab) => text!(messages, "other-tab-first"),
            Self::WriteFailed(WriteFailure::Unknown) => text!(messages, "write-failed"),
            Self::CannotMerge(name, cause) => format!("{name}: {}", messages.backup_error(*cause)),
            Self::BackupAmongOthers => text!(messages, "backup-among-others"),
            Self::CouldNotWrite => text!(messages, "could-not-write"),
            Self::Library(error) => messages.library_error(error),
            Self::Book(error) => messages.book_error(error),
            Self::BadSite => text!(messages, "bad-site"),
            Self::NoSuchGame => text!(messages, "game-not-here"),
            Self::NothingChosen => text!(messages, "nothing-chosen"),
            Self::NoTag => text!(messages, "no-tag-typed"),
        }
    }
}

impl From<DeckError> for PageError {
    fn from(error: DeckError) -> Self {
        Self::Deck(error)
    }
}

impl From<StoreError> for PageError {
    fn from(_: StoreError) -> Self {
        Self::NotStored
    }
}

impl From<LibraryError> for PageError {
    fn from(error: LibraryError) -> Self {
        Self::Library(error)
    }
}

impl From<BookError> for PageError {
    fn from(error: BookError) -> Self {
        match error {
            BookError::Library(error) => Self::Library(error),
            other => Self::Book(other),
        }
    }
}
