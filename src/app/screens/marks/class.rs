//! A class's page: its pupils by its homework, and the words that it has missed most.

use maud::{Markup, html};

use super::pieces;
use super::place::Place;
use crate::app::action::Action;
use crate::app::screens::parts;
use crate::class::HandIn;
use crate::class::book::Class;
use crate::html::layout::Page;
use crate::messages::{Messages, text};
use crate::progress::day::Now;

/// The page.
pub fn page(messages: Messages, class: &Class, now: Now) -> Page {
    let place = Place::Class(class.id);
    let body = html! {
        h1 { bdi { (class.name) } " " small { (text!(messages, "pupils", count = class.members.len())) } }
        div.actions {
            (place.button(Action::Collect, text!(messages, "collect"), "primary"))
            @if !class.homeworks.is_empty() { (place.button(Action::ExportMarks, text!(messages, "export"), "")) }
        }
        (pieces::doubts(messages, class, &[], now))
        p.aside { @if class.homeworks.is_empty() { (text!(messages, "mark-book-how")) } @else { (text!(messages, "grid-how")) } }
        @if !(class.rows.is_empty() && class.homeworks.is_empty()) {
            div.grid { (parts::scrolling(text!(messages, "mark-book"), grid(messages, class, now))) }
        }
        (pieces::most_missed(messages, class, place))
        section.panel.spaced {
            h2 { (text!(messages, "class-and-names")) }
            @if class.members.is_empty() { p.aside { (text!(messages, "names-how")) } }
            (pieces::class_form(messages, place, &class.name, class.members.len()))
        }
        div.actions {
            @if !class.members.is_empty() { (place.button(Action::DeleteNames, text!(messages, "delete-names"), "")) }
            (place.button(Action::DeleteMarks, text!(messages, "delete-class"), "danger"))
        }
    };
    Page { title: class.name.clone(), class: "wide marks", body }
}

/// The table of each pupil's mark for each homework, the latest first.
fn grid(messages: Messages, class: &Class, now: Now) -> Markup {
    let homeworks = || class.homeworks.iter().rev();
    let has_several = class.homeworks.len() > 1;
    html! {
        thead { tr {
            th { (text!(messages, "name")) }
            @for homework in homeworks() {
                @let title = homework.title();
                // Of a list with weeks, the week says enough.
                @let short_title = title.rsplit(" · ").next().unwrap_or_default();
                th title=(title) {
                    (Place::Homework(class.id, homework.id).button(Action::Marks, short_title.to_owned(), "quiet"))
                    small { (now.date_at(homework.time).to_string()) }
                    small { (text!(messages, "cards", count = homework.assignment.rounds())) }
                    @if homework.assignment.has_ways() { small { (messages.way(homework.assignment.settings().answer_by)) } }
                }
            }
            @if has_several { th { (text!(messages, "average")) } }
        } }
        tbody {
            @for row in &class.rows {
                tr {
                    (pieces::pupil_head(messages, class, row))
                    @for homework in homeworks() { (cell(messages, &row.attempts(homework))) }
                    @if has_several { (average(row.average(&class.homeworks))) }
                }
            }
        }
        @if !class.homeworks.is_empty() {
            tfoot { tr {
                th scope="row" { (text!(messages, "average")) }
                @for homework in homeworks() { (average(class.average(homework))) }
                @if has_several { td {} }
            } }
        }
    }
}

/// The mark of the first of some attempts, and that of the best if there are more.
fn cell(messages: Messages, attempts: &[&HandIn]) -> Markup {
    let Some(first) = attempts.first() else { return html! { td.none { "–" } } };
    let best = attempts.iter().map(|attempt| attempt.right()).max().unwrap_or(0);
    let is_low = first.right() * 2 < first.results.len();
    let unplayed = first.results.len() - first.score().played;
    html! {
        td.low[is_low] {
            (first.right()) @if attempts.len() > 1 { " (" (best) ")" }
            @if !first.ways.is_empty() { small { (messages.ways(&first.ways)) } }
            @if first.restarts > 0 { small { (text!(messages, "try-number", number = u64::from(first.restarts) + 1)) } }
            @if unplayed > 0 { small { (text!(messages, "mark-unplayed", count = unplayed)) } }
        }
    }
}

/// An average in per cent, if there is one.
fn average(per_cent: Option<usize>) -> Markup {
    html! { td.none { @if let Some(per_cent) = per_cent { (per_cent) "%" } @else { "–" } } }
}
