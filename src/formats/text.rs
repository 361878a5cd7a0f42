//! Plain text: word lists and text tables, with the settings at their top.

use super::anki::export::{self, Directives};
use super::builder::DeckBuilder;
use super::error::Result;
use super::report::Assumption;
use super::table::lines::{Lines, Split};
use super::table::splitter::{Splitter, lines};
use super::table::{self, Table, sniff};
use crate::engine::deck::LONGEST_ANSWER;
use crate::engine::letters::{Alphabet, clean};

/// What Quizlet users put between cards in place of a line break.
const BETWEEN_CARDS: [&str; 6] = [";", "/////", "-----", "---", "$$", "|"];

/// A line of this many bytes is not copied to put its cards one to a line.
const LONGEST_UNFOLDED: usize = 4 * 1024 * 1024;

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
        Splitter::new(text, Split::named(name).separator()).take(200).any(|row| row.cells.len() > 1)
    };
    let stated = options.separator.as_deref().or(setting("separator").or(excel).filter(is_used));
    let unfolded = if stated.is_some() { None } else { unfolded(text) };
    if unfolded.is_some() {
        builder.assume(Assumption::NotOneToALine);
    }
    let text = unfolded.as_deref().unwrap_or(text);

    // LibraryThing quotes nothing, and its titles may start and end with a quote.
    let lines = Lines::Text { text, quoting: !is_librarything(text.as_bytes()) };
    let table = Table::of_lines(lines, stated.map(Split::named), builder);
    let separator = table.split().and_then(Split::separator);
    let directives = Directives::from_settings(&setting, separator);
    if directives.is_some() || (separator == Some("\t") && export::has_markup(text)) {
        builder.report.separator = separator.map(String::from);
        let mut rows = Splitter::new(text, separator);
        rows.hash_is_comment = true;
        return export::read(rows, &directives.unwrap_or_default(), builder);
    }
    builder.report.format = if table.split() == Some(Split::Whole) { "word-list" } else { "table" };
    table::read(vec![table], builder)
}

/// A list that is all on one line, with one card on each: `a,b;c,d`, `a, b, c, d, e`, or
/// more words than an answer could have.
fn unfolded(text: &str) -> Option<String> {
    let line = text.trim();
    if line.contains(['\n', '\r']) || line.len() >= LONGEST_UNFOLDED {
        return None;
    }
    for between in BETWEEN_CARDS.into_iter().filter(|between| line.contains(between)) {
        let unfolded = line.replace(between, "\n");
        let ranked = sniff::split::choose(Lines::Text { text: &unfolded, quoting: true }, false)?;
        if ranked.score >= 0.9 && unfolded.trim().contains('\n') {
            return Some(unfolded);
        }
    }
    if line.len() > LONGEST_ANSWER
        && line.matches([',', '\t', '|', ';']).count() * 100 < line.matches(' ').count()
    {
        return Some(line.replace(' ', "\n"));
    }
    let only_commas = line.matches(',').count() >= 4 && !line.contains(['\t', '|', ';']);
    let words = line.split(',').map(|word| word.trim().trim_matches('"'));
    if only_commas { Some(words.collect::<Vec<_>>().join("\n")) } else { None }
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
