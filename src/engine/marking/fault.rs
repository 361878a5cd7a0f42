//! What is wrong with an answer that is nearly right. All text here has been made comparable.

use super::contractions;
use crate::engine::letters::{
    Alphabet, OwnMark, WrongMark, has_han, in_hiragana, is_kana, own_mark, unligated, unmarked,
    with_dots_for_nasals, with_latin_look_alikes, with_plain_digits, without_optional_marks,
    wrong_mark,
};

/// A slip is forgiven only in a word of this many letters or more.
const LONG_ENOUGH: usize = 5;

/// What kind of mistake a nearly right answer has.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// Accents that make no letter of their own.
    Accents,
    /// One slip inside a long word.
    Slip(Slip),
    /// A letter typed as people do when their keyboard lacks it.
    Substitute { letter: String, typed: String },
    /// Hiragana for katakana, or the other way round.
    OtherKana,
    /// The card's reading in place of its writing.
    Reading,
    /// The article was left out.
    MissingArticle,
    /// An article was put before an answer that has none.
    AddedArticle,
    /// A point for a number's comma, or the other way round.
    NumberSign,
    /// The digits of another script.
    OtherDigits,
    /// A space for Persian's half-space, or the other way round.
    HalfSpace,
    /// An English short form for the full one, or the other way round.
    Contraction,
    /// The other way to write a nasal in Hindi.
    Nasal,
    /// A letter of another alphabet that looks the same.
    LookAlike,

    /// Another article than the answer's.
    WrongArticle,
    /// Another ending.
    Ending,
    /// A wrong letter in a short word, where it makes another word.
    SlipInShortWord,
    /// Any other slip that may change the meaning.
    Spelling(Slip),
    /// Marks that make a letter of their own: `ano` for `año`.
    OwnLetter(OwnMark),
    /// An umlaut dropped or added.
    Umlaut,
    /// Another tone, or none.
    Tone,
    /// A vowel or stress mark that the answer contradicts.
    Mark(WrongMark),
    /// Capitals, in a language where they matter.
    Case,
    /// Klingon's `l` for its `I`, or the other way round.
    LForI,
}

/// What one slip is in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    /// A letter that was added, dropped or changed.
    Letter,
    /// Two letters that changed places.
    Swap,
    /// A space or a hyphen.
    Spacing,
    /// An apostrophe.
    Apostrophe,
    /// Any other sign.
    Punctuation,
    /// A number.
    Number,
    /// A Chinese character.
    Character,
}

impl Fault {
    /// Whether lenient marking takes it. Grammar and other words are never taken.
    pub fn is_forgivable(&self) -> bool {
        match self {
            Self::Accents
            | Self::Slip(_)
            | Self::Substitute { .. }
            | Self::OtherKana
            | Self::Reading
            | Self::MissingArticle
            | Self::AddedArticle
            | Self::NumberSign
            | Self::OtherDigits
            | Self::HalfSpace
            | Self::Contraction
            | Self::Nasal
            | Self::LookAlike => true,
            Self::WrongArticle
            | Self::Ending
            | Self::SlipInShortWord
            | Self::Spelling(_)
            | Self::OwnLetter(_)
            | Self::Umlaut
            | Self::Tone
            | Self::Mark(_)
            | Self::Case
            | Self::LForI => false,
        }
    }
}

/// Whether `typed` is `answer`, apart from marks that people do not type.
pub fn is_same(typed: &str, answer: &str) -> bool {
    let mut words = typed.split(' ').zip(answer.split(' '));
    without_optional_marks(typed) == without_optional_marks(answer)
        && words.all(|(got, wanted)| wrong_mark(got, wanted).is_none())
}

/// What is wrong with `typed`, if it is near `answer` and not the same.
pub fn of(rules: &Alphabet, typed: &str, answer: &str) -> Option<Fault> {
    // These are told first, since an article may be cut off at a space or an apostrophe.
    let has_apostrophe_as_letter = !rules.letters("'").is_empty();
    if words(typed).concat() == words(answer).concat() {
        return of_phrase(rules, typed, answer);
    } else if typed.replace('\'', "") == answer.replace('\'', "") && !has_apostrophe_as_letter {
        return Some(Fault::Spelling(Slip::Apostrophe));
    } else if contractions::say_the_same(typed, answer) {
        return Some(Fault::Contraction);
    }
    let (got, typed_rest) = rules.split_article(typed);
    let (wanted, answer_rest) = rules.split_article(answer);
    if got == wanted {
        return of_phrase(rules, typed_rest, answer_rest);
    }
    let in_article = match (got, wanted) {
        (None, _) => Fault::MissingArticle,
        (_, None) => Fault::AddedArticle,
        _ => Fault::WrongArticle,
    };
    if is_same(typed_rest, answer_rest) {
        return Some(in_article);
    }
    match of_phrase(rules, typed_rest, answer_rest) {
        Some(fault) if fault.is_forgivable() || !in_article.is_forgivable() => Some(in_article),
        Some(fault) => Some(fault),
        // What looked like an article may be a word without its accent: `el come` for `él come`.
        None => of_phrase(rules, typed, answer),
    }
}

