//! Rows to cards: the one path for text, sheets, documents and records.
//!
//! A book export is known by its signature. For any other table, [`sniff`] works out a layout from
//! the first rows, and [`apply`] streams all of them through it, so a long list is never held as rows.

mod apply;
pub mod book_export;
pub mod card;
pub mod choice;
pub mod columns;
pub mod heading;
pub mod layout;
pub mod lines;
pub mod names;
pub mod row;
pub mod sniff;
pub mod splitter;
pub mod values;
mod word_list;

use std::sync::Arc;

use apply::Reader;
use book_export::Export;
use columns::Columns;
use layout::{Block, Layout, Roles, Sides};
use lines::{Lines, Split};
use names::Name;
use row::Row;
use sniff::{FirstRow, Hints, SAMPLE, Shape, Sniffed};

use super::builder::DeckBuilder;
use super::error::{ReadError, Result};
use super::options::ReadOptions;
use super::report::{Assumption, Place, Remedy, Skip};
use crate::engine::deck::Field;

/// A file's lines are read beside its main table only if their split scores this well.
const SURE_SPLIT: f32 = 0.85;

/// What a row of sentences or numbers counts for, beside one of pairs. They are seldom what a file is for.
const WORTH_OF_OTHER: f32 = 0.05;

/// What a row of bare words counts for. Beside a table of pairs, such lines are often only remarks.
const WORTH_OF_WORDS: f32 = 0.5;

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

/// Reads those of a file's tables that are the same kind of list as most of its rows.
pub fn read(tables: Vec<Table>, builder: &mut DeckBuilder) -> Result<()> {
    let mut planned = Vec::new();
    let mut misfit = None;
    for table in tables.into_iter().filter(|table| !table.sample.is_empty()) {
        match table.plan(builder.options) {
            Ok(plan) => planned.push((table, plan)),
            // `--columns` may fit only some of the tables.
            Err(error) => {
                table.leave_out(Skip::LacksColumns, builder);
                misfit = misfit.or(Some(error));
            }
        }
    }
    share_layouts(&mut planned);
    let mut weights: Vec<(Shape, f32)> = Vec::new();
    for (table, plan) in &planned {
        let shape = &plan.shape();
        let worth = match shape {
            Shape::Other => WORTH_OF_OTHER,
            Shape::Words => WORTH_OF_WORDS,
            Shape::Books | Shape::Pairs { .. } => 1.0,
        };
        // Lines that were hard to split count for much less.
        let weight = table.size as f32 * worth * table.split_score.powi(2);
        match weights.iter_mut().find(|(own, _)| own == shape) {
            Some((_, total)) => *total += weight,
            None => weights.push((*shape, weight)),
        }
    }
    let Some((main, _)) = weights.into_iter().rev().max_by(|a, b| a.1.total_cmp(&b.1)) else {
        return match misfit {
            Some(error) => Err(error),
            None => Ok(()),
        };
    };
    let sizes =
        planned.iter().filter(|(_, plan)| plan.shape() == main).map(|(table, _)| table.size);
    let largest = sizes.max().unwrap_or(0);
    let is_largest = |(table, plan): &&(Table, Plan)| table.size == largest && plan.shape() == main;
    let main_sides = planned.iter().find(is_largest).and_then(|(_, plan)| plan.sides());
    for (table, plan) in planned {
        // No option could mend this sheet's sides without spoiling the main one's.
        let is_unlike = table.sheet.is_some() && plan.doubts_sides() && plan.sides() != main_sides;
        // A few lines of prose can look like cards by chance.
        let is_sure = table.hints.split.is_none()
            || table.size == largest
            || (table.size > 2 && table.is_surely_split());
        if is_sure && !is_unlike && (plan.shape() == main || builder.options.columns.is_some()) {
            table.read(plan, builder)?;
        } else {
            table.leave_out(Skip::Prose, builder);
        }
    }
    Ok(())
}

/// Gives tables with the same header the roles of the largest, in which fewest columns are empty by chance.
fn share_layouts(planned: &mut [(Table, Plan)]) {
    let largest = planned.iter().rev().max_by_key(|(table, _)| table.size);
    let Some((_, Plan::Guessed(main))) = largest else { return };
    let main = main.clone();
    let names =
        |layout: &Layout| layout.header.iter().map(|name| name.text.clone()).collect::<Vec<_>>();
    for (_, plan) in planned {
        if let Plan::Guessed(own) = plan
            && own.layout.header.len() > 2
            && names(&own.layout) == names(&main.layout)
        {
            own.layout.roles = main.layout.roles.clone();
            own.shape = main.shape;
            own.doubts.retain(|doubt| doubt.remedy() != Remedy::Columns);
            own.doubts.extend(
                main.doubts.iter().filter(|doubt| doubt.remedy() == Remedy::Columns).cloned(),
            );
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
