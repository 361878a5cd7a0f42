//! Rows to cards, for text tables, word lists and sheets alike.
//!
//! The first rows decide the layout, and the rest stream through it, so a long list is never
//! held as rows.

mod blocks;
mod book_export;
pub mod columns;
pub mod header;
pub mod heading;
pub mod layout;
pub mod names;
mod row;
mod title_rows;
pub mod values;
mod vocabulary;

use std::borrow::Cow;

use book_export::Export;
use layout::Layout;
use names::Name;
pub use row::Row;

use super::builder::DeckBuilder;
use super::report::{Assumption, Place, Skip};
use crate::engine::deck::Card;
use crate::formats::error::Result;

/// How many rows decide the layout.
pub const SAMPLE: usize = 200;

/// Columns past this many are not looked at.
pub const MOST_COLUMNS: usize = 256;

/// What the source of some rows knows about them.
#[derive(Default)]
pub struct Shape<'s> {
    /// The separator, if an unquoted clue may hold it too.
    pub rejoin_with: Option<&'s str>,
    /// Whether a clue may go on over several lines.
    pub wraps: bool,
    /// A tag for every card, such as the sheet's name.
    pub tag: Option<&'s str>,
}

/// Where the rows of a table come from.
pub trait Rows<'t> {
    /// Fills `row` with the next one, and says whether there was one.
    fn fill(&mut self, row: &mut Row<'t>) -> bool;

    /// Hands over any next rows that are one plain word each. Nearly all of a dictionary is such
    /// rows, and no rule of a table applies to them.
    fn give_plain_words(&mut self, _gather: &mut DeckBuilder) -> Result<()> {
        Ok(())
    }

    /// As [`Rows::fill`], passing over blank rows.
    fn fill_next(&mut self, row: &mut Row<'t>) -> bool {
        row.after_blank = false;
        while self.fill(row) {
            if row.filled_cells().next().is_some() {
                return true;
            }
            row.after_blank = true;
        }
        false
    }
}

/// Reads a table.
pub fn read<'t>(mut rows: impl Rows<'t>, shape: &Shape, builder: &mut DeckBuilder) -> Result<()> {
    let (mut sample, mut row) = (Vec::new(), Row::default());
    while sample.len() < SAMPLE && rows.fill_next(&mut row) {
        sample.push(row.clone());
    }
    if sample.is_empty() {
        return Ok(());
    }
    let top = header::find(&sample, builder);
    for title in &sample[..top.titles] {
        builder.skip(
            &title.place,
            if top.names.is_some() { Skip::TitleRow } else { Skip::LikelyTitleRow },
        );
    }
    let body = &sample[top.titles + usize::from(top.names.is_some())..];
    let names = top.names.unwrap_or_default();

    if let Some(export) = Export::recognise(&names, body, builder)? {
        body.iter().try_for_each(|row| export.take(row, builder))?;
        while rows.fill_next(&mut row) {
            export.take(&row, builder)?;
        }
        return Ok(());
    }
    let mut table = Table::new(names, body, shape, builder)?;
    body.iter().try_for_each(|row| table.take(row, builder))?;
    while rows.fill_next(&mut row) {
        table.take(&row, builder)?;
        if table.is_bare() {
            rows.give_plain_words(builder)?;
        }
    }
    table.flush(builder)
}

/// How the entries of a list are numbered.
#[derive(Clone, Copy, PartialEq)]
enum Numbering {
    None,
    /// `1. apple`, or with bullets.
    Marked,
    /// `1 apple`.
    Bare,
}

/// A table whose layout is known.
struct Table<'s> {
    names: Vec<Name>,
    layout: Layout,
    numbering: Numbering,
    rejoin_with: Option<&'s str>,
    wraps: bool,
    /// Whether nearly every row has several cells, so that one with a single cell stands out.
    is_full: bool,
    /// Whether blank rows part sections, and not every card from the next.
    has_sections: bool,
    tag: Option<&'s str>,
    heading: Option<String>,
    /// The last card, held back in case the next line goes on with its clue.
    held: Option<(Place, Card)>,
}

