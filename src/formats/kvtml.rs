//! KDE's vocabulary files, KVTML 1 and 2.

use std::collections::BTreeMap;

use super::builder::DeckBuilder;
use super::error::Result;
use super::report::Place;
use super::table::columns::Columns;
use super::table::names::Name;
use super::table::row::MOST_COLUMNS;
use super::xml::{self, Element};
use crate::engine::deck::{Card, Field};
use crate::engine::letters::{Alphabet, clean};

/// Whether `text` is KVTML.
pub fn recognises(text: &str) -> bool {
    text.trim_start().starts_with('<')
        && text[..text.floor_char_boundary(16 * 1024)].contains("<kvtml")
}

/// The text directly inside `element`.
fn text(element: &Element) -> String {
    clean(&element.text).into_owned()
}

/// The text of the first child with this name, unless it is empty.
fn child_text(element: &Element, name: &'static str) -> Option<String> {
    element.children(name).next().map(text).filter(|text| !text.is_empty())
}

/// One entry: its text and comment in each language, and its lesson.
struct Entry {
    /// The line that it starts on.
    line: usize,
    sides: BTreeMap<usize, (String, Option<String>)>,
    lessons: Vec<String>,
}

/// Reads a file of either version.
pub fn read(source: &str, builder: &mut DeckBuilder) -> Result<()> {
    builder.report.format = "kvtml";
    let root = &xml::parse(source)?;
    let (names, entries) =
        if root.children("entries").next().is_some() { version_2(root) } else { version_1(root) };

    let width = entries
        .iter()
        .filter_map(|entry| entry.sides.keys().last())
        .max()
        .map_or(1, |last| last + 1);
    let has_text = |side: &usize| {
        entries.iter().any(|entry| entry.sides.get(side).is_some_and(|(text, _)| !text.is_empty()))
    };
    let mut used = (0..width).filter(has_text);
    let columns = Columns::named(&names, width);
    let (answer, clue) = columns
        .chosen(builder.options)?
        .map_or((used.next().unwrap_or(0), used.next()), |choice| choice.sides());
    builder.languages = [Some(answer), clue].map(|side| names.get(side?)?.language.clone());
    columns.report(&[(Field::Answer, Some(answer)), (Field::Clue, clue)], builder);

    let generator = root
        .attribute("generator")
        .map(String::from)
        .or_else(|| child_text(root.children("information").next()?, "generator"));
    let marks_gaps = generator.is_some_and(|name| name.to_lowercase().contains("kwordquiz"));
    for Entry { line, mut sides, lessons } in entries {
        let (word, comment) = sides.remove(&answer).unwrap_or_default();
        // An entry may leave the clue's language empty, and have a meaning in another.
        let chosen = clue.and_then(|side| sides.remove(&side));
        if builder.options.columns.is_some() {
            sides.clear();
        }
        let meaning = chosen
            .into_iter()
            .chain(sides.into_values())
            .map(|(text, _)| text)
            .find(|text| !text.is_empty());
        let card =
            Card { answer: word, clue: meaning.or(comment), tags: lessons, ..Card::default() };
        builder.card(&Place::Line(line), with_gap(card, marks_gaps))?;
    }
    Ok(())
}

/// KWordQuiz marks a gap with brackets: `Kinder mögen [Eis]`. After a single word, in another
/// program's file, they hold a note.
fn with_gap(card: Card, marks_gaps: bool) -> Card {
    let parts = card
        .answer
        .split_once('[')
        .and_then(|(before, rest)| Some((before, rest.split_once(']')?)));
    let Some((before, (gap, after))) = parts else { return card };
    let words = before.split_whitespace().chain(after.split_whitespace()).count();
    if gap.is_empty() || words < if marks_gaps { 1 } else { 2 } {
        return card;
    }
    let meaning = card.clue.iter().map(|clue| format!(" ({clue})")).collect::<String>();
    Card { answer: gap.to_owned(), clue: Some(format!("{before}___{after}{meaning}")), ..card }
}

/// The languages and entries of version 1: `<e><o>term</o><t>meaning</t></e>`.
fn version_1(root: &Element) -> (Vec<Name>, Vec<Entry>) {
    /// The term of an entry, and then its translations.
    fn sides(entry: &Element) -> impl Iterator<Item = &Element> {
        entry.children("o").chain(entry.children("t")).take(MOST_COLUMNS)
    }
    let first = root.children("e").next();
    let names = first
        .into_iter()
        .flat_map(sides)
        .map(|side| Name::of(side.attribute("l").unwrap_or_default()));
    let lessons: BTreeMap<&str, String> = root
        .children("lesson")
        .flat_map(|lesson| lesson.children("desc"))
        .filter_map(|lesson| Some((lesson.attribute("no")?, text(lesson))))
        .collect();
    let entries = root.children("e").map(|entry| Entry {
        line: entry.line,
        sides: sides(entry).map(|side| (text(side), None)).enumerate().collect(),
        lessons: entry
            .attribute("m")
            .and_then(|number| lessons.get(number))
            .cloned()
            .into_iter()
            .collect(),
    });
    (names.collect(), entries.collect())
}

/// The languages and entries of version 2.
fn version_2(root: &Element) -> (Vec<Name>, Vec<Entry>) {
    let under =
        |list, item| root.children(list).flat_map(move |list: &Element| list.children(item));
    let number = |(place, node): (usize, &Element)| {
        node.attribute("id")
            .map_or(Some(place), |id| id.parse().ok())
            .filter(|&id| id < MOST_COLUMNS)
    };
    let mut names = Vec::new();
    for (place, identifier) in under("identifiers", "identifier").enumerate() {
        let Some(id) = number((place, identifier)) else { continue };
        let mut name = Name::of(&child_text(identifier, "name").unwrap_or_default());
        let locale = child_text(identifier, "locale");
        let known = locale.as_deref().and_then(Alphabet::find);
        let other = locale.as_deref().and_then(Alphabet::tag_in).map(Alphabet::named);
        name.language = known.or(name.language).or(other);
        names.resize(names.len().max(id + 1), Name::default());
        names[id] = name;
    }
    let mut lessons = BTreeMap::new();
    for all in root.children("lessons") {
        find_lessons(all, &mut lessons);
    }
    let side = |(place, node)| {
        Some((
            number((place, node))?,
            (child_text(node, "text").unwrap_or_default(), child_text(node, "comment")),
        ))
    };
    let entries = under("entries", "entry").map(|entry| Entry {
        line: entry.line,
        sides: entry.children("translation").enumerate().filter_map(side).collect(),
        lessons: entry.attribute("id").and_then(|id| lessons.remove(id)).unwrap_or_default(),
    });
    (names, entries.collect())
}

/// Notes the lessons of each entry, by its id, in `lesson` and in those that it holds.
fn find_lessons<'x>(lesson: &'x Element, found: &mut BTreeMap<&'x str, Vec<String>>) {
    let name = child_text(lesson, "name").filter(|name| name.len() < 200);
    for id in lesson.children("entry").filter_map(|entry| entry.attribute("id")) {
        found.entry(id).or_default().extend(name.clone());
    }
    for inner in &lesson.elements {
        find_lessons(inner, found);
    }
}
