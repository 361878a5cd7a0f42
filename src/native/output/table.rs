//! Tables: rows of cells as aligned text.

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
