//! Anki's text exports, with or without their `#key:value` lines.

use super::note::{Note, Notes};
use super::note_type::NoteType;
use crate::formats::builder::DeckBuilder;
use crate::formats::error::Result;
use crate::formats::report::Skip;
use crate::formats::table::names::Name;
use crate::formats::table::row::Row;
use crate::formats::table::sniff;

/// What the `#key:value` lines say. Columns count from 0.
#[derive(Default)]
pub struct Directives {
    plain_text: bool,
    guid: Option<usize>,
    kind: Option<usize>,
    deck: Option<usize>,
    tags: Option<usize>,
    names: Vec<Name>,
    tags_for_all: Vec<String>,
}

impl Directives {
    /// The directives among a file's settings, if any of them is Anki's.
    pub fn from_settings<'t>(
        setting: &dyn Fn(&str) -> Option<&'t str>,
        separator: Option<&str>,
    ) -> Option<Self> {
        let keys = [
            "separator",
            "html",
            "guid column",
            "notetype column",
            "deck column",
            "tags column",
            "columns",
            "notetype",
        ];
        keys.iter().find_map(|key| setting(key))?;
        let column = |key| setting(key)?.parse::<usize>().ok()?.checked_sub(1);
        let names =
            setting("columns").into_iter().flat_map(|names| names.split(separator.unwrap_or("\t")));
        let tags = setting("tags").into_iter().flat_map(str::split_whitespace);
        Some(Self {
            plain_text: setting("html").is_some_and(|html| html.eq_ignore_ascii_case("false")),
            guid: column("guid column"),
            kind: column("notetype column"),
            deck: column("deck column"),
            tags: column("tags column"),
            names: names.map(Name::of).collect(),
            tags_for_all: tags.chain(setting("deck")).map(String::from).collect(),
        })
    }
}

/// Whether a table without directives still shows signs of coming from Anki.
pub fn has_markup(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(1 << 20)];
    ["<br>", "<br />", "<div>", "</b>", "</i>", "</span>", "<img ", "&nbsp;", "[sound:", "{{c1::"]
        .iter()
        .any(|sign| start.contains(sign))
}

/// Reads the rows of an export.
pub fn read<'t>(
    rows: impl Iterator<Item = Row<'t>>,
    directives: &Directives,
    builder: &mut DeckBuilder,
) -> Result<()> {
    builder.report.format = "anki-text";
    let Directives { plain_text, guid, kind, deck, .. } = *directives;
    let mut notes = Notes::default();
    for mut row in rows {
        // Anki itself puts tags last, and some of its versions gave the wrong number.
        let tags_at =
            directives.tags.map(|at| if guid.is_some() { at.max(row.cells.len() - 1) } else { at });
        // These columns are emptied and not removed, so that `--columns` counts as the file does.
        let mut take =
            |at: Option<usize>| Some(std::mem::take(row.cells.get_mut(at?)?).into_owned());
        take(guid);
        let kind = take(kind).unwrap_or_default();
        let mut tags: Vec<String> =
            take(tags_at).unwrap_or_default().split_whitespace().map(String::from).collect();
        let deck = take(deck);
        tags.extend(deck.iter().chain(&directives.tags_for_all).cloned());
        let mut note = Note::new(row, !plain_text);
        note.kind = kind;
        note.deck = deck;
        note.tags = tags;
        notes.add(note)?;
    }
    // A list that was imported with its header has that as its first note.
    let header = notes.all.first().map(|first| (first.kind.clone(), first.fields.names())).filter(
        |(_, names)| builder.options.header.unwrap_or_else(|| sniff::is_plainly_header(names)),
    );
    if header.is_some() {
        notes.all.remove(0).fields.skip(Skip::HeaderNote, builder);
    }
    // Without names, the first field is the front, even where pictures leave it empty. Only
    // numbers there are passed over, as in any table.
    let front =
        (0..).take_while(|&at| [guid, kind, deck, directives.tags].contains(&Some(at))).count();
    let names = |kind: &str| {
        let first = notes.all.iter().find(|note| note.kind == kind);
        let is_picture = directives.names.is_empty()
            && first.is_some_and(|note| note.fields.cell(front).is_empty());
        if let Some((_, names)) = header.as_ref().filter(|(own, _)| own == kind) {
            names.clone()
        } else if is_picture {
            [vec![Name::default(); front], vec![Name::of("Front")]].concat()
        } else {
            directives.names.clone()
        }
    };
    super::take(
        &notes.all,
        &|kind| NoteType { names: names(kind), templates: Vec::new() },
        builder,
    )?;
    Ok(())
}
