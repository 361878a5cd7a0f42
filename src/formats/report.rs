//! What a reader found, guessed and skipped.

use std::fmt;
use std::sync::Arc;

/// Where something is in a list.
#[derive(Clone, Debug)]
pub enum Place {
    /// A line of text, from 1.
    Line(usize),
    /// A spreadsheet's cell: the sheet, the row from 1 and the column from 0.
    Cell(Arc<str>, usize, usize),
    /// An Anki package's note, from 1.
    Note(usize),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// A column's letters: A to Z, then AA.
        fn letters(column: usize) -> String {
            let last = char::from(b'A' + (column % 26) as u8);
            (column / 26).checked_sub(1).map(letters).unwrap_or_default() + &last.to_string()
        }
        match self {
            Self::Line(line) => write!(f, "line {line}"),
            Self::Cell(sheet, row, column) => {
                write!(f, "cell {}{row} of sheet {sheet}", letters(*column))
            }
            Self::Note(note) => write!(f, "note {note}"),
        }
    }
}

/// A row that gave no card.
#[derive(Clone, Debug)]
pub struct Skipped {
    /// Where it is.
    pub place: Place,
    /// Why it gave none.
    pub reason: &'static str,
}

/// Something that the list left open.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Assumption {
    /// What was done, and why.
    pub what: String,
    /// The option that overrides it.
    pub option: &'static str,
}

impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (change with {})", self.what, self.option)
    }
}

/// How a list was read.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The kind of file, such as `anki-package`.
    pub format: &'static str,
    /// The text's encoding.
    pub encoding: &'static str,
    /// What stands between cells, in a text table.
    pub separator: Option<String>,
    /// Each use, such as `answer`, with the column that serves it.
    pub columns: Vec<(&'static str, String)>,
    /// Every column that could be chosen, by its name or its first cell.
    pub all_columns: Vec<String>,
    /// The first [`Report::MOST_LISTED`] rows that gave no card.
    pub skipped: Vec<Skipped>,
    /// How many rows gave no card.
    pub skipped_count: usize,
    /// What had to be guessed.
    pub assumptions: Vec<Assumption>,
}

impl Report {
    /// Past this many, skipped rows are only counted, so that a huge bad file stays cheap.
    pub const MOST_LISTED: usize = 200_000;
}
