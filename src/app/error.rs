//! Why the page could not do what was asked.

use crate::decks::DeckError;
use crate::html::game_form::BadNumber;
use crate::library::LibraryError;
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
    /// A backup is damaged, or from a newer release.
    BackupUnusable,
    /// A hand-out could not be packed.
    CouldNotWrite,
    /// The library refused.
    Library(LibraryError),
    /// No list or card is ticked.
    NothingChosen,
    /// No tag was typed.
    NoTag,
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
            Self::BackupUnusable => text!(messages, "backup-unusable"),
            Self::CouldNotWrite => text!(messages, "could-not-write"),
            Self::Library(error) => messages.library_error(error),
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
