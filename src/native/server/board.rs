//! What a class sees projected: how to join, and how everyone is getting on. There are no
//! speeds and no ranks.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::IntoResponse;
use maud::{Markup, PreEscaped, html};
use qrcode::QrCode;
use qrcode::render::svg;

use super::problem::{Answer, Problem};
use super::{Site, WORDS, frame, lock, room_path};
use crate::html::layout::{self, SLOT};
use crate::messages::text;
use crate::native::rooms::player::Player;
use crate::native::rooms::room::Room;
use crate::native::rooms::secret;

/// How many of the most missed words are listed.
const MOST_MISSED: usize = 10;

/// `GET /board/{board}`: the board without the host's controls or answers.
pub async fn page(State(site): State<Arc<Site>>, Path(token): Path<String>) -> Answer {
    let rooms = lock(&site.rooms);
    let room = rooms
        .all
        .iter()
        .find(|room| secret::matches(&token, &room.fixed.board))
        .ok_or_else(Problem::not_found)?;
    let body = html! {
        h1 { (frame::room_name(room)) }
        (invitation(&site, room))
        (live(room, false, false))
    };
    Ok(frame::page(text!(WORDS, "board"), "projected", body).into_response())
}

/// Says when other devices cannot reach the server, and what to do about it.
pub fn reach_warning(site: &Site) -> Markup {
    let command = html! { code { "guesswork serve --lan" } };
    html! {
        @if site.loopback {
            p.note { (layout::around(text!(WORDS, "reach-warning", command = SLOT), command)) }
        }
    }
}

/// The join code, the link and its QR code.
pub fn invitation(site: &Site, room: &Room) -> Markup {
    let link = format!("{}{}", site.origin, room_path(room));
    let drawing =
        QrCode::new(&link).map(|code| code.render::<svg::Color>().build()).unwrap_or_default();
    let address = html! { strong { (site.origin.trim_start_matches("http://")) } };
    let anchor = html! { a href=(link) { (link) } };
    html! {
        @if room.open {
            section.invitation aria-label=(text!(WORDS, "how-to-join")) {
                div {
                    p { (layout::around(text!(WORDS, "join-go-to", address = SLOT), address)) }
                    p.join-code { (room.fixed.code) }
                    p { (layout::around(text!(WORDS, "join-or-scan", link = SLOT), anchor)) }
                }
                // The drawing is made of our own link only.
                div.qr role="img" aria-label=(text!(WORDS, "qr-code")) {
                    (PreEscaped(&drawing[drawing.find("<svg").unwrap_or(0)..]))
                }
            }
            (reach_warning(site))
        } @else {
            p.note { (text!(WORDS, "room-closed")) }
        }
    }
}

/// Each player's progress and the most missed words, which the script keeps up to date.
pub fn live(room: &Room, for_host: bool, answers: bool) -> Markup {
    html! {
        div #live.columns {
            section { (players(room, for_host)) }
            section {
                (most_missed(room, answers))
                @if for_host && answers {
                    p { a href="?" { (text!(WORDS, "hide-answers")) } }
                } @else if for_host {
                    p { a href="?answers=show" { (text!(WORDS, "show-answers")) } }
                }
            }
        }
    }
}

/// The players, with how far each has got. For the host, a name is a link.
fn players(room: &Room, for_host: bool) -> Markup {
    let rounds = room.assignment().rounds();
    let row = |player: &Player| {
        let (score, name) = (player.session().score(), html! { bdi { (player.name) } });
        html! {
            th scope="row" {
                @if for_host {
                    a href={ "?player=" (player.id) } title=(text!(WORDS, "rename-or-remove")) {
                        (name)
                    }
                } @else {
                    (name)
                }
            }
            td {
                progress max=(rounds) value=(score.played) aria-hidden="true" {}
                " " (text!(WORDS, "played-of", played = score.played, count = rounds))
            }
            td { (score.won) }
        }
    };
    let headings = [text!(WORDS, "name"), text!(WORDS, "played"), text!(WORDS, "won")];
    html! {
        h2 { (text!(WORDS, "players", count = room.players.len())) }
        @if room.players.is_empty() {
            p { (text!(WORDS, "nobody-joined")) }
        } @else {
            table {
                thead { tr { @for heading in headings { th { (heading) } } } }
                tbody { @for player in room.roll() { tr { (row(player)) } } }
            }
            @if for_host { p.aside { (text!(WORDS, "choose-a-name")) } }
        }
    }
}

/// The most missed cards, by their `answers` or else only by their numbers.
fn most_missed(room: &Room, answers: bool) -> Markup {
    let (assignment, missed) = (room.assignment(), room.most_missed());
    let card = |place: usize| {
        if answers {
            layout::answer(&assignment.writing(), assignment.answer(place))
        } else {
            html! { (text!(WORDS, "card-number", number = place + 1)) }
        }
    };
    html! {
        h2 { (text!(WORDS, "most-missed")) }
        @if missed.is_empty() {
            p { (text!(WORDS, "nothing-missed")) }
        } @else {
            table {
                thead { tr { th { (text!(WORDS, "card")) } th { (text!(WORDS, "missed-by")) } } }
                tbody {
                    @for &(place, players) in missed.iter().take(MOST_MISSED) {
                        tr { th scope="row" { (card(place)) } td { (players) } }
                    }
                }
            }
        }
    }
}
