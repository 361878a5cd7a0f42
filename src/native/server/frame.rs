//! The document around every page that the server sends.

use maud::{DOCTYPE, Markup, html};

use super::WORDS;
use crate::html::layout::{self, Page};
use crate::native::rooms::room::Room;

/// A whole page. `class` sets its width.
pub fn page(title: String, class: &'static str, body: Markup) -> Markup {
    document(Page { title, class, body })
}

/// A page with its head, style sheet and script.
pub fn document(Page { title, class, body }: Page) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                (layout::head(&format!("{title} · guesswork")))
                link rel="stylesheet" href="/style.css";
                script type="module" src="/script.js" {}
                @if class == "projected" { noscript { meta http-equiv="refresh" content="5"; } }
            }
            body class=(class) {
                header.brand { span { "guess" } "work" }
                main { (body) }
            }
        }
    }
}

/// What a room is called.
pub fn room_name(room: &Room) -> Markup {
    layout::name(WORDS, room.assignment().game(), &room.assignment().deck_name())
}
