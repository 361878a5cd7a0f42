//! Ranks the rows that could be a table's header, against its having none.

use super::ranking::{Ranked, rank, share};
use super::{blocks, title_rows};
use crate::formats::table::columns::Columns;
use crate::formats::table::names::{Name, Role};
use crate::formats::table::row::Row;
use crate::formats::table::{heading, values};

/// How far down a header may be.
pub const DEEPEST_HEADER: usize = 10;

/// What a table scores for having no header.
const WITHOUT: f32 = 0.5;

/// What a row scores that has a name that the user chose a column by. It wins even at the cost of a card.
const ASKED_FOR: f32 = 2.0;

/// What a row of known names scores.
const PLAIN: f32 = 1.0;

/// What the first row scores if the user says that there is a header. A plain one further down wins.
const SAID_TO_BE_HEADER: f32 = 0.9;

/// What a row scores that differs from those below. It wins, but as a close call.
const LIKELY: f32 = WITHOUT + 0.1;

/// What a row with one known name scores. It loses, but as a close call.
const POSSIBLE: f32 = WITHOUT - 0.1;

/// The share of the cells below that must differ from a header in their case, or by being numbers.
const NEARLY_ALL: f32 = 0.9;

/// The share that must be in another script. A list of such words may have a few in Latin letters.
const IN_ANOTHER_SCRIPT: f32 = 0.95;

/// A known name of fewer bytes than this is as likely to be a word, as `de` and `no` are.
const SHORTEST_NAME: usize = 4;

/// What a header loses for each row above it that looks like a card, and would be thrown away.
const CARD_LOST: f32 = 0.8;

/// What people write above a single column, between commas.
const LIST_NAMES: &str = "word,words,term,terms,title,titles,vocabulary,spellings,spelling words";

/// The rows before the first card.
#[derive(Clone, Copy, PartialEq)]
pub struct Top {
    /// How many rows are titles.
    pub titles: usize,
    /// Whether the row after those is a header.
    pub has_header: bool,
}

/// The likeliest top of some rows, of which there is at least one. `has_header` is the user's word on
/// whether there is a header, and `asked` are names that they chose columns by.
pub fn choose(rows: &[Row], has_header: Option<bool>, asked: &[&str]) -> Ranked<Top> {
    let none = Ranked { best: Top { titles: 0, has_header: false }, score: 1.0, rival: None };
    if has_header == Some(false) {
        return none;
    }
    let titles = title_rows::count(rows, DEEPEST_HEADER);
    let mut candidates = vec![(Top { titles, has_header: false }, WITHOUT)];
    for (at, row) in rows.iter().enumerate().take(DEEPEST_HEADER) {
        let lost =
            rows[..at].iter().skip(titles).filter(|above| !is_a_title_over(above, row)).count();
        if lost > 1 || (at != titles && row.filled() < 2) {
            continue;
        }
        let names = row.names();
        let is_asked_for = asked
            .iter()
            .any(|asked| names.iter().any(|name| !name.text.is_empty() && name.is(asked)));
        let evidence = if is_asked_for {
            ASKED_FOR
        } else if is_plainly_header(&names) && !is_like_its_neighbour(rows, at) {
            PLAIN
        } else if at != titles {
            continue;
        } else if has_header == Some(true) {
            SAID_TO_BE_HEADER
        } else if is_likely_header(&Columns::of(&names, &rows[at + 1..])) {
            LIKELY
        } else if names.len() > 1
            && names.iter().any(|name| {
                name.exact
                    && name.text.len() >= SHORTEST_NAME
                    && name.text.starts_with(char::is_uppercase)
            })
        {
            POSSIBLE
        } else {
            continue;
        };
        candidates.push((Top { titles: at, has_header: true }, evidence - lost as f32 * CARD_LOST));
    }
    rank(candidates, |one, other| one.has_header == other.has_header).unwrap_or(none)
}

/// Whether a row above a header is a title: it is narrower, set apart, or has a date or a label.
pub fn is_a_title_over(above: &Row, header: &Row) -> bool {
    let is_label = |cell: &str| cell.trim_end().ends_with(':') || cell.contains(char::is_numeric);
    above.filled() < header.filled() || header.after_blank || above.filled_cells().any(is_label)
}

