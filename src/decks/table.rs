//! A deck as a table.

use std::borrow::Borrow;

use crate::engine::deck::{BETWEEN_NOTES, Card, Deck, Field, question};
use crate::formats::report::Skip;

/// Every field: the two that an answer can be, and then the others in the order that a table has them.
pub const ALL_FIELDS: [Field; 11] = [
    Field::Answer,
    Field::Title,
    Field::Clue,
    Field::Category,
    Field::Author,
    Field::Year,
    Field::Genre,
    Field::Subtitle,
    Field::Tags,
    Field::Reading,
    Field::Notes,
];

/// The answer's field, and each other that is `wanted` or that any of some cards fills.
fn fields(
    titles: bool,
    wanted: &[Field],
    cards: impl Iterator<Item = impl Borrow<Card>>,
) -> Vec<Field> {
    let details = &ALL_FIELDS[2..];
    let mut empty = details.to_vec();
    for card in cards {
        empty.retain(|&field| cell(card.borrow(), field).is_empty());
    }
    let filled = details.iter().filter(|field| !empty.contains(field) && !wanted.contains(field));
    let first = if titles { Field::Title } else { Field::Answer };
    [first].iter().chain(wanted).chain(filled).copied().collect()
}

/// The answer's field, and each other that any of some cards fills.
pub fn filled_fields(titles: bool, cards: impl Iterator<Item = impl Borrow<Card>>) -> Vec<Field> {
    fields(titles, &[], cards)
}

/// The field that stands beside the answer: a book's author, or else the clue.
pub fn second_side(titles: bool) -> Field {
    if titles { Field::Author } else { Field::Clue }
}

/// The fields in which some cards are edited: the usual ones, and then any others that they fill.
pub fn editable_fields(titles: bool, cards: &[Card]) -> Vec<Field> {
    fields(titles, &[second_side(titles), Field::Tags], cards.iter())
}

/// The columns that any of the first `most` cards fills, and those cards as rows.
pub fn cards(deck: &Deck, most: usize) -> (Vec<Field>, impl Iterator<Item = Vec<String>>) {
    let fields = filled_fields(deck.titles, deck.cards().take(most));
    let header = fields.clone();
    let row = move |card: Card| fields.iter().map(|&field| cell(&card, field)).collect();
    (header, deck.cards().take(most).map(row))
}

/// One part of a card as text.
pub fn cell(card: &Card, field: Field) -> String {
    let text = |part: &Option<String>| part.clone().unwrap_or_default();
    match field {
        Field::Answer | Field::Title => card.answer.clone(),
        Field::Clue => text(&card.clue),
        Field::Category => text(&card.category),
        Field::Author => text(&card.author),
        Field::Year => card.year.map(|year| year.to_string()).unwrap_or_default(),
        Field::Genre => text(&card.genre),
        Field::Subtitle => text(&card.subtitle),
        Field::Reading => text(&card.reading),
        Field::Notes => text(&card.notes),
        Field::Tags => {
            // The category is a tag too, but has its own column.
            let mut tags = card.tags.clone();
            tags.retain(|tag| Some(tag) != card.category.as_ref());
            tags.join(", ")
        }
    }
}

/// Gives one part of a card some text, unless [`cell`] gives that text for it already.
pub fn set_cell(card: &mut Card, field: Field, text: &str) -> Result<(), Skip> {
    let old = cell(card, field);
    if old == text {
        return Ok(());
    }
    edit_questions(card, field, &old, text);
    let filled = if text.is_empty() { None } else { Some(text.to_owned()) };
    match field {
        Field::Answer | Field::Title => card.answer = text.to_owned(),
        Field::Clue => card.clue = filled,
        Field::Author => card.author = filled,
        Field::Genre => card.genre = filled,
        Field::Subtitle => card.subtitle = filled,
        Field::Reading => card.reading = filled,
        Field::Notes => card.notes = filled,
        Field::Year => {
            card.year = filled.map(|year| year.parse().map_err(|_| Skip::BadYear)).transpose()?
        }
        Field::Category => {
            card.tags.retain(|tag| Some(tag) != card.category.as_ref());
            card.category = filled;
        }
        Field::Tags => card.tags = text.split([',', '،', '，', '、']).map(String::from).collect(),
    }
    Ok(())
}

/// Makes an edit of one part of a card in Anki's questions too. One that cannot follow its own side is dropped.
fn edit_questions(card: &mut Card, field: Field, old: &str, new: &str) {
    let Card { question, reverse_question, .. } = card;
    match field {
        Field::Answer | Field::Title | Field::Clue => {
            let own = if field == Field::Clue { question } else { reverse_question };
            if new.is_empty() || !question::follow_edit(own, old, new) {
                own.clear();
            }
        }
        // A question's further lines are among its card's notes, some after the names of their fields.
        Field::Notes | Field::Reading => {
            let unnamed = |note| str::split_once(note, ": ").map_or(note, |(_, text)| text);
            let old_notes: Vec<&str> = old.split(BETWEEN_NOTES).map(unnamed).collect();
            let new_notes: Vec<&str> = new.split(BETWEEN_NOTES).map(unnamed).collect();
            let mut added = new_notes.iter().filter(|note| !old_notes.contains(note));
            for gone in old_notes.iter().filter(|note| !new_notes.contains(note)) {
                let replacement = added.next().copied().unwrap_or_default();
                for own in [&mut *question, &mut *reverse_question] {
                    if own.iter().any(|line| line.replace(question::MARK, "") == *gone) {
                        question::follow_edit(own, gone, replacement);
                    }
                }
            }
        }
        _ => {}
    }
}

/// All that a card has, in one line.
pub fn in_one_line(card: &Card) -> String {
    let fields = filled_fields(false, [card].into_iter());
    fields.into_iter().map(|field| cell(card, field)).collect::<Vec<_>>().join(" | ")
}
