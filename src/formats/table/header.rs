//! Finds where a table starts: its title rows, and its header if it has one.

use super::names::{Name, Role};
use super::{Row, heading, values};
use crate::formats::gather::Gather;

/// How far down a header may be.
const DEEPEST: usize = 10;

/// The rows before the first card.
pub struct Top {
    /// How many rows are titles.
    pub titles: usize,
    /// The names in the row after those, if it is a header.
    pub names: Option<Vec<Name>>,
}

/// Looks at the first rows of a table, none of which is blank.
pub fn find(rows: &[Row], gather: &mut Gather) -> Top {
    let names =
        |at: usize| -> Vec<Name> { rows[at].cells.iter().map(|cell| Name::of(cell)).collect() };
    let header_at = |at| Top { titles: at, names: Some(names(at)) };
    if gather.options.header == Some(false) {
        return Top { titles: 0, names: None };
    }
    let mut filled: Vec<usize> = rows.iter().map(Row::filled).collect();
    filled.sort_unstable();
    let is_table = filled.get(filled.len() / 2).is_some_and(|&usual| usual > 1);

    let asked: Vec<&str> =
        gather.options.columns.iter().flat_map(|columns| columns.split(',')).collect();
    let is_asked = |name: &Name| {
        asked.iter().any(|asked| asked.parse::<usize>().is_err() && is_named(name, asked))
    };
    let named = (0..rows.len().min(DEEPEST)).find(|&at| {
        // Cards above it make `front|back` a card too, unless the row is set apart.
        let set_apart =
            at <= 3 && (rows[at].after_blank || rows[at].cell(0).starts_with(char::is_uppercase));
        let under_titles =
            set_apart || rows[..at].iter().all(|row| row.filled() < rows[at].filled());
        rows[at].filled() > 1
            && under_titles
            && (is_plainly_header(&names(at)) || names(at).iter().any(is_asked))
            // A phrasebook names its two languages in every row.
            && !(at + 1..rows.len()).take(1).chain(at.checked_sub(1)).any(|next| rows[next].filled() == rows[at].filled() && names(next).iter().take(2).all(|name| name.exact && name.language.is_some()))
    });
    if let Some(at) = named {
        return header_at(at);
    }

    let titles =
        (0..rows.len().min(DEEPEST)).take_while(|&at| is_title(rows, at, is_table)).count();
    let Some((first, below)) = rows[titles..].split_first() else {
        return Top { titles: 0, names: None };
    };
    if gather.options.header == Some(true) || names(titles).iter().any(is_asked) {
        return header_at(titles);
    }
    if !below.is_empty() && is_likely_header(&names(titles), below) {
        gather.guess("--header no", format!("took {} for a header", first.place));
        return header_at(titles);
    }
    Top { titles, names: None }
}

/// Whether `name` is the one that a user asked for.
pub fn is_named(name: &Name, asked: &str) -> bool {
    name.text.to_lowercase() == asked.trim().to_lowercase()
}

/// Whether a row has two known names that are not each other's translation, or is all headings.
pub fn is_plainly_header(names: &[Name]) -> bool {
    let known: Vec<&Name> = names.iter().filter(|name| name.is_known()).collect();
    let exact = known.iter().filter(|name| name.exact).count();
    let capitalised = known.iter().all(|name| name.text.starts_with(char::is_uppercase));
    if are_headings(names) {
        return true;
    }
    let playable = known.iter().any(|name| name.role != Some(Role::Other));
    // `Spanish,Spanish word` would be odd; `inglés,English` is a card.
    let distinct = known.iter().any(|name| !name.means_the_same(known[0]));
    playable && distinct && (exact >= 2 || (exact == 1 && capitalised))
}

/// Whether every name is a heading, as in `Week 1, Week 2`, so that each column is a list.
pub fn are_headings(names: &[Name]) -> bool {
    let mut filled = names
        .iter()
        .map(|name| name.text.split(' ').collect::<Vec<_>>())
        .filter(|words| words != &[""]);
    let first = filled.next().unwrap_or_default();
    filled.clone().count() > 0
        && heading::named(&first.join(" ")).is_some()
        && filled.all(|words| words.len() > 1 && words[0] == first[0])
}

