//! What commands print: notices, lines, tables and charts.

pub mod chart;
pub mod stats;
pub mod table;

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::engine::letters::clean;

/// Says something on standard error, as one line without control codes.
pub fn aside(text: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", clean(text));
}

/// Says something as an [`aside`], in the program's name.
pub fn notice(text: &str) {
    aside(&format!("guesswork: {text}"));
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
    for line in lines {
        writeln!(out, "{}", line.as_ref())?;
    }
    Ok(())
}

/// A bar for `total` steps, or a spinner, on standard error if that is a terminal. It says what it
/// is `doing`, and goes when it is dropped.
pub fn progress_bar(doing: &str, total: Option<usize>) -> ProgressBar {
    let bar = if total.is_some() { "{bar:30} " } else { "" };
    let style = ProgressStyle::with_template(&format!("{{spinner}} {bar}{doing}, {{elapsed}}"))
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(total.unwrap_or(0) as u64)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(std::time::Duration::from_millis(120));
    bar
}
