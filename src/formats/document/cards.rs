//! The cards in a document's outline.

use super::outline::{Kind, Outline, name_of};
use super::questions;
use crate::formats::builder::DeckBuilder;
use crate::formats::error::Result;
use crate::formats::report::Skip;
use crate::formats::table::lines::{Lines, Split};
use crate::formats::table::row::{MOST_COLUMNS, Row};
use crate::formats::table::sniff::FirstRow;
use crate::formats::table::{self, Table, values};
use crate::formats::text;

/// The most tables in a document. The rows of any others are reported.
const MOST_TABLES: usize = 10_000;

/// An entry has at most this many lines under it. With more, it is the name of a group.
const MOST_UNDER_AN_ENTRY: usize = 3;

impl Outline {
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
