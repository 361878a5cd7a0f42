//! Exports from Goodreads, StoryGraph, LibraryThing and Calibre.
//!
//! Only the columns named here are read, so reviews and private notes are never kept.

use super::columns::Columns;
use super::lines::{Lines, Split};
use super::names::Name;
use super::row::Row;
use super::sniff::{DEEPEST_HEADER, SAMPLE, is_a_title_over};
use super::values;
use crate::engine::deck::{Card, Field};
use crate::engine::letters::clean;
use crate::formats::builder::DeckBuilder;
use crate::formats::error::Result;
use crate::formats::report::Skip;

/// What stands between the cells of an export, as it was written or as a spreadsheet saved it again.
const SEPARATORS: [&str; 3] = [",", ";", "\t"];

/// The shelves that every Goodreads account has.
const GOODREADS_SHELVES: [&str; 4] = ["read", "to-read", "currently-reading", "did-not-finish"];

/// Where Goodreads puts a book's shelf, without and with a column for the average rating.
const GOODREADS_SHELF_COLUMNS: [usize; 2] = [17, 18];

/// Who wrote the export.
#[derive(Clone, Copy, PartialEq)]
enum Maker {
    Goodreads,
    StoryGraph,
    LibraryThing,
    Calibre,
}

/// The layout of one export.
pub struct Export {
    maker: Maker,
    /// How many rows at the top are titles.
    title_rows: usize,
    /// The names in the row after those. There are none if the header was removed.
    header: Vec<Name>,
    title: usize,
    author: Option<usize>,
    /// The best source of the year comes first.
    years: Vec<usize>,
    genre: Option<usize>,
    shelves: Vec<usize>,
}

/// The split at which some lines show the signature of an export, if there is one.
pub fn split_of(lines: Lines) -> Option<Split<'static>> {
    SEPARATORS.into_iter().map(Split::At).find(|&split| {
        let rows: Vec<Row> = lines.rows(split).take(SAMPLE).collect();
        Export::recognise(&rows, None).is_some()
    })
}

impl Export {
    /// The export that starts with these rows. `has_header` is what `--header` says.
    pub fn recognise(rows: &[Row], has_header: Option<bool>) -> Option<Self> {
        let headless = || Self::headless_goodreads(rows, has_header == Some(true));
        match (0..rows.len().min(DEEPEST_HEADER)).find_map(|at| Self::by_header(rows, at)) {
            // The user wants the header as a card, and so the file as an ordinary table.
            Some(_) if has_header == Some(false) => None,
            Some(export) => Some(export),
            None => headless(),
        }
    }

    /// The export whose header is the row after `title_rows` titles. The four are told apart by
    /// the columns that only one of them has.
    fn by_header(rows: &[Row], title_rows: usize) -> Option<Self> {
        let row = &rows[title_rows];
        if !rows[..title_rows].iter().all(|above| is_a_title_over(above, row)) {
            return None;
        }
        let header = row.names();
        let column = |wanted: &str| {
            header.iter().position(|name| name.text.replace('_', " ").eq_ignore_ascii_case(wanted))
        };
        let all = |wanted: &[&str]| -> Vec<usize> {
            wanted.iter().filter_map(|name| column(name)).collect()
        };
        let has = |wanted: &[&str]| !all(wanted).is_empty();
        let is_lower_case = header.iter().all(|name| name.text == name.text.to_lowercase());
        let maker = if has(&["primary author"]) {
            Maker::LibraryThing
        } else if has(&["read status", "isbn/uid"]) {
            Maker::StoryGraph
        } else if has(&["exclusive shelf", "bookshelves", "my review"])
            || has(&["original publication year", "author l-f"])
        {
            Maker::Goodreads
        } else if has(&["pubdate", "author sort", "series index", "uuid"])
            || (has(&["authors"]) && !has(&["year"]) && is_lower_case)
        {
            Maker::Calibre
        } else {
            return None;
        };
        Some(Self {
            maker,
            title_rows,
            title: column("title")?,
            author: all(&["primary author", "author", "authors", "author sort"]).first().copied(),
            years: all(&["original publication year", "year published", "pubdate", "date", "year"]),
            genre: all(&["genre", "#genre"]).first().copied(),
            shelves: all(&["exclusive shelf", "bookshelves", "read status", "tags", "collections"]),
            header,
        })
    }

    /// A Goodreads export whose header was removed or rewritten. Any book may show it, since the
    /// first may be on a shelf that its owner named.
    fn headless_goodreads(rows: &[Row], has_header: bool) -> Option<Self> {
        let shelf = rows.iter().find_map(goodreads_shelf_column)?;
        let is_book = |row: &Row| values::is_number(row.cell(0)) && row.cells.len() > shelf;
        let first_book = rows.iter().position(is_book)?;
        // Every layout keeps these columns at the same distance from the shelf.
        let other_shelves = shelf - 2;
        let original_year = shelf - 5;
        let edition_year = shelf - 6;
        Some(Self {
            maker: Maker::Goodreads,
            title_rows: first_book.max(usize::from(has_header)),
            header: Vec::new(),
            title: 1,
            author: Some(2),
            years: vec![original_year, edition_year],
            genre: None,
            shelves: vec![shelf, other_shelves],
        })
    }

