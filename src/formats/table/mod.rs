//! Rows to cards: the one path for text, sheets, documents and records.
//!
//! A book export is known by its signature. For any other table, [`sniff`] works out a layout from
//! the first rows, and [`apply`] streams all of them through it, so a long list is never held as rows.

mod apply;
pub mod book_export;
mod book_line;
pub mod card;
pub mod choice;
pub mod columns;
pub mod heading;
pub mod layout;
pub mod lines;
pub mod names;
pub mod row;
mod several;
pub mod sniff;
pub mod splitter;
pub mod values;
mod word_list;

use std::sync::Arc;

use apply::Reader;
use book_export::Export;
use columns::Columns;
use layout::{Block, Roles, Sides};
use lines::{Lines, Split};
use names::Name;
use row::Row;
pub use several::read;
use sniff::{FirstRow, Hints, SAMPLE, Shape, Sniffed};

use super::builder::DeckBuilder;
use super::error::{ReadError, Result};
use super::options::ReadOptions;
use super::report::{Assumption, Place, Remedy, Skip};
use crate::engine::deck::Field;

/// A file's lines are read beside its main table only if their split scores this well.
const SURE_SPLIT: f32 = 0.85;

/// One table of a file, or all of its lines.
pub struct Table<'t> {
    /// Its first rows.
    sample: Vec<Row<'t>>,
    /// The others.
    rest: Box<dyn Iterator<Item = Row<'t>> + 't>,
    /// The text that it is, if each line of that is one word.
    word_list: Option<&'t str>,
    hints: Hints<'t>,
    /// What is unsure about how its lines were split, and how well that scored.
    split_doubt: Option<Assumption>,
    split_score: f32,
    /// The other ways in which its lines could be split, the likeliest first.
    other_splits: Vec<Split<'t>>,
    /// About how many rows it has.
    size: usize,
    /// The name of its sheet, if the file has several.
    pub sheet: Option<Arc<str>>,
}

/// How a table is to be read.
enum Plan {
    /// By the fixed columns of a book export.
    Export(Export),
    /// By a layout that was guessed.
    Guessed(Box<Sniffed>),
}

impl Plan {
    /// What kind of list it makes.
    fn shape(&self) -> Shape {
        match self {
            Self::Export(_) => Shape::Books,
            Self::Guessed(sniffed) => sniffed.shape,
        }
    }

    /// The columns of its sides, if they were guessed.
    fn sides(&self) -> Option<Sides> {
        let Self::Guessed(sniffed) = self else { return None };
        Some((sniffed.layout.roles.answer, sniffed.layout.roles.clue))
    }

    /// Whether it has no header, and other columns could as well be its sides.
    fn doubts_sides(&self) -> bool {
        let Self::Guessed(sniffed) = self else { return false };
        let is_of_sides = |doubt: &Assumption| doubt.remedy() == Remedy::Columns;
        sniffed.layout.header.is_empty() && sniffed.doubts.iter().any(is_of_sides)
    }
}

impl<'t> Table<'t> {
    /// A table of about `size` rows, none of them blank.
    pub fn of_cells(
        mut rows: impl Iterator<Item = Row<'t>> + 't,
        size: usize,
        first_row: FirstRow,
        builder: &DeckBuilder,
    ) -> Self {
        Self {
            sample: rows.by_ref().take(SAMPLE).collect(),
            rest: Box::new(rows),
            word_list: None,
            hints: Hints { split: None, first_row, about_books: builder.is_about_books() },
            split_doubt: None,
            split_score: 1.0,
            other_splits: Vec::new(),
            size,
            sheet: None,
        }
    }

    /// A list of lines, split as is `stated`, or as a signature shows, or else as explains them best.
    pub fn of_lines(lines: Lines<'t>, stated: Option<Split<'t>>, builder: &DeckBuilder) -> Self {
        let stated = stated.or_else(|| book_export::split_of(lines));
        let ranked = if stated.is_some() {
            None
        } else {
            sniff::split::choose(lines, builder.is_about_books())
        };
        let split = stated.or(ranked.as_ref().map(|ranked| ranked.best)).unwrap_or(Split::Whole);
        let mut table = match lines {
            Lines::Text { .. } => Self::of_cells(lines.rows(split), 1, FirstRow::Unknown, builder),
            Lines::Document(rows) => {
                let first_row =
                    if split == Split::Whole { FirstRow::Card } else { FirstRow::Unknown };
                Self::of_cells(lines.rows(split), rows.len(), first_row, builder)
            }
        };
        table.hints.split = Some(split);
        if let (Lines::Text { text, .. }, Split::Whole) = (lines, split)
            && word_list::is_one(text)
        {
            table.word_list = Some(text);
        }
        if let Some(ranked) = ranked {
            table.split_score = ranked.score;
            table.split_doubt = ranked.rival.map(|rival| Assumption::Split {
                chosen: ranked.best.name().into(),
                rival: rival.name().into(),
            });
            table.other_splits = ranked.others;
        }
        if stated.is_none() && matches!(split, Split::Lines | Split::Paragraphs) {
            table.split_doubt.get_or_insert(Assumption::NotOneToALine);
        }
        table
    }

