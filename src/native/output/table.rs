//! Tables: rows of cells as aligned text or as CSV.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

/// A column is padded to this width at most, so that one long cell does not spoil the rest.
const WIDEST: usize = 48;

/// Rows with their columns lined up.
pub fn aligned(rows: &[Vec<String>]) -> impl Iterator<Item = String> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let width = |at: usize| {
        rows.iter().filter_map(|row| row.get(at)).map(|cell| cell.width().min(WIDEST)).max()
    };
    let widths: Vec<usize> = (0..columns).filter_map(width).collect();
    let pad = |(cell, width): (&String, &usize)| {
        format!("{cell}{}", " ".repeat(width.saturating_sub(cell.width()) + 2))
    };
    rows.iter()
        .map(move |row| row.iter().zip(&widths).map(pad).collect::<String>().trim_end().to_owned())
}

/// Writes rows with their columns lined up.
pub fn write_text(out: &mut impl Write, rows: &[Vec<String>]) -> io::Result<()> {
    super::write_lines(out, aligned(rows))
}

/// Writes rows as CSV in which no cell can be taken for a formula.
pub fn write_csv(
    out: &mut impl Write,
    rows: impl IntoIterator<Item = Vec<String>>,
) -> io::Result<()> {
    let defuse = |cell: String| {
        let is_year = cell.starts_with('-') && cell.parse::<i64>().is_ok();
        if cell.starts_with(['=', '+', '-', '@', '\t', '\r']) && !is_year {
            format!("'{cell}")
        } else {
            cell
        }
    };
    let mut csv = csv::Writer::from_writer(out);
    for row in rows {
        csv.write_record(row.into_iter().map(defuse)).map_err(|error| match error.into_kind() {
            // Its kind is kept, so that a closed pipe is known for one.
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })?;
    }
    csv.flush()
}
