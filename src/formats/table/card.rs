//! One row to one card, by the roles of its columns.

use super::layout::Roles;
use super::row::Row;
use super::values;
use crate::engine::deck::{BETWEEN_NOTES, Card};

/// The most tags that are taken from one row.
const MOST_TAGS: usize = 100;

impl Roles {
    /// The card in one row.
    pub fn card(&self, row: &Row) -> Card {
        let cell = |at: usize| self.cell(row, at);
        let clues = self.clue.iter().chain(&self.more_clues).map(|&at| cell(at));
        let clues = clues.filter(|clue| !clue.trim().is_empty());
        let mut card = Card {
            answer: cell(self.answer),
            clue: clues.reduce(|first, more| format!("{}; {}", first.trim_end(), more.trim())),
            category: self.category.map(cell),
            author: self.author.map(cell),
            year: self.year.and_then(|at| values::year(row.cell(at))),
            genre: self.genre.map(cell),
            ..Card::default()
        };
        let mut readings =
            self.readings.iter().map(|&at| cell(at)).filter(|reading| !reading.trim().is_empty());
        if self.reading_may_answer && card.answer.trim().is_empty() {
            card.answer = readings.next().unwrap_or_default();
        }
        card.reading = readings.next();
        for other in readings {
            add_note(&mut card, &other);
        }
        for (at, name) in &self.notes {
            let note = row.cell(*at).trim();
            if note.contains(char::is_alphanumeric) && note != card.answer.trim() {
                add_note(
                    &mut card,
                    &name.as_ref().map_or(note.to_owned(), |name| format!("{name}: {note}")),
                );
            }
        }
        for &(at, by_spaces) in &self.tags {
            let tags = row.cell(at).split(|c| c == ',' || c == ';' || (by_spaces && c == ' '));
            card.tags.extend(tags.take(MOST_TAGS).map(String::from));
        }
        card.tags.truncate(MOST_TAGS);
        card
    }

    /// Whether a cell is not what its column is for: no year, or an article without a noun.
    pub fn cannot_use(&self, row: &Row, at: usize) -> bool {
        (self.year == Some(at) && values::year(row.cell(at)).is_none())
            || self.article.is_some_and(|(own, noun)| own == at && row.cell(noun).trim().is_empty())
    }

    /// The text of a cell, with its article if it has one.
    fn cell(&self, row: &Row, at: usize) -> String {
        // Our own CSV puts an apostrophe before what a spreadsheet would take for a formula.
        let text = match row.cell(at).strip_prefix('\'') {
            Some(rest) if rest.starts_with(['=', '+', '-', '@']) => rest,
            _ => row.cell(at),
        };
        match self.article {
            Some((article, noun)) if noun == at => {
                with_article(text.trim(), row.cell(article).trim())
            }
            _ => text.to_owned(),
        }
    }
}

/// A noun with its article before it, or its gender after it.
fn with_article(noun: &str, article: &str) -> String {
    let has_it = noun.to_lowercase().starts_with(&format!("{} ", article.to_lowercase()));
    if noun.is_empty() || has_it || !article.contains(char::is_alphabetic) {
        noun.to_owned()
    } else if article.ends_with(['\'', '’']) {
        format!("{article}{noun}")
    } else if article.split('/').all(values::is_article) {
        format!("{article} {noun}")
    } else {
        format!("{noun} ({article})")
    }
}

/// Adds to a card's notes.
pub fn add_note(card: &mut Card, note: &str) {
    match &mut card.notes {
        Some(notes) => notes.extend([BETWEEN_NOTES, note]),
        None => card.notes = Some(note.to_owned()),
    }
}
