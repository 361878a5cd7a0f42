//! The cards that one note makes, each with the questions that Anki asks of it.

use super::cloze::{self, Cloze};
use super::formula;
use super::note::Note;
use super::note_type::NoteType;
use super::sides::Sides;
use super::template::Template;
use crate::engine::deck::question::{self, MARK};
use crate::engine::deck::{Card, GAP};
use crate::formats::table::card::add_note;

/// Which of Anki's cards of a note a card stands for.
#[derive(Clone, Copy)]
pub enum Origin {
    /// The one for the deletions with this number.
    Cloze(u32),
    /// All of them. These fields are its sides.
    Fields { answer: usize, clue: Option<usize> },
}

/// The card of a note without deletions.
pub fn plain(note: &Note, kind: &NoteType, sides: &Sides) -> (Origin, Card) {
    let roles = sides.roles_of(note);
    let origin = Origin::Fields { answer: roles.answer, clue: roles.clue };
    let mut card = without_marks(cloze::from_both_sides(note.card(&roles)));
    let Some(clue) = roles.clue else { return (origin, card) };
    // In a text export, all that is known is that the earlier field is the front.
    let front = Template::showing(vec![roles.answer.min(clue)]);
    let asking = |shown: usize, wanted: usize| match kind.asking(shown, wanted) {
        Some(at) => Some(&kind.templates[at]),
        None => Some(&front).filter(|_| kind.templates.is_empty() && shown < wanted),
    };
    let is_filled = |field| note.is_filled(field);
    let marked = |field| cloze::filled_in(&note.marked(field));
    if let Some(template) = asking(clue, roles.answer) {
        // What stands out in an example is the answer, which Anki's style sheet hides.
        let text_of = |field| if field == clue { marked(field) } else { with_gaps(&marked(field)) };
        let lines = template.question(&is_filled, &text_of);
        card.question = if_more(lines, card.clue.as_deref().unwrap_or_default());
        card.clue_media.extend(pictures(note, template));
    }
    if let Some(template) = asking(roles.answer, clue) {
        card.reverse_question = if_more(template.question(&is_filled, &marked), &card.answer);
        card.answer_media.extend(pictures(note, template));
    }
    let Card { clue_media, answer_media, note_media, .. } = &mut card;
    note_media.retain(|name| !clue_media.contains(name) && !answer_media.contains(name));
    (origin, card)
}

/// The cards of a note with deletions in some `fields`. Its other fields are their notes.
pub fn clozes(note: &Note, kind: &NoteType, fields: &[usize]) -> Vec<(Origin, Card)> {
    let in_one_line = |&field: &usize| Cloze::of(&note.fields.cell(field).replace('\n', " "));
    let plain: Vec<Cloze> = fields.iter().map(in_one_line).collect();
    let marked: Vec<Cloze> = fields.iter().map(|&field| Cloze::of(&note.marked(field))).collect();
    let only_those = Template::showing(fields.to_vec());
    let template = kind.templates.first().unwrap_or(&only_those);
    let mut cards = Vec::new();
    for (number, mut card) in cloze::cards(&plain) {
        for (at, extra) in note.fields.cells.iter().enumerate() {
            if !fields.contains(&at) && extra.contains(char::is_alphabetic) {
                add_note(&mut card, extra);
            }
        }
        card.clue_media = note.media(|at| fields.contains(&at));
        note.add_other_media(&mut card, |at| !fields.contains(&at));
        card.clue_media.extend(pictures(note, template));
        card.note_media.retain(|name| !card.clue_media.contains(name));
        let text_of = |field| match fields.iter().position(|&own| own == field) {
            Some(at) => marked[at].hiding(number).unwrap_or_default().0,
            None => note.marked(field),
        };
        let lines = template.question(&|field| note.is_filled(field), &text_of);
        let mut card = without_marks(card);
        card.question = if_more(lines, card.clue.as_deref().unwrap_or_default());
        cards.push((Origin::Cloze(number), card));
    }
    cards
}

/// A card without the marks of deletions that are not asked, and with the formulas of its clue and notes as plain text.
fn without_marks(card: Card) -> Card {
    let tidy = |text: String| formula::as_text(&cloze::filled_in(&text));
    Card {
        answer: cloze::filled_in(&card.answer),
        clue: card.clue.map(tidy),
        notes: card.notes.map(tidy),
        ..card
    }
}

/// Marked text with a gap for each part that stands out.
fn with_gaps(marked: &str) -> String {
    marked.split(MARK).enumerate().map(|(at, part)| if at % 2 == 0 { part } else { GAP }).collect()
}

/// The lines of a question if they show a side, and say more than that does.
fn if_more(lines: Vec<String>, side: &str) -> Vec<String> {
    let says_more = lines.join(", ") != side && question::has_side(&lines, side);
    if says_more { lines } else { Vec::new() }
}

/// The pictures in a template's question.
fn pictures(note: &Note, template: &Template) -> Vec<String> {
    let mut media = note.media(|at| template.shown.contains(&at));
    media.retain(|name| !Card::is_sound(name));
    media
}
