//! What holds for text in every language: one normal form, no invisible characters, and
//! which marks may be set aside.

use std::borrow::Cow;
use std::cmp::Ordering;

use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

/// Composes and trims `text`, with single spaces and without control codes or invisible
/// characters. Everything loaded or typed passes through here.
pub fn clean(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Cow::Borrowed(text);
    }
    let is_sound = |c: char| matches!(c, ' '..='~') || (c.is_alphanumeric() && c != HANGUL_FILLER);
    let is_composed = || text.is_ascii() || is_nfc_quick(text.chars()) == IsNormalized::Yes;
    if text.chars().all(is_sound)
        && !text.as_bytes().windows(2).any(|pair| pair == b"  ")
        && is_composed()
    {
        return Cow::Borrowed(text);
    }
    let mut kept = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        if c == '\u{1b}' && chars.next_if_eq(&'[').is_some() {
            // A colour code goes whole, or `[31m` would be left as part of the word.
            while chars.next_if(|c| matches!(c, '0'..='?')).is_some() {}
            chars.next_if(|c| matches!(c, '@'..='~'));
        } else if c.is_whitespace() {
            if !kept.is_empty() && !kept.ends_with(' ') {
                kept.push(' ');
            }
        } else if !is_invisible(c)
            || (c == NON_JOINER && kept.ends_with(is_arabic))
            || (c == JOINER && kept.ends_with(is_picture))
        {
            kept.push(c);
        }
    }
    Cow::Owned(kept.trim_end().nfc().collect())
}

/// The order of two names as people sort them: without regard to case, and with 10 after 9.
pub fn natural_order(a: &str, b: &str) -> Ordering {
    alphanumeric_sort::compare_str(a.to_lowercase(), b.to_lowercase())
}

/// A blank that Unicode counts as a letter.
const HANGUL_FILLER: char = '\u{3164}';

/// Persian is misspelt without this character, so it is shown there, but never compared.
pub(super) const NON_JOINER: char = '\u{200c}';

/// This character makes one emoji of several, so it too is shown there but never compared.
pub(super) const JOINER: char = '\u{200d}';

/// Whether `c` is a symbol such as an emoji.
fn is_picture(c: char) -> bool {
    matches!(c.general_category(), GeneralCategory::OtherSymbol | GeneralCategory::ModifierSymbol)
        && !c.is_ascii()
}

/// Whether `c` is in the script of Arabic and Persian.
fn is_arabic(c: char) -> bool {
    c.script() == Script::Arabic
}

/// Whether `c` is a control code, or takes no room on a screen.
fn is_invisible(c: char) -> bool {
    let selector_or_filler = matches!(c, '\u{34f}' | HANGUL_FILLER | '\u{fe00}'..='\u{fe0f}');
    c.is_control()
        || selector_or_filler
        || (c > '\u{7f}' && c.general_category() == GeneralCategory::Format)
}

/// Whether `c` is one of the characters that keyboards give for an apostrophe.
pub(super) fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’' | '‘' | 'ʼ' | 'ʻ' | '´' | '`')
}

/// Whether `c` is a hyphen, a dash or a minus, for which a keyboard has one key.
pub(super) fn is_dash(c: char) -> bool {
    matches!(c, '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{5be}')
}

/// The grapheme clusters of `text`: what a reader takes for single characters.
pub fn clusters(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.graphemes(true)
}

/// The words of `text` and what stands between them. In a script without spaces, most characters are words.
pub fn words_and_gaps(text: &str) -> impl Iterator<Item = &str> {
    text.split_word_bounds()
}

/// Whether a cluster is in the Latin or Greek script, where marks are accents.
pub(super) fn takes_accents(cluster: &str) -> bool {
    cluster.starts_with(|c: char| matches!(c.script(), Script::Latin | Script::Greek))
}

/// Whether `text` is in a script that puts no spaces between words.
pub fn lacks_spaces(text: &str) -> bool {
    use Script::{Han, Hiragana, Katakana, Khmer, Lao, Myanmar, Thai};
    text.starts_with(|c: char| {
        matches!(c.script(), Han | Hiragana | Katakana | Thai | Lao | Khmer | Myanmar)
    })
}

/// Whether a word has small letters from a to z, and nothing else.
pub(super) fn is_a_to_z(word: &[u8]) -> bool {
    !word.is_empty() && word.iter().all(u8::is_ascii_lowercase)
}

/// Whether `text` has a Chinese character.
pub fn has_han(text: &str) -> bool {
    !text.is_ascii() && text.contains(|c: char| c.script() == Script::Han)
}

/// Whether `c` is hiragana, katakana or the sign for a long vowel.
pub fn is_kana(c: char) -> bool {
    matches!(c.script(), Script::Hiragana | Script::Katakana) || c == 'ー'
}

/// `text` with hiragana in place of katakana.
pub fn in_hiragana(text: &str) -> String {
    let convert = |c| match c {
        'ァ'..='ヶ' => char::from_u32(c as u32 - 0x60).unwrap_or(c),
        _ => c,
    };
    text.chars().map(convert).collect()
}

/// Whether the first letter of `text` is in a script that runs from right to left.
pub fn is_right_to_left(text: &str) -> bool {
    use Script::{Arabic, Hebrew, Nko, Syriac, Thaana};
    text.chars()
        .find(|c| c.is_alphabetic())
        .is_some_and(|c| matches!(c.script(), Arabic | Hebrew | Nko | Syriac | Thaana))
}

/// `text` without any mark, in any script.
pub fn unmarked(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    // Unicode does not decompose letters with a stroke, nor the dotless i.
    let unstroke = |c| match c {
        'ø' => 'o',
        'ł' => 'l',
        'đ' => 'd',
        'ħ' => 'h',
        'ı' => 'i',
        other => other,
    };
    text.nfd().filter(|&c| !is_combining_mark(c)).map(unstroke).nfc().collect()
}

/// Lower-case `text` with the letters that a plain keyboard types as two spelt out.
pub fn unligated(text: &str) -> String {
    text.replace('ß', "ss").replace('œ', "oe").replace('æ', "ae")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cleaning_composes_and_drops_what_cannot_be_seen() {
        assert_eq!(
            clean("\u{a0}cre\u{300}me\u{200b} \t bru\u{ad}lée\u{1b}\u{202e} "),
            "crème brulée"
        );
    }

    #[test]
    fn persian_and_emoji_keep_their_joiners() {
        assert_eq!(clean("👩\u{200d}💻"), "👩\u{200d}💻");
        assert_eq!(clean("می\u{200c}رود"), "می\u{200c}رود");
        assert_eq!(clean("a\u{200c}b"), "ab");
    }
}
