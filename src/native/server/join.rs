//! The way into a room: its code, a name, and the PIN that gets a player their own game back.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::SET_COOKIE;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};

use super::problem::{Answer, Problem};
use super::rates::Rate;
use super::site::{Site, lock};
use super::{frame, room_path};
use crate::class::{LONGEST_NAME, Purpose};
use crate::html::fields::Fields;
use crate::html::form::hidden;
use crate::html::layout::{self, SLOT};
use crate::messages::{Messages, text};
use crate::native::rooms::player::{Player, pin};
use crate::native::rooms::room::{Room, RoomKey};
use crate::native::rooms::{Rooms, secret};

/// The page that asks for a join code, with one that was `wrong` still in its box.
fn code_page(messages: Messages, wrong: Option<&str>) -> Markup {
    let body = html! {
        h1 { (text!(messages, "join-heading")) }
        (layout::alert(wrong.map(|_| text!(messages, "no-such-code")).as_deref()))
        form.entry method="post" action="/" {
            label for="code" { (text!(messages, "room-code")) }
            div.row {
                input #code .code name="code" value=[wrong] required autofocus maxlength="20"
                    autocomplete="off" autocorrect="off" autocapitalize="characters"
                    spellcheck="false";
                button.primary { (text!(messages, "go")) }
            }
        }
    };
    frame::page(messages, text!(messages, "join-heading"), "narrow door", body)
}

/// `GET /`.
pub async fn front_door(Extension(messages): Extension<Messages>) -> Markup {
    code_page(messages, None)
}

/// `POST /`: leads to the room with a code. Once too many were wrong, none is looked up.
pub async fn enter_code(
    State(site): State<Arc<Site>>,
    Extension(ip): Extension<IpAddr>,
    Extension(messages): Extension<Messages>,
    fields: Fields,
) -> Answer {
    let limits = [Rate::WrongCodes(ip), Rate::AllWrongCodes];
    let now = Instant::now();
    if !limits.iter().all(|&rate| lock(&site.rates).allows(rate, now)) {
        return Err(Problem::too_fast());
    }
    let typed = fields.sent("code").unwrap_or_default();
    let code = typed.replace([' ', '-'], "").to_uppercase();
    if let Ok(room) = site.heading(RoomKey::Code(&code)) {
        return Ok(Redirect::to(&room_path(&room.id)).into_response());
    }
    for rate in limits {
        lock(&site.rates).count(rate, now);
    }
    Ok((StatusCode::NOT_FOUND, code_page(messages, Some(typed))).into_response())
}

/// Sends a browser to the page of a room with this `query`, as the player with this token.
pub fn welcome(room: &str, token: &str, query: &str) -> Response {
    let path = room_path(room);
    let cookie = format!("player={token}; Path={path}; Max-Age=2592000; HttpOnly; SameSite=Lax");
    ([(SET_COOKIE, cookie)], Redirect::to(&(path + query))).into_response()
}

/// The form that asks for a name. The browser may be another player's, the `present` one.
pub fn name_page(
    messages: Messages,
    room: &Room,
    present: Option<&Player>,
    alert: Option<&str>,
) -> Result<Markup, Problem> {
    let Room { heading, assignment, .. } = room;
    let path = room_path(&room.heading.id);
    // Spellings can only be known by looking at them, so that is what Enter does.
    let looks_first = assignment.may_look && assignment.is_of_spellings();
    let look = html! { button.primary[looks_first] name="look" value="yes" { (text!(messages, "look-first")) } };
    let takes_new = heading.takes_new_players();
    let closed = if heading.is_open { None } else { Some(text!(messages, "room-closed")) };
    let body = html! {
        h1 { (frame::room_name(messages, heading, assignment)) }
        (layout::alert(alert.or(closed.as_deref())))
        @if heading.is_hidden {
            p.note { (text!(messages, "hidden-for-test")) }
            div.actions { a.button href="/" { (text!(messages, "join-heading")) } }
        } @else {
            @if !takes_new {
                p { (text!(messages, "name-for-marks")) }
            } @else if assignment.purpose == Purpose::Test {
                p { (text!(messages, "instructions-test")) }
            } @else {
                p { (text!(messages, "own-pace", count = assignment.rounds())) }
            }
            form.entry method="post" action=(path) {
                (hidden("ticket", secret::text(secret::KEY)?))
                label for="name" { (text!(messages, "your-name")) }
                div.row {
                    input #name name="name" type="text" required autofocus dir="auto"
                        maxlength=(LONGEST_NAME) autocomplete="off" autocorrect="off"
                        spellcheck="false";
                }
                div.actions {
                    @if takes_new {
                        @if looks_first { (look) }
                        button.primary[!looks_first] { (text!(messages, "join")) }
                        @if assignment.may_look && !looks_first { (look) }
                    } @else {
                        button.primary { (text!(messages, "see-my-marks")) }
                    }
                }
            }
        }
        @if let Some(player) = present {
            p { a href=(path) { (layout::around(text!(messages, "go-on-as", name = SLOT), html! { bdi { (player.name) } })) } }
        }
    };
    // The page of a closed room watches for it to open, unless its address would show another page.
    let watches = !heading.is_open && alert.is_none();
    let class = if watches { "narrow door live" } else { "narrow door" };
    Ok(frame::page(messages, text!(messages, "join"), class, body))
}

