//! Word games from your own lists. This file only hands over, and turns errors into an exit
//! status.

mod engine;
mod formats;
mod messages;
mod native;
mod progress;
mod session;
mod storage;

use native::{cli, commands, output};
use std::io;
use std::process::ExitCode;

/// Runs the command that the arguments name.
fn main() -> ExitCode {
    formats::hush_guarded_panics();
    match commands::run(cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::notice(&format!("{error:#}"));
            ExitCode::from(if error.is::<session::Misuse>() { 2 } else { 1 })
        }
    }
}

/// Whether whoever was reading the output has stopped, which is no fault.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
