//! A hand-in as a code, and the way to find codes among other text.
//!
//! A code is `GUESS1` and then only letters and digits, so that whatever mail or a chat puts inside it can be passed
//! over. `docs/saved-data.md` describes it. Every later release must read every version.

use base32::Alphabet::Crockford;
use prost::Message;

use super::hand_in::{CardResult, HandIn, LONGEST_NAME};
use super::options::MOST_ROUNDS;
use crate::engine::letters::clean;
use crate::engine::settings::AnswerBy;
use crate::session::Credit;

/// What every code starts with. No code has another `U`, so none can be read on into the next.
const START: &str = "GUESS";

/// What follows that in a code of this release.
const VERSION: u8 = b'1';

/// The bytes of the checksum.
const CHECKSUM: usize = 4;

/// How many characters of a code it takes to tell its length.
const HEAD: usize = 8;

/// How many characters before a damaged code are quoted, to tell whose it is.
const QUOTED: usize = 80;

/// What parts the name and the wrong answers. Clean text never has it.
const BETWEEN: &str = "\n";

/// What each value of a card's two bits stands for.
const CREDITS: [Option<Credit>; 4] =
    [None, Some(Credit::Won), Some(Credit::Helped), Some(Credit::Lost)];

/// What each bit of the ways stands for, the lowest first.
const WAYS: [AnswerBy; 4] = [AnswerBy::Typing, AnswerBy::Tiles, AnswerBy::Choice, AnswerBy::Learn];

/// A hand-in as a code holds it.
#[derive(Message)]
struct Packed {
    #[prost(fixed64, tag = "1")]
    homework: u64,
    /// The name, and then a line for each card that was missed, with its wrong answer. Each character is its
    /// difference from the one before, which in any one alphabet takes a single byte.
    #[prost(sint32, repeated, tag = "2")]
    text: Vec<i32>,
    #[prost(int64, tag = "3")]
    time: i64,
    #[prost(uint32, tag = "4")]
    restarts: u32,
    #[prost(uint32, tag = "5")]
    cards: u32,
    /// Two bits for each card, the lowest first.
    #[prost(bytes, tag = "6")]
    credits: Vec<u8>,
    #[prost(uint64, optional, tag = "7")]
    player: Option<u64>,
    #[prost(uint32, tag = "8")]
    ways: u32,
}

/// A code that cannot be read.
#[derive(Debug, PartialEq)]
pub struct BadCode {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// The words before it, which may say whose it is.
    pub before: String,
    /// Whether it is of a later version, and not damaged.
    pub is_newer: bool,
}

impl HandIn {
    /// Its code.
    pub fn code(&self) -> String {
        let mut credits = vec![0; self.results.len().div_ceil(4)];
        for (place, result) in self.results.iter().enumerate() {
            let bits = CREDITS.iter().position(|credit| *credit == result.credit).unwrap_or(0);
            credits[place / 4] |= (bits as u8) << (place % 4 * 2);
        }
        let mut lines = vec![self.name.as_str()];
        lines.extend(self.misses().map(|(_, result)| result.wrong.as_str()));
        let ways = (0..).zip(WAYS).filter(|(_, way)| self.ways.contains(way));
        let packed = Packed {
            homework: self.homework,
            text: differences(&lines.join(BETWEEN)),
            time: self.time,
            restarts: self.restarts,
            cards: self.results.len() as u32,
            credits,
            player: self.player,
            ways: ways.map(|(bit, _)| 1 << bit).sum(),
        };
        let mut bytes = packed.encode_length_delimited_to_vec();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        format!("{START}{}{}", VERSION as char, base32::encode(Crockford, &bytes))
    }

    /// The one whose code some text starts with.
    pub fn of_code(text: &str) -> Option<Self> {
        let (version, body) = after_start(text)?;
        if version == VERSION { unpack(body) } else { None }
    }
}

