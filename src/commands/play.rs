//! The menu, the three games and the daily.

use anyhow::Result;
use jiff::civil::Date;

use crate::cli::options::{GameFlags, Play};
use crate::cli::{Mode, Puzzle, Quiz};
use crate::engine::settings::Game;
use crate::library::Source;
use crate::library::builtin::ENGLISH;
use crate::sitting::{Choice, Plan, Sitting};
use crate::ui::line::{self, Console};

/// The plan that a game's flags describe.
pub fn plan(game: Game, flags: Play) -> Result<Plan> {
    let source = Source::or_default(flags.deck.as_deref(), game)?;
    Ok(Plan { source, read: flags.read.into(), ..flags.game.plan(game) })
}

/// `guesswork puzzle`.
pub fn puzzle(flags: Puzzle, mode: Mode) -> Result<()> {
    let Puzzle { instructions, coach, evil, dictionary, play } = flags;
    let english = (evil && play.deck.is_none()).then_some(Source::Builtin(&ENGLISH));
    let dictionary = dictionary.as_deref().map(Source::named).transpose()?;
    let plan = plan(Game::Puzzle, play)?;
    let plan =
        Plan { source: english.unwrap_or(plan.source), instructions, evil, dictionary, ..plan };
    Ok(line::play(&mut start(plan, mode)?, &mut Console::new(), coach)?)
}

/// `guesswork quiz`.
pub fn quiz(flags: Quiz, mode: Mode) -> Result<()> {
    let mut plan = plan(Game::Quiz, flags.play)?;
    plan.settings.marking = flags.marking;
    game(plan, mode)
}

/// Plays one game.
pub fn game(plan: Plan, mode: Mode) -> Result<()> {
    run(start(plan, mode)?, mode)
}

/// `guesswork daily`.
pub fn daily(date: Option<Date>, mode: Mode) -> Result<()> {
    run(start_daily(date, mode)?, mode)
}

/// `guesswork` alone.
pub fn menu(flags: &GameFlags, mode: Mode) -> Result<()> {
    let open = |choice| match choice {
        Choice::Game(game, deck) => {
            let plan = flags.clone().plan(game);
            start(Plan { source: deck.unwrap_or(plan.source), ..plan }, mode)
        }
        Choice::Daily => start_daily(None, mode),
    };
    match line::menu::choose(&mut Console::new())? {
        Some(choice) => run(open(choice)?, mode),
        None => Ok(()),
    }
}

/// Makes a game ready. Line mode plays one round unless told otherwise.
fn start(plan: Plan, _mode: Mode) -> Result<Sitting> {
    Sitting::game(Plan { rounds: plan.rounds.or(Some(1)), ..plan })
}

/// Makes a date's daily ready, or today's.
fn start_daily(date: Option<Date>, _mode: Mode) -> Result<Sitting> {
    Sitting::daily(date.unwrap_or_else(|| jiff::ZonedDateTime::now().date()))
}

/// Plays a sitting in the front end that suits the terminal.
fn run(mut sitting: Sitting, _mode: Mode) -> Result<()> {
    Ok(line::play(&mut sitting, &mut Console::new(), false)?)
}