/// Whether a first row without two known names still looks like a header.
fn is_likely_header(names: &[Name], below: &[Row]) -> bool {
    let filled: Vec<(usize, &Name)> =
        names.iter().enumerate().filter(|(_, name)| !name.text.is_empty()).collect();
    let names_a_language =
        |name: &Name| name.exact && name.language.is_some() && name.text.len() > 3;
    let is_languages = |column: usize| names_a_language(&Name::of(below[0].cell(column)));
    if let [(column, name)] = filled[..] {
        let usual = [
            "word",
            "words",
            "term",
            "terms",
            "title",
            "titles",
            "vocabulary",
            "spellings",
            "spelling words",
        ];
        return usual.iter().any(|usual| is_named(name, usual))
            || (names_a_language(name) && !is_languages(column));
    }
    let all_below = |column: usize, test: &dyn Fn(&str) -> bool| {
        below.iter().filter(|row| test(row.cell(column).trim())).count() * 10 >= below.len() * 9
    };
    let capitalised =
        filled.iter().all(|(_, name)| name.text.starts_with(|c: char| !c.is_lowercase()));
    let over_lower_case = |&(column, name): &(usize, &Name)| {
        name.text.starts_with(char::is_uppercase)
            && all_below(column, &|cell| cell.starts_with(char::is_lowercase))
    };
    let over_numbers = |&(column, name): &(usize, &Name)| {
        !name.text.contains(char::is_numeric)
            && name.text.len() > 1
            && all_below(column, &values::is_number)
    };
    let known: Vec<&(usize, &Name)> =
        filled.iter().filter(|(_, name)| name.exact && name.text.len() > 3).collect();
    let one_known = match known[..] {
        [&(column, name)] if name.language.is_some() => !is_languages(column),
        [cell] => {
            matches!(cell.1.role, Some(Role::Answer | Role::Clue | Role::Title))
                && (filled.iter().any(over_lower_case) || cell.1.role == Some(Role::Title))
        }
        _ => false,
    };
    let short = filled.iter().all(|(_, name)| name.text.split(' ').count() <= 2);
    let by_shape = below.len() >= 3
        && short
        && (filled.iter().all(over_lower_case) || filled.iter().any(over_numbers));
    (capitalised && one_known) || by_shape
}

/// Whether the row `at`, with only titles above it, is a title too.
fn is_title(rows: &[Row], at: usize, is_table: bool) -> bool {
    let below = &rows[at + 1..];
    let gaps = below.iter().filter(|row| row.after_blank).count();
    let set_apart = below.first().is_some_and(|next| next.after_blank) && gaps * 3 <= below.len();
    let Some(text) = rows[at].lone().map(str::trim) else {
        // A junk row can have a few cells, such as a date, above a gap.
        return at < 3
            && below.len() > 2
            && set_apart
            && gaps == 1
            && (below.iter().all(|row| row.filled() > rows[at].filled())
                || rows[at].cell(rows[at].cells.len() - 1).contains(char::is_numeric)
                    && !below[0].cell(rows[at].cells.len() - 1).contains(char::is_numeric));
    };
    if below.is_empty() || heading::named(text).is_some() {
        return false;
    }
    let one_small_word = !text.contains(' ') && text.starts_with(char::is_lowercase);
    if is_table {
        // A list in which many cards lack a clue may start with one of them.
        let lone = below
            .iter()
            .skip_while(|row| row.filled() == 1)
            .filter(|row| row.filled() == 1)
            .count();
        return !one_small_word && (set_apart || lone * 4 <= below.len());
    }
    let words = |text: &str| heading::unnumbered(text).unwrap_or(text).split_whitespace().count();
    let others = below.iter().skip(1).filter_map(Row::lone);
    let over_single_words = below.len() >= 3
        && others.clone().filter(|text| words(text) > 1).count() * 10 <= below.len();
    let over_numbered = heading::unnumbered(text).is_none()
        && below.iter().all(|row| heading::unnumbered(row.cell(0)).is_some());
    let reads_as_title = !text.starts_with(char::is_lowercase) && words(text) > 1;
    let soon_apart = below.iter().take(3).any(|row| row.after_blank) && gaps == 1;
    over_numbered
        || (reads_as_title
            && over_single_words
            && (soon_apart || words(text) > 2 || text.contains(char::is_numeric)))
}
