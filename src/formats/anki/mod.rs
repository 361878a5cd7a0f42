//! Anki's notes, from a text export or a package, to cards.

mod cloze;
pub mod export;
mod markup;
pub mod package;

use std::collections::BTreeMap;

use hashbrown::HashSet;

use super::builder::DeckBuilder;
use super::report::Skip;
use super::table::columns::Columns;
use super::table::names::Name;
use super::table::row::Row;
use super::table::sniff::{self, Hints, SAMPLE};
use crate::engine::deck::Card;
use crate::formats::error::{ReadError, Result};

/// One note, with its fields as plain text.
struct Note<'t> {
    fields: Row<'t>,
    /// Its note type. Each has its own fields, and so its own layout.
    kind: String,
    tags: Vec<String>,
}

/// Turns notes into cards. `field_names` gives the names of a note type's fields, if known.
fn take(
    notes: &[Note],
    field_names: &dyn Fn(&str) -> Vec<Name>,
    builder: &mut DeckBuilder,
) -> Result<()> {
    let header_note = notes.first().and_then(|first| {
        let names = first.fields.names();
        let is_header = builder.options.header.unwrap_or_else(|| sniff::is_plainly_header(&names));
        if is_header { Some((first, names)) } else { None }
    });
    if let Some((note, _)) = &header_note {
        builder.skip(&note.fields.place, Skip::HeaderNote);
    }
    let notes = &notes[usize::from(header_note.is_some())..];

    let mut samples: BTreeMap<&str, Vec<Row>> = BTreeMap::new();
    for note in notes.iter().filter(|note| cloze::text(&note.fields).is_none()) {
        let sample = samples.entry(&note.kind).or_default();
        if sample.len() < SAMPLE {
            sample.push(note.fields.clone());
        }
    }
    let mut samples: Vec<(&str, Vec<Row>)> = samples.into_iter().collect();
    samples.sort_by_key(|(_, sample)| std::cmp::Reverse(sample.len()));
    let (mut layouts, mut misfit) = (BTreeMap::new(), None);
    for (kind, sample) in samples {
        let own = header_note.as_ref().filter(|(note, _)| note.kind == kind);
        let names = own.map_or_else(|| field_names(kind), |(_, names)| names.clone());
        let mut doubts = Vec::new();
        match sniff::roles(&names, &sample, Hints::default(), builder.options, &mut doubts) {
            Ok((mut layout, _)) => {
                super::table::adopt(&mut layout, &Columns::of(&names, &sample), builder);
                for doubt in doubts {
                    builder.assume(doubt);
                }
                layouts.insert(kind, layout);
            }
            Err(error) => misfit = misfit.or(Some(error)),
        }
    }
    // `--columns` may name the fields of only one note type, but must fit some.
    if let Some(error) = misfit
        && layouts.is_empty()
    {
        return Err(error);
    }

    let mut seen = HashSet::new();
    for Note { fields, kind, tags } in notes {
        let cards = match (cloze::text(fields), layouts.get(kind.as_str())) {
            (Some(text), _) => cloze::cards(text),
            (None, Some(layout)) => vec![cloze::from_both_sides(layout.card(fields))],
            (None, None) => {
                builder.skip(&fields.place, Skip::NoteLacksFields);
                continue;
            }
        };
        if cards.is_empty() {
            builder.skip(&fields.place, Skip::EmptyCloze);
        }
        for card in cards {
            let clue = card.clue.as_deref().map(markup::without_latex_marks).unwrap_or_default();
            if card.answer.is_empty() {
                builder.skip(&fields.place, Skip::NoText);
            } else if markup::has_latex(&card.answer) {
                builder.skip(&fields.place, Skip::Latex);
            } else if card.answer != clue && seen.contains(&(clue.clone(), card.answer.clone())) {
                builder.skip(&fields.place, Skip::Reverse);
            } else {
                seen.insert((card.answer.clone(), clue.clone()));
                builder.card(
                    &fields.place,
                    Card { clue: Some(clue), tags: [&tags[..], &card.tags].concat(), ..card },
                )?;
            }
        }
    }
    Ok(())
}

/// Notes as they are read, within a limit, since all of them are held at once.
#[derive(Default)]
struct Notes<'t> {
    all: Vec<Note<'t>>,
    /// How many fields and tags they have, with a few more counted for each note itself.
    parts: usize,
}

impl<'t> Notes<'t> {
    /// Adds a note, unless there are too many.
    fn add(&mut self, note: Note<'t>) -> Result<()> {
        self.parts += 3 + note.fields.cells.len() + note.tags.len();
        if self.parts > 10_000_000 {
            return Err(ReadError::TooManyFields);
        }
        self.all.push(note);
        Ok(())
    }
}
