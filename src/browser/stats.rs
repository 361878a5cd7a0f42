//! Progress as a screen: wins, a calendar, coming reviews and the hardest words.

use maud::{Markup, html};

use super::frame::button;
use crate::html::layout::Page;
use crate::messages::{Messages, text};
use crate::progress::day::Day;
use crate::progress::stats::Stats;

/// The screen of everything or of one `list`, in which some cards may be `suspended`.
pub fn page(words: Messages, stats: &Stats, suspended: usize, list: &str, today: Day) -> Page {
    let headings = [
        text!(words, "field-game"),
        text!(words, "stats-rounds"),
        text!(words, "stats-won"),
        text!(words, "stats-streak"),
        text!(words, "stats-best"),
    ];
    let body = html! {
        h1 { (text!(words, "home-stats")) }
        @if stats.games.is_empty() {
            p { (text!(words, "stats-empty")) }
        } @else {
            div.scroll { table {
                thead { tr { @for heading in headings { th { (heading) } } } }
                tbody {
                    @for record in &stats.games {
                        tr {
                            th scope="row" { (words.saved_game(&record.game)) }
                            @for number in [record.rounds, record.won, record.streak, record.best_streak] { td { (number) } }
                        }
                    }
                }
            } }
            h2 { (text!(words, "stats-daily-streak", count = stats.daily_streak(today))) }
            (calendar(stats, today))
        }
        @if !stats.cards.is_empty() {
            h2 { (words.cards_seen(stats, today)) }
            (forecast(&words.coming_reviews(stats, today)))
        }
        @if !stats.hardest.is_empty() {
            h2 { (text!(words, "stats-hardest")) }
            ul.words {
                @for hard in &stats.hardest {
                    li { strong { bdi { (hard.answer) } } span { (text!(words, "stats-missed", missed = hard.missed, count = hard.rounds)) } }
                }
            }
        }
        @if suspended > 0 {
            div.actions { (button("unsuspend", &[("list", list)], text!(words, "restore-suspended", count = suspended), "")) }
        }
    };
    Page { title: text!(words, "home-stats"), class: "narrow", body }
}

/// A square for each day, darker where more was played.
fn calendar(stats: &Stats, today: Day) -> Markup {
    html! {
        div.calendar aria-hidden="true" {
            @for day in Stats::calendar_start(today)..=today { i data-level=(stats.level(day)) {} }
        }
    }
}

/// A bar for each day's due cards.
fn forecast(bars: &[(String, usize)]) -> Markup {
    let most = bars.iter().map(|&(_, count)| count).max().unwrap_or(0).max(1);
    html! {
        dl.forecast {
            @for (day, count) in bars { dt { (day) } dd { progress max=(most) value=(count) aria-hidden="true" {} " " (count) } }
        }
    }
}
