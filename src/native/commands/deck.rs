//! `deck list`, `show`, `add`, `export` and `remove`.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::output_file::{check_output, write_file, write_with};
use super::printing::{print_json, print_lines, print_table};
use super::{deck_keep, show_notices};
use crate::decks::builtin::Builtin;
use crate::decks::{LoadedDeck, Pace, table};
use crate::engine::settings::Game;
use crate::formats::{anki_write, export};
use crate::messages::{Messages, english};
use crate::native::cli::decks::Add;
use crate::native::cli::options::Format;
use crate::native::database::ProgressFile;
use crate::native::error::{Error, Misuse, Result};
use crate::native::output::notice;
use crate::native::shell::quoted;
use crate::native::sources::{self, Source, Summary, added, kept};

/// Lists the built-in decks and the user's own.
pub fn list(format: Format) -> Result<()> {
    let decks = sources::list(&mut |problem| notice(&problem));
    if format == Format::Json {
        return print_json(&json!({ "decks": decks }));
    }
    let row = |deck: Summary| {
        let kind = match (format, deck.builtin) {
            (Format::Csv, builtin) => builtin.to_string(),
            (_, true) => english!("list-built-in"),
            (_, false) if deck.kept => english!("list-kept"),
            (_, false) => english!("list-added"),
        };
        vec![deck.name, deck.language.unwrap_or_default(), deck.card_count.to_string(), kind]
    };
    let header = if format == Format::Csv {
        ["name", "language", "card_count", "builtin"].map(String::from)
    } else {
        [
            english!("deck-list-name"),
            english!("list-language"),
            english!("list-cards"),
            english!("list-kind"),
        ]
    };
    print_table(format, &header, decks.into_iter().map(row))
}

/// Prints a deck's cards.
pub fn show(loaded: &LoadedDeck, format: Format) -> Result<()> {
    show_notices(loaded);
    if format == Format::Json {
        return print_json(&*loaded.deck);
    }
    let (header, rows) = table::cards(&loaded.deck, usize::MAX);
    let header: Vec<&str> = header.iter().map(|field| field.id()).collect();
    print_table(format, &header, rows)
}

/// Adds a file as a deck, or keeps a copy of a deck.
pub fn add(flags: Add) -> Result<()> {
    let (file, name) = match flags.bare_name {
        // `deck add NAME FILE` is as natural as the other way round.
        Some(second) if !flags.file.is_file() && Path::new(&second).is_file() => {
            (PathBuf::from(second), Some(flags.file.display().to_string()))
        }
        name => (flags.file, name.or(flags.name)),
    };
    let name = name.unwrap_or_else(|| added::name_for(&file));
    let replaced = kept::named(&name).ok().flatten();
    if (added::exists(&name) || replaced.is_some()) && !flags.replace {
        return Err(Error::DeckExists(name));
    }
    let mut loaded;
    if flags.copy {
        loaded = Source::named(&file)?.load(&flags.read.into())?;
        loaded.pace = Pace::from(flags.pace).over(loaded.pace);
        show_notices(&loaded);
        deck_keep::copy(&loaded, &name, replaced)?;
        deck_keep::warn_if_hidden(&name);
        if added::exists(&name) {
            added::remove(&name)?;
        }
    } else {
        loaded = added::add(&name, &file, &flags.read.into(), flags.pace.into())?;
        show_notices(&loaded);
        if replaced.is_some() {
            deck_keep::remove(&name, false)?;
        }
    }
    if Builtin::find(&name).is_some() {
        notice(&english!("deck-hides-builtin", name = &name));
    }
    let command = format!("guesswork {} {}", Game::suiting(&loaded.deck).id(), quoted(&name));
    print_lines(vec![english!(
        "deck-added",
        name = name,
        count = loaded.deck.len(),
        command = command
    )])
}

/// Writes a deck as our own CSV or as an Anki package, by the file's name.
pub fn export(loaded: &LoadedDeck, file: PathBuf) -> Result<()> {
    show_notices(loaded);
    match file.extension().map(|ending| ending.to_string_lossy().to_lowercase()).as_deref() {
        None | Some("csv") => {
            write_file(file, &export::write(&loaded.deck), loaded.parts(), export::recognises)
        }
        Some("apkg") => export_to_anki(loaded, &file),
        Some(_) => Err(Misuse::ExportKind(file).into()),
    }
}

/// Writes a deck as an Anki package, and says how to import it.
fn export_to_anki(loaded: &LoadedDeck, path: &Path) -> Result<()> {
    check_output(path, loaded.parts(), |start| {
        start.starts_with("PK") && start.contains(anki_write::MARK)
    })?;
    let mut library = kept::library(ProgressFile::for_report(false, false)?);
    let done = write_with(path, |file| library.write_package(loaded, file))?;
    let messages = Messages::ENGLISH;
    let mut lines = messages.to_anki(&path.display().to_string(), &done);
    lines
        .extend((1..).zip(messages.anki_steps()).map(|(number, step)| format!("{number}. {step}")));
    let kind = match (loaded.is_kept(), &loaded.history) {
        (true, _) => "list",
        (false, Some(_)) => "package",
        (false, None) => "file",
    };
    let name = if kind == "package" { &loaded.address } else { &loaded.label };
    lines.push(english!("how-to-update-from-anki", kind = kind, name = quoted(name)));
    print_lines(lines)
}

/// Drops an added deck, or removes a kept list.
pub fn remove(name: &str, for_good: bool) -> Result<()> {
    if !added::exists(name) {
        return deck_keep::remove(name, for_good);
    }
    added::remove(name)?;
    print_lines(vec![english!("deck-removed", name = name)])
}