    /// Reads all of its rows, from the first.
    pub fn read<'t>(
        &self,
        mut rows: impl Iterator<Item = Row<'t>>,
        builder: &mut DeckBuilder,
    ) -> Result<()> {
        builder.deck.titles = true;
        builder.report.format = match self.maker {
            Maker::Goodreads => "goodreads",
            Maker::StoryGraph => "storygraph",
            Maker::LibraryThing => "librarything",
            Maker::Calibre => "calibre",
        };
        let uses = [
            (Field::Answer, Some(self.title)),
            (Field::Author, self.author),
            (Field::Year, self.years.first().copied()),
        ];
        Columns::named(&self.header, 0).report(&uses, builder);
        for row in rows.by_ref().take(self.title_rows) {
            row.skip(Skip::TitleRow, builder);
        }
        for row in rows.skip(usize::from(!self.header.is_empty())) {
            self.take(&row, builder)?;
        }
        Ok(())
    }

    /// Takes one book.
    fn take(&self, row: &Row, builder: &mut DeckBuilder) -> Result<()> {
        let title = clean(row.cell(self.title));
        let author = self.author.map(|at| self.author_name(&clean(row.cell(at))));
        if self.maker == Maker::Calibre && title == "Quick Start Guide" {
            builder.skip(&row.place, Skip::CalibreGuide, []);
            return Ok(());
        }
        let title = without_series(&title);
        // "2001: A Space Odyssey" would be nothing without its subtitle.
        let parts = title.split_once(": ").filter(|(main, _)| main.contains(char::is_alphabetic));
        // Calibre writes the year 101, or the day before it, for a book without a date.
        let is_real = |year: &i32| *year != 0 && (self.maker != Maker::Calibre || *year > 101);
        let card = Card {
            answer: parts.map_or(title, |(main, _)| without_series(main)).to_owned(),
            subtitle: parts.map(|(_, subtitle)| subtitle.to_owned()),
            author: author.filter(|author| author != "Unknown"),
            year: self.years.iter().find_map(|&at| values::year(row.cell(at)).filter(is_real)),
            genre: self.genre.map(|at| row.cell(at).to_owned()),
            tags: row.tags(&self.shelves),
            ..Card::default()
        };
        builder.card(&row.place, card)
    }

    /// An author as a book's cover has it.
    fn author_name(&self, cell: &str) -> String {
        let mut parts: Vec<&str> = cell.split(", ").take(20).collect();
        match self.maker {
            Maker::LibraryThing if parts.len() > 1 => {
                parts.swap(0, 1);
                parts.join(" ")
            }
            Maker::StoryGraph => {
                let first_mentions =
                    (0..parts.len()).filter(|&at| !parts[..at].contains(&parts[at]));
                first_mentions.map(|at| parts[at]).collect::<Vec<_>>().join(", ")
            }
            _ => cell.to_owned(),
        }
    }
}

/// The column of the shelf, if a row is a book from Goodreads: it starts with an id, and has the
/// date that it was added three columns before a shelf.
fn goodreads_shelf_column(row: &Row) -> Option<usize> {
    GOODREADS_SHELF_COLUMNS.into_iter().find(|&at| {
        GOODREADS_SHELVES.contains(&row.cell(at).trim())
            && values::is_number(row.cell(0))
            && row.cell(at - 3).contains(char::is_numeric)
    })
}

/// A title without the series or edition in brackets at its end. Other brackets belong to it.
fn without_series(mut title: &str) -> &str {
    const MARKS: [&str; 9] = [
        "edition",
        "series",
        "trilogy",
        "saga",
        "classics",
        "duology",
        "quartet",
        "paperback",
        "hardcover",
    ];
    const NUMBERED: [&str; 7] = ["book", "books", "volume", "vol", "part", "no", "band"];
    const NUMBERS: [&str; 8] = ["one", "two", "three", "four", "five", "i", "ii", "iii"];
    while let Some(start) = opening_bracket(title).filter(|&start| start > 0) {
        let note = title[start..].to_lowercase();
        let words: Vec<&str> =
            note.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let is_number = |word: &str| word.starts_with(char::is_numeric) || NUMBERS.contains(&word);
        let numbered =
            words.windows(2).any(|pair| NUMBERED.contains(&pair[0]) && is_number(pair[1]));
        let ends_in_number =
            note.rsplit_once(", ").is_some_and(|(_, last)| last.starts_with(char::is_numeric));
        if !(note.contains('#')
            || numbered
            || ends_in_number
            || words.iter().any(|word| MARKS.contains(word)))
        {
            break;
        }
        title = title[..start].trim_end();
    }
    title
}

/// Where the bracket opens that closes at the end of `title`.
fn opening_bracket(title: &str) -> Option<usize> {
    let mut depth = 1;
    let inside = title.strip_suffix(')')?;
    inside.rfind(|c| {
        depth += i32::from(c == ')') - i32::from(c == '(');
        depth == 0
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn series_and_editions_go_and_other_brackets_stay() {
        for ending in [
            "(Dune, #1)",
            "(Dune #4.5)",
            "(A (B), #4, Part 2)",
            "(Spanish Edition)",
            "(Dune Book 9)",
            "(Dune, 1)",
            "(X, #1) (German Edition)",
        ] {
            assert_eq!(without_series(&format!("Dune {ending}")), "Dune", "{ending}");
        }
        let own = "Why We Sleep (and What We Can Do About It)";
        assert_eq!(without_series(own), own);
    }
}
