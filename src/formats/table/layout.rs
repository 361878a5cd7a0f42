//! Which column holds what: by the user's word, by the header, or by what the cells look like.

use anyhow::{Context, Result, bail};

use super::names::{Name, Role};
use super::{Row, header, values};
use crate::engine::deck::Card;
use crate::engine::letters::{Alphabet, clean};
use crate::formats::gather::Gather;

/// The columns of a table, from 0.
#[derive(Default)]
pub struct Layout {
    /// The answer.
    pub answer: usize,
    /// The clue.
    pub clue: Option<usize>,
    category: Option<usize>,
    tags: Vec<usize>,
    author: Option<usize>,
    year: Option<usize>,
    genre: Option<usize>,
    /// Lists that stand side by side, if there are several.
    pub blocks: Vec<Block>,
}

/// One of several lists that stand side by side.
pub struct Block {
    answer: usize,
    clue: Option<usize>,
    tag: Option<String>,
}

impl Block {
    /// This list's card in one row, unless the list has ended above it.
    pub fn card(&self, row: &Row) -> Option<Card> {
        let (answer, clue) =
            (row.cell(self.answer).to_owned(), self.clue.map(|at| row.cell(at).to_owned()));
        (!answer.trim().is_empty()).then(|| Card {
            answer,
            clue,
            tags: self.tag.iter().cloned().collect(),
            ..Card::default()
        })
    }
}

/// The answer's and the clue's columns as `--columns` gives them, if it does.
pub fn chosen(
    names: &[Name],
    width: usize,
    gather: &Gather,
) -> Result<Option<(usize, Option<usize>)>> {
    let Some(columns) = &gather.options.columns else { return Ok(None) };
    let find = |asked: &str| {
        let language = Alphabet::find(asked);
        let in_language = |name: &Name| {
            language.is_some()
                && name.language.as_ref().map(|l| l.tag()) == language.as_ref().map(|l| l.tag())
        };
        let by_number =
            asked.trim().parse::<usize>().ok().filter(|number| (1..=width).contains(number));
        let by_name = || {
            names
                .iter()
                .position(|name| header::is_named(name, asked))
                .or_else(|| names.iter().position(in_language))
        };
        by_number.map(|number| number - 1).or_else(by_name).with_context(|| {
            let names: Vec<&str> = names
                .iter()
                .map(|name| name.text.as_str())
                .filter(|name| !name.is_empty())
                .collect();
            let names = if names.is_empty() {
                String::new()
            } else {
                format!(", or one of: {}", names.join(", "))
            };
            format!(
                "it has no column \"{}\"; give --columns a number from 1 to {width}{names}",
                asked.trim()
            )
        })
    };
    match columns.split(',').collect::<Vec<_>>()[..] {
        [answer] | [answer, ""] => Ok(Some((find(answer)?, None))),
        [answer, clue] => Ok(Some((find(answer)?, Some(find(clue)?)))),
        _ => bail!("--columns takes the answer's column and the clue's, such as --columns 2,1"),
    }
}

/// The filled cells of one column.
fn column<'r>(rows: &'r [Row], at: usize) -> Vec<&'r str> {
    rows.iter().map(|row| row.cell(at).trim()).filter(|cell| !cell.is_empty()).collect()
}

/// Whether most of `cells` pass a test.
fn mostly(cells: &[&str], test: impl Fn(&str) -> bool) -> bool {
    cells.iter().filter(|cell| test(cell)).count() * 10 > cells.len() * 7
}

