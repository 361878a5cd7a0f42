//! What a class sees projected: how to join, and how everyone is getting on. There are no
//! speeds and no ranks.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use maud::{Markup, html};

use super::problem::Answer;
use super::site::Site;
use super::{frame, room_path};
use crate::class::score_of;
use crate::html::layout::{self, SLOT};
use crate::html::qr;
use crate::messages::{Messages, text};
use crate::native::error::{Error, Refused};
use crate::native::rooms::register::Register;
use crate::native::rooms::room::{Heading, RoomKey};

/// `GET /board/{board}`: the board, which has no controls and no answers.
pub async fn page(
    State(site): State<Arc<Site>>,
    Extension(messages): Extension<Messages>,
    Path(token): Path<String>,
) -> Answer {
    let page = |body| frame::page(messages, text!(messages, "board"), "projected live", body);
    let heading = match site.heading(RoomKey::Board(&token)) {
        Err(Error::Refused(Refused::NoSuchRoom)) => {
            let gone = html! { h1.notice { (text!(messages, "board-gone")) } };
            return Ok((StatusCode::NOT_FOUND, page(gone)).into_response());
        }
        found => found?,
    };
    let body =
        site.with_register(&heading.id, move |site, room| board(messages, site, room)).await?;
    Ok(page(body).into_response())
}

/// The way in, beside each player's progress. A test shows nobody's marks.
fn board(
    messages: Messages,
    site: &Site,
    Register { heading, assignment, players, .. }: Register,
) -> Markup {
    let rounds = assignment.rounds();
    html! {
        div.way-in {
            h1 { (frame::room_name(messages, &heading, &assignment)) }
            (invitation(messages, site, &heading))
        }
        section {
            h2 { (text!(messages, "players", count = players.len())) }
            ul.players {
                @for player in &players {
                    @let score = score_of(&player.work.marks());
                    li.player.done[score.played == rounds] {
                        bdi { (player.name) }
                        @if !assignment.purpose.withholds_marks() { span.stars { (score.won) } }
                        progress max=(rounds) value=(score.played)
                            aria-label=(text!(messages, "played-of", played = score.played, count = rounds)) {}
                    }
                }
            }
        }
    }
}

/// Says when other devices cannot reach the server, and what to do about it.
pub fn reach_warning(messages: Messages, site: &Site) -> Markup {
    let command = html! { code { "guesswork serve --lan" } };
    html! {
        @if site.loopback {
            p.note { (layout::around(text!(messages, "reach-warning", command = SLOT), command)) }
        }
    }
}

/// The join code, the link and its QR code, or else why nobody can join.
pub fn invitation(messages: Messages, site: &Site, room: &Heading) -> Markup {
    if !room.is_open {
        return html! { p.note.notice { (text!(messages, "room-closed")) } };
    }
    let link = format!("{}{}", site.origin, room_path(&room.id));
    let address = html! { strong { (site.origin.trim_start_matches("http://")) } };
    let anchor = html! { a href=(link) { (link) } };
    html! {
        section.invitation aria-label=(text!(messages, "how-to-join")) {
            div {
                p { (layout::around(text!(messages, "join-go-to", address = SLOT), address)) }
                p.join-code { (room.code) }
                p.aside { (layout::around(text!(messages, "join-or-scan", link = SLOT), anchor)) }
            }
            (qr::code(messages, &link).unwrap_or_default())
        }
        (reach_warning(messages, site))
    }
}
