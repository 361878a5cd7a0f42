//! A document's headings, list items, paragraphs and tables, and how those become rows.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::questions;
use crate::formats::builder::DeckBuilder;
use crate::formats::error::Result;
use crate::formats::report::{Place, Skip};
use crate::formats::table::lines::{Lines, Split};
use crate::formats::table::row::{MOST_COLUMNS, Row};
use crate::formats::table::sniff::FirstRow;
use crate::formats::table::{self, Table, values};
use crate::formats::text;

/// The most tables in a document. The rows of any others are reported.
const MOST_TABLES: usize = 10_000;

/// An entry has at most this many lines under it. With more, it is the name of a group.
const MOST_UNDER_AN_ENTRY: usize = 3;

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
    lines: Vec<(Kind, Row<'static>)>,
    /// Each table's rows, and whether the first is its header.
    tables: Vec<(Vec<Row<'static>>, bool)>,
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

    /// Reads the cards of the document.
    pub fn read(mut self, builder: &mut DeckBuilder) -> Result<()> {
        for (rows, _) in self.tables.drain(self.tables.len().min(MOST_TABLES)..) {
            for row in rows.iter() {
                row.skip(Skip::Prose, builder);
            }
        }
        let stated = builder.options.separator.as_deref().map(Split::named);
        let lines: Vec<&Row> = self.lines.iter().map(|(_, line)| line).collect();
        if let Some(asked) = questions::find(&lines) {
            let is_text = |at: &&usize| !matches!(self.lines[**at].0, Kind::Heading(_));
            for &at in asked.other_lines.iter().filter(is_text) {
                lines[at].skip(Skip::Prose, builder);
            }
            for row in self.tables.iter().flat_map(|(rows, _)| rows.iter()) {
                row.skip(Skip::Prose, builder);
            }
            return table::read(vec![cards(asked.cards, builder)], builder);
        }
        if let ([(Kind::Paragraph, only)], []) = (&self.lines[..], &self.tables[..]) {
            // All of the list is in one paragraph, as it may be on one line of a text.
            let format = builder.report.format;
            text::read(only.cell(0), builder)?;
            builder.report.format = format;
            return Ok(());
        }
        if builder.is_about_books() {
            take_authors_above_titles(&mut self.lines);
        }
        let entries = if self.tables.is_empty() { under_headings(&self.lines) } else { Vec::new() };
        let (items, paragraphs) = items_and_paragraphs(self.lines);
        let mut tables = Vec::new();
        for (rows, has_header) in self.tables {
            let size = rows.len();
            let first_row = if has_header { FirstRow::Header } else { FirstRow::Unknown };
            tables.push(Table::of_cells(rows.into_iter(), size, first_row, builder));
        }
        let lists = [&items, &paragraphs]
            .map(|rows| Table::of_lines(Lines::Document(rows), stated, builder));
        // Lines that are cards themselves stand under topics, and not under words.
        let are_cards =
            |list: &Table| list.is_surely_split() && list.split() != Some(Split::At(":"));
        if entries.is_empty() || stated.is_some() || lists.iter().any(are_cards) {
            tables.extend(lists);
        } else if builder.is_about_books() {
            // The author may be in the heading, beside the title.
            tables.push(Table::of_lines(Lines::Document(&entries), None, builder));
        } else {
            tables.push(cards(entries.clone(), builder));
        }
        table::read(tables, builder)
    }
}

/// Where a person's name stands above the items of a list, puts it beside each of them.
fn take_authors_above_titles(lines: &mut Vec<(Kind, Row<'static>)>) {
    let mut author: Option<String> = None;
    let mut rest = std::mem::take(lines).into_iter().peekable();
    while let Some((kind, mut line)) = rest.next() {
        let is_above_item = matches!(rest.peek(), Some((Kind::Item(_), _)));
        let name = line.cell(0).trim_matches([' ', '[', ']', ':']);
        if !matches!(kind, Kind::Item(_)) {
            author =
                Some(name.to_owned()).filter(|name| is_above_item && values::is_a_person(name));
            if author.is_some() && kind == Kind::Paragraph {
                continue;
            }
        } else if let Some(author) = &author {
            line.cells.push(author.clone().into());
        }
        lines.push((kind, line));
    }
}

/// A heading as a tag.
fn name_of(heading: &str) -> Arc<str> {
    let name = heading.trim().trim_end_matches(':');
    name[..name.floor_char_boundary(200)].into()
}

/// A table of rows that are all cards.
fn cards<'t>(rows: Vec<Row<'t>>, builder: &DeckBuilder) -> Table<'t> {
    let size = rows.len();
    Table::of_cells(rows.into_iter(), size, FirstRow::Card, builder)
}

