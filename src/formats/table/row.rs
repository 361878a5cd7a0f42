//! One row of any table, whether it came from text, a sheet or an Anki note.

use std::borrow::Cow;

use super::names::Name;
use crate::formats::report::Place;

/// One row of any table.
#[derive(Clone)]
pub struct Row<'t> {
    /// Where it is.
    pub place: Place,
    /// Its cells, as they were written.
    pub cells: Vec<Cow<'t, str>>,
    /// Whether a blank row stands above it.
    pub after_blank: bool,
}

impl Default for Row<'_> {
    fn default() -> Self {
        Self { place: Place::Line(0), cells: Vec::new(), after_blank: false }
    }
}

impl Row<'_> {
    /// The cell in a column, or nothing.
    pub fn cell(&self, at: usize) -> &str {
        self.cells.get(at).map_or("", |cell| cell)
    }

    /// The cells that hold something.
    pub(super) fn filled_cells(&self) -> impl Iterator<Item = &str> {
        self.cells
            .iter()
            .map(|cell| &**cell)
            .filter(|cell| cell.contains(|c: char| !c.is_whitespace() && c != '\u{1a}'))
    }

    /// How many cells hold something.
    pub fn filled(&self) -> usize {
        self.filled_cells().count()
    }

    /// The row's only text, if it has just one.
    pub fn lone(&self) -> Option<&str> {
        let mut filled = self.filled_cells();
        match (filled.next(), filled.next()) {
            (Some(only), None) => Some(only),
            _ => None,
        }
    }

    /// The row read as a header.
    pub fn names(&self) -> Vec<Name> {
        self.cells.iter().map(|cell| Name::of(cell)).collect()
    }

    /// The first hundred tags in some columns, each of which may list several.
    pub fn tags(&self, columns: &[usize]) -> Vec<String> {
        columns
            .iter()
            .flat_map(|&at| self.cell(at).split([',', ';']))
            .take(100)
            .map(String::from)
            .collect()
    }

    /// The place of one of its cells.
    pub(super) fn place_of(&self, column: usize) -> Place {
        match &self.place {
            Place::Cell(sheet, row, _) => Place::Cell(sheet.clone(), *row, column),
            other => other.clone(),
        }
    }
}
