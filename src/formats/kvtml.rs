//! KDE's vocabulary files, KVTML 1 and 2.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, ensure};
use encoding_rs::Encoding;
use quick_xml::events::Event;
use roxmltree::{Document, Node, ParsingOptions};

use super::builder::DeckBuilder;
use super::decode;
use super::report::Place;
use super::table::MOST_COLUMNS;
use super::table::columns::Columns;
use super::table::names::Name;
use crate::engine::deck::Card;
use crate::engine::letters::{Alphabet, clean};

/// The most XML nodes in a file, which are all held at once.
const MOST_NODES: u32 = 8_000_000;

/// The deepest nesting, since the parser recurses.
const DEEPEST: usize = 64;

/// Whether `text` is KVTML.
pub fn recognises(text: &str) -> bool {
    text.trim_start().starts_with('<')
        && text[..text.floor_char_boundary(16 * 1024)].contains("<kvtml")
}

/// The encoding that an XML declaration names.
pub fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = String::from_utf8_lossy(bytes.get(..100).unwrap_or(bytes));
    let (declaration, _) = start.strip_prefix("<?xml")?.split_once("?>")?;
    let label = declaration.split_once("encoding=")?.1.split(['"', '\'']).nth(1)?;
    // Bytes that could be read this far as ASCII are not UTF-16, whatever they say.
    decode::encoding_named(label).filter(|encoding| encoding.is_ascii_compatible())
}

/// The children of `node` with this name.
fn children<'a, 'i>(node: Node<'a, 'i>, name: &'static str) -> impl Iterator<Item = Node<'a, 'i>> {
    node.children().filter(move |child| child.has_tag_name(name))
}

/// The text directly inside `node`.
fn text(node: Node) -> String {
    clean(
        &node.children().filter(Node::is_text).filter_map(|child| child.text()).collect::<String>(),
    )
    .into_owned()
}

/// The text of the first child with this name, unless it is empty.
fn child_text(node: Node, name: &'static str) -> Option<String> {
    children(node, name).next().map(text).filter(|text| !text.is_empty())
}

/// One entry: its text and comment in each language, and its lesson.
struct Entry {
    /// Where it starts in the file, in bytes.
    start: usize,
    sides: BTreeMap<usize, (String, Option<String>)>,
    lessons: Vec<String>,
}

/// Reads a file of either version.
pub fn read(source: &str, builder: &mut DeckBuilder) -> Result<()> {
    builder.report.format = "kvtml";
    check_depth(source)?;
    let options =
        ParsingOptions { allow_dtd: true, nodes_limit: MOST_NODES, ..ParsingOptions::default() };
    let xml = source.trim_start();
    let document = Document::parse_with_options(xml, options).map_err(|error| {
        anyhow!("its XML is damaged ({error}); mend it there, or save it again from Parley")
    })?;
    let root = document.root_element();
    let (names, entries) =
        if children(root, "entries").next().is_some() { version_2(root) } else { version_1(root) };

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
    let (answer, clue) =
        columns.chosen(builder)?.unwrap_or((used.next().unwrap_or(0), used.next()));
    builder.languages = [Some(answer), clue].map(|side| names.get(side?)?.language.clone());
    columns.report(&[("answer", Some(answer)), ("clue", clue)], builder);

    let generator = root
        .attribute("generator")
        .map(String::from)
        .or_else(|| child_text(children(root, "information").next()?, "generator"));
    let marks_gaps = generator.is_some_and(|name| name.to_lowercase().contains("kwordquiz"));
    let (mut line, mut counted) = (source[..source.len() - xml.len()].matches('\n').count() + 1, 0);
    for Entry { start, mut sides, lessons } in entries {
        line += xml.get(counted..start).map_or(0, |between| between.matches('\n').count());
        counted = start;
        let (word, comment) = sides.remove(&answer).unwrap_or_default();
        // An entry may leave the clue's language empty, and have a meaning in another.
        let chosen = clue.and_then(|side| sides.remove(&side));
        let others = sides.into_values().filter(|_| builder.options.columns.is_none());
        let meaning =
            chosen.into_iter().chain(others).map(|(text, _)| text).find(|text| !text.is_empty());
        let card =
            Card { answer: word, clue: meaning.or(comment), tags: lessons, ..Card::default() };
        builder.card(&Place::Line(line), with_gap(card, marks_gaps))?;
    }
    Ok(())
}

/// Refuses nesting that would overflow the parser's stack, and entities that could fill memory.
fn check_depth(xml: &str) -> Result<()> {
    ensure!(
        !xml.contains("<!ENTITY"),
        "its XML defines entities, which KVTML never does; remove them"
    );
    let (mut reader, mut depth) = (quick_xml::Reader::from_str(xml), 0usize);
    // Other faults are left to the real parser, which says where they are.
    while let Ok(event) = reader.read_event() {
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth = depth.saturating_sub(1),
            Event::Eof => break,
            _ => {}
        }
        ensure!(
            depth <= DEEPEST,
            "its XML is nested deeper than the limit of {DEEPEST} levels; save it again from Parley"
        );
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
fn version_1(root: Node) -> (Vec<Name>, Vec<Entry>) {
    let sides = |entry| children(entry, "o").chain(children(entry, "t")).take(MOST_COLUMNS);
    let first = children(root, "e").next();
    let names = first
        .into_iter()
        .flat_map(sides)
        .map(|side| Name::of(side.attribute("l").unwrap_or_default()));
    let lessons: BTreeMap<&str, String> = children(root, "lesson")
        .flat_map(|lesson| children(lesson, "desc"))
        .filter_map(|lesson| Some((lesson.attribute("no")?, text(lesson))))
        .collect();
    let entries = children(root, "e").map(|entry| Entry {
        start: entry.range().start,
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
fn version_2(root: Node) -> (Vec<Name>, Vec<Entry>) {
    let under = |list, item| children(root, list).flat_map(move |list| children(list, item));
    let number = |(place, node): (usize, Node)| {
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
    let mut lessons: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for lesson in children(root, "lessons").flat_map(|all| all.descendants()) {
        let name = child_text(lesson, "name").filter(|name| name.len() < 200);
        for id in children(lesson, "entry").filter_map(|entry| entry.attribute("id")) {
            lessons.entry(id).or_default().extend(name.clone());
        }
    }
    let side = |(place, node)| {
        Some((
            number((place, node))?,
            (child_text(node, "text").unwrap_or_default(), child_text(node, "comment")),
        ))
    };
    let entries = under("entries", "entry").map(|entry| Entry {
        start: entry.range().start,
        sides: children(entry, "translation").enumerate().filter_map(side).collect(),
        lessons: entry.attribute("id").and_then(|id| lessons.remove(id)).unwrap_or_default(),
    });
    (names, entries.collect())
}
