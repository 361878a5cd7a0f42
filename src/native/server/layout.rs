//! The frame of every page, and pieces that several pages share. `maud` escapes all text.

use maud::{DOCTYPE, Markup, html};

use crate::engine::deck::Deck;
use crate::engine::letters::Alphabet;
use crate::engine::view::Cell;
use crate::messages;
use crate::native::rooms::room::Assignment;

/// What the head of every document starts with.
pub fn head(title: &str) -> Markup {
    html! {
        meta charset="utf-8";
        meta name="viewport" content="width=device-width, initial-scale=1";
        title { (title) }
        link rel="icon" href="data:,";
    }
}

/// A whole page. `kind` is the class that sets its width.
pub fn page(title: &str, kind: &str, body: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                (head(&format!("{title} · guesswork")))
                link rel="stylesheet" href="/style.css";
                script type="module" src="/script.js" {}
                @if kind == "projected" {
                    noscript {
                        meta http-equiv="refresh" content="5";
                    }
                }
            }
            body class=(kind) {
                header.brand {
                    span { "guess" }
                    "work"
                }
                main { (body) }
            }
        }
    }
}

/// Why the last form was refused, if it was.
pub fn alert(problem: Option<&str>) -> Markup {
    html! {
        @if let Some(text) = problem {
            p.alert role="alert" { (text) }
        }
    }
}

/// What a room or worksheet is called.
pub fn name(setup: &Assignment) -> Markup {
    html! {
        (messages::game_on(setup.settings.game, &setup.deck))
        " · "
        bdi { (setup.deck.name) }
    }
}

/// The answer of the card at a place, in its own language and direction.
pub fn answer(setup: &Assignment, place: usize) -> Markup {
    html! { bdi lang=[language(&setup.deck)] { (setup.answer(place)) } }
}

/// The language of a deck's answers, if it has a tag that a browser would know.
pub fn language(deck: &Deck) -> Option<&str> {
    deck.alphabet.tag().filter(|tag| Alphabet::tag_in(tag).is_some())
}

/// The direction in which a deck's answers are read.
pub fn direction(deck: &Deck) -> &'static str {
    if deck.is_right_to_left() { "rtl" } else { "ltr" }
}

/// The board as tiles that wrap by word. To a screen reader it is one sentence.
pub fn tiles(deck: &Deck, cells: &[Cell], blank: &str) -> Markup {
    let words = || cells.split(|cell| matches!(cell, Cell::Given(text) if text == " "));
    let longest = words().map(<[Cell]>::len).max().unwrap_or(1);
    let spoken = cells.iter().map(|cell| match cell {
        Cell::Hidden => "blank",
        Cell::Given(text) if text == " " => "space",
        Cell::Shown(text) | Cell::Given(text) => text,
    });
    html! {
        div .tiles
            role="img"
            aria-label=(spoken.collect::<Vec<_>>().join(", "))
            dir=(direction(deck))
            style={ "--longest:" (longest) }
        {
            @for word in words() {
                span.word lang=[language(deck)] {
                    @for cell in word {
                        @match cell {
                            Cell::Hidden => span.tile.blank { (blank) },
                            Cell::Shown(text) => span.tile.shown.long[text.chars().count() > 1] {
                                (text)
                            },
                            Cell::Given(text) => span.mark { (text) },
                        }
                    }
                }
                " "
            }
        }
    }
}
