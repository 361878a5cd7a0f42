//! What a letter is, and when two are the same. No other module counts, compares or changes
//! the case of a word by `char` or byte.
//!
//! Five functions reduce text so that it can be compared. Each sets aside something different:
//!
//! | Function | Sets aside | Spanish `¡Él soñó!` | Used for |
//! |---|---|---|---|
//! | [`Alphabet::fold`] | Case, and kinds of apostrophe and dash | `¡él soñó!` | The start of the next three |
//! | [`Alphabet::comparable`] | That, width, a sentence's punctuation, and how pinyin is typed | `él soñó` | A right answer in the quiz |
//! | [`Alphabet::plain`] | What `fold` does, and accents that make no letter of their own | `¡el soño!` | The start of the puzzle's keys, and forgiving accents |
//! | [`Alphabet::bare`] | What `fold` does, width, every Latin or Greek accent, vowel and stress marks, spaces and punctuation | `elsono` | The words of a title |
//! | [`unmarked`] | Every mark in any script, and nothing else | `¡El sono!` | Seeing that only marks differ |

mod alphabet;
mod grammar;
mod judge;
mod keyboard;
mod keys;
mod marks;
mod pinyin;
mod sound;
mod text;
mod variants;

pub use alphabet::Alphabet;
use alphabet::{Case, Tones};
pub use keyboard::in_rows;
pub use marks::{WrongMark, without_optional_marks, wrong_mark};
pub use pinyin::with_tone_marks;
pub use sound::may_sound_alike;
pub use text::{
    clean, clusters, has_han, in_hiragana, is_kana, is_right_to_left, lacks_spaces, natural_order,
    unligated, unmarked, words_and_gaps,
};
use unicode_normalization::UnicodeNormalization;
pub use variants::{
    OwnMark, has_half_space, own_mark, with_dots_for_nasals, with_latin_look_alikes,
    with_plain_digits,
};

/// What may stand around the words of a sentence, in any script.
const PUNCTUATION: &str = ".,;:!?¿¡…\"“”„«»「」।॥۔،؛؟։።፣፧។။";

/// One letter of a word: `tlh` in Klingon, `é` in French.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    /// The letter as it is written.
    pub text: String,
    /// What it is known by: `e` for `É`. [`Alphabet::reveals`] says which guesses find it.
    pub key: String,
}

/// One slot of a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    /// Something to guess.
    Letter(Letter),
    /// A space, a digit or punctuation.
    Given(String),
}

impl Piece {
    /// The slot as it is written.
    pub fn text(&self) -> &str {
        match self {
            Self::Letter(Letter { text, .. }) | Self::Given(text) => text,
        }
    }

    /// The slot's letter, if it holds one.
    pub fn letter(&self) -> Option<&Letter> {
        match self {
            Self::Letter(letter) => Some(letter),
            Self::Given(_) => None,
        }
    }
}

impl Alphabet {
    /// `text` without differences of case and between kinds of apostrophe or dash.
    pub fn fold(&self, text: &str) -> String {
        if text.is_ascii() && self.case == Case::Usual && !text.contains('`') {
            return text.to_ascii_lowercase();
        }
        let mut folded = String::with_capacity(text.len());
        for c in text.chars() {
            match (c, self.case) {
                (text::NON_JOINER | text::JOINER, _) => {}
                _ if text::is_apostrophe(c) => folded.push('\''),
                _ if text::is_dash(c) => folded.push('-'),
                (_, Case::Exact) => folded.push(c),
                ('I', Case::Turkic) => folded.push('ı'),
                ('İ', _) => folded.push('i'),
                ('ς', _) => folded.push('σ'),
                // Romanian is often typed with cedillas in place of its commas.
                ('ş' | 'Ş', _) if self.letters.contains('ș') => folded.push('ș'),
                ('ţ' | 'Ţ', _) if self.letters.contains('ț') => folded.push('ț'),
                _ => folded.extend(c.to_lowercase()),
            }
        }
        folded
    }

    /// `text` with one character for each that keyboards and fonts have several of: half-width and
    /// full-width forms, Arabic presentation forms, and those that the language calls the same.
    fn unify(&self, text: &str) -> String {
        let is_variant = |c| matches!(c, '\u{fb50}'..='\u{fdff}' | '\u{fe70}'..='\u{ff9f}');
        let mut unified = text.to_owned();
        if text.contains(is_variant) {
            unified.clear();
            for c in text.chars() {
                if is_variant(c) {
                    unified.extend(c.nfkc());
                } else {
                    unified.push(c);
                }
            }
            unified = unified.nfc().collect();
        }
        for (other, meant) in self.same.iter().filter_map(|pair| pair.split_once(' ')) {
            unified = unified.replace(other, meant);
        }
        unified
    }

