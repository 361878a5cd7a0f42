//! Progress as lines of text, with a calendar of activity and a chart of coming reviews.

use super::{chart, table};
use crate::engine::settings::Game;
use crate::messages::{Messages, english};
use crate::progress::day::{Day, date_of};
use crate::progress::stats::{Hard, Stats};

/// How many weeks the calendar shows.
const WEEKS: Day = 16;

/// How many days the chart looks ahead.
const DAYS_AHEAD: Day = 7;

/// The whole report.
pub fn lines(stats: &Stats, today: Day) -> Vec<String> {
    if stats.games.is_empty() {
        return vec![english!("stats-empty")];
    }
    let mut sections = vec![games(stats), calendar(stats, today)];
    if !stats.cards.is_empty() {
        sections.push(coming_reviews(stats, today));
    }
    if !stats.hardest.is_empty() {
        sections.push(hardest(&stats.hardest));
    }
    sections.join(&String::new())
}

/// A table of each game's rounds, wins and streaks.
fn games(stats: &Stats) -> Vec<String> {
    let mut rows = vec![vec![
        String::new(),
        english!("stats-rounds"),
        english!("stats-won"),
        english!("stats-streak"),
        english!("stats-best"),
    ]];
    for record in &stats.games {
        let mut row = vec![match Game::ALL.into_iter().find(|game| game.id() == record.game) {
            Some(game) => Messages::ENGLISH.game_name(game),
            None => english!("review"),
        }];
        row.extend(
            [record.rounds, record.won, record.streak, record.best_streak]
                .map(|number| number.to_string()),
        );
        rows.push(row);
    }
    table::aligned(&rows).collect()
}

/// The short name of a day's weekday.
fn weekday(day: Day) -> String {
    english!("stats-weekday", day = date_of(day).weekday().to_monday_one_offset())
}

/// A row for each weekday and a column for each week, darker where more was played.
fn calendar(stats: &Stats, today: Day) -> Vec<String> {
    let first =
        today - Day::from(date_of(today).weekday().to_monday_zero_offset()) - (WEEKS - 1) * 7;
    let shade = |day: Day| match stats.activity.get(&day) {
        _ if day > today => "",
        None => " ·",
        Some(..5) => " ░",
        Some(..20) => " ▒",
        Some(_) => " █",
    };
    let mut lines = vec![english!("stats-daily-streak", count = stats.daily_streak(today))];
    for day in first..first + 7 {
        let weeks: String = (0..WEEKS).map(|week| shade(day + week * 7)).collect();
        lines.push(weekday(day) + &weeks);
    }
    lines.push(english!("stats-legend", date = date_of(first).to_string()));
    lines
}

/// How many cards are due on each of the coming days.
fn coming_reviews(stats: &Stats, today: Day) -> Vec<String> {
    let due = stats.due(today);
    let mut bars = vec![(english!("stats-today"), due)];
    for day in today + 1..today + DAYS_AHEAD {
        let label = format!("{} {:02}", weekday(day), date_of(day).day());
        bars.push((label, stats.count(|card| card.due_day == day)));
    }
    bars.push((english!("stats-later"), stats.count(|card| card.due_day >= today + DAYS_AHEAD)));
    let title =
        english!("stats-cards", due = due, learned = stats.learned(), seen = stats.cards.len());
    [vec![title], chart::bars(bars)].concat()
}

/// The most missed words.
fn hardest(words: &[Hard]) -> Vec<String> {
    let row = |hard: &Hard| {
        vec![
            hard.answer.clone(),
            english!("stats-missed", missed = hard.missed, count = hard.rounds),
        ]
    };
    let rows: Vec<Vec<String>> = words.iter().map(row).collect();
    [english!("stats-hardest")].into_iter().chain(table::aligned(&rows)).collect()
}
