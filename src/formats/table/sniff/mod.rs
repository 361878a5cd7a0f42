//! Works out a table's layout from its first rows. It is pure: it reads no more, and changes
//! nothing.
//!
//! There are three questions: how lines are split, where the header is, and which column is which.
//! For each, a few candidates are ranked by how much of the sample they explain. Options pin an
//! answer, and a close call is returned as a doubt.

mod blocks;
mod books;
mod chosen;
mod header;
mod marks;
mod profile;
mod ranking;
pub mod split;
mod split_score;
mod title_rows;
mod vocabulary;

#[cfg(test)]
mod tests;

pub use header::{DEEPEST_HEADER, is_a_title_over, is_plainly_header};
use profile::{Content, Profile};
use ranking::{rank, share};
use unicode_script::Script;

use super::columns::Columns;
use super::layout::{Layout, LoneRow, Numbering, Roles};
use super::lines::Split;
use super::names::Name;
use super::row::Row;
use super::{choice, heading, values};
use crate::formats::error::Result;
use crate::formats::options::ReadOptions;
use crate::formats::report::Assumption;

/// How many rows decide the layout.
pub const SAMPLE: usize = 200;

/// If more than this share of the rows have two cells, the list is of pairs, and the rest are clues
/// that hold the separator.
const TWO_WIDE: f32 = 0.3;

/// If more than this share of the rows are a lone cell among pairs, such cells are cards and not headings.
const MOST_LONE_ROWS: f32 = 0.1;

/// If this share of the rows follow a blank one, the list is only widely spaced, and has no sections.
const MOST_GAPS: f32 = 0.5;

/// If more than this share of the answers start as `1.` does, the list is numbered, perhaps only in part.
const NUMBERED: f32 = 0.4;

/// The cells of a grid of words have fewer words than this on average.
const WORDS_IN_GRID: f32 = 1.2;

/// Answers with more words than this on average are sentences.
const WORDS_IN_SENTENCES: f32 = 7.0;

/// What a table's format says about its first row.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum FirstRow {
    /// Nothing.
    #[default]
    Unknown,
    /// It is the header.
    Header,
    /// It is a card.
    Card,
}

/// What is known of a table besides its rows.
#[derive(Clone, Copy, Default)]
pub struct Hints<'s> {
    /// How its lines were split, if it was lines.
    pub split: Option<Split<'s>>,
    /// What its first row is.
    pub first_row: FirstRow,
    /// Whether its file's name mentions books.
    pub about_books: bool,
}

/// What kind of list a table is. A file's tables are read together only if they are of one kind.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// Books.
    Books,
    /// Words without clues.
    Words,
    /// Words with clues, and whether either side is in another script than the Latin.
    Pairs { foreign: bool },
    /// Sentences, or numbers where words should be.
    Other,
}

/// A layout, with what is unsure about it.
#[derive(Clone)]
pub struct Sniffed {
    /// The likeliest layout.
    pub layout: Layout,
    /// What kind of list that makes.
    pub shape: Shape,
    /// The close calls.
    pub doubts: Vec<Assumption>,
}

/// The layout of a table with these first rows, of which there is at least one and none is blank.
pub fn layout(rows: &[Row], hints: Hints, options: &ReadOptions) -> Result<Sniffed> {
    let asked = choice::names_in(options.columns.as_deref().unwrap_or_default());
    let mut doubts = Vec::new();
    let top = match (options.header, hints.first_row) {
        (None | Some(true), FirstRow::Header) => header::Top { titles: 0, has_header: true },
        (None, FirstRow::Card) => header::Top { titles: 0, has_header: false },
        (has_header, _) => {
            let ranked = header::choose(rows, has_header, &asked);
            match ranked.rival {
                Some(_) if ranked.best.has_header => {
                    doubts.push(Assumption::Header(rows[ranked.best.titles].place.clone()))
                }
                Some(rival) => doubts.push(Assumption::NoHeader(rows[rival.titles].place.clone())),
                None => {}
            }
            ranked.best
        }
    };
    let header = if top.has_header { rows[top.titles].names() } else { Vec::new() };
    let body = &rows[top.titles + usize::from(top.has_header)..];
    let mut cards: Vec<Row> =
        body.iter().filter(|row| row.lone().and_then(heading::named).is_none()).cloned().collect();

    // Among rows of two cells, a longer one has the separator in its clue.
    let separator = hints
        .split
        .and_then(Split::separator)
        .filter(|separator| !matches!(*separator, "\t" | "|"));
    let widths = || cards.iter().filter(|row| row.filled() > 1).map(|row| row.cells.len());
    let is_two_wide = if top.has_header {
        header.len() == 2
    } else if separator == Some(" ") {
        widths().min() == Some(2) || widths().min() != widths().max()
    } else {
        share(widths(), |width| width == 2) > TWO_WIDE
    };
    let may_rejoin = separator.is_some() && is_two_wide && options.columns.is_none();
    if may_rejoin {
        for row in &mut cards {
            row.cells.truncate(2);
        }
    }
    let (roles, shape) = roles(&header, &cards, hints, options, &mut doubts)?;

    let is_pair = roles.clue == Some(roles.answer + 1) && roles.used().len() == 2;
    let lone_rows = share(&cards, |row| row.filled() == 1 && !row.after_blank);
    let layout = Layout {
        titles: top.titles,
        numbering: numbering(&cards, roles.answer),
        rejoin_with: if may_rejoin && is_pair { separator.map(String::from) } else { None },
        lone_row: if roles.clue.is_some() && !top.has_header {
            lone_row(&cards, hints, options)
        } else {
            LoneRow::Card
        },
        has_sections: lone_rows <= MOST_LONE_ROWS
            && roles.clue.is_some()
            && share(&cards, |row| row.after_blank) < MOST_GAPS,
        has_headings: options.header != Some(false),
        header,
        roles,
    };
    Ok(Sniffed { layout, shape, doubts })
}

