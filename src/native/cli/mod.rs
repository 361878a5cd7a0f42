//! The commands and their flags. Help, the manual page and completions all come from here.

pub mod backup;
pub mod class;
pub mod decks;
pub mod games;
pub mod learning;
pub mod options;
pub mod solver;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};
use options::GameFlags;

use crate::messages::english;

/// Word games from your own lists
///
/// Three games play any list, in any language: a text file, a spreadsheet, an Anki deck or a
/// library export. The commands call a list a deck. Without a command, guesswork opens a menu.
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
    Puzzle(games::Puzzle),
    /// Klingon Quiz, in any language: type the translation, with growing hints
    #[command(
        visible_alias = "klingon-quiz",
        after_help = "\
Examples:
  guesswork quiz
  guesswork quiz spanish --rounds 10 --marking lenient
  guesswork quiz french.apkg --reverse"
    )]
    Quiz(games::Quiz),
    /// Book Title: guess the words of a title
    #[command(
        visible_alias = "book-title",
        after_help = "\
Examples:
  guesswork title
  guesswork title goodreads_library_export.csv --tag read"
    )]
    Title(games::PlayFlags),
    /// Three rounds, the same for everyone today, with a result to share
    #[command(after_help = "\
Examples:
  guesswork daily
  guesswork daily spanish
  guesswork daily --date 2027-01-01")]
    Daily(games::DailyFlags),
    /// Learn a deck by spaced repetition, or review all that is due
    #[command(after_help = "\
Examples:
  guesswork review spanish.apkg
  guesswork review spanish --both --new 10
  guesswork review --suspended
  guesswork review")]
    Review(learning::ReviewFlags),
    /// Wins, streaks, cards due and the hardest words
    #[command(after_help = "\
Examples:
  guesswork stats
  guesswork stats spanish.apkg --format json
  guesswork stats --format csv > history.csv
  guesswork stats spanish.apkg --forget")]
    Stats(learning::StatsFlags),
    /// The best next letter for a Word Puzzle position
    #[command(after_help = "\
Examples:
  guesswork solve _a__e --wrong s,t
  guesswork solve c..s. --exact
  guesswork solve ll___ --dictionary welsh.txt --remaining 2")]
    Solve(solver::Solve),
    /// Look at, add, edit and rate decks
    #[command(after_help = "\
Examples:
  guesswork deck list
  guesswork deck check week3.xlsx
  guesswork deck add week3.xlsx --name week3 --language es
  guesswork deck show books --format csv
  guesswork deck rate spellings.txt")]
    Deck {
        #[command(subcommand)]
        command: decks::DeckCommand,
    },
    /// Save all your lists, media and history as one file
    #[command(after_help = "\
Examples:
  guesswork backup
  guesswork backup -o laptop.guesswork")]
    Backup(backup::BackupFlags),
    /// Take in a backup from any device; nothing that is here is lost
    #[command(after_help = "\
Examples:
  guesswork merge laptop.guesswork")]
    Merge(backup::MergeFlags),
    /// Let a class play in browsers, with no accounts or internet
    #[command(after_help = "\
Examples:
  guesswork serve --lan
  guesswork serve week3.xlsx --game quiz --marking lenient --lan
  guesswork serve spellings.txt --test --lan")]
    Serve(class::Serve),
    /// Make a worksheet with an answer key, as one HTML page
    #[command(after_help = "\
Examples:
  guesswork print week3.xlsx -o week3.html
  guesswork print words --tag animals --game puzzle --rounds 12 -o animals.html
  guesswork print spellings.txt --look-cover --title Spellings -o spellings.html")]
    Print(class::Print),
    /// Write all of guesswork as one HTML file, or a hand-out of one list
    #[command(after_help = "\
Examples:
  guesswork page -o guesswork.html
  guesswork page week3.xlsx --interface fr -o homework.html
  guesswork page week3.xlsx --scorm -o homework.zip")]
    Page(class::Page),
    /// Write guesswork as a web site, which installs on a phone and works offline
    #[command(after_help = "\
The project hosts no copy: put the folder on any web host.

Examples:
  guesswork site -o public")]
    Site(class::SiteFlags),
    /// Print a link that holds a list, and plays it on your site
    #[command(after_help = "\
For a QR code, make the link in the page, under For teachers.

Examples:
  guesswork link week3.xlsx --site https://school.example/words
  guesswork link spanish --rounds 20 --marking lenient --site https://school.example/words")]
    Link(class::LinkFlags),
    /// Find the codes that pupils have handed in, and print a row for each pupil
    #[command(after_help = "\
It keeps nothing. The mark book is in the page.

Examples:
  guesswork collect link.txt replies.txt
  guesswork collect link.txt replies.txt --format csv")]
    Collect(class::Collect),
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

/// The program's arguments. Wrong ones end it with status 2.
pub fn parse() -> Cli {
    let cli = Cli::parse();
    if cli.command.is_some() && cli.game != GameFlags::default() {
        Cli::command()
            .error(ErrorKind::ArgumentConflict, english!("options-before-command"))
            .exit();
    }
    cli
}
