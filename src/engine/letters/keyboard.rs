//! The letters that a front end offers on screen.

use std::borrow::Cow;
use std::collections::BTreeSet;

use unicode_script::{Script, UnicodeScript};

use super::{Alphabet, clusters};

/// The most keys that fit a phone.
const MOST_KEYS: usize = 80;

/// Past this many special letters (Chinese has thousands) a list of them helps nobody.
const MOST_SPECIAL: usize = 180;

/// How many keys go in a row when the language names no rows.
const ROW: usize = 10;

/// Keys in rows that fit a phone.
pub fn in_rows(keys: Vec<String>) -> Vec<Vec<String>> {
    keys.chunks(ROW).map(<[String]>::to_vec).collect()
}

impl Alphabet {
    /// Rows of keys: the language's own or else its script's, then any others that `words` need, if
    /// there is room for them.
    pub fn keyboard<'a>(&self, words: impl IntoIterator<Item = Cow<'a, str>>) -> Vec<Vec<String>> {
        let needed = self.keys_for(words);
        let is_own = |key: &String| self.has(key);
        let mut rows = if needed.is_empty() || needed.iter().any(is_own) {
            self.own_rows()
        } else if needed.iter().any(|key| key.is_ascii()) {
            // A whole alphabet, so that the keys of a small deck give nothing away.
            in_rows(('a'..='z').map(String::from).collect())
        } else {
            let language = needed.iter().find_map(|key| Self::for_script_of(key));
            language.map(|language| language.own_rows()).unwrap_or_default()
        };
        let placed = rows.concat();
        let extras: Vec<String> = needed.into_iter().filter(|key| !placed.contains(key)).collect();
        if placed.len() + extras.len() > MOST_KEYS {
            return rows;
        } else if self.keyboard.is_empty() {
            return in_rows([placed, extras].concat());
        }
        rows.extend(in_rows(extras));
        rows
    }

    /// The language's own keys.
    fn own_rows(&self) -> Vec<Vec<String>> {
        if self.keyboard.is_empty() {
            return in_rows(self.in_order().map(String::from).collect());
        }
        self.keyboard.iter().map(|row| row.split(' ').map(String::from).collect()).collect()
    }

    /// The keys that win `words`, as far as a keyboard could hold them.
    fn keys_for<'a>(&self, words: impl IntoIterator<Item = Cow<'a, str>>) -> BTreeSet<String> {
        let mut keys = BTreeSet::new();
        let mut ascii = [false; 128];
        for word in words {
            if word.is_ascii() && !self.has_digraphs {
                for byte in word.bytes() {
                    ascii[usize::from(byte)] = true;
                }
            } else if keys.len() <= MOST_KEYS {
                keys.extend(self.first_keys(&word));
            }
        }
        let ascii: String = (0..128u8).filter(|&b| ascii[usize::from(b)]).map(char::from).collect();
        keys.extend(self.first_keys(&ascii));
        keys
    }

    /// The first key of each letter of `word`, which are enough to win it.
    pub fn first_keys(&self, word: &str) -> Vec<String> {
        self.letters(word).iter().map(|letter| self.parts(&letter.key).swap_remove(0)).collect()
    }

    /// Whether every keyboard of this language that is made for `word` has this key of it.
    pub fn surely_offers(&self, key: &str) -> bool {
        self.has(key) || (self.letters.is_empty() && key.is_ascii())
    }

    /// Common Chinese characters, to offer beside a word's own.
    pub fn decoys() -> Vec<String> {
        Self::named("zh").decoys.chars().map(String::from).collect()
    }

    /// Rows of the characters in `words` that an English keyboard lacks, in lower case.
    pub fn special_letters<'a>(
        &self,
        words: impl IntoIterator<Item = &'a str>,
    ) -> Vec<Vec<String>> {
        // The parts of a Hangul syllable do not join when they are put side by side.
        let is_special = |letter: &&str| {
            !letter.is_ascii() && !letter.starts_with(|c: char| c.script() == Script::Hangul)
        };
        let mut found: BTreeSet<String> =
            self.in_order().filter(is_special).map(String::from).collect();
        for word in words.into_iter().filter(|word| !word.is_ascii()) {
            let letters = clusters(word).filter(|cluster| self.is_letter(cluster));
            found.extend(letters.map(|cluster| self.fold(cluster)).filter(|l| !l.is_ascii()));
            if found.len() > MOST_SPECIAL {
                return Vec::new();
            }
        }
        in_rows(found.into_iter().collect())
    }

    /// The same for any words of the language, and so the same for every list in it.
    pub fn all_special_letters(&self) -> Vec<Vec<String>> {
        self.special_letters([self.accents.as_str()])
    }

    /// Whether `typed` may be only the start of one of `keys`.
    pub fn may_continue<'k>(
        &self,
        typed: &str,
        mut keys: impl Iterator<Item = &'k String>,
    ) -> bool {
        let start = self.plain(typed).to_lowercase();
        keys.any(|key| key.len() > start.len() && key.starts_with(&start))
    }
}
