//! The page of some homework: who has not handed it in, and how the others did.

use maud::{Markup, html};

use super::pieces;
use super::place::Place;
use crate::app::action::Action;
use crate::app::screens::{frame, parts};
use crate::class::Homework;
use crate::class::book::Class;
use crate::html::form;
use crate::html::layout::Page;
use crate::messages::{Messages, text};
use crate::progress::day::Now;

/// The page. These are all the `classes`, with their ids.
pub fn page(
    messages: Messages,
    class: &Class,
    homework: &Homework,
    classes: &[(i64, String)],
    now: Now,
) -> Page {
    let place = Place::Homework(class.id, homework.id);
    let assignment = &homework.assignment;
    let missing = class.not_handed_in(homework);
    let has_any = !class.handed_in(homework).is_empty();
    let body = html! {
        h1 { bdi { (homework.title()) } " " small { (text!(messages, "cards", count = assignment.rounds())) } }
        p.aside {
            bdi { (class.name) } " · " bdi { (now.date_at(homework.time).to_string()) } " · "
            (messages.name_with_way(assignment.settings(), &assignment.subject()))
        }
        div.actions {
            (place.button(Action::Collect, text!(messages, "collect"), "primary"))
            @if homework.can_be_sent() { (place.button(Action::Send, text!(messages, "send-homework"), "")) }
            @if has_any { (place.button(Action::ExportMarks, text!(messages, "export"), "")) }
        }
        (pieces::doubts(messages, class, &[homework.id], now))
        @if !missing.is_empty() {
            h2 { (text!(messages, "not-handed-in", count = missing.len())) }
            div.missing { @for row in missing { (pieces::pupil_button(class, row)) } }
        }
        h2 { (pieces::turnout(messages, class, homework)) }
        @if has_any { (parts::scrolling(homework.title(), results(messages, class, homework, now))) }
        @if class.members.is_empty() {
            p.aside { (text!(messages, "names-how")) }
            (Place::Class(class.id).button(Action::Marks, text!(messages, "class-and-names"), ""))
        }
        (pieces::most_missed(messages, class, place))
        div.spaced {
            @if classes.len() > 1 { (move_form(messages, place, classes)) }
            div.actions { (place.button(Action::DeleteMarks, text!(messages, "delete-homework"), "danger")) }
        }
    };
    Page { title: format!("{} · {}", homework.title(), class.name), class: "wide marks", body }
}

/// The table of each attempt that was handed in.
fn results(messages: Messages, class: &Class, homework: &Homework, now: Now) -> Markup {
    html! {
        thead { tr { th { (text!(messages, "name")) } th { (text!(messages, "how-it-went")) } } }
        tbody {
            @for row in class.handed_in(homework) {
                tr {
                    (pieces::pupil_head(messages, class, row))
                    td { @for attempt in row.attempts(homework) { (pieces::attempt(messages, homework, attempt, now)) } }
                }
            }
        }
    }
}

/// The form that gives the homework of a page to another of some classes.
fn move_form(messages: Messages, place: Place, classes: &[(i64, String)]) -> Markup {
    let choices: Vec<form::Choice> =
        classes.iter().map(|(id, name)| (id.to_string(), name.clone())).collect();
    let fields = html! {
        (form::select(&place.fields(), "class", text!(messages, "class"), &choices))
        div.actions { button { (text!(messages, "move-homework")) } }
    };
    frame::form(Action::MoveHomework, &place.fields().without(&["class"]).pairs(), fields)
}
