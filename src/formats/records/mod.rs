//! JSON and YAML: lists of words, maps from words to meanings, and records, in groups of any depth.

mod value;

use std::borrow::Cow;
use std::sync::Arc;

use value::Value;

use super::builder::DeckBuilder;
use super::error::{ReadError, Result};
use super::limits::MOST_ENTRIES;
use super::report::{Place, Skip};
use super::table::lines::{Lines, Split};
use super::table::names::{Name, Role};
use super::table::row::{MOST_COLUMNS, Row};
use super::table::sniff::FirstRow;
use super::table::{self, Table};

/// A list of text with more items than this is a group of words, and not one word's meanings.
const MOST_MEANINGS: usize = 4;

/// Whether a file is JSON, by its name or how it starts.
pub fn is_json(name: &str, text: &str) -> bool {
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(3).collect();
    name.to_lowercase().ends_with(".json")
        || ["{\"", "[{", "[\"", "[[\""].iter().any(|opening| start.starts_with(opening))
}

/// Whether a file is YAML, which only its name can tell from a list with colons.
pub fn is_yaml(name: &str) -> bool {
    [".yaml", ".yml"].iter().any(|end| name.to_lowercase().ends_with(end))
}

/// Reads one JSON value, or one on each line.
pub fn read_json(text: &str, builder: &mut DeckBuilder) -> Result<()> {
    builder.report.format = "json";
    let values = serde_json::Deserializer::from_str(text).into_iter().take(MOST_ENTRIES + 1);
    let values: serde_json::Result<Vec<Value>> = values.collect();
    let values = values.map_err(|error| ReadError::DamagedRecords { line: error.line() })?;
    if values.len() > MOST_ENTRIES { Err(ReadError::TooManyEntries) } else { read(values, builder) }
}

/// Reads the documents of a YAML file.
pub fn read_yaml(text: &str, builder: &mut DeckBuilder) -> Result<()> {
    builder.report.format = "yaml";
    // `no` and `on` are words here, and a word may be listed twice.
    let options = serde_saphyr::options! {
        budget: serde_saphyr::budget! { max_events: 8_000_000, max_nodes: 4_000_000, },
        strict_booleans: true,
        leading_zero_numbers_as_strings: true,
        duplicate_keys: serde_saphyr::DuplicateKeyPolicy::PassThrough,
        with_snippet: false,
    };
    let damaged = |error: serde_saphyr::Error| ReadError::DamagedRecords {
        line: error.location().map_or(1, |at| at.line() as usize),
    };
    read(serde_saphyr::from_multiple_with_options(text, options).map_err(damaged)?, builder)
}

/// Reads the cards in some values.
fn read(mut values: Vec<Value>, builder: &mut DeckBuilder) -> Result<()> {
    let root = if values.len() == 1 { values.remove(0) } else { Value::List(values) };
    let mut found = Found::default();
    found.walk(&root, None);
    for row in &found.about {
        row.skip(Skip::Prose, builder);
    }
    let Found { words, pairs, mut records, keys, .. } = found;
    if !records.is_empty() {
        records.insert(0, Row::new(Place::Entry(1), keys.into_iter().map(Cow::Owned).collect()));
    }
    let stated = builder.options.separator.as_deref().map(Split::named);
    let mut tables = vec![Table::of_lines(Lines::Document(&words), stated, builder)];
    for (rows, first_row) in [(pairs, FirstRow::Card), (records, FirstRow::Header)] {
        let size = rows.len();
        tables.push(Table::of_cells(rows.into_iter(), size, first_row, builder));
    }
    table::read(tables, builder)
}

/// The rows of a tree.
#[derive(Default)]
struct Found {
    /// Text that stands by itself in a list.
    words: Vec<Row<'static>>,
    /// Keys with their values, and lists of cells.
    pairs: Vec<Row<'static>>,
    /// Records, with a cell for each of `keys`.
    records: Vec<Row<'static>>,
    keys: Vec<String>,
    /// Text that stands beside the lists, such as their title.
    about: Vec<Row<'static>>,
    entries: usize,
}

impl Found {
    /// Finds the rows in a value that is in `group`.
    fn walk(&mut self, value: &Value, group: Option<&Arc<str>>) {
        match value {
            Value::Text(text) if text.trim().is_empty() => {}
            Value::Text(text) => {
                let row = self.row(vec![text.replace(['\n', '\r'], " ")], group);
                self.words.push(row);
            }
            Value::List(items) => {
                let are_records = have_the_same_keys(items.iter());
                for item in items {
                    match item {
                        Value::Map(fields) if are_records && !is_a_group(fields) => {
                            self.record(None, fields, group)
                        }
                        Value::List(cells)
                            if cells.len() <= 2 * MOST_MEANINGS
                                && cells.iter().all(Value::is_flat) =>
                        {
                            self.pair(cells.iter().map(Value::joined).collect(), group)
                        }
                        other => self.walk(other, group),
                    }
                }
            }
            Value::Map(entries) => self.walk_map(entries, group),
        }
    }

