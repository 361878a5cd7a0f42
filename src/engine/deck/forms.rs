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
    let form = alternatives(answer).into_iter().map(without_notes).find(|form| !form.is_empty());
    form.map_or(Cow::Borrowed(answer), Cow::Owned)
}

/// Every way to type `answer` rightly, starting with the whole of it.
pub fn all(answer: &str) -> Vec<String> {
    let mut forms = vec![answer.to_owned()];
    if may_vary(answer) {
        for part in [answer].into_iter().chain(alternatives(answer)) {
            let unbracketed = clean(&part.replace(OPEN, "").replace(CLOSE, "")).into_owned();
            for form in [without_notes(part), part.to_owned(), unbracketed] {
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
        match CLOSE.contains(&c).then(|| opened.pop()).flatten() {
            Some(start) => kept.truncate(start),
            None => kept.push(c),
        }
    }
    clean(&kept).into_owned()
}

/// The alternatives that `answer` lists. A sentence is one, whatever commas it has.
pub fn alternatives(answer: &str) -> Vec<&str> {
    let parts = split_outside_brackets(answer, &[" / ", ",", ";", "、", "，", "；"]);
    if is_sentence(&without_notes(answer), &parts) {
        return vec![answer];
    }
    // `noster/nostra` lists two words; `km/h`, `AC/DC` and `el/la estudiante` do not.
    let by_slash = |part| {
        let words = split_outside_brackets(part, &["/"]);
        let is_word = |word: &&str| {
            word.chars().nth(1).is_some()
                && !word.contains(' ')
                && word.contains(char::is_lowercase)
        };
        if words.iter().all(is_word) { words } else { vec![part] }
    };
    parts.into_iter().flat_map(by_slash).collect()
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
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0usize);
    for (at, c) in text.char_indices() {
        depth = (depth + usize::from(OPEN.contains(&c)))
            .saturating_sub(usize::from(CLOSE.contains(&c)));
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
    fn a_note_may_be_typed_or_left_out() {
        assert_eq!(all("(to) run"), ["(to) run", "run", "to run"]);
    }
}
