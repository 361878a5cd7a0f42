//! Pieces that several pages share.

use maud::{Markup, html};

use crate::engine::letters::Alphabet;
use crate::engine::view::{Cell, Writing};
use crate::messages::{Messages, text};

/// The content of a page, for a frame to put in a document.
pub struct Page {
    /// What a tab shows, and a screen reader says first.
    pub title: String,
    /// Its classes: its width, and `live` if the script keeps it up to date.
    pub class: &'static str,
    /// What it shows.
    pub body: Markup,
}

/// The value to give a message where [`around`] will put markup. It is a control code, so no
/// clean text holds it.
pub const SLOT: &str = "\u{1a}";

/// A sentence with markup in the place of its [`SLOT`].
pub fn around(sentence: String, inner: Markup) -> Markup {
    let (before, after) = sentence.split_once(SLOT).unwrap_or((&sentence, ""));
    html! { (before) (inner) (after) }
}

/// What the head of every document starts with.
pub fn head(title: &str) -> Markup {
    html! {
        meta charset="utf-8";
        meta name="viewport" content="width=device-width, initial-scale=1";
        title { (title) }
        link rel="icon" href="data:,";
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

/// An answer, in its own language and direction.
pub fn answer(writing: &Writing, answer: &str) -> Markup {
    html! { bdi lang=[language(writing)] { (answer) } }
}

/// The language of the answers, if it has a tag that a browser would know.
pub fn language(writing: &Writing) -> Option<String> {
    writing.alphabet().full_tag().filter(|tag| Alphabet::tag_in(tag).is_some())
}

/// The direction in which the answers are read.
pub fn direction(writing: &Writing) -> &'static str {
    if writing.is_right_to_left() { "rtl" } else { "ltr" }
}

/// A board as a screen reader is to say it.
pub fn spoken(messages: Messages, cells: &[Cell]) -> String {
    let hidden = text!(messages, "blank");
    let space = text!(messages, "space");
    let spoken = cells.iter().map(|cell| match cell {
        Cell::Hidden => hidden.as_str(),
        Cell::Given(text) if text == " " => space.as_str(),
        Cell::Shown(text) | Cell::Given(text) => text,
    });
    spoken.collect::<Vec<_>>().join(", ")
}

/// The board as tiles that wrap by word. To a screen reader it is one sentence.
pub fn tiles(messages: Messages, writing: &Writing, cells: &[Cell], blank: &str) -> Markup {
    let groups = || cells.split(|cell| matches!(cell, Cell::Given(text) if text == " "));
    let longest = groups().map(<[Cell]>::len).max().unwrap_or(1);
    html! {
        div .tiles
            role="img"
            aria-label=(spoken(messages, cells))
            dir=(direction(writing))
            style={ "--longest:" (longest) ";--length:" (cells.len()) }
        {
            @for word in groups() {
                span.word lang=[language(writing)] {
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
