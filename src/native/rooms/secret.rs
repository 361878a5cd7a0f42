//! Keys, tokens and join codes. They come from the system, and never from a game's seed.

use subtle::ConstantTimeEq;

use crate::native::error::Result;
use crate::native::system::random_number;

/// Symbols that are hard to misread on a projector. With no vowels, they spell no words.
const SYMBOLS: &[u8] = b"23456789BCDFGHJKMNPQRSTVWXZ";

/// The length of a join code.
pub const CODE: usize = 6;

/// The length of a room's link: 66 bits, which nobody finds by trying.
pub const LINK: usize = 14;

/// The length of a host's key or a player's token: 133 bits.
pub const KEY: usize = 28;

/// Random symbols.
pub fn text(length: usize) -> Result<String> {
    (0..length)
        .map(|_| Ok(char::from(SYMBOLS[(random_number()? % SYMBOLS.len() as u64) as usize])))
        .collect()
}

/// Whether `offered` is `secret`, in a time that does not tell how much of it was right.
pub fn matches(offered: &str, secret: &str) -> bool {
    offered.as_bytes().ct_eq(secret.as_bytes()).into()
}
