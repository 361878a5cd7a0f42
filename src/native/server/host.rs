//! The host's first page: choose a list, or go back to a room.

use std::sync::Arc;

use axum::extract::{Path, State};
use maud::{Markup, html};

use super::{Site, WORDS, board, frame, host_path, lock};
use crate::html::layout;
use crate::messages::text;
use crate::native::library;
use crate::native::output::notice;
use crate::native::rooms::room::Room;

/// `GET /host/{key}`.
pub async fn page(State(site): State<Arc<Site>>, Path(key): Path<String>) -> Markup {
    render(&site, &key, None).await
}

/// The page, with why the last list was refused if it was.
pub async fn render(site: &Site, key: &str, problem: Option<&str>) -> Markup {
    let decks = tokio::task::spawn_blocking(|| library::list(&mut |problem| notice(&problem)))
        .await
        .unwrap_or_default();
    let (home, rooms) = (host_path(key), lock(&site.rooms));
    let way = |heading: String, button: String, field: Markup| {
        html! {
            form.panel method="post" action={ (home) "/lists" } enctype="multipart/form-data" {
                h3 { (heading) }
                (field)
                button.primary { (button) }
            }
        }
    };
    let upload = html! {
        label for="file" { (text!(WORDS, "upload-label")) }
        input #file name="file" type="file" required;
    };
    let paste = html! {
        label for="words" { (text!(WORDS, "paste-label")) }
        textarea #words name="words" rows="4" required dir="auto" spellcheck="false" {}
    };
    let pick = html! {
        label for="deck" { (text!(WORDS, "pick-label")) }
        select #deck name="deck" {
            @for deck in &decks {
                option value=(deck.source.argument()) {
                    (deck.name) " (" (text!(WORDS, "cards", count = deck.card_count)) ")"
                }
            }
        }
    };
    let body = html! {
        h1 { (text!(WORDS, "host-heading")) }
        p { (text!(WORDS, "host-private")) }
        (layout::alert(problem))
        (board::reach_warning(site))
        h2 { (text!(WORDS, "choose-list")) }
        div.columns {
            (way(text!(WORDS, "upload-heading"), text!(WORDS, "upload-button"), upload))
            (way(text!(WORDS, "paste-heading"), text!(WORDS, "paste-button"), paste))
            (way(text!(WORDS, "pick-heading"), text!(WORDS, "pick-button"), pick))
        }
        @if !rooms.all.is_empty() {
            h2 { (text!(WORDS, "your-rooms")) }
            ul.cards {
                @for room in rooms.all.iter().rev() {
                    li {
                        a href={ (home) "/rooms/" (room.id) } { (frame::room_name(room)) }
                        " " span { (state(room)) }
                    }
                }
            }
        }
    };
    frame::page(text!(WORDS, "host-heading"), "wide", body)
}

/// A room's code, how many players it has, and whether it is open.
fn state(room: &Room) -> String {
    let (code, count) = (&room.fixed.code, room.players.len());
    if room.open {
        text!(WORDS, "room-is-open", code = code, count = count)
    } else {
        text!(WORDS, "room-is-closed", code = code, count = count)
    }
}
