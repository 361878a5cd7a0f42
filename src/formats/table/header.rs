//! Finds where a table starts, and tells a header from a first card.

use super::columns::Columns;
use super::names::{Name, Role};
use super::{Row, blocks, title_rows, values};
use crate::formats::builder::DeckBuilder;
use crate::formats::report::Assumption;

/// How far down a header may be.
const DEEPEST: usize = 10;

/// What people write above a single column, between commas.
const LIST_NAMES: &str = "word,words,term,terms,title,titles,vocabulary,spellings,spelling words";

/// The rows before the first card.
pub struct Top {
    /// How many rows are titles.
    pub titles: usize,
    /// The names in the row after those, if it is a header.
    pub names: Option<Vec<Name>>,
}

/// Looks at the first rows of a table, none of which is blank. There is at least one.
pub fn find(rows: &[Row], builder: &mut DeckBuilder) -> Top {
    let options = builder.options;
    if options.header == Some(false) {
        return Top { titles: 0, names: None };
    }
    let asked = || {
        options
            .columns
            .iter()
            .flat_map(|columns| columns.split(','))
            .filter(|asked| asked.trim().parse::<usize>().is_err())
    };
    let is_asked_for = |names: &[Name]| {
        asked().any(|asked| names.iter().any(|name| !name.text.is_empty() && name.is(asked)))
    };
    for at in (0..rows.len().min(DEEPEST)).filter(|&at| may_head_a_table(rows, at)) {
        let names = rows[at].names();
        if is_plainly_header(&names) || is_asked_for(&names) {
            return Top { titles: at, names: Some(names) };
        }
    }

    let titles = title_rows::count(rows, DEEPEST);
    let (first, names) = (&rows[titles], rows[titles].names());
    let is_told = options.header == Some(true) || is_asked_for(&names);
    let is_likely = !is_told && is_likely_header(&Columns::of(&names, &rows[titles + 1..]));
    if is_likely {
        builder.assume(Assumption::Header(first.place.clone()));
    }
    Top { titles, names: if is_told || is_likely { Some(names) } else { None } }
}

/// Whether a row stands where a header could.
fn may_head_a_table(rows: &[Row], at: usize) -> bool {
    let row = &rows[at];
    // Cards above it make `front|back` a card too, unless the row is set apart.
    let set_apart = at <= 3 && (row.after_blank || row.cell(0).starts_with(char::is_uppercase));
    let under_titles = rows[..at].iter().all(|above| above.filled() < row.filled());
    // A phrasebook names its two languages in every row.
    let names_languages = |other: &&Row| {
        other.filled() == row.filled() && other.names().iter().take(2).all(Name::is_a_language)
    };
    let in_phrasebook =
        rows.iter().skip(at.saturating_sub(1)).take(3).filter(names_languages).count() > 1;
    row.filled() > 1 && (set_apart || under_titles) && !in_phrasebook
}

/// Whether a row has two known names that are not each other's translation, or is all headings.
pub fn is_plainly_header(names: &[Name]) -> bool {
    let known: Vec<&Name> = names.iter().filter(|name| name.is_known()).collect();
    let sure = match known.iter().filter(|name| name.exact).count() {
        0 => false,
        1 => known.iter().all(|name| name.text.starts_with(char::is_uppercase)),
        // `de,en` is a header, but `ja,da` is a card.
        _ => known.iter().any(|name| name.text.len() > 2 || name.is("en")),
    };
    let playable = known
        .iter()
        .any(|name| !matches!(name.role, Some(Role::Other | Role::Reading | Role::Notes)));
    // `inglés,English` is a card too.
    let distinct = known.iter().any(|name| !name.means_the_same(known[0]));
    (sure && playable && distinct) || !blocks::under_headings(names).is_empty()
}

/// Whether a first row without two known names still looks like a header to the rows below.
fn is_likely_header(columns: &Columns) -> bool {
    let (Some(next), names) = (columns.rows.first(), columns.names) else { return false };
    let filled: Vec<usize> = (0..names.len()).filter(|&at| !names[at].text.is_empty()).collect();
    // In a list of languages, the first is a card like the others.
    let is_their_language =
        |at: usize| names[at].is_a_language() && !Name::of(next.cell(at)).is_a_language();
    if let [at] = filled[..] {
        return LIST_NAMES.split(',').any(|usual| names[at].is(usual)) || is_their_language(at);
    }
    let nearly_all = |at: usize, test: fn(&str) -> bool| {
        columns.cells(at).into_iter().filter(|cell| test(cell)).count() * 10
            >= columns.rows.len() * 9
    };
    let over_lower_case = |&at: &usize| {
        names[at].text.starts_with(char::is_uppercase)
            && nearly_all(at, |cell| cell.starts_with(char::is_lowercase))
    };
    let over_numbers = |&at: &usize| {
        names[at].text.len() > 1
            && !names[at].text.contains(char::is_numeric)
            && nearly_all(at, values::is_number)
    };

    let known: Vec<usize> =
        filled.iter().copied().filter(|&at| names[at].exact && names[at].text.len() > 3).collect();
    let by_one_name = match known[..] {
        [at] if matches!(names[at].role, Some(Role::Answer | Role::Clue)) => {
            filled.iter().any(over_lower_case)
        }
        [at] => names[at].role == Some(Role::Title) || is_their_language(at),
        _ => false,
    };
    let capitalised = names.iter().all(|name| !name.text.starts_with(char::is_lowercase));
    let short = names.iter().all(|name| name.text.split(' ').count() <= 2);
    let by_shape = !filled.is_empty()
        && (filled.iter().all(over_lower_case) || filled.iter().any(over_numbers));
    (capitalised && by_one_name) || (columns.rows.len() >= 3 && short && by_shape)
}
