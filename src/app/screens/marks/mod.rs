//! The mark book's screens, and its first page.

pub mod class;
pub mod collect;
pub mod homework;
mod pieces;
mod place;
pub mod pupil;
pub mod send;

use chrono::NaiveDate;
use maud::html;
pub use pieces::NEW_PUPIL;
pub use place::Place;

use super::frame;
use crate::app::action::Action;
use crate::html::layout::Page;
use crate::messages::{Messages, text};

/// The name of a file that is of a class.
pub fn file_name(class: &str, title: &str, date: NaiveDate, ending: &str) -> String {
    format!("{class} - {title} - {date}.{ending}")
}

/// The first page, with the id, the name and the number of pupils of each class.
pub fn book_page(messages: Messages, classes: &[(i64, String, usize)]) -> Page {
    let body = html! {
        @if classes.is_empty() { p { (text!(messages, "mark-book-how")) } }
        div.shelf {
            @for (id, name, pupils) in classes {
                (Place::Class(*id).form(Action::Marks, html! {
                    button { strong { bdi { (name) } } " " span { (text!(messages, "pupils", count = *pupils)) } }
                }))
            }
        }
        div.actions { (Place::Book.button(Action::Collect, text!(messages, "collect"), if classes.is_empty() { "" } else { "primary" })) }
        section.panel.spaced {
            h2 { (text!(messages, "new-class")) }
            (pieces::class_form(messages, Place::Book, "", 0))
        }
        p.aside { (text!(messages, "only-in-browser")) }
    };
    frame::titled(text!(messages, "mark-book"), "narrow", body)
}
