//! The last word of a session.

use chrono::NaiveDate;

use super::daily::Daily;

/// What there is to say at the end of a session, besides the score.
pub enum Closing {
    /// The daily, with the results that count.
    Daily(Daily),
    /// Where a review stands.
    Review(ReviewEnd),
}

/// Where a review stands.
pub struct ReviewEnd {
    /// How many cards are left to review.
    pub left: usize,
    /// How many are past the day's limit.
    pub held_back: usize,
    /// How many wait since a card that would give them away has been asked today.
    pub buried: usize,
    /// The date of the next one, with how many days off that is.
    pub next: Option<(NaiveDate, i64)>,
    /// Its lists that have new cards for today, if it gave none.
    pub with_new: Vec<Unasked>,
}

/// A list whose new cards a review has not asked.
#[derive(Clone)]
pub struct Unasked {
    /// What the list is called.
    pub name: String,
    /// Its address.
    pub address: String,
    /// How many new cards it has for today.
    pub new: usize,
}