/// The cards of a document in which each heading is a word, with its meaning under it. There are
/// none if the headings are topics.
fn under_headings(lines: &[(Kind, Row<'static>)]) -> Vec<Row<'static>> {
    let count = |level| lines.iter().filter(|(kind, _)| *kind == Kind::Heading(level)).count();
    let level = (1..=6).max_by_key(|&level| count(level)).unwrap_or(1);
    let mut entries = Vec::new();
    for section in
        lines.chunk_by(|_, (next, _)| !matches!(next, Kind::Heading(other) if *other <= level))
    {
        if let [(Kind::Heading(own), heading), under @ ..] = section
            && *own == level
        {
            let mut entry = Row { group: None, ..heading.clone() };
            let texts = under
                .iter()
                .filter(|(kind, _)| !matches!(kind, Kind::Heading(_)))
                .map(|(_, line)| without_label(line.cell(0)));
            entry.cells.extend(texts.take(MOST_COLUMNS - 1).map(|text| text.to_owned().into()));
            entries.push(entry);
        }
    }
    let under = || entries.iter().flat_map(|entry| &entry.cells[1..]);
    let words: usize = under().map(|line| line.split(' ').count()).sum();
    let most = if words >= under().count() * 4 { 3 * MOST_UNDER_AN_ENTRY } else { 2 };
    let are_entries =
        entries.len() >= 4 && (entries.len() / 2..=entries.len() * most).contains(&under().count());
    if are_entries { entries } else { Vec::new() }
}

/// A line without a label such as `Meaning:` before it.
fn without_label(line: &str) -> &str {
    match line.split_once([':', '：']) {
        Some((label, text)) if table::names::Name::of(label).exact && !text.trim().is_empty() => {
            text
        }
        _ => line,
    }
}

/// The items of a document's lists, and the lines of its paragraphs. Items under another are its
/// meaning and notes, or else a group that it names. Where most items have a paragraph under them,
/// that is their meaning.
fn items_and_paragraphs(
    lines: Vec<(Kind, Row<'static>)>,
) -> (Vec<Row<'static>>, Vec<Row<'static>>) {
    let count = |test: fn(usize) -> bool| {
        lines.iter().filter(|(kind, _)| matches!(kind, Kind::Item(depth) if test(*depth))).count()
    };
    let are_entries = count(|depth| depth > 0) <= count(|depth| depth == 0) * MOST_UNDER_AN_ENTRY;
    let explained = lines
        .windows(2)
        .filter(|pair| matches!(pair, [(Kind::Item(_), _), (Kind::Paragraph, _)]))
        .count();
    let are_explained = explained > 2 && explained * 3 > count(|_| true) * 2;
    let mut items = Vec::<Row>::new();
    let mut paragraphs = Vec::new();
    let mut parent = None;
    let mut last_depth = 0;
    for (kind, mut line) in lines {
        match kind {
            Kind::Heading(_) => {}
            Kind::Paragraph if !are_explained || items.is_empty() => paragraphs.push(line),
            Kind::Item(1..) | Kind::Paragraph
                if (are_entries || kind == Kind::Paragraph)
                    && let Some(entry) = items.last_mut()
                    && entry.cells.len() < MOST_COLUMNS =>
            {
                entry.cells.push(without_label(line.cell(0)).to_owned().into())
            }
            Kind::Paragraph => paragraphs.push(line),
            Kind::Item(depth) => {
                if depth > last_depth {
                    parent = items.pop().map(|above| name_of(above.cell(0)));
                } else if depth == 0 {
                    parent = None;
                }
                last_depth = depth;
                line.group = parent.clone().or(line.group);
                items.push(line);
            }
        }
    }
    (items, paragraphs)
}