/// Every code in some text.
pub fn find_codes(text: &str) -> Vec<Result<HandIn, BadCode>> {
    let mut codes = Vec::new();
    let mut line = 1;
    for (at, mark) in text.match_indices(['G', 'g', '\n', '\r']) {
        let rest = &text[at..];
        if mark == "\n" || mark == "\r" {
            line += usize::from(!rest.starts_with("\r\n"));
        } else if let Some(hand_in) = HandIn::of_code(rest) {
            codes.push(Ok(hand_in));
        } else if let Some(version) = apparent_version(rest) {
            let before = words_before(text, at);
            codes.push(Err(BadCode { line, before, is_newer: version > VERSION }));
        }
    }
    codes
}

/// The version of the code that some text starts with, and the letters and digits that follow.
fn after_start(text: &str) -> Option<(u8, impl Iterator<Item = char>)> {
    let mut signs =
        text.bytes().filter(u8::is_ascii_alphanumeric).map(|sign| sign.to_ascii_uppercase());
    if !signs.by_ref().take(START.len()).eq(START.bytes()) {
        return None;
    }
    let version = signs.next()?;
    Some((version, signs.take_while(|&sign| sign != b'U').map(char::from)))
}

/// The version of what some text starts with, if that looks like a code and not like a word.
fn apparent_version(text: &str) -> Option<u8> {
    let (start, rest) = text.split_at_checked(START.len())?;
    let version = rest.bytes().next().filter(u8::is_ascii_digit)?;
    let is_long = rest.bytes().take_while(u8::is_ascii_alphanumeric).nth(2 * HEAD).is_some();
    let looks_like_one = start == START || (is_long && start.eq_ignore_ascii_case(START));
    looks_like_one.then_some(version)
}

/// The end of the last line that has any words before a place in some text.
fn words_before(text: &str, at: usize) -> String {
    let start = text.ceil_char_boundary(at.saturating_sub(4 * QUOTED));
    let mut lines = text[start..at].rsplit(['\n', '\r']);
    let line = clean(lines.find(|line| line.contains(char::is_alphanumeric)).unwrap_or_default());
    let left_out = line.chars().count().saturating_sub(QUOTED);
    line.chars().skip(left_out).collect()
}

/// The hand-in that the body of a code holds, unless it is damaged.
fn unpack(mut body: impl Iterator<Item = char>) -> Option<HandIn> {
    let mut digits: String = body.by_ref().take(HEAD).collect();
    let length = prost::decode_length_delimiter(&base32::decode(Crockford, &digits)?[..]).ok()?;
    let checked = length.checked_add(prost::length_delimiter_len(length))?;
    let digit_count = checked.checked_add(CHECKSUM)?.checked_mul(8)?.div_ceil(5);
    digits.extend(body.take(digit_count.saturating_sub(HEAD)));
    let bytes = base32::decode(Crockford, &digits)?;
    let (content, checksum) = bytes.split_at_checked(checked)?;
    if checksum != crc32fast::hash(content).to_le_bytes() {
        return None;
    }
    Packed::decode_length_delimited(content).ok()?.hand_in()
}

/// Each character of some text as its difference from the one before, or from 0.
fn differences(text: &str) -> Vec<i32> {
    let before = ['\0'].into_iter().chain(text.chars());
    text.chars().zip(before).map(|(own, before)| own as i32 - before as i32).collect()
}

/// The text that has such differences, if any has.
fn text_of(differences: &[i32]) -> Option<String> {
    let mut text = String::new();
    let mut number: u32 = 0;
    for &difference in differences {
        number = number.checked_add_signed(difference)?;
        text.push(char::from_u32(number)?);
    }
    Some(text)
}

