//! The installed program: its command line, its three front ends, and its files on disk.

mod cli;
mod commands;
mod database;
mod error;
mod files;
mod line;
mod output;
mod play;
mod rooms;
mod screen;
mod server;
mod shell;
mod sources;
mod system;

use std::process::ExitCode;

/// Runs the command that the arguments name, and turns any error into an exit status.
pub fn run() -> ExitCode {
    crate::formats::hush_guarded_panics();
    match commands::run(cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.is_closed_pipe() => ExitCode::SUCCESS,
        Err(error) => {
            output::notice(&error.to_string());
            ExitCode::from(error.exit_status())
        }
    }
}
