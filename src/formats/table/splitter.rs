//! Text to rows of cells.
//!
//! The `csv` crate cannot do this job. Separators here may be several characters long, and
//! Quizlet quotes nothing, so a quote counts only if it encloses a whole cell properly.

use std::borrow::Cow;

use super::row::{MOST_COLUMNS, Row};
use crate::formats::report::Place;

/// Reads one row after another.
#[derive(Clone)]
pub struct Splitter<'t> {
    rest: &'t str,
    separator: Option<&'t str>,
    line: usize,
    /// Whether quotes enclose cells.
    pub quoting: bool,
    /// Whether every unquoted `#` at the start of a line begins a comment, as in Anki.
    pub hash_is_comment: bool,
}

impl<'t> Splitter<'t> {
    /// Splits `text` at `separator`, or only into lines.
    pub fn new(text: &'t str, separator: Option<&'t str>) -> Self {
        Self { rest: text, separator, line: 0, quoting: true, hash_is_comment: false }
    }

    /// The cells of one line of a document, which cannot be a comment.
    pub fn cells_of(line: &'t str, separator: &'t str) -> Vec<Cow<'t, str>> {
        let mut row = Row::new(Place::Line(0), Vec::new());
        Self::new(line, Some(separator)).take_cells(&mut row);
        row.cells
    }

    /// Fills `row` with the next row that is not a comment, and says whether there was one.
    fn split_row(&mut self, row: &mut Row<'t>) -> bool {
        row.cells.clear();
        while self.at_comment() {
            self.take_line();
        }
        if self.rest.is_empty() {
            return false;
        }
        row.place = Place::Line(self.line + 1);
        self.take_cells(row);
        true
    }

    /// Moves the cells of the next row to `row`.
    fn take_cells(&mut self, row: &mut Row<'t>) {
        let mut length = line_length(self.rest);
        loop {
            let before = self.rest.len();
            let cell = self.quoted_cell();
            let taken = before - self.rest.len();
            length = length.checked_sub(taken).unwrap_or_else(|| line_length(self.rest));
            let separator = if row.cells.len() < MOST_COLUMNS { self.separator } else { None };
            let found = separator.and_then(|separator| {
                Some((self.rest[..length].find(separator)?, separator.len()))
            });
            let Some((end, width)) = found else {
                let last = &self.rest[..length];
                self.end_line(length);
                row.cells.push(cell.unwrap_or(Cow::Borrowed(last)));
                return;
            };
            row.cells.push(cell.unwrap_or(Cow::Borrowed(&self.rest[..end])));
            self.rest = &self.rest[end + width..];
            length -= end + width;
        }
    }

    /// Whether the next line is a comment, a Markdown fence or a `sep=` line. `#tag|meaning` is
    /// a card, and `## Lesson` a heading.
    fn at_comment(&self) -> bool {
        let Some(after) = self.rest.strip_prefix('#') else {
            return self.rest.starts_with("```")
                || self.line == 0 && self.rest.trim_start_matches('"').starts_with("sep=");
        };
        let line = &after[..line_length(after)];
        let is_row = self.separator.is_some_and(|s| {
            line.contains(s) && (!line.starts_with(' ') || line.trim_start().starts_with(s))
        });
        self.hash_is_comment || line.starts_with("language") || !(is_row || line.starts_with('#'))
    }

    /// Passes over the rest of the line.
    fn take_line(&mut self) {
        self.end_line(line_length(self.rest));
    }

    /// Passes over `length` bytes and the line break after them.
    fn end_line(&mut self, length: usize) {
        let rest = &self.rest[length..];
        self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
        self.line += 1;
    }

    /// Takes the next cell if it is properly quoted, up to its closing quote.
    fn quoted_cell(&mut self) -> Option<Cow<'t, str>> {
        if !self.quoting {
            return None;
        }
        let inside = self.rest.trim_start_matches(' ').strip_prefix('"')?;
        let mut end = inside.find('"')?;
        while inside[end + 1..].starts_with('"') {
            end += 2 + inside[end + 2..].find('"')?;
        }
        let cell = &inside[..end];
        let after = &inside[end + 1..];
        let closes = |after: &str| {
            after.is_empty()
                || after.starts_with(['\r', '\n'])
                || self.separator.is_some_and(|s| after.starts_with(s))
        };
        if !closes(after) && !closes(after.trim_start_matches(' ')) {
            return None;
        }
        self.rest = after;
        self.line += cell.matches('\n').count().max(cell.matches('\r').count());
        Some(if cell.contains('"') {
            Cow::Owned(cell.replace("\"\"", "\""))
        } else {
            Cow::Borrowed(cell)
        })
    }
}

impl<'t> Iterator for Splitter<'t> {
    type Item = Row<'t>;

    /// The next row that is neither blank nor a comment.
    fn next(&mut self) -> Option<Row<'t>> {
        let mut row = Row::new(Place::Line(0), Vec::new());
        while self.split_row(&mut row) {
            if row.filled_cells().next().is_some() {
                return Some(row);
            }
            row.after_blank = true;
        }
        None
    }
}

/// The bytes before the first line break of any kind.
fn line_length(text: &str) -> usize {
    text.bytes().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(text.len())
}

/// The lines of `text`, with any kind of line break.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut splitter = Splitter::new(text, None);
    std::iter::from_fn(move || {
        let rest = splitter.rest;
        let length = line_length(rest);
        splitter.end_line(length);
        if rest.is_empty() { None } else { Some(&rest[..length]) }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The cells of comma-separated `text`.
    fn cells(text: &str) -> Vec<Vec<String>> {
        Splitter::new(text, Some(","))
            .map(|row| row.cells.into_iter().map(String::from).collect())
            .collect()
    }

    #[test]
    fn a_proper_quote_may_hold_separators_quotes_and_line_breaks() {
        assert_eq!(cells("\"a,b\", \"c\"\"\nd\" ,e\rf"), [vec!["a,b", "c\"\nd", "e"], vec!["f"]]);
    }

    #[test]
    fn any_other_quote_is_text_and_swallows_nothing() {
        assert_eq!(
            cells("\"a\" or b,1\"\n\"open,x\ny,z"),
            [["\"a\" or b", "1\""], ["\"open", "x"], ["y", "z"]]
        );
    }
}