/// The words of a phrase, and the halves of those with a hyphen.
fn words(phrase: &str) -> Vec<&str> {
    phrase.split([' ', '-']).collect()
}

/// The worst fault among the words of a phrase, each judged by itself. With two slips it is no
/// near miss.
fn of_phrase(rules: &Alphabet, typed: &str, answer: &str) -> Option<Fault> {
    let got = words(typed);
    let wanted = words(answer);
    let is_negative =
        |text: &str| text.strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_numeric));
    if got.concat() == wanted.concat() && is_negative(typed) != is_negative(answer) {
        return Some(Fault::Spelling(Slip::Number));
    } else if got.concat() == wanted.concat() {
        let is_long = rules.count(answer) >= LONG_ENOUGH && !answer.contains(char::is_numeric);
        let fault = if is_long { Fault::Slip } else { Fault::Spelling };
        return Some(fault(Slip::Spacing));
    } else if got.len() != wanted.len() {
        return None;
    }
    let mut faults = Vec::new();
    for (got, wanted) in got.into_iter().zip(wanted).filter(|(got, wanted)| !is_same(got, wanted)) {
        faults.push(of_word(rules, got, wanted)?);
    }
    let is_slip = |fault: &&Fault| {
        matches!(fault, Fault::Slip(_) | Fault::SlipInShortWord | Fault::Spelling(_))
    };
    // To be told that one of two letters is right would give the answer away.
    let most_slips = if rules.count(answer) > 2 { 1 } else { 0 };
    if faults.iter().filter(is_slip).count() > most_slips
        || (most_slips == 0 && faults.contains(&Fault::Ending))
    {
        return None;
    }
    faults.into_iter().min_by_key(Fault::is_forgivable)
}

/// What is wrong with one word, if it is near the right one.
fn of_word(rules: &Alphabet, marked_typed: &str, marked_answer: &str) -> Option<Fault> {
    let typed = &without_optional_marks(marked_typed);
    let answer = &without_optional_marks(marked_answer);
    let substituted = |word: &str| {
        rules
            .substitutes()
            .fold(word.to_owned(), |word, (letter, typed)| word.replace(letter, typed))
    };
    let plain = |word: &str| unligated(&rules.plain(word));

    if typed == answer {
        wrong_mark(marked_typed, marked_answer).map(Fault::Mark)
    } else if rules.is_article(typed) && rules.is_article(answer) {
        Some(Fault::WrongArticle)
    } else if substituted(typed) == substituted(answer) {
        let differs = |(letter, _): &(&str, &str)| {
            typed.matches(letter).count() != answer.matches(letter).count()
        };
        let Some((letter, typed)) = rules.substitutes().find(differs) else {
            return Some(Fault::OwnLetter(own_mark(typed, answer)));
        };
        Some(Fault::Substitute { letter: letter.to_owned(), typed: typed.to_owned() })
    } else if in_hiragana(typed) == in_hiragana(answer) {
        Some(Fault::OtherKana)
    } else if with_plain_digits(typed) == with_plain_digits(answer) {
        Some(Fault::OtherDigits)
    } else if with_plain_numbers(typed) == with_plain_numbers(answer) {
        Some(Fault::NumberSign)
    } else if with_dots_for_nasals(typed) == with_dots_for_nasals(answer) {
        Some(Fault::Nasal)
    } else if with_latin_look_alikes(typed) == with_latin_look_alikes(answer) {
        Some(Fault::LookAlike)
    } else if plain(typed) == plain(answer) {
        Some(of_accents(rules, typed, answer))
    } else if typed.eq_ignore_ascii_case(answer) {
        Some(Fault::Case)
    } else if typed.replace('l', "I") == answer.replace('l', "I") {
        Some(Fault::LForI)
    } else if unmarked(typed) == unmarked(answer) {
        Some(Fault::OwnLetter(own_mark(typed, answer)))
    } else {
        of_slip(rules, typed, answer)
    }
}

/// A word with plain digits, and a point for each comma between two of them.
fn with_plain_numbers(word: &str) -> String {
    let word = with_plain_digits(word);
    let is_in_number = |at: usize, comma: char| {
        word[..at].ends_with(char::is_numeric)
            && word[at + comma.len_utf8()..].starts_with(char::is_numeric)
    };
    let point = |(at, c)| if matches!(c, ',' | '٫') && is_in_number(at, c) { '.' } else { c };
    word.char_indices().map(point).collect()
}

