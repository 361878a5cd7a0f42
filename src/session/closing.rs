//! The last word of a session.

use chrono::NaiveDate;

use super::daily::Daily;

/// What there is to say at the end of a session, besides the score.
pub enum Closing {
    /// The daily, with the results that count.
    Daily(Daily),
    /// The cards left to review, those past the day's limit, and the date of the next one with how
    /// many days off it is.
    Review { left: usize, held_back: usize, next: Option<(NaiveDate, i64)> },
}
