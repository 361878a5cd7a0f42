//! A link's code: some cards and the game to play on them, as text that can follow the `#` of an address.
//!
//! The code is its version, and then lines of text, packed by zlib and written in base64url.
//! `docs/saved-data.md` describes it. Every later release must open every version.

mod in_text;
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
