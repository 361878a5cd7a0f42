//! The computer's clock and randomness.

use std::time::SystemTime;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::error::{Error, Result};
use crate::progress::day::Now;

/// Reads the clock and the time zone.
pub fn now() -> Now {
    // The last days of the year 9999 are past what a timestamp can hold.
    let moment = Timestamp::try_from(SystemTime::now()).unwrap_or(Timestamp::MAX);
    Now::at(moment.as_second(), TimeZone::system().to_offset(moment).seconds().into())
}

/// A number that nobody can foresee.
pub fn random_number() -> Result<u64> {
    getrandom::u64().map_err(Error::NoRandomness)
}