/// Whether a row beside this one starts with the same names, as each does in a phrasebook that
/// gives its two languages.
fn is_like_its_neighbour(rows: &[Row], at: usize) -> bool {
    let own = rows[at].names();
    let is_alike = |other: &&Row| {
        let is_same = |(a, b): (&Name, &Name)| {
            a.exact && b.exact && (a.means_the_same(b) || (a.is_a_language() && b.is_a_language()))
        };
        other.filled() == rows[at].filled() && own.iter().zip(&other.names()).take(2).all(is_same)
    };
    rows.iter().take(at + 2).skip(at.saturating_sub(1)).filter(is_alike).count() > 1
}

/// Whether a row has two known names that are not each other's translation, or is all headings.
pub fn is_plainly_header(names: &[Name]) -> bool {
    let known: Vec<&Name> = names
        .iter()
        .filter(|name| name.is_known() && !heading::is_week_or_year(&name.text))
        .collect();
    let sure = match known.iter().filter(|name| name.exact).count() {
        0 => false,
        1 => known.iter().all(|name| name.text.starts_with(char::is_uppercase)),
        // `de,en` is a header, but `ja,da` is a card.
        _ => known.iter().any(|name| name.text.len() > 2 || name.is("en")),
    };
    let playable = known.iter().any(|name| {
        !matches!(name.role, Some(Role::Other | Role::Reading | Role::Notes | Role::Article))
    });
    // `inglés,English` is a card too.
    let distinct = known.iter().any(|name| !name.means_the_same(known[0]));
    (sure && playable && distinct) || !blocks::under_headings(names).is_empty()
}

/// Whether a first row without two known names still looks like a header to the rows below.
fn is_likely_header(columns: &Columns) -> bool {
    let Some(next) = columns.rows.first() else { return false };
    let names = columns.names;
    let filled: Vec<usize> = (0..names.len()).filter(|&at| !names[at].text.is_empty()).collect();
    // In a list of languages, the first is a card like the others.
    let is_their_language =
        |at: usize| names[at].is_a_language() && !Name::of(next.cell(at)).is_a_language();
    if let [at] = filled[..] {
        return LIST_NAMES.split(',').any(|usual| names[at].is(usual)) || is_their_language(at);
    }
    let nearly_all = |at: usize, test: fn(&str) -> bool| {
        let passes = |row: &Row| !row.cell(at).trim().is_empty() && test(row.cell(at).trim());
        share(columns.rows, passes) >= NEARLY_ALL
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

    let over_another_script = |&at: &usize| {
        let is_foreign =
            |cell: &str| !cell.is_empty() && !cell.contains(|c: char| c.is_ascii_alphabetic());
        names[at].text.is_ascii()
            && names[at].text.len() > 1
            && !values::is_number(&names[at].text)
            && share(columns.cells(at), is_foreign) > IN_ANOTHER_SCRIPT
    };

    let known: Vec<usize> = filled
        .iter()
        .copied()
        .filter(|&at| names[at].exact && names[at].text.len() >= SHORTEST_NAME)
        .collect();
    let by_one_name = match known[..] {
        [at] if matches!(names[at].role, Some(Role::Answer | Role::Clue)) => {
            filled.iter().any(over_lower_case)
        }
        [at] => names[at].role == Some(Role::Title) || is_their_language(at),
        _ => false,
    };
    let capitalised = names.iter().all(|name| !name.text.starts_with(char::is_lowercase));
    let short =
        names.iter().all(|name| name.text.split(' ').filter(|word| word.len() > 1).count() <= 2);
    let by_shape = !filled.is_empty()
        && (filled.iter().all(over_lower_case)
            || filled.iter().any(over_numbers)
            || filled.iter().any(over_another_script));
    // No card's clue is only `Meaning`, and none has a name from a program, such as `word_en`.
    let names_the_clue = match known[..] {
        [at] if at > 0 && names[at].role == Some(Role::Clue) => {
            !names[at].is("question") && !names[at].text.starts_with(char::is_lowercase)
        }
        _ => false,
    };
    let is_from_a_program =
        |text: &str| text.contains('_') && !text.contains("__") && !text.contains(' ');
    let by_program = names.iter().any(|name| is_from_a_program(&name.text))
        && !next.filled_cells().any(is_from_a_program);
    names_the_clue
        || by_program
        || (capitalised && by_one_name)
        || (columns.rows.len() >= 3 && short && by_shape)
}