    /// An answer without what never makes it wrong: case, width, a sentence's punctuation, spaces in
    /// a script that has none, and the way in which pinyin's tones were typed.
    pub fn comparable(&self, answer: &str) -> String {
        let folded = self.fold(&self.unify(answer));
        if !folded.contains(char::is_alphabetic) {
            // Punctuation is all that Morse code has.
            return folded;
        }
        let mut comparable = String::new();
        for word in folded.split([' ', '、', '。']) {
            let trimmed = word.trim_matches(|c| PUNCTUATION.contains(c));
            let word = if trimmed.contains(char::is_alphabetic) { trimmed } else { word };
            // French puts a space before `?`, and Hindi often before its full stop.
            if word.is_empty() || (trimmed.is_empty() && word.chars().count() == 1) {
                continue;
            }
            let joins = lacks_spaces(word)
                && clusters(&comparable)
                    .next_back()
                    .is_some_and(|last| lacks_spaces(last) || last == "ー");
            if !comparable.is_empty() && !joins {
                comparable.push(' ');
            }
            comparable.push_str(word);
        }
        if self.tones == Tones::Pinyin {
            with_tone_marks(&comparable.replace(',', ""))
        } else {
            comparable
        }
    }

    /// `text` folded, and without the accents that do not make a letter of their own.
    pub fn plain(&self, text: &str) -> String {
        let folded = self.fold(text);
        if folded.is_ascii() {
            return folded;
        }
        clusters(&folded).map(|cluster| self.without_accent(cluster)).collect()
    }

    /// The letter under a folded cluster's accents. Vietnamese `ế` keeps one mark, and is `ê`.
    fn without_accent(&self, cluster: &str) -> String {
        if !text::takes_accents(cluster) || self.has(cluster) {
            return cluster.to_owned();
        }
        let base = unmarked(cluster);
        let with_one_mark = |mark| base.chars().chain([mark]).nfc().collect::<String>();
        let alone = cluster.nfd().skip(1).map(with_one_mark).find(|letter| self.has(letter));
        alone.unwrap_or(base)
    }

    /// Only the letters and digits of `text`, folded and without any Latin or Greek accent.
    pub fn bare(&self, text: &str) -> String {
        let mut folded = self.fold(&self.unify(text));
        if folded.is_ascii() && self.case != Case::Exact {
            folded.retain(|c| c.is_ascii_alphanumeric());
            return folded;
        }
        let folded = without_optional_marks(&folded);
        let kept = clusters(&folded).filter(|cluster| self.is_letter_or_digit(cluster));
        let strip = |cluster| {
            if text::takes_accents(cluster) { unmarked(cluster) } else { cluster.to_owned() }
        };
        unligated(&kept.map(strip).collect::<String>())
    }

    /// Whether the language lists `key` as a letter.
    fn has(&self, key: &str) -> bool {
        self.in_order().any(|letter| letter == key)
    }

    /// Whether a grapheme cluster is a letter, or part of one.
    fn is_letter(&self, cluster: &str) -> bool {
        if cluster.starts_with(text::is_apostrophe) {
            return self.has("'");
        }
        cluster.starts_with(char::is_alphabetic)
    }

    /// Whether a grapheme cluster is something other than a space or punctuation.
    pub fn is_letter_or_digit(&self, cluster: &str) -> bool {
        self.is_letter(cluster) || cluster.starts_with(char::is_numeric)
    }

    /// Splits cleaned `text` into slots, which rejoin to the same text.
    pub fn split(&self, text: &str) -> Vec<Piece> {
        let parts: Vec<&str> = clusters(text).collect();
        let mut keys: Vec<String> = parts.iter().map(|part| self.key_of(part)).collect();
        let mut pieces = Vec::with_capacity(parts.len());
        let mut at = 0;
        while at < parts.len() {
            let end = self.end_of_letter(&keys, at);
            let text = parts[at..end].concat();
            pieces.push(if !self.is_letter(parts[at]) {
                Piece::Given(text)
            } else if let Some(key) = self.doubled_at(&keys, at) {
                Piece::Letter(Letter { text, key })
            } else if self.has_digraphs {
                Piece::Letter(Letter { text, key: keys[at..end].concat() })
            } else {
                Piece::Letter(Letter { text, key: std::mem::take(&mut keys[at]) })
            });
            at = end;
        }
        pieces
    }

