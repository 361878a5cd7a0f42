//! The arguments of `solve` and `deck rate`.

use std::path::PathBuf;

use clap::Args;

use super::options::{DeckFlags, NamedDeck, Output, guesses};
use crate::engine::settings::Game;
use crate::engine::solver::Effort;
use crate::native::error::Result;
use crate::native::sources::Source;

/// What the solver knows, and how hard it tries.
#[derive(Args)]
pub struct SolverFlags {
    /// Search until the best play is proved
    #[arg(long)]
    exact: bool,
    /// All the words that the solver knows [default: english for English, else the deck that is rated, or the language's built-in one]
    #[arg(long, value_name = "DECK")]
    dictionary: Option<PathBuf>,
}

impl SolverFlags {
    /// How hard to try.
    pub fn effort(&self) -> Effort {
        if self.exact { Effort::Exact } else { Effort::Usual }
    }

    /// The dictionary that was named, if one was.
    pub fn dictionary(&self) -> Result<Option<Source>> {
        self.dictionary.as_deref().map(Source::named).transpose()
    }
}

/// The arguments of `solve`.
#[derive(Args)]
pub struct Solve {
    /// The word so far, with _ or . for each hidden letter
    #[arg(required = true)]
    pub pattern: Vec<String>,
    /// The letters that missed; commas are needed only between digraphs
    #[arg(long, value_name = "LETTERS")]
    pub wrong: Vec<String>,
    /// The guesses left [default: 4 less the wrong letters]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(0..=1000))]
    pub remaining: Option<u32>,
    #[command(flatten)]
    pub solver: SolverFlags,
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub read: DeckFlags,
}

/// The arguments of `deck rate`.
#[derive(Args)]
pub struct Rate {
    /// Guesses in each round
    #[arg(long, visible_alias = "attempts", value_name = "N", value_parser = guesses())]
    #[arg(default_value_t = Game::Puzzle.usual_guesses())]
    pub guesses: u32,
    #[command(flatten)]
    pub solver: SolverFlags,
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub deck: NamedDeck,
}
