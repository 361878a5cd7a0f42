//! The sentences about collecting, and the mark book.

use super::catalogue::{Messages, text};
use crate::class::book::{BookError, MOST_MEMBERS, Report};
use crate::class::{BadCode, LONGEST_NAME, Trouble};
use crate::formats::ReadError;
use crate::formats::limits::{LARGEST_DOCUMENT, MIB};

/// How many troubles are told.
const MOST_TROUBLES: usize = 50;

impl Messages {
    /// How many hand-ins were new, were corrected, were repeats, and had been deleted.
    pub fn collected(self, report: &Report) -> Vec<String> {
        let Report { corrected, repeats, deleted, .. } = *report;
        let new = report.collected.len();
        let lines = [
            (new, text!(self, "collected-new", count = new)),
            (corrected, text!(self, "collected-corrected", count = corrected)),
            (repeats, text!(self, "collected-repeats", count = repeats)),
            (deleted, text!(self, "collected-deleted", count = deleted)),
        ];
        lines.into_iter().filter(|(count, _)| *count > 0).map(|(_, line)| line).collect()
    }

    /// What could not be collected, each with its file if it was in one.
    pub fn troubles(self, troubles: &[(Option<String>, Trouble)]) -> Vec<String> {
        let mut lines = Vec::new();
        for (file, trouble) in troubles.iter().take(MOST_TROUBLES) {
            let what = self.trouble(trouble);
            lines.push(file.as_ref().map_or(what.clone(), |file| format!("{file}: {what}")));
        }
        if troubles.len() > MOST_TROUBLES {
            lines.push(format!("… +{}", troubles.len() - MOST_TROUBLES));
        }
        lines
    }

    /// One of those, with the way out.
    fn trouble(self, trouble: &Trouble) -> String {
        match trouble {
            Trouble::Unreadable(ReadError::DocumentTooLarge | ReadError::TooLarge) => {
                text!(self, "codes-too-large", limit = LARGEST_DOCUMENT / MIB)
            }
            Trouble::Unreadable(_) => text!(self, "codes-unreadable"),
            Trouble::Nothing => text!(self, "no-codes"),
            Trouble::BadLink(cause) => self.link_error(*cause),
            Trouble::BadMarks => text!(self, "bad-marks-file"),
            Trouble::BadCode(BadCode { line, before, is_newer }) => {
                let place = text!(self, "place-line", line = *line);
                let place = if before.is_empty() {
                    place
                } else {
                    text!(self, "after-words", place = place, words = before)
                };
                if *is_newer {
                    text!(self, "code-newer", place = place)
                } else {
                    text!(self, "code-damaged", place = place)
                }
            }
        }
    }

    /// Why the mark book could not do what was asked.
    pub fn book_error(self, error: &BookError) -> String {
        match error {
            BookError::Library(cause) => self.library_error(cause),
            BookError::Gone => text!(self, "not-in-mark-book"),
            BookError::NoName => text!(self, "name-empty"),
            BookError::LongName(name) => {
                format!("{name}…: {}", text!(self, "name-too-long", limit = LONGEST_NAME))
            }
            BookError::NameTaken(name) => text!(self, "class-name-taken", name = name),
            BookError::TooManyNames => text!(self, "too-many-names", limit = MOST_MEMBERS),
        }
    }
}
