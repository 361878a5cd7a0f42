//! All that can go wrong in the installed program, as facts.

mod wording;

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

use crate::decks::{DeckError, DeckProblem};
use crate::html::game_form::BadNumber;
use crate::library::LibraryError;
use crate::progress::StoreError;
use crate::session::Conflict;

/// The result of anything that the program does.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why something could not be done.
#[derive(Debug)]
pub enum Error {
    /// Options that cannot work.
    Misuse(Misuse),
    /// A request to a room that cannot be met.
    Refused(Refused),
    /// A deck cannot be read or played.
    Deck(DeckError),
    /// The library cannot do what was asked.
    Library(LibraryError),
    /// No kept list has this name.
    NotKept(String),
    /// A list cannot be put back, since an added deck has this name.
    AddedDeckInTheWay(String),
    /// The list of this name is open in an editor already.
    BeingEdited(String),
    /// This editor could not be run, or failed.
    EditorFailed(String, io::Error),
    /// What was edited in this file cannot be taken in.
    BadText(PathBuf, LibraryError),
    /// This file cannot be merged.
    CannotMerge(PathBuf, LibraryError),
    /// This backup was to be replaced, but may have something that is not here.
    BackupHasMore(PathBuf),
    /// A list has no other version of this number.
    NoSuchVersion { name: String, number: usize },
    /// What was to be collected for is no homework, for this reason if one is known.
    NoHomework(Option<String>),
    /// A database failed.
    Store(StoreError),
    /// Input or output failed.
    Io(io::Error),
    /// No file or deck has this name. `near` is one of a like name.
    NoSuchDeck { name: String, near: Option<String> },
    /// A file was wanted, but this is a folder.
    IsAFolder(PathBuf),
    /// This file is not there.
    MissingFile(PathBuf),
    /// This file may not be read.
    ForbiddenFile(PathBuf),
    /// A deck cannot have this name.
    BadDeckName(String),
    /// A deck has this name already.
    DeckExists(String),
    /// No deck was added under this name.
    DeckNotAdded(String),
    /// The file of an added deck is damaged or from a newer release.
    DamagedDeck(PathBuf),
    /// The file of an added deck, or of a list's text, cannot be written.
    CannotWriteDeck(PathBuf, io::Error),
    /// The file of an added deck cannot be removed.
    CannotRemove(PathBuf, io::Error),
    /// The deck with this name has no word that the solver could play.
    NothingToRate(String),
    /// No suspended card has this word.
    NoSuchSuspended(String),
    /// The file of saved progress cannot be used.
    ProgressUnusable(PathBuf, StoreError),
    /// The file of rooms cannot be used.
    RoomsUnusable(PathBuf, Box<Error>),
    /// The write-ahead log of the file of rooms cannot be emptied.
    LogNotEmptied(PathBuf, Box<Error>),
    /// This stored room cannot be played.
    DamagedRoom { name: String, code: String },
    /// The server cannot have this address.
    CannotListen(SocketAddr, io::Error),
    /// What a command makes cannot be written to this file.
    CannotWriteOutput(PathBuf, io::Error),
    /// The full screen cannot be set up.
    NoTerminal(io::Error),
    /// The system gives no random numbers.
    NoRandomness(getrandom::Error),
}

/// Options that cannot work.
#[derive(Debug)]
pub enum Misuse {
    /// Game options contradict each other.
    Conflict(Conflict),
    /// Deck options were given without a deck.
    OptionsNeedDeck,
    /// Options for reading a file were given for the kept list of this name.
    OptionsNeedFile(String),
    /// A deck was to be exported to this file, which is named as neither CSV nor a package.
    ExportKind(PathBuf),
    /// A room's options were given without a deck.
    OptionsNeedRoom,
    /// A hand-out's options were given without a deck.
    OptionsNeedHandout,
    /// The cards do not go in a link, for this reason.
    NoLink(String),
    /// More rounds were asked for than a room or worksheet can have.
    TooManyRounds,
    /// The output would replace the list itself.
    OutputIsList(PathBuf),
    /// The output would replace a file of another kind.
    OutputIsOther(PathBuf),
    /// A test was asked for with another game than the quiz.
    TestIsQuiz,
    /// A way to answer was asked for with another game than the quiz.
    WaysNeedQuiz,
    /// Learn was asked for as a test.
    LearnIsNoTest,
    /// History was asked for by tag.
    StatsByTag,
    /// History was to be forgotten without saving.
    ForgetWithoutSaving,
    /// A backup was to be made or merged without saving.
    BackupWithoutSaving,
    /// History was to be forgotten in one direction only.
    ForgetOneDirection,
    /// The solver has no words in the language.
    NoDictionary,
    /// The solver's pattern has no hidden letter.
    NothingHidden,
    /// This part of the wrong letters is not letters.
    WrongNotLetters(String),
    /// The solver's position has no guesses left.
    PositionLost,
    /// The solver's position has hidden letters, though all were tried.
    AllLettersTried,
    /// The solver's pattern is longer than any answer.
    PatternTooLong,
    /// This letter is both shown and wrong.
    ShownAndWrong(String),
}

/// A request to a room or a host's form that cannot be met. Whoever sent it is told why.
#[derive(Debug)]
pub enum Refused {
    /// There is no such room.
    NoSuchRoom,
    /// The room has no such player.
    NoSuchPlayer,
    /// The marks of the test have been released.
    TestOver,
    /// The room is closed.
    Closed,
    /// The server has as many rooms as it may.
    TooManyRooms { limit: usize },
    /// The room has as many players as it may.
    RoomFull { limit: usize },
    /// The name is empty.
    NoName,
    /// The name has more characters than this.
    LongName { limit: usize },
    /// A field is no number within its limit.
    BadNumber(BadNumber),
}

impl Error {
    /// Whether whoever was reading the output has stopped, which is no fault.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Io(cause) if cause.kind() == io::ErrorKind::BrokenPipe)
    }

    /// The program's exit status: 2 for options that cannot work, and otherwise 1.
    pub fn exit_status(&self) -> u8 {
        match self {
            Self::Misuse(_)
            | Self::Deck(DeckError { problem: DeckProblem::NoSuchLetter { .. }, .. }) => 2,
            _ => 1,
        }
    }
}

impl From<Misuse> for Error {
    fn from(cause: Misuse) -> Self {
        Self::Misuse(cause)
    }
}

impl From<Refused> for Error {
    fn from(cause: Refused) -> Self {
        Self::Refused(cause)
    }
}

impl From<DeckError> for Error {
    fn from(cause: DeckError) -> Self {
        Self::Deck(cause)
    }
}

impl From<LibraryError> for Error {
    fn from(cause: LibraryError) -> Self {
        Self::Library(cause)
    }
}

impl From<StoreError> for Error {
    fn from(cause: StoreError) -> Self {
        Self::Store(cause)
    }
}

impl From<rusqlite::Error> for Error {
    fn from(cause: rusqlite::Error) -> Self {
        Self::Store(cause.into())
    }
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Self::Io(cause)
    }
}
