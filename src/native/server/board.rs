//! What a class sees projected: how to join, and how everyone is getting on. There are no
//! speeds and no ranks.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::IntoResponse;
use maud::{Markup, PreEscaped, html};
use qrcode::QrCode;
use qrcode::render::svg;

use super::problem::{Answer, Problem};
use super::{Site, layout, lock, room_path};
use crate::messages;
use crate::native::rooms::room::Room;
use crate::native::rooms::{CLOSED, secret};

/// How many of the most missed words are listed.
const MOST_MISSED: usize = 10;

/// `GET /board/{board}`: the board without the host's controls or answers.
pub async fn page(State(site): State<Arc<Site>>, Path(token): Path<String>) -> Answer {
    let classroom = lock(&site.classroom);
    let room = classroom
        .rooms
        .iter()
        .find(|room| secret::matches(&token, &room.fixed.board))
        .ok_or_else(Problem::not_found)?;
    let body = html! {
        h1 { (layout::name(room.setup())) }
        (invitation(&site, room))
        (live(room, false, false))
    };
    Ok(layout::page("Board", "projected", body).into_response())
}

/// Says when other devices cannot reach the server, and what to do about it.
pub fn reach_warning(site: &Site) -> Markup {
    html! {
        @if site.loopback {
            p.note {
                "Only this computer can reach this server. For phones and other computers, stop it and run "
                code { "guesswork serve --lan" }
                ". Your rooms will still be here."
            }
        }
    }
}

/// The join code, the link and its QR code.
pub fn invitation(site: &Site, room: &Room) -> Markup {
    let link = format!("{}{}", site.origin, room_path(room));
    let drawing =
        QrCode::new(&link).map(|code| code.render::<svg::Color>().build()).unwrap_or_default();
    html! {
        @if room.open {
            section.invitation aria-label="How to join" {
                div {
                    p {
                        "Go to "
                        strong { (site.origin.trim_start_matches("http://")) }
                        " and type"
                    }
                    p.join-code { (room.fixed.code) }
                    p {
                        "or scan the picture, or open "
                        a href=(link) { (link) }
                    }
                }
                // The drawing is made of our own link only.
                div.qr role="img" aria-label="QR code of the link" {
                    (PreEscaped(&drawing[drawing.find("<svg").unwrap_or(0)..]))
                }
            }
            (reach_warning(site))
        } @else {
            p.note { (CLOSED) }
        }
    }
}

/// Each player's progress and the most missed words, which the script keeps up to date.
pub fn live(room: &Room, for_host: bool, answers: bool) -> Markup {
    let (setup, missed) = (room.setup(), room.most_missed());
    let rounds = setup.cards.len();
    html! {
        div #live.columns {
            section {
                h2 { (messages::count(room.players.len(), "player")) }
                @if room.players.is_empty() {
                    p { "Nobody has joined yet." }
                } @else {
                    table {
                        thead {
                            tr {
                                th { "Name" }
                                th { "Played" }
                                th { "Won" }
                            }
                        }
                        tbody {
                            @for player in room.roll() {
                                tr {
                                    th scope="row" {
                                        @if for_host {
                                            a   href={ "?player=" (player.id) }
                                                title="Rename or remove"
                                            {
                                                bdi { (player.name) }
                                            }
                                        } @else {
                                            bdi { (player.name) }
                                        }
                                    }
                                    td {
                                        progress
                                            max=(rounds)
                                            value=(player.finished.len())
                                            aria-hidden="true" {}
                                        " "
                                        (player.finished.len())
                                        " of "
                                        (rounds)
                                    }
                                    td { (player.won()) }
                                }
                            }
                        }
                    }
                    @if for_host {
                        p.aside { "Choose a name to rename or remove that player." }
                    }
                }
            }
            section {
                h2 { "Most missed" }
                @if missed.is_empty() {
                    p { "Nothing has been missed yet." }
                } @else {
                    table {
                        thead {
                            tr {
                                th { "Card" }
                                th { "Missed by" }
                            }
                        }
                        tbody {
                            @for &(place, players) in missed.iter().take(MOST_MISSED) {
                                tr {
                                    th scope="row" {
                                        @if answers {
                                            (layout::answer(setup, place))
                                        } @else { "Card " (place + 1) }
                                    }
                                    td { (players) }
                                }
                            }
                        }
                    }
                }
                @if for_host {
                    p {
                        @if answers {
                            a href="?" { "Hide answers" }
                        } @else {
                            a href="?answers=show" { "Show answers" }
                        }
                    }
                }
            }
        }
    }
}
