//! A player's pages in a room, and their moves.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Redirect};
use maud::{Markup, html};

use super::problem::{Answer, Problem};
use super::request::cookies;
use super::site::{Site, lock};
use super::{frame, join, room_path};
use crate::class::{Action, Screen, Teams};
use crate::html::Painter;
use crate::html::fields::Fields;
use crate::html::form::hidden;
use crate::html::layout::{self, SLOT};
use crate::html::moves::{action_in, step_in};
use crate::messages::{Messages, text};
use crate::native::rooms::player::pin;
use crate::native::rooms::room::Room;
use crate::native::rooms::{Rooms, secret};
use crate::session::Input;

/// The token in a browser's cookies that belongs to one of a room's players.
fn token_in<'h>(room: &Room, headers: &'h HeaderMap) -> Option<&'h str> {
    cookies(headers, "player").find(|token| room.players.contains_key(*token))
}

/// Whether a browser has ever joined the room. If it has no player there, the host has removed that.
fn has_cookie(headers: &HeaderMap) -> bool {
    cookies(headers, "player").any(|token| token.len() == secret::KEY)
}

/// Why a browser that has no player cannot make a move.
fn no_player(headers: &HeaderMap) -> Problem {
    if has_cookie(headers) {
        Problem::new(StatusCode::FORBIDDEN, |messages| text!(messages, "you-were-removed"))
    } else {
        Problem::new(StatusCode::FORBIDDEN, |messages| text!(messages, "join-first"))
    }
}

/// What to tell a player first: that the room is closed, or else why their form was refused.
fn alert(messages: Messages, room: &Room, problem: Option<String>) -> Option<String> {
    if room.heading.is_open { problem } else { Some(text!(messages, "room-closed")) }
}

/// What a browser sees of a room: the screen that its player `asked` for, or the form to join.
fn room_page(
    messages: Messages,
    room: &Room,
    token: Option<&str>,
    asked: &Action,
    problem: Option<String>,
) -> Result<Markup, Problem> {
    let Some(token) = token else {
        return join::name_page(messages, room, None, problem.as_deref());
    };
    let screen = room.players[token].pupil.screen(asked, room.heading.conditions());
    Ok(player_page(messages, room, token, &screen, problem))
}

/// A screen of the player with this token.
fn player_page(
    messages: Messages,
    room: &Room,
    token: &str,
    screen: &Screen,
    problem: Option<String>,
) -> Markup {
    let messages = messages.suiting(room.assignment.settings());
    let player = &room.players[token];
    let pupil = &player.pupil;
    let path = room_path(&room.heading.id);
    let is_class = player.teams.is_some();
    let offers_list = pupil.may_look() && !matches!(screen, Screen::List(_));
    let name = html! { bdi { (player.name) } };
    let not_me = layout::around(text!(messages, "not-me", name = SLOT), name.clone());
    let alert = alert(messages, room, problem);
    let painter = Painter {
        messages,
        name: if is_class { "" } else { &player.name },
        badge: html! {
            span.badge {
                strong { (name) }
                @if !is_class { " " a href={ (path) "?another" } { (not_me) } }
            }
        },
        // The PIN is shown only at the start, or whoever found the page open would have it.
        greeting: html! {
            @if pupil.step() == 0 && !is_class { p.pin { (text!(messages, "this-is-your-pin", pin = pin(token))) } }
            @if offers_list { p { a href={ (path) "?list" } { (text!(messages, "look-at-list")) } } }
        },
        mark: None,
        saying: pupil.to_say(),
        says_words: false,
        alert: alert.as_deref(),
        // Each form names its player and the step that it was shown at, and so counts only once.
        hidden_fields: html! { (hidden("step", pupil.step())) (hidden("player", player.id)) },
        purpose: pupil.purpose(),
        is_practising: pupil.is_practising(),
        may_practise: room.heading.is_open,
        is_large: is_class,
        teams: player.teams.and_then(|count| Teams::after(count, &pupil.work)),
        media: &|name| format!("{path}/media/{name}"),
    };
    frame::document(messages, painter.screen(screen))
}

/// `GET /r/{room}`.
pub async fn page(
    State(site): State<Arc<Site>>,
    Extension(messages): Extension<Messages>,
    Path(id): Path<String>,
    headers: HeaderMap,
    query: Fields,
) -> Answer {
    site.read_room(&id).await?;
    let rooms = lock(&site.rooms);
    let room = rooms.room(&id)?;
    let token = token_in(room, &headers);
    let page = if token.is_none() && has_cookie(&headers) && !query.has("another") {
        room_page(
            messages,
            room,
            None,
            &Action::ShowGame,
            Some(text!(messages, "you-were-removed")),
        )
    } else if query.has("another") {
        join::name_page(messages, room, token.map(|token| &room.players[token]), None)
    } else if query.has("list") {
        room_page(messages, room, token, &Action::ShowList, None)
    } else if query.has("stop") {
        room_page(messages, room, token, &Action::AskToGiveUp, None)
    } else {
        room_page(messages, room, token, &Action::ShowGame, None)
    };
    Ok(page?.into_response())
}

/// `POST /r/{room}`: joins, or makes a move. A refusal shows the same form again.
pub async fn act(
    State(site): State<Arc<Site>>,
    Extension(messages): Extension<Messages>,
    Path(id): Path<String>,
    headers: HeaderMap,
    fields: Result<Fields, Problem>,
) -> Answer {
    site.read_room(&id).await?;
    let mut rooms = lock(&site.rooms);
    let token = token_in(rooms.room(&id)?, &headers);
    let is_joining = fields.as_ref().is_ok_and(|fields| fields.has("name"));
    let answer = match fields {
        Ok(fields) if is_joining => join::join(messages, &site, &mut rooms, &id, token, &fields),
        Ok(fields) => match token {
            Some(token) => make_move(messages, &mut rooms, &id, token, &fields),
            None => Err(no_player(&headers)),
        },
        Err(problem) => Err(problem),
    };
    let Err(Problem { status, text }) = answer else { return answer };
    let player = if is_joining { None } else { token };
    let page =
        room_page(messages, rooms.room(&id)?, player, &Action::ShowGame, Some(text(messages)))?;
    Ok((status, page).into_response())
}

/// Does what a player's form asks. The page's script, which sends `in-place`, is spared the redirect.
fn make_move(
    messages: Messages,
    rooms: &mut Rooms,
    id: &str,
    token: &str,
    fields: &Fields,
) -> Answer {
    let room = rooms.room(id)?;
    let player = &room.players[token];
    if fields.has("player") && fields.number("player") != Some(player.id) {
        let alert = text!(messages, "old-tab");
        let page = join::name_page(messages, room, Some(player), Some(&alert))?;
        return Ok((StatusCode::CONFLICT, page).into_response());
    }
    let is_late = room.heading.is_released
        && player.pupil.purpose().withholds_marks()
        && (fields.has("guess") || fields.has("answer"));
    let mut screen = rooms.act(id, token, action_in(fields), step_in(fields))?;
    // Only a page's form names its player. A script's QUIT needs no confirming.
    if matches!(screen, Screen::ConfirmGiveUp) && !fields.has("player") {
        screen = rooms.act(id, token, Action::Play(Input::Quit), step_in(fields))?;
    }
    if fields.has("in-place") {
        let problem = is_late.then(|| text!(messages, "answer-too-late"));
        return Ok(player_page(messages, rooms.room(id)?, token, &screen, problem).into_response());
    }
    let query = if matches!(screen, Screen::ConfirmGiveUp) { "?stop" } else { "" };
    Ok(Redirect::to(&(room_path(id) + query)).into_response())
}
