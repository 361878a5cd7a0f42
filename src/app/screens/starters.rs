//! The buttons that start a game, on the first screen and on a list's.

use maud::{Markup, html};

use super::frame::{self, tile};
use crate::app::action::Action;
use crate::engine::settings::Game;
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

/// The button of a daily, which sends these `fields`. Once that is over, it leads to the result.
pub fn daily_tile(messages: Messages, daily: &Daily, fields: &[(&str, &str)]) -> Markup {
    let face = frame::tile_face("1·2·3", text!(messages, "daily"), messages.daily_summary(daily));
    if daily.is_over() {
        html! { div { button.starter type="button" data-focus="copy" { (face) } } }
    } else {
        frame::form(Action::Daily, fields, html! { button.starter { (face) } })
    }
}

/// The button of the evil puzzle, which sends these `fields`.
pub fn evil_tile(messages: Messages, fields: &[(&str, &str)]) -> Markup {
    let fields = [fields, &[("evil", "yes")]].concat();
    tile(
        Action::Play,
        &fields,
        "?_?",
        text!(messages, "evil-puzzle"),
        text!(messages, "evil-summary"),
    )
}

/// The result of a daily, once it is over.
pub fn daily_result(messages: Messages, daily: &Daily) -> Markup {
    html! { @if daily.is_over() { (frame::share(messages, &messages.daily_result(daily))) } }
}
