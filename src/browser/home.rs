//! The first screen: a game at one press, the lists, and the settings.

use maud::{Markup, html};

use super::frame::{self, button, tile};
use super::lists::{self, List};
use crate::decks::BUILTIN;
use crate::decks::builtin::Builtin;
use crate::engine::settings::Game;
use crate::html::fields::Fields;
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
pub fn daily_tile(words: Messages, daily: &Daily, fields: &[(&str, &str)]) -> Markup {
    tile("daily", fields, "1·2·3", text!(words, "daily"), words.daily_summary(daily))
}

/// The result of a daily, once it is over.
pub fn daily_result(words: Messages, daily: &Daily) -> Markup {
    html! { @if daily.is_over() { (frame::share(words, &words.daily_result(daily))) } }
}

/// The screen, when `due` cards are.
pub fn page(
    words: Messages,
    due: usize,
    daily: &Daily,
    settings: &Fields,
    has_voices: bool,
    alert: Option<&str>,
) -> Page {
    let kept = List::all();
    let body = html! {
        h1 { (text!(words, "motto")) }
        (layout::alert(alert))
        div.ways {
            @for game in Game::ALL {
                (tile("play", &[("game", game.id())], sign(game), words.game_name(game), words.game_summary(game, None)))
            }
            (daily_tile(words, daily, &[]))
            (tile("play", &[("evil", "yes")], "?_?", text!(words, "evil-puzzle"), text!(words, "evil-summary")))
            (tile("review", &[], "↻", text!(words, "review"), text!(words, "review-summary", count = due)))
        }
        (daily_result(words, daily))
        div.columns.spaced {
            section.panel {
                @if !kept.is_empty() {
                    h2 { (text!(words, "your-lists")) }
                    div.actions {
                        @for list in &kept {
                            @let label = format!("{} ({})", list.name, text!(words, "cards", count = list.card_count));
                            (button("list", &[("list", &lists::address_of(&list.name))], label, "primary"))
                        }
                    }
                }
                h2 { (text!(words, "built-in-lists")) }
                div.actions {
                    @for deck in Builtin::all() { (button("list", &[("list", &format!("{BUILTIN}{}", deck.name))], deck.name.to_owned(), "")) }
                }
            }
            section.panel { (opener(words)) }
            section.panel {
                h2 { (text!(words, "settings")) }
                form data-preview {
                    (form::hidden("go", "settings"))
                    (form::interface(words, settings))
                    @if words.tag() != "en" { p.aside { (text!(words, "translated-by-model")) } }
                    @if has_voices { (form::tick(settings, "says", text!(words, "says-words"))) }
                }
                div.actions {
                    (button("stats", &[], text!(words, "home-stats"), ""))
                    (button("backup", &[], text!(words, "save-backup"), ""))
                }
                p.aside { (text!(words, "backup-how")) }
            }
        }
    };
    Page { title: text!(words, "home"), class: "wide home", body }
}

/// The ways to open a list.
fn opener(words: Messages) -> Markup {
    let paste = html! {
        label for="words" { (text!(words, "paste-label")) }
        textarea #words name="words" rows="3" required dir="auto" spellcheck="false" data-name=(text!(words, "pasted-words")) {}
        button { (text!(words, "paste-button")) }
    };
    html! {
        h2 { (text!(words, "open-list")) }
        label for="file" { (text!(words, "open-list-how")) }
        input #file type="file" multiple;
        (frame::form("open", &[], paste))
    }
}
