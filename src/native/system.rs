//! The computer's clock and randomness.

use jiff::ZonedDateTime;

use super::error::{Error, Result};
use crate::progress::day::Now;

/// Reads the clock and the time zone.
pub fn now() -> Now {
    Now::at(&ZonedDateTime::now())
}

/// A number that nobody can foresee.
pub fn random_number() -> Result<u64> {
    getrandom::u64().map_err(Error::NoRandomness)
}
