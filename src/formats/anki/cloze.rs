//! Cloze deletions, `{{c1::answer::hint}}`, which may nest. Each hidden text is one card.

use crate::engine::deck::Card;
use crate::formats::builder::LONGEST_FIELD;
use crate::formats::table::row::Row;

/// More deletions than this in one note are not looked at.
const MOST_DELETIONS: usize = 100;

/// One deletion: where it is in the text without cloze marks, and its hint.
struct Deletion {
    start: usize,
    end: usize,
    hint: Option<String>,
}

/// The field of a note that holds deletions, if one does.
pub fn text<'r>(fields: &'r Row) -> Option<&'r str> {
    let has_deletion = |field: &&str| {
        field.match_indices("{{c").any(|(at, _)| after_opening(&field[at..]).is_some())
    };
    fields.cells.iter().map(|field| &**field).find(has_deletion)
}

/// The text after `{{c1::` or `{{c1,2::`, if it starts so.
fn after_opening(text: &str) -> Option<&str> {
    let numbers =
        text.strip_prefix("{{c").filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))?;
    numbers.trim_start_matches(|c: char| c.is_ascii_digit() || c == ',').strip_prefix("::")
}

/// The text without cloze marks, and its deletions in order.
fn parse(mut rest: &str) -> (String, Vec<Deletion>) {
    let (mut plain, mut open, mut deletions) = (String::new(), Vec::new(), Vec::new());
    while let Some(c) = rest.chars().next() {
        if let Some(inside) = after_opening(rest) {
            open.push(plain.len());
            rest = inside;
        } else if let Some(start) =
            open.pop_if(|_| rest.starts_with("}}") || rest.starts_with("::"))
        {
            let (hint, after) = rest.split_once("}}").unwrap_or((rest, ""));
            deletions.push(Deletion {
                start,
                end: plain.len(),
                hint: hint.strip_prefix("::").map(String::from),
            });
            rest = after;
        } else {
            plain.push(c);
            rest = &rest[c.len_utf8()..];
        }
    }
    deletions.sort_by_key(|deletion| deletion.start);
    (plain, deletions)
}

/// One card for each different text that is hidden, with the sentence around it as the clue.
pub fn cards(text: &str) -> Vec<Card> {
    let (plain, deletions) = parse(&text[..text.floor_char_boundary(LONGEST_FIELD)]);
    let mut cards: Vec<Card> = Vec::new();
    for Deletion { start, end, hint } in deletions.into_iter().take(MOST_DELETIONS) {
        let answer = plain[start..end].trim();
        if answer.is_empty()
            || answer == "image-occlusion"
            || answer.starts_with("image-occlusion:")
            || cards.iter().any(|card| card.answer == answer)
        {
            continue;
        }
        let gap = hint.map_or("___".to_owned(), |hint| format!("[{hint}]"));
        let clue = [&plain[..start], &gap, &plain[end..]].concat();
        cards.push(Card { answer: answer.to_owned(), clue: Some(clue), ..Card::default() });
    }
    cards
}

/// A cards export shows a cloze as `Le [animal] aboie.` and `Le chien aboie.`. This gets the
/// deletion back, and leaves any other card as it is.
pub fn from_both_sides(card: Card) -> Card {
    let hidden = || {
        let (before, rest) = card.answer.split_once('[')?;
        let (_, after) = rest.split_once(']')?;
        let back = card.clue.as_deref()?.strip_prefix(before)?;
        let end = if after.is_empty() { back.len() } else { back.find(after)? };
        if end == 0 || (before.is_empty() && after.is_empty()) {
            return None;
        }
        Some(back[..end].to_owned())
    };
    match hidden() {
        Some(answer) => Card { answer, clue: Some(card.answer.replace("[...]", "___")), ..card },
        None => card,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_deletion_is_a_card_even_when_nested() {
        let cards = cards("{{c1::big {{c2,3::dog::animal}}}} barks");
        let sides: Vec<(&str, &str)> =
            cards.iter().map(|card| (&*card.answer, card.clue.as_deref().unwrap())).collect();
        assert_eq!(sides, [("big dog", "___ barks"), ("dog", "big [animal] barks")]);
    }
}
