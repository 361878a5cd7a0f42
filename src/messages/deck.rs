//! The sentences about a deck: what was found in it, and why it cannot be played as asked.

use super::catalogue::{Messages, text};
use super::reading::{as_option, visible};
use crate::decks::builtin::Builtin;
use crate::decks::{DeckError, DeckProblem, LoadedDeck, Substitute};
use crate::engine::deck::Field;
use crate::formats::report::UsedColumn;
use crate::formats::warnings::Warning;

impl Messages {
    /// What was found in a deck, as names and values.
    pub fn findings(self, loaded: &LoadedDeck) -> Vec<(String, String)> {
        let LoadedDeck { deck, report, .. } = loaded;
        let cards = text!(self, "cards-with-repeats", cards = deck.len(), count = deck.repeats());
        let mut findings = vec![
            (text!(self, "finding-cards"), cards),
            (text!(self, "finding-format"), report.format.to_owned()),
            (text!(self, "field-encoding"), report.encoding.to_owned()),
        ];
        if let Some(separator) = &report.separator {
            findings.push((text!(self, "field-separator"), visible(separator)));
        }
        let language = match (deck.alphabet.name(), deck.alphabet.tag()) {
            (Some(name), Some(tag)) => format!("{name} ({tag})"),
            (None, Some(tag)) => tag.to_owned(),
            (_, None) => text!(self, "language-unknown"),
        };
        findings.push((text!(self, "finding-language"), language));
        if !report.columns.is_empty() {
            let describe =
                |used: &UsedColumn| format!("{} {}", self.field(used.field), column(used));
            let columns: Vec<String> = report.columns.iter().map(describe).collect();
            findings.push((text!(self, "finding-columns"), columns.join(", ")));
        }
        if !report.unused_columns.is_empty() {
            let numbers: Vec<String> =
                report.unused_columns.iter().map(|at| (at + 1).to_string()).collect();
            findings.push((
                text!(self, "finding-unused"),
                text!(self, "unused-columns", count = numbers.len(), numbers = numbers.join(", ")),
            ));
        }
        for assumption in &report.assumptions {
            findings.push((text!(self, "finding-assumed"), self.assumption(assumption)));
        }
        for warning in self.warnings(loaded) {
            findings.push((text!(self, "finding-warning"), warning));
        }
        findings
    }

    /// Why a deck may have been misread, and what to try.
    pub fn warnings(self, loaded: &LoadedDeck) -> Vec<String> {
        let answer = |card: usize| loaded.whole.answer(card);
        let mut lines = Vec::new();
        for warning in &loaded.report.warnings {
            match *warning {
                Warning::MuchUnused => lines.push(text!(self, "warn-much-unused")),
                Warning::MediaLeftOut => lines.push(text!(self, "warn-media-left-out")),
                // Swapping leaves those cards out, which is said below.
                Warning::MissingClues { .. } if loaded.deck.reversed => {}
                Warning::MissingClues { count, first } => lines.push(text!(
                    self,
                    "warn-missing-clues",
                    count = count,
                    first = answer(first)
                )),
                Warning::CutAtHyphen { first } => {
                    let line = format!("{}-{}", answer(first), loaded.whole.clue(first));
                    lines.push(text!(self, "warn-hyphen", line = line))
                }
                Warning::WholeRows { first, separator } => {
                    // A form would have to name it in English, and the page offers that reading to pick.
                    let separator = separator.filter(|_| !self.names_fields);
                    let problem = text!(self, "warn-whole-rows", first = answer(first));
                    let advice =
                        |mark| text!(self, "advice-separator", separator = as_option(mark));
                    lines.push(
                        separator.map_or(problem.clone(), |mark| {
                            self.with_advice(problem, advice(mark))
                        }),
                    );
                }
            }
        }
        if let Some(&first) = loaded.unswapped.first() {
            let count = loaded.unswapped.len();
            lines.push(text!(self, "warn-unswapped", count = count, first = answer(first)));
        }
        lines
    }

    /// What was read in place of what the user named.
    pub fn substitute(self, substitute: &Substitute) -> String {
        match substitute {
            Substitute::LocalFile(file) => text!(self, "using-local-file", file = *file),
            Substitute::KeptCards { file, name } => {
                text!(self, "using-kept-cards", file = file, name = name)
            }
        }
    }

    /// Why a deck cannot be played as it was asked for, and the way out.
    pub fn deck_error(self, DeckError { label, problem }: &DeckError) -> String {
        let problem = match problem {
            DeckProblem::Unreadable(cause) => self.read_error(cause),
            DeckProblem::NoSuchTag { asked, tags } => {
                let quoted: Vec<String> = asked.iter().map(|tag| format!("\"{tag}\"")).collect();
                let asked = quoted.join(&format!(" {} ", text!(self, "or")));
                if tags.is_empty() {
                    text!(self, "no-tags", asked = asked)
                } else {
                    text!(self, "no-such-tag", asked = asked, tags = tags.join(", "))
                }
            }
            DeckProblem::Empty => text!(self, "list-is-empty"),
            DeckProblem::NoClues => text!(self, "no-clues"),
            DeckProblem::NoSuchLength => text!(self, "no-such-length"),
            DeckProblem::NoLetters => text!(self, "no-letters"),
            DeckProblem::NeedsMedia => text!(self, "needs-media"),
            DeckProblem::NoSuchLetter { letter, meant: None } => {
                text!(self, "no-such-letter", letter = letter)
            }
            DeckProblem::NoSuchLetter { letter, meant: Some(meant) } => {
                text!(self, "no-such-letter-in-that-case", letter = letter, meant = meant)
            }
        };
        format!("{label}: {problem}")
    }

    /// What the page calls a built-in deck.
    pub fn builtin_name(self, deck: &Builtin) -> String {
        text!(self, "builtin-name", name = deck.name)
    }

    /// The name of a part of a card.
    pub fn field(self, field: Field) -> String {
        text!(self, "card-field", field = field.id())
    }
}

/// A column's number from 1, with its name if it has one: `2 (Spanish)`.
pub fn column(used: &UsedColumn) -> String {
    match &used.name {
        Some(name) => format!("{} ({name})", used.index + 1),
        None => (used.index + 1).to_string(),
    }
}
