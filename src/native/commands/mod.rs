//! The commands, which wire the rest together, and the way from the command line to each.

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
mod output_file;
mod page;
mod play;
mod printing;
mod review;
mod serve;
mod site;
mod solve;
mod stats;

use std::path::Path;

use crate::decks::LoadedDeck;
use crate::formats::ReadOptions;
use crate::native::cli::decks::DeckCommand;
use crate::native::cli::options::NamedDeck;
use crate::native::cli::{Cli, Command};
use crate::native::error::{Misuse, Result};
use crate::native::output;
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
