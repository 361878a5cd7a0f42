//! The arguments of `review` and `stats`.

use std::path::PathBuf;

use clap::Args;

use super::options::{DeckFlags, Output, guesses, marking};
use crate::decks::{Pace, RETENTIONS};
use crate::engine::settings::{Game, Marking};
use crate::messages::english;

/// The arguments of `review`.
#[derive(Args)]
pub struct ReviewFlags {
    /// A file, one of your decks or a built-in one [default: all that is due]
    pub deck: Option<PathBuf>,
    #[command(flatten)]
    pub pace: PaceFlags,
    /// Show each new card before asking it, as the full screen always does
    #[arg(long)]
    pub teach: bool,
    /// Whether missing accents and small slips are forgiven
    #[arg(long, value_parser = marking(), default_value = "lenient")]
    pub marking: Marking,
    /// Attempts at each card
    #[arg(long, visible_alias = "attempts", value_name = "N", value_parser = guesses())]
    #[arg(default_value_t = Game::Quiz.usual_guesses())]
    pub guesses: u32,
    /// Stop after this many rounds
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub rounds: Option<u64>,
    /// List the suspended cards
    #[arg(long, group = "task")]
    pub suspended: bool,
    /// Restore the suspended cards with this answer or clue, or all of them
    #[arg(long, group = "task", value_name = "WORD", num_args = 0..=1, default_missing_value = "")]
    pub restore: Option<String>,
    /// Fit the schedule to your own history
    #[arg(long, group = "task", alias = "optimize")]
    pub optimise: bool,
    #[command(flatten)]
    pub read: DeckFlags,
}

/// How a deck is reviewed.
#[derive(Args)]
pub struct PaceFlags {
    /// The most new cards in a day [default: 20, or Anki's]
    #[arg(long, value_name = "N")]
    new: Option<usize>,
    /// The most reviews in a day; while more are due, no card is new [default: no limit, or Anki's]
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// Review each card in both directions, on different days
    #[arg(long)]
    both: bool,
    /// The chance of recall at which a card falls due, from 0.5 to 0.99 [default: 0.9, or Anki's]
    #[arg(long, value_parser = retention)]
    retention: Option<f32>,
    /// Show each answer at Enter, and grade it yourself from 1 to 4
    #[arg(long)]
    flip: bool,
    /// Type each answer, though the deck was added with --flip
    #[arg(long, conflicts_with = "flip")]
    no_flip: bool,
}

impl From<PaceFlags> for Pace {
    fn from(PaceFlags { new, limit, both, retention, flip, no_flip }: PaceFlags) -> Self {
        Self { new, limit, both, retention, flip: (flip || no_flip).then_some(flip) }
    }
}

/// Reads a retention as a fraction or a percentage.
fn retention(text: &str) -> Result<f32, String> {
    let fraction = text
        .trim_end_matches('%')
        .parse::<f32>()
        .ok()
        .map(|number| if number > 1.0 { number / 100.0 } else { number });
    fraction
        .filter(|fraction| RETENTIONS.contains(fraction))
        .ok_or_else(|| english!("bad-retention"))
}

/// The arguments of `stats`.
#[derive(Args)]
pub struct StatsFlags {
    /// Only this deck, with its reviewed cards
    pub deck: Option<PathBuf>,
    /// Delete this deck's history, after asking
    #[arg(long, requires = "deck", conflicts_with = "format")]
    pub forget: bool,
    /// Do not ask before forgetting
    #[arg(long, requires = "forget")]
    pub yes: bool,
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub read: DeckFlags,
}
