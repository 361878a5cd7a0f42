//! The edits that lost, where a card was edited on two devices.

use maud::{Markup, html};

use super::{frame, parts};
use crate::app::action::Action;
use crate::app::choice::Chosen;
use crate::app::editor::CARDS_TO_A_PAGE;
use crate::decks::table::in_one_line;
use crate::html::layout::Page;
use crate::library::{ListId, OtherVersion};
use crate::messages::{Messages, text};

/// The button that leads to a list's, if it has any.
pub fn button(messages: Messages, list: ListId, count: usize) -> Markup {
    let label = text!(messages, "other-versions", count = count);
    html! { @if count > 0 { (frame::button(Action::Versions, &[("list", &list.to_string())], label, "")) } }
}

/// The screen of a list's, the latest first.
pub fn page(messages: Messages, chosen: &Chosen, versions: &[OtherVersion]) -> Page {
    let more = versions.len().saturating_sub(CARDS_TO_A_PAGE);
    let take = |version: &OtherVersion| {
        let card = version.card.to_string();
        let stamp = version.stamp.to_string();
        let fields = [&chosen.choice.fields()[..], &[("card", &card), ("stamp", &stamp)]].concat();
        frame::button(Action::TakeVersion, &fields, text!(messages, "take-version"), "")
    };
    let body = html! {
        (parts::heading(messages, chosen))
        @if versions.is_empty() {
            p { (text!(messages, "no-other-versions")) }
        } @else {
            p { (text!(messages, "versions-how")) }
            ul.changes.news {
                @for version in versions.iter().rev().take(CARDS_TO_A_PAGE) {
                    li {
                        small { (messages.current_version(version)) }
                        strong { bdi { (in_one_line(&version.other)) } }
                        (take(version))
                    }
                }
                @if more > 0 { li { (text!(messages, "skipped-more", count = more)) } }
            }
        }
    };
    Page { title: text!(messages, "other-versions", count = versions.len()), class: "narrow", body }
}
