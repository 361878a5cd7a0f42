//! Printing a command's report.

use std::io::{self, BufWriter, Write};

use crate::formats::rows::write_csv;
use crate::native::cli::options::Format;
use crate::native::error::Result;
use crate::native::output::{self, table};

/// Writes to standard output through a buffer.
pub(super) fn print(
    write: impl FnOnce(&mut BufWriter<io::StdoutLock>) -> io::Result<()>,
) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    write(&mut out)?;
    Ok(out.flush()?)
}

/// Prints lines of text.
pub(super) fn print_lines(lines: Vec<String>) -> Result<()> {
    print(|out| output::write_lines(out, lines))
}

/// Prints a report as JSON.
pub(super) fn print_json(report: &impl serde::Serialize) -> Result<()> {
    print(|out| {
        serde_json::to_writer_pretty(&mut *out, report)?;
        writeln!(out)
    })
}

/// Prints a header and rows as CSV, or else as aligned text.
pub(super) fn print_table(
    format: Format,
    header: &[impl ToString],
    rows: impl Iterator<Item = Vec<String>>,
) -> Result<()> {
    let rows = [header.iter().map(|name| name.to_string()).collect()].into_iter().chain(rows);
    print(|out| {
        if format == Format::Csv {
            write_csv(out, rows)
        } else {
            table::write_text(out, &rows.collect::<Vec<_>>())
        }
    })
}
