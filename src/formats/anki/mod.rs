//! Anki's notes, from a text export or a package, to cards.

mod cloze;
mod collection;
pub mod export;
pub mod history;
mod markup;
pub mod media;
mod note;
mod note_type;
pub mod package;
mod sides;
pub mod write;

use hashbrown::HashMap;
use note::Note;
use note_type::NoteType;
use sides::{Group, Sides};

use super::builder::DeckBuilder;
use super::report::Skip;
use super::table::card::add_note;
use crate::engine::deck::Card;
use crate::formats::error::Result;

/// Which of Anki's cards of a note a card stands for.
#[derive(Clone, Copy)]
enum Origin {
    /// The one for the deletions with this number.
    Cloze(u32),
    /// All of them. This field is its answer.
    Field(usize),
}

/// A card that a note has become.
struct Made {
    origin: Origin,
    /// Its place in the deck.
    card: usize,
    /// Whether the deck has it the other way round, since an earlier note did.
    is_turned: bool,
}

/// Turns notes into cards, and says what became of each note. `types` gives a note type by its name.
fn take(
    notes: &[Note],
    types: &dyn Fn(&str) -> NoteType,
    builder: &mut DeckBuilder,
) -> Result<Vec<Vec<Made>>> {
    let languages = sides::languages(notes, &builder.deck.name);
    let grouped: Vec<(Group, &Note)> = notes
        .iter()
        .map(|note| ((&*note.kind, languages[&note.deck.as_deref()].tag()), note))
        .collect();
    let chosen = sides::choose(&grouped, types, builder)?;
    let has_several_decks = languages.len() > 1;
    let mut seen = HashMap::new();
    let mut all = Vec::new();
    for (group, note) in grouped {
        let place = &note.fields.place;
        let mut made = Vec::new();
        let cards = match (cloze::field(&note.fields), chosen.get(&group)) {
            (Some(field), _) => cloze_cards(note, field),
            (None, Some(sides)) => vec![plain_card(note, sides)],
            (None, None) => Vec::new(),
        };
        if cards.is_empty() {
            let is_cloze = cloze::field(&note.fields).is_some();
            note.fields
                .skip(if is_cloze { Skip::EmptyCloze } else { Skip::NoteLacksFields }, builder);
        }
        for (origin, mut card) in cards {
            let clue = card.clue.as_deref().map(markup::without_latex_marks).unwrap_or_default();
            let deck = note.deck.as_deref().filter(|_| has_several_decks);
            if card.answer.is_empty() {
                note.fields.skip(Skip::NoText, builder);
            } else if markup::has_latex(&card.answer) {
                note.fields.skip(Skip::Latex, builder);
            } else if card.answer != clue
                && let Some(&earlier) = seen.get(&(clue.clone(), card.answer.clone()))
            {
                note.fields.skip(Skip::Reverse, builder);
                made.push(Made { origin, card: earlier, is_turned: true });
            } else {
                let sides = (card.answer.clone(), clue.clone());
                let next = builder.deck.len();
                card.tags.splice(0..0, note.tags.iter().cloned());
                builder
                    .card(place, Card { clue: Some(clue), deck: deck.map(String::from), ..card })?;
                if builder.deck.len() > next {
                    // A repeated card is the same card.
                    made.push(Made {
                        origin,
                        card: *seen.entry(sides).or_insert(next),
                        is_turned: false,
                    });
                }
            }
        }
        all.push(made);
    }
    Ok(all)
}

/// The card of a note without deletions.
fn plain_card(note: &Note, Sides { roles, are_fixed }: &Sides) -> (Origin, Card) {
    let card = cloze::from_both_sides(note.card(roles));
    if *are_fixed || !note.must_turn(roles) {
        return (Origin::Field(roles.answer), card);
    }
    let turned = roles.clone().turned();
    (Origin::Field(turned.answer), note.card(&turned))
}

/// The cards of a note with deletions in one field. Its other fields are their notes.
fn cloze_cards(note: &Note, field: usize) -> Vec<(Origin, Card)> {
    let complete = |(number, mut card): (u32, Card)| {
        for (_, extra) in note
            .fields
            .cells
            .iter()
            .enumerate()
            .filter(|(at, extra)| *at != field && extra.contains(char::is_alphabetic))
        {
            add_note(&mut card, extra);
        }
        card.clue_media = note.media(|at| at == field);
        note.add_other_media(&mut card, |at| at != field);
        (Origin::Cloze(number), card)
    };
    cloze::cards(note.fields.cell(field)).into_iter().map(complete).collect()
}
