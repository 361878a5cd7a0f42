//! Whether two words may sound alike. It goes by common spellings in the Latin script, so it takes many
//! words for alike that are not, and misses a few that are.

use super::text::unmarked;

/// Spellings that are silent or share a sound in English, French, Spanish or German, each with what stands for it.
const SAME_SOUNDS: [(&str, &str); 21] = [
    ("tch", "ch"),
    ("ght", "t"),
    ("gh", ""),
    ("kn", "n"),
    ("gn", "n"),
    ("ps", "s"),
    ("mb", "m"),
    ("ph", "f"),
    ("sc", "s"),
    ("ce", "s"),
    ("ci", "s"),
    ("cy", "s"),
    ("ge", "j"),
    ("gi", "j"),
    ("c", "k"),
    ("q", "k"),
    ("x", "ks"),
    ("z", "s"),
    ("ß", "s"),
    ("d", "t"),
    ("v", "b"),
];

/// Letters that are vowels, or are often not heard.
const FAINT: &str = "aeiouyhwlr";

/// Whether they may.
pub fn may_sound_alike(one: &str, other: &str) -> bool {
    let outlines = |word: &str| {
        let plain = unmarked(&word.to_lowercase());
        // These have a second sound, as in `rough` and `chute`.
        [outline(&plain), outline(&plain.replace("ugh", "f").replace("ch", "sh"))]
    };
    let others = outlines(other);
    outlines(one).iter().any(|own| others.contains(own))
}

/// The sounds of a word in plain small letters that are surely heard. That of `their`, `there` and `they're` is `t`.
fn outline(word: &str) -> Vec<char> {
    let spelt = SAME_SOUNDS
        .iter()
        .fold(word.to_owned(), |spelt, (letters, sound)| spelt.replace(letters, sound));
    let mut sounds: Vec<char> =
        spelt.chars().filter(|&c| c.is_alphabetic() && !FAINT.contains(c)).collect();
    sounds.dedup();
    // French leaves many a last letter unsaid.
    while sounds.len() > 1 && sounds.last().is_some_and(|last| "stg".contains(*last)) {
        sounds.pop();
    }
    sounds
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_homophones_are_alike_and_other_words_are_not() {
        let alike = "their/they're which/witch piece/peace knight/night two/too one/won would/wood guessed/guest \
                     scene/seen write/right eight/ate weather/whether draught/draft shoot/chute vin/vingt vert/verre vaca/baca Meer/mehr";
        for (one, other) in alike.split(' ').filter_map(|pair| pair.split_once('/')) {
            assert!(may_sound_alike(one, other), "{one} {other}");
        }
        for (one, other) in [("because", "friend"), ("their", "hear"), ("people", "which")] {
            assert!(!may_sound_alike(one, other), "{one} {other}");
        }
    }
}
