//! One of Anki's notes, and the card that its fields make.

use std::borrow::Cow;

use super::markup::{self, Extras};
use crate::engine::deck::{Card, LONGEST_ANSWER};
use crate::engine::letters::{has_han, is_kana};
use crate::formats::error::{ReadError, Result};
use crate::formats::limits::MOST_FIELDS;
use crate::formats::table::card::add_note;
use crate::formats::table::layout::Roles;
use crate::formats::table::row::Row;
use crate::formats::table::values;

/// One note.
pub struct Note<'t> {
    /// The text of its fields, with their line breaks.
    pub fields: Row<'t>,
    /// What some of them have besides.
    extras: Vec<(usize, Extras)>,
    /// Its note type. Each has its own fields, and so its own layout.
    pub kind: String,
    /// The name of its deck, if that is known.
    pub deck: Option<String>,
    /// Its tags, and the decks of its cards.
    pub tags: Vec<String>,
}

impl<'t> Note<'t> {
    /// A note whose fields are as Anki stores them, which may be as `html`.
    pub fn new(mut fields: Row<'t>, html: bool) -> Self {
        let mut extras = Vec::new();
        for (at, field) in
            fields.cells.iter_mut().enumerate().filter(|(_, field)| !field.is_empty())
        {
            let (text, own) = markup::read(field, html);
            *field = Cow::Owned(text);
            if own != Extras::default() {
                extras.push((at, own));
            }
        }
        Self { fields, extras, kind: String::new(), deck: None, tags: Vec::new() }
    }

    /// The pictures and sounds of the fields that pass a test.
    pub fn media(&self, test: impl Fn(usize) -> bool) -> Vec<String> {
        self.extras
            .iter()
            .filter(|(at, _)| test(*at))
            .flat_map(|(_, extras)| extras.media.clone())
            .collect()
    }

    /// Whether the side that `roles` make its answer can only be its clue: it is a question, or has no
    /// text.
    pub fn must_turn(&self, roles: &Roles) -> bool {
        let front = self.fields.cell(roles.answer);
        let back = roles.clue.map_or("", |at| self.fields.cell(at));
        let is_question = |text: &str| text.ends_with(['?', '？', '؟']);
        let only_media = front.is_empty() && !self.media(|at| at == roles.answer).is_empty();
        let first_line = back.lines().next().unwrap_or_default();
        (only_media || is_question(front))
            && !back.is_empty()
            && !is_question(first_line)
            && first_line.chars().count() <= LONGEST_ANSWER
    }

    /// Its card.
    pub fn card(&self, roles: &Roles) -> Card {
        let mut card = roles.card(&self.fields);
        let ruby = self
            .extras
            .iter()
            .find(|(at, _)| *at == roles.answer)
            .and_then(|(_, extras)| extras.reading.clone());
        card.reading = card.reading.filter(|reading| !reading.is_empty()).or(ruby);
        let answer = std::mem::take(&mut card.answer);
        let clue = card.clue.take().unwrap_or_default();
        card.answer = side(&answer, &mut card);
        card.clue = Some(side(&clue, &mut card));
        // Where there is no text for a clue, any picture that is not beside the answer must be it.
        let is_clue = |at: usize| Some(at) == roles.clue || roles.more_clues.contains(&at);
        card.clue_media = self.media(is_clue);
        card.answer_media = self.media(|at| at == roles.answer);
        self.add_other_media(&mut card, |at| at != roles.answer && !is_clue(at));
        if clue.is_empty() {
            card.clue_media.extend(card.note_media.extract_if(.., |name| !Card::is_sound(name)));
        }
        card
    }

    /// Gives a card the media of the other fields. A sound that is beside no sentence says the answer, and
    /// the rest go with its notes.
    pub fn add_other_media(&self, card: &mut Card, is_other: impl Fn(usize) -> bool) {
        for (at, extras) in self.extras.iter().filter(|(at, _)| is_other(*at)) {
            let has_sentence = self.fields.cell(*at).split(' ').count() > 2;
            for name in &extras.media {
                if Card::is_sound(name) && !has_sentence {
                    card.answer_media.push(name.clone());
                } else {
                    card.note_media.push(name.clone());
                }
            }
        }
    }
}

/// One side of a card from its lines. Under a short first line, other short ones are alternatives,
/// and the rest go to the card's reading or its notes. Under a long one, they go on with it.
fn side(text: &str, card: &mut Card) -> String {
    let Some((first, rest)) = text.split_once('\n') else { return text.to_owned() };
    let is_short = |line: &str, words: usize| {
        line.split(' ').count() <= words && !line.ends_with(['.', '!', '?', ':', '。'])
    };
    if !is_short(first, 5) || rest.ends_with('?') {
        return text.replace('\n', " ");
    }
    let mut forms = vec![first.trim_end_matches([',', ';'])];
    for line in rest.lines() {
        let is_reading =
            values::is_pronunciation(line) || (has_han(first) && line.chars().all(is_kana));
        if is_reading && card.reading.is_none() {
            card.reading = Some(line.to_owned());
        } else if is_short(line, 3)
            && !line.contains(':')
            && !line.starts_with(['(', '['])
            && !values::is_label(line)
        {
            forms.push(line.trim_end_matches([',', ';']));
        } else {
            add_note(card, line);
        }
    }
    forms.join(", ")
}

/// Notes as they are read, within a limit, since all of them are held at once.
#[derive(Default)]
pub struct Notes<'t> {
    /// The notes so far.
    pub all: Vec<Note<'t>>,
    /// How many fields and tags they have, with a few more counted for each note itself.
    parts: usize,
}

impl<'t> Notes<'t> {
    /// Adds a note, unless there are too many.
    pub fn add(&mut self, note: Note<'t>) -> Result<()> {
        self.parts += 3 + note.fields.cells.len() + note.tags.len();
        if self.parts > MOST_FIELDS {
            return Err(ReadError::TooManyFields);
        }
        self.all.push(note);
        Ok(())
    }
}
