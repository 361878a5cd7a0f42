//! A list's two screens: how it was read, and all that can be done with it.

use maud::html;

use super::frame::{button, tile};
use super::home::{daily_result, daily_tile, sign};
use super::lists::{self, List};
use crate::decks::LoadedDeck;
use crate::engine::settings::Game;
use crate::html::fields::Fields;
use crate::html::game_form::{self, Shown};
use crate::html::layout::{self, Page};
use crate::html::worksheet::Paper;
use crate::html::{form, preview, reading_form};
use crate::messages::{Messages, text};
use crate::session::{Daily, DeckName, Venue};

/// How a list was read, if it could be, with the ways to mend that and to keep it. `former` is its name if it
/// is kept already.
pub fn reading(
    messages: Messages,
    list: &List,
    former: Option<&str>,
    loaded: Option<&LoadedDeck>,
    alert: Option<&str>,
) -> Page {
    let replaces = former != Some(&list.name) && lists::exists(&lists::address_of(&list.name));
    let body = html! {
        h1 { (text!(messages, "open-list")) }
        (layout::alert(alert))
        // Enter presses a form's first button, which only reads the list again.
        form data-preview {
            (form::hidden("go", "read"))
            button hidden { (text!(messages, "read-again")) }
            div.entry {
                label for="name" { (text!(messages, "list-name")) }
                div.row {
                    input #name name="name" value=(list.name) required maxlength="60" dir="auto";
                    button.primary name="go" value="keep" disabled[loaded.is_none()] { (text!(messages, "keep-list")) }
                }
                @if replaces { p.note { (text!(messages, "replaces-list")) } }
            }
            div.preview { @if let Some(loaded) = loaded { (preview::of(messages, loaded)) } }
            section.panel.spaced {
                h2 { (text!(messages, "mend-heading")) }
                (reading_form::fields(messages, &list.reading, loaded))
            }
        }
    };
    Page { title: text!(messages, "open-list"), class: "wide", body }
}

/// The games on a list, and what a teacher can make of it. It `has_voice` if it can be dictated.
pub fn menu(
    messages: Messages,
    list: &Shown,
    daily: &Daily,
    fields: &Fields,
    has_voice: bool,
    alert: Option<&str>,
) -> Page {
    let LoadedDeck { deck, address, .. } = &list.loaded;
    let (name, on_it) = (DeckName::of(deck), ("list", address.as_str()));
    let body = html! {
        h1 { bdi { (deck.name) } " " small { (text!(messages, "cards", count = deck.len())) } }
        (layout::alert(alert))
        div.ways {
            @if has_voice && deck.is_bare() {
                (tile("play", &[on_it, ("game", "quiz"), ("dictate", "yes")], "♪", text!(messages, "spelling"), text!(messages, "spelling-summary")))
            }
            @for game in Game::ALL {
                (tile("play", &[on_it, ("game", game.id())], sign(game), messages.game_on(game, &name), messages.game_summary(game, Some(&name))))
            }
            (daily_tile(messages, daily, &[on_it]))
            (tile("play", &[on_it, ("evil", "yes")], "?_?", text!(messages, "evil-puzzle"), text!(messages, "evil-summary")))
            (tile("review", &[on_it], "↻", text!(messages, "review"), text!(messages, "learn-list")))
        }
        (daily_result(messages, daily))
        div.actions {
            (button("stats", &[on_it], text!(messages, "home-stats"), ""))
            @if !list.loaded.is_builtin() {
                (button("mend", &[on_it], text!(messages, "mend-list"), ""))
                (button("remove", &[on_it], text!(messages, "remove-list"), "danger"))
            }
        }
        h2 { (text!(messages, "for-teachers")) }
        form.columns data-preview {
            (form::hidden("go", "list")) (form::hidden("list", address))
            button hidden { (text!(messages, "read-again")) }
            section.panel {
                h3 { (text!(messages, "choose-game")) }
                (game_form::fields(messages, fields, Some(list), Venue::Page))
                (form::entry(fields, "seed", text!(messages, "field-seed"), String::new(), Some(u32::MAX.into())))
                (form::interface(messages, fields))
            }
            div.stack {
                section.panel {
                    h3 { (text!(messages, "whole-class")) }
                    (game_form::teams(messages, fields.number("teams")))
                    div.actions { button name="go" value="project" { (text!(messages, "play-here")) } }
                }
                section.panel {
                    h3 { (text!(messages, "hand-out")) }
                    p.aside { (text!(messages, "hand-out-how")) }
                    (form::tick(fields, "hide", text!(messages, "field-hide")))
                    div.actions {
                        button name="go" value="hand-out" { (text!(messages, "make-hand-out")) }
                        button name="go" value="scorm" { (text!(messages, "make-scorm")) }
                    }
                }
            }
            section.panel {
                h3 { (text!(messages, "on-paper")) }
                (Paper::fields(messages, fields))
                div.actions { button name="go" value="print" { (text!(messages, "print-worksheet")) } }
            }
        }
    };
    Page { title: deck.name.clone(), class: "wide", body }
}
