//! Line mode: prompts and replies, for pipes and screen readers. It never moves the cursor.

mod console;
pub mod menu;

use std::io;

pub use console::Console;

use super::output::notices;
use crate::engine::moves::Action;
use crate::engine::round::{Round, is_quit};
use crate::engine::view::RoundView;
use crate::messages;
use crate::session::{Progress, Session};

/// Plays a session to its end, with the `coach` after each puzzle if asked.
pub fn play(session: &mut Session, console: &mut Console, coach: bool) -> anyhow::Result<()> {
    let several = !matches!(session.progress(), Progress::Round(_, Some(1)));
    let mut farewell = None;
    show_notices(session);
    while session.has_next() {
        show_instructions(session, console)?;
        console.say(several.then(|| messages::progress(session.progress())))?;
        farewell = None;
        if !deal(session, console)? {
            break;
        }
        if let Some(view) = run_round(session, console)? {
            show_result(&view, console)?;
            farewell = messages::farewell(&view);
        }
        if let Some(review) = coach.then(|| session.coach()).transpose()?.flatten() {
            console.say(
                [String::new(), "Coach".to_owned()].into_iter().chain(messages::coach(&review)),
            )?;
        }
        console.say(
            (several && session.score().played > 0).then(|| messages::score(session.score())),
        )?;
        console.say(session.has_next().then_some(""))?;
    }
    show_closing(session, console)?;
    if let Some(prompt) = farewell {
        console.ask(prompt)?;
    }
    Ok(())
}

/// Passes on what the session has to say about files.
fn show_notices(session: &mut Session) {
    notices(session.take_notices());
}

/// Shows a game's instructions, before its first round.
fn show_instructions(session: &Session, console: &Console) -> io::Result<()> {
    let (briefing, first) = session.briefing();
    let lines = if first { messages::welcome(&briefing) } else { Vec::new() };
    console.say(lines.iter().map(String::as_str).chain((!lines.is_empty()).then_some("")))
}

/// Deals a round, asking for a consonant if one is needed. False if the player quits instead.
fn deal(session: &mut Session, console: &mut Console) -> io::Result<bool> {
    let consonants = session.consonants();
    if consonants.is_empty() {
        return Ok(session.deal("").is_ok());
    }
    while let Some(typed) =
        console.ask(&format!("{} ", messages::WHICH_CONSONANT))?.filter(|typed| !is_quit(typed))
    {
        if session.deal(&typed).is_ok() {
            return Ok(true);
        }
        console.say([messages::invalid_consonant(&consonants)])?;
    }
    Ok(false)
}

/// Runs the loop of one round: show the state, read a guess, apply it. Gives the last
/// view, unless the round was withdrawn.
fn run_round(session: &mut Session, console: &mut Console) -> io::Result<Option<RoundView>> {
    let mut opening = true;
    while let Some(view) = session.round().map(Round::view) {
        if view.ending.is_some() {
            return Ok(Some(view));
        }
        show_state(&view, std::mem::take(&mut opening), console)?;
        let typed = console.ask(&messages::prompt(&view))?;
        apply_guess(session, typed.as_deref(), console)?;
    }
    Ok(None)
}

/// Shows the board and, at the opening of a round, its clues.
fn show_state(view: &RoundView, opening: bool, console: &Console) -> io::Result<()> {
    let details = view.details.iter().filter(|_| opening).map(messages::detail);
    console.say(details.chain(messages::board(view)))
}

/// Applies what was typed, and gives the verdict. The end of input quits.
fn apply_guess(session: &mut Session, typed: Option<&str>, console: &Console) -> io::Result<()> {
    let event = match typed {
        Some(line) => session.submit(line),
        None => session.play(Action::Quit),
    };
    show_notices(session);
    console.say(messages::verdict(&event))
}

/// Shows how a round ended.
fn show_result(view: &RoundView, console: &Console) -> io::Result<()> {
    console.say(messages::line_ending(view))
}

/// Shows what the player takes away. A script has no friend to send a command to.
fn show_closing(session: &mut Session, console: &Console) -> io::Result<()> {
    let closing = session.closing();
    let lines = messages::closing(&closing);
    if lines.is_empty() || (closing.is_replay() && !console.is_attended()) {
        return Ok(());
    }
    console.say(session.round().map(|_| String::new()).into_iter().chain(lines))
}
