//! The document around each of the page's screens, and the pieces that they share.

use maud::{Markup, html};

use crate::app::action::Action;
use crate::html::form::hidden;
use crate::html::layout::Page;
use crate::messages::{Messages, text};

/// A whole document, which leads home if it `has_home`, and has some `notes` at its top.
pub fn document(
    messages: Messages,
    Page { title, class, body }: Page,
    has_home: bool,
    notes: &[String],
) -> String {
    let page = html! {
        html lang=(messages.tag()) dir=(text!(messages, "interface-direction")) {
            head { title { (title) " · guesswork" } }
            body class=(class) { main {
                div.top {
                    span.brand dir="ltr" { span { "guess" } "work" }
                    @if has_home { (button(Action::Home, &[], text!(messages, "home"), "quiet")) }
                }
                div.notes role="status" {
                    p #not-stored .note hidden { (text!(messages, "not-stored")) }
                    @for note in notes { p.note dir="auto" { (note) } }
                }
                (body)
                div #busy role="status" hidden {
                    label { (text!(messages, "working")) progress {} }
                    button type="button" { (text!(messages, "cancel")) }
                }
            } }
        }
    };
    page.into_string()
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
    form(
        action,
        fields,
        html! { button.starter { i aria-hidden="true" { (sign) } strong { (name) } " " span { (summary) } } },
    )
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
        h1 { (heading) }
        p { (warning) }
        div.actions { (yes) (button(back, &[], text!(messages, "cancel"), "")) }
    };
    Page { title: heading, class: "narrow", body }
}

/// A result as text, to copy or save.
pub fn share(messages: Messages, lines: &[String]) -> Markup {
    html! {
        section.share {
            h2 { (text!(messages, "your-result")) }
            pre #result dir="auto" { (lines.join("\n")) }
            div.actions {
                button #copy type="button" data-done=(text!(messages, "copied")) aria-live="polite" { (text!(messages, "copy")) }
                button #save type="button" { (text!(messages, "save-file")) }
            }
        }
    }
}
