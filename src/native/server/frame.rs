//! The document around every page that the server sends.

use maud::{DOCTYPE, Markup, html};

use super::WORDS;
use crate::html::layout::{self, Page};
use crate::messages::text;
use crate::native::rooms::room::Heading;
use crate::native::system;
use crate::progress::day::Now;
use crate::session::Assignment;

/// A whole page with these classes.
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
                @if class.starts_with("projected") { noscript { meta http-equiv="refresh" content="5"; } }
            }
            body class=(class) {
                header.brand {
                    span { "guess" } "work"
                    p #offline role="alert" hidden { (text!(WORDS, "offline")) }
                }
                main { (body) }
            }
        }
    }
}

/// A room's game and name.
pub fn room_name(heading: &Heading, assignment: &Assignment) -> Markup {
    html! { (WORDS.name_of(assignment.settings().game, &assignment.subject())) " · " bdi { (heading.name) } }
}

/// The day that a room was opened, if that was kept.
pub fn room_date(heading: &Heading) -> Option<String> {
    Some(
        Now::at(heading.created?, system::now().offset).date().strftime("%a %-d %b %Y").to_string(),
    )
}
