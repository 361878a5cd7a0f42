//! A deck as a table.

use crate::engine::deck::{Card, Deck, Field};

/// The columns that any of the first `most` cards fills, and those cards as rows.
pub fn cards(deck: &Deck, most: usize) -> (Vec<Field>, impl Iterator<Item = Vec<String>>) {
    let first = if deck.titles { Field::Title } else { Field::Answer };
    let mut fields = vec![
        first,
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
    let mut empty = fields.clone();
    for card in deck.cards().take(most) {
        empty.retain(|&field| cell(&card, field).is_empty());
    }
    fields.retain(|field| !empty.contains(field));
    let header = fields.clone();
    let row = move |card: Card| fields.iter().map(|&field| cell(&card, field)).collect();
    (header, deck.cards().take(most).map(row))
}

/// One part of a card as text.
fn cell(card: &Card, field: Field) -> String {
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
