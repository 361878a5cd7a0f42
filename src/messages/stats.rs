//! The words of the stats.

use chrono::Datelike;

use super::catalogue::{Messages, text};
use crate::engine::settings::Game;
use crate::progress::day::{Day, date_of};
use crate::progress::stats::Stats;

/// How many days the coming reviews look ahead.
const DAYS_AHEAD: Day = 7;

impl Messages {
    /// The name of a game, or of review, by its id in some stats.
    pub fn saved_game(self, id: &str, stats: &Stats) -> String {
        match Game::named(id) {
            Some(Game::Quiz) if stats.has_other_quiz => text!(self, "quiz-in-no-language"),
            Some(game) => self.game_name(game),
            None => text!(self, "review"),
        }
    }

    /// The short name of a day's weekday.
    pub fn weekday(self, day: Day) -> String {
        text!(self, "stats-weekday", day = date_of(day).weekday().number_from_monday())
    }

    /// How many cards are due, learned and seen.
    pub fn cards_seen(self, stats: &Stats, today: Day) -> String {
        text!(
            self,
            "stats-cards",
            due = stats.due(today),
            learned = stats.learned(),
            seen = stats.cards.len()
        )
    }

    /// Each of the coming days, with how many cards are due on it.
    pub fn coming_reviews(self, stats: &Stats, today: Day) -> Vec<(String, usize)> {
        let mut days = vec![(text!(self, "stats-today"), stats.due(today))];
        for day in today + 1..today + DAYS_AHEAD {
            let label = format!("{} {:02}", self.weekday(day), date_of(day).day());
            days.push((label, stats.count(|card| card.due_day == day)));
        }
        days.push((
            text!(self, "stats-later"),
            stats.count(|card| card.due_day >= today + DAYS_AHEAD),
        ));
        days
    }
}
