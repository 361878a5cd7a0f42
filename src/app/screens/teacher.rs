//! What a teacher can make of some lists: a link, a hand-out, a game at the projector or a worksheet.

use maud::html;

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

/// The screen of a choice, with its form filled in.
pub fn page(messages: Messages, chosen: &Chosen, list: &Shown, fields: &Fields) -> Page {
    let body = html! {
        (parts::heading(messages, chosen))
        form data-preview {
            (form::hidden("go", Action::Teacher))
            button hidden { (text!(messages, "read-again")) }
            (parts::tag_boxes(messages, chosen))
            div.columns.spaced {
                section.panel {
                    h2 { (text!(messages, "choose-game")) }
                    (game_form::fields(messages, fields, Some(list), Venue::Page))
                    details {
                        summary { (text!(messages, "more")) }
                        (form::entry(fields, "seed", text!(messages, "field-seed"), String::new(), Some(u32::MAX.into())))
                        (form::interface(messages, fields))
                    }
                }
                div.stack {
                    section.panel {
                        h2 { (text!(messages, "for-pupils")) }
                        (form::tick(fields, "hide", text!(messages, "field-hide")))
                        div.actions { button.primary name="go" value=(Action::Link) { (text!(messages, "make-link")) } }
                        p.aside { (text!(messages, "link-how")) }
                        div.actions {
                            button name="go" value=(Action::HandOut) { (text!(messages, "make-hand-out")) }
                            button name="go" value=(Action::Scorm) { (text!(messages, "make-scorm")) }
                        }
                        p.aside { (text!(messages, "hand-out-how")) }
                    }
                    section.panel {
                        h2 { (text!(messages, "whole-class")) }
                        (game_form::teams(messages, fields.number("teams")))
                        div.actions { button name="go" value=(Action::Project) { (text!(messages, "play-here")) } }
                    }
                }
                section.panel {
                    h2 { (text!(messages, "on-paper")) }
                    (Paper::fields(messages, fields))
                    div.actions { button name="go" value=(Action::Print) { (text!(messages, "print-worksheet")) } }
                }
            }
        }
    };
    Page { title: text!(messages, "for-teachers"), class: "wide", body }
}
