//! `deck edit`: a kept list as text, in the user's own editor.
//!
//! The text stays in the data folder until it has been taken in, so that a mistake in it loses nothing.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use super::deck_keep;
use super::printing::print_lines;
use crate::decks::DeckProblem;
use crate::engine::deck::Field;
use crate::engine::letters::{Alphabet, clean};
use crate::formats;
use crate::library::{ChangeKind, Library, LibraryError, LineProblem, List, ListText};
use crate::messages::english;
use crate::native::database::data_folder;
use crate::native::error::{Error, Result};
use crate::native::output::notice;
use crate::native::sources::kept;

/// What starts the line that names the answers' language.
const LANGUAGE: &str = "# language:";

/// What starts the line that names the fields.
const FIELDS: &str = "# fields:";

/// Opens a list in the editor, and takes in what is saved there.
pub fn run(name: &str) -> Result<()> {
    let id = deck_keep::find(name)?;
    let library = kept::open()?;
    let list = library.list(id)?;
    let folder = data_folder()?.join("editing");
    let file = folder.join(format!("{}.txt", id.to_string().replace(':', "-")));
    let original = file.with_extension("json");
    let open_lock =
        || fs::create_dir_all(&folder).and_then(|()| File::create(file.with_extension("lock")));
    let lock = open_lock().map_err(|cause| Error::CannotWriteDeck(file.clone(), cause))?;
    if let Err(TryLockError::WouldBlock) = lock.try_lock() {
        return Err(Error::BeingEdited(name.to_owned()));
    }

    let unfinished = fs::read(&original).ok().and_then(|json| serde_json::from_slice(&json).ok());
    let written = match unfinished {
        Some(written) if file.is_file() => {
            notice(&english!("edit-resumed", file = file.display().to_string()));
            written
        }
        _ => {
            let written = ListText::of(&list.loaded(), 0..list.len());
            let write = || {
                fs::write(&original, serde_json::to_vec(&written)?)?;
                fs::write(&file, top(&list, &written) + &written.write())
            };
            write().map_err(|cause| Error::CannotWriteDeck(file.clone(), cause))?;
            written
        }
    };
    let untouched = top(&list, &written) + &written.write();
    let edited = edit(&file).and_then(|()| take_in(&library, &list, written, &file));
    if edited.is_ok() || fs::read(&file).is_ok_and(|bytes| bytes == untouched.as_bytes()) {
        // If these stay, the next edit only starts from the same text.
        let _ = fs::remove_file(&file).and(fs::remove_file(&original));
    } else {
        notice(&english!("edit-kept", file = file.display().to_string()));
    }
    print_lines(deck_keep::outcome(&list, &edited?))
}

/// The lines above the cards.
fn top(list: &List, written: &ListText) -> String {
    let language = list.properties.language.as_deref().unwrap_or_default();
    let fields: Vec<&str> = written.fields.iter().map(|field| field.id()).collect();
    format!(
        "# {}\n{LANGUAGE} {language}\n{FIELDS} {}\n\n",
        english!("edit-how"),
        fields.join(" | ")
    )
}

/// Runs the user's editor on a file, and waits for it.
fn edit(file: &Path) -> Result<()> {
    let chosen = ["VISUAL", "EDITOR"].into_iter().filter_map(|name| env::var(name).ok());
    let usual = if cfg!(windows) { "notepad" } else { "vi" };
    let editor =
        chosen.into_iter().find(|editor| !editor.trim().is_empty()).unwrap_or(usual.into());
    // The setting may have arguments, as `code --wait` does, so a shell reads it. The file is not part of that.
    let status = if cfg!(windows) {
        Command::new("cmd").args(["/C", "%EDITOR%"]).env("EDITOR", &editor).arg(file).status()
    } else {
        Command::new("sh").args(["-c", &format!("{editor} \"$1\""), "sh"]).arg(file).status()
    };
    let failed = |cause| Error::EditorFailed(editor.clone(), cause);
    let status = status.map_err(failed)?;
    if status.success() { Ok(()) } else { Err(failed(io::Error::other(status.to_string()))) }
}

/// Makes in a list the edits that are in a file.
fn take_in(library: &Library, list: &List, mut written: ListText, file: &Path) -> Result<List> {
    let bytes = fs::read(file)?;
    let unreadable = |cause| DeckProblem::Unreadable(cause).in_deck(&file.display().to_string());
    let text = formats::decode(&bytes, None).map_err(unreadable)?.text;
    let mut lines: Vec<&str> = formats::lines(&text).collect();
    let mut language = list.properties.language.clone();
    let in_file = |cause| Error::BadText(PathBuf::from(file), cause);
    for (number, line) in (1..).zip(lines.iter_mut().take_while(|line| line.starts_with("# "))) {
        if let Some(name) = line.strip_prefix(LANGUAGE).map(clean) {
            language = Alphabet::named(&name).full_tag().filter(|_| !name.is_empty());
        } else if let Some(names) = line.strip_prefix(FIELDS) {
            let field = |name: &str| serde_json::from_value::<Field>(name.trim().into()).ok();
            let fields: Option<Vec<Field>> = names.split('|').map(field).collect();
            let unknown = || in_file(LibraryError::BadLine(number, LineProblem::UnknownField));
            written.fields = fields.ok_or_else(unknown)?;
        }
        // It stays as a blank line, so that the others keep their numbers.
        *line = "";
    }
    let edit = |list: &mut List| {
        list.properties.language = language;
        written.apply(&lines.join("\n"), list)
    };
    library.change(list.id, ChangeKind::Edit, edit).map_err(in_file)
}