    /// Where the letter that starts at cluster `at` ends: the longest spelling wins.
    fn end_of_letter(&self, keys: &[String], at: usize) -> usize {
        let stands_apart = |gap: usize| {
            let before = keys[..gap].concat();
            let after = keys[gap..].concat();
            let mut breaks = self.apart.iter().filter_map(|spelling| spelling.split_once('|'));
            breaks.any(|(left, right)| before.ends_with(left) && after.starts_with(right))
        };
        let is_digraph = |&end: &usize| {
            self.has_digraphs
                && keys.get(at..end).is_some_and(|parts| self.has(&parts.concat()))
                && !(at + 1..end).any(stands_apart)
        };
        [at + 3, at + 2].into_iter().find(is_digraph).unwrap_or(at + 1)
    }

    /// The letter that cluster `at` stands for, if it is the first half of a doubled digraph.
    fn doubled_at(&self, keys: &[String], at: usize) -> Option<String> {
        if !self.doubles || keys.get(at + 1) != Some(&keys[at]) {
            return None;
        }
        let end = self.end_of_letter(keys, at + 1);
        if end > at + 2 { Some(keys[at + 1..end].concat()) } else { None }
    }

    /// A letter as a puzzle shows it. The first half of `ssz` is written `s`, but is `sz`.
    pub fn in_full(&self, letter: &Letter) -> String {
        let is_half = self.doubles && letter.text.len() == 1 && letter.key.len() > 1;
        if !is_half {
            return letter.text.clone();
        }
        if letter.text.starts_with(char::is_uppercase) {
            letter.key.to_uppercase()
        } else {
            letter.key.clone()
        }
    }

    /// The letters of `text`, without its spaces, digits and punctuation.
    pub fn letters(&self, text: &str) -> Vec<Letter> {
        let letter = |piece| match piece {
            Piece::Letter(letter) => Some(letter),
            Piece::Given(_) => None,
        };
        self.split(text).into_iter().filter_map(letter).collect()
    }

    /// How many letters `text` has. Quick, since a whole dictionary may be measured.
    pub fn count(&self, text: &str) -> usize {
        if self.has_digraphs {
            self.letters(text).len()
        } else if text.is_ascii() {
            text.bytes().filter(u8::is_ascii_alphabetic).count()
        } else {
            clusters(text).filter(|cluster| self.is_letter(cluster)).count()
        }
    }

    /// How many letters `text` has, if it is nothing but one-character letters from a to z.
    pub fn count_if_plain(&self, text: &str) -> Option<usize> {
        let plain = !self.has_digraphs && text::is_a_to_z(text.as_bytes());
        if plain { Some(text.len()) } else { None }
    }

    /// The keys of the letters in a puzzle guess. Where case matters, a letter in the wrong
    /// case stands for the only one that can be meant: `d` for `D`.
    pub fn guessed_keys(&self, text: &str) -> Vec<String> {
        let keys = |text: &str| {
            self.letters(text)
                .into_iter()
                .map(|letter| self.as_typed(letter.key))
                .collect::<Vec<_>>()
        };
        let as_typed = keys(text);
        if as_typed.iter().all(|key| self.allows(key)) {
            return as_typed;
        }
        // Mending the case can join characters (`CH` is `ch`), so the text is split again.
        // A capital stays only where its small form is another letter, as `q` is beside `Q`.
        let is_letter = |c: char| self.has(&c.to_string());
        let mend = |c: char| {
            if is_letter(c) && is_letter(c.to_ascii_lowercase()) {
                c
            } else {
                c.to_ascii_lowercase()
            }
        };
        let lower: String = text.chars().map(mend).collect();
        let meant = |key: String| {
            let other_case = self.in_order().find(|letter| letter.eq_ignore_ascii_case(&key));
            match other_case {
                Some(letter) if !self.has(&key) => letter.to_owned(),
                _ => key,
            }
        };
        keys(&lower).into_iter().map(meant).collect()
    }

    /// The key of a guess that is one letter and nothing more: `a`, but not `ab` or `a!`.
    pub fn one_letter(&self, text: &str) -> Option<String> {
        let only_letters = clusters(text).all(|cluster| self.is_letter(cluster));
        match self.guessed_keys(text).as_slice() {
            [key] if only_letters => match self.parts(key).as_slice() {
                // A vowel sign, or a consonant with only a tone mark, is the plain letter.
                [only] => Some(only.clone()),
                _ => Some(key.clone()),
            },
            _ => None,
        }
    }

    /// Whether a word could hold this letter. Only Klingon borrows none from other languages.
    pub fn allows(&self, key: &str) -> bool {
        self.case != Case::Exact || self.has(key)
    }

