//! The computer's clock and randomness.

use std::time::SystemTime;

use chrono::{DateTime, Local};

use super::error::{Error, Result};
use crate::progress::day::Now;

/// Reads the clock and the time zone.
pub fn now() -> Now {
    let moment = DateTime::<Local>::from(SystemTime::now());
    Now::at(moment.timestamp(), moment.offset().local_minus_utc().into())
}

/// A number that nobody can foresee.
pub fn random_number() -> Result<u64> {
    getrandom::u64().map_err(Error::NoRandomness)
}
