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
use crate::engine::round::QUIT;
use crate::html::Painter;
use crate::html::fields::Fields;
use crate::html::form::{hidden, move_in};
use crate::html::layout::{self, SLOT};
use crate::messages::{Messages, text};
use crate::native::rooms::Rooms;
use crate::native::rooms::player::{Player, pin};
use crate::native::rooms::room::Room;
use crate::session::{PupilMove, Stage, Teams};

/// Which of a player's pages is wanted.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    /// Wherever their game has got to.
    Game,
    /// The list, to look at first.
    List,
    /// The question before stopping.
    Stop,
}

/// The token in a browser's cookies that belongs to one of a room's players.
fn token_in<'h>(room: &Room, headers: &'h HeaderMap) -> Option<&'h str> {
    cookies(headers, "player").find(|token| room.players.contains_key(*token))
}

/// What a browser sees of a room: its player's page, or the form to join.
fn room_page(
    messages: Messages,
    room: &Room,
    token: Option<&str>,
    wanted: Wanted,
    problem: Option<&str>,
) -> Result<Markup, Problem> {
    let closed = text!(messages, "room-closed");
    let alert = if room.heading.is_open { problem } else { Some(closed.as_str()) };
    match token.and_then(|token| room.players.get_key_value(token)) {
        Some((token, player)) => Ok(player_page(messages, room, token, player, wanted, alert)),
        None => join::name_page(messages, room, None, alert),
    }
}

/// A player's round or, once they have finished or the room has closed, their summary.
fn player_page(
    messages: Messages,
    room: &Room,
    token: &str,
    player: &Player,
    wanted: Wanted,
    alert: Option<&str>,
) -> Markup {
    let (Room { heading, assignment, .. }, Player { name, pupil, .. }) = (room, player);
    let (path, is_class) = (room_path(&heading.id), player.teams.is_some());
    let may_look = pupil.may_look();
    let not_me = layout::around(text!(messages, "not-me", name = SLOT), html! { bdi { (name) } });
    let painter = Painter {
        messages,
        name,
        badge: html! {
            span.badge {
                strong { bdi { (name) } }
                @if !is_class { " " a href={ (path) "?another" } { (not_me) } }
            }
        },
        // The PIN is shown only at the start, or whoever found the page open would have it.
        greeting: html! {
            @if pupil.step() == 0 && !is_class { p.pin { (text!(messages, "this-is-your-pin", pin = pin(token))) } }
            @if may_look && wanted != Wanted::List { p { a href={ (path) "?list" } { (text!(messages, "look-at-list")) } } }
        },
        speech: Markup::default(),
        alert,
        // Each form names its player and the step that it was shown at, and so counts only once.
        hidden_fields: html! { (hidden("step", pupil.step())) (hidden("player", player.id)) },
        may_play: heading.is_open,
        is_large: is_class,
        teams: player.teams.and_then(|count| Teams::after(count, &pupil.work.records)),
        media: &|name| format!("{path}/media/{name}"),
    };
    frame::document(
        messages,
        match (pupil.stage(heading.is_released), wanted) {
            (Stage::Finished(summary), _) => painter.summary(&summary),
            (Stage::HandedIn, _) => painter.handed_in(),
            (Stage::Playing(_), _) if !heading.is_open && pupil.is_in_test() => painter.handed_in(),
            (Stage::Playing(_), _) if !heading.is_open => painter.summary(&pupil.work.summary()),
            (Stage::Playing(_), Wanted::List) if may_look => painter.list(&assignment.list()),
            (Stage::Playing(_), Wanted::Stop) if pupil.would_quit(QUIT) => painter.confirm_stop(),
            (Stage::Playing(view), _) => painter.playing(&view),
        },
    )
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
    let page = if query.has("another") && room.heading.is_open {
        join::name_page(messages, room, token.and_then(|token| room.players.get(token)), None)
    } else if query.has("another") {
        room_page(messages, room, None, Wanted::Game, None)
    } else if query.has("list") {
        room_page(messages, room, token, Wanted::List, None)
    } else {
        room_page(
            messages,
            room,
            token,
            if query.has("stop") { Wanted::Stop } else { Wanted::Game },
            None,
        )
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
    let (answer, shown_to) = match fields {
        Ok(fields) if fields.has("name") => {
            (join::join(messages, &site, &mut rooms, &id, token, &fields), None)
        }
        fields => {
            (fields.and_then(|fields| make_move(messages, &mut rooms, &id, token, &fields)), token)
        }
    };
    answer.or_else(|Problem { status, text }| {
        Ok((
            status,
            room_page(messages, rooms.room(&id)?, shown_to, Wanted::Game, Some(&text(messages)))?,
        )
            .into_response())
    })
}

/// Does what a player's form asks. The script, which sends `in-place`, is spared the redirect.
fn make_move(
    messages: Messages,
    rooms: &mut Rooms,
    id: &str,
    token: Option<&str>,
    fields: &Fields,
) -> Answer {
    let token = token.ok_or_else(|| {
        Problem::new(StatusCode::FORBIDDEN, |messages| text!(messages, "join-first"))
    })?;
    let room = rooms.room(id)?;
    let player = &room.players[token];
    if fields.has("player") && fields.number("player") != Some(player.id) {
        let page =
            join::name_page(messages, room, Some(player), Some(&text!(messages, "old-tab")))?;
        return Ok((StatusCode::CONFLICT, page).into_response());
    }
    let mut wanted = Wanted::Game;
    match move_in(fields) {
        // Only a page's form names its player. A script's QUIT needs no confirming.
        Some(PupilMove::Line(line)) if fields.has("player") && player.pupil.would_quit(&line) => {
            wanted = Wanted::Stop
        }
        Some(made) => {
            // A step that is no number matches none.
            let step = fields.sent("step").map(|step| step.parse().unwrap_or(usize::MAX));
            rooms.play(id, token, step, made)?;
        }
        None => {}
    }
    if fields.has("in-place") {
        return Ok(room_page(messages, rooms.room(id)?, Some(token), wanted, None)?.into_response());
    }
    Ok(Redirect::to(&(room_path(id) + if wanted == Wanted::Stop { "?stop" } else { "" }))
        .into_response())
}
