//! Which keys a slot is made of. In the puzzle, any of them reveals it.

use std::sync::LazyLock;

use hashbrown::HashMap;
use unicode_script::{Script, UnicodeScript};

use super::marks::without_optional_marks;
use super::{Alphabet, text};

/// The characters that are forms of other letters, with those letters.
static FORMS: LazyLock<HashMap<char, &str>> = LazyLock::new(|| {
    let lines = include_str!("../../../data/letter-forms.txt").lines();
    let pairs = lines.filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '));
    pairs.filter_map(|(form, keys)| Some((form.chars().next()?, keys))).collect()
});

/// The consonants that can start a Hangul syllable, in Unicode's order.
const HANGUL_STARTS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";

/// The consonants that can end one.
const HANGUL_ENDS: &str = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";

/// The letter of an alphabet that a character stands for, where Unicode's layout tells.
fn standing_alone(c: char) -> char {
    let code = c as u32;
    let letter = match c {
        // In the scripts of India, a vowel's sign lies at a fixed distance from its letter.
        '\u{900}'..='\u{d7f}' if matches!(code % 0x80, 0x3e..=0x43 | 0x45..=0x4c) => {
            char::from_u32(code - 0x38)
        }
        // An Ethiopic consonant has a row of eight characters, one for each vowel.
        '\u{1200}'..='\u{1357}' => char::from_u32(code - code % 8),
        '\u{1100}'..='\u{1112}' => HANGUL_STARTS.chars().nth(code as usize - 0x1100),
        '\u{1161}'..='\u{1175}' => char::from_u32(code - 0x1161 + 'ㅏ' as u32),
        '\u{11a8}'..='\u{11c2}' => HANGUL_ENDS.chars().nth(code as usize - 0x11a8),
        _ => None,
    };
    letter.unwrap_or(c)
}

impl Alphabet {
    /// What a cluster is known by in the puzzle: `e` for `É`, `מ` for `ם`, `て` for `テ`.
    pub(super) fn key_of(&self, cluster: &str) -> String {
        if cluster.is_ascii() {
            return self.plain(cluster);
        }
        let key = text::in_hiragana(&without_optional_marks(&self.plain(&self.unify(cluster))));
        match key.parse().ok().and_then(|c: char| FORMS.get(&c)) {
            Some(letter) if letter.chars().count() == 1 => letter.to_string(),
            // A mark that stands on nothing is a letter by itself.
            _ if key.is_empty() => cluster.to_owned(),
            _ => key,
        }
    }

    /// The keys of the alphabet that make up a slot: `क` and `इ` for `कि`, `ㅎ`, `ㅏ` and `ㄱ`
    /// for `학`. Most slots are one key.
    pub fn parts(&self, key: &str) -> Vec<String> {
        if key.is_ascii() || text::takes_accents(key) {
            return vec![key.to_owned()];
        }
        let mut characters = Vec::new();
        for c in key.chars().filter(|c| c.is_alphabetic()) {
            if c.script() == Script::Hangul {
                unicode_normalization::char::decompose_canonical(c, |part| characters.push(part));
            } else {
                characters.push(c);
            }
        }
        let mut parts = Vec::new();
        for c in characters.into_iter().map(standing_alone) {
            match FORMS.get(&c) {
                Some(keys) => parts.extend(keys.chars().map(|key| self.unify(&key.to_string()))),
                None => parts.push(c.to_string()),
            }
        }
        if parts.is_empty() { vec![key.to_owned()] } else { parts }
    }

    /// A key as it counts when it is typed: `أ` is the letter `ا`, with or without its hamza.
    pub(super) fn as_typed(&self, key: String) -> String {
        if key.starts_with(|c: char| c.script() == Script::Arabic) {
            self.parts(&key).remove(0)
        } else {
            key
        }
    }

    /// Whether a guess reveals the slot with this key: it is one of its parts, or a run of them.
    pub fn reveals(&self, guess: &str, key: &str) -> bool {
        if guess == key || key.is_ascii() {
            return guess == key;
        }
        let wanted = self.parts(guess);
        self.parts(key).windows(wanted.len()).any(|run| run == wanted)
    }
}