/// What it means that two words differ only in their accents.
fn of_accents(rules: &Alphabet, typed: &str, answer: &str) -> Fault {
    let got = typed.chars().next_back();
    let wanted = answer.chars().next_back();
    // An accent may be missing for want of a key, but `habló` is never typed for `hablo` by chance.
    let adds_last_accent =
        got != wanted && got.is_some_and(|last| unmarked(&last.to_string()) != last.to_string());
    if rules.has_tones() {
        Fault::Tone
    } else if rules.umlauts_in(typed) != rules.umlauts_in(answer) {
        Fault::Umlaut
    } else if adds_last_accent {
        Fault::Ending
    } else {
        Fault::Accents
    }
}

/// What it means that two words differ in their letters, if that is one slip or only the ending.
fn of_slip(rules: &Alphabet, typed: &str, answer: &str) -> Option<Fault> {
    let got = slots(rules, typed);
    let wanted = slots(rules, answer);
    let (start, end) = alike_at_ends(&got, &wanted);
    let extra = &got[start..got.len() - end];
    let missing = &wanted[start..wanted.len() - end];
    let is_swap = matches!((extra, missing), ([a, b], [c, d]) if a == d && b == c);
    let is_one_slip = is_swap || matches!((extra, missing), ([_], [] | [_]) | ([], [_]));
    let in_any = |test: fn(&str) -> bool| extra.iter().chain(missing).any(|slot| test(slot));
    let is_in_number = got[..start].last().is_some_and(|slot| slot.starts_with(char::is_numeric))
        && !in_any(|slot| slot.starts_with(char::is_alphabetic));
    let is_short = rules.count(answer) < LONG_ENOUGH;
    let in_letters = if is_swap { Slip::Swap } else { Slip::Letter };

    if start >= 3 && rules.differ_in_ending(typed, answer) {
        Some(Fault::Ending)
    } else if !is_one_slip {
        None
    } else if is_in_number || in_any(|slot| slot.starts_with(char::is_numeric)) {
        Some(Fault::Spelling(Slip::Number))
    } else if in_any(|slot| slot == "'") {
        let is_among_letters = in_any(|slot| slot.starts_with(char::is_alphabetic));
        let is_a_letter = is_among_letters || !rules.letters("'").is_empty();
        Some(Fault::Spelling(if is_a_letter { in_letters } else { Slip::Apostrophe }))
    } else if in_any(has_han) {
        Some(Fault::Spelling(Slip::Character))
    } else if !in_any(|slot| slot.starts_with(char::is_alphabetic)) {
        let is_harmless = !is_short && !rules.has_tones() && got.last() == wanted.last();
        let fault = if is_harmless { Fault::Slip } else { Fault::Spelling };
        Some(fault(Slip::Punctuation))
    } else if is_swap && (is_short || got.last() != wanted.last()) {
        // Either is likely to make another word: `from` for `form`, or `quite` for `quiet`.
        Some(Fault::Spelling(Slip::Swap))
    } else if rules.has_tones() {
        Some(Fault::Spelling(in_letters))
    } else if got.last() != wanted.last() && start > 0 {
        Some(Fault::Ending)
    } else if is_short {
        Some(Fault::SlipInShortWord)
    } else if in_any(|slot| slot.starts_with(is_kana)) {
        // A kana is a whole syllable: `おばさん` is not `おばあさん`.
        Some(Fault::Spelling(in_letters))
    } else {
        Some(Fault::Slip(in_letters))
    }
}

/// The slots of `text`, as they are written.
pub fn slots(alphabet: &Alphabet, text: &str) -> Vec<String> {
    alphabet.split(text).iter().map(|slot| slot.text().to_owned()).collect()
}

/// How many slots two texts share at their start, and how many more at their end.
fn alike_at_ends(one: &[String], other: &[String]) -> (usize, usize) {
    let start = one.iter().zip(other).take_while(|(a, b)| a == b).count();
    let from_the_end = one[start..].iter().rev().zip(other[start..].iter().rev());
    (start, from_the_end.take_while(|(a, b)| a == b).count())
}

/// The typed letters, each with whether it differs from the answer. A dropped letter is `_`. There
/// are none where the fault is not in any letter.
pub fn differing_letters(
    rules: &Alphabet,
    typed: &str,
    answer: &str,
    fault: &Fault,
) -> Vec<(String, bool)> {
    let is_a_reading = has_han(answer) && !has_han(typed);
    if is_a_reading || matches!(fault, Fault::Reading | Fault::MissingArticle | Fault::Contraction)
    {
        return Vec::new();
    }
    let answer = if matches!(fault, Fault::Mark(_)) {
        answer.to_owned()
    } else {
        without_optional_marks(answer)
    };
    let got = slots(rules, typed);
    let wanted = slots(rules, &answer);
    let (start, end) = alike_at_ends(&got, &wanted);
    let mut letters = Vec::new();
    for (at, slot) in got.iter().enumerate() {
        let is_between = (start..got.len() - end).contains(&at);
        letters
            .push((slot.clone(), is_between && (got.len() != wanted.len() || *slot != wanted[at])));
    }
    if start + end == got.len() {
        letters.insert(start, ("_".to_owned(), true));
    }
    letters
}
