//! Bytes in, a [`Deck`] out. The reader is chosen by content, and none of them opens a file.

mod anki;
mod archive;
mod book_export;
mod bsd_quiz;
mod builder;
mod decode;
mod hunspell;
mod kvtml;
mod language;
mod options;
pub mod report;
mod sheet;
mod table;
mod text;

#[cfg(test)]
mod properties;

use std::io::{Cursor, Read, Seek};
use std::path::Path;

use anyhow::{Result, bail, ensure};
use archive::LARGEST_FILE;
use builder::DeckBuilder;
pub use decode::{encoding_named, plain_text};
pub use options::ReadOptions;
use report::Report;
pub use sheet::hush_guarded_panics;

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
        if let Some(collection) = (start == archive::ZIP)
            .then(|| anki::package::collection(&mut file))
            .transpose()?
            .flatten()
        {
            return Ok(collection);
        }
        file.rewind()?;
    }
    archive::read_limited(file, size)
}

/// Reads every card of a list, and says what was found on the way.
pub fn read(input: Input, options: &ReadOptions) -> Result<(Deck, Report)> {
    let Input { name, mut bytes, beside } = input;
    let stem = Path::new(name).file_stem().and_then(|stem| stem.to_str()).unwrap_or(name);
    let mut builder = DeckBuilder::new(stem, options);
    if bytes.starts_with(archive::GZIP) {
        bytes = archive::gunzip(&bytes)?;
    }
    if bytes.starts_with(archive::ZIP) {
        match anki::package::collection(Cursor::new(&bytes))? {
            Some(collection) => anki::package::read(collection, &mut builder)?,
            None => sheet::read_zipped(&bytes, &mut builder)?,
        }
    } else if bytes.starts_with(sheet::XLS) {
        sheet::read_xls(&bytes, &mut builder)?;
    } else if bytes.starts_with(anki::package::SQLITE) {
        anki::package::read(bytes, &mut builder)?;
    } else {
        ensure!(options.sheet.is_none(), "it is not a spreadsheet; leave out --sheet");
        read_text(Input { name, bytes, beside }, &mut builder)?;
    }
    builder.finish()
}

/// Chooses among the formats that are text.
fn read_text(input: Input, builder: &mut DeckBuilder) -> Result<()> {
    let Input { name, bytes, beside } = input;
    let affixes = hunspell::Affixes::beside(name, beside);
    let declared =
        affixes.as_ref().map_or_else(|| kvtml::declared_encoding(&bytes), |aff| aff.encoding);
    let text = decode::text(bytes, declared, builder)?;
    let sniff = builder.options.separator.is_none();
    if kvtml::recognises(&text) {
        kvtml::read(&text, builder)
    } else if let Some(kind) = decode::other_document(&text) {
        bail!("it is {kind}, not a list; copy the words into a text file or a spreadsheet")
    } else if sniff && hunspell::recognises(name, &text) {
        hunspell::read(&text, &affixes.unwrap_or_default(), builder)
    } else if let Some(names) = sniff.then(|| bsd_quiz::recognise(name, &text, beside)).flatten() {
        bsd_quiz::read(&text, &names, builder)
    } else {
        text::read(&text, builder)
    }
}
