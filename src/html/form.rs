//! The parts that forms are made of. Each shows what was last sent for it.

use maud::{Markup, html};

use super::fields::Fields;
use crate::messages::{Messages, text};

/// One choice of a list: its value and its name.
pub type Choice = (String, String);

/// A labelled list of choices.
pub fn select(fields: &Fields, name: &str, label: String, choices: &[Choice]) -> Markup {
    html! {
        div {
            label for=(name) { (label) }
            select id=(name) name=(name) {
                @for (value, shown) in choices {
                    option value=(value) selected[fields.sent(name) == Some(value)] { (shown) }
                }
            }
        }
    }
}

/// A labelled field of text, or of a number up to `most`. `empty` is what it counts as when it is.
pub fn entry(
    fields: &Fields,
    name: &str,
    label: String,
    empty: String,
    most: Option<u64>,
) -> Markup {
    html! {
        div {
            label for=(name) { (label) }
            input id=(name) name=(name) value=[fields.sent(name)] placeholder=(empty) dir="auto"
                type=(if most.is_some() { "number" } else { "text" })
                min=[most.map(|_| 1)] max=[most];
        }
    }
}

/// A box to tick.
pub fn tick(fields: &Fields, name: &str, label: String) -> Markup {
    html! {
        label.choice {
            input type="checkbox" name=(name) value="yes" checked[fields.filled(name).is_some()];
            span { (label) }
        }
    }
}

/// A field that is sent without being shown.
pub fn hidden(name: &str, value: impl ToString) -> Markup {
    html! { input type="hidden" name=(name) value=(value.to_string()); }
}

/// The list of languages for the interface.
pub fn interface(messages: Messages, fields: &Fields) -> Markup {
    let mut choices = vec![(String::new(), text!(messages, "as-browser"))];
    choices.extend(Messages::all().map(|own| (own.tag().to_owned(), text!(own, "interface-name"))));
    select(fields, "interface", text!(messages, "field-interface"), &choices)
}

/// The language that was chosen from that list, if one was.
pub fn interface_in(fields: &Fields) -> Option<Messages> {
    Messages::tagged(fields.sent("interface")?)
}
