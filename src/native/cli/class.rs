//! The arguments of `serve`, `print`, `page`, `site`, `link` and `collect`.

use std::net::IpAddr;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::options::{DeckFlags, GameFlags, Output, marking, one_of};
use crate::engine::settings::{AnswerBy, Game, Marking};
use crate::formats::link::Site;
use crate::messages::{Messages, english};

/// The language that pupils see.
#[derive(Args)]
pub struct Interface {
    /// The language that pupils see [default: their browser's, and English on paper]
    #[arg(long = "interface", value_name = "LANGUAGE", value_parser = language())]
    pub messages: Option<Messages>,
}

/// A parser for `--interface`.
fn language() -> impl TypedValueParser<Value = Messages> {
    PossibleValuesParser::new(Messages::all().map(Messages::tag))
        .try_map(|tag| Messages::tagged(&tag).ok_or("not listed"))
}

/// How a class answers.
#[derive(Args, Clone, Copy)]
pub struct Answering {
    /// How the quiz is answered; "any" lets each pupil choose, and "learn" goes from choice to typing [default: typing]
    #[arg(long, value_name = "WAY", value_parser = one_of(AnswerBy::ALL.map(|way| (way.id(), way))))]
    pub answer_by: Option<AnswerBy>,
}

/// What a class plays.
#[derive(Args, Debug, Default, PartialEq)]
pub struct ClassGame {
    /// Which game [default: title for books, quiz for cards with clues, else puzzle]
    #[arg(long, value_parser = one_of(Game::ALL.map(|game| (game.id(), game))))]
    pub game: Option<Game>,
    #[command(flatten)]
    pub options: GameFlags,
    #[command(flatten)]
    pub read: DeckFlags,
}

/// What kind of room is opened.
#[derive(Args, Debug, Default, PartialEq)]
pub struct RoomFlags {
    /// What the room is called [default: the deck's name]
    #[arg(long)]
    pub name: Option<String>,
    /// Make it a test: one order, one attempt, and no verdicts until you release them
    #[arg(long, conflicts_with = "guesses")]
    pub test: bool,
    /// Do not let pupils look at the list before they play
    #[arg(long)]
    pub no_look: bool,
    /// Whether the quiz forgives missing accents and small slips [default: strict]
    #[arg(long, value_parser = marking())]
    pub marking: Option<Marking>,
}

/// The arguments of `serve`.
#[derive(Args)]
pub struct Serve {
    /// Open a room on these files or decks at once
    #[arg(value_name = "DECK")]
    pub decks: Vec<PathBuf>,
    /// The port; 0 takes a free one
    #[arg(long, default_value_t = 8040)]
    pub port: u16,
    /// Let other devices on the network connect
    #[arg(long)]
    pub lan: bool,
    /// Listen on this address of the computer
    #[arg(long, value_name = "ADDRESS", conflicts_with = "lan")]
    pub bind: Option<IpAddr>,
    #[command(flatten)]
    pub interface: Interface,
    #[command(flatten)]
    pub room: RoomFlags,
    #[command(flatten)]
    pub answering: Answering,
    #[command(flatten)]
    pub class: ClassGame,
}

/// The arguments of `print`.
#[derive(Args)]
pub struct Print {
    /// A file, one of your decks or a built-in one; several make one worksheet
    #[arg(value_name = "DECK", required = true)]
    pub decks: Vec<PathBuf>,
    /// Write to this file, and not to standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The worksheet's title [default: the names of the game and the deck]
    #[arg(long)]
    pub title: Option<String>,
    /// List the answers at the top, to choose from
    #[arg(long)]
    pub word_bank: bool,
    /// Make a look, cover, write, check worksheet for spellings
    #[arg(long, conflicts_with = "word_bank")]
    pub look_cover: bool,
    /// Make a test: numbered lines, and for spellings a script to read aloud
    #[arg(long, conflicts_with_all = ["look_cover", "game"])]
    pub test: bool,
    /// Use type of 18 points or more
    #[arg(long)]
    pub large_print: bool,
    #[command(flatten)]
    pub interface: Interface,
    #[command(flatten)]
    pub class: ClassGame,
}

/// The arguments of `page`.
#[derive(Args)]
pub struct Page {
    /// Make a hand-out of these files or decks [default: the whole page]
    #[arg(value_name = "DECK")]
    pub decks: Vec<PathBuf>,
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// Write a SCORM 1.2 zip, which reports the score to a learning platform
    #[arg(long, conflicts_with = "homework")]
    pub scorm: bool,
    #[command(flatten)]
    pub pupils: ForPupils,
}

/// The arguments of `site`.
#[derive(Args)]
pub struct SiteFlags {
    /// The folder to write it in
    #[arg(short, long, value_name = "DIR")]
    pub output: PathBuf,
    #[command(flatten)]
    pub interface: Interface,
}

/// The arguments of `link`.
#[derive(Args)]
pub struct LinkFlags {
    /// A file, one of your decks or a built-in one; several make one link
    #[arg(value_name = "DECK", required_unless_present = "game")]
    pub decks: Vec<PathBuf>,
    /// The address of the folder that `guesswork site` wrote, once it is on the web
    #[arg(long, value_name = "URL", value_parser = site)]
    pub site: Site,
    #[command(flatten)]
    pub pupils: ForPupils,
}

/// A parser for `--site`.
fn site(typed: &str) -> Result<Site, String> {
    Site::at(typed).ok_or_else(|| english!("bad-site"))
}

/// What a hand-out or a link plays.
#[derive(Args)]
pub struct ForPupils {
    /// Make it today's homework: pupils give their names first
    #[arg(long)]
    pub homework: bool,
    /// Do not let pupils look at the list before they play
    #[arg(long)]
    pub no_look: bool,
    /// Whether the quiz forgives missing accents and small slips [default: strict]
    #[arg(long, value_parser = marking())]
    pub marking: Option<Marking>,
    #[command(flatten)]
    pub answering: Answering,
    #[command(flatten)]
    pub interface: Interface,
    #[command(flatten)]
    pub class: ClassGame,
}

/// The arguments of `collect`.
#[derive(Args)]
pub struct Collect {
    /// The link that pupils were sent, or a file: their hand-out, or a text with that link
    pub link: String,
    /// Files with their codes: messages, a form's CSV or spreadsheet, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub output: Output,
}