    /// Finds the rows in a map: its keys are words, the names of groups, or facts about a list.
    fn walk_map(&mut self, entries: &[(String, Value)], group: Option<&Arc<str>>) {
        let values = || entries.iter().map(|(_, value)| value);
        let is_a_list_name =
            |key: &str| Name::of(key).role == Some(Role::Answer) && key.ends_with('s');
        let are_meanings = values().all(Value::is_flat)
            && values().map(Value::size).sum::<usize>() <= entries.len() * MOST_MEANINGS
            && !(entries.len() < 4
                && entries.iter().any(|(key, value)| is_a_list_name(key) && value.size() > 1));
        let are_records = entries.len() > 1 && have_the_same_keys(values());
        let own_name = entries.iter().find(|(key, value)| {
            ["name", "title", "label", "category", "topic"].contains(&key.as_str())
                && value.size() == 0
        });
        for (key, value) in entries {
            match value {
                _ if are_meanings => self.pair(vec![key.clone(), value.joined()], group),
                Value::Map(fields) if are_records && !is_a_group(fields) => {
                    self.record(Some(key), fields, group)
                }
                Value::Text(_) if own_name.is_some_and(|(own, _)| own == key) => {}
                Value::Text(text) => {
                    let row = self.row(vec![key.clone(), text.clone()], None);
                    self.about.push(row);
                }
                _ => {
                    let name = own_name.map_or(key.clone(), |(_, name)| name.joined());
                    let name = &name[..name.floor_char_boundary(200)];
                    let path = group.map_or(name.to_owned(), |outer| format!("{outer}::{name}"));
                    self.walk(value, Some(&path.into()));
                }
            }
        }
    }

    /// The next row.
    fn row(&mut self, cells: Vec<String>, group: Option<&Arc<str>>) -> Row<'static> {
        self.entries += 1;
        let cells = cells.into_iter().take(MOST_COLUMNS).map(Cow::Owned).collect();
        Row { group: group.cloned(), ..Row::new(Place::Entry(self.entries), cells) }
    }

    /// Adds a row of cells that have no names.
    fn pair(&mut self, cells: Vec<String>, group: Option<&Arc<str>>) {
        let row = self.row(cells, group);
        if row.filled() > 0 {
            self.pairs.push(row);
        }
    }

    /// Adds a record, which may stand under a `key` of its own.
    fn record(&mut self, key: Option<&str>, fields: &[(String, Value)], group: Option<&Arc<str>>) {
        let mut cells = Vec::new();
        if let Some(key) = key {
            self.fill(&mut cells, "key", key.to_owned());
        }
        for (name, value) in fields {
            // `meanings: [{ text, example }]` gives a column for each of its keys.
            let inner = match value {
                Value::List(items) if !value.is_flat() => &items[..],
                other => std::slice::from_ref(other),
            };
            for value in inner {
                let Value::Map(parts) = value else {
                    self.fill(&mut cells, name, value.joined());
                    continue;
                };
                for (part, value) in parts {
                    self.fill(&mut cells, &format!("{name} {part}"), value.joined());
                }
            }
        }
        let row = self.row(cells, group);
        if row.filled() > 0 {
            self.records.push(row);
        }
    }

    /// Puts text in the cell under a key, which becomes a column if it is new.
    fn fill(&mut self, cells: &mut Vec<String>, key: &str, text: String) {
        let at = self.keys.iter().position(|own| own == key).unwrap_or(self.keys.len());
        if at >= MOST_COLUMNS {
            return;
        }
        if at == self.keys.len() {
            self.keys.push(key.to_owned());
        }
        cells.resize(cells.len().max(at + 1), String::new());
        if !cells[at].is_empty() {
            cells[at].push_str("; ");
        }
        cells[at].push_str(&text);
    }
}

/// Whether some values are maps that mostly share a key, as records do. One alone must have a key
/// that names a column.
fn have_the_same_keys<'v>(values: impl Iterator<Item = &'v Value>) -> bool {
    let maps: Vec<&[(String, Value)]> = values
        .filter_map(|value| match value {
            Value::Map(fields) => Some(&fields[..]),
            _ => None,
        })
        .take(50)
        .collect();
    let is_shared = |key: &String| {
        maps.iter().filter(|map| map.iter().take(MOST_COLUMNS).any(|(own, _)| own == key)).count()
            * 4
            > maps.len() * 3
    };
    match maps[..] {
        [] => false,
        [only] => {
            only.len() > 1 && only.len() < 20 && only.iter().any(|(key, _)| Name::of(key).exact)
        }
        [first, ..] => first.iter().take(5).any(|(key, _)| is_shared(key)),
    }
}

/// Whether a map holds a list of cards, and is not a card itself.
fn is_a_group(fields: &[(String, Value)]) -> bool {
    let role = |key: &str| Name::of(key).role;
    let is_a_card = fields.iter().any(|(key, value)| {
        value.size() == 0 && matches!(role(key), Some(Role::Answer | Role::Author))
    });
    let holds_cards = |(key, value): &(String, Value)| match role(key) {
        Some(Role::Answer | Role::Title) => {
            value.size() > 0
                && (key.ends_with('s') || !value.is_flat() || value.size() > MOST_MEANINGS)
                && matches!(value, Value::List(_))
        }
        Some(_) => false,
        None => {
            matches!(value, Value::List(items) if !value.is_flat() && !items.is_empty())
                || value.size() > 3 * MOST_MEANINGS
        }
    };
    // A series has an author, and books of its own.
    let holds_books =
        |(key, value): &(String, Value)| role(key) == Some(Role::Title) && !value.is_flat();
    fields.iter().any(|field| holds_cards(field) && (!is_a_card || holds_books(field)))
}
