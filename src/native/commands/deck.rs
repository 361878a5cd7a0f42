//! `deck list`, `show`, `add` and `remove`.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::{print_json, print_lines, print_table, show_notices};
use crate::decks::builtin::Builtin;
use crate::decks::{LoadedDeck, table};
use crate::engine::settings::Game;
use crate::messages::english;
use crate::native::cli::decks::Add;
use crate::native::cli::options::Format;
use crate::native::error::Result;
use crate::native::library::{self, Summary, added};
use crate::native::output::notice;
use crate::native::shell::quoted;

/// Lists the built-in and added decks.
pub fn list(format: Format) -> Result<()> {
    let decks = library::list(&mut |problem| notice(&problem));
    if format == Format::Json {
        return print_json(&json!({ "decks": decks }));
    }
    let row = |deck: Summary| {
        let kind = match (format, deck.builtin) {
            (Format::Csv, builtin) => builtin.to_string(),
            (_, true) => english!("list-built-in"),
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

/// Keeps a file as a deck.
pub fn add(flags: Add) -> Result<()> {
    let (file, name) = match flags.bare_name {
        // `deck add NAME FILE` is as natural as the other way round.
        Some(second) if !flags.file.is_file() && Path::new(&second).is_file() => {
            (PathBuf::from(second), Some(flags.file.display().to_string()))
        }
        name => (flags.file, name.or(flags.name)),
    };
    let name = name.unwrap_or_else(|| added::name_for(&file));
    let loaded = added::add(&name, &file, &flags.read.into(), flags.pace.into(), flags.replace)?;
    show_notices(&loaded);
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

/// Drops an added deck.
pub fn remove(name: &str) -> Result<()> {
    added::remove(name)?;
    print_lines(vec![english!("deck-removed", name = name)])
}
