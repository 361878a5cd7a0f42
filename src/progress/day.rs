//! Local days as whole numbers, which is how progress counts time.

use chrono::{DateTime, NaiveDate};

/// A local date, as days since 1970-01-01.
pub type Day = i64;

/// The last day of the year 9999.
pub const LAST_DAY: Day = 2_932_896;

/// The seconds in a day.
const DAY: i64 = 24 * 60 * 60;

/// The hour at which a day turns, so that a late evening is still the same day. A collection of Anki's may give
/// another.
pub const TURN: u8 = 4;

/// A moment, with the day that it counts for.
#[derive(Clone, Copy)]
pub struct Now {
    /// Seconds since 1970 began in UTC.
    pub time: i64,
    /// The day.
    pub day: Day,
    /// The seconds by which the time zone is ahead of UTC.
    pub offset: i64,
    /// The hour at which that day began.
    pub turn: u8,
}

impl Now {
    /// The moment `time`, in a zone that is `offset` seconds ahead of UTC.
    pub fn at(time: i64, offset: i64) -> Self {
        Self { time, day: 0, offset, turn: TURN }.turning_at(TURN)
    }

    /// The same moment, where days turn at another hour.
    pub fn turning_at(self, turn: u8) -> Self {
        let now = Self { turn, ..self };
        Self { day: now.day_of(now.time), ..now }
    }

    /// The day that another moment counts for, in the same zone.
    pub fn day_of(self, time: i64) -> Day {
        calendar_day(time.saturating_sub(i64::from(self.turn) * 60 * 60), self.offset)
    }

    /// The hour and the minute that a clock shows.
    pub fn hour_and_minute(self) -> (i64, i64) {
        let minutes = self.time.saturating_add(self.offset).rem_euclid(DAY) / 60;
        (minutes / 60, minutes % 60)
    }

    /// The date of another moment, in the same zone.
    pub fn date_at(self, time: i64) -> NaiveDate {
        Self::at(time, self.offset).date()
    }

    /// That date with its time, as in `2027-01-31 16:05`.
    pub fn date_and_time_at(self, time: i64) -> String {
        let (hour, minute) = Self::at(time, self.offset).hour_and_minute();
        format!("{} {hour:02}:{minute:02}", self.date_at(time))
    }

    /// The date that a calendar shows, which turns at midnight.
    pub fn date(self) -> NaiveDate {
        date_of(calendar_day(self.time, self.offset))
    }
}

/// The day that a calendar shows at `time`, in a zone that is `offset` seconds ahead of UTC.
pub fn calendar_day(time: i64, offset: i64) -> Day {
    time.saturating_add(offset).div_euclid(DAY)
}

/// The date of a day.
pub fn date_of(day: Day) -> NaiveDate {
    DateTime::from_timestamp(day.clamp(-LAST_DAY, LAST_DAY) * DAY, 0)
        .unwrap_or_default()
        .date_naive()
}
