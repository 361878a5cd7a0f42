//! The sentences about reading a list: what was assumed, what was skipped, and why it failed.

use super::catalogue::{Messages, text};
use crate::formats::limits::{self, MIB};
use crate::formats::report::{Assumption, Place, Remedy, Skip, Skipped};
use crate::formats::{FileKind, ReadError};

/// The unit in which large counts are given.
const MILLION: usize = 1_000_000;

/// A spreadsheet column's letters: A to Z, then AA.
fn column_letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 {
        last.to_string()
    } else {
        format!("{}{last}", column_letters(column / 26 - 1))
    }
}

/// A separator in quotes, with a tab as `\t`.
pub fn visible(separator: &str) -> String {
    format!("{separator:?}")
}

/// A separator as `--separator` takes it: its name, or its text in quotes.
pub fn as_option(separator: &str) -> String {
    if separator.contains(char::is_alphabetic) { separator.to_owned() } else { visible(separator) }
}

impl Messages {
    /// Where something is in a list.
    pub fn place(self, place: &Place) -> String {
        match place {
            Place::Line(line) => text!(self, "place-line", line = line),
            Place::Cell(sheet, row, column) => {
                let cell = format!("{}{row}", column_letters(*column));
                text!(self, "place-cell", cell = cell, sheet = &**sheet)
            }
            Place::Entry(entry) => text!(self, "place-entry", entry = entry),
            Place::Note(note) => text!(self, "place-note", note = note),
        }
    }

    /// A problem, followed by the way out of it.
    pub fn with_advice(self, problem: String, advice: String) -> String {
        text!(self, "with-advice", problem = problem, advice = advice)
    }

    /// A skipped row's place and reason.
    pub fn skipped(self, row: &Skipped) -> String {
        format!("{}: {}", self.place(&row.place), self.skip(row.reason))
    }

    /// Why a row was skipped and, where there is a way, how to get it read.
    pub fn skip(self, reason: Skip) -> String {
        let advice = match reason {
            Skip::DamagedCharacter => text!(self, "advice-encoding"),
            Skip::LikelyTitleRow | Skip::HeaderNote => text!(self, "advice-no-header"),
            Skip::SheetOfNotes | Skip::OtherSheet => text!(self, "advice-sheet"),
            Skip::Reverse => text!(self, "advice-reverse"),
            _ => return self.skip_in_brief(reason),
        };
        self.with_advice(self.skip_in_brief(reason), advice)
    }

    /// Why a row was skipped, and no more.
    pub fn skip_in_brief(self, reason: Skip) -> String {
        match reason {
            Skip::LongAnswer { limit } => text!(self, "skip-long-answer", limit = limit),
            Skip::TitleRow | Skip::LikelyTitleRow => text!(self, "skip-title-row"),
            Skip::EmptyAnswer => text!(self, "skip-empty-answer"),
            Skip::LongDetail => {
                text!(self, "skip-long-detail", limit = limits::LONGEST_FIELD / 1024)
            }
            Skip::DamagedCharacter => text!(self, "skip-damaged-character"),
            Skip::BadYear => text!(self, "skip-bad-year"),
            Skip::NoClueToSwap => text!(self, "skip-no-clue-to-swap"),
            Skip::Heading => text!(self, "skip-heading"),
            Skip::RepeatedHeader => text!(self, "skip-repeated-header"),
            Skip::SheetOfNotes => text!(self, "skip-sheet-of-notes"),
            Skip::LacksColumns => text!(self, "skip-lacks-columns"),
            Skip::OtherSheet => text!(self, "skip-other-sheet"),
            Skip::Prose => text!(self, "skip-prose"),
            Skip::Total => text!(self, "skip-total"),
            Skip::Hidden => text!(self, "skip-hidden"),
            Skip::Substandard => text!(self, "skip-substandard"),

            Skip::CalibreGuide => text!(self, "skip-calibre-guide"),
            Skip::HeaderNote => text!(self, "skip-header-note"),
            Skip::NoteLacksFields => text!(self, "skip-note-lacks-fields"),
            Skip::EmptyCloze => text!(self, "skip-empty-cloze"),
            Skip::NoText => text!(self, "skip-no-text"),
            Skip::Latex => text!(self, "skip-latex"),
            Skip::Reverse => text!(self, "skip-reverse"),
            Skip::LongRecord => text!(self, "skip-long-record"),
            Skip::EmptySide => text!(self, "skip-empty-side"),
            Skip::NeedsEnding => text!(self, "skip-needs-ending"),
            Skip::CompoundPart => text!(self, "skip-compound-part"),
            Skip::Forbidden => text!(self, "skip-forbidden"),
            Skip::NeverSuggested => text!(self, "skip-never-suggested"),
            Skip::NoLetters => text!(self, "skip-no-letters"),
        }
    }

