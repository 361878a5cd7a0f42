//! What is done to a kept list as a whole: its name and language, its file, its way to Anki, a copy and its removal.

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
pub fn page(
    messages: Messages,
    chosen: &Chosen,
    join_offer: Option<Markup>,
    undo_buttons: Markup,
    has_file: bool,
) -> Page {
    let on_it = chosen.choice.fields();
    let deck = &chosen.loaded.deck;
    let language = Fields::default().with("language", deck.alphabet.full_tag().unwrap_or_default());
    let settings = html! {
        label for="name" { (text!(messages, "list-name")) }
        input #name name="name" value=(deck.name) maxlength=(LONGEST_NAME) dir="auto" autocomplete="off";
        (reading_form::language(messages, &language, text!(messages, "language-not-set")))
        div.actions { button.primary { (text!(messages, "save")) } }
    };
    let body = html! {
        (parts::heading(messages, chosen))
        @if let Some(offer) = join_offer { section.panel.twin { (offer) } }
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
            (button(Action::ToAnki, &on_it, text!(messages, "to-anki"), ""))
            (button(Action::Duplicate, &on_it, text!(messages, "duplicate"), ""))
            (button(Action::Remove, &on_it, text!(messages, "remove-list"), "danger"))
            (undo_buttons)
        }
    };
    Page { title: text!(messages, "manage-list"), class: "narrow", body }
}

/// The steps that take a list to Anki, with what is said of its package once that is `saved`.
pub fn to_anki(messages: Messages, chosen: &Chosen, saved: &[String]) -> Page {
    let [first, delete, import] = messages.anki_steps();
    let body = html! {
        (parts::heading(messages, chosen))
        p { (text!(messages, "to-anki-how")) }
        ol.steps {
            li { (first) }
            li {
                (button(Action::SavePackage, &chosen.choice.fields(), text!(messages, "save-package"), "primary"))
                div role="status" { @for line in saved { p.note { (line) } } }
            }
            li { (delete) }
            li { (import) }
        }
    };
    Page { title: text!(messages, "to-anki"), class: "narrow", body }
}
