//! Errors in words.

use std::fmt;
use std::path::Path;

use super::{Error, Misuse, Refused};
use crate::messages::{Messages, text};
use crate::session::MOST_ROUNDS;

/// A path as a message shows it.
fn shown(path: &Path) -> String {
    path.display().to_string()
}

impl Error {
    /// What went wrong, and the way out.
    pub fn message(&self, words: Messages) -> String {
        match self {
            Self::Misuse(misuse) => misuse.message(words),
            Self::Refused(refused) => refused.message(words),
            Self::Deck(cause) => words.deck_error(cause),
            Self::Store(cause) => words.store_error(cause),
            Self::Io(cause) => cause.to_string(),
            Self::NoSuchDeck { name, near } => {
                let advice = match near {
                    Some(near) => text!(words, "did-you-mean", name = near),
                    None => text!(words, "advice-deck-list"),
                };
                words.with_advice(text!(words, "no-such-deck", name = name), advice)
            }
            Self::IsAFolder(file) => text!(words, "file-is-folder", file = shown(file)),
            Self::MissingFile(file) => text!(words, "file-missing", file = shown(file)),
            Self::ForbiddenFile(file) => text!(words, "file-forbidden", file = shown(file)),
            Self::BadDeckName(name) => text!(words, "bad-deck-name", name = name),
            Self::DeckExists(name) => text!(words, "deck-exists", name = name),
            Self::DeckNotAdded(name) => text!(words, "deck-not-added", name = name),
            Self::DamagedDeck(file) => text!(words, "deck-damaged", file = shown(file)),
            Self::CannotWriteDeck(file, cause) => {
                text!(words, "cannot-write-deck", file = shown(file), cause = cause.to_string())
            }
            Self::CannotRemove(file, cause) => {
                text!(words, "cannot-remove", file = shown(file), cause = cause.to_string())
            }
            Self::NothingToRate(deck) => format!("{deck}: {}", text!(words, "no-letters-to-rate")),
            Self::ProgressUnusable(file, cause) => {
                let cause = words.store_error(cause);
                text!(words, "progress-unusable", file = shown(file), cause = cause)
            }
            Self::RoomsUnusable(file, cause) => {
                text!(words, "rooms-unusable", file = shown(file), cause = cause.message(words))
            }
            Self::NoSuchSuspended(word) => text!(words, "no-such-suspended", word = word),
            Self::DamagedRoom { name, code } => {
                text!(words, "room-damaged", name = name, code = code)
            }
            Self::CannotListen(address, cause) => {
                let (address, cause) = (address.to_string(), cause.to_string());
                text!(words, "cannot-listen", address = address, cause = cause)
            }
            Self::CannotWriteOutput(file, cause) => {
                let cause = cause.to_string();
                text!(words, "cannot-write-output", file = shown(file), cause = cause)
            }
            Self::NoTerminal(cause) => text!(words, "no-terminal", cause = cause.to_string()),
            Self::NoRandomness(cause) => text!(words, "no-randomness", cause = cause.to_string()),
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
    fn message(&self, words: Messages) -> String {
        match self {
            Self::Conflict(conflict) => words.conflict(*conflict),
            Self::OptionsNeedDeck => text!(words, "options-need-deck"),
            Self::OptionsNeedRoom => text!(words, "options-need-room"),
            Self::OptionsNeedHandout => text!(words, "options-need-handout"),
            Self::TooManyRounds => text!(words, "too-many-rounds", limit = MOST_ROUNDS),
            Self::OutputIsList(file) => text!(words, "output-is-list", file = shown(file)),
            Self::OutputIsOther(file) => text!(words, "output-is-other", file = shown(file)),
            Self::TestIsQuiz => text!(words, "test-is-quiz"),
            Self::StatsByTag => text!(words, "stats-by-tag"),
            Self::ForgetWithoutSaving => text!(words, "forget-without-saving"),
            Self::ForgetOneDirection => text!(words, "forget-one-direction"),
            Self::NoDictionary => text!(words, "no-dictionary"),
            Self::NothingHidden => text!(words, "nothing-hidden"),
            Self::WrongNotLetters(typed) => text!(words, "wrong-not-letters", typed = typed),
            Self::PositionLost => text!(words, "impossible-lost"),
            Self::AllLettersTried => text!(words, "impossible-all-tried"),
            Self::PatternTooLong => text!(words, "impossible-too-long"),
            Self::ShownAndWrong(letter) => text!(words, "impossible-both", letter = letter),
        }
    }
}

impl Refused {
    /// Why the request was not met.
    pub fn message(&self, words: Messages) -> String {
        match self {
            Self::NoSuchRoom => text!(words, "not-found"),
            Self::NoSuchPlayer => text!(words, "no-such-player"),
            Self::TestOver => text!(words, "test-over"),
            Self::Closed => text!(words, "room-closed"),
            Self::TooManyRooms { limit } => text!(words, "too-many-rooms", limit = limit),
            Self::RoomFull { limit } => text!(words, "room-full", limit = limit),
            Self::NoName => text!(words, "name-empty"),
            Self::LongName { limit } => text!(words, "name-too-long", limit = limit),
            Self::BadNumber(field) => field.message(words),
        }
    }
}
