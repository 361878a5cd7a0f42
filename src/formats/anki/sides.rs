//! Which field of a note type is the answer, and which the clue.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::cloze;
use super::note::Note;
use super::note_type::NoteType;
use crate::engine::letters::Alphabet;
use crate::formats::builder::DeckBuilder;
use crate::formats::error::Result;
use crate::formats::options::ReadOptions;
use crate::formats::table::columns::Columns;
use crate::formats::table::layout::Roles;
use crate::formats::table::row::Row;
use crate::formats::table::sniff::{self, Hints, SAMPLE};
use crate::formats::{language, table};

/// The roles of the fields of some notes.
pub struct Sides {
    /// The roles.
    pub roles: Roles,
    /// Whether the user or a template chose them, so that no note may turn them round.
    pub are_fixed: bool,
}

/// Notes whose sides are chosen together: those of one type, in decks named for one language.
pub type Group<'n> = (&'n str, Option<&'n str>);

/// Finds the languages that decks are named for.
pub fn languages<'n>(notes: &'n [Note], file: &str) -> BTreeMap<Option<&'n str>, Arc<Alphabet>> {
    let mut found = BTreeMap::new();
    for note in notes {
        found.entry(note.deck.as_deref()).or_insert_with(|| {
            let named = language::in_name(note.deck.as_deref().unwrap_or_default())
                .into_iter()
                .chain(language::in_name(file));
            named.min_by_key(|language| language.tag() == Some("en")).unwrap_or_default()
        });
    }
    found
}

/// The sides of each group of notes. Those that lack the fields that `--columns` names have none.
pub fn choose<'n>(
    notes: &[(Group<'n>, &Note)],
    types: &dyn Fn(&str) -> NoteType,
    builder: &mut DeckBuilder,
) -> Result<BTreeMap<Group<'n>, Sides>> {
    let mut samples: BTreeMap<Group, Vec<Row>> = BTreeMap::new();
    for (group, note) in notes.iter().filter(|(_, note)| cloze::field(&note.fields).is_none()) {
        let sample = samples.entry(*group).or_default();
        if sample.len() < SAMPLE {
            sample.push(note.fields.clone());
        }
    }
    let mut samples: Vec<(Group, Vec<Row>)> = samples.into_iter().collect();
    samples.sort_by_key(|(_, sample)| std::cmp::Reverse(sample.len()));
    let mut chosen = BTreeMap::new();
    let mut misfit = None;
    for (group, sample) in samples {
        match of_sample(&sample, &types(group.0), group.1, builder) {
            Ok(sides) => {
                chosen.insert(group, sides);
            }
            Err(error) => misfit = misfit.or(Some(error)),
        }
    }
    // `--columns` may name the fields of only one note type, but must fit some.
    match misfit {
        Some(error) if chosen.is_empty() => Err(error),
        _ => Ok(chosen),
    }
}

/// The sides of some notes of one type, whose deck may be named for the language with this tag.
fn of_sample(
    sample: &[Row],
    kind: &NoteType,
    tag: Option<&str>,
    builder: &mut DeckBuilder,
) -> Result<Sides> {
    let mut doubts = Vec::new();
    let columns = Columns::of(&kind.names, sample);
    let (mut roles, _) =
        sniff::roles(&kind.names, sample, Hints::default(), builder.options, &mut doubts)?;
    let is_asked = builder.options.columns.is_some();
    let typing = kind.typing().filter(|_| !is_asked);
    if let Some(template) = typing
        && let Some(typed) = template.typed
    {
        // Of the fields that the question shows, the clue is one that looks like a side.
        let shown = template
            .shown
            .iter()
            .copied()
            .filter(|&at| at != typed && !columns.cells(at).is_empty());
        let clue = shown
            .min_by_key(|&at| Some(at) != roles.clue && at != roles.answer)
            .or(template.shown.first().copied().filter(|&at| at != typed));
        let numbers: Vec<String> =
            [Some(typed), clue].into_iter().flatten().map(|at| (at + 1).to_string()).collect();
        let options = ReadOptions { columns: Some(numbers.join(",")), ..ReadOptions::default() };
        doubts.clear();
        (roles, _) = sniff::roles(&kind.names, sample, Hints::default(), &options, &mut doubts)?;
    } else if let Some(tag) = tag
        && let Some(clue) = roles.clue
        && !is_asked
        && language::is_rather_the_second(
            &Alphabet::named(tag),
            &columns.cells(roles.answer),
            &columns.cells(clue),
        )
    {
        roles = roles.turned();
    }
    let answer = roles.answer;
    table::adopt(&mut roles, &columns, builder);
    if typing.is_some() && roles.answer != answer {
        roles = roles.turned();
    }
    for doubt in doubts {
        builder.assume(doubt);
    }
    Ok(Sides { roles, are_fixed: is_asked || typing.is_some() })
}
