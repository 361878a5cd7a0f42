//! One sheet as it looks, whatever format it came from.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::formats::builder::DeckBuilder;
use crate::formats::error::{ReadError, Result};
use crate::formats::limits::{LARGEST_FILE, MOST_CELLS};
use crate::formats::report::{Place, Skip};
use crate::formats::table::row::{MOST_COLUMNS, Row};

/// How many cells, and how much text, a workbook has had so far.
#[derive(Default)]
pub struct Tally {
    cells: u64,
    text: u64,
}

impl Tally {
    /// Counts `cells` that each hold `text` bytes, unless that passes a limit.
    pub fn add(&mut self, cells: u64, text: usize) -> Result<()> {
        self.cells = self.cells.saturating_add(cells);
        self.text = self.text.saturating_add(cells.saturating_mul(text as u64));
        if self.cells > MOST_CELLS as u64 {
            Err(ReadError::TooManyCells)
        } else if self.text > LARGEST_FILE as u64 {
            Err(ReadError::TooMuchInCells)
        } else {
            Ok(())
        }
    }
}

/// A sheet. Rows and columns count from 0.
#[derive(Default)]
pub struct Grid {
    /// Its name.
    pub name: String,
    /// Whether the whole sheet is hidden.
    pub is_hidden: bool,
    /// The row, column and text of each filled cell.
    cells: Vec<(usize, usize, String)>,
    /// The rows of each merged range, with its first column.
    merged: Vec<(RangeInclusive<usize>, usize)>,
    /// The hidden rows that may have something in them.
    pub hidden_rows: BTreeSet<usize>,
    hidden_columns: BTreeSet<usize>,
}

impl Grid {
    /// Fills a cell.
    pub fn put(
        &mut self,
        row: usize,
        column: usize,
        text: String,
        tally: &mut Tally,
    ) -> Result<()> {
        if !text.trim().is_empty() && column < MOST_COLUMNS {
            tally.add(1, text.len())?;
            self.cells.push((row, column, text));
        }
        Ok(())
    }

    /// Merges some rows of a column. A range that is also wide is filled only downwards, since
    /// one that runs across is a title.
    pub fn merge(&mut self, rows: RangeInclusive<usize>, column: usize) {
        if rows.end() > rows.start() {
            self.merged.push((rows, column));
        }
    }

    /// Hides some columns.
    pub fn hide_columns(&mut self, first: usize, last: usize) {
        self.hidden_columns.extend(first..=last.min(MOST_COLUMNS));
    }

    /// The visible rows that have something in them, and about how many there are.
    pub fn rows(
        mut self,
        label: Arc<str>,
        tally: &mut Tally,
        builder: &mut DeckBuilder,
    ) -> Result<(impl Iterator<Item = Row<'static>> + use<>, usize)> {
        self.cells.sort_by_key(|&(row, column, _)| (row, column));
        self.fill_merged(tally)?;
        let mut reported_columns = BTreeSet::new();
        let mut reported_row = None;
        self.cells.retain(|&(row, column, _)| {
            let is_first = if self.hidden_rows.contains(&row) {
                reported_row.replace(row) != Some(row)
            } else if self.hidden_columns.contains(&column) {
                reported_columns.insert(column)
            } else {
                return true;
            };
            if is_first {
                builder.skip(&Place::Cell(label.clone(), row + 1, column), Skip::Hidden, []);
            }
            false
        });
        let size = self.cells.chunk_by(|a, b| a.0 == b.0).count();
        let mut cells = self.cells.into_iter().peekable();
        let mut next = 0;
        let rows = std::iter::from_fn(move || {
            let number = cells.peek()?.0;
            let mut row = Row::new(Place::Cell(label.clone(), number + 1, 0), Vec::new());
            row.after_blank = number > next && !self.hidden_rows.contains(&(number - 1));
            next = number + 1;
            while let Some((_, column, text)) = cells.next_if(|cell| cell.0 == number) {
                row.cells.resize(column, Cow::Borrowed(""));
                row.cells.push(Cow::Owned(text));
            }
            Some(row)
        });
        Ok((rows, size))
    }

    /// Copies the text of each merged range into its other rows, where those have anything else.
    fn fill_merged(&mut self, tally: &mut Tally) -> Result<()> {
        let mut copies = Vec::new();
        for (rows, column) in &self.merged {
            let Ok(first) =
                self.cells.binary_search_by_key(&(*rows.start(), *column), |cell| (cell.0, cell.1))
            else {
                continue;
            };
            let text = &self.cells[first].2;
            let mut last = *rows.start();
            for (row, _, _) in self.cells[first..].iter().take_while(|cell| cell.0 <= *rows.end()) {
                if *row > last {
                    tally.add(1, text.len())?;
                    copies.push((*row, *column, text.clone()));
                    last = *row;
                }
            }
        }
        self.cells.extend(copies);
        self.cells.sort_by_key(|&(row, column, _)| (row, column));
        self.cells.dedup_by_key(|cell| (cell.0, cell.1));
        Ok(())
    }
}
