//! Progress as a screen: wins, a calendar, coming reviews and the hardest words.

use maud::{Markup, html};

use super::review;
use crate::app::choice::Chosen;
use crate::html::layout::Page;
use crate::messages::{Messages, text};
use crate::progress::day::Day;
use crate::progress::stats::{Stats, WEEKS};

/// The screen of everything or of one `list`, in which some cards may be `suspended`.
pub fn page(
    messages: Messages,
    stats: &Stats,
    suspended: usize,
    list: Option<&Chosen>,
    today: Day,
) -> Page {
    let on_it = list.map(|list| list.choice.fields()).unwrap_or_default();
    let headings = [
        text!(messages, "field-game"),
        text!(messages, "stats-rounds"),
        text!(messages, "stats-won"),
        text!(messages, "stats-in-a-row"),
        text!(messages, "stats-most-in-a-row"),
    ];
    let body = html! {
        h1 { (text!(messages, "home-stats")) @if let Some(list) = list { " · " bdi { (list.name()) } } }
        @if stats.games.is_empty() {
            p { (text!(messages, "stats-empty")) }
        } @else {
            div.scroll { table {
                thead { tr { @for heading in headings { th { (heading) } } } }
                tbody {
                    @for record in &stats.games {
                        tr {
                            th scope="row" { (messages.saved_game(&record.game, stats)) }
                            @for number in [record.rounds, record.won, record.streak, record.best_streak] { td { (number) } }
                        }
                    }
                }
            } }
            h2 { (text!(messages, "stats-daily-streak", count = stats.daily_streak(today))) }
            (calendar(stats, today))
            p.aside { (text!(messages, "stats-calendar", count = WEEKS)) }
        }
        @if !stats.cards.is_empty() {
            h2 { (messages.cards_seen(stats, today)) }
            (forecast(&messages.coming_reviews(stats, today)))
            p.aside { (text!(messages, "stats-cards-how")) }
        }
        @if !stats.hardest.is_empty() {
            h2 { (text!(messages, "stats-hardest")) }
            p.aside { (text!(messages, "stats-missed-how")) }
            ul.words {
                @for hard in &stats.hardest {
                    li { strong { bdi { (hard.answer) } } span { (text!(messages, "stats-missed", missed = hard.missed, count = hard.rounds)) } }
                }
            }
        }
        @if suspended > 0 { div.actions { (review::suspended_button(messages, &on_it, suspended)) } }
        @if list.is_none() && !stats.cards.is_empty() { div.spaced { (review::optimiser(messages, &[])) } }
    };
    Page { title: text!(messages, "home-stats"), class: "narrow", body }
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
