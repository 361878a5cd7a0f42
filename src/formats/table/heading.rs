//! Text around the cards of a list: headings, and the numbers or bullets before entries.

/// Words that start a heading when a number follows.
const SECTIONS: [&str; 16] = [
    "lesson", "unit", "week", "chapter", "part", "section", "list", "level", "module", "day",
    "lektion", "kapitel", "leçon", "unité", "lección", "unidad",
];

/// The name in a heading such as `## Food`, `Lesson 3`, `[Verbs]` or `Animals:`.
pub fn named(line: &str) -> Option<&str> {
    let line = line.trim();
    let ruled = ["##", "==", "--", "**", "% ", "// "].iter().any(|rule| line.starts_with(rule));
    let bracketed = line.starts_with('[') && line.ends_with(']') && !line.contains("] ");
    if ruled || bracketed || is_section(line) || line.ends_with([':', '：']) {
        Some(line.trim_matches(|c| "#=-*%/[]:： ".contains(c)))
    } else {
        None
    }
}

/// Whether some text starts as `Week 2` does.
pub fn is_section(text: &str) -> bool {
    numbers_one_of(text, &SECTIONS)
}

/// Whether some text starts so, or as the school year `Year 4` does.
pub fn is_week_or_year(text: &str) -> bool {
    is_section(text) || numbers_one_of(text, &["year", "grade", "class"])
}

/// Whether some text starts with one of some words, and then a number.
fn numbers_one_of(text: &str, words: &[&str]) -> bool {
    text.trim().split_once(' ').is_some_and(|(word, rest)| {
        rest.starts_with(|c: char| c.is_ascii_digit())
            && words.contains(&word.to_lowercase().as_str())
    })
}

/// Whether a line is a rule that is about as long as the `heading` above it.
pub fn underlines(line: &str, heading: &str) -> bool {
    let line = line.trim();
    let is_a_rule = line.len() > 2 && line.bytes().all(|byte| byte == b'-' || byte == b'=');
    is_a_rule && line.len().abs_diff(heading.trim().chars().count()) <= 2
}

/// `entry` without its bullet or tick box.
pub fn without_bullet(entry: &str) -> &str {
    let mut entry = entry.trim_start();
    for bullet in ["•", "◦", "▪", "●", "- ", "* ", "– ", "[ ] ", "[x] ", "[X] "] {
        if let Some(rest) = entry.strip_prefix(bullet)
            && !rest.trim().is_empty()
        {
            entry = rest.trim_start();
        }
    }
    entry
}

/// `entry` without its `1.` or `2)`, if it has one.
pub fn unnumbered(entry: &str) -> Option<&str> {
    let entry = entry.trim_start().trim_start_matches('(');
    let after_digits = entry.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = after_digits.strip_prefix(['.', ')', '、'])?;
    let is_numbered =
        after_digits.len() < entry.len() && !rest.starts_with(|c: char| c.is_ascii_digit());
    Some(rest.trim()).filter(|rest| is_numbered && !rest.is_empty())
}

/// `entry` without the number in `12 apple`, and that number.
pub fn after_bare_number(entry: &str) -> Option<(u64, &str)> {
    let (number, rest) = entry.trim_start().split_once([' ', '\t'])?;
    Some((number.parse().ok()?, rest))
}
