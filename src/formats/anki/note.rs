//! One of Anki's notes, and the card that its fields make.

use std::borrow::Cow;

use super::cloze;
use super::markup::{self, Extras};
use super::note_type::NoteType;
use crate::engine::deck::question::{ASTERISK, MARK};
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

    /// Whether a field has any text, picture or sound.
    pub fn is_filled(&self, field: usize) -> bool {
        !self.fields.cell(field).is_empty() || !self.media(|at| at == field).is_empty()
    }

    /// The text of a field, with marks around the words that stand out.
    pub fn marked(&self, field: usize) -> String {
        let extras = self.extras.iter().find(|(at, _)| *at == field);
        let marked = extras.and_then(|(_, extras)| extras.marked.clone());
        marked.unwrap_or_else(|| self.fields.cell(field).replace(MARK, ASTERISK))
    }

    /// The fields whose deletions are asked, if it is of this type.
    pub fn cloze_fields(&self, kind: &NoteType) -> Vec<usize> {
        let has_deletions =
            |&at: &usize| cloze::is_in(self.fields.cell(at)) && kind.may_have_deletions(at);
        (0..self.fields.cells.len()).filter(has_deletions).collect()
    }

    /// Whether a field could be an answer.
    pub fn can_answer(&self, field: usize) -> bool {
        let answer = side(self.fields.cell(field), &mut Card::default());
        (1..=LONGEST_ANSWER).contains(&answer.chars().count())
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
    // `Sie bringt das Buch` is cut off from `morgen zurück`, but `to bring` is not from `she brings it`.
    let is_cut_off = first.starts_with(char::is_uppercase)
        && first.split(' ').count() > 2
        && rest.starts_with(char::is_lowercase);
    if !is_short(first, 5) || is_cut_off || rest.ends_with('?') {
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
