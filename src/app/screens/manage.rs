//! What is done to a kept list as a whole: its name and language, its file, a copy and its removal.

use maud::{Markup, html};

use super::frame::{self, button};
use super::parts;
use crate::app::action::Action;
use crate::app::choice::Chosen;
use crate::html::fields::Fields;
use crate::html::layout::Page;
use crate::html::reading_form;
use crate::library::LONGEST_NAME;
use crate::messages::{Messages, text};

/// The screen of a list, whose file may still be stored.
pub fn page(messages: Messages, chosen: &Chosen, undo_buttons: Markup, has_file: bool) -> Page {
    let on_it = chosen.choice.fields();
    let deck = &chosen.loaded.deck;
    let language = Fields::of([("language", deck.alphabet.tag().unwrap_or_default())]);
    let settings = html! {
        label for="name" { (text!(messages, "list-name")) }
        input #name name="name" value=(deck.name) maxlength=(LONGEST_NAME) dir="auto" autocomplete="off";
        (reading_form::language(messages, &language, text!(messages, "language-not-set")))
        div.actions { button.primary { (text!(messages, "save")) } }
    };
    let body = html! {
        (parts::heading(messages, chosen))
        div.stack {
            section.panel { (frame::form(Action::Rename, &on_it, settings)) }
            section.panel {
                p.aside { (text!(messages, "update-how")) }
                div.actions {
                    (parts::file_button(Action::UpdateFromFile, &on_it, text!(messages, "update-from-file"), false))
                    @if has_file { (button(Action::OpenKeptFile, &on_it, text!(messages, "mend-list"), "")) }
                }
            }
        }
        div.actions {
            (button(Action::Export, &on_it, text!(messages, "export"), ""))
            (button(Action::Duplicate, &on_it, text!(messages, "duplicate"), ""))
            (button(Action::Remove, &on_it, text!(messages, "remove-list"), "danger"))
            (undo_buttons)
        }
    };
    Page { title: text!(messages, "manage-list"), class: "narrow", body }
}
