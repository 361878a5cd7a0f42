//! What a reader found, assumed and skipped. These are facts: `messages` words them.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::warnings::Warning;
use crate::engine::deck::Field;

/// Where something is in a list.
#[derive(Clone, Debug)]
pub enum Place {
    /// A line of text, from 1.
    Line(usize),
    /// A spreadsheet's cell: the sheet, the row from 1 and the column from 0.
    Cell(Arc<str>, usize, usize),
    /// An Anki package's note, from 1.
    Note(usize),
    /// A record, or a paragraph or row of a Word document, from 1.
    Entry(usize),
}

/// Why a row gave no card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skip {
    /// Its answer is empty.
    EmptyAnswer,
    /// Its answer has more characters than this.
    LongAnswer { limit: usize },
    /// Its clue or a detail is past the limit.
    LongDetail,
    /// Its year is no number.
    BadYear,
    /// It has no clue to swap with its answer.
    NoClueToSwap,
    /// Its answer has bytes that are no character in the encoding used.
    DamagedCharacter,
    /// It is a title above a header.
    TitleRow,
    /// It looks like a title, but could be the first card.
    LikelyTitleRow,
    /// It is a heading, and so a tag for the cards under it.
    Heading,
    /// It repeats the header.
    RepeatedHeader,
    /// It is a sheet of notes or marks.
    SheetOfNotes,
    /// Its table lacks the chosen columns.
    LacksColumns,
    /// It is a sheet of another shape than the main one.
    OtherSheet,
    /// It is text around the list.
    Prose,
    /// It sums the list up.
    Total,
    /// It is a row or a column that its sheet hides.
    Hidden,
    /// It is the guide that Calibre puts in every library.
    CalibreGuide,
    /// It is a header that Anki imported as a note.
    HeaderNote,
    /// Its Anki note type lacks the chosen fields.
    NoteLacksFields,
    /// Its cloze hides no text.
    EmptyCloze,
    /// Its answer is only a picture or a sound.
    NoText,
    /// Its answer is a formula.
    Latex,
    /// It is an earlier card the other way round.
    Reverse,
    /// It is a BSD quiz record that is past the limit.
    LongRecord,
    /// It is a BSD quiz record with one side empty.
    EmptySide,
    /// It is a Hunspell stem that needs an ending.
    NeedsEnding,
    /// It is a Hunspell entry that occurs only in compounds.
    CompoundPart,
    /// It is a Hunspell entry that is marked as wrong.
    Forbidden,
    /// It is a Hunspell entry that is never to be suggested.
    NeverSuggested,
    /// It is a Hunspell entry that is marked as no standard word.
    Substandard,
    /// It is a Hunspell entry without letters.
    NoLetters,
}

/// A row that gave no card.
#[derive(Clone, Debug)]
pub struct Skipped {
    /// Where it is.
    pub place: Place,
    /// Why it gave none.
    pub reason: Skip,
    /// The start of its text.
    pub text: String,
    /// The place in the deck of the card that follows it.
    pub next_card: usize,
}

/// What a reader decided where the list left it open.
#[derive(Clone, Debug)]
pub enum Assumption {
    /// It is not UTF-8, and the detector chose this encoding.
    Encoding(&'static str),
    /// It was read in this encoding, though some bytes do not fit.
    DamagedBytes(&'static str),
    /// The language that was asked for is unknown. `near` is a known one of a like name.
    DefaultLetters { asked: String, near: Option<String> },
    /// This row is a header.
    Header(Place),
    /// This row is a card, though it could be a header.
    NoHeader(Place),
    /// These columns, from 0, are the two sides, though `rival` could be the clue.
    Columns { answer: usize, clue: usize, rival: usize },
    /// These columns are the two sides, though every cell could be a word of its own.
    NoGrid { answer: usize, clue: usize },
    /// The list is books with their titles in column `answer`, or is not, though it could have the
    /// `rival` sides.
    Books { are_books: bool, answer: usize, rival: (usize, Option<usize>) },
    /// The first column only counts the rows.
    RowNumbers,
    /// This line goes on with the clue above it.
    JoinedLine(Place),
    /// The cards are not one to a line.
    NotOneToALine,
    /// Its lines were split one way, though another fits as well. Both are named as options are.
    Split { chosen: String, rival: String },
}

/// An option with which a user can overrule an assumption.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remedy {
    Encoding,
    Language,
    NoHeader,
    Header,
    Columns,
    Separator,
}

impl Assumption {
    /// What to give that option for the other reading, where there is just one.
    pub fn other_value(&self) -> Option<String> {
        match *self {
            Self::Split { ref rival, .. } => Some(rival.clone()),
            Self::Columns { answer, rival, .. }
            | Self::Books { rival: (answer, Some(rival)), .. } => {
                Some(format!("{},{}", answer + 1, rival + 1))
            }
            Self::Books { rival: (answer, None), .. } => Some((answer + 1).to_string()),
            Self::NoGrid { .. } => Some("all".to_owned()),
            Self::RowNumbers => Some("2,1".to_owned()),
            _ => None,
        }
    }

    /// The option that overrules it.
    pub fn remedy(&self) -> Remedy {
        match self {
            Self::Encoding(_) | Self::DamagedBytes(_) => Remedy::Encoding,
            Self::DefaultLetters { .. } => Remedy::Language,
            Self::Header(_) => Remedy::NoHeader,
            Self::NoHeader(_) => Remedy::Header,
            Self::Columns { .. } | Self::NoGrid { .. } | Self::Books { .. } | Self::RowNumbers => {
                Remedy::Columns
            }
            Self::JoinedLine(_) | Self::NotOneToALine | Self::Split { .. } => Remedy::Separator,
        }
    }
}

/// A column that was read.
#[derive(Clone, Debug)]
pub struct UsedColumn {
    /// The part of a card that it fills.
    pub field: Field,
    /// Which column it is, from 0.
    pub index: usize,
    /// Its name in the header, if it has one.
    pub name: Option<String>,
}

/// How a list was read.
#[derive(Clone, Default)]
pub struct Report {
    /// The kind of file, such as `anki-package`.
    pub format: &'static str,
    /// The text's encoding.
    pub encoding: &'static str,
    /// What stands between cells, in a text table.
    pub separator: Option<String>,
    /// The columns that were read.
    pub columns: Vec<UsedColumn>,
    /// Every column that could be chosen, in order, by its name or its first cell.
    pub all_columns: Vec<String>,
    /// What each of those is read as.
    pub roles: Vec<Option<Field>>,
    /// What else `separator` could be, the likeliest first.
    pub other_separators: Vec<String>,
    /// The columns, from 0, that have something in them and were not read.
    pub unused_columns: BTreeSet<usize>,
    /// The first [`Report::MOST_LISTED`] rows that gave no card.
    pub skipped: Vec<Skipped>,
    /// How many rows gave no card.
    pub skipped_count: usize,
    /// What had to be assumed.
    pub assumptions: Vec<Assumption>,
    /// The signs that it was misread.
    pub warnings: Vec<Warning>,
    /// The names of all of a spreadsheet's sheets.
    pub sheets: Vec<String>,
}

impl Report {
    /// Past this many, skipped rows are only counted, so that a huge bad file stays cheap.
    pub const MOST_LISTED: usize = 200_000;

    /// The column, from 0, that filled a part of the cards.
    pub fn column_of(&self, field: Field) -> Option<usize> {
        self.columns.iter().find(|column| column.field == field).map(|column| column.index)
    }
}
