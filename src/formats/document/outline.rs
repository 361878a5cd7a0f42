//! A document's headings, list items, paragraphs and tables.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use crate::formats::report::Place;
use crate::formats::table::row::{MOST_COLUMNS, Row};

/// A line of more words than this is likelier to be prose than a card.
const WORDS_IN_A_CARD: usize = 15;

/// The most bytes of a merged cell that are repeated in the rows that it spans.
const LONGEST_MERGED: usize = 1000;

/// What a line of a document is.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A heading of this level.
    Heading(u8),
    /// An item of a list that is inside this many others.
    Item(usize),
    /// A line of a paragraph.
    Paragraph,
}

/// A document as far as it has been read.
#[derive(Default)]
pub struct Outline {
    pub(super) lines: Vec<(Kind, Row<'static>)>,
    /// Each table's rows, and whether the first is its header.
    pub(super) tables: Vec<(Vec<Row<'static>>, bool)>,
    /// The latest heading.
    heading: Option<Arc<str>>,
    /// The text of the line or cell being read.
    text: String,
    /// Its first part that is bold, italic or a link. Until that ends, the range is empty.
    marked: Option<Range<usize>>,
    /// Whether that part is still open.
    is_marking: bool,
    /// The cells so far of the table row being read.
    cells: Vec<Cow<'static, str>>,
    /// Whether the next line starts a paragraph.
    after_blank: bool,
}

impl Outline {
    /// Adds text to the line or cell being read.
    pub fn push(&mut self, text: &str) {
        self.text.extend(
            text.chars().map(|c| if matches!(c, '\n' | '\r' | '\u{a0}') { ' ' } else { c }),
        );
    }

    /// Starts or ends text that is bold, italic or a link.
    pub fn mark(&mut self, on: bool) {
        let here = self.text.len();
        match &mut self.marked {
            None if on => {
                self.marked = Some(here..here);
                self.is_marking = true;
            }
            // Word may cut one bold phrase into several runs.
            Some(span) if on && span.end == here => self.is_marking = true,
            Some(span) if !on && self.is_marking => {
                span.end = here;
                self.is_marking = false;
            }
            _ => {}
        }
    }

    /// Notes a gap before the next line.
    pub fn gap(&mut self) {
        self.after_blank = true;
    }

    /// Drops the text of the line being read.
    pub fn discard(&mut self) {
        self.text.clear();
        self.marked = None;
    }

    /// Ends the line being read, if it has any text.
    pub fn end_line(&mut self, kind: Kind, place: Place) {
        let text = std::mem::take(&mut self.text);
        let marked = self.marked.take();
        if text.trim().is_empty() {
            return;
        }
        let group = self.heading.clone();
        if let Kind::Heading(_) = kind {
            self.heading = Some(name_of(&text));
        }
        let marked = marked.filter(|span| !text[span.clone()].trim().is_empty());
        let after_blank = std::mem::take(&mut self.after_blank);
        let row = Row { after_blank, group, marked, ..Row::new(place, vec![text.into()]) };
        self.lines.push((kind, row));
    }

    /// Starts a table.
    pub fn start_table(&mut self) {
        self.tables.push((Vec::new(), false));
    }

    /// Adds the text of the cell above the one being read, into which that is merged.
    pub fn push_cell_above(&mut self) {
        if let Some(above) = self.tables.last().and_then(|(rows, _)| rows.last()) {
            let cell = above.cell(self.cells.len());
            self.text.push_str(&cell[..cell.floor_char_boundary(LONGEST_MERGED)]);
        }
    }

    /// Ends the cell being read.
    pub fn end_cell(&mut self) {
        if self.cells.len() < MOST_COLUMNS {
            self.cells.push(self.text.trim().to_owned().into());
        }
        self.discard();
    }

    /// Ends the table row being read.
    pub fn end_row(&mut self, is_header: bool, place: Place) {
        let mut row = Row::new(place, std::mem::take(&mut self.cells));
        row.group = self.heading.clone();
        if let Some((rows, has_header)) = self.tables.last_mut()
            && row.filled() > 0
        {
            *has_header |=
                is_header && rows.is_empty() && (row.filled() > 1 || row.cells.len() == 1);
            rows.push(row);
        }
    }

    /// Whether it has few lines, or most of them are too long for a card.
    pub fn is_prose(&self) -> bool {
        let is_short =
            |(_, line): &&(Kind, Row)| line.cell(0).split(' ').count() <= WORDS_IN_A_CARD;
        let short = self.lines.iter().filter(is_short).count();
        short < 3 || short * 2 < self.lines.len()
    }
}

/// A heading as a tag.
pub(super) fn name_of(heading: &str) -> Arc<str> {
    let name = heading.trim().trim_end_matches(':');
    name[..name.floor_char_boundary(200)].into()
}
