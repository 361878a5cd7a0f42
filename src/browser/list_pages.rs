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
    words: Messages,
    list: &List,
    former: Option<&str>,
    loaded: Option<&LoadedDeck>,
    alert: Option<&str>,
) -> Page {
    let replaces = former != Some(&list.name) && lists::exists(&lists::address_of(&list.name));
    let body = html! {
        h1 { (text!(words, "open-list")) }
        (layout::alert(alert))
        // Enter presses a form's first button, which only reads the list again.
        form data-preview {
            (form::hidden("go", "read"))
            button hidden { (text!(words, "read-again")) }
            div.entry {
                label for="name" { (text!(words, "list-name")) }
                div.row {
                    input #name name="name" value=(list.name) required maxlength="60" dir="auto";
                    button.primary name="go" value="keep" disabled[loaded.is_none()] { (text!(words, "keep-list")) }
                }
                @if replaces { p.note { (text!(words, "replaces-list")) } }
            }
            div.preview { @if let Some(loaded) = loaded { (preview::of(words, loaded)) } }
            section.panel.spaced {
                h2 { (text!(words, "mend-heading")) }
                (reading_form::fields(words, &list.reading, loaded))
            }
        }
    };
    Page { title: text!(words, "open-list"), class: "wide", body }
}

/// The games on a list, and what a teacher can make of it. It `has_voice` if it can be dictated.
pub fn menu(
    words: Messages,
    list: &Shown,
    daily: &Daily,
    fields: &Fields,
    has_voice: bool,
    alert: Option<&str>,
) -> Page {
    let LoadedDeck { deck, address, .. } = &list.loaded;
    let (name, on_it) = (DeckName::of(deck), ("list", address.as_str()));
    let body = html! {
        h1 { bdi { (deck.name) } " " small { (text!(words, "cards", count = deck.len())) } }
        (layout::alert(alert))
        div.ways {
            @if has_voice && deck.is_bare() {
                (tile("play", &[on_it, ("game", "quiz"), ("dictate", "yes")], "♪", text!(words, "spelling"), text!(words, "spelling-summary")))
            }
            @for game in Game::ALL {
                (tile("play", &[on_it, ("game", game.id())], sign(game), words.game_on(game, &name), words.game_summary(game, Some(&name))))
            }
            (daily_tile(words, daily, &[on_it]))
            (tile("play", &[on_it, ("evil", "yes")], "?_?", text!(words, "evil-puzzle"), text!(words, "evil-summary")))
            (tile("review", &[on_it], "↻", text!(words, "review"), text!(words, "learn-list")))
        }
        (daily_result(words, daily))
        div.actions {
            (button("stats", &[on_it], text!(words, "home-stats"), ""))
            @if !list.loaded.is_builtin() {
                (button("mend", &[on_it], text!(words, "mend-list"), ""))
                (button("remove", &[on_it], text!(words, "remove-list"), "danger"))
            }
        }
        h2 { (text!(words, "for-teachers")) }
        form.columns data-preview {
            (form::hidden("go", "list")) (form::hidden("list", address))
            button hidden { (text!(words, "read-again")) }
            section.panel {
                h3 { (text!(words, "choose-game")) }
                (game_form::fields(words, fields, Some(list), Venue::Page))
                (form::entry(fields, "seed", text!(words, "field-seed"), String::new(), Some(u32::MAX.into())))
                (form::interface(words, fields))
            }
            div.stack {
                section.panel {
                    h3 { (text!(words, "whole-class")) }
                    (game_form::teams(words, fields.number("teams")))
                    div.actions { button name="go" value="project" { (text!(words, "play-here")) } }
                }
                section.panel {
                    h3 { (text!(words, "hand-out")) }
                    p.aside { (text!(words, "hand-out-how")) }
                    (form::tick(fields, "hide", text!(words, "field-hide")))
                    div.actions {
                        button name="go" value="hand-out" { (text!(words, "make-hand-out")) }
                        button name="go" value="scorm" { (text!(words, "make-scorm")) }
                    }
                }
            }
            section.panel {
                h3 { (text!(words, "on-paper")) }
                (Paper::fields(words, fields))
                div.actions { button name="go" value="print" { (text!(words, "print-worksheet")) } }
            }
        }
    };
    Page { title: deck.name.clone(), class: "wide", body }
}
