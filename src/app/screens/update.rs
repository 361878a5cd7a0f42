//! The questions before a file or a paste changes a list that is kept already.

use maud::{Markup, html};

use super::frame::{self, button};
use super::parts;
use crate::app::action::Action;
use crate::app::draft::Draft;
use crate::app::editor::LINES_TO_A_PAGE;
use crate::decks::table::in_one_line;
use crate::engine::deck::Card;
use crate::html::fields::Fields;
use crate::html::form;
use crate::html::layout::Page;
use crate::library::{Difference, List, UpdateMode};
use crate::messages::{Messages, text};

/// The question of what to do with a draft that has a list's name. It could be kept under `free_name`.
pub fn name_taken(messages: Messages, list: &List, free_name: &str) -> Page {
    let name = &list.properties.name;
    let body = html! {
        p { (text!(messages, "name-taken-how", name = name, count = list.len())) }
        div.actions {
            (button(Action::Keep, &[("name", free_name)], text!(messages, "keep-both", name = free_name), "primary"))
            (button(Action::Compare, &[("list", &list.id.to_string())], text!(messages, "update-that"), ""))
            (button(Action::Up, &[], text!(messages, "cancel"), ""))
        }
    };
    frame::titled(text!(messages, "name-taken-question"), "narrow", body)
}

/// Some of the cards that an update touches, under a heading, if there are any.
fn section(
    messages: Messages,
    class: &str,
    heading: String,
    lines: impl ExactSizeIterator<Item = Markup>,
) -> Markup {
    let more = lines.len().saturating_sub(LINES_TO_A_PAGE);
    html! {
        @if lines.len() > 0 {
            section class=(class) {
                h2 { (heading) }
                ul.changes {
                    @for line in lines.take(LINES_TO_A_PAGE) { li { (line) } }
                    @if more > 0 { li { (text!(messages, "skipped-more", count = more)) } }
                }
            }
        }
    }
}

/// What a draft would add to a list, change in it and remove from it.
pub fn page(
    messages: Messages,
    list: &List,
    draft: &Draft,
    difference: &Difference,
    clashes: &[(Card, Option<Card>)],
    mode: UpdateMode,
) -> Page {
    let Difference { added, changed, removed } = difference;
    let ticks = [("keep-all", mode.keeps_all), ("prefer-file", mode.prefers_file)];
    let ticked = Fields::of(
        ticks.into_iter().filter(|&(_, is_ticked)| is_ticked).map(|(name, _)| (name, "yes")),
    );
    let both = clashes.iter().map(|(ours, theirs)| {
        let theirs = theirs.as_ref().map_or(text!(messages, "clash-gone"), in_one_line);
        html! { bdi { (in_one_line(ours)) } small { (text!(messages, "clash-theirs", card = theirs)) } }
    });
    let is_package = draft.loaded().is_some_and(|loaded| loaded.history.is_some());
    let line = |card| html! { bdi { (in_one_line(card)) } };
    let before_and_after =
        changed.iter().map(|(old, new)| html! { del { (line(old)) } " " ins { (line(new)) } });
    let warnings = draft.loaded().map(|loaded| messages.warnings(loaded)).unwrap_or_default();
    let body = html! {
        p { strong { (messages.difference(difference)) } " " (text!(messages, "update-keeps")) }
        (parts::doubt_note(&warnings))
        @if is_package { p { (text!(messages, "update-package")) } }
        form data-preview {
            (form::hidden("go", Action::Compare)) (form::hidden("list", list.id))
            div.missing { @if mode.keeps_all || !removed.is_empty() { (form::tick(&ticked, "keep-all", text!(messages, "keep-missing"))) } }
            div.clashing { @if !clashes.is_empty() { (form::tick(&ticked, "prefer-file", text!(messages, "prefer-file", count = clashes.len()))) } }
        }
        div.actions {
            (button(Action::Update, &[], text!(messages, "update-yes"), "primary"))
            (button(Action::Draft, &[("draft", &draft.id)], text!(messages, "mend-list"), ""))
            (button(Action::Up, &[], text!(messages, "cancel"), ""))
        }
        @if !mode.prefers_file { (section(messages, "to-stay", text!(messages, "to-stay", count = clashes.len()), both)) }
        (section(messages, "to-remove", text!(messages, "to-remove", count = removed.len()), removed.iter().map(line)))
        (section(messages, "to-change", text!(messages, "to-change", count = changed.len()), before_and_after))
        (section(messages, "to-add", text!(messages, "to-add", count = added.len()), added.iter().map(line)))
    };
    frame::titled(text!(messages, "update-heading", name = &list.properties.name), "narrow", body)
}
