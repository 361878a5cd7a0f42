//! Bytes in, a [`Deck`] out. The reader is chosen by content, and none of them opens a file.

mod anki;
mod archive;
pub mod backup;
mod bsd_quiz;
mod builder;
mod decode;
mod document;
mod elements;
mod error;
pub mod export;
pub mod handout;
mod hunspell;
mod kindle;
mod kvtml;
mod language;
pub mod limits;
pub mod link;
pub mod loose_text;
mod options;
mod records;
pub mod report;
pub mod rows;
mod sheet;
mod table;
mod text;
pub mod warnings;
mod xml;

#[cfg(test)]
mod properties;

use std::io::{Cursor, Read, Seek};
use std::path::Path;

pub use anki::media::{Media, Source};
use anki::package::SQLITE;
pub use anki::{history as anki_history, write as anki_write};
use builder::DeckBuilder;
pub use builder::checked;
pub use decode::{decode, encoding_named};
use document::{docx, html, markdown};
use encoding_rs::{Encoding, UTF_8};
use error::Result;
pub use error::{FileKind, ReadError};
use hunspell::Affixes;
pub use language::is_plainly_english;
use limits::{LARGEST_DOCUMENT, MOST_ENTRIES};
use link::Link;
pub use options::ReadOptions;
use report::Report;
pub use sheet::hush_guarded_panics;
pub use table::choice;
pub use table::splitter::lines;

use crate::engine::deck::Deck;

/// A list to read.
pub struct Input<'a> {
    /// Its file name, which may tell its language.
    pub name: &'a str,
    /// Its content.
    pub bytes: Vec<u8>,
    /// Fetches a file beside it by name: Hunspell's `.aff`, or the `index` of BSD quiz.
    pub beside: &'a dyn Fn(&str) -> Option<Vec<u8>>,
}

/// A list that has been read.
pub struct List {
    /// Its cards.
    pub deck: Deck,
    /// What was found on the way.
    pub report: Report,
    /// How they were studied, if it is an Anki package.
    pub history: Option<anki_history::History>,
}

impl<'a> Input<'a> {
    /// A list with nothing beside it.
    pub fn alone(name: &'a str, bytes: Vec<u8>) -> Self {
        Self { name, bytes, beside: &|_| None }
    }
}

/// The bytes of a file that says it has `size` of them, within the limit. Of an Anki package
/// that is only its collection, so that its media is never read, however large.
pub fn bytes_of(mut file: impl Read + Seek, size: u64) -> Result<Vec<u8>> {
    let mut start = [0; 4];
    // A pipe has no size, and cannot be read twice.
    if size >= 4 {
        file.read_exact(&mut start)?;
        if start == archive::ZIP
            && let Some(collection) = anki::package::collection(&mut file)?
        {
            return Ok(collection);
        }
        file.rewind()?;
    }
    archive::read_limited(file, size)
}

/// Reads every card of a list.
pub fn read(input: Input, options: &ReadOptions) -> Result<List> {
    let Input { name, mut bytes, beside } = input;
    let stem = Path::new(name).file_stem().and_then(|stem| stem.to_str()).unwrap_or(name);
    let mut builder = DeckBuilder::new(stem, options);
    let mut history = None;
    if bytes.starts_with(archive::GZIP) {
        bytes = archive::gunzip(&bytes)?;
    }
    if backup::recognises(&bytes) {
        return Err(ReadError::Backup);
    } else if bytes.starts_with(archive::ZIP) {
        match anki::package::collection(Cursor::new(&bytes))? {
            Some(collection) => {
                history =
                    Some(anki::package::read(anki::package::open(collection, true)?, &mut builder)?)
            }
            None => read_zipped(&bytes, &mut builder)?,
        }
    } else if bytes.starts_with(sheet::XLS) {
        sheet::read_xls(&bytes, &mut builder)?;
    } else if bytes.starts_with(SQLITE) {
        let db = anki::package::open(bytes, true)?;
        if db.table_exists(None, "col")? {
            history = Some(anki::package::read(db, &mut builder)?);
        } else {
            kindle::read(&db, &mut builder)?;
        }
    } else if options.sheet.is_some() {
        return Err(ReadError::NotASpreadsheet);
    } else {
        read_text(Input { name, bytes, beside }, &mut builder)?;
    }
    let (deck, report) = builder.finish()?;
    Ok(List { deck, report, history })
}

