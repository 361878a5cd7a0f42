//! Exports from Goodreads, StoryGraph, LibraryThing and Calibre.
//!
//! Only the columns named here are read, so reviews and private notes are never kept.

use super::columns::Columns;
use super::names::Name;
use super::row::Row;
use super::values;
use crate::engine::deck::{Card, Field};
use crate::engine::letters::clean;
use crate::formats::builder::DeckBuilder;
use crate::formats::error::{ReadError, Result};
use crate::formats::report::Skip;

/// Who wrote the export.
#[derive(Clone, Copy, PartialEq)]
enum Maker {
    Goodreads,
    StoryGraph,
    LibraryThing,
    Calibre,
}

/// The columns of one export.
pub struct Export {
    maker: Maker,
    title: usize,
    author: Option<usize>,
    /// The best source of the year comes first.
    years: Vec<usize>,
    genre: Option<usize>,
    shelves: Vec<usize>,
}

impl Export {
    /// The export that has this header, or these rows if the header was removed.
    pub fn recognise(
        names: &[Name],
        rows: &[Row],
        builder: &mut DeckBuilder,
    ) -> Result<Option<Self>> {
        let Some(export) =
            Self::by_header(names).or_else(|| Self::headless_goodreads(rows.first()?))
        else {
            return Ok(None);
        };
        if builder.options.columns.is_some() {
            return Err(ReadError::FixedColumns);
        }
        builder.deck.titles = true;
        builder.report.format = match export.maker {
            Maker::Goodreads => "goodreads",
            Maker::StoryGraph => "storygraph",
            Maker::LibraryThing => "librarything",
            Maker::Calibre => "calibre",
        };
        let uses = [
            (Field::Answer, Some(export.title)),
            (Field::Author, export.author),
            (Field::Year, export.years.first().copied()),
        ];
        Columns::named(names, 0).report(&uses, builder);
        Ok(Some(export))
    }

    /// Tells the four apart by the columns that only one of them has.
    fn by_header(names: &[Name]) -> Option<Self> {
        let at = |wanted: &str| {
            names.iter().position(|name| name.text.replace('_', " ").eq_ignore_ascii_case(wanted))
        };
        let all =
            |wanted: &[&str]| -> Vec<usize> { wanted.iter().filter_map(|name| at(name)).collect() };
        let has = |wanted: &[&str]| !all(wanted).is_empty();
        let maker = if has(&["primary author"]) {
            Maker::LibraryThing
        } else if has(&["read status", "isbn/uid"]) {
            Maker::StoryGraph
        } else if has(&[
            "exclusive shelf",
            "original publication year",
            "author l-f",
            "bookshelves",
            "my review",
        ]) {
            Maker::Goodreads
        } else if has(&["pubdate", "author sort", "series index", "uuid"])
            || (has(&["authors"])
                && !has(&["year"])
                && names.iter().all(|name| name.text == name.text.to_lowercase()))
        {
            Maker::Calibre
        } else {
            return None;
        };
        Some(Self {
            maker,
            title: at("title")?,
            author: all(&["primary author", "author", "authors", "author sort"]).first().copied(),
            years: all(&["original publication year", "year published", "pubdate", "date", "year"]),
            genre: all(&["genre", "#genre"]).first().copied(),
            shelves: all(&["exclusive shelf", "bookshelves", "read status", "tags", "collections"]),
        })
    }

    /// Every Goodreads layout keeps these columns at the same distance from the shelf.
    fn headless_goodreads(row: &Row) -> Option<Self> {
        let is_shelf = |&at: &usize| {
            matches!(
                row.cell(at).trim(),
                "read" | "to-read" | "currently-reading" | "did-not-finish"
            )
        };
        if !values::is_number(row.cell(0)) {
            return None;
        }
        let shelf = [17, 18].into_iter().find(is_shelf)?;
        let (years, shelves) = (vec![shelf - 5, shelf - 6], vec![shelf, shelf - 2]);
        Some(Self {
            maker: Maker::Goodreads,
            title: 1,
            author: Some(2),
            years,
            genre: None,
            shelves,
        })
    }

    /// Takes one book.
    pub fn take(&self, row: &Row, builder: &mut DeckBuilder) -> Result<()> {
        let title = clean(row.cell(self.title));
        let author = self.author.map(|at| self.author_name(&clean(row.cell(at))));
        if self.maker == Maker::Calibre && title == "Quick Start Guide" {
            builder.skip(&row.place, Skip::CalibreGuide);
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