/// Asks someone who has given a name that is taken whether it is they who took it.
fn pin_page(messages: Messages, room: &Room, fields: &Fields, alert: Option<&str>) -> Markup {
    let name = fields.sent("name").unwrap_or_default();
    let path = room_path(&room.heading.id);
    let named = |sentence: String| layout::around(sentence, html! { bdi { (name) } });
    let same = html! {
        @for field in ["name", "ticket", "look"] {
            @if let Some(value) = fields.sent(field) { (hidden(field, value)) }
        }
    };
    let body = html! {
        h1 { (named(text!(messages, "played-before", name = SLOT))) }
        (layout::alert(alert))
        p { (text!(messages, "pin-how")) }
        form.entry method="post" action=(path) {
            (same)
            label for="pin" { (text!(messages, "your-pin")) }
            div.row {
                input #pin .code name="pin" required autofocus inputmode="numeric" maxlength="8" autocomplete="off";
                button.primary { (text!(messages, "get-my-game")) }
            }
        }
        @if room.heading.takes_new_players() {
            form method="post" action=(path) {
                (same)
                button name="namesake" value="yes" { span { (named(text!(messages, "another-namesake", name = SLOT))) } }
            }
            p.aside { (text!(messages, "namesake-how")) " " a href={ (path) "?another" } { (text!(messages, "back")) } }
        } @else {
            p { a href={ (path) "?another" } { (named(text!(messages, "not-me", name = SLOT))) } }
        }
    };
    frame::page(messages, text!(messages, "join"), "narrow door", body)
}

/// Joins a room under a name, or goes back to the game of that name. `present` is the browser's token. A
/// script's post has no ticket, and always makes a new player.
pub fn join(
    messages: Messages,
    site: &Site,
    rooms: &mut Rooms,
    id: &str,
    present: Option<&str>,
    fields: &Fields,
) -> Answer {
    let name = fields.sent("name").unwrap_or_default();
    let ticket = fields.sent("ticket").unwrap_or_default();
    let room = rooms.room(id)?;
    let query = if fields.has("look") { "?list" } else { "" };
    let namesakes = room.namesakes(name);
    let is_new =
        ticket.is_empty() || fields.has("namesake") || room.joined_with(ticket, name).is_some();
    if namesakes.is_empty() && !ticket.is_empty() && !room.heading.takes_new_players() {
        let present = present.map(|token| &room.players[token]);
        let page =
            name_page(messages, room, present, Some(&text!(messages, "nobody-by-that-name")))?;
        return Ok((StatusCode::UNPROCESSABLE_ENTITY, page).into_response());
    } else if is_new || namesakes.is_empty() {
        let token = rooms.join(id, name, ticket, None)?;
        return Ok(welcome(id, &token, query));
    }
    // Everyone of one name shares the allowance of the first to join.
    let first = namesakes.iter().map(|(_, player)| player.id).min();
    let wrong_pins = Rate::WrongPins(first.unwrap_or_default());
    let offered = fields.sent("pin");
    let may_try = lock(&site.rates).allows(wrong_pins, Instant::now());
    for (token, _) in namesakes {
        let has_pin = offered.is_some_and(|offered| secret::matches(offered, &pin(token)));
        if present == Some(token) || (may_try && has_pin) {
            return Ok(welcome(id, token, query));
        }
    }
    let alert = match offered {
        None => None,
        Some(_) if may_try => {
            lock(&site.rates).count(wrong_pins, Instant::now());
            Some(text!(messages, "wrong-pin"))
        }
        Some(_) => Some(text!(messages, "too-many-pins")),
    };
    Ok((StatusCode::CONFLICT, pin_page(messages, room, fields, alert.as_deref())).into_response())
}
