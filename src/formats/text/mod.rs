//! Word lists and text tables: finds the separator, and hands the rows on.

mod separator;
mod split;

use split::Splitter;
pub use split::lines;

use super::anki::export::Directives;
use super::anki::{self};
use super::builder::DeckBuilder;
use super::report::Assumption;
use super::table::{self, Shape};
use crate::engine::letters::{Alphabet, clean};
use crate::formats::error::Result;

/// Reads a list or a table.
pub fn read(text: &str, builder: &mut DeckBuilder) -> Result<()> {
    let options = builder.options;
    let comments = || {
        lines(text)
            .take(50)
            .take_while(|line| line.trim().is_empty() || line.starts_with(['#', '`']))
    };
    let settings: Vec<(String, &str)> = comments()
        .filter_map(|line| line.strip_prefix('#')?.split_once(':'))
        .map(|(key, value)| (key.trim().to_lowercase(), value))
        .collect();
    let setting = |key: &str| {
        settings.iter().find(|(name, _)| name == key).map(|&(_, value)| unpadded(value))
    };
    builder.languages[0] = setting("language").map(|name| Alphabet::named(&clean(name)));

    let excel =
        lines(text).next().and_then(|line| line.trim_matches('"').strip_prefix("sep=")?.get(..1));
    // A spreadsheet that saves the file again keeps this line, and changes the separator.
    let is_used = |name: &&str| {
        separator::named(name).is_some_and(|own| {
            Splitter::new(text, Some(own)).take(200).any(|row| row.cells.len() > 1)
        })
    };
    let stated = options.separator.as_deref().or(setting("separator").or(excel).filter(is_used));
    let unfolded = match stated {
        Some(_) => None,
        None => separator::unfolded(text).or_else(|| separator::paired(text)),
    };
    if unfolded.is_some() {
        builder.assume(Assumption::NotOneToALine);
    }
    let text = unfolded.as_deref().unwrap_or(text);
    let separator = match stated {
        Some(name) => separator::named(name),
        None => separator::detect(text, builder),
    };
    builder.report.separator = separator.map(String::from);
    builder.report.format = if separator.is_some() { "table" } else { "word-list" };

    let mut rows = Splitter::new(text, separator);
    let directives = Directives::from_settings(&setting, separator);
    if directives.is_some() || (separator == Some("\t") && anki::export::has_markup(text)) {
        rows.hash_is_comment = true;
        return anki::export::read(rows, &directives.unwrap_or_default(), builder);
    }
    // LibraryThing quotes nothing, and its titles may start and end with a quote.
    rows.quoting = !is_librarything(text.as_bytes());
    let shape = Shape {
        rejoin_with: separator.filter(|&separator| !matches!(separator, "\t" | "|")),
        wraps: separator.is_some_and(separator::allows_line_breaks),
        tag: None,
    };
    table::read(rows, &shape, builder)
}

/// Whether a file starts with the header of LibraryThing's tab-separated export.
pub fn is_librarything(file: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&file[..file.len().min(4096)]);
    lines(&start).next().is_some_and(|header| header.contains("\tPrimary Author\t"))
}

/// A setting's value without the separators that a spreadsheet pads its line with.
fn unpadded(value: &str) -> &str {
    let trimmed = value.trim_end_matches([',', ';', '\t']).trim();
    if trimmed.is_empty() { value.get(..1).unwrap_or_default() } else { trimmed }
}
