//! A game on paper: one page of HTML that needs nothing else, with the answer key on a sheet of
//! its own.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::layout;
use crate::engine::view::RoundView;
use crate::messages::{Messages, text};
use crate::session::Worksheet;

/// How many cards a worksheet has unless it is told otherwise.
pub const USUAL_ITEMS: u64 = 30;

/// The whole document.
pub fn page(words: Messages, Worksheet { game, deck, items }: &Worksheet) -> Markup {
    let name = layout::name(words, *game, deck);
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                (layout::head(&format!("{} · {}", words.game_on(*game, deck), deck.name)))
                style { (PreEscaped(include_str!("assets/worksheet.css"))) }
            }
            body { main {
                section {
                    div.top { h1 { (name) } p.name { (text!(words, "name")) } }
                    p { (text!(words, "paper-instructions", game = game.id())) }
                    ol.items { @for (round, _) in items { li { (item(words, round)) } } }
                }
                section.key {
                    h2 { (text!(words, "answer-key")) }
                    p { (name) }
                    ol {
                        @for (round, answer) in items {
                            li { (layout::answer(&round.writing, answer)) }
                        }
                    }
                }
            } }
        }
    }
}

/// One card's clues, and boxes or a line to write in.
fn item(words: Messages, round: &RoundView) -> Markup {
    html! {
        p { (words.details(&round.details).join(" · ")) }
        @if let Some(choices) = words.choices(round) { p { (choices) } }
        @if round.board.is_empty() {
            div.line {}
        } @else {
            (layout::tiles(words, &round.writing, &round.board, ""))
        }
    }
}
