//! A list's two screens: how it was read, and all that can be done with it.

use maud::html;

use super::frame::{button, tile};
use super::home::{daily_result, daily_tile, sign};
use crate::app::action::Action;
use crate::app::lists::List;
use crate::class::Venue;
use crate::decks::LoadedDeck;
use crate::engine::settings::Game;
use crate::html::fields::Fields;
use crate::html::game_form::{self, Shown};
use crate::html::layout::{self, Page};
use crate::html::worksheet::Paper;
use crate::html::{form, preview, reading_form};
use crate::messages::{Messages, text};
use crate::session::{Daily, DeckName};

/// How a list was read, if it could be, with the forms to mend that and to keep it. Keeping it
/// `replaces` any other list of its name.
pub fn reading(
    messages: Messages,
    list: &List,
    replaces: bool,
    loaded: Option<&LoadedDeck>,
    alert: Option<&str>,
) -> Page {
    let body = html! {
        h1 { (text!(messages, "open-list")) }
        (layout::alert(alert))
        // Enter presses a form's first button, which only reads the list again.
        form data-preview {
            (form::hidden("go", Action::Read))
            button hidden { (text!(messages, "read-again")) }
            div.entry {
                label for="name" { (text!(messages, "list-name")) }
                div.row {
                    input #name name="name" value=(list.name) required maxlength="60" dir="auto";
                    button.primary name="go" value=(Action::Keep) disabled[loaded.is_none()] { (text!(messages, "keep-list")) }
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
    let name = DeckName::of(deck);
    let on_it = ("list", address.as_str());
    let body = html! {
        h1 { bdi { (deck.name) } " " small { (text!(messages, "cards", count = deck.len())) } }
        (layout::alert(alert))
        div.starters {
            @if has_voice && deck.is_bare() {
                (tile(Action::Play, &[on_it, ("game", "quiz"), ("dictate", "yes")], "♪", text!(messages, "spelling"), text!(messages, "spelling-summary")))
            }
            @for game in Game::ALL {
                (tile(Action::Play, &[on_it, ("game", game.id())], sign(game), messages.game_on(game, &name), messages.game_summary(game, Some(&name))))
            }
            (daily_tile(messages, daily, &[on_it]))
            (tile(Action::Play, &[on_it, ("evil", "yes")], "?_?", text!(messages, "evil-puzzle"), text!(messages, "evil-summary")))
            (tile(Action::Review, &[on_it], "↻", text!(messages, "review"), text!(messages, "learn-list")))
        }
        (daily_result(messages, daily))
        div.actions {
            (button(Action::Stats, &[on_it], text!(messages, "home-stats"), ""))
            @if !list.loaded.is_builtin() {
                (button(Action::Mend, &[on_it], text!(messages, "mend-list"), ""))
                (button(Action::Remove, &[on_it], text!(messages, "remove-list"), "danger"))
            }
        }
        h2 { (text!(messages, "for-teachers")) }
        form.columns data-preview {
            (form::hidden("go", Action::List)) (form::hidden("list", address))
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
                    div.actions { button name="go" value=(Action::Project) { (text!(messages, "play-here")) } }
                }
                section.panel {
                    h3 { (text!(messages, "hand-out")) }
                    p.aside { (text!(messages, "hand-out-how")) }
                    (form::tick(fields, "hide", text!(messages, "field-hide")))
                    div.actions {
                        button name="go" value=(Action::HandOut) { (text!(messages, "make-hand-out")) }
                        button name="go" value=(Action::Scorm) { (text!(messages, "make-scorm")) }
                    }
                }
            }
            section.panel {
                h3 { (text!(messages, "on-paper")) }
                (Paper::fields(messages, fields))
                div.actions { button name="go" value=(Action::Print) { (text!(messages, "print-worksheet")) } }
            }
        }
    };
    Page { title: deck.name.clone(), class: "wide", body }
}
