//! The document around each of the page's screens, and the pieces that they share.

use maud::{Markup, html};

use crate::app::action::Action;
use crate::html::comfort;
use crate::html::form::hidden;
use crate::html::layout::{self, Page};
use crate::library::ListId;
use crate::messages::{Messages, text};

/// Something that a screen has to say.
#[derive(Clone)]
pub struct Note {
    text: String,
    /// Whether it says what was just done, and so must be in view wherever that was.
    is_result: bool,
    /// The list and the stamp of the change that it offers to undo.
    undo: Option<(ListId, i64)>,
    /// Whether that change was an undo.
    is_redo: bool,
}

impl Note {
    /// A note for the top of the screen.
    pub fn plain(text: String) -> Self {
        Self { text, is_result: false, undo: None, is_redo: false }
    }

    /// A note of what was just done.
    pub fn result(text: String, undo: Option<(ListId, i64)>) -> Self {
        Self { text, is_result: true, undo, is_redo: false }
    }

    /// Such a note that offers to take back an undo.
    pub fn with_redo(text: String, undo: Option<(ListId, i64)>) -> Self {
        Self { is_redo: true, ..Self::result(text, undo) }
    }
}

/// A whole document, from which Back leads to `depth` other screens.
pub fn document(
    messages: Messages,
    Page { title, class, body }: Page,
    depth: usize,
    notes: &[Note],
) -> String {
    let page = html! {
        html lang=(messages.tag()) dir=(text!(messages, "interface-direction")) {
            head { title { (title) " · guesswork" } }
            body class=(class) { main {
                div.top {
                    span.brand dir="ltr" { span { "guess" } "work" }
                    (comfort::dialog(messages))
                    @if depth > 1 { (button(Action::Up, &[], text!(messages, "back"), "quiet")) }
                    @if depth > 0 { (button(Action::Home, &[], text!(messages, "home"), "quiet")) }
                }
                div.notes role="status" {
                    p #not-stored .note hidden { (text!(messages, "not-stored")) }
                    @for note in notes.iter().filter(|note| !note.is_result) { p.note { (note.text) } }
                }
                (body)
                div.results role="status" {
                    @for note in notes.iter().filter(|note| note.is_result) {
                        div.result-note {
                            span { (note.text) }
                            @if let Some((list, stamp)) = note.undo {
                                (undo(list, stamp, if note.is_redo { text!(messages, "redo") } else { text!(messages, "undo") }, "quiet"))
                            }
                        }
                    }
                }
                div #busy role="status" hidden {
                    label { (text!(messages, "working")) progress {} }
                    button type="button" { (text!(messages, "cancel")) }
                }
            } }
        }
    };
    page.into_string()
}

/// A page with why the last form was refused, if it was.
pub fn with_alert(page: Page, alert: Option<&str>) -> Page {
    Page { body: html! { div.alerts { (layout::alert(alert)) } (page.body) }, ..page }
}

/// A page of some class that has its title as its heading.
pub fn titled(title: String, class: &'static str, body: Markup) -> Page {
    Page { body: html! { h1 { (title) } (body) }, title, class }
}

/// The button that undoes the change to a list that has a stamp.
pub fn undo(list: ListId, stamp: i64, label: String, class: &str) -> Markup {
    button(
        Action::Undo,
        &[("list", &list.to_string()), ("stamp", &stamp.to_string())],
        label,
        class,
    )
}

/// A form that asks for an action, with some more fields.
pub fn form(action: Action, fields: &[(&str, &str)], inside: Markup) -> Markup {
    html! { form.go data-action=(action) { (hidden("go", action)) @for (name, value) in fields { (hidden(name, value)) } (inside) } }
}

/// Such a form with one button.
pub fn button(action: Action, fields: &[(&str, &str)], label: String, class: &str) -> Markup {
    form(action, fields, html! { button class=(class) { bdi { (label) } } })
}

/// Such a form as a large button, with a sign, a name and a few words on what it is.
pub fn tile(
    action: Action,
    fields: &[(&str, &str)],
    sign: &str,
    name: String,
    summary: String,
) -> Markup {
    form(action, fields, html! { button.starter { (tile_face(sign, name, summary)) } })
}

/// What is on such a button.
pub fn tile_face(sign: &str, name: String, summary: String) -> Markup {
    html! { i aria-hidden="true" { (sign) } strong { (name) } " " span { (summary) } }
}

/// A screen that asks before something is lost. To decline goes `back`.
pub fn question(
    messages: Messages,
    heading: String,
    warning: String,
    yes: Markup,
    back: Action,
) -> Page {
    let body = html! {
        p { (warning) }
        div.actions { (yes) (button(back, &[], text!(messages, "cancel"), "")) }
    };
    titled(heading, "narrow", body)
}

/// The button that copies the screen's `#result`.
pub fn copy_button(messages: Messages, label: String, class: &str) -> Markup {
    html! { button #copy class=(class) type="button" data-done=(text!(messages, "copied")) aria-live="polite" { (label) } }
}

/// A result as text, to copy or save.
pub fn share(messages: Messages, lines: &[String]) -> Markup {
    html! {
        section.share {
            h2 { (text!(messages, "your-result")) }
            pre #result dir="auto" { (lines.join("\n")) }
            div.actions {
                (copy_button(messages, text!(messages, "copy"), ""))
                button #save type="button" { (text!(messages, "save-file")) }
            }
        }
    }
}
