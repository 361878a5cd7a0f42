//! `deck check`: what was found in a deck, and why any row was skipped.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde_json::{Value, json};

use super::printing::{print, print_json, print_table};
use crate::decks::{self, LoadedDeck};
use crate::formats::report::{Assumption, Skipped};
use crate::messages::{self, Messages, english};
use crate::native::cli::options::Format;
use crate::native::error::Result;
use crate::native::output::{notices, table};

/// Reports are in English.
const MESSAGES: Messages = Messages::ENGLISH;

/// How many cards are shown as a sample.
const SAMPLE: usize = 5;

/// Prints the report. As CSV, it is the table of skipped rows.
pub fn run(loaded: &LoadedDeck, format: Format) -> Result<()> {
    notices(loaded.substitute.iter().map(|substitute| MESSAGES.substitute(substitute)));
    match format {
        Format::Text => print(|out| write_text(out, loaded)),
        Format::Json => print_json(&as_json(loaded)),
        Format::Csv => {
            let row = |row: &Skipped| vec![MESSAGES.place(&row.place), MESSAGES.skip(row.reason)];
            print_table(format, &["place", "reason"], loaded.report.skipped.iter().map(row))
        }
    }
}

/// The report for scripts.
fn as_json(loaded: &LoadedDeck) -> Value {
    let LoadedDeck { deck, report, .. } = loaded;
    let columns: BTreeMap<&str, String> =
        report.columns.iter().map(|used| (used.field.id(), messages::column(used))).collect();
    let assumption = |one: &Assumption| json!({ "what": MESSAGES.assumed(one), "option": MESSAGES.remedy(one.remedy()) });
    let skipped = |row: &Skipped| json!({ "place": MESSAGES.place(&row.place), "reason": MESSAGES.skip(row.reason) });
    json!({
        "name": deck.name,
        "card_count": deck.len(),
        "repeated_count": deck.repeats(),
        "format": report.format,
        "encoding": report.encoding,
        "language": deck.alphabet.tag(),
        "separator": report.separator,
        "columns": columns,
        "unused_columns": report.unused_columns.iter().map(|at| at + 1).collect::<Value>(),
        "guesses": report.assumptions.iter().map(assumption).collect::<Value>(),
        "warnings": MESSAGES.warnings(loaded),
        "sample": deck.cards().take(SAMPLE).collect::<Vec<_>>(),
        "skipped_count": report.skipped_count,
        "skipped": report.skipped.iter().map(skipped).collect::<Value>(),
    })
}

/// Writes the report for people.
fn write_text(out: &mut impl Write, loaded: &LoadedDeck) -> io::Result<()> {
    let findings: Vec<Vec<String>> = MESSAGES
        .findings(loaded)
        .into_iter()
        .map(|(name, value)| vec![format!("{name}:"), value])
        .collect();
    table::write_text(out, &findings)?;

    let (header, rows) = decks::table::cards(&loaded.deck, SAMPLE);
    let mut sample = vec![header.into_iter().map(|field| MESSAGES.field(field)).collect()];
    sample.extend(rows);
    writeln!(out)?;
    table::write_text(out, &sample)?;

    let report = &loaded.report;
    if report.skipped_count > 0 {
        writeln!(out, "\n{}:", english!("skipped-rows", count = report.skipped_count))?;
    }
    for row in &report.skipped {
        writeln!(out, "  {}", MESSAGES.skipped(row))?;
    }
    match report.skipped_count - report.skipped.len() {
        0 => Ok(()),
        more => writeln!(out, "  {}", english!("skipped-more", count = more)),
    }
}
