//! Progress as lines of text, with a calendar of activity and a chart of coming reviews.

use super::{chart, table};
use crate::messages::{Messages, english};
use crate::progress::day::{Day, date_of};
use crate::progress::stats::{Hard, Stats, WEEKS};

/// Reports are always in English.
const MESSAGES: Messages = Messages::ENGLISH;

/// The whole report.
pub fn lines(stats: &Stats, today: Day) -> Vec<String> {
    if stats.games.is_empty() {
        return vec![english!("stats-empty")];
    }
    let mut sections = vec![games(stats), calendar(stats, today)];
    if !stats.cards.is_empty() {
        let bars = chart::bars(MESSAGES.coming_reviews(stats, today));
        sections.push([vec![MESSAGES.cards_seen(stats, today)], bars].concat());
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
        let mut row = vec![MESSAGES.saved_game(&record.game, stats)];
        row.extend(
            [record.rounds, record.won, record.streak, record.best_streak]
                .map(|number| number.to_string()),
        );
        rows.push(row);
    }
    table::aligned(&rows).collect()
}

/// A row for each weekday and a column for each week, darker where more was played.
fn calendar(stats: &Stats, today: Day) -> Vec<String> {
    let first = Stats::calendar_start(today);
    let shade =
        |day: Day| if day > today { "" } else { [" ·", " ░", " ▒", " █"][stats.level(day)] };
    let mut lines = vec![english!("stats-daily-streak", count = stats.daily_streak(today))];
    for day in first..first + 7 {
        let weeks: String = (0..WEEKS).map(|week| shade(day + week * 7)).collect();
        lines.push(MESSAGES.weekday(day) + &weeks);
    }
    lines.push(english!("stats-legend", date = date_of(first).to_string()));
    lines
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