impl Layout {
    /// Works out the layout from a header's `names`, which may be none, and the first rows.
    pub fn choose(names: &[Name], rows: &[Row], gather: &mut Gather) -> Result<Self> {
        let width = rows.iter().map(|row| row.cells.len()).chain([names.len()]).max().unwrap_or(0);
        let with = |role| {
            names
                .iter()
                .position(|name| name.role == Some(role) && name.exact)
                .or_else(|| names.iter().position(|name| name.role == Some(role)))
        };
        let mut layout = Self {
            category: with(Role::Category),
            tags: (0..names.len()).filter(|&at| names[at].role == Some(Role::Tags)).collect(),
            ..Self::default()
        };
        let titles = with(Role::Title)
            .filter(|_| with(Role::Answer).is_none() || with(Role::Author).is_some());
        if titles.is_some() {
            (layout.author, layout.year, layout.genre) =
                (with(Role::Author), with(Role::Year), with(Role::Genre));
        }

        // Columns that have no named use, and something in a fair share of the rows.
        let full_rows = rows.iter().filter(|row| row.filled() > 1).count();
        let unnamed = |&at: &usize| {
            names.get(at).is_none_or(|name| matches!(name.role, None | Some(Role::Answer)))
        };
        let free: Vec<usize> = (0..width)
            .filter(unnamed)
            .filter(|&at| column(rows, at).len() * 5 > full_rows)
            .collect();

        if let Some(columns) = chosen(names, width, gather)? {
            (layout.answer, layout.clue) = columns;
            layout.category.take_if(|&mut at| at == layout.answer);
            layout.author.take_if(|&mut at| at == layout.answer);
            gather.deck.titles |= titles == Some(layout.answer);
        } else if header::are_headings(names) {
            let lists = (0..names.len()).filter(|&at| !names[at].text.is_empty());
            layout = Self {
                blocks: lists
                    .map(|at| Block { answer: at, clue: None, tag: Some(names[at].text.clone()) })
                    .collect(),
                ..Self::default()
            };
        } else if let Some(title) = titles {
            (layout.answer, layout.clue) = (title, with(Role::Clue));
            gather.deck.titles = true;
        } else if let Some(books) =
            Self::unnamed_books(&free, rows).filter(|_| names.iter().all(|name| !name.is_known()))
        {
            layout = books;
            gather.deck.titles = true;
        } else {
            layout.find_words(names, &free, [with(Role::Answer), with(Role::Clue)], rows, gather);
        }
        layout.settle_languages(names, gather);
        if layout.blocks.is_empty() && gather.options.columns.is_none() {
            layout.blocks = layout.repeated_blocks(names);
        }
        layout.report(names, rows, width, gather);
        Ok(layout)
    }

    /// Title, author, year and genre, if the third column after any numbering holds years.
    fn unnamed_books(free: &[usize], rows: &[Row]) -> Option<Self> {
        let title = *free.iter().find(|&&at| {
            !mostly(&column(rows, at), values::is_number) || free.len() <= 4 && rows.len() == 1
        })?;
        let has_genre = rows.iter().any(|row| row.cells.len() > title + 3);
        let capitals =
            mostly(&column(rows, title + 1), |author| author.starts_with(char::is_uppercase));
        let layout = Self {
            answer: title,
            author: Some(title + 1),
            year: Some(title + 2),
            genre: has_genre.then_some(title + 3),
            ..Self::default()
        };
        (values::are_years(&column(rows, title + 2)) && (has_genre || capitals)).then_some(layout)
    }

    /// Picks the answer and the clue of a vocabulary list. `named` are those the header names.
    fn find_words(
        &mut self,
        names: &[Name],
        free: &[usize],
        named: [Option<usize>; 2],
        rows: &[Row],
        gather: &mut Gather,
    ) {
        let is_words = |&at: &usize| {
            !mostly(&column(rows, at), |cell| {
                values::is_number(cell)
                    || values::is_pronunciation(cell)
                    || cell.chars().all(|c| "-=>:|".contains(c))
            })
        };
        let numbers = |at| {
            column(rows, at).into_iter().map(|cell| cell.trim_end_matches(['.', ')']).parse().ok())
        };
        let mut words: Vec<usize> = free.iter().copied().filter(is_words).collect();
        let unlabelled: Vec<usize> = words
            .iter()
            .copied()
            .filter(|&at| !mostly(&column(rows, at), values::is_label))
            .collect();
        if unlabelled.len() >= 2 {
            words = unlabelled;
        }
        if words.len() < 2 && named[1].is_none() && names.is_empty() {
            // Beside a single column of words, numbers are the other side of the card, unless
            // they only count the rows.
            let counts_rows =
                free.first().is_some_and(|&at| values::count_up(numbers(at))) && !words.is_empty();
            if counts_rows && free.len() == 2 {
                gather.guess("--columns", "took the first column for row numbers".to_owned());
            }
            words = free.iter().copied().skip(usize::from(counts_rows)).collect();
        }
        let has_language = |&at: &usize| names.get(at).is_some_and(|name| name.language.is_some());
        let languages: Vec<usize> = words.iter().copied().filter(has_language).collect();
        let first_language =
            languages.first().copied().filter(|_| languages.len() > 1 || named[1].is_some());
        let two_languages = first_language
            .filter(|_| languages.len() > 1 && named[0].is_none_or(|at| has_language(&at)));
        self.answer =
            two_languages.or(named[0]).or(first_language).or(words.first().copied()).unwrap_or(0);

        let is_copy = |at: usize| {
            rows.iter().filter(|row| row.cell(at) == row.cell(self.answer)).count() * 10
                > rows.len() * 8
        };
        words.retain(|&at| at != self.answer);
        if words.len() > 1 {
            words.retain(|&at| !is_copy(at));
        }
        let by_name =
            named[1].or(words.iter().copied().find(has_language)).filter(|&at| at != self.answer);
        let example = names.iter().position(|name| name.role == Some(Role::Example));
        self.clue = by_name.or(words.first().copied()).or(example);
        if let (None, [clue, _, ..]) = (by_name, &words[..]) {
            gather.guess(
                "--columns",
                format!("took columns {} and {} for answer and clue", self.answer + 1, clue + 1),
            );
        }
    }

