//! The letters that a front end offers on screen.

use std::collections::BTreeSet;

use super::{Alphabet, clusters, text};

/// Past this many extra letters (Chinese has thousands) a list of them helps nobody.
const MOST_EXTRAS: usize = 90;

/// How many keys go in a row when the language names no rows.
const ROW: usize = 10;

impl Alphabet {
    /// Rows of keys: the language's own, then any other letters that `words` use.
    pub fn keyboard<'a>(&self, words: impl IntoIterator<Item = &'a str>) -> Vec<Vec<String>> {
        let mut extras = BTreeSet::new();
        let mut ascii = [false; 128];
        for word in words {
            if word.is_ascii() && !self.has_digraphs {
                word.bytes().for_each(|byte| ascii[usize::from(byte)] = true);
            } else if extras.len() <= MOST_EXTRAS * 2 {
                extras.extend(self.letters(word).into_iter().map(|letter| letter.key));
            }
        }
        let ascii: String = (0..128u8).filter(|&b| ascii[usize::from(b)]).map(char::from).collect();
        extras.extend(self.letters(&ascii).into_iter().map(|letter| letter.key));

        let mut own: Vec<String> = self.in_order().map(String::from).collect();
        if own.is_empty() && extras.iter().any(|key| key.is_ascii()) {
            // The whole Latin alphabet, so that the keys of a small deck give nothing away.
            own = ('a'..='z').map(String::from).collect();
        }
        extras.retain(|key| !own.contains(key));
        if extras.len() > MOST_EXTRAS {
            extras.clear();
        }
        let mut rows: Vec<Vec<String>> =
            (self.keyboard.iter()).map(|row| row.split(' ').map(String::from).collect()).collect();
        let unplaced = if rows.is_empty() { own } else { Vec::new() };
        let unplaced: Vec<String> = unplaced.into_iter().chain(extras).collect();
        rows.extend(unplaced.chunks(ROW).map(<[String]>::to_vec));
        rows
    }

    /// Rows of the characters in `words` that an English keyboard lacks, in lower case.
    pub fn special_letters<'a>(
        &self,
        words: impl IntoIterator<Item = &'a str>,
    ) -> Vec<Vec<String>> {
        let mut found: BTreeSet<String> =
            self.in_order().filter(|l| !l.is_ascii()).map(String::from).collect();
        for word in words.into_iter().filter(|word| !word.is_ascii()) {
            let letters = clusters(word).filter(|cluster| self.is_letter(cluster));
            found.extend(letters.map(|cluster| self.fold(cluster)).filter(|l| !l.is_ascii()));
            if found.len() > MOST_EXTRAS * 2 {
                return Vec::new();
            }
        }
        found.into_iter().collect::<Vec<_>>().chunks(ROW).map(<[String]>::to_vec).collect()
    }

    /// Whether `typed` may be only the start of a letter: of one of `keys`, or of a syllable in
    /// a script that builds them from several keys.
    pub fn may_continue<'k>(
        &self,
        typed: &str,
        mut keys: impl Iterator<Item = &'k String>,
    ) -> bool {
        let start = self.plain(typed).to_lowercase();
        keys.any(|key| key.len() > start.len() && key.starts_with(&start))
            || (text::builds_syllables(typed) && clusters(typed).nth(1).is_none())
    }
}