    /// What was assumed, and the option that gives the other reading.
    pub fn assumption(self, assumption: &Assumption) -> String {
        let mut option = self.remedy(assumption.remedy());
        match (assumption.remedy(), assumption.other_value()) {
            (Remedy::Separator, Some(value)) => option = format!("{option} {}", as_option(&value)),
            // A form has menus for the columns, and takes no numbers.
            (_, Some(value)) if !self.names_fields => option = format!("{option} {value}"),
            _ => {}
        }
        text!(self, "assumption", what = self.assumed(assumption), option = option)
    }

    /// A way of splitting lines, given as `--separator` takes it.
    pub fn separator(self, name: &str) -> String {
        if self.names_fields && name.contains(char::is_alphabetic) {
            text!(self, "separator-name", name = name)
        } else {
            visible(name)
        }
    }

    /// The name of an option.
    pub fn remedy(self, remedy: Remedy) -> String {
        match remedy {
            Remedy::Encoding => text!(self, "option-encoding"),
            Remedy::Language => text!(self, "option-language"),
            Remedy::NoHeader => text!(self, "option-no-header"),
            Remedy::Header => text!(self, "option-header"),
            Remedy::Columns => text!(self, "option-columns"),
            Remedy::Separator => text!(self, "option-separator"),
        }
    }

    /// What was assumed, and no more.
    pub fn assumed(self, assumption: &Assumption) -> String {
        match assumption {
            Assumption::Encoding(name) => text!(self, "assumed-encoding", encoding = *name),
            Assumption::DamagedBytes(name) => {
                text!(self, "assumed-despite-damage", encoding = *name)
            }
            Assumption::DefaultLetters { asked, near } => {
                let assumed = text!(self, "assumed-letters", asked = asked);
                match near {
                    Some(near) => {
                        self.with_advice(assumed, text!(self, "did-you-mean", name = near))
                    }
                    None => assumed,
                }
            }
            Assumption::Header(place) => text!(self, "assumed-header", place = self.place(place)),
            Assumption::Columns { answer, clue, .. } => {
                text!(self, "assumed-columns", answer = answer + 1, clue = clue + 1)
            }
            Assumption::RowNumbers => text!(self, "assumed-row-numbers"),
            Assumption::JoinedLine(place) => {
                text!(self, "assumed-joined", place = self.place(place))
            }
            Assumption::NotOneToALine => text!(self, "assumed-not-one-to-a-line"),
            Assumption::NoHeader(place) => {
                text!(self, "assumed-no-header", place = self.place(place))
            }
            Assumption::NoGrid { answer, clue } => {
                text!(self, "assumed-no-grid", answer = answer + 1, clue = clue + 1)
            }
            Assumption::Books { are_books: true, answer, .. } => {
                text!(self, "assumed-books", answer = answer + 1)
            }
            Assumption::Books { are_books: false, .. } => text!(self, "assumed-no-books"),
            Assumption::Split { chosen, rival } if chosen == "none" => {
                text!(self, "assumed-unsplit", rival = self.separator(rival))
            }
            Assumption::Split { chosen, rival } => {
                text!(
                    self,
                    "assumed-split",
                    chosen = self.separator(chosen),
                    rival = self.separator(rival)
                )
            }
        }
    }

