//! Backups: the screen that saves and merges them, what the first screen says of them, and what came in from one.

use chrono::NaiveDate;
use maud::{Markup, html};

use super::frame::{self, button};
use super::parts::{self, Listed};
use crate::app::action::Action;
use crate::app::choice::Choice;
use crate::app::preferences::Preferences;
use crate::html::layout::Page;
use crate::library::{ListId, ListNews, Merged, News, Twin};
use crate::messages::{Messages, text};

/// When the `last` backup was.
fn when(messages: Messages, last: Option<NaiveDate>) -> String {
    match last {
        Some(date) => text!(messages, "last-backup", date = date.to_string()),
        None => text!(messages, "no-backup-yet"),
    }
}

/// The note that much would be lost.
pub fn reminder(messages: Messages, last: Option<NaiveDate>) -> Markup {
    html! {
        div.note.reminder {
            span { (text!(messages, "backup-reminder")) " " (when(messages, last)) }
            (button(Action::Backup, &[], text!(messages, "save-backup"), ""))
        }
    }
}

/// The warning that Safari deletes what is stored, where that is so.
pub fn safari_warning(preferences: &Preferences) -> Markup {
    html! { @if preferences.browser.clears_unvisited { p.note { (text!(preferences.messages, "safari-clears")) } } }
}

/// Where a player's work is, and when the `last` backup was.
pub fn standing(messages: Messages, last: Option<NaiveDate>) -> Markup {
    html! { p.aside { (text!(messages, "only-in-browser")) " " (when(messages, last)) } }
}

/// The screen that saves, shares and opens a backup.
pub fn page(preferences: &Preferences, last: Option<NaiveDate>) -> Page {
    let messages = preferences.messages;
    let browser = preferences.browser;
    let storage = if browser.is_persistent {
        text!(messages, "storage-lasts")
    } else {
        text!(messages, "storage-may-go")
    };
    let body = html! {
        div.stack {
            section.panel {
                h2 { (text!(messages, "from-this-device")) }
                p { (text!(messages, "backup-how")) }
                div.actions {
                    (button(Action::Backup, &[], text!(messages, "save-backup"), "primary"))
                    @if browser.can_share { (button(Action::ShareBackup, &[], text!(messages, "share-backup"), "")) }
                }
                p.aside { (when(messages, last)) }
            }
            section.panel {
                h2 { (text!(messages, "to-this-device")) }
                p { (text!(messages, "merge-how")) }
                div.actions { (parts::file_button(Action::Merge, &[], text!(messages, "open-backup"), false)) }
            }
        }
        p.aside { (text!(messages, "only-in-browser")) " " (storage) }
        (safari_warning(preferences))
    };
    frame::titled(text!(messages, "backups"), "narrow", body)
}

/// What came in from the backup in a `file`. These are the `lists` now, and this many cards are `due`.
pub fn merged(
    messages: Messages,
    file: &str,
    merged: &Merged,
    lists: &[Listed],
    due: usize,
) -> Page {
    let body = html! {
        p { bdi { (file) } }
        p { strong { (messages.merged(merged)) } }
        @if !merged.marks.orphans.is_empty() { p.note { (text!(messages, "merged-orphans")) } }
        @if !merged.lists.is_empty() {
            ul.changes.news { @for news in &merged.lists { li { (list_news(messages, news, lists)) } } }
        }
        @for name in &merged.without_media { p.note { (text!(messages, "package-not-here", name = name)) } }
        div.actions {
            @if due > 0 {
                @let label = format!("{} · {}", text!(messages, "review"), text!(messages, "review-summary", count = due));
                (button(Action::Review, &[], label, "primary"))
            }
            (button(Action::Up, &[], text!(messages, "merge-done"), if due > 0 { "" } else { "primary" }))
        }
    };
    frame::titled(text!(messages, "merged-heading"), "narrow", body)
}

/// What happened to one list, with the way to take back a removal, join it to its twin or see the edits that lost.
fn list_news(messages: Messages, news: &ListNews, lists: &[Listed]) -> Markup {
    let removal = lists.iter().find(|list| list.id == news.id).and_then(|list| list.removal);
    html! {
        strong { bdi { (news.name) } }
        @let is_only_a_clash = news.clashes > 0 && matches!(&news.news, News::Changed { difference, old_name: None } if difference.is_empty());
        @if !is_only_a_clash { small { (messages.list_news(&news.news)) } }
        @if let (News::Removed, Some(stamp)) = (&news.news, removal) {
            (frame::undo(news.id, stamp, text!(messages, "put-back"), ""))
        } @else if let Some(twin) = &news.twin {
            (join_offer(messages, news.id, twin))
        } @else if news.clashes > 0 {
            p.note { (messages.clashes(news.clashes)) }
            (button(Action::Versions, &[("list", &news.id.to_string())], text!(messages, "see-versions"), ""))
        }
    }
}

/// The offer to join a list to its twin.
pub fn join_offer(messages: Messages, list: ListId, twin: &Twin) -> Markup {
    html! {
        p.note { (text!(messages, "twin", name = &twin.name)) }
        (button(Action::Join, &Choice::of_lists([list, twin.id]).fields(), text!(messages, "join-lists"), ""))
    }
}
