//! The form on which a host sees how a list was read, mends that, and chooses the game.

use maud::{Markup, html};

use super::{HOST_MESSAGES, frame, host_path};
use crate::class::Venue;
use crate::html::fields::Fields;
use crate::html::game_form::{self, Shown};
use crate::html::worksheet::Paper;
use crate::html::{form, layout, preview, reading_form};
use crate::messages::text;
use crate::session::is_spelling_list;

/// The page of a list at `path`. `list` is what was read, if anything could be.
pub fn page(
    key: &str,
    path: &str,
    fields: &Fields,
    list: Option<&Shown>,
    problem: Option<&str>,
) -> Markup {
    let loaded = list.map(|list| &list.loaded);
    let deck_name = loaded.map(|loaded| loaded.deck.name.clone()).unwrap_or_default();
    let body = html! {
        p { a href=(host_path(key)) { (text!(HOST_MESSAGES, "choose-another-list")) } }
        h1 { (text!(HOST_MESSAGES, "list-heading")) }
        (layout::alert(problem))
        div.preview { @if let Some(loaded) = loaded { (preview::of(HOST_MESSAGES, loaded)) } }
        // Enter presses a form's first button, which only reads the list again.
        form.columns.spaced action=(path) data-preview {
            section.panel {
                h2 { (text!(HOST_MESSAGES, "mend-heading")) }
                (reading_form::fields(HOST_MESSAGES, fields, loaded))
                div.actions { button { (text!(HOST_MESSAGES, "read-again")) } }
            }
            section.panel {
                h2 { (text!(HOST_MESSAGES, "choose-game")) }
                @if let Some(loaded) = loaded { (game_form::sentence_note(HOST_MESSAGES, loaded)) }
                (game_form::fields(HOST_MESSAGES, fields, list, Venue::Room))
                (form::entry(fields, "name", text!(HOST_MESSAGES, "room-name"), deck_name, None))
                (form::tick(fields, "hide", text!(HOST_MESSAGES, "field-hide")))
                div.actions { button.primary formmethod="post" { (text!(HOST_MESSAGES, "open-room")) } }
            }
            section.panel {
                h2 { (text!(HOST_MESSAGES, "on-paper")) }
                (Paper::fields(HOST_MESSAGES, fields, loaded.is_some_and(is_spelling_list)))
                (form::interface(HOST_MESSAGES, fields))
                div.actions { button formaction={ (path) "/worksheet" } { (text!(HOST_MESSAGES, "print-worksheet")) } }
            }
        }
    };
    frame::page(HOST_MESSAGES, text!(HOST_MESSAGES, "list-title"), "wide", body)
}
