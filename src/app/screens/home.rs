//! The first screen: a game at one press, the lists, and the settings.

use maud::{Markup, html};

use super::frame::{self, button, tile};
use crate::app::action::Action;
use crate::app::lists::{self, List};
use crate::app::preferences::Preferences;
use crate::decks::BUILTIN;
use crate::decks::builtin::Builtin;
use crate::engine::settings::Game;
use crate::html::form;
use crate::html::layout::{self, Page};
use crate::messages::{Messages, text};
use crate::session::Daily;

/// The sign on a game's button.
pub fn sign(game: Game) -> &'static str {
    match game {
        Game::Puzzle => "a_c",
        Game::Quiz => "Q?",
        Game::Title => "T__",
    }
}

/// The button of a daily, which sends these `fields`.
pub fn daily_tile(messages: Messages, daily: &Daily, fields: &[(&str, &str)]) -> Markup {
    tile(Action::Daily, fields, "1·2·3", text!(messages, "daily"), messages.daily_summary(daily))
}

/// The result of a daily, once it is over.
pub fn daily_result(messages: Messages, daily: &Daily) -> Markup {
    html! { @if daily.is_over() { (frame::share(messages, &messages.daily_result(daily))) } }
}

/// The screen, with the lists that are `kept` and the number of cards that are `due`.
pub fn page(
    preferences: &Preferences,
    kept: &[List],
    due: usize,
    daily: &Daily,
    alert: Option<&str>,
) -> Page {
    let messages = preferences.messages;
    let settings = &preferences.settings;
    let has_voices = !preferences.voices.languages.is_empty();
    let body = html! {
        h1 { (text!(messages, "motto")) }
        (layout::alert(alert))
        div.starters {
            @for game in Game::ALL {
                (tile(Action::Play, &[("game", game.id())], sign(game), messages.game_name(game), messages.game_summary(game, None)))
            }
            (daily_tile(messages, daily, &[]))
            (tile(Action::Play, &[("evil", "yes")], "?_?", text!(messages, "evil-puzzle"), text!(messages, "evil-summary")))
            (tile(Action::Review, &[], "↻", text!(messages, "review"), text!(messages, "review-summary", count = due)))
        }
        (daily_result(messages, daily))
        div.columns.spaced {
            section.panel {
                @if !kept.is_empty() {
                    h2 { (text!(messages, "your-lists")) }
                    div.actions {
                        @for list in kept {
                            @let label = format!("{} ({})", list.name, text!(messages, "cards", count = list.card_count));
                            (button(Action::List, &[("list", &lists::address_of(&list.name))], label, "primary"))
                        }
                    }
                }
                h2 { (text!(messages, "built-in-lists")) }
                div.actions {
                    @for deck in Builtin::all() { (button(Action::List, &[("list", &format!("{BUILTIN}{}", deck.name))], deck.name.to_owned(), "")) }
                }
            }
            section.panel { (opener(messages)) }
            section.panel {
                h2 { (text!(messages, "settings")) }
                form data-preview {
                    (form::hidden("go", Action::Settings))
                    (form::interface(messages, settings))
                    @if messages.tag() != "en" { p.aside { (text!(messages, "translated-by-model")) } }
                    @if has_voices { (form::tick(settings, "says", text!(messages, "says-words"))) }
                }
                div.actions {
                    (button(Action::Stats, &[], text!(messages, "home-stats"), ""))
                    (button(Action::Backup, &[], text!(messages, "save-backup"), ""))
                }
                p.aside { (text!(messages, "backup-how")) }
            }
        }
    };
    Page { title: text!(messages, "home"), class: "wide home", body }
}

/// The ways to open a list.
fn opener(messages: Messages) -> Markup {
    let paste = html! {
        label for="words" { (text!(messages, "paste-label")) }
        textarea #words name="words" rows="3" required dir="auto" spellcheck="false" data-name=(text!(messages, "pasted-words")) {}
        button { (text!(messages, "paste-button")) }
    };
    html! {
        h2 { (text!(messages, "open-list")) }
        label for="file" { (text!(messages, "open-list-how")) }
        input #file type="file" multiple;
        (frame::form(Action::Open, &[], paste))
    }
}
