//! How a Klingon word is said, which follows from its letters. Its stress does not, and is left out.

use super::deck::{Deck, forms};
use super::letters::Alphabet;

/// The tag of the language.
const TAG: &str = "tlh";

/// The vowels.
const VOWELS: [&str; 5] = ["a", "e", "I", "o", "u"];

/// The letters that a reader of English would not guess, each with an English spelling and its sign in the IPA.
/// Any other is said as it is written.
const SOUNDS: [(&str, &str, &str); 18] = [
    ("a", "ah", "ɑ"),
    ("e", "eh", "ɛ"),
    ("I", "ih", "ɪ"),
    ("o", "oa", "o"),
    ("u", "ooh", "u"),
    ("ch", "ch", "tʃ"),
    ("D", "d", "ɖ"),
    ("gh", "gh", "ɣ"),
    ("H", "kh", "x"),
    ("j", "j", "dʒ"),
    ("ng", "ng", "ŋ"),
    ("q", "k", "q"),
    ("Q", "kkh", "qχ"),
    ("r", "rr", "r"),
    ("S", "sh", "ʂ"),
    ("tlh", "tl", "tɬ"),
    ("y", "y", "j"),
    ("'", "'", "ʔ"),
];

/// The English spellings of a vowel and a `w` or `y` at the end of its syllable, as [`SOUNDS`] has them and as they are said.
const GLIDES: [(&str, &str); 6] =
    [("ahw", "aow"), ("ahy", "igh"), ("ehy", "ay"), ("ihy", "ee"), ("oay", "oy"), ("oohy", "ooey")];

/// The consonants that need explaining, from the strangest.
pub const HARD_LETTERS: [&str; 10] = ["tlh", "Q", "'", "gh", "H", "q", "D", "S", "ng", "r"];

/// How many of those are explained with one word.
const MOST_EXPLAINED: usize = 3;

/// How a word is said.
#[derive(Clone, Debug, PartialEq)]
pub struct Pronunciation {
    /// As English would spell it, with hyphens between its syllables.
    pub respelt: String,
    /// In the IPA.
    pub phonetic: String,
    /// Its strangest letters.
    pub hard_letters: Vec<&'static str>,
}

/// Whether a language is Klingon.
pub fn is_klingon(alphabet: &Alphabet) -> bool {
    alphabet.tag() == Some(TAG)
}

/// How the Klingon side of a card is said, if it has one that is spelt as Klingon is.
pub fn of_card(deck: &Deck, index: usize) -> Option<Pronunciation> {
    if is_klingon(&deck.alphabet) {
        of(&deck.alphabet, &deck.word(index))
    } else if is_klingon(&deck.clue_alphabet) {
        of(&deck.clue_alphabet, &forms::first(deck.clue(index)))
    } else {
        None
    }
}

/// How some words are said.
fn of(klingon: &Alphabet, text: &str) -> Option<Pronunciation> {
    if klingon.count(text) == 0 || !klingon.could_spell(text) {
        return None;
    }
    let keys = |word| klingon.letters(word).into_iter().map(|letter| letter.key).collect();
    let words: Vec<Vec<String>> =
        text.split(' ').map(keys).filter(|word: &Vec<_>| !word.is_empty()).collect();
    let written = |between: &str, syllable: fn(&[String]) -> String| {
        let word = |word: &Vec<String>| {
            syllables(word).into_iter().map(syllable).collect::<Vec<_>>().join(between)
        };
        words.iter().map(word).collect::<Vec<_>>().join(" ")
    };
    let has = |letter: &&str| words.iter().flatten().any(|own| own == letter);
    Some(Pronunciation {
        respelt: written("-", respelt),
        phonetic: written(".", phonetic),
        hard_letters: HARD_LETTERS.into_iter().filter(has).take(MOST_EXPLAINED).collect(),
    })
}

/// The syllables of a word. Each starts with the one consonant before its vowel.
fn syllables(word: &[String]) -> Vec<&[String]> {
    let is_vowel = |at: &usize| VOWELS.contains(&word[*at].as_str());
    let later_vowels = (0..word.len()).filter(is_vowel).skip(1);
    let starts = later_vowels.map(|at| if is_vowel(&(at - 1)) { at } else { at - 1 });
    let bounds: Vec<usize> = [0].into_iter().chain(starts).chain([word.len()]).collect();
    bounds.windows(2).map(|pair| &word[pair[0]..pair[1]]).collect()
}

/// A letter's English spelling and its sign.
fn sound(letter: &str) -> (&str, &str) {
    let found = SOUNDS.iter().find(|(own, ..)| *own == letter);
    found.map_or((letter, letter), |&(_, spelling, sign)| (spelling, sign))
}

/// How English would spell one letter.
pub fn spelling_of(letter: &str) -> &str {
    sound(letter).0
}

/// A syllable as English would spell it.
fn respelt(syllable: &[String]) -> String {
    let spelt: String = syllable.iter().map(|letter| spelling_of(letter)).collect();
    GLIDES.iter().fold(spelt, |spelt, (letters, said)| spelt.replace(letters, said))
}

/// A syllable in the IPA.
fn phonetic(syllable: &[String]) -> String {
    syllable.iter().map(|letter| sound(letter).1).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_said_by_its_letters_and_syllables() {
        let said = |word| {
            let said = of_card(&Deck::of(TAG, &[word]), 0)?;
            Some(format!("{} [{}] {}", said.respelt, said.phonetic, said.hard_letters.join(" ")))
        };
        assert_eq!(said("Qapla'").unwrap(), "kkhahp-lah' [qχɑp.lɑʔ] Q '");
        assert_eq!(said("tlhIngan Hol").unwrap(), "tlih-ngahn khoal [tɬɪ.ŋɑn xol] tlh H ng");
        assert_eq!(said("nenghep").unwrap(), "nehn-ghehp [nɛn.ɣɛp] gh");
        assert_eq!(said("toy'wI'").unwrap(), "toy'-wih' [tojʔ.wɪʔ] '");
        assert_eq!(said("Klingon"), None);
    }
}
