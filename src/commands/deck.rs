//! `deck list`, `show`, `add` and `remove`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::json;

use super::{print, print_json, print_table, show_notices};
use crate::cli::Add;
use crate::cli::options::Format;
use crate::engine::deck::{Card, Deck};
use crate::library::{self, Loaded, Summary, added};
use crate::sitting::quoted;
use crate::ui::{messages, notice};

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
pub fn show(loaded: &Loaded, format: Format) -> Result<()> {
    show_notices(loaded);
    if format == Format::Json {
        return print_json(&*loaded.deck);
    }
    let (header, rows) = cards_table(&loaded.deck, usize::MAX);
    print_table(format, &header, rows)
}

/// The first `most` cards under a header, without the columns that none of them fills.
pub fn cards_table(
    deck: &Deck,
    most: usize,
) -> (Vec<&'static str>, impl Iterator<Item = Vec<String>>) {
    let names = [
        if deck.titles { "title" } else { "answer" },
        "clue",
        "category",
        "author",
        "year",
        "genre",
        "subtitle",
        "tags",
    ];
    let cells = |mut card: Card| {
        card.tags.retain(|tag| Some(tag) != card.category.as_ref());
        let year = card.year.map(|year| year.to_string());
        [
            Some(card.answer),
            card.clue,
            card.category,
            card.author,
            year,
            card.genre,
            card.subtitle,
            Some(card.tags.join(", ")),
        ]
        .map(Option::unwrap_or_default)
    };
    let mut filled = [false; 8];
    for row in deck.cards().take(most).map(cells) {
        filled.iter_mut().zip(row).for_each(|(filled, cell)| *filled |= !cell.is_empty());
    }
    /// The items in the filled columns.
    fn kept<T>(row: [T; 8], filled: [bool; 8]) -> Vec<T> {
        row.into_iter().zip(filled).filter_map(|(item, filled)| filled.then_some(item)).collect()
    }
    (kept(names, filled), deck.cards().take(most).map(move |card| kept(cells(card), filled)))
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
    let cards = messages::count(loaded.deck.len(), "card");
    let game = if loaded.deck.titles {
        "title"
    } else if loaded.deck.is_bare() {
        "puzzle"
    } else {
        "quiz"
    };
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
