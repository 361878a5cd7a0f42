//! The sentences about a deck: what was found in it, and why it cannot be played as asked.

use super::catalogue::{Messages, text};
use super::reading::visible;
use crate::engine::deck::Field;
use crate::formats::report::UsedColumn;
use crate::native::library::LoadedDeck;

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
        for assumption in &report.assumptions {
            findings.push((text!(self, "finding-assumed"), self.assumption(assumption)));
        }
        findings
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
