//! `deck list`, `show`, `add` and `remove`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::json;

use super::{print, print_json, print_table, show_notices};
use crate::engine::settings::Game;
use crate::messages;
use crate::native::cli::decks::Add;
use crate::native::cli::options::Format;
use crate::native::library::builtin::Builtin;
use crate::native::library::{self, LoadedDeck, Summary, added};
use crate::native::output::{notice, table};
use crate::session::quoted;

/// Lists the built-in and added decks.
pub fn list(format: Format) -> Result<()> {
    let decks = library::list(&mut |problem| notice(&problem));
    if format == Format::Json {
        return print_json(&json!({ "decks": decks }));
    }
    let row = |deck: Summary| {
        let builtin = match (format, deck.builtin) {
            (Format::Csv, builtin) => builtin.to_string(),
            (_, builtin) => if builtin { "built in" } else { "added" }.to_owned(),
        };
        vec![deck.name, deck.language.unwrap_or_default(), deck.card_count.to_string(), builtin]
    };
    let header = if format == Format::Csv {
        ["name", "language", "card_count", "builtin"]
    } else {
        ["name", "language", "cards", "kind"]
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
    let loaded = added::add(&name, &file, &flags.read.into(), flags.replace)?;
    show_notices(&loaded);
    if Builtin::find(&name).is_some() {
        notice(&format!("{name} now means your deck; the built-in one is builtin:{name}"));
    }
    let cards = messages::count(loaded.deck.len(), "card");
    let game = Game::suiting(&loaded.deck).id();
    print(|out| {
        writeln!(
            out,
            "Added {name}, with {cards}. Play it with: guesswork {game} {}",
            quoted(&name)
        )
    })
}

/// Drops an added deck.
pub fn remove(name: &str) -> Result<()> {
    added::remove(name)?;
    print(|out| writeln!(out, "Removed {name}. Its file is untouched."))
}
