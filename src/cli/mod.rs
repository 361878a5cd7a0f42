//! The commands and their flags. Help, the manual page and completions all come from here.

pub mod class;
pub mod options;

use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};
use options::{DeckFlags, GameFlags, NamedDeck, Output, Play, SolverFlags, guesses, marking};

use crate::engine::settings::{Game, Marking};
use crate::sitting::ReviewPlan;

/// Word games from your own lists
///
/// Three games play any list, in any language: a text file, a spreadsheet, an Anki deck or a
/// library export. Without a command, guesswork opens a menu.
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  guesswork                         Choose from a menu
  guesswork puzzle fruit            Find a fruit, letter by letter
  guesswork quiz my-words.xlsx      Be quizzed on your own list
  guesswork title --rounds 3        Guess three book titles
  guesswork deck check words.csv    See how a file is read"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub mode: Mode,
    /// For the game that is chosen from the menu.
    #[command(flatten)]
    pub game: GameFlags,
}

/// Flags that hold for every game, wherever they stand.
#[derive(Args, Clone, Copy)]
pub struct Mode {
    /// Play in line mode, which never moves the cursor
    #[arg(long, global = true)]
    pub plain: bool,
    /// Save no progress
    #[arg(long, global = true)]
    pub no_save: bool,
}

/// What to do.
#[derive(Subcommand)]
pub enum Command {
    /// Word Puzzle: find a word one letter at a time, with four guesses
    #[command(visible_aliases = ["word-puzzle", "hangman"], after_help = "\
Examples:
  guesswork puzzle
  guesswork puzzle words --tag animals --length 5-8
  guesswork puzzle spellings.txt --guesses 6 --rounds 10")]
    Puzzle(Puzzle),
    /// Klingon Quiz, in any language: type the translation, with growing hints
    #[command(
        visible_alias = "klingon-quiz",
        after_help = "\
Examples:
  guesswork quiz
  guesswork quiz spanish --rounds 10 --marking lenient
  guesswork quiz french.apkg --reverse"
    )]
    Quiz(Quiz),
    /// Book Title: guess the words of a title
    #[command(
        visible_alias = "book-title",
        after_help = "\
Examples:
  guesswork title
  guesswork title goodreads_library_export.csv --tag read"
    )]
    Title(Play),
    /// One round of each game, the same for everyone today
    #[command(after_help = "\
Examples:
  guesswork daily
  guesswork daily --date 2027-01-01")]
    Daily {
        /// Play another day's rounds
        #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
        date: Option<jiff::civil::Date>,
    },
    /// Learn a deck by spaced repetition, or review all that is due
    #[command(after_help = "\
Examples:
  guesswork review spanish.apkg
  guesswork review spanish --reverse --new 10
  guesswork review")]
    Review(ReviewFlags),
    /// Wins, streaks, cards due and the hardest words
    #[command(after_help = "\
Examples:
  guesswork stats
  guesswork stats spanish.apkg --format json
  guesswork stats --format csv > history.csv
  guesswork stats spanish.apkg --forget")]
    Stats(StatsFlags),
    /// The best next letter for a Word Puzzle position
    #[command(after_help = "\
Examples:
  guesswork solve _a__e --wrong s,t
  guesswork solve c..s. --exact
  guesswork solve ll___ --dictionary welsh.txt --remaining 2")]
    Solve(Solve),
    /// Look at, keep and grade decks
    #[command(
        subcommand,
        after_help = "\
Examples:
  guesswork deck list
  guesswork deck check week3.xlsx
  guesswork deck add week3.xlsx --name week3 --language es
  guesswork deck show books --format csv
  guesswork deck rate spellings.txt"
    )]
    Deck(DeckCommand),
    /// Let a class play in browsers, with no accounts or internet
    #[command(after_help = "\
Examples:
  guesswork serve --lan
  guesswork serve week3.xlsx --game quiz --marking lenient --lan")]
    Serve(class::Serve),
    /// Make a worksheet with an answer key, as one HTML page
    #[command(after_help = "\
Examples:
  guesswork print week3.xlsx -o week3.html
  guesswork print words --tag animals --game puzzle --rounds 12 -o animals.html")]
    Print(class::Print),
    /// Print completions for a shell
    #[command(after_help = "\
Examples:
  guesswork completions bash > ~/.local/share/bash-completion/completions/guesswork")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "\
Examples:
  guesswork man | man -l -")]
    Man,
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
    /// The word is not fixed, and dodges your guesses [default deck: english]
    #[arg(long)]
    pub evil: bool,
    /// All the words that the coach and --difficulty know
    #[arg(long, value_name = "DECK")]
    pub dictionary: Option<PathBuf>,
    #[command(flatten)]
    pub play: Play,
}

/// The flags of Klingon Quiz.
#[derive(Args)]
pub struct Quiz {
    /// Whether missing accents and small slips are forgiven
    #[arg(long, value_parser = marking(), default_value = "strict")]
    pub marking: Marking,
    #[command(flatten)]
    pub play: Play,
}

/// The arguments of `review`.
#[derive(Args)]
pub struct ReviewFlags {
    /// A file, an added deck or a built-in one [default: all that is due]
    pub deck: Option<PathBuf>,
    /// The most new cards in a day
    #[arg(long, value_name = "N", default_value_t = ReviewPlan::default().new)]
    pub new: usize,
    /// The chance of recall at which a card falls due, from 0.5 to 0.99
    #[arg(long, value_parser = retention, default_value_t = ReviewPlan::default().retention)]
    pub retention: f32,
    /// Whether missing accents and small slips are forgiven
    #[arg(long, value_parser = marking(), default_value = "lenient")]
    pub marking: Marking,
    /// Attempts at each card
    #[arg(long, visible_alias = "attempts", value_name = "N", value_parser = guesses(), default_value_t = Game::Quiz.usual_guesses())]
    pub guesses: u32,
    /// Stop after this many rounds
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub rounds: Option<u64>,
    #[command(flatten)]
    pub read: DeckFlags,
}

/// Reads a retention as a fraction or a percentage.
fn retention(text: &str) -> Result<f32, &'static str> {
    let fraction = text
        .trim_end_matches('%')
        .parse::<f32>()
        .ok()
        .map(|number| if number > 1.0 { number / 100.0 } else { number });
    fraction
        .filter(|fraction| (0.5..=0.99).contains(fraction))
        .ok_or("give a number from 0.5 to 0.99, such as 0.9")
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
    #[arg(long, visible_alias = "attempts", value_name = "N", value_parser = guesses(), default_value_t = Game::Puzzle.usual_guesses())]
    pub guesses: u32,
    #[command(flatten)]
    pub solver: SolverFlags,
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub deck: NamedDeck,
}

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
    pub read: DeckFlags,
}

/// Reads a date, and nothing more.
fn date(text: &str) -> Result<jiff::civil::Date, &'static str> {
    text.parse()
        .ok()
        .filter(|_| text.len() == 10)
        .ok_or("give a real date as YYYY-MM-DD, such as 2027-01-31")
}

/// The program's arguments. Wrong ones end it with status 2.
pub fn parse() -> Cli {
    let cli = Cli::parse();
    if cli.command.is_some() && cli.game != GameFlags::default() {
        Cli::command()
            .error(
                ErrorKind::ArgumentConflict,
                "game options go after the command, as in: guesswork puzzle --seed 7",
            )
            .exit();
    }
    cli
}