/// Which column holds what, under a `header` that may be empty, and what kind of list that makes.
pub fn roles(
    header: &[Name],
    rows: &[Row],
    hints: Hints,
    options: &ReadOptions,
    doubts: &mut Vec<Assumption>,
) -> Result<(Roles, Shape)> {
    let columns = Columns::of(header, rows);
    let profiles = Profile::all(&columns);
    let is_hinted = hints.about_books || hints.split == Some(Split::By);
    let books = books::candidates(&profiles, is_hinted);
    let mut is_complete = false;
    let mut roles = if options.columns.as_deref() == Some("all") {
        Roles { blocks: blocks::grid(columns.width), ..Roles::default() }
    } else if let Some(choice) = columns.chosen(options)? {
        is_complete = choice.is_complete;
        chosen::roles(&choice, &profiles, books)
    } else {
        likeliest(books, &profiles, header, rows, doubts)
    };
    // A date before a title says when it was read.
    if !is_complete {
        roles.year.take_if(|_| matches!(hints.split, Some(Split::Marked | Split::By)));
        vocabulary::complete(&mut roles, &profiles);
    }
    let shape = shape(&roles, &profiles);
    Ok((roles, shape))
}

/// The likeliest roles of some columns: books, a vocabulary list, or lists side by side.
fn likeliest(
    mut books: Vec<(Roles, f32)>,
    columns: &[Profile],
    header: &[Name],
    rows: &[Row],
    doubts: &mut Vec<Assumption>,
) -> Roles {
    let under_headings = blocks::under_headings(header);
    if !under_headings.is_empty() {
        return Roles { blocks: under_headings, ..Roles::default() };
    }
    let Some(sides) = rank(vocabulary::sides(columns, rows), |_, _| false) else {
        return Roles::default();
    };
    let (answer, clue) = sides.best;
    let more_clues = vocabulary::more_clues(sides.best, columns, rows);
    let rival = sides.rival.filter(|(_, rival)| rival.is_none_or(|at| !more_clues.contains(&at)));
    let blocks = blocks::repeating(header, sides.best);
    let vocabulary = Roles { answer, clue, more_clues, blocks, ..Roles::default() };
    books.push((vocabulary, books::AS_VOCABULARY));
    let Some(kind) = rank(books, |_, _| false) else { return Roles::default() };

    let is_grid = header.is_empty()
        && columns.len() > 3
        && columns.iter().all(|column| {
            column.content == Content::Words
                && column.words() < WORDS_IN_GRID
                && column.script() == columns[0].script()
        });
    if is_grid && rows.len() == 1 {
        return Roles { blocks: blocks::grid(columns.len()), ..Roles::default() };
    }
    if let Some(rival) = kind.rival {
        doubts.push(Assumption::Books {
            are_books: kind.best.are_titles,
            answer: kind.best.answer,
            rival: (rival.answer, rival.clue),
        });
    } else if kind.best.are_titles || !kind.best.blocks.is_empty() {
        // Neither leaves a choice of sides.
    } else if let Some(clue) = clue
        && is_grid
    {
        doubts.push(Assumption::NoGrid { answer, clue });
    } else if let (Some(clue), Some((_, Some(rival)))) = (clue, rival) {
        doubts.push(Assumption::Columns { answer, clue, rival });
    } else if header.is_empty() && clue.is_none() && columns.len() == 2 && columns[0].counts_rows()
    {
        doubts.push(Assumption::RowNumbers);
    }
    kind.best
}

/// What kind of list these roles make.
fn shape(roles: &Roles, columns: &[Profile]) -> Shape {
    let Some(answers) = columns.get(roles.answer) else { return Shape::Other };
    let is_foreign = |column: &Profile| column.script() != Script::Latin;
    match roles.clue.and_then(|at| columns.get(at)) {
        _ if roles.are_titles => Shape::Books,
        _ if answers.words() > WORDS_IN_SENTENCES || answers.content != Content::Words => {
            Shape::Other
        }
        Some(clues) if clues.content == Content::Words || clues.name.is_known() => {
            Shape::Pairs { foreign: is_foreign(answers) || is_foreign(clues) }
        }
        Some(_) => Shape::Other,
        None => Shape::Words,
    }
}

/// How the answers in a column are numbered.
fn numbering(cards: &[Row], column: usize) -> Numbering {
    let answers = || cards.iter().map(|row| row.cell(column));
    if share(answers(), |answer| heading::unnumbered(answer).is_some()) > NUMBERED {
        Numbering::Marked
    } else if values::count_up(answers().map(|answer| Some(heading::after_bare_number(answer)?.0)))
    {
        Numbering::Bare
    } else {
        Numbering::None
    }
}

/// What a row with one cell is, in a list of pairs without a header.
fn lone_row(cards: &[Row], hints: Hints, options: &ReadOptions) -> LoneRow {
    let Some(split) = hints.split else { return LoneRow::Card };
    let is_quizlets = matches!(split, Split::At("\t" | "/////" | "-----" | "---" | "$$"));
    let starts_with_a_pair = cards.first().is_some_and(|first| first.filled() > 1);
    if is_quizlets && starts_with_a_pair && options.separator.is_none() {
        LoneRow::MoreClue
    } else if split.is_exact() {
        LoneRow::Card
    } else if split_score::has_notes_under_cards(cards) {
        LoneRow::Note
    } else {
        LoneRow::CardOrProse
    }
}
