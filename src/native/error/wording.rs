//! Errors in words.

use std::fmt;
use std::path::Path;

use super::{Error, Misuse, Refused};
use crate::class::MOST_ROUNDS;
use crate::library::LibraryError;
use crate::messages::{Messages, text};
use crate::native::shell::quoted;

/// A path as a message shows it.
fn shown(path: &Path) -> String {
    path.display().to_string()
}

impl Error {
    /// What went wrong, and the way out.
    pub fn message(&self, messages: Messages) -> String {
        match self {
            Self::Misuse(misuse) => misuse.message(messages),
            Self::Refused(refused) => refused.message(messages),
            Self::Deck(cause) => messages.deck_error(cause),
            Self::Library(cause) => messages.library_error(cause),
            Self::NotKept(name) => text!(messages, "not-kept", name = name, quoted = quoted(name)),
            Self::AddedDeckInTheWay(name) => {
                text!(messages, "added-in-the-way", name = quoted(name))
            }
            Self::BeingEdited(name) => text!(messages, "being-edited", name = name),
            Self::EditorFailed(editor, cause) => {
                text!(messages, "editor-failed", editor = editor, cause = cause.to_string())
            }
            Self::BackupHasMore(file) => {
                text!(messages, "backup-has-more", file = quoted(&shown(file)))
            }
            Self::NoSuchVersion { name, number } => {
                text!(messages, "no-such-version", name = quoted(name), number = *number)
            }
            Self::CannotMerge(file, LibraryError::Store(cause)) => {
                text!(
                    messages,
                    "cannot-merge",
                    file = shown(file),
                    cause = messages.store_error(cause)
                )
            }
            Self::BadText(file, cause) | Self::CannotMerge(file, cause) => {
                format!("{}: {}", shown(file), messages.library_error(cause))
            }
            Self::NoHomework(why) => why.clone().unwrap_or(text!(messages, "no-homework")),
            Self::Store(cause) => messages.store_error(cause),
            Self::Io(cause) => cause.to_string(),
            Self::NoSuchDeck { name, near } => {
                let advice = match near {
                    Some(near) => text!(messages, "did-you-mean", name = near),
                    None => text!(messages, "advice-deck-list"),
                };
                messages.with_advice(text!(messages, "no-such-deck", name = name), advice)
            }
            Self::IsAFolder(file) => text!(messages, "file-is-folder", file = shown(file)),
            Self::MissingFile(file) => text!(messages, "file-missing", file = shown(file)),
            Self::ForbiddenFile(file) => text!(messages, "file-forbidden", file = shown(file)),
            Self::BadDeckName(name) => text!(messages, "bad-deck-name", name = name),
            Self::DeckExists(name) => text!(messages, "deck-exists", name = name),
            Self::DeckNotAdded(name) => text!(messages, "deck-not-added", name = name),
            Self::DamagedDeck(file) => text!(messages, "deck-damaged", file = shown(file)),
            Self::CannotWriteDeck(file, cause) => {
                text!(messages, "cannot-write-deck", file = shown(file), cause = cause.to_string())
            }
            Self::CannotRemove(file, cause) => {
                text!(messages, "cannot-remove", file = shown(file), cause = cause.to_string())
            }
            Self::NothingToRate(deck) => {
                format!("{deck}: {}", text!(messages, "no-letters-to-rate"))
            }
            Self::ProgressUnusable(file, cause) => {
                let cause = messages.store_error(cause);
                text!(messages, "progress-unusable", file = shown(file), cause = cause)
            }
            Self::RoomsUnusable(file, cause) => {
                text!(
                    messages,
                    "rooms-unusable",
                    file = shown(file),
                    cause = cause.message(messages)
                )
            }
            Self::LogNotEmptied(file, cause) => {
                let cause = cause.message(messages);
                text!(messages, "log-not-emptied", file = shown(file), cause = cause)
            }
            Self::NoSuchSuspended(word) => text!(messages, "no-such-suspended", word = word),
            Self::DamagedRoom { name, code } => {
                text!(messages, "room-damaged", name = name, code = code)
            }
            Self::CannotListen(address, cause) => {
                let address = address.to_string();
                let cause = cause.to_string();
                text!(messages, "cannot-listen", address = address, cause = cause)
            }
            Self::CannotWriteOutput(file, cause) => {
                let cause = cause.to_string();
                text!(messages, "cannot-write-output", file = shown(file), cause = cause)
            }
            Self::NoTerminal(cause) => text!(messages, "no-terminal", cause = cause.to_string()),
            Self::NoRandomness(cause) => {
                text!(messages, "no-randomness", cause = cause.to_string())
            }
        }
    }
}

impl fmt::Display for Error {
    /// The message for a terminal.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Messages::ENGLISH))
    }
}

impl Misuse {
    /// Why the options cannot work, and what to change.
    fn message(&self, messages: Messages) -> String {
        match self {
            Self::Conflict(conflict) => messages.conflict(*conflict),
            Self::OptionsNeedDeck => text!(messages, "options-need-deck"),
            Self::OptionsNeedFile(name) => text!(messages, "options-need-file", name = name),
            Self::ExportKind(file) => text!(messages, "export-kind", file = shown(file)),
            Self::OptionsNeedRoom => text!(messages, "options-need-room"),
            Self::OptionsNeedHandout => text!(messages, "options-need-handout"),
            Self::NoLink(reason) => reason.clone(),
            Self::TooManyRounds => text!(messages, "too-many-rounds", limit = MOST_ROUNDS),
            Self::OutputIsList(file) => text!(messages, "output-is-list", file = shown(file)),
            Self::OutputIsOther(file) => text!(messages, "output-is-other", file = shown(file)),
            Self::TestIsQuiz => text!(messages, "test-is-quiz"),
            Self::WaysNeedQuiz => text!(messages, "ways-need-quiz"),
            Self::LearnIsNoTest => text!(messages, "learn-is-no-test"),
            Self::StatsByTag => text!(messages, "stats-by-tag"),
            Self::ForgetWithoutSaving => text!(messages, "forget-without-saving"),
            Self::BackupWithoutSaving => text!(messages, "backup-without-saving"),
            Self::ForgetOneDirection => text!(messages, "forget-one-direction"),
            Self::NoDictionary => text!(messages, "no-dictionary"),
            Self::NothingHidden => text!(messages, "nothing-hidden"),
            Self::WrongNotLetters(typed) => text!(messages, "wrong-not-letters", typed = typed),
            Self::PositionLost => text!(messages, "impossible-lost"),
            Self::AllLettersTried => text!(messages, "impossible-all-tried"),
            Self::PatternTooLong => text!(messages, "impossible-too-long"),
            Self::ShownAndWrong(letter) => text!(messages, "impossible-both", letter = letter),
        }
    }
}

impl Refused {
    /// Why the request was not met.
    pub fn message(&self, messages: Messages) -> String {
        match self {
            Self::NoSuchRoom => text!(messages, "not-found"),
            Self::NoSuchPlayer => text!(messages, "no-such-player"),
            Self::TestOver => text!(messages, "test-over"),
            Self::Closed => text!(messages, "room-closed"),
            Self::TooManyRooms { limit } => text!(messages, "too-many-rooms", limit = limit),
            Self::RoomFull { limit } => text!(messages, "room-full", limit = limit),
            Self::NoName => text!(messages, "name-empty"),
            Self::LongName { limit } => text!(messages, "name-too-long", limit = limit),
            Self::BadNumber(field) => field.message(messages),
        }
    }
}
