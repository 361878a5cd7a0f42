//! The document around every page that the server sends.

use maud::{DOCTYPE, Markup, html};

use crate::class::Assignment;
use crate::html::comfort;
use crate::html::layout::{self, Page};
use crate::messages::{Messages, text};
use crate::native::rooms::room::Heading;
use crate::native::system;
use crate::progress::day::Now;

/// A whole page with these classes.
pub fn page(messages: Messages, title: String, class: &'static str, body: Markup) -> Markup {
    document(messages, Page { title, class, body })
}

/// A page with its head, style sheet and script.
pub fn document(messages: Messages, Page { title, class, body }: Page) -> Markup {
    html! {
        (DOCTYPE)
        html lang=(messages.tag()) dir=(text!(messages, "interface-direction")) {
            head {
                (layout::head(&format!("{title} · guesswork")))
                link rel="stylesheet" href="/style.css";
                script type="module" src="/script.js" {}
                @if class.starts_with("projected") { noscript { meta http-equiv="refresh" content="5"; } }
            }
            body class=(class) {
                header.brand dir="ltr" {
                    span { "guess" } "work"
                    (comfort::dialog(messages))
                    p #offline dir="auto" role="alert" hidden { (text!(messages, "offline")) }
                }
                main { (body) }
            }
        }
    }
}

/// A room's game and name.
pub fn room_name(messages: Messages, heading: &Heading, assignment: &Assignment) -> Markup {
    html! { (messages.name_with_way(assignment.settings(), &assignment.subject())) " · " bdi { (heading.name) } }
}

/// The day that a room was opened, if that was kept.
pub fn room_date(heading: &Heading) -> Option<String> {
    let opened = Now::at(heading.created?, system::now().offset);
    Some(opened.date().format("%a %-d %b %Y").to_string())
}
