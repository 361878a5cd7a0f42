//! The front ends. Each turns input into an `Action` and paints a `View`, in the sentences of
//! [`messages`], and has no rules of its own.

pub mod chart;
pub mod line;
pub mod messages;
pub mod screen;
pub mod stats;
pub mod table;
pub mod web;

use std::io::Write;

use crate::engine::letters::clean;

/// Says something on standard error, as one line without control codes.
pub fn notice(text: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(std::io::stderr(), "guesswork: {}", clean(text));
}
