//! Readings written into the text, as in Anki's `食[た]べ 物[もの]` or a textbook's `猫（ねこ）`.

use crate::engine::letters::{has_han, is_kana};

/// Text that had readings in brackets.
#[derive(Debug, PartialEq)]
pub struct Furigana {
    /// The text without them.
    pub written: String,
    /// The text with them in place of the characters.
    pub reading: String,
}

/// Takes the readings out of `text`, if it has any.
pub fn split(text: &str) -> Option<Furigana> {
    if text.is_ascii() || !text.contains(['[', '(', '（']) {
        return None;
    }
    let mut written = String::new();
    let mut reading = String::new();
    let mut found = false;
    for part in text.split_inclusive([']', ')', '）']) {
        let Some((before, base, sound)) = annotated(part) else {
            written.push_str(part);
            reading.push_str(part);
            continue;
        };
        found = true;
        written.extend([before, base]);
        reading.extend([before, sound]);
    }
    if found { Some(Furigana { written, reading }) } else { None }
}

/// `text` as it is shown: with round brackets for the square ones of Anki's readings, and without their spaces.
pub fn shown(text: &str) -> String {
    let as_shown = |part: &str| match annotated(part).filter(|_| part.ends_with(']')) {
        Some((before, base, sound)) => format!("{before}{base}({sound})"),
        None => part.to_owned(),
    };
    text.split_inclusive(']').map(as_shown).collect()
}

/// The text before some characters, the characters, and their reading, if `part` ends in one.
fn annotated(part: &str) -> Option<(&str, &str, &str)> {
    let (text, sound) = part.strip_suffix([']', ')', '）'])?.rsplit_once(['[', '(', '（'])?;
    let text = text.trim_end();
    let is_han = |c: char| has_han(c.encode_utf8(&mut [0; 4]));
    // Anki puts a space where the characters start. Without one, a reading that ends as the word
    // does is of the whole word, and any other is of the characters just before it.
    let word = text.rsplit(' ').next()?;
    let last = word.chars().next_back()?;
    let base = if is_han(last) {
        let kana = word.trim_end_matches(is_han);
        if has_han(kana) || !sound.starts_with(kana) || !part.ends_with([')', '）']) {
            &word[kana.len()..]
        } else {
            word
        }
    } else if sound.ends_with(last) {
        word
    } else {
        return None;
    };
    let is_pinyin = sound.contains(|c: char| !c.is_ascii() || c.is_ascii_digit())
        && sound.starts_with(|c: char| c < '\u{250}' && c.is_alphabetic())
        && !has_han(sound);
    // `勉強(する)` and `元気(な)` only say how the word is used.
    let is_long_enough = sound.chars().count() >= base.chars().filter(|&c| is_han(c)).count();
    let is_kana = sound.chars().all(is_kana) && is_long_enough && sound != "する";
    if !has_han(base) || !(is_kana || is_pinyin) {
        return None;
    }
    let before = &text[..text.len() - base.len()];
    let is_marker = !before.trim_end().ends_with([',', ';', '/']);
    Some((if is_marker { before.trim_end() } else { before }, base, sound))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn readings_are_told_from_notes() {
        for (text, written, reading) in [
            ("食[た]べ 物[もの]", "食べ物", "たべもの"),
            ("お茶[ちゃ]", "お茶", "おちゃ"),
            ("お茶（おちゃ）", "お茶", "おちゃ"),
            ("食べる (たべる)", "食べる", "たべる"),
            ("老师[lǎoshī]", "老师", "lǎoshī"),
        ] {
            assert_eq!(
                split(text),
                Some(Furigana { written: written.into(), reading: reading.into() })
            );
        }
        assert_eq!(shown("食[た]べ 物[もの]です [a]"), "食(た)べ物(もの)です [a]");
        for text in ["勉強(する)", "元気(な)", "静か(な)", "猫 (cat)", "été [qch]", "[た]"]
        {
            assert_eq!(split(text), None, "{text}");
        }
    }
}
