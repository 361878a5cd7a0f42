//! A player's requests: finding a room by its code, joining it, and making moves.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Extension;
use axum::extract::{Path, State};
use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};

use super::guard::Rate;
use super::problem::{Answer, Fields, Problem};
use super::{Site, layout, lock, room_path, round};
use crate::messages;
use crate::native::rooms::room::Room;
use crate::native::rooms::{CLOSED, LONGEST_NAME, Rooms, secret};

/// The page that asks for a join code.
fn code_page(problem: Option<&str>) -> Markup {
    let body = html! {
        h1 { "Join a room" }
        (layout::alert(problem))
        form.entry method="post" action="/" {
            label for="code" { "Room code" }
            div.row {
                input
                    #code
                    .code
                    name="code"
                    required
                    autofocus
                    maxlength="20"
                    autocomplete="off"
                    autocorrect="off"
                    autocapitalize="characters"
                    spellcheck="false";
                button.primary { "Go" }
            }
        }
    };
    layout::page("Join a room", "narrow", body)
}

/// `GET /`.
pub async fn front_door() -> Markup {
    code_page(None)
}

/// `POST /`: leads to the room with a code. Once too many were wrong, none is looked up.
pub async fn enter_code(
    State(site): State<Arc<Site>>,
    Extension(ip): Extension<IpAddr>,
    fields: Fields,
) -> Answer {
    let (mut rates, limits) = (lock(&site.rates), [Rate::WrongCodes(ip), Rate::AllWrongCodes]);
    if !limits.iter().all(|&rate| rates.allows(rate)) {
        return Err(Problem::too_fast());
    }
    let code = fields.sent("code").unwrap_or_default().replace([' ', '-'], "").to_uppercase();
    if let Some(room) =
        lock(&site.classroom).rooms.iter().find(|room| secret::matches(&code, &room.fixed.code))
    {
        return Ok(Redirect::to(&room_path(room)).into_response());
    }
    limits.into_iter().for_each(|rate| rates.count(rate));
    Ok((StatusCode::NOT_FOUND, code_page(Some("No room has that code. Please check it.")))
        .into_response())
}

/// The token in a browser's cookies that belongs to one of a room's players.
fn token_in<'h>(room: &Room, headers: &'h HeaderMap) -> Option<&'h str> {
    let cookies = headers
        .get_all(COOKIE)
        .into_iter()
        .filter_map(|header| header.to_str().ok())
        .flat_map(|line| line.split(';'));
    cookies
        .filter_map(|cookie| cookie.trim().strip_prefix("player="))
        .find(|token| room.players.contains_key(*token))
}

/// Sends a browser to a room, as the player with this token.
pub fn welcome(room: &Room, token: &str) -> Response {
    let cookie = format!(
        "player={token}; Path={}; Max-Age=2592000; HttpOnly; SameSite=Lax",
        room_path(room)
    );
    ([(SET_COOKIE, cookie)], Redirect::to(&room_path(room))).into_response()
}

/// What a browser sees of a room: its round, its summary, or the form to join.
fn room_page(
    site: &Site,
    room: &Room,
    token: Option<&str>,
    problem: Option<&str>,
) -> Result<Markup, Problem> {
    let setup = room.setup();
    let closed = (!room.open).then_some(CLOSED);
    Ok(match token.and_then(|token| room.players.get(token)) {
        Some(player) if player.done || !room.open => round::summary(setup, player, closed),
        Some(player) => round::page(site, setup, player, problem),
        None => {
            let body = html! {
                h1 { (layout::name(setup)) }
                (layout::alert(closed.or(problem)))
                @if room.open {
                    p { (messages::count(setup.cards.len(), "round")) ", at your own pace." }
                    form.entry method="post" action=(room_path(room)) {
                        input type="hidden" name="ticket" value=(secret::text(secret::KEY)?);
                        label for="name" { "Your name" }
                        div.row {
                            input
                                #name
                                name="name"
                                type="text"
                                required
                                autofocus
                                dir="auto"
                                maxlength=(LONGEST_NAME)
                                autocomplete="off"
                                autocorrect="off"
                                spellcheck="false";
                            button.primary { "Join" }
                        }
                    }
                }
            };
            layout::page("Join", "narrow", body)
        }
    })
}

/// `GET /r/{room}`.
pub async fn page(
    State(site): State<Arc<Site>>,
    Path(id): Path<String>,
    headers: HeaderMap,
    query: Fields,
) -> Answer {
    let classroom = lock(&site.classroom);
    let room = &classroom.rooms[classroom.find(&id).ok_or_else(Problem::not_found)?];
    let token = token_in(room, &headers).filter(|_| query.sent("another").is_none());
    Ok(room_page(&site, room, token, None)?.into_response())
}

/// `POST /r/{room}`: joins, or makes a move. A refusal shows the same form again.
pub async fn act(
    State(site): State<Arc<Site>>,
    Path(id): Path<String>,
    headers: HeaderMap,
    fields: Result<Fields, Problem>,
) -> Answer {
    let mut classroom = lock(&site.classroom);
    let at = classroom.find(&id).ok_or_else(Problem::not_found)?;
    let joining = fields.as_ref().is_ok_and(|fields| fields.sent("name").is_some());
    let token = token_in(&classroom.rooms[at], &headers).filter(|_| !joining);
    fields.and_then(|fields| apply(&mut classroom, at, token, &fields)).or_else(
        |Problem { status, text }| {
            Ok((status, room_page(&site, &classroom.rooms[at], token, Some(&text))?)
                .into_response())
        },
    )
}

/// Does what a player's form asks.
fn apply(classroom: &mut Rooms, room: usize, token: Option<&str>, fields: &Fields) -> Answer {
    if let Some(name) = fields.sent("name") {
        let token = classroom.join(room, name, fields.sent("ticket").unwrap_or_default())?;
        return Ok(welcome(&classroom.rooms[room], &token));
    }
    let token = token.ok_or_else(|| {
        Problem::new(StatusCode::FORBIDDEN, "Please join first. This needs cookies to be allowed.")
    })?;
    // A step that is no number matches none.
    let step = fields.sent("step").map(|step| step.parse().unwrap_or(usize::MAX));
    classroom.play(room, token, step, fields.sent("guess").map(String::from))?;
    Ok(Redirect::to(&room_path(&classroom.rooms[room])).into_response())
}
