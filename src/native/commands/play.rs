//! The menu, the three games, the daily and review.

use std::io::{self, IsTerminal};

use anyhow::Result;
use jiff::civil::Date;

use super::check_options_have_a_deck;
use crate::engine::settings::{Game, Settings};
use crate::formats::ReadOptions;
use crate::native::cli::Mode;
use crate::native::cli::games::{Play, Puzzle, Quiz};
use crate::native::cli::learning::ReviewFlags;
use crate::native::cli::options::GameFlags;
use crate::native::library::Source;
use crate::native::library::builtin::ENGLISH;
use crate::native::line::{self, Console};
use crate::native::screen;
use crate::progress::day::{Now, date_of};
use crate::session::{Choice, GameOptions, ReviewOptions, Session, due_count};

/// The plan that a game's flags describe.
fn plan(game: Game, flags: Play) -> Result<GameOptions> {
    let source = Source::or_default(flags.deck.as_deref(), game)?;
    Ok(GameOptions { source, read: flags.read.into(), weak: flags.weak, ..flags.game.plan(game) })
}

/// `guesswork puzzle`.
pub fn puzzle(
    Puzzle { instructions, coach, evil, dictionary, play }: Puzzle,
    mode: Mode,
) -> Result<()> {
    let english = (evil && play.deck.is_none()).then_some(Source::Builtin(&ENGLISH));
    let dictionary = dictionary.as_deref().map(Source::named).transpose()?;
    let plan = plan(Game::Puzzle, play)?;
    let plan = GameOptions {
        source: english.unwrap_or(plan.source),
        instructions,
        evil,
        dictionary,
        ..plan
    };
    run(start(plan, mode)?, mode, coach)
}

/// `guesswork quiz`.
pub fn quiz(flags: Quiz, mode: Mode) -> Result<()> {
    let mut plan = plan(Game::Quiz, flags.play)?;
    plan.settings.marking = flags.marking;
    run(start(plan, mode)?, mode, false)
}

/// `guesswork title`.
pub fn title(flags: Play, mode: Mode) -> Result<()> {
    run(start(plan(Game::Title, flags)?, mode)?, mode, false)
}

/// `guesswork daily`.
pub fn daily(date: Option<Date>, mode: Mode) -> Result<()> {
    run(Session::daily(date.unwrap_or_else(today), !mode.no_save)?, mode, false)
}

/// `guesswork review`.
pub fn review(
    ReviewFlags { deck, new, retention, marking, guesses, rounds, read }: ReviewFlags,
    mode: Mode,
) -> Result<()> {
    let options: ReadOptions = read.into();
    check_options_have_a_deck(deck.is_some(), &options)?;
    let deck = deck.as_deref().map(Source::named).transpose()?.map(|source| (source, options));
    let settings = Settings { game: Game::Quiz, guesses, marking };
    run(
        Session::review(ReviewOptions { deck, settings, new, retention, rounds }, !mode.no_save)?,
        mode,
        false,
    )
}

/// `guesswork` alone.
pub fn menu(flags: &GameFlags, mode: Mode) -> Result<()> {
    let open = |choice| match choice {
        Choice::Game(game, deck) => {
            let plan = flags.clone().plan(game);
            start(GameOptions { source: deck.unwrap_or(plan.source), ..plan }, mode)
        }
        Choice::Daily => Session::daily(today(), !mode.no_save),
        Choice::Review(deck) => {
            let deck = deck.map(|source| (source, ReadOptions::default()));
            Session::review(ReviewOptions { deck, ..ReviewOptions::default() }, !mode.no_save)
        }
    };
    if is_full_screen(mode) {
        return screen::home(&open);
    }
    match line::menu::choose(&mut Console::new(), due_count())? {
        Some(choice) => run(open(choice)?, mode, false),
        None => Ok(()),
    }
}

/// The local date.
fn today() -> Date {
    date_of(Now::read().day)
}

/// Whether to use the whole screen, and not line mode.
fn is_full_screen(mode: Mode) -> bool {
    let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    !mode.plain && !dumb && io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Makes a game ready. Line mode plays one round unless told otherwise.
fn start(plan: GameOptions, mode: Mode) -> Result<Session> {
    let rounds = plan.rounds.or((!is_full_screen(mode)).then_some(1));
    Session::game(GameOptions { rounds, ..plan }, !mode.no_save)
}

/// Plays a session in the front end that suits the terminal. With nothing to play, there is
/// only a line to print.
fn run(mut session: Session, mode: Mode, coach: bool) -> Result<()> {
    if is_full_screen(mode) && session.has_next() {
        screen::play(session)
    } else {
        line::play(&mut session, &mut Console::new(), coach)
    }
}
