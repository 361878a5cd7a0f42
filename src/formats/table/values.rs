//! What a cell holds: a number, a date, a year or a pronunciation.

use crate::engine::letters::Alphabet;

/// Whether a cell is a number, a date or a time, and so not a word.
pub fn is_number(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
        && cell.chars().all(|c| c.is_ascii_digit() || " .,:/-+#()%T".contains(c))
}

/// Whether a cell is a number, a pronunciation or only an arrow between two others.
pub fn is_no_word(cell: &str) -> bool {
    is_number(cell) || is_pronunciation(cell) || cell.chars().all(|c| "-=>:|".contains(c))
}

/// Whether a cell is written as a pronunciation is.
fn is_pronunciation(cell: &str) -> bool {
    cell.len() > 2
        && ((cell.starts_with('/') && cell.ends_with('/'))
            || (cell.starts_with('[') && cell.ends_with(']')))
}

/// Whether a cell only labels a word: its language, its article or its part of speech.
pub fn is_label(cell: &str) -> bool {
    const LABELS: &[&str] = &[
        "m",
        "f",
        "n",
        "v",
        "vt",
        "vi",
        "adj",
        "adv",
        "prep",
        "conj",
        "pron",
        "noun",
        "verb",
        "adjective",
        "adverb",
        "der",
        "die",
        "das",
        "el",
        "la",
        "los",
        "las",
        "le",
        "les",
        "il",
        "lo",
        "de",
        "het",
    ];
    let cell = cell.trim_matches(['.', '(', ')']).to_lowercase();
    LABELS.contains(&cell.as_str())
        || (cell.len() > 3 && cell.len() < 20 && Alphabet::find(&cell).is_some())
}

/// The year in `1954`, `-500`, `500 BC`, `c. 1600`, `1,954` or a whole date.
pub fn year(cell: &str) -> Option<i32> {
    let cell = cell.trim();
    let groups: Vec<&str> = cell
        .split(|c: char| !c.is_ascii_digit())
        .filter(|group| !group.is_empty())
        .take(8)
        .collect();
    let digits = match groups[..] {
        [thousands, rest, ..] if thousands.len() == 1 && rest.len() == 3 => {
            format!("{thousands}{rest}")
        }
        [only] | [only, "0" | "00"] if only.len() <= 4 => only.to_owned(),
        _ => groups.iter().find(|group| group.len() == 4)?.to_string(),
    };
    let year: i32 = digits.parse().ok()?;
    let before_christ = cell.starts_with(['-', '−', '(']) && year < 1000
        || cell.starts_with('-')
        || cell.to_uppercase().replace('.', "").contains("BC");
    Some(if before_christ { -year } else { year })
}

/// Whether most of `cells` are years, and not counts or ranks.
pub fn are_years(cells: &[&str]) -> bool {
    let is_year = |cell: &&&str| {
        let letters = cell.chars().filter(|c| c.is_alphabetic()).count();
        letters <= 5 && year(cell).is_some_and(|year| year < 0 || (500..=2200).contains(&year))
    };
    cells.iter().filter(is_year).count() * 2 > cells.len()
}

/// Whether `cells` count upwards in small steps, as row numbers do.
pub fn count_up(numbers: impl Iterator<Item = Option<u64>>) -> bool {
    let numbers: Vec<Option<u64>> = numbers.collect();
    let steps = numbers
        .windows(2)
        .filter(|pair| matches!(pair, [Some(a), Some(b)] if b.checked_sub(*a) == Some(1)));
    numbers.len() > 1 && steps.count() * 10 >= (numbers.len() - 1) * 8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_year_is_found_however_it_is_written() {
        for cell in
            ["1954", " 1954.0", "1,954", "c. 1954", "1954-07-29", "29/07/1954", "July 29, 1954"]
        {
            assert_eq!(year(cell), Some(1954), "{cell}");
        }
        assert_eq!(
            ["-500", "500 B.C.", "?", "1/2/03"].map(year),
            [Some(-500), Some(-500), None, None]
        );
    }
}
