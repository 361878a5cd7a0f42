//! What a cell holds: a number, a date, a label, a pronunciation or a person's name.

use unicode_script::{Script, UnicodeScript};

use crate::engine::letters::Alphabet;

/// Parts of speech and genders, as lists abbreviate them.
const LABELS: &str = "m f n v a vt vi nm nf pl adj adv prep conj pron int interj num exp phr noun \
    verb adjective adverb pronoun preposition conjunction particle phrase masc fem masculine \
    feminine neuter";

/// The articles that a list may give a column of their own.
const ARTICLES: &[&str] = &[
    "der", "die", "das", "el", "la", "los", "las", "le", "les", "l'", "l’", "il", "lo", "gli",
    "un", "une", "una", "de", "het", "en", "ett", "et", "ei", "o", "a", "os", "as",
];

/// Whether a cell is a number, a date or a time, and so not a word.
pub fn is_number(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
        && cell.chars().all(|c| c.is_ascii_digit() || " .,:/-+#()%T".contains(c))
}

/// Whether text is a date, such as `2020-05-01` or `May 2020`.
pub fn is_date(text: &str) -> bool {
    let words = || text.split_whitespace().filter(|word| !is_number(word)).count();
    let is_month = |word: &str| {
        "jan feb mar apr may jun jul aug sep oct nov dec"
            .split(' ')
            .any(|month| word.to_lowercase().starts_with(month))
    };
    text.contains(|c: char| c.is_ascii_digit())
        && (is_number(text) || (words() == 1 && text.split_whitespace().any(is_month)))
}

/// Whether a cell says nothing to a player: an address, a file, a flag, or only punctuation.
pub fn is_debris(cell: &str) -> bool {
    let is_file = [".mp3", ".wav", ".ogg", ".png", ".jpg", ".jpeg", ".svg"]
        .iter()
        .any(|end| cell.ends_with(end));
    is_file
        || cell.contains("://")
        || matches!(cell, "true" | "false" | "TRUE" | "FALSE")
        || cell.chars().all(|c| "-=>:|•*◦–—→".contains(c))
}

/// How many bytes a cell has, if it has words that a player could use.
pub fn size_of_words(cell: &str) -> usize {
    if cell.contains(char::is_alphabetic) && !is_debris(cell) { cell.len() } else { 0 }
}

/// Whether a cell is written as a pronunciation is.
pub fn is_pronunciation(cell: &str) -> bool {
    let is_enclosed = |open, close| cell.starts_with(open) && cell.ends_with(close);
    cell.len() > 2 && (is_enclosed('/', '/') || is_enclosed('[', ']'))
}

/// Whether a cell is an article.
pub fn is_article(cell: &str) -> bool {
    cell.len() <= 4 && ARTICLES.contains(&cell.to_lowercase().as_str())
}

/// Whether a cell only labels a word: its part of speech, its gender or its language.
pub fn is_label(cell: &str) -> bool {
    if cell.len() >= 20 {
        return false;
    }
    let cell = cell.to_lowercase();
    let mut parts =
        cell.split(['.', '(', ')', '/', ',', '&', ' ']).filter(|part| !part.is_empty()).peekable();
    (parts.peek().is_some() && parts.all(|part| LABELS.split(' ').any(|label| label == part)))
        || (cell.len() > 3 && Alphabet::find(&cell).is_some())
}

/// The script of a letter. Kana count as Chinese characters, which they are written with.
pub fn script_of(c: char) -> Option<Script> {
    if c.is_ascii() {
        return if c.is_ascii_alphabetic() { Some(Script::Latin) } else { None };
    }
    match c.script() {
        Script::Common | Script::Inherited | Script::Unknown => None,
        Script::Hiragana | Script::Katakana => Some(Script::Han),
        // The phonetic alphabet borrows two Greek letters.
        Script::Greek if matches!(c, 'θ' | 'β') => None,
        other => Some(other),
    }
}

/// Whether a cell has the shape of one or more people's names.
pub fn is_like_a_name(cell: &str) -> bool {
    let first = cell
        .split([',', '&', '(', ';'])
        .next()
        .unwrap_or_default()
        .split(" and ")
        .next()
        .unwrap_or_default();
    let words: Vec<&str> = first.split_whitespace().collect();
    let is_part = |word: &&str| {
        word.starts_with(char::is_uppercase)
            || ["de", "van", "von", "le", "du", "da"].contains(word)
    };
    (1..=4).contains(&words.len()) && words.iter().all(is_part) && !matches!(words[0], "The" | "A")
}

/// Whether a cell starts with a common first name or an initial, and goes on as a name does.
pub fn is_a_person(cell: &str) -> bool {
    let Some((first, _)) = cell.split_once(' ') else { return false };
    let is_initial = first.chars().nth(1) == Some('.');
    let is_known = || {
        include_str!("../../../data/first-names.txt").split_whitespace().any(|name| name == first)
    };
    is_like_a_name(cell) && (is_initial || is_known())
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
        [only] | [only, "0" | "00"]
            if only.len() <= 4 && cell.matches(char::is_alphabetic).count() <= 4 =>
        {
            only.to_owned()
        }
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

/// Whether `text` is a whole sentence that has `word` in it.
pub fn is_sentence_with(text: &str, word: &str) -> bool {
    let word = word.to_lowercase();
    let text = text.to_lowercase();
    let mut words = text.split(' ').map(|own| own.trim_matches(|c: char| !c.is_alphanumeric()));
    !word.is_empty() && text.trim_end().ends_with(['.', '?', '!']) && words.any(|own| own == word)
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
