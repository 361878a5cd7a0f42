//! The sentences of a review: its grades, its end, and the fitting of its weights.

use super::catalogue::{Messages, text};
use crate::engine::deck::question::MARK;
use crate::engine::settings::AnswerBy;
use crate::engine::view::Line;
use crate::progress::day::Day;
use crate::progress::optimise::{ENOUGH, Fit};
use crate::progress::schedule::Grade;
use crate::session::ReviewEnd;

/// From this many days on, an interval is given in months.
const MANY_DAYS: Day = 100;

/// From this many on, it is given in years.
const MANY_MONTHS: Day = 730;

/// A line as plain text, with asterisks around what stands out.
pub fn with_asterisks(line: &Line) -> String {
    let mut text = String::new();
    for run in line {
        text += &if run.is_marked { format!("{MARK}{}{MARK}", run.text) } else { run.text.clone() };
    }
    text.replace(&format!("{MARK} {MARK}"), " ").replace(&format!("{MARK}{MARK}"), "")
}

/// The days in an average month.
const DAYS_IN_MONTH: f64 = 30.44;

/// The days in an average year.
const DAYS_IN_YEAR: f64 = 365.25;

/// Some days in a longer unit, to one decimal place.
fn in_units(days: Day, days_in_unit: f64) -> f64 {
    (days as f64 / days_in_unit * 10.0).round() / 10.0
}

impl Messages {
    /// The name of a grade.
    pub fn grade(self, grade: Grade) -> String {
        text!(self, "grade-name", grade = grade as u8)
    }

    /// How long it is until a card comes back: some days, or else no longer than this session.
    pub fn interval(self, days: Option<Day>) -> String {
        match days {
            None => text!(self, "interval-soon"),
            Some(days @ ..MANY_DAYS) => text!(self, "interval-days", count = days),
            Some(days @ ..MANY_MONTHS) => {
                text!(self, "interval-months", count = in_units(days, DAYS_IN_MONTH))
            }
            Some(days) => {
                text!(self, "interval-years", count = in_units(days, DAYS_IN_YEAR))
            }
        }
    }

    /// Where a review stands.
    pub fn review_end(self, end: &ReviewEnd) -> Vec<String> {
        let mut lines = vec![match *end {
            ReviewEnd { left: count @ 1.., .. } => text!(self, "review-unfinished", count = count),
            ReviewEnd { held_back: count @ 1.., .. } => {
                text!(self, "review-limited", count = count)
            }
            ReviewEnd { next: Some((date, days)), .. } => {
                text!(self, "review-done", days = days.max(1), date = date.to_string())
            }
            ReviewEnd { next: None, .. } => text!(self, "review-empty"),
        }];
        if end.buried > 0 {
            lines.push(text!(self, "review-buried", count = end.buried));
        }
        lines
    }

    /// The name of a way to review: by flipping, or else by typing.
    pub fn review_way(self, flips: bool) -> String {
        if flips { text!(self, "flip-and-grade") } else { self.way(AnswerBy::Typing) }
    }

    /// What came of fitting the weights, for a page.
    pub fn fit(self, fit: &Fit) -> String {
        match fit.loss {
            None => text!(self, "fit-too-early", count = fit.reviews, enough = ENOUGH),
            Some((before, after)) if after < before => {
                text!(self, "fit-better", count = fit.reviews)
            }
            Some(_) => text!(self, "fit-no-better", count = fit.reviews),
        }
    }
}
