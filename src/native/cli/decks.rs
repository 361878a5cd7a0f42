//! The `deck` commands.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::learning::PaceFlags;
use super::options::{DeckFlags, NamedDeck, Output};
use super::solver::Rate;

/// What to do with decks.
#[derive(Subcommand)]
pub enum DeckCommand {
    /// List the built-in decks and your own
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
    /// Give a file a name, with its options, or keep a copy of it in the library
    Add(Add),
    /// Edit a kept list as text, in $VISUAL or $EDITOR
    Edit {
        /// The list's name
        name: String,
    },
    /// Update a kept list from a file; its history and your own edits stay
    Update(Update),
    /// Give a kept list another name
    Rename {
        /// The list's name
        name: String,
        /// What to call it
        new_name: String,
    },
    /// Write a deck as CSV that reads back the same, or as an Anki package with its schedule
    Export {
        #[command(flatten)]
        deck: NamedDeck,
        /// The file to write: FILE.csv, or FILE.apkg for Anki
        #[arg(short, long, value_name = "FILE", help_heading = None::<&str>)]
        output: PathBuf,
    },
    /// Drop an added deck, whose file stays, or remove a kept list
    Remove {
        /// The deck's name
        name: String,
        /// Delete a kept list's cards and media, so that this cannot be undone
        #[arg(long)]
        for_good: bool,
    },
    /// Undo the last change to a kept list, or its removal
    Undo {
        /// The list's name
        name: String,
    },
    /// Make one list of two, with the cards and the history of both; this cannot be undone
    Join {
        /// A kept list, or a file that has been in a backup or a merge
        first: PathBuf,
        /// Another
        second: PathBuf,
    },
    /// List the edits that lost where a card was edited on two devices, or take one
    Versions {
        /// The list's name
        name: String,
        /// Have the card read as in the version of this number
        #[arg(long, value_name = "N")]
        take: Option<usize>,
    },
    /// Rate how hard each word is in Word Puzzle, hardest first
    Rate(Rate),
}

/// The arguments of `deck add`.
#[derive(Args)]
pub struct Add {
    /// The file to add or, with --copy, any deck
    pub file: PathBuf,
    /// The same as --name
    #[arg(value_name = "NAME", conflicts_with = "name")]
    pub bare_name: Option<String>,
    /// What to call the deck [default: the file's name]
    #[arg(long)]
    pub name: Option<String>,
    /// Keep its cards in the library, to edit there, and do not follow the file. Any deck can be copied
    #[arg(long)]
    pub copy: bool,
    /// Replace your deck of that name
    #[arg(long)]
    pub replace: bool,
    #[command(flatten)]
    pub pace: PaceFlags,
    #[command(flatten)]
    pub read: DeckFlags,
}

/// The arguments of `deck update`.
#[derive(Args)]
pub struct Update {
    /// The list's name
    pub name: String,
    /// The file, which is read as the list's last one was
    pub file: PathBuf,
    /// Keep the cards that the file does not have
    #[arg(long)]
    pub keep_all: bool,
    /// Where you and the file have both changed a card, take the file's
    #[arg(long)]
    pub prefer_file: bool,
    /// Do not ask first
    #[arg(long)]
    pub yes: bool,
    #[command(flatten)]
    pub read: DeckFlags,
}
