//! Rows to cards, by a layout that is known. Nothing here guesses: each row gives a card, adds to
//! one, or is reported.

use std::borrow::Cow;

use super::book_line::tidy_book;
use super::card::add_note;
use super::layout::{Layout, LoneRow, Numbering};
use super::names::Name;
use super::row::Row;
use super::{heading, values};
use crate::engine::deck::Card;
use crate::formats::builder::DeckBuilder;
use crate::formats::error::Result;
use crate::formats::report::{Assumption, Place, Skip};
use crate::formats::warnings::Warning;

/// A table being read.
pub struct Reader<'l> {
    layout: &'l Layout,
    /// A tag for every card, such as the sheet's name.
    tag: Option<&'l str>,
    /// Whether the rows were typed as lines, and may have remarks after an author or a comma
    /// at their end.
    are_lines: bool,
    /// The columns that are read.
    used: Vec<usize>,
    /// How many rows have been taken.
    taken: usize,
    heading: Option<String>,
    /// The last card, held back in case the next row adds to it.
    held: Option<(Place, Card)>,
}

impl<'l> Reader<'l> {
    /// A reader before the first row.
    pub fn new(layout: &'l Layout, tag: Option<&'l str>, are_lines: bool) -> Self {
        Self {
            layout,
            tag,
            are_lines,
            used: layout.roles.used(),
            taken: 0,
            heading: None,
            held: None,
        }
    }

    /// Whether the next card is only an answer.
    fn is_bare(&self) -> bool {
        self.used.len() == 1
            && self.tag.is_none()
            && self.heading.is_none()
            && !self.layout.roles.are_titles
    }

    /// Whether a row of one word would give that word as a card, and nothing else.
    pub fn takes_bare_words(&self) -> bool {
        self.is_bare() && self.used == [0] && self.layout.roles.blocks.is_empty()
    }

    /// Takes one row that is not blank.
    pub fn take(&mut self, row: &Row, builder: &mut DeckBuilder) -> Result<()> {
        let Layout { titles, header, roles, .. } = self.layout;
        self.taken += 1;
        if self.taken <= *titles {
            row.skip(
                if header.is_empty() { Skip::LikelyTitleRow } else { Skip::TitleRow },
                builder,
            );
            return Ok(());
        } else if self.taken == titles + 1 && !header.is_empty() {
            return Ok(());
        } else if let Some(text) = row.lone()
            && roles.blocks.is_empty()
            && self.take_lone(row, text, builder)
        {
            return Ok(());
        } else if let Some(reason) = self.objection(row) {
            row.skip(reason, builder);
            return Ok(());
        } else if row
            .filled_cells()
            .all(|cell| cell.chars().all(|c| matches!(c, '-' | ':' | ' ')) && cell.contains("---"))
        {
            // The rule under a Markdown table's header.
            return Ok(());
        }

        self.finish(builder)?;
        if self.layout.rejoin_with.is_none() {
            let filled = (0..row.cells.len()).filter(|&at| !row.cell(at).trim().is_empty());
            for at in filled.filter(|&at| !self.used.contains(&at) || roles.cannot_use(row, at)) {
                builder.report.unused_columns.insert(at);
                // What a reader notes about a book is left out on purpose.
                builder.unused +=
                    if roles.are_titles { 0 } else { values::size_of_words(row.cell(at)) };
            }
        }
        if !roles.blocks.is_empty() {
            return self.take_blocks(row, builder);
        }
        let place = row.place_of(roles.answer);
        if self.is_bare() && row.group.is_none() {
            return builder.word(&place, self.answer(row.cell(roles.answer)));
        }
        let mut card = roles.card(row);
        if self.answer(&card.answer).len() < card.answer.len() {
            card.answer = self.answer(&card.answer).to_owned();
        }
        if let Some(separator) = &self.layout.rejoin_with
            && row.cells.len() > 2
        {
            card.clue = Some(row.cells[1..].join(separator).trim_end_matches(separator).to_owned());
        }
        if self.are_lines
            && let Some(clue) = &mut card.clue
        {
            clue.truncate(clue.trim_end_matches([' ', ',', ';']).len());
        }
        if self.are_lines && row.cells.len() == 1 && roles.clue.is_some() {
            card.answer = heading::unnumbered(&card.answer).unwrap_or(&card.answer).to_owned();
        }
        match row.stray {
            // A title may well have a subtitle or a hyphen.
            Some(mark @ (": " | "-")) if roles.are_titles => {
                card.answer = [row.cell(0), mark, row.cell(1)].concat();
                card.author = None;
            }
            Some("-") => builder.warn(Warning::CutAtHyphen { first: builder.deck.len() }),
            _ => {}
        }
        if roles.are_titles && self.are_lines && tidy_book(&mut card) {
            // A remark that was cut off counts as a last column.
            builder.report.unused_columns.insert(row.cells.len());
        }
        card.tags.extend(self.tags(row));
        self.held = Some((place, card));
        builder.holds_a_card = true;
        Ok(())
    }

