//! Our own CSV, which is written so that it reads back as the same cards and languages.
//!
//! Lines that start with `#` say what it is. Then come a header and a row for each card.

use super::builder::DeckBuilder;
use super::error::{ReadError, Result};
use super::report::{Place, Skip};
use super::table::splitter::lines;
use crate::engine::deck::{Card, Deck};
use crate::engine::letters::{Alphabet, clean};

/// What a report calls it.
pub const FORMAT: &str = "guesswork-list";

/// How the file starts, after a byte-order mark that tells Excel its encoding.
const SIGNATURE: &str = "#guesswork list";

/// What starts the lines that name the languages of the answers and the clues.
const LANGUAGES: [&str; 2] = ["#language:", "#clue language:"];

/// What a spreadsheet may put around those lines.
const PADDING: [char; 4] = [',', ';', '\t', '"'];

/// What a spreadsheet takes for the start of a formula.
const FORMULA: [char; 4] = ['=', '+', '-', '@'];

/// The part of a card that a column holds.
enum Part<'c> {
    Answer(&'c mut String),
    Text(&'c mut Option<String>),
    Year(&'c mut Option<i32>),
    List(&'c mut Vec<String>),
}

/// Each column's name, with its part of a card.
fn parts(card: &mut Card, titles: bool) -> [(&'static str, Part<'_>); 18] {
    [
        (if titles { "title" } else { "answer" }, Part::Answer(&mut card.answer)),
        ("clue", Part::Text(&mut card.clue)),
        ("category", Part::Text(&mut card.category)),
        ("author", Part::Text(&mut card.author)),
        ("year", Part::Year(&mut card.year)),
        ("genre", Part::Text(&mut card.genre)),
        ("subtitle", Part::Text(&mut card.subtitle)),
        ("tags", Part::List(&mut card.tags)),
        ("reading", Part::Text(&mut card.reading)),
        ("notes", Part::Text(&mut card.notes)),
        ("other answers", Part::List(&mut card.other_answers)),
        ("other clues", Part::List(&mut card.other_clues)),
        ("deck", Part::Text(&mut card.deck)),
        ("clue media", Part::List(&mut card.clue_media)),
        ("answer media", Part::List(&mut card.answer_media)),
        ("note media", Part::List(&mut card.note_media)),
        ("anki question", Part::List(&mut card.question)),
        ("anki reverse question", Part::List(&mut card.reverse_question)),
    ]
}

impl Part<'_> {
    /// The part as a cell. The items of a list have commas between them or, if any has a comma, each ends
    /// with a line break.
    fn cell(&self) -> String {
        let text = match self {
            Self::Answer(text) => text.to_string(),
            Self::Text(text) => text.as_deref().unwrap_or_default().to_owned(),
            Self::Year(year) => return year.map(|year| year.to_string()).unwrap_or_default(),
            Self::List(items) if items.iter().any(|item| item.contains(',')) => {
                items.join("\n") + "\n"
            }
            Self::List(items) => items.join(", "),
        };
        if text.trim_start_matches('\'').starts_with(FORMULA) { format!("'{text}") } else { text }
    }

    /// Gives the part what a cell holds.
    fn fill(self, cell: &str) -> std::result::Result<(), Skip> {
        let is_guarded = |rest: &&str| rest.trim_start_matches('\'').starts_with(FORMULA);
        let cell = cell.strip_prefix('\'').filter(is_guarded).unwrap_or(cell);
        match self {
            Self::Answer(text) => *text = cell.to_owned(),
            Self::Text(text) => *text = Some(cell.to_owned()),
            Self::Year(_) if cell.trim().is_empty() => {}
            Self::Year(year) => *year = Some(cell.trim().parse().map_err(|_| Skip::BadYear)?),
            Self::List(items) if cell.contains(['\n', '\r']) => {
                *items = lines(cell).map(String::from).collect()
            }
            Self::List(items) => *items = cell.split(',').map(String::from).collect(),
        }
        Ok(())
    }
}

/// The file of a deck. It has only the columns that some card fills.
pub fn write(deck: &Deck) -> Vec<u8> {
    let cells_of = |at: usize| parts(&mut deck.listed_card(at), false).map(|(_, part)| part.cell());
    let mut is_filled = [false; 18];
    is_filled[0] = true;
    for cells in (0..deck.len()).map(cells_of) {
        for (is_filled, cell) in is_filled.iter_mut().zip(cells) {
            *is_filled |= !cell.is_empty();
        }
    }
    let mut top = format!("\u{feff}{SIGNATURE}\r\n");
    for (start, alphabet) in LANGUAGES.into_iter().zip([&deck.alphabet, &deck.clue_alphabet]) {
        top.extend(alphabet.full_tag().map(|tag| format!("{start} {tag}\r\n")));
    }
    let header = parts(&mut Card::default(), deck.titles).map(|(name, _)| name.to_owned());
    let mut csv =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(top.into_bytes());
    for row in [header].into_iter().chain((0..deck.len()).map(cells_of)) {
        let cells = row.iter().zip(is_filled).filter(|&(_, is_filled)| is_filled);
        // Writing to memory cannot fail.
        let _ = csv.write_record(cells.map(|(cell, _)| cell));
    }
    csv.into_inner().unwrap_or_default()
}

/// Whether a text starts as such a file does.
pub fn recognises(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').trim_start_matches(PADDING).starts_with(SIGNATURE)
}

/// Reads such a file, though a spreadsheet may have saved it again with another separator. Says whether it
/// could: one whose header has been changed must be read as any other table is.
pub fn read(text: &str, builder: &mut DeckBuilder) -> Result<bool> {
    let is_above_header = |line: &&str| line.trim_start_matches(PADDING).starts_with('#');
    let top: Vec<&str> = lines(text).take_while(is_above_header).collect();
    let header = lines(text).nth(top.len()).unwrap_or_default();
    let separator = header.bytes().find(|byte| b",;\t".contains(byte)).unwrap_or(b',');
    let mut csv = csv::ReaderBuilder::new();
    let csv =
        csv.has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let mut rows = csv.into_records().flatten().skip(top.len());
    let header = rows.next().ok_or(ReadError::NoCards)?;
    let names: Vec<String> = header.iter().map(|name| clean(name).to_lowercase()).collect();
    let titles = names.iter().any(|name| name == "title");
    let known = parts(&mut Card::default(), titles).map(|(name, _)| name);
    let is_known = |name: &String| name.is_empty() || known.contains(&name.as_str());
    if !names.iter().all(is_known) || !names.iter().any(|name| name == known[0]) {
        return Ok(false);
    }

    builder.report.format = FORMAT;
    builder.deck.titles = titles;
    builder.names_all_languages = true;
    for (language, start) in builder.languages.iter_mut().zip(LANGUAGES) {
        let named =
            top.iter().find_map(|line| line.trim_start_matches(PADDING).strip_prefix(start));
        let tag = named.map(|tag| clean(tag.trim_end_matches(PADDING)));
        *language = tag.map(|tag| Alphabet::named(&tag));
    }
    for row in rows.filter(|row| row.iter().any(|cell| !cell.trim().is_empty())) {
        let place = Place::Line(row.position().map_or(0, |at| at.line() as usize));
        let is_unnamed = |at: usize| names.get(at).is_none_or(String::is_empty);
        let unused = (0..row.len()).filter(|&at| is_unnamed(at) && !row[at].trim().is_empty());
        builder.report.unused_columns.extend(unused);
        let mut card = Card::default();
        let filled = parts(&mut card, titles).into_iter().try_for_each(|(name, part)| {
            let cell = names.iter().position(|own| own == name).and_then(|at| row.get(at));
            part.fill(cell.unwrap_or_default())
        });
        match filled {
            Ok(()) => builder.card(&place, card)?,
            Err(reason) => builder.skip(&place, reason, row.iter()),
        }
    }
    Ok(true)
}
