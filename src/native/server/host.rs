//! The host's first page: choose a list, or go back to a room.

use std::sync::Arc;

use axum::extract::{Path, State};
use maud::{Markup, html};

use super::problem::Problem;
use super::site::{Site, in_background, lock};
use super::{HOST_MESSAGES, board, frame, host_path, host_room_path};
use crate::html::layout;
use crate::messages::text;
use crate::native::error::Result;
use crate::native::output::notice;
use crate::native::rooms::room::Heading;
use crate::native::sources;

/// `GET /host/{key}`.
pub async fn page(
    State(site): State<Arc<Site>>,
    Path(key): Path<String>,
) -> Result<Markup, Problem> {
    render(site, key, None).await
}

/// The page, with why the last list was refused if it was.
pub async fn render(
    site: Arc<Site>,
    key: String,
    problem: Option<String>,
) -> Result<Markup, Problem> {
    Ok(in_background(move || paint(&site, &key, problem.as_deref())).await??)
}

/// Paints the page, which reads every deck and so is slow.
fn paint(site: &Site, key: &str, problem: Option<&str>) -> Result<Markup> {
    let home = host_path(key);
    let decks = sources::list(&mut |problem| notice(&problem));
    let headings = lock(&site.rooms).store.headings()?;
    let mut rooms = Vec::new();
    for heading in headings {
        rooms.push((lock(&site.rooms).store.player_count(&heading.id)?, heading));
    }
    let panel = |heading: String, button: String, field: Markup| {
        html! {
            form.panel method="post" action={ (home) "/lists" } enctype="multipart/form-data" {
                h3 { (heading) }
                (field)
                button.primary { (button) }
            }
        }
    };
    let upload = html! {
        label for="file" { (text!(HOST_MESSAGES, "upload-label")) }
        input #file name="file" type="file" required;
    };
    let paste = html! {
        label for="words" { (text!(HOST_MESSAGES, "paste-label")) }
        textarea #words name="words" rows="4" required dir="auto" spellcheck="false" {}
    };
    let pick = html! {
        label for="deck" { (text!(HOST_MESSAGES, "pick-label")) }
        select #deck name="deck" {
            @for deck in &decks {
                option value=(deck.source.names().concat()) {
                    (deck.name) " (" (text!(HOST_MESSAGES, "cards", count = deck.card_count)) ")"
                }
            }
        }
    };
    let body = html! {
        h1 { (text!(HOST_MESSAGES, "host-heading")) }
        p { (text!(HOST_MESSAGES, "host-private")) }
        (layout::alert(problem))
        (board::reach_warning(HOST_MESSAGES, site))
        h2 { (text!(HOST_MESSAGES, "choose-list")) }
        div.columns {
            (panel(text!(HOST_MESSAGES, "upload-heading"), text!(HOST_MESSAGES, "upload-button"), upload))
            (panel(text!(HOST_MESSAGES, "paste-heading"), text!(HOST_MESSAGES, "paste-button"), paste))
            (panel(text!(HOST_MESSAGES, "pick-heading"), text!(HOST_MESSAGES, "pick-button"), pick))
        }
        @if !rooms.is_empty() {
            h2 { (text!(HOST_MESSAGES, "your-rooms")) }
            ul.cards {
                @for (players, room) in rooms.iter().rev() {
                    li {
                        a href=(host_room_path(key, &room.id)) { bdi { (room.name) } }
                        " " span { (state(room, *players)) }
                    }
                }
            }
        }
    };
    Ok(frame::page(HOST_MESSAGES, text!(HOST_MESSAGES, "host-heading"), "wide", body))
}

/// A room's game, date and code, how many players it has, and whether it is open.
fn state(room: &Heading, count: u32) -> String {
    let state = if room.is_open {
        text!(HOST_MESSAGES, "room-is-open", code = &room.code, count = count)
    } else {
        text!(HOST_MESSAGES, "room-is-closed", code = &room.code, count = count)
    };
    let parts = [Some(HOST_MESSAGES.kind_of_room(room.game)), frame::room_date(room), Some(state)];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
