//! The forms that an answer stands for: its alternatives, with and without notes in brackets.

use std::borrow::Cow;

use crate::engine::letters::clean;

/// Brackets that hold a note.
const OPEN: [char; 3] = ['(', '[', '（'];
/// The brackets that close them.
const CLOSE: [char; 3] = [')', ']', '）'];

/// Whether `answer` can have more than one form. Most cannot, and need no further work.
fn may_vary(answer: &str) -> bool {
    answer.bytes().any(|byte| matches!(byte, b',' | b';' | b'/' | b'(' | b'['))
        || (!answer.is_ascii() && answer.contains(['、', '，', '；', '（']))
}

/// The first alternative of `answer`, without its notes: what the puzzle and the hints use.
pub fn first(answer: &str) -> Cow<'_, str> {
    if !may_vary(answer) {
        return Cow::Borrowed(answer);
    }
    let form =
        alternatives(answer).iter().map(|form| without_notes(form)).find(|form| !form.is_empty());
    form.map_or(Cow::Borrowed(answer), Cow::Owned)
}

/// Every way to type `answer` rightly, starting with the whole of it.
pub fn all(answer: &str) -> Vec<String> {
    let mut forms = vec![answer.to_owned()];
    if may_vary(answer) {
        for part in [answer.to_owned()].into_iter().chain(alternatives(answer)) {
            let unbracketed = clean(&part.replace(OPEN, "").replace(CLOSE, "")).into_owned();
            for form in [without_notes(&part), part, unbracketed] {
                if !form.is_empty() && !forms.contains(&form) {
                    forms.push(form);
                }
            }
        }
    }
    forms
}

/// `text` without anything in closed brackets.
fn without_notes(text: &str) -> String {
    let mut kept = String::new();
    let mut opened = Vec::new();
    for c in text.chars() {
        if OPEN.contains(&c) {
            opened.push(kept.len());
        }
        if CLOSE.contains(&c)
            && let Some(start) = opened.pop()
        {
            kept.truncate(start);
        } else {
            kept.push(c);
        }
    }
    clean(&kept).into_owned()
}

/// The alternatives that `answer` lists. A sentence is one, whatever commas it has.
pub fn alternatives(answer: &str) -> Vec<String> {
    let mut parts = split_outside_brackets(answer, &[" / ", ",", ";", "、", "，", "；"]);
    if is_sentence(&without_notes(answer), &parts) {
        return vec![answer.to_owned()];
    }
    // In `bonus, -a, -um` the endings are no answers.
    if parts.first().is_some_and(|first| !first.starts_with('-')) {
        parts.retain(|part| !part.starts_with('-'));
    }
    parts.into_iter().flat_map(by_slashes).collect()
}

/// The readings of a phrase with slashes in its words: `el/la estudiante`, `el/la niño/a`. The
/// first choices go together, and so do the second. `the shop/the store` is two phrases.
fn by_slashes(phrase: &str) -> Vec<String> {
    let halves = split_outside_brackets(phrase, &["/"]);
    if halves.len() == 2 && halves.iter().all(|half| half.contains(' ')) {
        return halves.into_iter().map(String::from).collect();
    }
    let words: Vec<Vec<String>> =
        split_outside_brackets(phrase, &[" "]).into_iter().map(choices).collect();
    let reading = |at: usize| {
        words
            .iter()
            .map(|choices| choices[at.min(choices.len() - 1)].as_str())
            .collect::<Vec<_>>()
            .join(" ")
    };
    match words.iter().map(Vec::len).max() {
        Some(count @ 2..) => (0..count).map(reading).collect(),
        _ => vec![phrase.to_owned()],
    }
}

/// The words that `he/she` or `alto/a` stands for. `km/h` and `AC/DC` are one each.
fn choices(word: &str) -> Vec<String> {
    let pieces = split_outside_brackets(word, &["/"]);
    let mut choices = Vec::new();
    for &piece in &pieces {
        if !piece.contains(char::is_lowercase) {
            return vec![word.to_owned()];
        } else if is_ending(piece, pieces[0]) {
            choices.push(with_ending(pieces[0], piece.trim_start_matches('-')));
        } else if piece.chars().count() > 1 {
            choices.push(piece.to_owned());
        } else {
            return vec![word.to_owned()];
        }
    }
    if choices.len() > 1 { choices } else { vec![word.to_owned()] }
}

