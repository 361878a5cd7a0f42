//! The words that a Kindle's reader has looked up: its `vocab.db`.

use rusqlite::Connection;

use super::builder::DeckBuilder;
use super::error::{ReadError, Result};
use super::report::Place;
use crate::engine::deck::{Card, GAP};
use crate::engine::letters::Alphabet;

/// Each word as a dictionary has it and as it stood, its language, and its first sentence.
const WORDS: &str = "
    SELECT ifnull(stem, ''), ifnull(word, ''), ifnull(lang, ''), ifnull(usage, '')
    FROM WORDS LEFT JOIN (SELECT word_key, usage, min(rowid) FROM LOOKUPS GROUP BY word_key)
    ON word_key = id ORDER BY WORDS.rowid";

/// Reads the words. The sentence that each was met in is its clue.
pub fn read(db: &Connection, builder: &mut DeckBuilder) -> Result<()> {
    builder.report.format = "kindle";
    let mut query = db.prepare(WORDS).map_err(|_| ReadError::OtherDatabase)?;
    let rows = query.query_map([], |row| row.try_into()).and_then(Iterator::collect);
    let rows: Vec<(String, String, String, String)> = rows.map_err(|_| ReadError::OtherDatabase)?;
    if let Some((_, _, language, _)) = rows.first()
        && rows.iter().all(|row| row.2 == *language)
    {
        builder.languages[0] = Alphabet::find(language);
    }
    for (at, (stem, word, language, sentence)) in rows.into_iter().enumerate() {
        let clue = if word.is_empty() { sentence } else { with_gap(&sentence, &word) };
        let mut card =
            Card { answer: stem, clue: Some(clue), tags: vec![language], ..Card::default() };
        if card.answer.is_empty() {
            card.answer = word;
        } else if card.answer != word {
            card.other_answers.push(word);
        }
        builder.card(&Place::Entry(at + 1), card)?;
    }
    Ok(())
}

/// A sentence with a gap where a word first stands by itself or, in a script without spaces, anywhere.
fn with_gap(sentence: &str, word: &str) -> String {
    let is_whole = |&at: &usize| {
        !sentence[..at].ends_with(char::is_alphanumeric)
            && !sentence[at + word.len()..].starts_with(char::is_alphanumeric)
    };
    match sentence.match_indices(word).map(|(at, _)| at).find(is_whole) {
        Some(at) => [&sentence[..at], GAP, &sentence[at + word.len()..]].concat(),
        None => sentence.replacen(word, GAP, 1),
    }
}
