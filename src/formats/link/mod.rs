//! A link's code: some cards and the game to play on them, as text that can follow the `#` of an address.
//!
//! The code is its version, and then lines of text, packed by zlib and written in base64url.
//! `docs/saved-data.md` describes it. Every later release must open every version.

mod site;
mod text;

#[cfg(test)]
mod tests;

use std::io::{ErrorKind, Read, Write};

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::GeneralPurpose;
use base64::engine::general_purpose::NO_PAD;
use flate2::Compression;
use flate2::bufread::ZlibDecoder;
use flate2::write::ZlibEncoder;
pub use site::{HOME_PAGE, PLAY_PAGE, Site};

use super::limits::LARGEST_LINK;
use crate::engine::deck::Deck;
use crate::engine::settings::Settings;

/// What a code of this release starts with.
const VERSION: char = '1';

/// How many bytes may follow the line on which a code is whole: a line break, and the two characters of its last byte.
const LOOSE_END: usize = 4;

/// How many links are looked at in one text.
const MOST_AMONG_WORDS: usize = 100;

/// The alphabet of a code. One that was cut short may end in the middle of a byte.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

/// What a link holds.
pub struct Link {
    /// The cards, in their list's order.
    pub deck: Deck,
    /// The game and its rules.
    pub settings: Settings,
    /// The place of each card, in the order of play.
    pub order: Vec<usize>,
    /// Decides the hints.
    pub seed: u64,
    /// Whether pupils may look at the list before they play.
    pub may_look: bool,
    /// The tag of the interface's language, if it is not the browser's.
    pub interface: Option<String>,
    /// If it is homework, what tells it from other homework on the same cards.
    pub homework: Option<u32>,
}

/// Why a link cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkError {
    /// It has no code.
    Missing,
    /// Its end is missing.
    CutShort,
    /// It has been changed.
    Damaged,
    /// It is of a later version.
    Newer,
    /// It unpacks to more than the limit.
    TooLarge,
}

impl Link {
    /// Its code, unless its cards are past the limit.
    pub fn pack(&self) -> Option<String> {
        let text = text::write(self);
        if text.len() > LARGEST_LINK { None } else { code_of(text.as_bytes()) }
    }

    /// The link with a code.
    pub fn unpack(code: &str) -> Result<Self, LinkError> {
        let packed = match code.chars().next() {
            None => return Err(LinkError::Missing),
            Some(VERSION) => &code.as_bytes()[1..],
            Some('2'..='9') => return Err(LinkError::Newer),
            Some(_) => return Err(LinkError::Damaged),
        };
        if packed.len() > 2 * LARGEST_LINK {
            return Err(LinkError::TooLarge);
        }
        // A last character that stands alone holds no whole byte.
        let whole = packed.len() - usize::from(packed.len() % 4 == 1);
        let bytes = BASE64.decode(&packed[..whole]).map_err(|_| LinkError::Damaged)?;
        let mut text = Vec::new();
        match ZlibDecoder::new(&bytes[..]).take(LARGEST_LINK as u64 + 1).read_to_end(&mut text) {
            Ok(size) if size > LARGEST_LINK => Err(LinkError::TooLarge),
            Ok(0) => Err(LinkError::CutShort),
            Ok(_) => str::from_utf8(&text).ok().and_then(text::read).ok_or(LinkError::Damaged),
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err(LinkError::CutShort),
            Err(_) => Err(LinkError::Damaged),
        }
    }

    /// The code that follows a `#`, without any full stop or other addition that came after it, and without the
    /// spaces and line breaks that mail may have put in it.
    pub fn code_at_start_of(fragment: &str) -> String {
        let joined = fragment.replace("%20", "").replace("%0D", "").replace("%0A", "");
        let is_of_code = |c: &char| c.is_ascii_alphanumeric() || "-_".contains(*c);
        joined.chars().filter(|c| !c.is_whitespace()).take_while(is_of_code).collect()
    }

    /// The link in some text that has no other lines, as a message in a chat has none.
    pub fn pasted(text: &str) -> Option<Result<Self, LinkError>> {
        let text = text.trim();
        let line = text.lines().next()?;
        let (before, _) = line.split_once(&format!("{PLAY_PAGE}#")).or(line.split_once("/play#"))?;
        let start = before.len() + line[before.len()..].find('#')? + 1;
        let unpack = |text: &str| Self::unpack(&Self::code_at_start_of(&text[start..]));
        // Further lines are the rest of the link, unless it is whole without them.
        let has_other_lines = text.len() - line.len() > LOOSE_END && unpack(line).is_ok();
        if has_other_lines || before.contains(['|', '\t', '"']) {
            return None;
        }
        // Any other site's address in a list must not be taken for a damaged link.
        let is_alone = !before.contains([' ', ',', ';'])
            && text[start..].starts_with(|c: char| c.is_ascii_digit());
        Some(unpack(text)).filter(|link| link.is_ok() || is_alone)
    }

    /// The first few links in some text that has anything else too.
    pub fn among_words(text: &str) -> impl Iterator<Item = Result<Self, LinkError>> {
        let is_of_page = |&(at, _): &(usize, &str)| {
            text[..at].ends_with(PLAY_PAGE) || text[..at].ends_with("/play")
        };
        text.match_indices('#').filter(is_of_page).take(MOST_AMONG_WORDS).map(|(at, _)| {
            let end = text.floor_char_boundary(at + 2 * LARGEST_LINK);
            Self::unpack(&Self::code_at_start_of(&text[at + 1..end]))
        })
    }

    /// A number that the same link has on every site, and in every release.
    pub fn id(&self) -> u64 {
        twox_hash::XxHash64::oneshot(0, text::write(self).as_bytes())
    }
}

/// The code of some text.
fn code_of(text: &[u8]) -> Option<String> {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
    packer.write_all(text).ok()?;
    let mut bytes = packer.finish().ok()?;
    // The code then ends in a letter. Apps take a last `-` or `_` for punctuation.
    bytes.push(0);
    Some(format!("{VERSION}{}", BASE64.encode(bytes)))
}
