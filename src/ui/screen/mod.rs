//! The full-screen front end. Each screen is a blocking loop: draw, wait for a key, act.

mod game;
mod home;
mod keys;
mod note;
mod open_file;
mod page;
mod picture;
mod round_page;
mod terminal;
mod text;
mod tiles;
mod typing;

use std::io;

use anyhow::Result;
use terminal::Terminal;

use crate::sitting::{Choice, Sitting};

/// What is left on the ordinary screen afterwards, where it can be copied.
#[derive(Default)]
struct Parting {
    lines: Vec<String>,
    notices: Vec<String>,
}

/// Plays one sitting.
pub fn play(sitting: Sitting) -> Result<()> {
    with_terminal(|terminal| game::run(terminal, sitting))
}

/// Shows the home screen, and plays whatever `open` makes of each choice.
pub fn home(open: &dyn Fn(Choice) -> Result<Sitting>) -> Result<()> {
    with_terminal(|terminal| home::run(terminal, open))
}

/// Takes over the terminal for `screens`, and gives it back before anything is printed.
fn with_terminal(screens: impl FnOnce(&mut Terminal) -> Result<Parting>) -> Result<()> {
    let parting = screens(&mut Terminal::open()?)?;
    super::notices(parting.notices);
    Ok(super::write_lines(&mut io::stdout(), parting.lines)?)
}