    /// The lists of a header that repeats itself: `French, English, French, English`.
    fn repeated_blocks(&self, names: &[Name]) -> Vec<Block> {
        let same = |at: usize, other: usize| {
            names
                .get(at)
                .zip(names.get(other))
                .is_some_and(|(a, b)| !a.text.is_empty() && a.text == b.text)
        };
        let shifts = (0..names.len()).filter(|shift| {
            same(self.answer, self.answer + shift)
                && self.clue.is_none_or(|clue| same(clue, clue + shift))
        });
        let blocks: Vec<Block> = shifts
            .map(|shift| Block {
                answer: self.answer + shift,
                clue: self.clue.map(|clue| clue + shift),
                tag: None,
            })
            .collect();
        if blocks.len() > 1 { blocks } else { Vec::new() }
    }

    /// Notes the languages that the header names, and keeps their order the same in every sheet.
    fn settle_languages(&mut self, names: &[Name], gather: &mut Gather) {
        let language = |at: Option<usize>| names.get(at?)?.language.clone();
        let mut found = [language(Some(self.answer)), language(self.clue)];
        let is_earlier_answer = |clue: &Alphabet| {
            gather.languages[0].as_ref().is_some_and(|first| first.tag() == clue.tag())
        };
        let turned =
            gather.options.columns.is_none() && found[1].as_deref().is_some_and(is_earlier_answer);
        if let Some(clue) = self.clue.as_mut().filter(|_| turned) {
            std::mem::swap(clue, &mut self.answer);
            found.reverse();
        }
        for (known, found) in gather.languages.iter_mut().zip(found) {
            *known = known.take().or(found);
        }
    }

    /// Describes the first layout of a file for `deck check`.
    fn report(&self, names: &[Name], rows: &[Row], width: usize, gather: &mut Gather) {
        if !gather.report.columns.is_empty() {
            return;
        }
        let label = |at: usize| {
            let name = names.get(at).map(|name| name.text.as_str()).filter(|name| !name.is_empty());
            let text = name.or(column(rows, at).first().copied()).unwrap_or_default();
            format!("{}: {}", at + 1, clean(&text[..text.floor_char_boundary(40)]))
        };
        gather.report.all_columns = (0..width).map(label).collect();
        let uses = [
            ("answer", Some(self.answer)),
            ("clue", self.clue),
            ("category", self.category),
            ("author", self.author),
            ("year", self.year),
            ("genre", self.genre),
        ];
        gather.report.columns = uses
            .into_iter()
            .filter_map(|(purpose, at)| Some((purpose, describe(names, at?))))
            .collect();
    }

    /// Whether the cards are bare words.
    pub fn is_bare(&self) -> bool {
        [self.clue, self.category, self.author, self.year, self.genre].iter().all(Option::is_none)
            && self.tags.is_empty()
            && self.blocks.is_empty()
    }

    /// Whether the cards are an answer with a clue after it, and nothing else.
    pub fn is_pair(&self) -> bool {
        self.clue == Some(self.answer + 1)
            && self.category.is_none()
            && self.author.is_none()
            && self.tags.is_empty()
    }

    /// The card in one row.
    pub fn card(&self, row: &Row) -> Card {
        // Our own CSV puts an apostrophe before what a spreadsheet would take for a formula.
        let cell = |at: usize| {
            let cell = row.cell(at);
            cell.strip_prefix('\'')
                .filter(|rest| rest.starts_with(['=', '+', '-', '@']))
                .unwrap_or(cell)
                .to_owned()
        };
        Card {
            answer: cell(self.answer),
            clue: self.clue.map(cell),
            category: self.category.map(cell),
            tags: self
                .tags
                .iter()
                .flat_map(|&at| row.cell(at).split([',', ';']))
                .take(100)
                .map(String::from)
                .collect(),
            author: self.author.map(cell),
            year: self.year.and_then(|at| values::year(row.cell(at))),
            genre: self.genre.map(cell),
            ..Card::default()
        }
    }
}

/// A column's number from 1, with its name if it has one.
pub fn describe(names: &[Name], at: usize) -> String {
    match names.get(at).filter(|name| !name.text.is_empty()) {
        Some(name) => format!("{} ({})", at + 1, name.text),
        None => (at + 1).to_string(),
    }
}
