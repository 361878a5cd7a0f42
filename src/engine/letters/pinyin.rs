//! Pinyin in one spelling, however its tones were typed.

use unicode_normalization::UnicodeNormalization;

/// The marks of tones 1 to 4.
const TONE_MARKS: [char; 4] = ['\u{304}', '\u{301}', '\u{30c}', '\u{300}'];

/// Lower-case pinyin with marks for its tones and nothing between its syllables: `lao3 shi1` is
/// `lǎoshī`.
pub fn with_tone_marks(text: &str) -> String {
    // A breve is often typed for the third tone's caron.
    let text = text
        .replace("u:", "ü")
        .replace('v', "ü")
        .nfd()
        .collect::<String>()
        .replace('\u{306}', "\u{30c}");
    let mut done = String::new();
    let mut syllables = String::new();
    for c in text.nfc() {
        match (c.to_digit(10), place_of_tone(&syllables)) {
            (Some(tone @ 1..=4), Some(place)) => {
                syllables.insert(place, TONE_MARKS[tone as usize - 1])
            }
            (Some(0 | 5), Some(_)) => {}
            _ if matches!(c, ' ' | '\'' | '-') => {}
            _ => {
                syllables.push(c);
                continue;
            }
        }
        done.push_str(&syllables);
        syllables.clear();
    }
    (done + &syllables).nfc().collect()
}

/// Where the mark of the last syllable goes: after `a` or `e`, or the `o` of `ou`, or else after
/// its last vowel.
fn place_of_tone(syllables: &str) -> Option<usize> {
    let is_vowel = |c| "aeiouü".contains(c);
    let end = syllables.trim_end_matches(|c| !is_vowel(c)).len();
    let start = syllables[..end].trim_end_matches(is_vowel).len();
    let vowels = &syllables[start..end];
    if vowels.is_empty() {
        return None;
    }
    Some(vowels.rfind(['a', 'e']).or(vowels.rfind("ou")).map_or(end, |at| start + at + 1))
}

/// Whether `text` has a vowel that only pinyin has.
pub fn is_plainly_pinyin(text: &str) -> bool {
    text.contains(['ǎ', 'ǐ', 'ǒ', 'ǔ', 'ǖ', 'ǘ', 'ǚ', 'ǜ'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_digit_becomes_the_mark_on_the_right_vowel() {
        let typed =
            ["lao3 shi1", "ma1ma5", "xi1'an1", "gou3", "liu4", "gui4", "nv3", "xue2", "nar3", "3"];
        let marked = ["lǎoshī", "māma", "xīān", "gǒu", "liù", "guì", "nǚ", "xué", "nǎr", "3"];
        assert_eq!(typed.map(with_tone_marks), marked);
    }
}
