//! Groups of flags that several commands share, and the settings that they become.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum, value_parser};

use crate::engine::settings::{Game, Marking, Settings};
use crate::engine::solver::rate::Difficulty;
use crate::formats::ReadOptions;
use crate::messages::english;
use crate::session::GameOptions;

/// A parser for a closed set of words, each standing for a value.
pub fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.map(|(word, _)| word)).try_map(move |word| {
        choices.iter().find(|(own, _)| *own == word).map(|&(_, value)| value).ok_or("not listed")
    })
}

/// A parser for `--marking`.
pub fn marking() -> impl TypedValueParser<Value = Marking> {
    one_of([("strict", Marking::Strict), ("lenient", Marking::Lenient)])
}

/// A parser for `--guesses`.
pub fn guesses() -> impl TypedValueParser<Value = u32> {
    value_parser!(u32).range(1..=i64::from(Settings::MOST_GUESSES))
}

/// Reads `MIN-MAX`, `MIN-`, `-MAX` or one number.
fn length(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    let bound = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
    match (bound(least, 1), bound(most, usize::MAX)) {
        (Some(least), Some(most))
            if least <= most && most > 0 && !text.trim_matches('-').is_empty() =>
        {
            Ok(least..=most)
        }
        _ => Err(english!("bad-length")),
    }
}

/// Checks the name of an encoding.
fn encoding(label: &str) -> Result<String, String> {
    crate::formats::encoding_named(label)
        .map(|_| label.to_owned())
        .ok_or_else(|| english!("bad-encoding"))
}

/// How to read a deck.
#[derive(Args, Clone, Debug, Default, PartialEq)]
#[command(next_help_heading = "Deck options")]
pub struct DeckFlags {
    /// The language of the answers: a tag such as cy, or a name such as welsh
    #[arg(long, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    language: Option<String>,
    /// Swap answers and clues
    #[arg(long)]
    reverse: bool,
    /// The columns to play: names, or numbers from 1. With "all", every cell is a word
    #[arg(long, value_name = "ANSWER,CLUE")]
    columns: Option<String>,
    /// What stands between cells: any text, or tab, comma, semicolon, pipe, colon, space or none
    ///
    /// Lines may also be split by brackets, script, marked, author, lines, triples or paragraphs.
    #[arg(long, allow_hyphen_values = true)]
    separator: Option<String>,
    /// The text's encoding, such as utf-8, utf-16 or windows-1252
    #[arg(long, value_parser = encoding)]
    encoding: Option<String>,
    /// Whether the first row names the columns
    #[arg(long, value_parser = one_of([("yes", true), ("no", false)]))]
    header: Option<bool>,
    /// Read only this sheet: a name, or a number from 1
    #[arg(long)]
    sheet: Option<String>,
    /// Only cards with this category, shelf, Anki tag or Anki deck; may be repeated
    #[arg(long = "tag", value_name = "TAG")]
    tags: Vec<String>,
}

impl From<DeckFlags> for ReadOptions {
    fn from(flags: DeckFlags) -> Self {
        let DeckFlags { language, reverse, columns, separator, encoding, header, sheet, tags } =
            flags;
        Self { language, reverse, columns, separator, encoding, header, sheet, tags }
    }
}

/// Which cards are dealt, and with how many guesses.
#[derive(Args, Clone, Debug, Default, PartialEq)]
#[command(next_help_heading = "Game options")]
pub struct GameFlags {
    /// Deal in the order that this number always gives
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start this many cards later in the seed's order
    #[arg(long, value_name = "N")]
    skip: Option<u64>,
    /// Guesses in each round [default: puzzle 4, quiz 3, title 10]
    #[arg(long, visible_alias = "attempts", value_name = "N", value_parser = guesses())]
    pub guesses: Option<u32>,
    /// How many rounds to play
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    rounds: Option<u64>,
    /// Only answers of this many letters (words in title)
    #[arg(long, value_name = "MIN-MAX", value_parser = length, allow_hyphen_values = true)]
    length: Option<RangeInclusive<usize>>,
    /// Only answers that start with this letter; "any" skips the Klingon quiz's question
    #[arg(long, value_name = "X")]
    letter: Option<String>,
    /// Deal from one third of the deck, as deck rate orders it
    #[arg(long, value_parser = one_of(Difficulty::NAMED))]
    difficulty: Option<Difficulty>,
}

impl GameFlags {
    /// The options of a game with these flags.
    pub fn for_game(self, game: Game) -> GameOptions {
        let Self { seed, skip, guesses, rounds, length, letter, difficulty } = self;
        let settings =
            Settings { guesses: guesses.unwrap_or(game.usual_guesses()), ..Settings::usual(game) };
        GameOptions {
            settings,
            names_guesses: guesses.is_some(),
            seed,
            skip,
            rounds,
            length,
            letter,
            difficulty,
            ..GameOptions::usual(game)
        }
    }
}

/// A deck that must be named, with how to read it.
#[derive(Args)]
pub struct NamedDeck {
    /// A file, one of your decks or a built-in one
    pub deck: PathBuf,
    #[command(flatten)]
    pub read: DeckFlags,
}

/// How a report is written.
#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Format {
    /// For people
    #[default]
    Text,
    /// For scripts
    Json,
    /// For spreadsheets
    Csv,
}

/// The `--format` of a report.
#[derive(Args, Clone, Copy)]
pub struct Output {
    /// How to write the report
    #[arg(long, value_enum, default_value_t, help_heading = None::<&str>)]
    pub format: Format,
}
