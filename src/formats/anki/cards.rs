//! The cards that one note makes, each with the questions that Anki asks of it.

use super::cloze::{self, Cloze};
use super::formula;
use super::note::Note;
use super::note_type::NoteType;
use super::sides::Sides;
use super::template::Template;
use crate::engine::deck::question::{self, MARK};
use crate::engine::deck::{Card, GAP};
use crate::engine::letters::{lacks_spaces, unmarked};
use crate::formats::table::card::add_note;

/// Two words that share this many letters in a row are taken for forms of one.
const STEM: usize = 4;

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
        let text_of = |field| {
            if field == clue { marked(field) } else { with_gaps(&marked(field), &card.answer) }
        };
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
    let marked: Vec<Cloze> =
        fields.iter().map(|&field| Cloze::of_marked(&note.marked(field))).collect();
    let only_those = Template::showing(fields.to_vec());
    let template = kind.templates.first().unwrap_or(&only_those);
    // What all of them have is worked out once.
    let mut shared = Card { clue_media: note.media(|at| fields.contains(&at)), ..Card::default() };
    for (at, extra) in note.fields.cells.iter().enumerate() {
        if !fields.contains(&at) && extra.contains(char::is_alphabetic) {
            add_note(&mut shared, extra);
        }
    }
    note.add_other_media(&mut shared, |at| !fields.contains(&at));
    shared.clue_media.extend(pictures(note, template));
    shared.note_media.retain(|name| !shared.clue_media.contains(name));
    let shared = without_marks(shared);
    let mut cards = Vec::new();
    for (number, own) in cloze::cards(&plain) {
        let Card { answer, clue, other_answers, .. } = without_marks(own);
        let mut card = Card { answer, clue, other_answers, ..shared.clone() };
        let text_of = |field| match fields.iter().position(|&own| own == field) {
            Some(at) => marked[at].hiding(number).unwrap_or_default().0,
            None => note.marked(field),
        };
        let lines = template.question(&|field| note.is_filled(field), &text_of);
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

/// An example with a gap for each part that stands out and is a form of the answer. Anki's style sheet hides those.
/// The answer itself is hidden when the card is asked.
fn with_gaps(marked: &str, answer: &str) -> String {
    let bare = |text: &str| unmarked(&text.to_lowercase());
    let answer = bare(answer);
    let is_a_form = |part: &str| {
        let letters: Vec<char> = bare(part).chars().collect();
        let stem = if lacks_spaces(part) { 1 } else { STEM.min(letters.len()) };
        stem > 0 && letters.windows(stem).any(|run| answer.contains(&String::from_iter(run)))
    };
    if bare(marked).replace(MARK, "").contains(&format!("{answer} ")) {
        return marked.to_owned();
    }
    let shown = |(at, part): (usize, &str)| match at % 2 {
        0 => part.to_owned(),
        _ if is_a_form(part) => GAP.to_owned(),
        _ => format!("{MARK}{part}{MARK}"),
    };
    marked.split(MARK).enumerate().map(shown).collect()
}

/// The lines of a question if they show a side, and say more than that does.
fn if_more(lines: Vec<String>, side: &str) -> Vec<String> {
    let says_more = lines.join(", ") != side && question::has_side(&lines, side);
    if says_more { lines } else { Vec::new() }
}

/// The pictures in a template's question.
fn pictures(note: &Note, template: &Template) -> Vec<String> {
    let fields = template.fields_in_sight(&|field| note.is_filled(field));
    let mut media = note.media(|at| fields.contains(&at));
    media.retain(|name| !Card::is_sound(name));
    media
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_what_stands_out_in_an_example_only_the_answer_is_hidden() {
        for (example, answer, shown) in [
            ("*Beispiel:* Ich *räumte* es *auf*.", "aufräumen", "*Beispiel:* Ich ___ es ___."),
            ("Die *Häuser* sind *sehr* alt.", "das Haus", "Die ___ sind *sehr* alt."),
            ("*der* Hund bellt", "der Hund", "*der* Hund bellt"),
        ] {
            assert_eq!(with_gaps(example, answer), shown);
        }
    }
}
