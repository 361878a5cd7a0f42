//! The `deck` commands.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::learning::PaceFlags;
use super::options::{DeckFlags, NamedDeck, Output};
use super::solver::Rate;

/// What to do with decks.
#[derive(Subcommand)]
pub enum DeckCommand {
    /// List the built-in and added decks
    List(Output),
    /// Print a deck's cards
    Show {
        #[command(flatten)]
        deck: NamedDeck,
        #[command(flatten)]
        output: Output,
    },
    /// Say how a deck is read, and why any row is skipped
    Check {
        #[command(flatten)]
        deck: NamedDeck,
        #[command(flatten)]
        output: Output,
    },
    /// Keep a file as a deck, under a name and with its options
    Add(Add),
    /// Drop an added deck; its file stays
    Remove {
        /// The deck's name
        name: String,
    },
    /// Rate how hard each word is in Word Puzzle, hardest first
    Rate(Rate),
}

/// The arguments of `deck add`.
#[derive(Args)]
pub struct Add {
    /// The list to keep
    pub file: PathBuf,
    /// The same as --name
    #[arg(value_name = "NAME", conflicts_with = "name")]
    pub bare_name: Option<String>,
    /// What to call the deck [default: the file's name]
    #[arg(long)]
    pub name: Option<String>,
    /// Replace an added deck of that name
    #[arg(long)]
    pub replace: bool,
    #[command(flatten)]
    pub pace: PaceFlags,
    #[command(flatten)]
    pub read: DeckFlags,
}
