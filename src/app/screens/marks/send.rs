//! The ways to send some homework to pupils: a link, its QR code, slips and a file.

use maud::html;

use super::place::Place;
use crate::app::action::Action;
use crate::app::preferences::Preferences;
use crate::app::screens::{link, parts};
use crate::class::{Homework, SentLink};
use crate::formats::link::Site;
use crate::html::layout::Page;
use crate::messages::text;

/// The screen of the homework at a place, for the class of a name. It has a link if a site is known, and it needs no picture.
pub fn page(
    preferences: &Preferences,
    homework: &Homework,
    place: Place,
    class: &str,
    site: Option<&Site>,
    sent: Option<&SentLink>,
) -> Page {
    let messages = preferences.messages;
    let needs_media = homework.assignment.needs_media();
    let warnings = match sent {
        Some(sent) => messages.link_warnings(sent),
        None if needs_media => vec![text!(messages, "link-needs-media")],
        None => Vec::new(),
    };
    let slips = place.button(Action::Slips, text!(messages, "print-slips"), "");
    let address = sent.and_then(|sent| sent.address.as_deref());
    let title = text!(messages, "homework-for", class = class);
    let body = html! {
        (link::heading(messages, &homework.assignment))
        p.extent { (title) }
        (parts::doubt_note(&warnings))
        @if let Some(address) = address { (link::ways_to_send(preferences, address, Some(slips))) }
        div.actions {
            (place.button(Action::HomeworkFile, text!(messages, "save-as-hand-out"), if address.is_none() { "primary" } else { "" }))
            (place.button(Action::Marks, text!(messages, "see-marks"), ""))
        }
        p.aside { (text!(messages, "homework-holds")) }
        p.aside { (text!(messages, "hand-out-how")) }
        @match site {
            Some(site) if preferences.site.is_none() => (link::site_change(messages, site)),
            None if !needs_media => section.panel.spaced {
                h2 { (text!(messages, "site-question")) }
                p { (text!(messages, "site-how")) }
                (link::site_form(messages, ""))
            },
            _ => {}
        }
    };
    Page { title: format!("{title} · {}", homework.title()), class: "narrow link", body }
}
