//! A text with one word to a line, as a dictionary is. No such line can be a heading or have a number,
//! and to make a row of each would double the time that a dictionary takes to open.

use super::splitter;
use crate::formats::builder::DeckBuilder;
use crate::formats::error::Result;
use crate::formats::report::Place;

/// Whether a text has nothing but letters, apostrophes and line breaks.
pub fn is_one(text: &str) -> bool {
    // Counting, which never stops early, lets the processor test many bytes at once.
    let is_other = |byte: &u8| {
        byte.is_ascii() && !matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'\'' | b'\r' | b'\n')
    };
    text.bytes().filter(is_other).count() == 0
        && text.chars().all(|c| c.is_ascii() || c.is_alphabetic())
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