    /// Whether a capital suggests a proper name, as it does not in German or Klingon.
    pub fn capitals_mark_names(&self) -> bool {
        !self.capital_nouns && self.case != Case::Exact
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The keys of `word` in `language`, with spaces between.
    fn keys(language: &str, word: &str) -> String {
        Alphabet::named(language).guessed_keys(word).join(" ")
    }

    #[test]
    fn a_klingon_trigraph_is_one_letter_and_ngh_is_two() {
        assert_eq!(keys("tlh", "tlhIngan"), "tlh I ng a n");
        assert_eq!(keys("tlh", "nenghep"), "n e n gh e p");
        assert_eq!(keys("tlh", "mangghom"), "m a ng gh o m");
        assert_eq!(keys("tlh", "mangHom"), "m a ng H o m");
        assert_eq!(keys("tlh", "Qapla’"), "Q a p l a '");
    }

    #[test]
    fn a_klingon_letter_in_the_wrong_case_stands_for_the_only_one_meant() {
        let meant = ["d", "h", "CH", "A", "q", "Q", "de'wi'"].map(|typed| keys("tlh", typed));
        assert_eq!(meant, ["D", "H", "ch", "a", "q", "Q", "D e ' w I '"]);
    }

    #[test]
    fn digraphs_are_one_letter_except_where_listed() {
        assert_eq!(keys("cy", "Llanelli"), "ll a n e ll i");
        assert_eq!(keys("cy", "Bangor"), "b a n g o r");
        assert_eq!(keys("hu", "dzsungel asszony"), "dzs u n g e l a sz sz o ny");
        assert_eq!(keys("hr", "Džep"), "dž e p");
    }

    #[test]
    fn an_accent_goes_with_its_letter_unless_it_stands_alone() {
        assert_eq!(keys("es", "Ñandú"), "ñ a n d u");
        assert_eq!(keys("fr", "Ñandú"), "n a n d u");
        assert_eq!(keys("pl", "łoże"), "ł o ż e");
        assert_eq!(keys("vi", "Việt"), "v i ê t");
        assert_eq!(keys("tr", "Işık İz"), "ı ş ı k i z");
    }

    #[test]
    fn the_table_of_reductions_is_true() {
        let spanish = Alphabet::named("es");
        let text = "¡Él soñó!";
        assert_eq!(spanish.fold(text), "¡él soñó!");
        assert_eq!(spanish.comparable(text), "él soñó");
        assert_eq!(spanish.plain(text), "¡el soño!");
        assert_eq!(spanish.bare(text), "elsono");
        assert_eq!(unmarked(text), "¡El sono!");
    }

    #[test]
    fn other_scripts_keep_their_marks() {
        assert_eq!(keys("xx", "Мой がか"), "м о й が か");
    }

    #[test]
    fn a_key_reveals_every_slot_that_it_is_part_of() {
        let shown = |language: &str, word: &str, typed: &str| {
            let alphabet = Alphabet::named(language);
            let guess = alphabet.one_letter(typed).unwrap();
            let letters = alphabet
                .letters(word)
                .into_iter()
                .filter(|letter| alphabet.reveals(&guess, &letter.key));
            letters.map(|letter| alphabet.in_full(&letter)).collect::<Vec<_>>().join(" ")
        };
        for (language, word, typed, slots) in [
            ("ar", "قَلَم", "ل", "لَ"),
            ("ar", "أسد", "ا", "أ"),
            ("ar", "أسد", "ء", "أ"),
            ("ar", "باب", "أ", "ا"),
            ("fa", "رئیس", "ي", "ئ ی"),
            ("he", "שָׁלוֹם", "מ", "ם"),
            ("he", "מים", "ם", "מ ם"),
            ("ru", "вода́", "а", "а́"),
            ("ru", "мой", "и", ""),
            ("mk", "ѓавол", "г", ""),
            ("hi", "किताब", "क", "कि"),
            ("hi", "किताब", "ा", "ता"),
            ("hi", "किताब", "इ", "कि"),
            ("hi", "किताब", "का", ""),
            ("hi", "कक्षा", "ष", "क्षा"),
            ("hi", "कक्षा", "क्ष", "क्षा"),
            ("ta", "கொடு", "ஒ", "கொ"),
            ("ml", "അവൻ", "ന", "ൻ"),
            ("th", "น้ำ", "น", "น้ำ"),
            ("ko", "학교", "ㄱ", "학 교"),
            ("ko", "사과", "ㅘ", "과"),
            ("ko", "닭", "ㄹ", "닭"),
            ("ja", "テレビ", "て", "テ"),
            ("ja", "がっこう", "ツ", "っ"),
            ("ja", "がっこう", "か", ""),
            ("am", "ሰላም", "ሉ", "ላ"),
            ("hu", "asszony", "sz", "sz sz"),
            ("hu", "asszony", "s", ""),
        ] {
            assert_eq!(shown(language, word, typed), slots, "{typed} in {word}");
            if !["fa", "hu"].contains(&language) {
                assert_eq!(shown("xx", word, typed), slots, "{typed} in {word}, of no language");
            }
        }
    }
}
