//! Which field of a note type is the answer, and which the clue.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use hashbrown::{HashMap, HashSet};

use super::note::Note;
use super::note_type::NoteType;
use super::template::Template;
use crate::engine::letters::Alphabet;
use crate::formats::builder::DeckBuilder;
use crate::formats::error::Result;
use crate::formats::options::ReadOptions;
use crate::formats::table::columns::Columns;
use crate::formats::table::layout::{self, Roles};
use crate::formats::table::row::Row;
use crate::formats::table::sniff::{self, Hints, SAMPLE};
use crate::formats::{language, table};

/// If one in this many of some notes has a question on its front alone, all of their fronts are clues.
const QUESTIONS: usize = 4;

/// The roles of the fields of some notes.
pub struct Sides {
    roles: Roles,
    /// Whether the user or a template that is typed chose them, so that no note may turn them round.
    are_fixed: bool,
}

impl Sides {
    /// The roles in one note. They are the other way round only if it could not be played otherwise.
    pub fn roles_of(&self, note: &Note) -> Cow<'_, Roles> {
        let Roles { answer, clue, .. } = self.roles;
        let must_turn = !self.are_fixed
            && note.is_filled(answer)
            && !note.can_answer(answer)
            && clue.is_some_and(|clue| note.can_answer(clue));
        if must_turn { Cow::Owned(self.roles.clone().turned()) } else { Cow::Borrowed(&self.roles) }
    }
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
    kinds: &HashMap<&str, NoteType>,
    builder: &mut DeckBuilder,
) -> Result<BTreeMap<Group<'n>, Sides>> {
    let mut samples: BTreeMap<Group, Vec<Row>> = BTreeMap::new();
    for (group, note) in notes {
        if !note.cloze_fields(&kinds[group.0]).is_empty() {
            continue;
        }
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
        match of_sample(&sample, &kinds[group.0], group.1, builder) {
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
    let typed = typed_sides(kind, &columns, &roles).filter(|_| !is_asked);
    let shown = || shown_sides(kind, &columns, &roles).filter(|_| !is_asked);
    if let Some((answer, clue)) = typed.or_else(shown) {
        let numbers: Vec<String> =
            [Some(answer), clue].into_iter().flatten().map(|at| (at + 1).to_string()).collect();
        let options = ReadOptions { columns: Some(numbers.join(",")), ..ReadOptions::default() };
        doubts.clear();
        (roles, _) = sniff::roles(&kind.names, sample, Hints::default(), &options, &mut doubts)?;
    }
    let are_fixed = is_asked || typed.is_some();
    if !are_fixed && is_rather_the_clue(&roles, &columns, tag) {
        roles = roles.turned();
    }
    let answer = roles.answer;
    table::adopt(&mut roles, &columns, builder);
    if typed.is_some() && roles.answer != answer {
        roles = roles.turned();
    }
    for doubt in doubts {
        builder.assume(doubt);
    }
    Ok(Sides { roles, are_fixed })
}

/// Whether the clues had better be the answers: they are in the language with this tag, or answer questions.
fn is_rather_the_clue(roles: &Roles, columns: &Columns, tag: Option<&str>) -> bool {
    let Some(clue) = roles.clue else { return false };
    let answers = columns.cells(roles.answer);
    let clues = columns.cells(clue);
    let language = tag.map(Alphabet::named);
    let is_in_second = |first, second| {
        language.as_ref().is_some_and(|own| language::is_rather_the_second(own, first, second))
    };
    let is_question = |text: &str| text.ends_with(['?', '？', '؟']);
    let asks = |row: &&Row| {
        let back = row.cell(clue).lines().next().unwrap_or_default();
        is_question(row.cell(roles.answer)) && !is_question(back)
    };
    let are_questions = columns.rows.iter().filter(asks).count() * QUESTIONS >= columns.rows.len();
    is_in_second(&answers, &clues) || (are_questions && !is_in_second(&clues, &answers))
}

/// Those of some fields whose text tells most notes apart, and is more than a number.
fn with_text(fields: &[usize], columns: &Columns) -> Vec<usize> {
    let has_text = |&at: &usize| {
        let mut texts: HashSet<&str> = columns.cells(at).into_iter().collect();
        texts.retain(|cell| !cell.bytes().all(|byte| byte.is_ascii_digit()));
        texts.len() * 2 >= columns.rows.len()
    };
    fields.iter().copied().filter(has_text).collect()
}

/// The sides by a template that has a field typed, if there is one. `guess` has them by the look of the fields.
fn typed_sides(kind: &NoteType, columns: &Columns, guess: &Roles) -> Option<layout::Sides> {
    let clues_in = |fields: &[usize], typed: usize| -> Vec<usize> {
        let is_clue = |&at: &usize| at != typed && !columns.cells(at).is_empty();
        fields.iter().copied().filter(is_clue).collect()
    };
    let typing = kind.templates.iter().filter_map(|one| Some((one.typed?, one)));
    let (typed, template) =
        typing.min_by_key(|&(typed, one)| (clues_in(&one.shown, typed).is_empty(), typed))?;
    let mut clues = clues_in(&template.shown, typed);
    if clues.is_empty() {
        // This one only plays a sound or shows a picture, and another may have a clue to read.
        let beside = |other: &Template| {
            let fields = if other.shown.contains(&typed) { &other.revealed } else { &other.shown };
            clues_in(fields, typed)
        };
        clues = kind.templates.iter().flat_map(beside).collect();
    }
    let looks_like_a_side = |at: usize| Some(at) == guess.clue || at == guess.answer;
    let clue = clues.into_iter().min_by_key(|&at| !looks_like_a_side(at));
    Some((typed, clue.or(template.shown.iter().copied().find(|&at| at != typed))))
}

/// The sides by what the templates show and ask for, if that is not what the look of the fields made us `guess`.
fn shown_sides(kind: &NoteType, columns: &Columns, guess: &Roles) -> Option<layout::Sides> {
    let guessed = [guess.answer, guess.clue?];
    let is_detail = |at: usize| guess.readings.contains(&at) || guess.category == Some(at);
    let likeliest = |fields: &[usize]| {
        with_text(fields, columns)
            .into_iter()
            .min_by_key(|&at| (!guessed.contains(&at), is_detail(at)))
    };
    let pairs = kind.templates.iter().filter_map(|template| {
        Some((template, [likeliest(&template.shown)?, likeliest(&template.revealed)?]))
    });
    let surprises = |pair: &[usize; 2]| pair.iter().filter(|at| !guessed.contains(at)).count();
    let (template, pair) = pairs.min_by_key(|(_, pair)| surprises(pair))?;
    let [answer, clue] = if surprises(&pair) == 0 { guessed } else { in_order(pair, columns) };

    let beside =
        if template.shown.contains(&answer) { &template.shown } else { &template.revealed };
    let is_the_word = |&word: &usize| !is_detail(word) && has_examples_of(columns, answer, word);
    let answer = with_text(beside, columns).into_iter().find(is_the_word).unwrap_or(answer);
    ([answer, clue] != guessed).then_some((answer, Some(clue)))
}

/// Two fields with the answer first, as a table of only those would have them.
fn in_order(mut pair: [usize; 2], columns: &Columns) -> [usize; 2] {
    pair.sort_unstable();
    let names = pair.map(|at| columns.names.get(at).cloned().unwrap_or_default());
    let narrow = |row: &Row| {
        Row::new(row.place.clone(), pair.iter().map(|&at| row.cell(at).to_owned().into()).collect())
    };
    let rows: Vec<Row> = columns.rows.iter().map(narrow).collect();
    let found =
        sniff::roles(&names, &rows, Hints::default(), &ReadOptions::default(), &mut Vec::new());
    if found.is_ok_and(|(roles, _)| roles.answer == 1) {
        pair.reverse();
    }
    pair
}

/// Whether a field has sentences that use the words in another, in a good part of the notes.
fn has_examples_of(columns: &Columns, field: usize, words: usize) -> bool {
    let is_example = |row: &&Row| {
        let sentence = row.cell(field).to_lowercase();
        let word = row.cell(words).to_lowercase();
        // An article comes first, and an ending may differ.
        let last = word.rsplit(' ').next().unwrap_or_default();
        let stem = &last[..last.ceil_char_boundary(last.len() * 2 / 3)];
        !stem.is_empty() && sentence.len() > word.len() * 2 && sentence.contains(stem)
    };
    columns.rows.iter().filter(is_example).count() * 2 > columns.rows.len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::report::Place;

    /// The answer's field and the clue's, given the fields' names, a question, an answer and some notes.
    fn sides(names: &str, question: &str, answer: &str, notes: &[&str]) -> layout::Sides {
        let names: Vec<String> = names.split('|').map(String::from).collect();
        let kind = NoteType::new(&names, &[(question.to_owned(), answer.to_owned())]);
        let row = |note: &&str| {
            Row::new(Place::Note(1), note.split('|').map(|cell| cell.to_owned().into()).collect())
        };
        let sample: Vec<Row> = notes.iter().map(row).collect();
        let options = ReadOptions::default();
        let chosen = of_sample(&sample, &kind, None, &mut DeckBuilder::new("", &options)).unwrap();
        (chosen.roles.answer, chosen.roles.clue)
    }

    #[test]
    fn the_templates_say_which_fields_are_the_sides() {
        let notes = [
            "Der Hund bellt laut.|Hund|dog|animals",
            "Die Katze schläft gern.|Katze|cat|animals",
            "Das Pferd läuft schnell.|Pferd|horse|animals",
        ];
        let of = |question, answer| sides("German|Vokabel|English|Unit", question, answer, &notes);
        assert_eq!(of("{{English}}", "{{Vokabel}} {{German}}"), (1, Some(2)));
        assert_eq!(of("{{Vokabel}}", "{{English}}"), (1, Some(2)));
        assert_eq!(of("{{German}}", "{{English}}"), (0, Some(2)));
        // A front that many notes share could not be answered.
        assert_eq!(of("{{Unit}}", "{{German}} {{English}}"), of("", ""));
    }
}
