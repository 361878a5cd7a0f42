//! The full-screen front end. Each screen is a blocking loop: draw, wait for a key, act.

mod flashcard_page;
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

use game::Parting;
use terminal::Terminal;

use crate::messages::Messages;
use crate::native::error::Result;
use crate::native::play::{Choice, Play};

/// The full screen is in English.
const MESSAGES: Messages = Messages::ENGLISH;

/// Plays one session.
pub fn play(play: Play) -> Result<()> {
    with_terminal(|terminal| game::run(terminal, play))
}

/// Shows the home screen, and plays whatever `open` makes of each choice.
pub fn home(open: &dyn Fn(Choice) -> Result<Play>) -> Result<()> {
    with_terminal(|terminal| home::run(terminal, open))
}

/// Takes over the terminal for `screens`, and gives it back before anything is printed.
fn with_terminal(screens: impl FnOnce(&mut Terminal) -> Result<Parting>) -> Result<()> {
    let parting = screens(&mut Terminal::open()?)?;
    super::output::notices(parting.notices);
    Ok(super::output::write_lines(&mut io::stdout(), parting.lines)?)
}
