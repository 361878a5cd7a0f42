//! `backup` and `merge`.

use std::io::BufReader;
use std::path::{Path, PathBuf};

use super::output_file::{check_output, write_with};
use super::printing::print_lines;
use crate::decks::builtin::Builtin;
use crate::formats::backup::MANIFEST;
use crate::library::{self, Backup, Library, LibraryError, ListNews, Merged, News};
use crate::messages::{Messages, english};
use crate::native::cli::Mode;
use crate::native::cli::backup::BackupFlags;
use crate::native::error::{Error, Misuse, Result};
use crate::native::output::notices;
use crate::native::shell::quoted;
use crate::native::sources::{self, added, file_lists, kept};
use crate::native::system;

/// The library, with a list for each of the user's files. Both commands must save those, so that they are known again.
fn open(mode: Mode) -> Result<Library> {
    if mode.no_save {
        return Err(Misuse::BackupWithoutSaving.into());
    }
    let library = kept::open()?;
    notices(file_lists::follow_all(&library)?);
    Ok(library)
}

/// Reads a backup.
fn read(path: &Path) -> Result<Backup> {
    let file = BufReader::new(sources::open_file(path)?);
    Backup::read(Box::new(file))
        .map_err(|cause| Error::CannotMerge(path.to_owned(), LibraryError::Backup(cause)))
}

/// Writes a backup.
pub fn save(BackupFlags { output, replace }: BackupFlags, mode: Mode) -> Result<()> {
    let path = output.unwrap_or_else(|| PathBuf::from(library::backup_name(system::now())));
    check_output(&path, &[], |start| start.starts_with("PK") && start.contains(MANIFEST))?;
    let mut library = open(mode)?;
    // One file may go back and forth, and still have another device's work in it.
    if !replace && path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0) {
        let is_all_here = |old| library.has_all_of(old).unwrap_or(false);
        if !read(&path).is_ok_and(is_all_here) {
            return Err(Error::BackupHasMore(path));
        }
    }
    let contents =
        Messages::ENGLISH.backup_contents(write_with(&path, |file| library.back_up(file))?);
    // The backup itself may have gone to standard output.
    let line = english!("backup-saved", file = path.display().to_string(), contents = contents);
    if path.is_file() { print_lines(vec![line]) } else { Ok(()) }
}

/// Merges a backup, and says what came in.
pub fn merge(path: &Path, mode: Mode) -> Result<()> {
    let backup = read(path)?;
    let merged =
        open(mode)?.merge(backup).map_err(|cause| Error::CannotMerge(path.to_owned(), cause))?;
    print_lines(report(&merged))
}

/// What came in, with the commands that follow from it.
fn report(merged: &Merged) -> Vec<String> {
    let messages = Messages::ENGLISH;
    let mut lines = vec![messages.merged(merged)];
    for ListNews { name, news, clashes, file, twin, .. } in &merged.lists {
        lines.push(format!("{name}: {}", messages.list_news(news)));
        let mut advice = Vec::new();
        if let News::Removed = news {
            advice.extend(file.iter().map(|file| english!("file-left-out", file = file)));
            advice.push(english!("how-to-undo", name = quoted(name)));
        } else if let News::Joined = news {
            advice.extend(file.iter().map(|file| english!("file-left-out", file = file)));
        } else if let Some(twin) = twin {
            advice.push(english!("twin", name = &twin.name));
            advice.push(english!(
                "how-to-join-lists",
                first = quoted(&twin.name),
                second = quoted(name)
            ));
        } else if let Some(file) = file {
            advice.push(english!("file-became-list", file = file));
        } else if added::exists(name) || Path::new(name).is_file() {
            advice.push(english!("list-is-hidden", name = quoted(name)));
        } else if matches!(news, News::New(_)) && Builtin::find(name).is_some() {
            advice.push(english!("deck-hides-builtin", name = name));
        }
        if *clashes > 0 {
            let clashes = messages.clashes(*clashes);
            advice.push(english!("how-to-see-versions", clashes = clashes, name = quoted(name)));
        }
        lines.extend(advice.into_iter().map(|line| format!("  {line}")));
    }
    lines.extend(merged.without_media.iter().map(|name| english!("package-not-here", name = name)));
    lines
}
