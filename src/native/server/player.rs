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
use super::{Site, WORDS, frame, lock, room_path};
use crate::html::{self, layout};
use crate::messages::text;
use crate::native::rooms::player::Player;
use crate::native::rooms::room::Room;
use crate::native::rooms::{LONGEST_NAME, Rooms, secret};
use crate::session::Phase;

/// The page that asks for a join code.
fn code_page(problem: Option<&str>) -> Markup {
    let body = html! {
        h1 { (text!(WORDS, "join-heading")) }
        (layout::alert(problem))
        form.entry method="post" action="/" {
            label for="code" { (text!(WORDS, "room-code")) }
            div.row {
                input #code .code name="code" required autofocus maxlength="20"
                    autocomplete="off" autocorrect="off" autocapitalize="characters"
                    spellcheck="false";
                button.primary { (text!(WORDS, "go")) }
            }
        }
    };
    frame::page(text!(WORDS, "join-heading"), "narrow", body)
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
        lock(&site.rooms).all.iter().find(|room| secret::matches(&code, &room.fixed.code))
    {
        return Ok(Redirect::to(&room_path(room)).into_response());
    }
    limits.into_iter().for_each(|rate| rates.count(rate));
    Ok((StatusCode::NOT_FOUND, code_page(Some(&text!(WORDS, "no-such-code")))).into_response())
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
fn room_page(room: &Room, token: Option<&str>, problem: Option<&str>) -> Result<Markup, Problem> {
    let closed = text!(WORDS, "room-closed");
    let alert = if room.open { problem } else { Some(closed.as_str()) };
    match token.and_then(|token| room.players.get(token)) {
        Some(player) => Ok(session_page(room, player, alert)),
        None => join_page(room, alert),
    }
}

/// A player's round or, once they have finished or the room has closed, their summary.
fn session_page(room: &Room, player: &Player, alert: Option<&str>) -> Markup {
    let view = if room.open { player.session().view() } else { player.session().final_view() };
    // Each form names the step that it was shown at, and so counts only once.
    let hidden_fields = html! { input type="hidden" name="step" value=(player.step()); };
    let mut page =
        html::page(WORDS, &view, &html::Player { name: &player.name, alert, hidden_fields });
    if view.phase == Phase::Finished {
        page.body = html! {
            (page.body)
            p { a href="?another" { (text!(WORDS, "someone-else")) } }
        };
    }
    frame::document(page)
}

/// The form that asks for a name.
fn join_page(room: &Room, alert: Option<&str>) -> Result<Markup, Problem> {
    let body = html! {
        h1 { (frame::room_name(room)) }
        (layout::alert(alert))
        @if room.open {
            p { (text!(WORDS, "own-pace", count = room.assignment().rounds())) }
            form.entry method="post" action=(room_path(room)) {
                input type="hidden" name="ticket" value=(secret::text(secret::KEY)?);
                label for="name" { (text!(WORDS, "your-name")) }
                div.row {
                    input #name name="name" type="text" required autofocus dir="auto"
                        maxlength=(LONGEST_NAME) autocomplete="off" autocorrect="off"
                        spellcheck="false";
                    button.primary { (text!(WORDS, "join")) }
                }
            }
        }
    };
    Ok(frame::page(text!(WORDS, "join"), "narrow", body))
}

/// `GET /r/{room}`.
pub async fn page(
    State(site): State<Arc<Site>>,
    Path(id): Path<String>,
    headers: HeaderMap,
    query: Fields,
) -> Answer {
    let rooms = lock(&site.rooms);
    let room = &rooms.all[rooms.find(&id).ok_or_else(Problem::not_found)?];
    let token = if query.sent("another").is_some() { None } else { token_in(room, &headers) };
    Ok(room_page(room, token, None)?.into_response())
}

/// `POST /r/{room}`: joins, or makes a move. A refusal shows the same form again.
pub async fn act(
    State(site): State<Arc<Site>>,
    Path(id): Path<String>,
    headers: HeaderMap,
    fields: Result<Fields, Problem>,
) -> Answer {
    let mut rooms = lock(&site.rooms);
    let at = rooms.find(&id).ok_or_else(Problem::not_found)?;
    let joining = fields.as_ref().is_ok_and(|fields| fields.sent("name").is_some());
    let token = if joining { None } else { token_in(&rooms.all[at], &headers) };
    fields.and_then(|fields| apply(&mut rooms, at, token, &fields)).or_else(
        |Problem { status, text }| {
            Ok((status, room_page(&rooms.all[at], token, Some(&text))?).into_response())
        },
    )
}

/// Does what a player's form asks.
fn apply(rooms: &mut Rooms, room: usize, token: Option<&str>, fields: &Fields) -> Answer {
    if let Some(name) = fields.sent("name") {
        let token = rooms.join(room, name, fields.sent("ticket").unwrap_or_default())?;
        return Ok(welcome(&rooms.all[room], &token));
    }
    let token =
        token.ok_or_else(|| Problem::new(StatusCode::FORBIDDEN, text!(WORDS, "join-first")))?;
    // A step that is no number matches none.
    let step = fields.sent("step").map(|step| step.parse().unwrap_or(usize::MAX));
    rooms.play(room, token, step, fields.sent("guess").map(String::from))?;
    Ok(Redirect::to(&room_path(&rooms.all[room])).into_response())
}