    /// How its lines were split, if it was lines.
    pub fn split(&self) -> Option<Split<'t>> {
        self.hints.split
    }

    /// Whether its lines plainly part into answers and clues.
    pub fn is_surely_split(&self) -> bool {
        self.split_score >= SURE_SPLIT
    }

    /// How to read it. A signature outranks any guess.
    fn plan(&self, options: &ReadOptions) -> Result<Plan> {
        match Export::recognise(&self.sample, options.header) {
            Some(_) if options.columns.is_some() => Err(ReadError::FixedColumns),
            Some(export) => Ok(Plan::Export(export)),
            None => Ok(Plan::Guessed(Box::new(sniff::layout(&self.sample, self.hints, options)?))),
        }
    }

    /// Reads its cards.
    fn read(self, plan: Plan, builder: &mut DeckBuilder) -> Result<()> {
        let Self { sample, rest, word_list, hints, split_doubt, other_splits, sheet, .. } = self;
        builder.has_lines |= hints.split.is_some();
        builder
            .report
            .other_separators
            .extend(other_splits.iter().map(|split| split.name().to_owned()));
        if builder.report.columns.is_empty()
            && let Some(split) = hints.split.filter(|&split| split != Split::Whole)
        {
            builder.report.separator = Some(split.separator().unwrap_or(split.name()).to_owned());
        }
        let Sniffed { mut layout, doubts, .. } = match plan {
            Plan::Export(export) => return export.read(sample.into_iter().chain(rest), builder),
            Plan::Guessed(sniffed) => *sniffed,
        };
        let body = &sample[layout.titles + usize::from(!layout.header.is_empty())..];
        for doubt in split_doubt.into_iter().chain(doubts) {
            builder.assume(doubt);
        }
        let is_first = builder.report.columns.is_empty();
        adopt(&mut layout.roles, &Columns::of(&layout.header, body), builder);
        if is_first && layout.rejoin_with.is_some() {
            for role in builder.report.roles.iter_mut().skip(2) {
                *role = Some(Field::Clue);
            }
        }

        let are_lines = hints.split.is_some_and(|split| !split.is_exact());
        let mut reader = Reader::new(&layout, sheet.as_deref(), are_lines);
        for row in &sample {
            reader.take(row, builder)?;
        }
        if let (Some(text), Some(last)) = (word_list, sample.last())
            && let Place::Line(lines_read) = last.place
            && reader.takes_bare_words()
        {
            return word_list::read_rest(text, lines_read, builder);
        }
        for row in rest {
            reader.take(&row, builder)?;
        }
        reader.finish(builder)
    }

    /// Reports that it is not read.
    fn leave_out(self, reason: Skip, builder: &mut DeckBuilder) {
        if let Some(sheet) = self.sheet {
            let reason = if reason == Skip::Prose { Skip::OtherSheet } else { reason };
            let cells = self.sample.iter().flat_map(Row::filled_cells);
            builder.unused += cells.map(values::size_of_words).sum::<usize>();
            let first = self.sample.iter().take(1).flat_map(Row::filled_cells);
            return builder.skip(&Place::Cell(sheet, 1, 0), reason, first);
        }
        for row in self.sample.into_iter().chain(self.rest) {
            row.skip(reason, builder);
        }
    }
}

/// Takes what a table's roles say about the deck, and reports them. If an earlier table had the
/// same languages the other way round, the sides are swapped to match.
pub fn adopt(roles: &mut Roles, columns: &Columns, builder: &mut DeckBuilder) {
    let name = |at: Option<usize>| columns.names.get(at?);
    let earlier = builder.languages[0].as_ref().and_then(|language| language.tag());
    if earlier.is_some()
        && name(roles.clue).and_then(Name::tag) == earlier
        && builder.options.columns.is_none()
    {
        *roles = std::mem::take(roles).turned();
    }
    builder.deck.titles |= roles.are_titles;
    for (known, at) in builder.languages.iter_mut().zip([Some(roles.answer), roles.clue]) {
        *known = known.take().or_else(|| name(at)?.language.clone());
    }
    let mut uses = vec![
        (Field::Answer, Some(roles.answer)),
        (Field::Clue, roles.clue),
        (Field::Category, roles.category),
        (Field::Author, roles.author),
        (Field::Year, roles.year),
        (Field::Genre, roles.genre),
    ];
    uses.extend(roles.readings.iter().map(|&at| (Field::Reading, Some(at))));
    uses.extend(roles.notes.iter().map(|&(at, _)| (Field::Notes, Some(at))));
    uses.extend(roles.tags.iter().map(|&(at, _)| (Field::Tags, Some(at))));
    uses.extend(roles.more_clues.iter().map(|&at| (Field::Clue, Some(at))));
    if let Some((at, noun)) = roles.article {
        uses.push((if noun == roles.answer { Field::Answer } else { Field::Clue }, Some(at)));
    }
    for Block { sides: (answer, clue), .. } in &roles.blocks {
        uses.extend([(Field::Answer, Some(*answer)), (Field::Clue, *clue)]);
    }
    columns.report(&uses, builder);
}
