//! Some cards of a list as text to edit: one to a line, with `|` between their fields. Unlike a file, it is
//! read without guessing.

use hashbrown::{HashMap, HashSet};
use serde::{Deserialize, Serialize};

use super::error::{LibraryError, Result};
use super::list::{Entry, List, to_json};
use super::pairing::{merged, pairs};
use crate::decks::{CardId, LoadedDeck, table};
use crate::engine::deck::{Card, Field};
use crate::engine::letters::clean;
use crate::formats::report::Skip;
use crate::formats::{self, lines};

/// What else parts a line that has no `|`, since people type and paste these without thinking.
const OTHER_SEPARATORS: [&str; 5] = ["\t", " = ", " - ", " – ", " — "];

/// What does too, in a list with clues. In a list of words it is a part of one.
const COMMA: &str = ", ";

/// Why a line is no card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineProblem {
    /// It has more fields than this.
    TooManyFields(usize),
    /// It names the fields, and one is unknown.
    UnknownField,
    /// Its card cannot be kept, for this reason.
    BadCard(Skip),
}

/// A line that is not blank.
pub struct TextCard {
    /// Its number, from 1.
    pub line: usize,
    /// Its card, or why it is none.
    pub card: std::result::Result<Card, LineProblem>,
    /// The place, among the cards that were written, of the one that it is.
    old: Option<usize>,
}

/// Some cards of a list, as they were when they were written as text.
#[derive(Clone, Deserialize, Serialize)]
pub struct ListText {
    /// What each line has, in order.
    pub fields: Vec<Field>,
    ids: Vec<CardId>,
    cards: Vec<Card>,
}

impl ListText {
    /// The cards at some places in a kept list.
    pub fn of(list: &LoadedDeck, places: impl Iterator<Item = usize> + Clone) -> Self {
        let cards: Vec<Card> = places.clone().map(|at| list.whole.listed_card(at)).collect();
        let fields = table::editable_fields(list.whole.titles, &cards);
        Self { fields, ids: places.map(|at| list.id_of(at)).collect(), cards }
    }

    /// What parts a line that has no `|`.
    fn separators(&self) -> Vec<&'static str> {
        let with_clues = self.cards.iter().filter(|card| card.clue.is_some()).count();
        let has_clues = with_clues * 2 >= self.cards.len();
        OTHER_SEPARATORS.into_iter().chain(has_clues.then_some(COMMA)).collect()
    }

    /// The text.
    pub fn write(&self) -> String {
        let separators = self.separators();
        let mut text = String::new();
        for card in &self.cards {
            let cell = |&field: &Field| table::cell(card, field).replace('|', "\\|");
            let mut cells: Vec<String> = self.fields.iter().map(cell).collect();
            let must_be_parted = separators.iter().any(|mark| card.answer.contains(mark));
            while cells.len() > 1 + usize::from(must_be_parted)
                && cells.last() == Some(&String::new())
            {
                cells.pop();
            }
            text += cells.join(" | ").trim_end();
            text.push('\n');
        }
        text
    }

    /// The cards in an edited text. Each keeps whatever its line does not show, such as its pictures.
    pub fn read(&self, text: &str) -> Vec<TextCard> {
        let separators = self.separators();
        let numbered = (1..).zip(lines(text)).filter(|(_, line)| !clean(line).is_empty());
        let rows: Vec<(usize, Vec<String>)> =
            numbered.map(|(at, line)| (at, cells_of(line, &separators))).collect();
        let as_typed = |(_, cells): &(usize, Vec<String>)| {
            self.with_cells(Card::default(), cells).unwrap_or_default()
        };
        let typed: Vec<Card> = rows.iter().map(as_typed).collect();
        let card = |((line, cells), old): ((usize, Vec<String>), Option<usize>)| {
            let base = old.map(|at| self.cards[at].clone()).unwrap_or_default();
            TextCard { line, card: self.with_cells(base, &cells), old }
        };
        rows.into_iter().zip(pairs(&self.cards, &typed)).map(card).collect()
    }

    /// A card with the fields that a line's cells give it.
    fn with_cells(
        &self,
        mut card: Card,
        cells: &[String],
    ) -> std::result::Result<Card, LineProblem> {
        if cells.iter().skip(self.fields.len()).any(|cell| !cell.is_empty()) {
            return Err(LineProblem::TooManyFields(self.fields.len()));
        }
        for (at, &field) in self.fields.iter().enumerate() {
            let cell = cells.get(at).map_or("", String::as_str);
            table::set_cell(&mut card, field, cell).map_err(LineProblem::BadCard)?;
        }
        formats::checked(card).map_err(LineProblem::BadCard)
    }

    /// Makes in a list the edits that were made to its text. What was done to the list meanwhile stays.
    pub fn apply(&self, text: &str, list: &mut List) -> Result<()> {
        let mut current: HashMap<CardId, Entry> =
            list.entries.iter().map(|entry| (entry.id, entry.clone())).collect();
        // Each of the list's cards in the text, with the new ones under it. The first has only new ones.
        let mut runs: Vec<Vec<Entry>> = vec![Vec::new()];
        let mut kept = HashSet::new();
        for TextCard { line, card, old } in self.read(text) {
            let card = card.map_err(|problem| LibraryError::BadLine(line, problem))?;
            if let Some(at) = old
                && let Some(entry) = current.remove(&self.ids[at])
            {
                kept.insert(entry.id);
                let content = to_json(&merged(&self.cards[at], &card, &entry.card()));
                runs.push(vec![Entry { content, ..entry }]);
            } else if old.is_none_or(|at| self.cards[at] != card)
                && let Some(run) = runs.last_mut()
            {
                run.push(Entry::own(&card));
            }
        }
        list.delete(&self.ids.iter().copied().filter(|id| !kept.contains(id)).collect());

        // The runs take the places that their cards had between them, in the text's order.
        let mut runs = runs.into_iter();
        let mut first = runs.next().unwrap_or_default();
        for entry in std::mem::take(&mut list.entries) {
            if kept.contains(&entry.id) {
                list.entries.append(&mut first);
                list.entries.extend(runs.next().into_iter().flatten());
            } else {
                list.entries.push(entry);
            }
        }
        list.entries.append(&mut first);
        Ok(())
    }
}

/// The cells of a line, clean.
fn cells_of(line: &str, separators: &[&str]) -> Vec<String> {
    let mut cells = vec![String::new()];
    let mut rest = line.chars().peekable();
    while let Some(c) = rest.next() {
        let is_escape = c == '\\' && rest.next_if_eq(&'|').is_some();
        if c == '|' {
            cells.push(String::new());
        } else if let Some(cell) = cells.last_mut() {
            cell.push(if is_escape { '|' } else { c });
        }
    }
    if let [whole] = &cells[..]
        && let Some(mark) = separators.iter().copied().find(|mark| whole.trim().contains(mark))
    {
        let most = if mark == "\t" { usize::MAX } else { 2 };
        cells = whole.trim().splitn(most, mark).map(String::from).collect();
    }
    cells.iter().map(|cell| clean(cell).into_owned()).collect()
}
