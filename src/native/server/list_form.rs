//! The form on which a host sees how a list was read, mends that, and chooses the game.

use maud::{Markup, html};

use super::{WORDS, frame, host_path};
use crate::class::Venue;
use crate::html::fields::Fields;
use crate::html::game_form::{self, Shown};
use crate::html::worksheet::Paper;
use crate::html::{form, layout, preview, reading_form};
use crate::messages::text;

/// The page of a list at `path`. `list` is what was read, if anything could be.
pub fn page(
    key: &str,
    path: &str,
    fields: &Fields,
    list: Option<&Shown>,
    problem: Option<&str>,
) -> Markup {
    let loaded = list.map(|list| &list.loaded);
    let body = html! {
        p { a href=(host_path(key)) { (text!(WORDS, "choose-another-list")) } }
        h1 { (text!(WORDS, "list-heading")) }
        (layout::alert(problem))
        div.preview { @if let Some(loaded) = loaded { (preview::of(WORDS, loaded)) } }
        // Enter presses a form's first button, which only reads the list again.
        form.columns.spaced action=(path) data-preview {
            section.panel {
                h2 { (text!(WORDS, "mend-heading")) }
                (reading_form::fields(WORDS, fields, loaded))
                div.actions { button { (text!(WORDS, "read-again")) } }
            }
            section.panel {
                h2 { (text!(WORDS, "choose-game")) }
                (game_form::fields(WORDS, fields, list, Venue::Room))
                (form::entry(fields, "name", text!(WORDS, "room-name"), loaded.map(|loaded| loaded.deck.name.clone()).unwrap_or_default(), None))
                (form::tick(fields, "hide", text!(WORDS, "field-hide")))
                div.actions { button.primary formmethod="post" { (text!(WORDS, "open-room")) } }
            }
            section.panel {
                h2 { (text!(WORDS, "on-paper")) }
                (Paper::fields(WORDS, fields))
                (form::interface(WORDS, fields))
                div.actions { button formaction={ (path) "/worksheet" } { (text!(WORDS, "print-worksheet")) } }
            }
        }
    };
    frame::page(WORDS, text!(WORDS, "list-title"), "wide", body)
}
