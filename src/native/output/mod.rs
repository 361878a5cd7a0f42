//! What commands print: notices, lines, tables and charts.

pub mod chart;
pub mod stats;
pub mod table;

use std::io::{self, Write};

use crate::engine::letters::clean;

/// Says something on standard error, as one line without control codes.
pub fn notice(text: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "guesswork: {}", clean(text));
}

/// Says each of `texts` as a [`notice`].
pub fn notices(texts: impl IntoIterator<Item = impl AsRef<str>>) {
    for text in texts {
        notice(text.as_ref());
    }
}

/// Writes each of `lines` on a line of its own.
pub fn write_lines(
    out: &mut impl Write,
    lines: impl IntoIterator<Item = impl AsRef<str>>,
) -> io::Result<()> {
    lines.into_iter().try_for_each(|line| writeln!(out, "{}", line.as_ref()))
}
