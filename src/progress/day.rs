//! Local days as whole numbers, which is how progress counts time.

use jiff::civil::{Date, date};
use jiff::{SignedDuration, ZonedDateTime};

/// A local date, as days since 1970-01-01.
pub type Day = i64;

/// Day zero.
const EPOCH: Date = date(1970, 1, 1);

/// A moment, with the local day that it falls on.
#[derive(Clone, Copy)]
pub struct Now {
    /// Seconds since 1970 began in UTC.
    pub time: i64,
    /// The local day.
    pub day: Day,
}

impl Now {
    /// The moment that a clock shows, in its time zone.
    pub fn at(clock: &ZonedDateTime) -> Self {
        Self {
            time: clock.timestamp().as_second(),
            day: clock.date().duration_since(EPOCH).as_hours() / 24,
        }
    }
}

/// The date of a day.
pub fn date_of(day: Day) -> Date {
    EPOCH.saturating_add(SignedDuration::from_hours(day.clamp(-4_000_000, 4_000_000) * 24))
}
