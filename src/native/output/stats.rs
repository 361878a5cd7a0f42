//! Progress as lines of text, with a calendar of activity and a chart of coming reviews.

use super::{chart, table};
use crate::engine::settings::Game;
use crate::messages::{self, count};
use crate::progress::Store;
use crate::progress::day::{Day, Now, date_of};
use crate::progress::stats::{Record, Stats};

/// How many weeks the calendar shows.
const WEEKS: Day = 16;

/// How many days the chart looks ahead.
const DAYS_AHEAD: Day = 7;

/// The report on every deck, or why there is none.
pub fn overall() -> Vec<String> {
    match Store::existing()
        .and_then(|store| store.map(|store| store.stats(None, false)).transpose())
    {
        Ok(stats) => lines(&stats.unwrap_or_default(), Now::read().day),
        Err(error) => vec![format!("Saved progress cannot be read: {error}")],
    }
}

/// The whole report.
pub fn lines(stats: &Stats, today: Day) -> Vec<String> {
    if stats.games.is_empty() {
        return vec!["No rounds are saved yet. Finish one, and it will show here.".to_owned()];
    }
    let row = |record: &Record| {
        let name = Game::ALL
            .into_iter()
            .find(|game| game.id() == record.game)
            .map_or(messages::REVIEW, messages::game_name);
        let numbers = [record.rounds, record.won, record.streak, record.best_streak]
            .map(|number| number.to_string());
        [name.to_owned()].into_iter().chain(numbers).collect()
    };
    let header = ["", "rounds", "won", "streak", "best"].map(String::from).to_vec();
    let mut lines: Vec<String> = table::aligned(
        &[header].into_iter().chain(stats.games.iter().map(row)).collect::<Vec<_>>(),
    )
    .collect();
    let mut section = |title: String, body: Vec<String>| {
        lines.extend([String::new(), title].into_iter().chain(body))
    };

    section(
        format!("Daily streak: {}", count(stats.daily_streak(today), "day")),
        calendar(stats, today),
    );
    if !stats.cards.is_empty() {
        let (due, learned) = (stats.due(today), stats.learned());
        let day = |ahead: Day| match ahead {
            0 => ("today".to_owned(), due),
            _ => (
                date_of(today + ahead).strftime("%a %d").to_string(),
                stats.count(|card| card.due_day == today + ahead),
            ),
        };
        let later = ("later".to_owned(), stats.count(|card| card.due_day >= today + DAYS_AHEAD));
        let title = format!(
            "Cards: {due} due, {learned} learned, {} seen. Coming reviews:",
            stats.cards.len()
        );
        section(title, chart::bars((0..DAYS_AHEAD).map(day).chain([later]).collect()));
    }
    if !stats.hardest.is_empty() {
        let rows: Vec<Vec<String>> = stats
            .hardest
            .iter()
            .map(|hard| {
                vec![hard.answer.clone(), format!("missed {} of {}", hard.missed, hard.rounds)]
            })
            .collect();
        section("Hardest words:".to_owned(), table::aligned(&rows).collect());
    }
    lines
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
    let row = |weekday: Day| {
        let weeks: String = (0..WEEKS).map(|week| shade(first + week * 7 + weekday)).collect();
        format!("{}{weeks}", date_of(first + weekday).strftime("%a"))
    };
    (0..7)
        .map(row)
        .chain([format!("Since {}. Rounds: ░ 1-4, ▒ 5-19, █ 20+", date_of(first))])
        .collect()
}
