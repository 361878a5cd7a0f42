//! The rows of a preview: every card, with the doubtful ones marked and the skipped rows among them.

use hashbrown::HashSet;

use crate::decks::LoadedDeck;
use crate::engine::deck::Deck;
use crate::formats::report::{Assumption, Skip};
use crate::formats::warnings::{self, Warning};

/// Why a card is doubtful.
#[derive(Clone, Copy)]
pub enum Doubt {
    /// It could be the names of the columns.
    MayBeHeader,
    /// Its answer looks like a whole row.
    WholeRow,
    /// It lacks a clue, though others have one.
    NoClue,
    /// The list that it is for has its answer, or has it the other way round.
    InList,
    /// It repeats an earlier card.
    Repeat,
}

/// One row of a preview.
pub enum PreviewRow {
    /// The card at this place among those that will be kept.
    Card(usize, Option<Doubt>),
    /// Text that gives no card.
    Skipped(String, Skip),
    /// The names that were taken for a header, though they could be a card.
    Header(String),
}

impl PreviewRow {
    /// Whether it asks for a look.
    pub fn is_marked(&self) -> bool {
        !matches!(self, Self::Card(_, None) | Self::Skipped(_, Skip::Heading))
    }
}

/// The rows of a list that has been read, in the order of its file. Its cards may be for a kept `list`.
pub fn rows(loaded: &LoadedDeck, list: Option<&Deck>) -> Vec<PreviewRow> {
    let LoadedDeck { deck, whole, report, .. } = loaded;
    let is_assumed = |test: fn(&Assumption) -> bool| report.assumptions.iter().any(test);
    let may_have_header = is_assumed(|one| matches!(one, Assumption::NoHeader(_)));
    let misses_clues =
        report.warnings.iter().any(|one| matches!(one, Warning::MissingClues { .. }));
    let mut distinct = deck.distinct((0..deck.len() as u32).collect()).into_iter().peekable();
    let in_list: HashSet<&str> = list.into_iter().flat_map(Deck::answers).collect();
    let mut mark_of = |card: usize| {
        let is_first = distinct.next_if_eq(&(card as u32)).is_some();
        if may_have_header && loaded.origin(card) == 0 {
            Some(Doubt::MayBeHeader)
        } else if warnings::mark_of_a_row(deck, card).is_some() {
            Some(Doubt::WholeRow)
        } else if misses_clues && warnings::lacks_clue(deck, card) {
            Some(Doubt::NoClue)
        } else if in_list.contains(deck.answer(card)) || in_list.contains(deck.clue(card)) {
            Some(Doubt::InList)
        } else if is_first {
            None
        } else {
            Some(Doubt::Repeat)
        }
    };

    // Each row with the place in the whole list that it stands at. A sort that is stable then weaves them.
    let mut rows: Vec<(usize, PreviewRow)> = Vec::new();
    for row in &report.skipped {
        let heads_nothing = row.reason == Skip::Heading && row.next_card == whole.len();
        let reason = if heads_nothing { Skip::Prose } else { row.reason };
        rows.push((row.next_card, PreviewRow::Skipped(row.text.clone(), reason)));
    }
    if is_assumed(|one| matches!(one, Assumption::Header(_))) {
        rows.push((0, PreviewRow::Header(report.all_columns.join(" | "))));
    }
    for &card in &loaded.unswapped {
        rows.push((card, PreviewRow::Skipped(whole.answer(card).to_owned(), Skip::NoClueToSwap)));
    }
    rows.extend(
        (0..deck.len()).map(|card| (loaded.origin(card), PreviewRow::Card(card, mark_of(card)))),
    );
    rows.sort_by_key(|&(place, _)| place);
    rows.into_iter().map(|(_, row)| row).collect()
}
