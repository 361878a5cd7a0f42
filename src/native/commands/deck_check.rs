//! `deck check`: what was found in a deck, and why any row was skipped.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::Result;
use serde_json::{Value, json};

use super::{print, print_json, print_table};
use crate::formats::report::Skipped;
use crate::messages;
use crate::native::cli::options::Format;
use crate::native::library::LoadedDeck;
use crate::native::output::{notices, table};

/// How many cards are shown as a sample.
const SAMPLE: usize = 5;

/// Prints the report. As CSV, it is the table of skipped rows.
pub fn run(loaded: &LoadedDeck, format: Format) -> Result<()> {
    notices(&loaded.notice);
    let LoadedDeck { deck, report, .. } = loaded;
    let skipped = report.skipped.iter();
    let columns: BTreeMap<_, _> = report.columns.iter().cloned().collect();
    let as_json = |row: &Skipped| json!({ "place": row.place.to_string(), "reason": row.reason });
    match format {
        Format::Text => print(|out| write_text(out, loaded)),
        Format::Csv => print_table(
            format,
            &["place", "reason"],
            skipped.map(|row| vec![row.place.to_string(), row.reason.to_owned()]),
        ),
        Format::Json => print_json(&json!({
            "name": deck.name,
            "card_count": deck.len(),
            "repeated_count": deck.repeats(),
            "format": report.format,
            "encoding": report.encoding,
            "language": deck.alphabet.tag(),
            "separator": report.separator,
            "columns": columns,
            "guesses": report.assumptions,
            "sample": deck.cards().take(SAMPLE).collect::<Vec<_>>(),
            "skipped_count": report.skipped_count,
            "skipped": skipped.map(as_json).collect::<Value>(),
        })),
    }
}

/// Writes the report for people.
fn write_text(out: &mut impl Write, loaded: &LoadedDeck) -> io::Result<()> {
    let facts: Vec<Vec<String>> = messages::findings(loaded)
        .into_iter()
        .map(|(name, value)| vec![format!("{name}:"), value])
        .collect();
    table::write_text(out, &facts)?;
    let (header, rows) = table::cards(&loaded.deck, SAMPLE);
    let header = header.into_iter().map(String::from).collect();
    writeln!(out)?;
    table::write_text(out, &[header].into_iter().chain(rows).collect::<Vec<_>>())?;

    let report = &loaded.report;
    if report.skipped_count > 0 {
        writeln!(out, "\nSkipped {}:", messages::count(report.skipped_count, "row"))?;
    }
    report.skipped.iter().try_for_each(|row| writeln!(out, "  {}: {}", row.place, row.reason))?;
    match report.skipped_count - report.skipped.len() {
        0 => Ok(()),
        more => writeln!(out, "  and {more} more"),
    }
}
