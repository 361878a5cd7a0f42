//! The arguments of the three games and the daily.

use std::path::PathBuf;

use clap::Args;

use super::options::{DeckFlags, GameFlags, marking, one_of};
use crate::engine::settings::{AnswerBy, Marking};
use crate::messages::english;

/// A deck, with how to read it and how to deal from it.
#[derive(Args)]
pub struct PlayFlags {
    /// A file, one of your decks or a built-in one; several are played as one
    #[arg(value_name = "DECK")]
    pub decks: Vec<PathBuf>,
    /// Deal the cards that you have missed most
    #[arg(long, help_heading = "Game options")]
    pub weak: bool,
    #[command(flatten)]
    pub game: GameFlags,
    #[command(flatten)]
    pub read: DeckFlags,
}

/// The flags of Word Puzzle.
#[derive(Args)]
pub struct Puzzle {
    /// Show this file in place of the usual instructions; {guesses} in it is filled in
    #[arg(long, value_name = "FILE")]
    pub instructions: Option<PathBuf>,
    /// In line mode, go over each round afterwards: what was skill, and what was luck
    #[arg(long)]
    pub coach: bool,
    /// The word dodges your guesses; length and guesses are set so that skill decides [default deck: english]
    #[arg(long)]
    pub evil: bool,
    /// All the words that the coach and --difficulty know
    #[arg(long, value_name = "DECK")]
    pub dictionary: Option<PathBuf>,
    #[command(flatten)]
    pub play: PlayFlags,
}

/// The flags of Klingon Quiz.
#[derive(Args)]
pub struct Quiz {
    /// Whether missing accents and small slips are forgiven
    #[arg(long, value_parser = marking(), default_value = "strict")]
    pub marking: Marking,
    /// Show the answer's letters among a few others, or four answers to choose from by number
    #[arg(long, value_name = "WAY", value_parser = one_of(AnswerBy::WAYS.map(|way| (way.id(), way))), default_value = "typing")]
    pub answer_by: AnswerBy,
    /// Explain Klingon's letters and sounds, in place of playing
    #[arg(long)]
    pub sounds: bool,
    #[command(flatten)]
    pub play: PlayFlags,
}

/// The flags of the daily.
#[derive(Args)]
pub struct DailyFlags {
    /// A file, one of your decks or a built-in one [default: each game's own]
    pub deck: Option<PathBuf>,
    /// Play another day's rounds
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    pub date: Option<chrono::NaiveDate>,
    #[command(flatten)]
    pub read: DeckFlags,
}

/// Reads a date, and nothing more.
fn date(text: &str) -> Result<chrono::NaiveDate, String> {
    match text.parse::<chrono::NaiveDate>() {
        Ok(date) if text.len() == 10 && date.to_string() == text => Ok(date),
        _ => Err(english!("bad-date")),
    }
}
