//! Which column holds what: by the user's word, by the header, or by what the cells look like.

use super::blocks::{self, Block};
use super::columns::Columns;
use super::names::{Name, Role};
use super::{Row, values, vocabulary};
use crate::engine::deck::{Card, Field};
use crate::formats::builder::DeckBuilder;
use crate::formats::error::Result;

/// The columns of a table, from 0.
#[derive(Default)]
pub struct Layout {
    /// The answer.
    pub answer: usize,
    /// Lists that stand side by side, if there are several.
    pub blocks: Vec<Block>,
    clue: Option<usize>,
    category: Option<usize>,
    tags: Vec<usize>,
    author: Option<usize>,
    year: Option<usize>,
    genre: Option<usize>,
    reading: Option<usize>,
    notes: Option<usize>,
}

impl Layout {
    /// Works out the layout from a header's `names`, which may be none, and the first rows.
    pub fn choose(names: &[Name], rows: &[Row], builder: &mut DeckBuilder) -> Result<Self> {
        let columns = Columns::of(names, rows);
        let books = Self::named_books(&columns).or_else(|| Self::unnamed_books(&columns));
        let title = books.as_ref().map(|books| books.answer);
        let mut layout = Self {
            category: columns.with(Role::Category),
            tags: (0..names.len()).filter(|&at| names[at].role == Some(Role::Tags)).collect(),
            ..books.unwrap_or_default()
        };
        if let Some((answer, clue)) = columns.chosen(builder)? {
            (layout.answer, layout.clue) = (answer, clue);
            // A detail that has become the answer must not give itself away.
            for detail in
                [&mut layout.category, &mut layout.author, &mut layout.year, &mut layout.genre]
            {
                detail.take_if(|&mut at| at == answer);
            }
        } else {
            layout.blocks = blocks::under_headings(names);
            if title.is_none() && layout.blocks.is_empty() {
                (layout.answer, layout.clue) = vocabulary::sides(&columns, builder);
                layout.follow_earlier_sheets(names, builder);
                layout.blocks = blocks::repeating(names, (layout.answer, layout.clue));
            }
        }
        let is_free = |at: &usize| *at != layout.answer && Some(*at) != layout.clue;
        (layout.reading, layout.notes) = (
            columns.with(Role::Reading).filter(is_free),
            columns.with(Role::Notes).filter(is_free),
        );
        if title.is_some() {
            // What a reader notes about a book is private.
            layout.notes = None;
        }
        builder.deck.titles |= title == Some(layout.answer);
        for (known, at) in builder.languages.iter_mut().zip([Some(layout.answer), layout.clue]) {
            *known = known.take().or_else(|| names.get(at?)?.language.clone());
        }
        let Self { answer, clue, category, author, year, genre, reading, notes, .. } = layout;
        let uses = [
            (Field::Answer, Some(answer)),
            (Field::Clue, clue),
            (Field::Category, category),
            (Field::Author, author),
            (Field::Year, year),
            (Field::Genre, genre),
            (Field::Reading, reading),
            (Field::Notes, notes),
        ];
        columns.report(&uses, builder);
        Ok(layout)
    }

    /// Books, if the header has a title. Beside a word, that needs an author too.
    fn named_books(columns: &Columns) -> Option<Self> {
        let with = |role| columns.with(role);
        if with(Role::Answer).is_some() && with(Role::Author).is_none() {
            return None;
        }
        let answer = with(Role::Title)?;
        let [clue, author, year, genre] =
            [Role::Clue, Role::Author, Role::Year, Role::Genre].map(with);
        Some(Self { answer, clue, author, year, genre, ..Self::default() })
    }

    /// Title, author, year and genre, if the third column after any numbering holds years.
    fn unnamed_books(columns: &Columns) -> Option<Self> {
        // A lone book may be called 1984.
        let is_numbering = |at| columns.rows.len() > 1 && columns.mostly(at, values::is_number);
        let answer = columns.free().into_iter().find(|&at| !is_numbering(at))?;
        let [author, year, genre] =
            [1, 2, 3].map(|after| Some(answer + after).filter(|&at| at < columns.width));
        let is_name = |cell: &str| cell.starts_with(char::is_uppercase);
        let fits = !columns.names.iter().any(Name::is_known)
            && values::are_years(&columns.cells(year?))
            && (genre.is_some() || columns.mostly(author?, is_name));
        if fits { Some(Self { answer, author, year, genre, ..Self::default() }) } else { None }
    }

    /// Swaps the sides if an earlier sheet had the same languages the other way round.
    fn follow_earlier_sheets(&mut self, names: &[Name], builder: &DeckBuilder) {
        let earlier = builder.languages[0].as_ref().and_then(|language| language.tag());
        let is_earlier_answer =
            |at: &&mut usize| earlier.is_some() && names.get(**at).and_then(Name::tag) == earlier;
        if let Some(clue) = self.clue.as_mut().filter(is_earlier_answer) {
            std::mem::swap(clue, &mut self.answer);
        }
    }

    /// Whether any column besides the answer and the clue is read.
    fn has_more(&self) -> bool {
        [self.category, self.author, self.year, self.genre].iter().any(Option::is_some)
            || !self.tags.is_empty()
            || !self.blocks.is_empty()
    }

    /// Whether the cards are bare words.
    pub fn is_bare(&self) -> bool {
        self.clue.is_none() && !self.has_more()
    }

    /// Whether the cards have something to show at the end of a round.
    pub fn has_afterword(&self) -> bool {
        self.reading.is_some() || self.notes.is_some()
    }

    /// Whether the cards are an answer with a clue after it, and nothing else.
    pub fn is_pair(&self) -> bool {
        self.clue == Some(self.answer + 1) && !self.has_more()
    }

    /// The card in one row.
    pub fn card(&self, row: &Row) -> Card {
        // Our own CSV puts an apostrophe before what a spreadsheet would take for a formula.
        let cell = |at: usize| match row.cell(at).strip_prefix('\'') {
            Some(rest) if rest.starts_with(['=', '+', '-', '@']) => rest.to_owned(),
            _ => row.cell(at).to_owned(),
        };
        Card {
            answer: cell(self.answer),
            clue: self.clue.map(cell),
            category: self.category.map(cell),
            tags: row.tags(&self.tags),
            author: self.author.map(cell),
            year: self.year.and_then(|at| values::year(row.cell(at))),
            genre: self.genre.map(cell),
            reading: self.reading.map(cell),
            notes: self.notes.map(cell),
            ..Card::default()
        }
    }
}
