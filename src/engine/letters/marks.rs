//! Marks that lists for learners have and people do not type: the vowels of Arabic and Hebrew, and
//! the stress of Russian and its neighbours.

use unicode_normalization::UnicodeNormalization;

use super::text::clusters;

/// The Cyrillic letters that can be stressed.
const STRESSED: &str = "аеёиоуыэюяіїєъ";

/// Whether `c` is a vowel mark, or the line that stretches an Arabic word. A hamza is neither.
fn is_vowel_mark(c: char) -> bool {
    let hebrew = matches!(c, '\u{591}'..='\u{5bd}' | '\u{5bf}' | '\u{5c1}' | '\u{5c2}' | '\u{5c7}');
    hebrew || matches!(c, '\u{640}' | '\u{64b}'..='\u{652}' | '\u{656}'..='\u{658}' | '\u{670}')
}

/// Whether `c` marks stress when it stands on a Cyrillic vowel.
fn is_stress_mark(c: char) -> bool {
    matches!(c, '\u{300}' | '\u{301}')
}

/// A folded cluster as its letter and its optional marks.
fn take_apart(cluster: &str) -> (String, Vec<char>) {
    let can_be_stressed = cluster.starts_with(|c| STRESSED.contains(c) || c == 'ѐ' || c == 'ѝ');
    let is_optional = |&c: &char| is_vowel_mark(c) || (can_be_stressed && is_stress_mark(c));
    let (marks, letter): (Vec<char>, Vec<char>) = cluster.nfd().partition(is_optional);
    (letter.into_iter().nfc().collect(), marks)
}

/// Whether `text` may have an optional mark. Most has none, and needs no taking apart.
fn may_have_marks(text: &str) -> bool {
    text.contains(|c| is_vowel_mark(c) || is_stress_mark(c) || c == 'ѐ' || c == 'ѝ')
}

/// Folded `text` without its optional marks.
pub fn without_optional_marks(text: &str) -> String {
    if !may_have_marks(text) {
        return text.to_owned();
    }
    clusters(text).map(|cluster| take_apart(cluster).0).collect()
}

/// An optional mark that was typed wrongly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WrongMark {
    Vowel,
    Stress,
}

/// The first mark in the word `typed` that `answer` contradicts. They have the same letters. A
/// mark may be left out, and may be added where the answer says nothing.
pub fn wrong_mark(typed: &str, answer: &str) -> Option<WrongMark> {
    if !may_have_marks(typed) {
        return None;
    }
    let letters = |word| clusters(word).map(take_apart).filter(|(letter, _)| !letter.is_empty());
    let shows_stress = letters(answer).any(|(_, marks)| marks.into_iter().any(is_stress_mark));
    for ((_, got), (_, wanted)) in letters(typed).zip(letters(answer)) {
        let adds = got.iter().any(|mark| !wanted.contains(mark));
        let lacks = wanted.iter().any(|mark| !got.contains(mark));
        if got.iter().copied().any(is_stress_mark) {
            if shows_stress && wanted.is_empty() {
                return Some(WrongMark::Stress);
            }
        } else if adds && lacks {
            return Some(WrongMark::Vowel);
        }
    }
    None
}
