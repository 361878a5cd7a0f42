//! One file for each command, wiring the rest together.

mod backup;
mod class_game;
mod collect;
mod deck;
mod deck_check;
mod deck_edit;
mod deck_keep;
mod deck_merged;
mod deck_rate;
mod link;
mod manual;
mod page;
mod play;
mod review;
mod serve;
mod site;
mod solve;
mod stats;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::decks::LoadedDeck;
use crate::formats::ReadOptions;
use crate::formats::rows::write_csv;
use crate::library;
use crate::messages::Messages;
use crate::native::cli::decks::DeckCommand;
use crate::native::cli::options::{Format, NamedDeck};
use crate::native::cli::{Cli, Command};
use crate::native::error::{Error, Misuse, Result};
use crate::native::files;
use crate::native::output::{self, table};
use crate::native::sources::{self, Source};

/// Runs what the command line asks for.
pub fn run(Cli { command, mode, game }: Cli) -> Result<()> {
    let Some(command) = command else { return play::menu(&game, mode) };
    match command {
        Command::Puzzle(flags) => play::puzzle(flags, mode),
        Command::Quiz(flags) => play::quiz(flags, mode),
        Command::Title(flags) => play::title(flags, mode),
        Command::Daily(flags) => play::daily(flags, mode),
        Command::Deck { command } => on_decks(command),
        Command::Review(flags) => review::run(flags, mode),
        Command::Stats(flags) => stats::run(flags, mode),
        Command::Backup(flags) => backup::save(flags, mode),
        Command::Merge(flags) => backup::merge(&flags.file, mode),
        Command::Solve(flags) => solve::run(flags),
        Command::Serve(flags) => serve::run(flags, mode),
        Command::Print(flags) => page::worksheet(flags),
        Command::Page(flags) => page::run(flags),
        Command::Site(flags) => site::run(flags),
        Command::Link(flags) => link::run(flags),
        Command::Collect(flags) => collect::run(flags),
        Command::Completions { shell } => manual::completions(shell),
        Command::Man => manual::page(),
    }
}

/// Runs one of the `deck` commands.
fn on_decks(command: DeckCommand) -> Result<()> {
    match command {
        DeckCommand::List(output) => deck::list(output.format),
        DeckCommand::Show { deck, output } => deck::show(&load(deck)?, output.format),
        DeckCommand::Check { deck, output } => deck_check::run(&load(deck)?, output.format),
        DeckCommand::Add(flags) => deck::add(flags),
        DeckCommand::Edit { name } => deck_edit::run(&name),
        DeckCommand::Update(flags) => deck_keep::update(flags),
        DeckCommand::Rename { name, new_name } => deck_keep::rename(&name, &new_name),
        DeckCommand::Export { deck, output } => deck::export(&load(deck)?, output),
        DeckCommand::Remove { name, for_good } => deck::remove(&name, for_good),
        DeckCommand::Undo { name } => deck_keep::undo(&name),
        DeckCommand::Join { first, second } => deck_merged::join([&first, &second]),
        DeckCommand::Versions { name, take } => deck_merged::versions(&name, take),
        DeckCommand::Rate(flags) => deck_rate::run(flags),
    }
}

/// Reads a deck that was named on the command line.
fn load(NamedDeck { deck, read }: NamedDeck) -> Result<LoadedDeck> {
    Source::named(&deck)?.load(&read.into())
}

/// Reads the deck of a command whose deck may be left out.
fn load_if_named(deck: Option<&Path>, options: &ReadOptions) -> Result<Option<LoadedDeck>> {
    check_options_have_a_deck(deck.is_some(), options)?;
    deck.map(|deck| Source::named(deck)?.load(options)).transpose()
}

/// Refuses deck options in a command whose deck may be left out, if it was.
fn check_options_have_a_deck(has_deck: bool, options: &ReadOptions) -> Result<()> {
    if !has_deck && *options != ReadOptions::default() {
        return Err(Misuse::OptionsNeedDeck.into());
    }
    Ok(())
}

/// Passes on what was assumed or skipped in reading a deck.
fn show_notices(loaded: &LoadedDeck) {
    output::notices(sources::notices(loaded));
}

/// Writes a file, unless that is one of the `lists` or is not of the kind being written.
fn write_file(
    file: PathBuf,
    bytes: &[u8],
    lists: &[LoadedDeck],
    is_of_the_kind: fn(&str) -> bool,
) -> Result<()> {
    check_output(&file, lists, is_of_the_kind)?;
    files::write_whole(&file, bytes).map_err(|cause| Error::CannotWriteOutput(file, cause))
}

/// Has the library write a file, whole or not at all, and gives what it says of it.
fn write_with<T: Default>(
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
fn check_output(file: &Path, lists: &[LoadedDeck], is_of_the_kind: fn(&str) -> bool) -> Result<()> {
    let failed = |cause| Error::CannotWriteOutput(file.to_owned(), cause);
    let whole_path = file.canonicalize().or(std::path::absolute(file));
    if whole_path.is_ok_and(|path| lists.iter().any(|list| path == Path::new(&list.address))) {
        return Err(Misuse::OutputIsList(file.to_owned()).into());
    } else if !files::may_replace(file, is_of_the_kind).map_err(failed)? {
        return Err(Misuse::OutputIsOther(file.to_owned()).into());
    }
    Ok(())
}

/// Writes to standard output through a buffer.
fn print(write: impl FnOnce(&mut BufWriter<io::StdoutLock>) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    write(&mut out)?;
    Ok(out.flush()?)
}

/// Prints lines of text.
fn print_lines(lines: Vec<String>) -> Result<()> {
    print(|out| output::write_lines(out, lines))
}

/// Prints a report as JSON.
fn print_json(report: &impl serde::Serialize) -> Result<()> {
    print(|out| {
        serde_json::to_writer_pretty(&mut *out, report)?;
        writeln!(out)
    })
}

/// Prints a header and rows as CSV, or else as aligned text.
fn print_table(
    format: Format,
    header: &[impl ToString],
    rows: impl Iterator<Item = Vec<String>>,
) -> Result<()> {
    let rows = [header.iter().map(|name| name.to_string()).collect()].into_iter().chain(rows);
    print(|out| {
        if format == Format::Csv {
            write_csv(out, rows)
        } else {
            table::write_text(out, &rows.collect::<Vec<_>>())
        }
    })
}