    /// Deals with a row of one cell, unless it is a card.
    fn take_lone(&mut self, row: &Row, text: &str, builder: &mut DeckBuilder) -> bool {
        let layout = self.layout;
        let is_capital = !heading::unnumbered(text).unwrap_or(text).starts_with(char::is_lowercase);
        let opens_section = layout.has_sections && row.after_blank && is_capital;
        let is_marked = text.starts_with('#') && row.cells.len() > 1;
        let name = heading::named(text)
            .or(if is_marked { Some(&text[1..]) } else { None })
            .or(if opens_section { Some(text) } else { None });
        if let Some(name) = name
            && (layout.has_headings || text.starts_with('#'))
        {
            self.heading = Some(name[..name.floor_char_boundary(200)].to_owned());
            row.skip(Skip::Heading, builder);
            return true;
        }
        let above = match &mut self.held {
            Some((_, card)) if !row.after_blank && row.cells.len() == 1 => Some(card),
            _ => None,
        };
        match (layout.lone_row, above) {
            (LoneRow::MoreClue, Some(Card { clue: Some(clue), .. })) => {
                clue.extend([" ", text]);
                builder.assume(Assumption::JoinedLine(row.place.clone()));
            }
            (LoneRow::Note, Some(card)) => add_note(card, text),
            (LoneRow::Note | LoneRow::CardOrProse, _) if text.split_whitespace().count() > 5 => {
                row.skip(Skip::Prose, builder)
            }
            _ => return false,
        }
        true
    }

    /// Why a row is no card, if it is not.
    fn objection(&self, row: &Row) -> Option<Skip> {
        let header = &self.layout.header;
        let same = |(name, cell): (&Name, &Cow<str>)| name.text.eq_ignore_ascii_case(cell.trim());
        if header.len() > 1 && row.cells.len() > 1 && header.iter().zip(&row.cells).all(same) {
            return Some(Skip::RepeatedHeader);
        }
        let (label, number) = match row.lone() {
            Some(text) => text.split_once([':', ' '])?,
            None => (row.filled_cells().next()?, row.filled_cells().last()?),
        };
        let label = label.trim_matches([' ', ':']);
        let is_total =
            ["total", "totals", "total words"].iter().any(|word| label.eq_ignore_ascii_case(word));
        if is_total && number.split_whitespace().next().is_some_and(values::is_number) {
            Some(Skip::Total)
        } else {
            None
        }
    }

    /// Takes the card of each list that stands side by side, unless it has ended above this row.
    fn take_blocks(&self, row: &Row, builder: &mut DeckBuilder) -> Result<()> {
        for block in &self.layout.roles.blocks {
            let answer = row.cell(block.sides.0);
            let clue = block.sides.1.map(|at| row.cell(at).to_owned());
            if answer.trim().is_empty() && clue.as_ref().is_none_or(|clue| clue.trim().is_empty()) {
                continue;
            }
            let tags = block.tag.iter().cloned().chain(self.tags(row)).collect();
            let card =
                Card { answer: self.answer(answer).to_owned(), clue, tags, ..Card::default() };
            builder.card(&row.place_of(block.sides.0), card)?;
        }
        Ok(())
    }

    /// An answer without its bullet, its number, or a comma that only ends its line.
    fn answer<'c>(&self, cell: &'c str) -> &'c str {
        let cell = heading::without_bullet(cell);
        let unnumbered = match self.layout.numbering {
            Numbering::None => None,
            Numbering::Marked => heading::unnumbered(cell),
            Numbering::Bare => heading::after_bare_number(cell).map(|(_, rest)| rest),
        };
        let cell = unnumbered.unwrap_or(cell).trim_end();
        match cell.strip_suffix([',', ';']) {
            Some(word) if word.contains(char::is_alphabetic) && self.used.len() == 1 => {
                word.trim_matches('"')
            }
            _ => cell,
        }
    }

    /// The tags that a row gets from where it stands.
    fn tags(&self, row: &Row) -> Vec<String> {
        [self.tag, self.heading.as_deref(), row.group.as_deref()]
            .into_iter()
            .flatten()
            .map(String::from)
            .collect()
    }

    /// Hands over the card that was held back. Call it after the last row.
    pub fn finish(&mut self, builder: &mut DeckBuilder) -> Result<()> {
        builder.holds_a_card = false;
        match self.held.take() {
            Some((place, card)) => builder.card(&place, card),
            None => Ok(()),
        }
    }
}
