//! Pieces that the screens of lists share.

use std::ops::RangeInclusive;

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::frame;
use crate::app::action::Action;
use crate::app::choice::{Chosen, TAG};
use crate::decks::table;
use crate::engine::deck::{Card, Field};
use crate::html::form::hidden;
use crate::library::{Change, ListId};
use crate::messages::{Messages, text};

/// With fewer tags than this or more, they are folded away until one is chosen.
const TAGS_IN_VIEW: RangeInclusive<usize> = 2..=12;

/// What some lists have to review today.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
pub struct Workload {
    /// How many cards are due, within the day's limit.
    pub due: usize,
    /// How many are new.
    pub new: usize,
    /// How many more are due, and wait for tomorrow.
    pub held_back: usize,
}

impl Workload {
    /// That of several lists together.
    pub fn of_all<'w>(lists: impl IntoIterator<Item = &'w (String, Self)>) -> Self {
        let mut all = Self::default();
        for (_, own) in lists {
            all.due += own.due;
            all.new += own.new;
            all.held_back += own.held_back;
        }
        all
    }
}

/// One of the player's lists.
pub struct Listed {
    /// Its id.
    pub id: ListId,
    /// Its name.
    pub name: String,
    /// How many cards it has.
    pub card_count: usize,
    /// What it has for today.
    pub workload: Workload,
    /// The stamp of the change that removed it, if one did.
    pub removal: Option<i64>,
}

/// The heading of a choice: its lists, and how many cards it has.
pub fn heading(messages: Messages, chosen: &Chosen) -> Markup {
    html! { h1 { bdi { (chosen.name()) } " " small { (text!(messages, "cards", count = chosen.loaded.deck.len())) } } }
}

/// A box to tick for each tag of some lists, for a form that names those.
pub fn tag_boxes(messages: Messages, chosen: &Chosen) -> Markup {
    let is_ticked = |tag: &str| chosen.choice.tags().any(|own| own == tag);
    let is_open =
        TAGS_IN_VIEW.contains(&chosen.tags.len()) || chosen.tags.iter().any(|tag| is_ticked(tag));
    html! {
        @for (name, value) in chosen.choice.untagged().fields() { (hidden(name, value)) }
        @if !chosen.tags.is_empty() {
            details.tags open[is_open] {
                summary { (text!(messages, "choose-tags")) }
                div.chips {
                    @for tag in &chosen.tags {
                        label.chip { input type="checkbox" name={ (TAG) (tag) } value="yes" checked[is_ticked(tag)]; bdi { (tag) } }
                    }
                }
            }
        }
    }
}

/// The buttons that take back a list's last change and its last undo, where it has those.
pub fn undo_buttons(
    messages: Messages,
    list: ListId,
    change: Option<Change>,
    undo: Option<i64>,
) -> Markup {
    html! {
        @if let Some(Change { stamp, kind }) = change {
            (frame::undo(list, stamp, text!(messages, "undo-what", what = messages.change(kind)), ""))
        }
        @if let Some(stamp) = undo { (frame::undo(list, stamp, text!(messages, "redo"), "")) }
    }
}

/// A button that has the user choose files, and sends them with an action and some fields.
pub fn file_button(
    action: Action,
    fields: &[(&str, &str)],
    label: String,
    takes_several: bool,
) -> Markup {
    // The browser's own button would be in the browser's language.
    frame::form(
        action,
        fields,
        html! {
            label.button.file { (label) input #file type="file" multiple[takes_several]; }
        },
    )
}

/// The note of what is doubtful about how a list was read, if anything is.
pub fn doubt_note(doubts: &[String]) -> Markup {
    html! { @if !doubts.is_empty() { ul.note { @for doubt in doubts { li { (doubt) } } } } }
}

/// The head of a table of cards.
pub fn table_head(messages: Messages, fields: &[Field]) -> Markup {
    html! { thead { tr { @for &field in fields { th { (messages.field(field)) } } } } }
}

/// A card as a row of such a table, with a remark under its answer if it is doubtful.
pub fn table_row(card: &Card, fields: &[Field], doubt: Option<String>) -> Markup {
    html! {
        tr class=(if doubt.is_some() { "line doubtful" } else { "line" }) {
            @for (at, &field) in fields.iter().enumerate() {
                td {
                    bdi { (table::cell(card, field)) }
                    @if at == 0 { (media_sign(card)) }
                    @if let Some(doubt) = doubt.as_ref().filter(|_| at == 0) { small { (doubt) } }
                }
            }
        }
    }
}

/// A row of such a table that is no card: its text, and why.
pub fn other_row(text: &str, why: String, width: usize) -> Markup {
    html! { tr.line.skipped { td colspan=(width) { bdi { (text) } small { (why) } } } }
}

/// The signs that a card has a picture or a sound.
pub fn media_sign(card: &Card) -> Markup {
    html! {
        @if card.media().any(|name| !Card::is_sound(name)) { " ▣" }
        @if card.media().any(|name| Card::is_sound(name)) { " ♪" }
    }
}

/// A table in a box that scrolls sideways, under a name for screen readers.
pub fn scrolling(label: String, inside: Markup) -> Markup {
    html! { div.scroll tabindex="0" role="group" aria-label=(label) { table.rows { (inside) } } }
}

/// The field of a search, which is sent as it is typed.
pub fn search_box(messages: Messages, search: &str) -> Markup {
    html! {
        input #search type="search" name="search" value=(search) data-live dir="auto" autocomplete="off"
            aria-label=(text!(messages, "search")) placeholder=(text!(messages, "search"));
    }
}

/// A field for a list's text. What is typed in it is sent as it is, and at once.
pub fn text_area(messages: Messages, text: &str) -> Markup {
    // A browser drops the first line break of a text area.
    html! {
        textarea #text name="text" data-live rows="5" dir="auto" aria-label=(text!(messages, "edit-text"))
            spellcheck="false" autocapitalize="off" autocorrect="off" autofocus[text.is_empty()] { "\n" (text) }
    }
}
