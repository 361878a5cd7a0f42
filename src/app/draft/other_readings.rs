//! The other likely ways to read a draft. Each is tried, so that none is offered that does not work.

use super::Draft;
use crate::app::device::Device;
use crate::decks::{LoadedDeck, table};
use crate::engine::deck::{Deck, Field};
use crate::formats::ReadOptions;
use crate::formats::report::Remedy;
use crate::formats::warnings::{self, Warning};

/// The most readings that are offered.
const MOST: usize = 4;

/// The most readings of each kind that are tried.
const MOST_OF_A_KIND: usize = 4;

/// No more readings are tried than make this many bytes in all.
const MOST_BYTES: usize = 1_500_000;

/// How many cards of a reading are shown.
const SAMPLE: usize = 3;

/// Another way to read a draft.
pub struct OtherReading {
    /// The options that give it.
    pub options: ReadOptions,
    /// How many cards it gives.
    pub count: usize,
    /// The two sides of its first cards.
    pub sample: Vec<[String; 2]>,
}

impl OtherReading {
    /// What a list that was read shows of itself.
    pub fn of(loaded: &LoadedDeck) -> Self {
        let deck = &loaded.deck;
        let second = table::second_side(deck.titles);
        let sides = |card| [table::cell(&card, Field::Answer), table::cell(&card, second)];
        let sample = deck.cards().take(SAMPLE).map(sides).collect();
        Self { options: loaded.options.clone(), count: deck.len(), sample }
    }
}

/// Whether most of a deck's cards look right: they have letters, and all or none of them have clues.
fn is_plausible(deck: &Deck) -> bool {
    let count = |test: &dyn Fn(usize) -> bool| (0..deck.len()).filter(|&card| test(card)).count();
    let has_clues = count(&|card| !deck.clue(card).is_empty()) > 0;
    let is_odd = |card| {
        (has_clues && warnings::lacks_clue(deck, card))
            || warnings::mark_of_a_row(deck, card).is_some()
            || !deck.answer(card).contains(char::is_alphabetic)
    };
    count(&is_odd) * 3 < deck.len()
}

/// A list's options with another separator, which gives it other columns.
fn split_at(separator: &str, loaded: &LoadedDeck) -> ReadOptions {
    ReadOptions { separator: Some(separator.to_owned()), columns: None, ..loaded.options.clone() }
}

/// The options that the reader's own doubts and warnings name.
fn advised(loaded: &LoadedDeck) -> Vec<ReadOptions> {
    let mut all = Vec::new();
    for warning in &loaded.report.warnings {
        if let Warning::WholeRows { separator: Some(mark), .. } = warning {
            all.push(split_at(mark, loaded));
        }
    }
    // The page itself asks for a comma between a word and its meaning.
    let deck = &loaded.whole;
    if (0..deck.len())
        .any(|card| warnings::lacks_clue(deck, card) && deck.answer(card).contains(", "))
    {
        all.push(split_at("comma", loaded));
    }
    for assumption in &loaded.report.assumptions {
        let options = loaded.options.clone();
        let value = assumption.other_value();
        all.push(match assumption.remedy() {
            Remedy::Header => ReadOptions { header: Some(true), ..options },
            Remedy::NoHeader => ReadOptions { header: Some(false), ..options },
            Remedy::Columns => ReadOptions { columns: value, ..options },
            Remedy::Separator => split_at(value.as_deref().unwrap_or("none"), loaded),
            Remedy::Encoding | Remedy::Language => continue,
        });
    }
    all
}

/// The options that are worth a try: each other split, sheet and column for the clue, and a word to each cell.
fn possible(loaded: &LoadedDeck) -> Vec<ReadOptions> {
    let LoadedDeck { report, options, .. } = loaded;
    let mut all = vec![ReadOptions::default()];
    for separator in report.other_separators.iter().take(MOST_OF_A_KIND) {
        all.push(split_at(separator, loaded));
    }
    if matches!(report.separator.as_deref(), Some("lines")) {
        all.push(split_at("triples", loaded));
    }
    for sheet in report.sheets.iter().take(MOST_OF_A_KIND).cloned() {
        all.push(ReadOptions { sheet: Some(sheet), ..ReadOptions::default() });
    }
    if let Some(answer) = report.column_of(Field::Answer) {
        let notes = (0..report.roles.len()).filter(|&at| report.roles[at] == Some(Field::Notes));
        for clue in notes.take(MOST_OF_A_KIND) {
            let columns = Some(format!("{},{}", answer + 1, clue + 1));
            all.push(ReadOptions { columns, ..options.clone() });
        }
    }
    if report.roles.len() > 2 && report.columns.iter().all(|column| column.name.is_none()) {
        all.push(ReadOptions { columns: Some("all".to_owned()), ..options.clone() });
    }
    all
}

impl Draft {
    /// The likely readings that give other cards than its own, the likeliest first.
    pub fn other_readings(&self, device: &Device) -> Vec<OtherReading> {
        let Some(own) = self.loaded() else { return Vec::new() };
        let advised = advised(own).into_iter().map(|options| (options, true));
        let candidates = advised.chain(possible(own).into_iter().map(|options| (options, false)));
        let mut seen = vec![own.deck.fingerprint()];
        let mut readings = vec![OtherReading::of(own)];
        let candidates = candidates.filter(|(options, _)| *options != own.options);
        for (options, is_advised) in candidates.take(MOST_BYTES / self.content().len().max(1)) {
            let Ok(loaded) = self.read_with(device, &options) else { continue };
            let reading = OtherReading::of(&loaded);
            let looks_new = readings
                .iter()
                .all(|one| (one.count, &one.sample) != (reading.count, &reading.sample));
            let is_new = !seen.contains(&loaded.deck.fingerprint());
            if is_new && (is_advised || (looks_new && is_plausible(&loaded.deck))) {
                seen.push(loaded.deck.fingerprint());
                readings.push(reading);
            }
        }
        readings.into_iter().skip(1).take(MOST).collect()
    }
}
