//! A pupil's page in the mark book: all that they have handed in, with each miss.

use maud::{Markup, html};

use super::pieces::{self, NEW_PUPIL};
use super::place::Place;
use crate::app::action::Action;
use crate::app::screens::parts;
use crate::class::book::{Class, Collected, Row};
use crate::class::{Homework, LONGEST_NAME};
use crate::html::fields::Fields;
use crate::html::form;
use crate::html::layout::Page;
use crate::messages::{Messages, text};
use crate::progress::day::Now;

/// The page.
pub fn page(messages: Messages, class: &Class, row: &Row, now: Now) -> Page {
    let place = Place::Pupil(class.id, row.id);
    let table = html! {
        thead { tr { th { (text!(messages, "homework")) } th { (text!(messages, "how-it-went")) } } }
        tbody {
            @for homework in class.homeworks.iter().rev() {
                @let attempts = row.attempts(homework);
                tr {
                    th scope="row" {
                        (Place::Homework(class.id, homework.id).button(Action::Marks, homework.title(), "quiet"))
                        small { (now.date_at(homework.time).to_string()) }
                    }
                    td.none[attempts.is_empty()] {
                        @if attempts.is_empty() { (text!(messages, "nothing-handed-in")) }
                        @for attempt in attempts { (pieces::attempt(messages, homework, attempt, now)) }
                    }
                }
            }
        }
    };
    let details = html! {
        label for="name" { (text!(messages, "name")) }
        input #name name="name" type="text" value=(row.name) required dir="auto" maxlength=(LONGEST_NAME) autocomplete="off";
        label.choice { input type="checkbox" name="left" value="yes" checked[row.has_left]; span { (text!(messages, "has-left")) } }
        button { (text!(messages, "save")) }
    };
    let body = html! {
        h1 { bdi { (row.name) } " " small { bdi { (class.name) } } }
        @if !row.is_listed {
            div.note.doubt {
                p { strong { (text!(messages, "who-is", name = &row.name)) } }
                (whose_form(messages, class, row, now))
            }
        }
        @if !class.homeworks.is_empty() { (parts::scrolling(row.name.clone(), table)) }
        @if row.is_listed {
            div.spaced { (place.form(Action::SavePupil, details)) }
            @if !row.collected.is_empty() {
                details { summary { (text!(messages, "correct-hand-in")) } (whose_form(messages, class, row, now)) }
            }
        }
        div.actions { (place.button(Action::DeleteMarks, text!(messages, "delete-pupil"), "danger")) }
    };
    Page { title: format!("{} · {}", row.name, class.name), class: "narrow marks", body }
}

/// The form that says whose one of a row's hand-ins is, or deletes it.
fn whose_form(messages: Messages, class: &Class, row: &Row, now: Now) -> Markup {
    let described = |Collected { id, hand_in, .. }: &Collected| {
        let title = class.homework(hand_in.homework).map(Homework::title).unwrap_or_default();
        let mark = format!("{}/{}", hand_in.right(), hand_in.results.len());
        (id.to_string(), format!("{mark} · {} · {title}", now.date_and_time_at(hand_in.time)))
    };
    let hand_ins: Vec<form::Choice> = row.collected.iter().rev().map(described).collect();
    // The first is chosen unless the teacher says otherwise, so it must take nobody's mark.
    let mut pupils = Vec::from_iter(row.is_listed.then(|| (row.id.to_string(), row.name.clone())));
    let new_pupil = (NEW_PUPIL.to_owned(), text!(messages, "new-pupil"));
    let others = class.members.iter().filter(|member| member.id != row.id);
    pupils.extend(others.map(|member| (member.id.to_string(), member.name.clone())));
    pupils.insert(if row.is_listed { pupils.len() } else { 0 }, new_pupil);
    let fields = html! {
        (form::select(&Fields::default(), "hand-in", text!(messages, "field-hand-in"), &hand_ins))
        (form::select(&Fields::default(), "whose", text!(messages, "field-whose"), &pupils))
        div.actions {
            button { (text!(messages, "give-hand-in")) }
            button.danger name="go" value=(Action::DeleteHandIn) { (text!(messages, "delete-hand-in")) }
        }
    };
    Place::Pupil(class.id, row.id).form(Action::Identify, fields)
}
