//! Ways to write a word that are easily taken for one another, and the kinds of mark that tell two words apart.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::text::{NON_JOINER, is_kana, takes_accents};

/// Small Cyrillic and Greek letters that look like Latin ones, and those in the same order.
const LOOK_ALIKES: [&str; 2] = ["аеорсухіјѕёїοό", "aeopcyxijsëïoó"];

/// Each nasal of Devanagari, with the consonants before which a dot may be written in its place.
const NASALS: [(&str, &str); 5] =
    [("ङ्", "कखगघ"), ("ञ्", "चछजझ"), ("ण्", "टठडढ"), ("न्", "तथदधटडचजस"), ("म्", "पफबभ")];

/// The zeros of those scripts that have digits of their own in common use. The other nine follow each.
const ZEROS: [char; 5] = ['٠', '۰', '०', '০', '๐'];

/// A kind of mark that makes another letter or another word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OwnMark {
    /// An accent, as on `ñ`.
    Accent,
    /// The marks that tell `バ` and `パ` from `ハ`.
    Voicing,
    /// Any other: the stroke of `ł`, the hook of `й`, a vowel sign or a Thai tone mark.
    Other,
}

/// The kind of mark in which two words differ, given that they differ in nothing else.
pub fn own_mark(one: &str, other: &str) -> OwnMark {
    let bases = |word: &str| word.nfd().filter(|&c| !is_combining_mark(c)).collect::<String>();
    let letters = one.trim_start_matches(|c: char| !c.is_alphabetic());
    if one.contains(is_kana) {
        OwnMark::Voicing
    } else if takes_accents(letters) && bases(one) == bases(other) {
        OwnMark::Accent
    } else {
        OwnMark::Other
    }
}

/// Folded `text` with a Latin letter for each that looks just like one.
pub fn with_latin_look_alikes(text: &str) -> String {
    let [others, latin] = LOOK_ALIKES;
    let in_latin = |c| others.chars().zip(latin.chars()).find(|&(other, _)| other == c);
    text.chars().map(|c| in_latin(c).map_or(c, |(_, latin)| latin)).collect()
}

/// `text` with a dot for each Devanagari nasal that may be written as one: `हिंदी` for `हिन्दी`.
pub fn with_dots_for_nasals(text: &str) -> String {
    // Straight on a consonant, the two dots make different words: `हँस` and `हंस`.
    let is_on_consonant = |at: usize| text[..at].ends_with(|c| ('क'..='ह').contains(&c));
    let dot = |(at, c)| if c == 'ँ' && !is_on_consonant(at) { 'ं' } else { c };
    let mut text: String = text.char_indices().map(dot).collect();
    for (nasal, consonants) in NASALS {
        for consonant in consonants.chars() {
            text = text.replace(&format!("{nasal}{consonant}"), &format!("ं{consonant}"));
        }
    }
    text
}

/// `text` with 0 to 9 for the digits of Arabic, Persian, Devanagari, Bengali and Thai.
pub fn with_plain_digits(text: &str) -> String {
    let value = |c: char| {
        ZEROS.iter().find_map(|&zero| char::from_digit((c as u32).checked_sub(zero as u32)?, 10))
    };
    text.chars().map(|c| value(c).unwrap_or(c)).collect()
}

/// Whether clean `text` has Persian's half-space.
pub fn has_half_space(text: &str) -> bool {
    text.contains(NON_JOINER)
}