impl Packed {
    /// What it holds, unless no release could have packed that.
    fn hand_in(self) -> Option<HandIn> {
        let text = text_of(&self.text)?;
        let mut lines = text.split(BETWEEN).map(|line| clean(line).into_owned());
        let name = lines.next()?;
        // A room numbers a name that is taken, which makes it longer.
        let is_name = (1..=2 * LONGEST_NAME).contains(&name.chars().count());
        if !is_name || !(1..=MOST_ROUNDS).contains(&self.cards.into()) {
            return None;
        }
        let mut results = Vec::new();
        for place in 0..self.cards as usize {
            let bits = self.credits.get(place / 4)? >> (place % 4 * 2) & 3;
            let mut result =
                CardResult { credit: CREDITS[usize::from(bits)], wrong: String::new() };
            if result.is_missed() {
                result.wrong = lines.next()?;
            }
            results.push(result);
        }
        let ways = (0..).zip(WAYS).filter(|(bit, _)| self.ways >> bit & 1 == 1);
        let ways = ways.map(|(_, way)| way).collect();
        let Self { homework, time, restarts, player, .. } = self;
        Some(HandIn { homework, name, time, restarts, player, ways, results })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    /// A hand-in in which a card was won for each empty text, and lost with each other one.
    fn hand_in(homework: u64, name: &str, wrong: &[&str]) -> HandIn {
        let result = |wrong: &&str| CardResult {
            credit: Some(if wrong.is_empty() { Credit::Won } else { Credit::Lost }),
            wrong: wrong.to_string(),
        };
        let results = wrong.iter().map(result).collect();
        HandIn {
            homework,
            name: name.into(),
            time: 1_800_000_000,
            restarts: 0,
            player: None,
            ways: vec![AnswerBy::Typing, AnswerBy::Choice],
            results,
        }
    }

    #[test]
    fn twenty_cards_with_five_misses_fit_in_300_characters() {
        for (name, wrong, most) in [
            ("Charlotte", "becuase", 170),
            ("Анастасия", "здраствуйте", 300),
            ("प्रियंका", "विद्यालय", 300),
        ] {
            let code = hand_in(u64::MAX, name, &[&[wrong; 5][..], &[""; 15]].concat()).code();
            assert!(code.len() <= most, "{}", code.len());
        }
    }

    #[test]
    fn a_word_is_no_damaged_code_and_a_cut_one_is_named_by_its_line() {
        assert_eq!(find_codes("I guess 1 or guess12, GUESS what"), []);
        let code = hand_in(1, "Bea", &["x"]).code();
        let text = format!(
            "Hello\r\nBea · Week 1\r\n\r\n> {}\r\n{}",
            &code[..30],
            code.replace("SS1", "SS2")
        );
        let codes = find_codes(&text);
        assert_eq!(
            codes[0],
            Err(BadCode { line: 4, before: "Bea · Week 1".into(), is_newer: false })
        );
        assert!(matches!(codes[1..], [Err(BadCode { line: 5, is_newer: true, .. })]));
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn codes_are_found_among_words_and_across_wrapped_lines(
            wrong in prop::collection::vec("([a-zé語=]{1,9})?", 1..40),
            around in "[a-z GUES0-9,\"\n語]{0,30}",
            width in 1usize..90,
            between in "\n|\r\n> |=\r\n| |\u{200b}",
            is_lowered: bool,
        ) {
            let sent = hand_in(5, "Zoë B", &wrong.iter().map(String::as_str).collect::<Vec<_>>());
            let code = if is_lowered { sent.code().to_lowercase() } else { sent.code() };
            let pieces: Vec<_> = code.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
            let wrapped = pieces.join(&between);
            let found: Vec<HandIn> = find_codes(&format!("{around}{wrapped}{wrapped}{around}")).into_iter().flatten().collect();
            prop_assert_eq!(found, [sent.clone(), sent]);
        }

        #[test]
        fn damage_is_never_read_as_other_marks(at in 6usize..70, lost in 0usize..3, added in "[0-9A-Z]{0,2}") {
            let sent = hand_in(5, "Bea", &["", "wood", "", "becos", "frend"]);
            let mut code = sent.code();
            code.replace_range(at..at + lost, &added);
            let codes = find_codes(&format!("{code} thank you"));
            prop_assert!(codes.len() == 1 && codes.iter().flatten().all(|found| *found == sent));
        }
    }
}