impl<'s> Table<'s> {
    /// Works out a table from its header and first rows.
    fn new(
        names: Vec<Name>,
        rows: &[Row],
        shape: &Shape<'s>,
        builder: &mut DeckBuilder,
    ) -> Result<Self> {
        let widths = || rows.iter().filter(|row| row.filled() > 1).map(|row| row.cells.len());
        // Among rows of two cells, a longer one has the separator in its clue.
        let two_wide = if names.is_empty() { widths().min() == Some(2) } else { names.len() == 2 };
        let rejoin_with =
            if two_wide && builder.options.columns.is_none() { shape.rejoin_with } else { None };
        let mut cards: Vec<Row> = rows
            .iter()
            .filter(|row| row.lone().and_then(heading::named).is_none())
            .cloned()
            .collect();
        if rejoin_with.is_some() {
            cards.iter_mut().for_each(|row| row.cells.truncate(2));
        }
        let layout = Layout::choose(&names, &cards, builder)?;

        let answers = || cards.iter().map(|row| row.cell(layout.answer));
        let numbering = if answers().filter_map(heading::unnumbered).count() * 10 > cards.len() * 7
        {
            Numbering::Marked
        } else if values::count_up(
            answers().map(|answer| Some(heading::after_bare_number(answer)?.0)),
        ) {
            Numbering::Bare
        } else {
            Numbering::None
        };
        Ok(Self {
            rejoin_with: if layout.is_pair() { rejoin_with } else { None },
            wraps: shape.wraps
                && cards.first().is_some_and(|first| first.filled() > 1)
                && names.is_empty()
                && layout.is_pair()
                && builder.options.separator.is_none(),
            is_full: cards.iter().filter(|row| row.filled() == 1 && !row.after_blank).count() * 10
                <= cards.len()
                && !layout.is_bare(),
            has_sections: cards.iter().filter(|row| row.after_blank).count() * 2 < cards.len(),
            tag: shape.tag,
            heading: None,
            held: None,
            names,
            layout,
            numbering,
        })
    }

    /// Takes one row that is not blank.
    fn take(&mut self, row: &Row, builder: &mut DeckBuilder) -> Result<()> {
        if !self.layout.blocks.is_empty() {
            for mut card in self.layout.blocks.iter().filter_map(|block| block.card(row)) {
                card.tags.extend(self.tag.map(String::from));
                builder.card(&row.place, card)?;
            }
            return Ok(());
        }
        if let Some(text) = row.lone() {
            let opens_section = self.is_full
                && self.has_sections
                && row.after_blank
                && !text.starts_with(char::is_lowercase);
            let name = heading::named(text).or(if opens_section { Some(text) } else { None });
            if let Some(name) = name
                && (builder.options.header != Some(false) || text.starts_with('#'))
            {
                self.heading = Some(name[..name.floor_char_boundary(200)].to_owned());
                builder.skip(&row.place, Skip::Heading);
                return self.flush(builder);
            }
            let above = self.held.as_mut().and_then(|(_, card)| card.clue.as_mut());
            if let Some(clue) = above
                && self.wraps
                && row.cells.len() == 1
                && !row.after_blank
            {
                clue.extend([" ", text]);
                builder.assume(Assumption::JoinedLine(row.place.clone()));
                return Ok(());
            }
        } else if self.repeats_header(row) {
            builder.skip(&row.place, Skip::RepeatedHeader);
            return Ok(());
        } else if row
            .filled_cells()
            .all(|cell| cell.contains("---") && cell.chars().all(|c| "-: ".contains(c)))
        {
            // The rule under a Markdown table's header.
            return Ok(());
        }

        let place = row.place_of(self.layout.answer);
        let answer = row.cell(self.layout.answer);
        let answer = match self.numbering {
            Numbering::None => None,
            Numbering::Marked => heading::unnumbered(answer),
            Numbering::Bare => heading::after_bare_number(answer).map(|(_, rest)| rest),
        };
        if self.is_bare() {
            return builder.word(&place, answer.unwrap_or(row.cell(self.layout.answer)));
        }
        let mut card = self.layout.card(row);
        card.answer = answer.map_or(card.answer, String::from);
        if let Some(separator) = self.rejoin_with
            && row.cells.len() > 2
        {
            card.clue = Some(row.cells[1..].join(separator).trim_end_matches(separator).to_owned());
        }
        card.tags.extend(self.tag.map(String::from).into_iter().chain(self.heading.clone()));
        self.flush(builder)?;
        self.held = Some((place, card));
        if self.wraps { Ok(()) } else { self.flush(builder) }
    }

    /// Whether the next card is only an answer.
    fn is_bare(&self) -> bool {
        self.layout.is_bare()
            && !self.layout.has_afterword()
            && self.tag.is_none()
            && self.heading.is_none()
    }

    /// Whether a row is the header once more, as where lists were pasted together.
    fn repeats_header(&self, row: &Row) -> bool {
        let same = |(name, cell): (&Name, &Cow<str>)| name.text.eq_ignore_ascii_case(cell.trim());
        self.names.len() > 1 && self.names.iter().zip(&row.cells).all(same)
    }

    /// Hands over the card that was held back.
    fn flush(&mut self, builder: &mut DeckBuilder) -> Result<()> {
        match self.held.take() {
            Some((place, card)) => builder.card(&place, card),
            None => Ok(()),
        }
    }
}
