//! The installed program: its command line, its three front ends, and its files on disk.

pub mod cli;
pub mod commands;
pub mod library;
mod line;
pub mod output;
mod rooms;
mod screen;
mod server;
