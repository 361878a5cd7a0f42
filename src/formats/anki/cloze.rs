//! Cloze deletions, `{{c1::answer::hint}}`, which may nest. The deletions with one number are
//! one card.

use std::cmp::Reverse;

use crate::engine::deck::Card;
use crate::engine::deck::GAP;
use crate::formats::limits::LONGEST_FIELD;
use crate::formats::table::row::Row;

/// More deletions than this in one note are not looked at.
const MOST_DELETIONS: usize = 100;

/// One deletion: where it is in the text without cloze marks, and its hint.
struct Deletion {
    start: usize,
    end: usize,
    hint: Option<String>,
    numbers: Vec<u32>,
}

/// The field of a note that holds deletions, if one does.
pub fn field(fields: &Row) -> Option<usize> {
    let has_deletion =
        |field: &str| field.match_indices("{{c").any(|(at, _)| opening(&field[at..]).is_some());
    fields.cells.iter().position(|field| has_deletion(field))
}

/// The numbers in `{{c1::` or `{{c1,2::` and the text after it, if `text` starts so.
fn opening(text: &str) -> Option<(Vec<u32>, &str)> {
    let text =
        text.strip_prefix("{{c").filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))?;
    let (numbers, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit() && c != ',')?);
    let numbers = numbers.split(',').take(MOST_DELETIONS).filter_map(|number| number.parse().ok());
    Some((numbers.collect(), rest.strip_prefix("::")?))
}

/// The text without cloze marks, and its deletions in order.
fn parse(mut rest: &str) -> (String, Vec<Deletion>) {
    let mut plain = String::new();
    let mut open = Vec::new();
    let mut deletions = Vec::new();
    while let Some(c) = rest.chars().next() {
        if let Some((numbers, inside)) = opening(rest) {
            open.push((plain.len(), numbers));
            rest = inside;
        } else if let Some((start, numbers)) =
            open.pop_if(|_| rest.starts_with("}}") || rest.starts_with("::"))
        {
            let (hint, after) = rest.split_once("}}").unwrap_or((rest, ""));
            deletions.push(Deletion {
                start,
                end: plain.len(),
                hint: hint.strip_prefix("::").map(String::from),
                numbers,
            });
            rest = after;
        } else {
            plain.push(c);
            rest = &rest[c.len_utf8()..];
        }
    }
    deletions.sort_by_key(|deletion| (deletion.start, Reverse(deletion.end)));
    deletions.truncate(MOST_DELETIONS);
    (plain, deletions)
}

/// Each number with its card, in the order of the text.
pub fn cards(text: &str) -> Vec<(u32, Card)> {
    let (plain, deletions) =
        parse(&text[..text.floor_char_boundary(LONGEST_FIELD)].replace('\n', " "));
    let mut numbers: Vec<u32> = Vec::new();
    for number in deletions.iter().flat_map(|deletion| &deletion.numbers) {
        if numbers.len() < MOST_DELETIONS && !numbers.contains(number) {
            numbers.push(*number);
        }
    }
    numbers
        .into_iter()
        .filter_map(|number| Some((number, card(&plain, &deletions, number)?)))
        .collect()
}

/// The card that hides the deletions with one number, unless they hide no text.
fn card(plain: &str, deletions: &[Deletion], number: u32) -> Option<Card> {
    let mut clue = String::new();
    let mut hidden = Vec::new();
    let mut done = 0;
    for Deletion { start, end, hint, numbers } in deletions {
        let text = plain[*start..*end].trim();
        if !numbers.contains(&number) || *start < done || text.is_empty() {
            continue;
        }
        clue += &plain[done..*start];
        clue += &hint.as_ref().map_or(GAP.to_owned(), |hint| format!("[{hint}]"));
        hidden.push(text);
        done = *end;
    }
    clue += &plain[done..];
    let first = *hidden.first().filter(|text| text.split(':').next() != Some("image-occlusion"))?;
    let mut card = Card { answer: first.to_owned(), clue: Some(clue), ..Card::default() };
    if hidden.iter().any(|text| *text != first) {
        card.answer = hidden.join(" ");
        // Anki has them typed with commas between.
        card.other_answers.push(hidden.join(", "));
    }
    Some(card)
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
        Some(answer) => Card { answer, clue: Some(card.answer.replace("[...]", GAP)), ..card },
        None => card,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_deletion_is_a_card_even_when_nested() {
        let cards = cards("{{c1::big {{c2::dog::animal}}}} barks");
        let sides: Vec<(&str, &str)> =
            cards.iter().map(|(_, card)| (&*card.answer, card.clue.as_deref().unwrap())).collect();
        assert_eq!(sides, [("big dog", "___ barks"), ("dog", "big [animal] barks")]);
    }
}
