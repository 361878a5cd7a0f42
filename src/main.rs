//! Word games from your own lists.
//!
//! Everything below `native` and `browser` builds for both. `docs/architecture.md` has the layers.

// The page uses only a part of the shared layers.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod app;
#[cfg(target_family = "wasm")]
mod browser;
mod class;
mod decks;
mod engine;
mod formats;
mod html;
mod library;
mod messages;
#[cfg(not(target_family = "wasm"))]
mod native;
mod progress;
mod session;

#[cfg(test)]
mod layers;

/// Runs the command that the arguments name.
#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    native::run()
}

/// A browser has no command line. It calls `browser::Program`.
#[cfg(target_family = "wasm")]
fn main() {}
