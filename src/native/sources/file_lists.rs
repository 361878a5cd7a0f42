//! Reads the user's files for the lists that stand for them in backups.

use std::path::Path;

use super::{added, file, kept};
use crate::formats::ReadOptions;
use crate::library::{Library, ListId};
use crate::native::error::Result;
use crate::progress::files::FileDeck;

/// Brings up to date the list of every added deck, and of every file that has been played. Gives what is wrong with
/// each added deck that cannot be read.
pub fn follow_all(library: &Library) -> Result<Vec<String>> {
    let mut problems = Vec::new();
    let mut done = Vec::new();
    for name in added::names() {
        match added::load(&name, &ReadOptions::default()) {
            Ok(loaded) => {
                library.follow_file(&name, &loaded)?;
                done.extend(library.store.file_deck(&loaded)?.map(|deck| deck.id));
            }
            Err(error) => problems.push(error.to_string()),
        }
    }
    for deck in library.store.file_decks()?.into_iter().filter(|deck| !done.contains(&deck.id)) {
        if deck.list.is_some() || !library.store.cards_with_history(deck.id)?.is_empty() {
            follow(library, &deck)?;
        }
    }
    Ok(problems)
}

/// Brings a list up to date with its file, if it has one here.
pub fn follow_file_of(list: ListId) -> Result<()> {
    let Some(library) = kept::existing()? else { return Ok(()) };
    let is_its_file = |deck: &FileDeck| {
        deck.list == Some(list.to_string()) && library.store.has_file(&deck.address)
    };
    match library.store.file_decks()?.into_iter().find(is_its_file) {
        Some(deck) => follow(&kept::open()?, &deck),
        None => Ok(()),
    }
}

/// Brings up to date the list of one file, if that can be read as it was. If not, its saved cards stand in.
fn follow(library: &Library, deck: &FileDeck) -> Result<()> {
    // A pipe that was once read as a list must not be waited on.
    if !Path::new(&deck.address).is_file() {
        return Ok(());
    }
    let Ok(mut loaded) = file::load(Path::new(&deck.address), &deck.options) else {
        return Ok(());
    };
    loaded.label.clone_from(&deck.name);
    if library.store.file_deck(&loaded)?.is_some_and(|found| found.id == deck.id) {
        library.follow_file(&deck.list_name(), &loaded)?;
    }
    Ok(())
}
