//! Plain text: word lists and text tables, with the settings at their top.

use super::anki::export::{self, Directives};
use super::builder::DeckBuilder;
use super::error::Result;
use super::report::Assumption;
use super::table::lines::{Lines, Split};
use super::table::splitter::{Splitter, lines};
use super::table::{self, Table, book_export, sniff};
use crate::engine::deck::LONGEST_ANSWER;
use crate::engine::letters::{Alphabet, clean};

/// What Quizlet users put between cards in place of a line break.
const BETWEEN_CARDS: [&str; 6] = [";", "/////", "-----", "---", "$$", "|"];

/// A line of this many bytes is not copied to put its cards one to a line.
const LONGEST_UNFOLDED: usize = 4 * 1024 * 1024;

/// A line of this many words without capitals is a list of them, and no title.
const FEWEST_ON_ONE_LINE: usize = 6;

/// How many lines at the top may hold settings.
const MOST_SETTINGS: usize = 50;

/// The `#key:value` lines at the top of a text, with their keys in lower case.
struct Settings<'t>(Vec<(String, &'t str)>);

impl<'t> Settings<'t> {
    /// Reads them.
    fn of(text: &'t str) -> Self {
        let is_above_cards = |line: &&str| line.trim().is_empty() || line.starts_with(['#', '`']);
        let mut settings = Vec::new();
        for line in lines(text).take(MOST_SETTINGS).take_while(is_above_cards) {
            if let Some((key, value)) = line.strip_prefix('#').and_then(|rest| rest.split_once(':'))
            {
                settings.push((key.trim().to_lowercase(), unpadded(value)));
            }
        }
        Self(settings)
    }

    /// The value of one.
    fn get(&self, key: &str) -> Option<&'t str> {
        self.0.iter().find(|(name, _)| name == key).map(|&(_, value)| value)
    }

    /// Those that are Anki's, if any are.
    fn anki_directives(&self, separator: Option<&str>) -> Option<Directives> {
        Directives::from_settings(&|key| self.get(key), separator)
    }
}

/// Whether a text says what it is: an export of books or from Anki, or a table that names its
/// separator. No other format may then be guessed from what its cells hold.
pub fn has_signature(text: &str) -> bool {
    let settings = Settings::of(text);
    settings.anki_directives(None).is_some()
        || declared_split(text, &settings).is_some()
        || book_export::split_of(lines_of(text)).is_some()
}

/// Reads a list or a table.
pub fn read(text: &str, builder: &mut DeckBuilder) -> Result<()> {
    let settings = Settings::of(text);
    builder.languages[0] = settings.get("language").map(|name| Alphabet::named(&clean(name)));

    let asked = builder.options.separator.as_deref().map(Split::named);
    let export_split = book_export::split_of(lines_of(text));
    let known = asked.or_else(|| declared_split(text, &settings)).or(export_split);
    let unquoted = if known == Some(Split::Whole) { None } else { unquoted(text) };
    let text = unquoted.as_deref().unwrap_or(text);
    let unfolded = if known.is_some() { None } else { unfolded(text) };
    if unfolded.is_some() {
        builder.assume(Assumption::NotOneToALine);
    }
    let text = unfolded.as_deref().unwrap_or(text);

    let table = Table::of_lines(lines_of(text), known, builder);
    let separator = table.split().and_then(Split::separator);
    let directives = settings.anki_directives(separator);
    // The reviews in a book export have HTML too.
    let looks_like_anki =
        separator == Some("\t") && export_split.is_none() && export::has_markup(text);
    if directives.is_some() || looks_like_anki {
        builder.report.separator = separator.map(String::from);
        let mut rows = Splitter::new(text, separator);
        rows.hash_is_comment = true;
        return export::read(rows, &directives.unwrap_or_default(), builder);
    }
    if text.contains("\n#") {
        let comments = lines(text).filter(|line| line.starts_with("# ") && !line.contains(':'));
        builder.unused += comments.map(str::len).sum::<usize>();
    }
    builder.report.format = if table.split() == Some(Split::Whole) { "word-list" } else { "table" };
    table::read(vec![table], builder)
}

/// The lines of a text. LibraryThing quotes nothing, and its titles may start and end with a quote.
fn lines_of(text: &str) -> Lines<'_> {
    Lines::Text { text, quoting: !is_librarything(text.as_bytes()) }
}

/// The split that a text names in Anki's `#separator:` or Excel's `sep=`, if its rows use it. A
/// spreadsheet that saves the file again keeps such a line, and changes the separator.
fn declared_split<'t>(text: &'t str, settings: &Settings<'t>) -> Option<Split<'t>> {
    let excel = || lines(text).next()?.trim_matches('"').strip_prefix("sep=")?.get(..1);
    let split = Split::named(settings.get("separator").or_else(excel)?);
    let mut rows = Splitter::new(text, split.separator()).take(sniff::SAMPLE);
    if rows.any(|row| row.cells.len() > 1) { Some(split) } else { None }
}

/// A table that a spreadsheet opened as one column and saved again, without the quotes around each row.
fn unquoted(text: &str) -> Option<String> {
    let row_in = |line: &str| {
        let row = line.trim_end_matches([',', ';', '\t']).strip_prefix('"')?.strip_suffix('"')?;
        let is_one_cell = !row.replace("\"\"", "").contains('"');
        let has_cells =
            row.split([',', ';', '\t']).nth(1).is_some_and(|next| !next.starts_with(' '));
        (is_one_cell && has_cells).then(|| row.replace("\"\"", "\""))
    };
    let sample = || lines(text).filter(|line| !line.trim().is_empty()).take(sniff::SAMPLE);
    if sample().filter_map(row_in).count() * 2 <= sample().count() {
        return None;
    }
    Some(lines(text).map(|line| row_in(line).unwrap_or(line.to_owned()) + "\n").collect())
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
    let small_words = line.split(' ').filter(|word| word.starts_with(char::is_lowercase)).count();
    let are_words = small_words >= FEWEST_ON_ONE_LINE
        && line.chars().all(|c| c.is_alphabetic() || " '’".contains(c));
    if (are_words || line.len() > LONGEST_ANSWER)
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
