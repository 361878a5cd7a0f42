//! The menu, the three games, and the daily.

use std::io::{self, IsTerminal};

use chrono::NaiveDate;

use super::load_if_named;
use super::printing::print_lines;
use crate::decks::LoadedDeck;
use crate::engine::settings::Game;
use crate::formats::ReadOptions;
use crate::messages::Messages;
use crate::native::cli::Mode;
use crate::native::cli::games::{DailyFlags, PlayFlags, Puzzle, Quiz};
use crate::native::cli::options::GameFlags;
use crate::native::error::Result;
use crate::native::line::{self, Console};
use crate::native::play::{Choice, GameRequest, Play};
use crate::native::sources::Source;
use crate::native::{screen, system};
use crate::session::{GameOptions, Phase, ReviewOptions};

/// What a game's flags ask for.
fn request(game: Game, evil: bool, flags: PlayFlags) -> Result<GameRequest> {
    let options = GameOptions { evil, weak: flags.weak, ..flags.game.for_game(game) };
    let source = Source::all_named(&flags.decks)?;
    Ok(GameRequest { read: flags.read.into(), ..GameRequest::new(options, source) })
}

/// `guesswork puzzle`.
pub fn puzzle(flags: Puzzle, mode: Mode) -> Result<()> {
    let dictionary = flags.dictionary.as_deref().map(Source::named).transpose()?;
    let mut request = request(Game::Puzzle, flags.evil, flags.play)?;
    request.instructions = flags.instructions;
    request.dictionary = dictionary;
    run(start(request, mode)?, mode, flags.coach)
}

/// `guesswork quiz`.
pub fn quiz(flags: Quiz, mode: Mode) -> Result<()> {
    if flags.sounds {
        return print_lines(Messages::ENGLISH.klingon_guide());
    }
    let mut request = request(Game::Quiz, false, flags.play)?;
    request.options.settings.marking = flags.marking;
    request.options.settings.answer_by = flags.answer_by;
    run(start(request, mode)?, mode, false)
}

/// `guesswork title`.
pub fn title(flags: PlayFlags, mode: Mode) -> Result<()> {
    run(start(request(Game::Title, false, flags)?, mode)?, mode, false)
}

/// `guesswork daily`.
pub fn daily(DailyFlags { deck, date, read }: DailyFlags, mode: Mode) -> Result<()> {
    let list = load_if_named(deck.as_deref(), &read.into())?;
    run(start_daily(date.unwrap_or_else(today), list, mode)?, mode, false)
}

/// Makes a daily ready. Line mode always deals all its rounds, since scripts expect them.
fn start_daily(date: NaiveDate, list: Option<LoadedDeck>, mode: Mode) -> Result<Play> {
    Play::daily(date, list, is_full_screen(mode), !mode.no_save)
}

/// `guesswork` alone.
pub fn menu(flags: &GameFlags, mode: Mode) -> Result<()> {
    let load =
        |deck: Option<Source>| deck.map(|source| source.load(&ReadOptions::default())).transpose();
    let open = |choice| match choice {
        Choice::Game(game, deck) => {
            start(GameRequest::new(flags.clone().for_game(game), deck), mode)
        }
        Choice::Daily(deck) => start_daily(today(), load(deck)?, mode),
        Choice::Review(deck) => Play::review(
            load(deck)?,
            if is_full_screen(mode) {
                ReviewOptions::for_screen()
            } else {
                ReviewOptions::default()
            },
            !mode.no_save,
        ),
    };
    if is_full_screen(mode) {
        return screen::home(&open);
    }
    match line::menu::choose(&mut Console::new())? {
        Some(choice) => run(open(choice)?, mode, false),
        None => Ok(()),
    }
}

/// The local date.
fn today() -> NaiveDate {
    system::now().date()
}

/// Whether to use the whole screen, and not line mode.
pub fn is_full_screen(mode: Mode) -> bool {
    let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    !mode.plain && !dumb && io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Makes a game ready. Line mode plays one round unless told otherwise.
fn start(mut request: GameRequest, mode: Mode) -> Result<Play> {
    if request.options.rounds.is_none() && !is_full_screen(mode) {
        request.options.rounds = Some(1);
    }
    Play::game(request, !mode.no_save)
}

/// Plays in the front end that suits the terminal. With nothing to play, there is only a line to
/// print.
pub fn run(play: Play, mode: Mode, coach: bool) -> Result<()> {
    if is_full_screen(mode) && play.session.phase() != Phase::Finished {
        screen::play(play)
    } else {
        Ok(line::play(play, &mut Console::new(), coach)?)
    }
}
