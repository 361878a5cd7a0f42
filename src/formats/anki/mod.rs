//! Anki's notes, from a text export or a package, to cards.

mod cards;
mod cloze;
mod collection;
mod decks;
pub mod export;
mod formula;
pub mod history;
mod markup;
pub mod media;
mod note;
mod note_type;
pub mod package;
mod sides;
mod styles;
mod template;
pub mod write;

use cards::Origin;
use hashbrown::HashMap;
use note::Note;
use note_type::NoteType;
use sides::Group;

use super::builder::DeckBuilder;
use super::report::Skip;
use crate::engine::deck::Card;
use crate::formats::error::Result;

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
    let mut kinds = HashMap::new();
    for note in notes {
        kinds.entry(&*note.kind).or_insert_with(|| types(&note.kind));
    }
    let chosen = sides::choose(&grouped, &kinds, builder)?;
    let has_several_decks = languages.len() > 1;
    let mut seen = HashMap::new();
    let mut all = Vec::new();
    for (group, note) in grouped {
        let place = &note.fields.place;
        let mut made = Vec::new();
        let kind = &kinds[&*note.kind];
        let cloze_fields = note.cloze_fields(kind);
        let is_cloze = !cloze_fields.is_empty() || kind.hides_parts_of_pictures();
        let cards = match chosen.get(&group) {
            _ if is_cloze => cards::clozes(note, kind, &cloze_fields),
            Some(sides) => vec![cards::plain(note, kind, sides)],
            None => Vec::new(),
        };
        if cards.is_empty() {
            note.fields
                .skip(if is_cloze { Skip::EmptyCloze } else { Skip::NoteLacksFields }, builder);
        }
        for (origin, mut card) in cards {
            let clue = card.clue.clone().unwrap_or_default();
            let deck = note.deck.as_deref().filter(|_| has_several_decks);
            if card.answer.is_empty() {
                note.fields.skip(Skip::NoText, builder);
            } else if formula::is_in(&card.answer) {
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
