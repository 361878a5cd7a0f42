//! One row of any list: a line of text, a row of a table or sheet, a record or an Anki note.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::names::Name;
use super::values;
use crate::formats::builder::DeckBuilder;
use crate::formats::report::{Place, Skip};

/// Columns past this many are not looked at.
pub const MOST_COLUMNS: usize = 256;

/// One row of any list.
#[derive(Clone)]
pub struct Row<'t> {
    /// Where it is.
    pub place: Place,
    /// Its cells, as they were written.
    pub cells: Vec<Cow<'t, str>>,
    /// Whether a blank row stands above it.
    pub after_blank: bool,
    /// The heading that its document puts it under.
    pub group: Option<Arc<str>>,
    /// The part of its first cell that is bold, italic or a link.
    pub marked: Option<Range<usize>>,
    /// What it was cut at, for want of its list's separator.
    pub stray: Option<&'static str>,
}

impl<'t> Row<'t> {
    /// A row with nothing special about it.
    pub fn new(place: Place, cells: Vec<Cow<'t, str>>) -> Self {
        Self { place, cells, after_blank: false, group: None, marked: None, stray: None }
    }

    /// The cell in a column, or nothing.
    pub fn cell(&self, at: usize) -> &str {
        self.cells.get(at).map_or("", |cell| cell)
    }

    /// The cells that hold something.
    pub fn filled_cells(&self) -> impl Iterator<Item = &str> {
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

    /// Reports that it gave no card.
    pub fn skip(&self, reason: Skip, builder: &mut DeckBuilder) {
        builder.skip(&self.place, reason, self.filled_cells());
        if !matches!(reason, Skip::Heading | Skip::Reverse) {
            builder.unused += self.filled_cells().map(values::size_of_words).sum::<usize>();
        }
    }

    /// The place of one of its cells.
    pub fn place_of(&self, column: usize) -> Place {
        match &self.place {
            Place::Cell(sheet, row, _) => Place::Cell(sheet.clone(), *row, column),
            other => other.clone(),
        }
    }
}
