//! A table seen by its columns: their names, and their first cells.

use super::choice::Choice;
use super::names::Name;
use super::row::Row;
use crate::engine::deck::Field;
use crate::engine::letters::{Alphabet, clean};
use crate::formats::builder::DeckBuilder;
use crate::formats::error::{ReadError, Result};
use crate::formats::options::ReadOptions;
use crate::formats::report::UsedColumn;

/// The top of a table.
pub struct Columns<'a> {
    /// The header, which is empty if there is none.
    pub names: &'a [Name],
    /// The first rows, where the format has rows.
    pub rows: &'a [Row<'a>],
    /// How many columns there are.
    pub width: usize,
}

impl<'a> Columns<'a> {
    /// The columns of these rows.
    pub fn of(names: &'a [Name], rows: &'a [Row<'a>]) -> Self {
        let width = rows.iter().map(|row| row.cells.len()).fold(names.len(), usize::max);
        Self { names, rows, width }
    }

    /// Columns that are known only by their names and their number.
    pub fn named(names: &'a [Name], width: usize) -> Self {
        Self { names, rows: &[], width }
    }

    /// The filled cells of one column.
    pub fn cells(&self, at: usize) -> Vec<&'a str> {
        self.rows.iter().map(|row| row.cell(at).trim()).filter(|cell| !cell.is_empty()).collect()
    }

    /// The name of a column, if it has one.
    fn name(&self, at: usize) -> Option<&str> {
        self.names.get(at).map(|name| name.text.as_str()).filter(|name| !name.is_empty())
    }

    /// What `--columns` chooses, if it was given.
    pub fn chosen(&self, options: &ReadOptions) -> Result<Option<Choice>> {
        options
            .columns
            .as_deref()
            .map(|option| Choice::of(option, |name| self.find(name)))
            .transpose()
    }

    /// The column that a user means by a number, a name or a language.
    fn find(&self, asked: &str) -> Result<usize> {
        let by_number = (0..self.width).find(|at| asked.parse() == Ok(at + 1));
        let by_name = self.names.iter().position(|name| name.is(asked));
        let by_language = Alphabet::find(asked)
            .and_then(|language| self.names.iter().position(|name| name.tag() == language.tag()));
        by_number.or(by_name).or(by_language).ok_or_else(|| ReadError::NoSuchColumn {
            asked: asked.to_owned(),
            width: self.width,
            names: (0..self.width).filter_map(|at| self.name(at)).map(String::from).collect(),
        })
    }

    /// Reports what each column is used for. Of several sheets or note types, the first counts. Of
    /// several columns with one use, the first is its main one.
    pub fn report(&self, uses: &[(Field, Option<usize>)], builder: &mut DeckBuilder) {
        if !builder.report.columns.is_empty() {
            return;
        }
        let used = |&(field, index): &(Field, Option<usize>)| {
            let index = index?;
            Some(UsedColumn { field, index, name: self.name(index).map(String::from) })
        };
        let label = |at: usize| {
            let text = self.name(at).or(self.cells(at).first().copied()).unwrap_or_default();
            clean(&text[..text.floor_char_boundary(40)]).into_owned()
        };
        let report = &mut builder.report;
        report.roles = vec![None; self.width];
        for column in uses.iter().filter_map(used) {
            if let Some(role) = report.roles.get_mut(column.index) {
                role.get_or_insert(column.field);
            }
            if column.field != Field::Tags && report.column_of(column.field).is_none() {
                report.columns.push(column);
            }
        }
        builder.report.all_columns = (0..self.width).map(label).collect();
    }
}
