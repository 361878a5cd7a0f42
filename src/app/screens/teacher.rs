//! What a teacher can make of some lists: homework, a link, a hand-out, a game at the projector or a worksheet.

use maud::{Markup, html};

use super::parts;
use crate::app::action::Action;
use crate::app::choice::Chosen;
use crate::class::Venue;
use crate::html::fields::Fields;
use crate::html::form;
use crate::html::game_form::{self, Shown};
use crate::html::layout::Page;
use crate::html::worksheet::Paper;
use crate::messages::{Messages, text};
use crate::session::is_spelling_list;

/// The screen of a choice, with its form filled in. These are the mark book's `classes`. The form `is_new` if it has
/// never been used on these lists.
pub fn page(
    messages: Messages,
    chosen: &Chosen,
    list: &Shown,
    classes: &[(i64, String)],
    fields: &Fields,
    is_new: bool,
) -> Page {
    let body = html! {
        (parts::heading(messages, chosen))
        form data-preview {
            (form::hidden("go", Action::Teacher))
            button hidden { (text!(messages, "read-again")) }
            (parts::tag_boxes(messages, chosen))
            @if is_new { (game_form::sentence_note(messages, &list.loaded)) }
            div.columns.spaced {
                section.panel {
                    h2 { (text!(messages, "choose-game")) }
                    (game_form::fields(messages, fields, Some(list), Venue::Page))
                    (form::tick(fields, "hide", text!(messages, "field-hide")))
                    details {
                        summary { (text!(messages, "more")) }
                        (form::entry(fields, "seed", text!(messages, "field-seed"), String::new(), Some(u32::MAX.into())))
                        (form::interface(messages, fields))
                    }
                }
                div.stack {
                    section.panel {
                        h2 { (text!(messages, "homework")) }
                        (class_fields(messages, classes, fields))
                        div.actions { button.primary name="go" value=(Action::SetHomework) { (text!(messages, "set-homework")) } }
                        p.aside { (text!(messages, "homework-how")) }
                    }
                    section.panel {
                        h2 { (text!(messages, "for-pupils")) }
                        div.actions { button name="go" value=(Action::Link) { (text!(messages, "make-link")) } }
                        p.aside { (text!(messages, "link-how")) }
                        div.actions {
                            button name="go" value=(Action::HandOut) { (text!(messages, "make-hand-out")) }
                            button name="go" value=(Action::Scorm) { (text!(messages, "make-scorm")) }
                        }
                        p.aside { (text!(messages, "hand-out-how")) }
                    }
                }
                div.stack {
                    section.panel {
                        h2 { (text!(messages, "whole-class")) }
                        (game_form::teams(messages, fields.number("teams")))
                        div.actions { button name="go" value=(Action::Project) { (text!(messages, "play-here")) } }
                    }
                    section.panel {
                        h2 { (text!(messages, "on-paper")) }
                        (Paper::fields(messages, fields, is_spelling_list(&list.loaded)))
                        div.actions { button name="go" value=(Action::Print) { (text!(messages, "print-worksheet")) } }
                    }
                }
            }
        }
    };
    Page { title: text!(messages, "for-teachers"), class: "wide", body }
}

/// The value of the field `class` for one that is not in the mark book yet.
const NEW_CLASS: &str = "new";

/// The choice of one of some classes, or the name of a new one.
fn class_fields(messages: Messages, classes: &[(i64, String)], fields: &Fields) -> Markup {
    let mut choices: Vec<form::Choice> =
        classes.iter().map(|(id, name)| (id.to_string(), name.clone())).collect();
    choices.push((NEW_CLASS.to_owned(), text!(messages, "new-class")));
    html! {
        @if !classes.is_empty() { (form::select(fields, "class", text!(messages, "class"), &choices)) }
        @if classes.is_empty() || fields.sent("class") == Some(NEW_CLASS) {
            (form::entry(fields, "class-name", text!(messages, "class-name"), text!(messages, "usual-class"), None))
        }
    }
}
