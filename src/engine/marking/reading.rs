//! Whether a typed answer is how the card is read: in kana, romaji or pinyin.

use wana_kana::ConvertJapanese;

use super::fault::Fault;
use crate::engine::deck::{Deck, forms};
use crate::engine::letters::{in_hiragana, is_kana, unmarked, with_tone_marks};

/// What to say of `typed`, if it is the card's reading or has only its tones wrong.
pub fn fault(deck: &Deck, card: usize, typed: &str) -> Option<Fault> {
    let rules = deck.marking_rules();
    let word = deck.word(card);
    let mut readings = deck.reading(card).map(|reading| forms::all(&reading)).unwrap_or_default();
    if word.contains(is_kana)
        && word.chars().all(|c| is_kana(c) || !c.is_alphabetic())
        && !typed.contains(is_kana)
    {
        readings.push(word.to_string());
    }
    let is_japanese =
        rules.tag() == Some("ja") || word.contains(is_kana) || typed.contains(is_kana);
    let mut near = None;
    for reading in readings.iter().map(|reading| rules.comparable(reading)) {
        if is_japanese || reading.contains(is_kana) {
            if is_read_so(typed, &reading) {
                return Some(Fault::Reading);
            }
            continue;
        }
        let got = with_tone_marks(typed);
        let wanted = with_tone_marks(&reading);
        // A list that gives no tones cannot say that any is wrong.
        if got == wanted || unmarked(&got) == wanted {
            return Some(Fault::Reading);
        } else if unmarked(&got) == unmarked(&wanted) {
            near = Some(Fault::Tone);
        }
    }
    near
}

/// Whether `typed` is a Japanese `reading`. Either may be in kana or in romaji.
fn is_read_so(typed: &str, reading: &str) -> bool {
    if typed.contains(is_kana) && reading.contains(is_kana) {
        let kana = |text| in_hiragana(text).replace(|c| !is_kana(c), "");
        return kana(typed) == kana(reading)
            && !typed.contains(|c: char| c.is_alphabetic() && !is_kana(c));
    }
    // The particle at the end of `こんにちは` is written ha and said wa.
    let as_said = reading.strip_suffix('は').map(|start| format!("{start}わ"));
    let got = romaji(typed);
    !got.is_empty() && (got == romaji(reading) || as_said.is_some_and(|said| got == romaji(&said)))
}

/// Kana or romaji in one spelling, so that `tōkyō` is `toukyou` and `si` is `shi`. A long vowel
/// stays long, since a short one makes another word.
fn romaji(text: &str) -> String {
    let mut spelt = String::new();
    for c in text.chars().filter(|&c| c.is_alphabetic() || c == '\'') {
        if "āīūēōâîûêô".contains(c) {
            spelt.push_str(&unmarked(&c.to_string()).repeat(2));
        } else {
            spelt.push(c);
        }
    }
    let spelt = spelt.replace("mb", "nb").replace("mp", "np").replace("tch", "cch");
    let mut romaji = String::new();
    for c in in_hiragana(&spelt.to_kana()).to_romaji().chars() {
        match (c, romaji.chars().next_back()) {
            ('-' | 'ー', Some(vowel)) => romaji.push(vowel),
            ('u', Some('o')) => romaji.push('o'),
            ('i', Some('e')) => romaji.push('e'),
            ('\'', _) => {}
            _ => romaji.push(c),
        }
    }
    romaji
}
