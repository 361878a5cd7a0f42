//! A text with one word to a line, as a dictionary is. No such line can be a heading or have a number,
//! and to make a row of each would double the time that a dictionary takes to open.

use super::splitter;
use crate::formats::builder::DeckBuilder;
use crate::formats::error::Result;
use crate::formats::report::Place;

/// Whether a text has nothing but letters, apostrophes and line breaks.
pub fn is_one(text: &str) -> bool {
    let is_other = |byte: u8| {
        byte.is_ascii() & !byte.is_ascii_alphabetic() & !matches!(byte, b'\'' | b'\r' | b'\n')
    };
    // Unlike `any`, this never stops early, which lets the processor test many bytes at once.
    let has_other = text.bytes().fold(false, |found, byte| found | is_other(byte));
    !has_other && text.chars().filter(|c| !c.is_ascii()).all(char::is_alphabetic)
}

/// Reads the words after those in the first `lines_read` lines.
pub fn read_rest(text: &str, lines_read: usize, builder: &mut DeckBuilder) -> Result<()> {
    for (at, word) in splitter::lines(text).enumerate().skip(lines_read) {
        if !word.is_empty() {
            builder.word(&Place::Line(at + 1), word)?;
        }
    }
    Ok(())
}