/// Reads an archive that is a Word document or a spreadsheet.
fn read_zipped(bytes: &[u8], builder: &mut DeckBuilder) -> Result<()> {
    match docx::Parts::of(bytes)? {
        Some(parts) => {
            docx::read(held_whole(&parts.document)?, held_whole(&parts.styles)?, builder)
        }
        None => sheet::read_zipped(bytes, builder),
    }
}

/// The text of a format that must be held in memory whole, unless it is past the limit.
fn held_whole(text: &str) -> Result<&str> {
    if text.len() > LARGEST_DOCUMENT { Err(ReadError::DocumentTooLarge) } else { Ok(text) }
}

/// The same, unless it has more of any of the `marks` that start its entries than the limit on those.
fn with_few<'t>(marks: &[char], text: &'t str) -> Result<&'t str> {
    let text = held_whole(text)?;
    if marks.iter().any(|&mark| text.matches(mark).count() > MOST_ENTRIES) {
        Err(ReadError::TooManyEntries)
    } else {
        Ok(text)
    }
}

/// Chooses among the formats that are text.
fn read_text(input: Input, builder: &mut DeckBuilder) -> Result<()> {
    let Input { name, bytes, beside } = input;
    let affixes = Affixes::beside(name, beside).unwrap_or_default();
    let named = match &builder.options.encoding {
        Some(label) => {
            Some(encoding_named(label).ok_or(ReadError::UnknownEncoding(label.clone()))?)
        }
        None => affixes.encoding.or_else(|| declared_encoding(&bytes)),
    };
    let decoded = decode(&bytes, named)?;
    builder.report.encoding = decoded.encoding.name();
    builder.report.assumptions.extend(decoded.assumption);

    // Word and web pages put spaces that do not break around dashes and before colons.
    let mut text = decoded.text;
    if text.contains('\u{a0}') {
        text = text.replace('\u{a0}', " ").into();
    }
    let text = &*text;
    let may_guess = builder.options.separator.is_none();
    let ReadOptions { columns, header, .. } = builder.options;
    let is_as_exported =
        may_guess && columns.is_none() && header.is_none() && export::recognises(text);
    if is_as_exported && export::read(text, builder)? {
        Ok(())
    } else if handout::is_page(text) {
        handout::read(text, builder)
    } else if let Some(link) = Link::pasted(text) {
        handout::read_link(&link.map_err(ReadError::Link)?, builder)
    } else if kvtml::recognises(text) {
        kvtml::read(text, builder)
    } else if records::is_json(name, text) {
        records::read_json(with_few(&[',', '[', '{'], text)?, builder)
    } else if records::is_yaml(name) {
        records::read_yaml(with_few(&[',', '\n'], text)?, builder)
    } else if html::recognises(text) && !markdown::is_named(name) {
        html::read(with_few(&['<'], text)?, builder)
    } else if let Some(kind) = decode::other_document(text) {
        Err(ReadError::OtherDocument(kind))
    } else if !markdown::is_named(name) && text::has_signature(text) {
        text::read(text, builder)
    } else if may_guess && hunspell::recognises(name, text) {
        hunspell::read(text, &affixes, builder)
    } else if may_guess
        && !markdown::is_named(name)
        && let Some(names) = bsd_quiz::recognise(name, text, beside)
    {
        bsd_quiz::read(text, &names, builder)
    } else if markdown::is_named(name) || markdown::has_marks(text) {
        markdown::read(with_few(&['\n', '\r', '|', '<'], text)?, builder)
    } else {
        text::read(text, builder)
    }
}

/// The encoding that a file's own format names. LibraryThing writes UTF-8, but cuts long fields
/// in the middle of a character, which would mislead the detector.
fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    if text::is_librarything(bytes) { Some(UTF_8) } else { xml::declared_encoding(bytes) }
}
