//! Why a list could not be read.

use std::io;

use super::link::LinkError;
use super::report::Skipped;

/// The result of reading.
pub type Result<T> = std::result::Result<T, ReadError>;

/// A kind of file that people pick by mistake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileKind {
    Picture,
    Pdf,
    Utf32,
    Xml,
    WebPage,
    RichText,
}

/// Why a list could not be read.
#[derive(Debug)]
pub enum ReadError {
    /// The system could not give its bytes.
    Io(io::Error),
    /// It, or a part of it when unpacked, is past the size limit.
    TooLarge,
    /// It is a known kind of binary file.
    OtherFile(FileKind),
    /// It is text, but of a kind that would be misread as a list.
    OtherDocument(FileKind),
    /// It is a backup of ours.
    Backup,
    /// It is a link that cannot be opened.
    Link(LinkError),
    /// It is binary, or text in an encoding that was not found.
    NotText,
    /// No encoding has this name.
    UnknownEncoding(String),
    /// An archive cannot be unpacked.
    DamagedArchive,
    /// An archive holds no spreadsheet, Word document or Anki collection.
    OtherArchive,
    /// A sheet was asked for in a file that has none.
    NotASpreadsheet,
    /// A spreadsheet cannot be opened.
    DamagedSpreadsheet,
    /// A spreadsheet is past the limit on cells.
    TooManyCells,
    /// A spreadsheet's cells are past the limit on text.
    TooMuchInCells,
    /// The sheet that was asked for is not among `sheets`.
    NoSuchSheet { asked: String, sheets: Vec<String> },
    /// An Anki collection cannot be opened.
    DamagedCollection,
    /// An Anki collection or export is past the limit on fields and tags.
    TooManyFields,
    /// Columns were chosen in a library export.
    FixedColumns,
    /// More than two columns were chosen.
    TooManyColumnsChosen,
    /// No column was chosen for the answer.
    NoAnswerColumn,
    /// The column that was asked for is not in a table this wide, with these names.
    NoSuchColumn { asked: String, width: usize, names: Vec<String> },
    /// JSON or YAML breaks its rules on this line, or is nested or repeated past the limits.
    DamagedRecords { line: usize },
    /// A document is past the limit on what is held in memory whole.
    DocumentTooLarge,
    /// Such a document is past the limit on its values or lines.
    TooManyEntries,
    /// It is a database, but neither Anki's nor a Kindle's.
    OtherDatabase,
    /// XML breaks its own rules on this line.
    DamagedXml { line: usize },
    /// XML defines entities, which could fill the memory.
    XmlEntities,
    /// XML is nested deeper than this.
    XmlTooDeep { limit: usize },
    /// XML is past the limit on nodes.
    XmlTooLarge,
    /// The list is past the limit on cards.
    TooManyCards,
    /// Its cards are past the limit on text.
    TooMuchInCards,
    /// Every row was skipped, and this one first.
    NoUsableCards(Box<Skipped>),
    /// It has no rows.
    NoCards,
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<rusqlite::Error> for ReadError {
    /// A database that a reader opens is Anki's or a Kindle's.
    fn from(_: rusqlite::Error) -> Self {
        Self::DamagedCollection
    }
}
