//! Writing the file that a command makes, and never over one of another kind.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::decks::LoadedDeck;
use crate::library;
use crate::messages::Messages;
use crate::native::error::{Error, Misuse, Result};
use crate::native::files;

/// Writes a file, unless that is one of the `lists` or is not of the kind being written.
pub(super) fn write_file(
    file: PathBuf,
    bytes: &[u8],
    lists: &[LoadedDeck],
    is_of_the_kind: fn(&str) -> bool,
) -> Result<()> {
    check_output(&file, lists, is_of_the_kind)?;
    files::write_whole(&file, bytes).map_err(|cause| Error::CannotWriteOutput(file, cause))
}

/// Has the library write a file, whole or not at all, and gives what it says of it.
pub(super) fn write_with<T: Default>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> library::Result<T>,
) -> Result<T> {
    let mut done = T::default();
    let written = files::write_with(path, |file| {
        done = fill(file)
            .map_err(|cause| io::Error::other(Messages::ENGLISH.library_error(&cause)))?;
        Ok(())
    });
    written.map_err(|cause| Error::CannotWriteOutput(path.to_owned(), cause))?;
    Ok(done)
}

/// Refuses to write to one of the `lists`, or over a file that is not of the kind being written.
pub(super) fn check_output(
    file: &Path,
    lists: &[LoadedDeck],
    is_of_the_kind: fn(&str) -> bool,
) -> Result<()> {
    let failed = |cause| Error::CannotWriteOutput(file.to_owned(), cause);
    let whole_path = file.canonicalize().or(std::path::absolute(file));
    if whole_path.is_ok_and(|path| lists.iter().any(|list| path == Path::new(&list.address))) {
        return Err(Misuse::OutputIsList(file.to_owned()).into());
    } else if !files::may_replace(file, is_of_the_kind).map_err(failed)? {
        return Err(Misuse::OutputIsOther(file.to_owned()).into());
    }
    Ok(())
}
