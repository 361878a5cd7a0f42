//! A game on paper: one page of HTML that needs nothing else, with the answer key on a sheet of
//! its own.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::layout;
use crate::messages;
use crate::native::rooms::room::Assignment;

/// How many cards a worksheet has unless it is told otherwise.
pub const USUAL_ITEMS: u64 = 30;

/// The whole document.
pub fn page(setup: &Assignment) -> Markup {
    let places = || 0..setup.cards.len();
    let game = messages::game_on(setup.settings.game, &setup.deck);
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                (layout::head(&format!("{game} · {}", setup.deck.name)))
                style { (PreEscaped(include_str!("assets/worksheet.css"))) }
            }
            body { main {
                section {
                    div.top { h1 { (layout::name(setup)) } p.name { "Name" } }
                    p { (messages::paper_instructions(setup.settings.game)) }
                    ol.items { @for place in places() { li { (item(setup, place)) } } }
                }
                section.key {
                    h2 { "Answer key" }
                    p { (layout::name(setup)) }
                    ol { @for place in places() { li { (layout::answer(setup, place)) } } }
                }
            } }
        }
    }
}

/// One card's clues, and boxes or a line to write in.
fn item(setup: &Assignment, place: usize) -> Markup {
    let view = setup.round(place).on_paper();
    let details: Vec<String> = view.details.iter().map(messages::detail).collect();
    html! {
        p { (details.join(" · ")) }
        @if view.board.is_empty() {
            div.line {}
        } @else {
            (layout::tiles(&setup.deck, &view.board, ""))
        }
    }
}
