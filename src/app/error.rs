//! Why the page could not do what was asked.

use crate::decks::DeckError;
use crate::html::game_form::BadNumber;
use crate::messages::{Messages, text};
use crate::progress::StoreError;

/// What went wrong.
pub enum PageError {
    /// A file or a kept list is not there, or reading it brought the worker down.
    CouldNotRead,
    /// A list cannot be read or played.
    Deck(DeckError),
    /// A field of the teacher's form is wrong.
    BadNumber(BadNumber),
    /// Saved progress failed.
    Store(StoreError),
    /// There is no progress to back up, since none can be stored.
    NotStored,
    /// A backup is damaged, or from a newer release.
    BackupUnusable,
    /// A hand-out could not be packed.
    Packing(std::io::Error),
}

impl PageError {
    /// What to tell the player.
    pub fn message(&self, messages: Messages) -> String {
        match self {
            Self::CouldNotRead => text!(messages, "could-not-read"),
            Self::Deck(error) => messages.deck_error(error),
            Self::BadNumber(field) => field.message(messages),
            Self::Store(error) => messages.store_error(error),
            Self::NotStored => text!(messages, "progress-not-stored"),
            Self::BackupUnusable => text!(messages, "backup-unusable"),
            Self::Packing(error) => error.to_string(),
        }
    }
}

impl From<DeckError> for PageError {
    fn from(error: DeckError) -> Self {
        Self::Deck(error)
    }
}

impl From<StoreError> for PageError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}
