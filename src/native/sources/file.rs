//! The user's own files: lists, and Word Puzzle's instructions.

use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;

use crate::decks::{DeckProblem, LoadedDeck, Substitute};
use crate::engine::letters::clean;
use crate::formats::{self, Input, ReadError, ReadOptions};
use crate::messages::Messages;
use crate::native::error::{Error, Result};

/// The file in the current folder that replaces Word Puzzle's instructions.
const INSTRUCTIONS: &str = "wp_instructions.txt";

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
fn bytes(path: &Path) -> Result<Vec<u8>> {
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

/// Instructions that replace Word Puzzle's own.
#[derive(Default)]
pub struct Instructions {
    /// Their text, if there are any.
    pub text: Option<Arc<str>>,
    /// The file that they came from, if the user did not name it.
    substitute: Option<Substitute>,
}

impl Instructions {
    /// The line that says that a file in the current folder is being used, if one is.
    pub fn notice(&self) -> Option<String> {
        Some(Messages::ENGLISH.substitute(self.substitute.as_ref()?))
    }

    /// Those in the `named` file, or else in the current folder.
    pub fn find(named: Option<&Path>) -> Result<Self> {
        let (path, substitute) = match named {
            Some(path) => (path, None),
            None if Path::new(INSTRUCTIONS).is_file() => {
                (Path::new(INSTRUCTIONS), Some(Substitute::LocalFile(INSTRUCTIONS)))
            }
            None => return Ok(Self::default()),
        };
        let bytes = bytes(path)?;
        let text = formats::decode(&bytes, None).map_err(|cause| unreadable(path, cause))?.text;
        let keep_indent =
            |line: &str| " ".repeat(line.len() - line.trim_start_matches(' ').len()) + &clean(line);
        let lines: Vec<String> =
            text.replace("\r\n", "\n").split(['\n', '\r']).map(keep_indent).collect();
        Ok(Self { text: Some(lines.join("\n").into()), substitute })
    }
}
