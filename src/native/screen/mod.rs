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

use crate::session::{Choice, Session};

/// What is left on the ordinary screen afterwards, where it can be copied.
#[derive(Default)]
struct Parting {
    lines: Vec<String>,
    notices: Vec<String>,
}

/// Plays one session.
pub fn play(session: Session) -> Result<()> {
    with_terminal(|terminal| game::run(terminal, session))
}

/// Shows the home screen, and plays whatever `open` makes of each choice.
pub fn home(open: &dyn Fn(Choice) -> Result<Session>) -> Result<()> {
    with_terminal(|terminal| home::run(terminal, open))
}

/// Takes over the terminal for `screens`, and gives it back before anything is printed.
fn with_terminal(screens: impl FnOnce(&mut Terminal) -> Result<Parting>) -> Result<()> {
    let parting = screens(&mut Terminal::open()?)?;
    super::output::notices(parting.notices);
    Ok(super::output::write_lines(&mut io::stdout(), parting.lines)?)
}
