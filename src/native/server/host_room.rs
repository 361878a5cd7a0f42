//! The host's page for one room, and all that can be done to it.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Redirect};
use maud::{Markup, html};

use super::problem::{Answer, Fields, Problem};
use super::{Site, WORDS, board, frame, host_path, lock, player};
use crate::html::layout::{self, SLOT};
use crate::html::worksheet;
use crate::messages::text;
use crate::native::error::Error;
use crate::native::output::table;
use crate::native::rooms::LONGEST_NAME;
use crate::native::rooms::player::Player;
use crate::native::rooms::room::Room;

/// The host's key and a room's id.
type Place = Path<(String, String)>;

/// The path of the host's page for a room.
pub fn path(key: &str, room: &str) -> String {
    format!("{}/rooms/{room}", host_path(key))
}

/// Answers with something made of one room.
fn with_room(site: &Site, id: &str, answer: impl FnOnce(&Room) -> Answer) -> Answer {
    let rooms = lock(&site.rooms);
    answer(&rooms.all[rooms.find(id).ok_or_else(Problem::not_found)?])
}

/// A form with one button, which does `deed` to the room.
fn button(deed: &str, label: String, class: &str) -> Markup {
    html! {
        form method="post" action="?" {
            input type="hidden" name="do" value=(deed);
            button class=(class) { (label) }
        }
    }
}

/// `GET`: the board with its controls, or a question about a player or about deleting the room.
pub async fn page(State(site): State<Arc<Site>>, Path((key, id)): Place, query: Fields) -> Answer {
    with_room(&site, &id, |room| {
        let chosen = query
            .sent("player")
            .and_then(|id| room.players.values().find(|player| player.id.to_string() == id));
        let page = match chosen {
            Some(player) => player_page(player),
            None if query.sent("delete").is_some() => delete_page(room),
            None => room_page(&site, &key, room, query.sent("answers").is_some()),
        };
        Ok(page.into_response())
    })
}

/// The board with its controls, and with the `answers` of missed cards if asked.
fn room_page(site: &Site, key: &str, room: &Room, answers: bool) -> Markup {
    let here = path(key, &room.id);
    let body = html! {
        p { a href=(host_path(key)) { (text!(WORDS, "all-rooms")) } }
        h1 { (frame::room_name(room)) }
        (board::invitation(site, room))
        div.actions {
            a.button.primary href={ "/board/" (room.fixed.board) } target="_blank" rel="noopener" {
                (text!(WORDS, "open-board"))
            }
            @if room.open { (button("play", text!(WORDS, "play-here"), "")) }
            a.button href={ (here) "/results.csv" } { (text!(WORDS, "download-results")) }
            a.button href={ (here) "/worksheet" } { (text!(WORDS, "print-worksheet")) }
            @if room.open {
                (button("close", text!(WORDS, "close-room"), ""))
            } @else {
                (button("open", text!(WORDS, "reopen-room"), ""))
            }
            a.button.danger href="?delete" { (text!(WORDS, "delete-room")) }
        }
        p.aside { (text!(WORDS, "project-the-board")) }
        (board::live(room, true, answers))
        noscript { p { a href="" { (text!(WORDS, "refresh")) } } }
    };
    frame::page(text!(WORDS, "room"), "wide", body)
}

/// The forms that rename and remove a player.
fn player_page(player: &Player) -> Markup {
    let which = html! { input type="hidden" name="player" value=(player.id); };
    let body = html! {
        p { a href="?" { (text!(WORDS, "back-to-room")) } }
        h1 { bdi { (player.name) } }
        form.entry method="post" action="?" {
            (which)
            input type="hidden" name="do" value="rename";
            label for="name" { (text!(WORDS, "name")) }
            div.row {
                input #name name="name" type="text" value=(player.name) required dir="auto"
                    maxlength=(LONGEST_NAME);
                button.primary { (text!(WORDS, "rename")) }
            }
        }
        form method="post" action="?" {
            (which)
            input type="hidden" name="do" value="remove";
            button.danger { (text!(WORDS, "remove-player")) }
        }
    };
    frame::page(text!(WORDS, "player"), "narrow", body)
}

/// Asks before a room is deleted.
fn delete_page(room: &Room) -> Markup {
    let warning = text!(WORDS, "delete-warning", room = SLOT, count = room.players.len());
    let body = html! {
        h1 { (text!(WORDS, "delete-question")) }
        p { (layout::around(warning, frame::room_name(room))) }
        div.actions {
            (button("delete", text!(WORDS, "delete-it"), "danger"))
            a.button href="?" { (text!(WORDS, "keep-it")) }
        }
    };
    frame::page(text!(WORDS, "delete-question"), "narrow", body)
}

/// `POST`: does what the field `do` names.
pub async fn act(State(site): State<Arc<Site>>, Path((key, id)): Place, fields: Fields) -> Answer {
    let mut rooms = lock(&site.rooms);
    let room = rooms.find(&id).ok_or_else(Problem::not_found)?;
    let chosen =
        || fields.sent("player").and_then(|id| id.parse().ok()).ok_or_else(Problem::not_found);
    match fields.sent("do").unwrap_or_default() {
        "play" => {
            let token = rooms.join(room, &text!(WORDS, "the-class"), "")?;
            return Ok(player::welcome(&rooms.all[room], &token));
        }
        "delete" => {
            rooms.delete_room(room)?;
            return Ok(Redirect::to(&host_path(&key)).into_response());
        }
        deed @ ("open" | "close") => rooms.set_open(room, deed == "open")?,
        "rename" => rooms.rename(room, chosen()?, fields.sent("name").unwrap_or_default())?,
        "remove" => rooms.remove(room, chosen()?)?,
        _ => return Err(Problem::not_found()),
    }
    Ok(Redirect::to(&path(&key, &id)).into_response())
}

/// `GET …/results.csv`.
pub async fn results(State(site): State<Arc<Site>>, Path((_, id)): Place) -> Answer {
    with_room(&site, &id, |room| {
        // Without a byte-order mark, Excel misreads accents.
        let mut csv = "\u{feff}".as_bytes().to_vec();
        table::write_csv(&mut csv, room.results()).map_err(Error::from)?;
        let file = format!("attachment; filename=\"results-{}.csv\"", room.fixed.code);
        Ok(([(CONTENT_TYPE, "text/csv; charset=utf-8"), (CONTENT_DISPOSITION, &file)], csv)
            .into_response())
    })
}

/// `GET …/worksheet`: the room's cards on paper.
pub async fn worksheet(State(site): State<Arc<Site>>, Path((_, id)): Place) -> Answer {
    with_room(&site, &id, |room| {
        Ok(worksheet::page(WORDS, &room.assignment().worksheet()).into_response())
    })
}
