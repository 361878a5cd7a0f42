//! Cloze deletions, `{{c1::answer::hint}}`, which may nest. The deletions with one number are
//! one card.

use std::cmp::Reverse;

use crate::engine::deck::question::MARK;
use crate::engine::deck::{Card, GAP, furigana};
use crate::formats::limits::LONGEST_FIELD;

/// More deletions than this in one note are not looked at.
const MOST_DELETIONS: usize = 100;

/// One deletion: where it is in the text without cloze marks, and its hint.
struct Deletion {
    start: usize,
    end: usize,
    hint: Option<String>,
    numbers: Vec<u32>,
}

/// A field with deletions.
pub struct Cloze {
    /// Its text without cloze marks.
    plain: String,
    /// Its deletions, in order.
    deletions: Vec<Deletion>,
    /// Whether its asterisks are marks around what stands out.
    has_marks: bool,
}

/// Whether some text has a deletion.
pub fn is_in(text: &str) -> bool {
    text.match_indices("{{c").any(|(at, _)| opening(&text[at..]).is_some())
}

/// `text` with its deletions filled in.
pub fn filled_in(text: &str) -> String {
    if is_in(text) { Cloze::of(text).plain } else { text.to_owned() }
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

impl Cloze {
    /// The deletions in some text.
    pub fn of(text: &str) -> Self {
        let (plain, deletions) = parse(&text[..text.floor_char_boundary(LONGEST_FIELD)]);
        Self { plain, deletions, has_marks: false }
    }

    /// The same for text with marks around what stands out.
    pub fn of_marked(text: &str) -> Self {
        Self { has_marks: true, ..Self::of(text) }
    }

    /// The text with gaps for the deletions that have one number, and what those hide. Nothing, if that is no text.
    pub fn hiding(&self, number: u32) -> Option<(String, Vec<&str>)> {
        let mut shown = String::new();
        let mut hidden = Vec::new();
        let mut done = 0;
        for Deletion { start, end, hint, numbers } in &self.deletions {
            let text = self.plain[*start..*end].trim();
            if !numbers.contains(&number) || *start < done || text.is_empty() {
                continue;
            }
            shown += &self.plain[done..*start];
            shown += &hint.as_ref().map_or(GAP.to_owned(), |hint| as_hint(&shown, hint));
            // Bold that starts or ends inside the deletion must still do so.
            shown.extend((self.has_marks && text.matches(MARK).count() % 2 == 1).then_some(MARK));
            hidden.push(text);
            done = *end;
        }
        shown += &self.plain[done..];
        let is_text = hidden.first()?.split(':').next() != Some("image-occlusion");
        is_text.then_some((shown, hidden))
    }
}

/// A hint as it is shown after some text. In Japanese it needs a gap too, or it would be that text's reading.
fn as_hint(before: &str, hint: &str) -> String {
    let word = before.trim_end().rsplit([' ', ']']).next().unwrap_or_default();
    let with_word = format!("{word}[{hint}]");
    let gap = if furigana::shown(&with_word) == with_word { "" } else { GAP };
    format!("{gap}[{hint}]")
}

/// Each number in some fields with its card, in the order of their text.
pub fn cards(fields: &[Cloze]) -> Vec<(u32, Card)> {
    let deletions = fields.iter().flat_map(|field| &field.deletions);
    let mut numbers: Vec<u32> = Vec::new();
    for number in deletions.flat_map(|deletion| &deletion.numbers) {
        if numbers.len() < MOST_DELETIONS && !numbers.contains(number) {
            numbers.push(*number);
        }
    }
    numbers.into_iter().filter_map(|number| Some((number, card(fields, number)?))).collect()
}

/// The card that hides the deletions with one number. As in Anki, it shows only the fields that have any.
fn card(fields: &[Cloze], number: u32) -> Option<Card> {
    let (shown, hidden): (Vec<String>, Vec<Vec<&str>>) =
        fields.iter().filter_map(|field| field.hiding(number)).unzip();
    let hidden = hidden.concat();
    let first = *hidden.first()?;
    let clue = Some(shown.join(" "));
    let mut card = Card { answer: first.to_owned(), clue, ..Card::default() };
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
        let cards = cards(&[Cloze::of("{{c1::big {{c2::dog::animal}}}} barks")]);
        let sides: Vec<(&str, &str)> =
            cards.iter().map(|(_, card)| (&*card.answer, card.clue.as_deref().unwrap())).collect();
        assert_eq!(sides, [("big dog", "___ barks"), ("dog", "big [animal] barks")]);
    }

    #[test]
    fn a_gap_is_not_taken_for_a_reading_and_ends_no_bold() {
        assert_eq!(
            Cloze::of("毎日{{c1::食べます::たべる}}。").hiding(1).unwrap().0,
            "毎日___[たべる]。"
        );
        assert_eq!(
            Cloze::of_marked("Ein {{c1::*Pferd}} rennt* weg").hiding(1).unwrap().0,
            "Ein ___* rennt* weg"
        );
    }
}