    /// Why a list could not be read, and the way out.
    pub fn read_error(self, error: &ReadError) -> String {
        match error {
            ReadError::Io(_) if self.names_fields => text!(self, "could-not-read"),
            ReadError::Io(cause) => cause.to_string(),
            ReadError::OtherFile(kind) => {
                text!(self, "read-other-file", kind = self.file_kind(*kind))
            }
            ReadError::OtherDocument(kind) => {
                text!(self, "read-other-document", kind = self.file_kind(*kind))
            }
            ReadError::Backup => text!(self, "read-backup"),
            ReadError::Link(cause) => self.link_error(*cause),
            ReadError::UnknownEncoding(name) => text!(self, "read-unknown-encoding", name = name),
            ReadError::NoSuchSheet { asked, sheets } => {
                text!(self, "read-no-such-sheet", asked = asked, sheets = sheets.join(", "))
            }
            ReadError::TooManyColumnsChosen => text!(self, "read-too-many-columns"),
            ReadError::NoSuchColumn { asked, width, names } if names.is_empty() => {
                text!(self, "read-no-such-column", asked = asked, width = width)
            }
            ReadError::NoSuchColumn { asked, width, names } => {
                let names = names.join(", ");
                text!(
                    self,
                    "read-no-such-named-column",
                    asked = asked,
                    width = width,
                    names = names
                )
            }
            ReadError::DamagedRecords { line } => text!(self, "read-damaged-records", line = line),
            ReadError::DocumentTooLarge => {
                text!(self, "read-document-too-large", limit = limits::LARGEST_DOCUMENT / MIB)
            }
            ReadError::TooManyEntries => {
                text!(self, "read-too-many-entries", limit = limits::MOST_ENTRIES / MILLION)
            }
            ReadError::NoAnswerColumn => text!(self, "read-no-answer-column"),
            ReadError::OtherDatabase => text!(self, "read-other-database"),
            ReadError::DamagedXml { line } => text!(self, "read-damaged-xml", line = line),
            ReadError::XmlTooDeep { limit } => text!(self, "read-xml-too-deep", limit = limit),
            ReadError::NoUsableCards(row) => {
                text!(self, "read-no-usable-cards", row = self.skipped(row))
            }
            ReadError::TooLarge => {
                text!(self, "read-too-large", limit = limits::LARGEST_FILE / MIB)
            }
            ReadError::NotText => text!(self, "read-not-text"),
            ReadError::DamagedArchive => text!(self, "read-damaged-archive"),
            ReadError::OtherArchive => text!(self, "read-other-archive"),
            ReadError::NotASpreadsheet => text!(self, "read-not-a-spreadsheet"),
            ReadError::DamagedSpreadsheet => text!(self, "read-damaged-spreadsheet"),
            ReadError::TooManyCells => {
                text!(self, "read-too-many-cells", limit = limits::MOST_CELLS / MILLION)
            }
            ReadError::TooMuchInCells => {
                text!(self, "read-too-much-in-cells", limit = limits::LARGEST_FILE / MIB)
            }
            ReadError::DamagedCollection => text!(self, "read-damaged-collection"),
            ReadError::TooManyFields => {
                text!(self, "read-too-many-fields", limit = limits::MOST_FIELDS / MILLION)
            }
            ReadError::FixedColumns => text!(self, "read-fixed-columns"),
            ReadError::XmlEntities => text!(self, "read-xml-entities"),
            ReadError::XmlTooLarge => {
                text!(self, "read-xml-too-large", limit = limits::MOST_NODES / MILLION)
            }
            ReadError::TooManyCards => {
                text!(self, "read-too-many-cards", limit = limits::MOST_CARDS / MILLION)
            }
            ReadError::TooMuchInCards => {
                text!(self, "read-too-much-in-cards", limit = limits::LARGEST_DECK / MIB)
            }
            ReadError::NoCards => text!(self, "read-no-cards"),
        }
    }

    /// A kind of file.
    fn file_kind(self, kind: FileKind) -> String {
        match kind {
            FileKind::Picture => text!(self, "kind-picture"),
            FileKind::Pdf => text!(self, "kind-pdf"),
            FileKind::Utf32 => text!(self, "kind-utf32"),
            FileKind::Xml => text!(self, "kind-xml"),
            FileKind::WebPage => text!(self, "kind-web-page"),
            FileKind::RichText => text!(self, "kind-rich-text"),
        }
    }
}