/// Whether `piece`, after a slash, is only another ending for the word `first`.
fn is_ending(piece: &str, first: &str) -> bool {
    let looks_like_one = piece.starts_with('-')
        || piece.chars().count() == 1
        || matches!(piece, "as" | "in" | "ne" | "le");
    looks_like_one && piece != first && first.chars().count() > 3
}

/// `word` with another ending. A vowel replaces a vowel (`alto/a`), but `e` is added (`joli/e`).
fn with_ending(word: &str, ending: &str) -> String {
    let is_vowel = |c| "aeiou".contains(c);
    let stem = if ending.starts_with(is_vowel) && ending != "e" {
        word.strip_suffix(is_vowel).or(word.strip_suffix("os")).unwrap_or(word)
    } else {
        word
    };
    format!("{stem}{ending}")
}

/// Whether `text`, which has these `parts` between its commas, reads as a sentence.
fn is_sentence(text: &str, parts: &[&str]) -> bool {
    let words = |part: &&str| without_notes(part).split(' ').count();
    let ends = text.ends_with(['!', '?', '。', '！', '？'])
        || (text.ends_with('.') && !text.starts_with(char::is_lowercase));
    let runs_on = text.starts_with(char::is_uppercase)
        && parts.iter().skip(1).any(|part| part.starts_with(char::is_lowercase) && words(part) > 2);
    !text.contains(" / ") && (ends || runs_on || parts.iter().any(|part| words(part) > 4))
}

/// Splits at each of `separators`, except in brackets and inside a number such as `1,000`.
fn split_outside_brackets<'a>(text: &'a str, separators: &[&str]) -> Vec<&'a str> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut depth = 0usize;
    for (at, c) in text.char_indices() {
        if OPEN.contains(&c) {
            depth += 1;
        } else if CLOSE.contains(&c) {
            depth = depth.saturating_sub(1);
        }
        let Some(separator) = separators.iter().find(|s| text[at..].starts_with(**s)) else {
            continue;
        };
        let end = at + separator.len();
        let in_number =
            text[..at].ends_with(char::is_numeric) && text[end..].starts_with(char::is_numeric);
        if depth == 0 && at >= start && !in_number {
            parts.push(text[start..at].trim());
            start = end;
        }
    }
    parts.push(text[start..].trim());
    parts.retain(|part| !part.is_empty());
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_alternative_has_no_notes() {
        let answers = [
            "coche, carro",
            "a / b",
            "hic (Adv., rare)",
            "abattre [qch]",
            "(to) run",
            "noster/tra",
        ];
        assert_eq!(answers.map(first), ["coche", "a", "hic", "abattre", "run", "noster"]);
    }

    #[test]
    fn sentences_numbers_and_names_stay_whole() {
        for answer in
            ["Sí, por favor.", "Hello, how are you", "1,000", "km/h", "AC/DC", ":(", "(none)"]
        {
            assert_eq!(first(answer), answer);
        }
    }

    #[test]
    fn slashes_and_endings_give_whole_forms() {
        assert_eq!(alternatives("el/la estudiante"), ["el estudiante", "la estudiante"]);
        assert_eq!(alternatives("el/la niño/a"), ["el niño", "la niña"]);
        assert_eq!(alternatives("grand/e, ami/amie"), ["grand", "grande", "ami", "amie"]);
        assert_eq!(alternatives("the shop/the store"), ["the shop", "the store"]);
        assert_eq!(alternatives("bonus, -a, -um"), ["bonus"]);
    }

    #[test]
    fn a_note_may_be_typed_or_left_out() {
        assert_eq!(all("(to) run"), ["(to) run", "run", "to run"]);
    }
}
