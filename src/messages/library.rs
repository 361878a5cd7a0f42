//! The sentences about kept lists.

use super::catalogue::{Messages, text};
use crate::formats::ReadError;
use crate::formats::report::Place;
use crate::library::{
    ChangeKind, Difference, LONGEST_NAME, LibraryError, LineProblem, MOST_CARDS, ToAnki,
};

/// How many of the cards whose edits did not reach Anki are named.
const NAMED: usize = 10;

impl Messages {
    /// How many cards a change adds, changes and removes.
    pub fn difference(self, difference: &Difference) -> String {
        let Difference { added, changed, removed } = difference;
        if difference.is_empty() {
            return text!(self, "no-difference");
        }
        text!(
            self,
            "difference",
            added = added.len(),
            changed = changed.len(),
            removed = removed.len()
        )
    }

    /// What a change did, in a few words.
    pub fn change(self, kind: ChangeKind) -> String {
        text!(self, "change-kind", kind = kind.to_string())
    }

    /// What went into a package for Anki, and what could not.
    pub fn to_anki(self, file: &str, done: &ToAnki) -> Vec<String> {
        let mut lines = vec![text!(
            self,
            "anki-saved",
            file = file,
            count = done.cards,
            scheduled = done.scheduled
        )];
        if done.without_note > 0 {
            lines.push(text!(self, "anki-lacks-package", count = done.without_note));
        }
        if done.without_card > 0 {
            lines.push(text!(self, "anki-without-card", count = done.without_card));
        }
        if !done.unplaced.is_empty() {
            let first = done.unplaced[..done.unplaced.len().min(NAMED)].join(", ");
            lines.push(text!(self, "anki-unplaced", count = done.unplaced.len(), first = first));
        }
        lines
    }

    /// The steps by which Anki takes a package's schedule.
    pub fn anki_steps(self) -> [String; 3] {
        [
            text!(self, "anki-step-first"),
            text!(self, "anki-step-delete"),
            text!(self, "anki-step-import"),
        ]
    }

    /// Why a line of a list's text is no card.
    pub fn line_problem(self, problem: LineProblem) -> String {
        match problem {
            LineProblem::TooManyFields(most) => text!(self, "too-many-fields", most = most),
            LineProblem::UnknownField => text!(self, "unknown-field"),
            LineProblem::BadCard(reason) => self.skip_in_brief(reason),
        }
    }

    /// Why the library could not do what was asked.
    pub fn library_error(self, error: &LibraryError) -> String {
        match error {
            LibraryError::Store(cause) => self.store_error(cause),
            LibraryError::Backup(cause) => self.backup_error(*cause),
            LibraryError::Anki(ReadError::Io(cause)) => cause.to_string(),
            LibraryError::Anki(_) => text!(self, "read-damaged-collection"),
            LibraryError::NoSuchList => text!(self, "no-such-list"),
            LibraryError::NoSuchCard => text!(self, "no-such-card"),
            LibraryError::ChangedSince => text!(self, "changed-since"),
            LibraryError::BadName => text!(self, "bad-list-name", limit = LONGEST_NAME),
            LibraryError::NameTaken(name) => text!(self, "name-taken", name = name),
            LibraryError::TooManyCards => text!(self, "too-many-to-keep", limit = MOST_CARDS),
            LibraryError::BadCard(reason) => {
                text!(self, "bad-card", reason = self.skip_in_brief(*reason))
            }
            LibraryError::BadLine(line, problem) => {
                format!("{}: {}", self.place(&Place::Line(*line)), self.line_problem(*problem))
            }
        }
    }
}
