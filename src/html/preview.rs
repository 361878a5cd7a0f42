//! What was found in a list, with its first cards and any skipped rows.

use maud::{Markup, html};

use crate::decks::{LoadedDeck, table};
use crate::messages::{Messages, text};

/// How many cards, and how many skipped rows, are shown.
const SAMPLE: usize = 8;

/// The findings beside the first cards.
pub fn of(messages: Messages, loaded: &LoadedDeck) -> Markup {
    let (header, rows) = table::cards(&loaded.deck, SAMPLE);
    let report = &loaded.report;
    html! {
        div.columns {
            section {
                h2 { bdi { (loaded.label) } }
                dl { @for (name, value) in messages.findings(loaded) { dt { (name) } dd { (value) } } }
                @if report.skipped_count > 0 {
                    h3 { (text!(messages, "skipped-rows", count = report.skipped_count)) }
                    ul {
                        @for row in report.skipped.iter().take(SAMPLE) {
                            li { (messages.skipped(row)) }
                        }
                    }
                }
            }
            section {
                h2 { (text!(messages, "first-cards")) }
                div.scroll tabindex="0" role="group" aria-label=(text!(messages, "first-cards")) { table {
                    thead { tr { @for field in header { th { (messages.field(field)) } } } }
                    tbody {
                        @for row in rows { tr { @for cell in row { td dir="auto" { (cell) } } } }
                    }
                } }
            }
        }
    }
}
