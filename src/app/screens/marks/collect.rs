//! The screen on which hand-ins are collected, with what came of the last time.

use maud::{Markup, html};

use super::pieces;
use super::place::Place;
use crate::app::action::Action;
use crate::app::screens::{frame, parts};
use crate::class::HandIn;
use crate::class::book::{Class, Report};
use crate::html::layout::Page;
use crate::messages::{Messages, text};
use crate::progress::day::Now;

/// How many hand-ins that were just collected are named.
const MOST_NAMED: usize = 3;

/// The screen. The homework of the `report` is that of these `classes`, and some hand-ins may be `waiting` for theirs.
pub fn page(
    messages: Messages,
    report: Option<&Report>,
    classes: &[Class],
    waiting: &[HandIn],
    now: Now,
) -> Page {
    let paste = html! {
        label for="codes" { (text!(messages, "field-codes")) }
        textarea #codes name="text" rows="5" required dir="auto" spellcheck="false" autocapitalize="off" {}
        button.primary { (text!(messages, "collect")) }
    };
    let body = html! {
        div.report role="status" { @if let Some(report) = report { (outcome(messages, report, classes, now)) } }
        @if let Some(report) = report { @for class in classes { (pieces::doubts(messages, class, &report.homeworks, now)) } }
        @if !waiting.is_empty() { (waiting_note(messages, waiting, now)) }
        section.panel.spaced {
            (frame::form(Action::CollectText, &[], paste))
            div.actions { (parts::file_button(Action::Open, &[], text!(messages, "choose-files"), true)) }
            p.aside { (text!(messages, "collect-how")) }
        }
    };
    frame::titled(text!(messages, "collect"), "narrow marks", body)
}

/// What was collected and what was not, and the way to each homework that any of it was for.
fn outcome(messages: Messages, report: &Report, classes: &[Class], now: Now) -> Markup {
    let find = |id| classes.iter().find_map(|class| Some((class, class.homework(id)?)));
    let few = if report.collected.len() <= MOST_NAMED { &report.collected[..] } else { &[] };
    html! {
        @for line in messages.collected(report) { p { strong { (line) } } }
        @for hand_in in few { p { (messages.hand_in_line(hand_in, None, now)) } }
        (parts::doubt_note(&messages.troubles(&report.troubles)))
        div.shelf {
            @for (class, homework) in report.homeworks.iter().filter_map(|&id| find(id)) {
                (Place::Homework(class.id, homework.id).form(Action::Marks, html! {
                    button {
                        strong { bdi { (homework.title()) } " · " bdi { (class.name) } } " "
                        span { (pieces::turnout(messages, class, homework)) } " "
                        b { (text!(messages, "see-marks")) }
                    }
                }))
            }
        }
    }
}

/// The hand-ins whose homework is not in the mark book, as text that can be taken to one that has it.
fn waiting_note(messages: Messages, waiting: &[HandIn], now: Now) -> Markup {
    html! {
        div.note.doubt {
            p { strong { (text!(messages, "other-homework", count = waiting.len())) } " " (text!(messages, "waiting-how")) }
            div #result .hand-in tabindex="0" {
                @for hand_in in waiting {
                    p { (messages.hand_in_line(hand_in, None, now)) } "\n"
                    p.address dir="ltr" { (hand_in.code()) } "\n"
                }
            }
            div.actions {
                (frame::copy_button(messages, text!(messages, "copy"), ""))
                (frame::button(Action::DropWaiting, &[], text!(messages, "delete"), "danger"))
            }
        }
    }
}
