//! The host's page for one room, and all that can be done to it.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Redirect};
use maud::{Markup, html};

use super::problem::{Answer, Fields, Problem};
use super::{Site, board, host_path, layout, lock, player, worksheet};
use crate::messages;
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
    let classroom = lock(&site.classroom);
    answer(&classroom.rooms[classroom.find(id).ok_or_else(Problem::not_found)?])
}

/// A form with one button, which does `deed` to the room.
fn button(deed: &str, label: &str, class: &str) -> Markup {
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
        let here = path(&key, &id);
        let page = match chosen {
            Some(player) => player_page(player),
            None if query.sent("delete").is_some() => delete_page(room),
            None => layout::page(
                "Room",
                "wide",
                html! {
                    p {
                        a href=(host_path(&key)) { "← All rooms" }
                    }
                    h1 { (layout::name(room.setup())) }
                    (board::invitation(&site, room))
                    div.actions {
                        a   .button
                            .primary
                            href={ "/board/" (room.fixed.board) }
                            target="_blank"
                            rel="noopener"
                        { "Open the board to project" }
                        @if room.open { (button("play", "Play on this screen", "")) }
                        a.button href={ (here) "/results.csv" } { "Download results" }
                        a.button href={ (here) "/worksheet" } { "Print a worksheet" }
                        @if room.open { (button("close", "Close room", "")) } @else {
                            (button("open", "Open room again", ""))
                        }
                        a.button.danger href="?delete" { "Delete room" }
                    }
                    p.aside {
                        "Project the board and not this page, whose address is private. \
                         If pupils' devices cannot reach this computer, play on this screen \
                         while they call out guesses."
                    }
                    (board::live(room, true, query.sent("answers").is_some()))
                    noscript {
                        p {
                            a href="" { "Refresh" }
                        }
                    }
                },
            ),
        };
        Ok(page.into_response())
    })
}

/// The forms that rename and remove a player.
fn player_page(player: &Player) -> Markup {
    let which = html! {
        input type="hidden" name="player" value=(player.id);
    };
    let body = html! {
        p {
            a href="?" { "← Back to the room" }
        }
        h1 {
            bdi { (player.name) }
        }
        form.entry method="post" action="?" {
            (which)
            input type="hidden" name="do" value="rename";
            label for="name" { "Name" }
            div.row {
                input
                    #name
                    name="name"
                    type="text"
                    value=(player.name)
                    required
                    dir="auto"
                    maxlength=(LONGEST_NAME);
                button.primary { "Rename" }
            }
        }
        form method="post" action="?" {
            (which)
            input type="hidden" name="do" value="remove";
            button.danger { "Remove this player and their results" }
        }
    };
    layout::page("Player", "narrow", body)
}

/// Asks before a room is deleted.
fn delete_page(room: &Room) -> Markup {
    let body = html! {
        h1 { "Delete this room?" }
        p {
            (layout::name(room.setup()))
            " will go for good, with the names and results of "
            (messages::count(room.players.len(), "player"))
            "."
        }
        div.actions {
            (button("delete", "Delete it", "danger"))
            a.button href="?" { "Keep it" }
        }
    };
    layout::page("Delete this room?", "narrow", body)
}

/// `POST`: does what the field `do` names.
pub async fn act(State(site): State<Arc<Site>>, Path((key, id)): Place, fields: Fields) -> Answer {
    let mut classroom = lock(&site.classroom);
    let room = classroom.find(&id).ok_or_else(Problem::not_found)?;
    let chosen =
        || fields.sent("player").and_then(|id| id.parse().ok()).ok_or_else(Problem::not_found);
    match fields.sent("do").unwrap_or_default() {
        "play" => {
            let token = classroom.join(room, "The class", "")?;
            return Ok(player::welcome(&classroom.rooms[room], &token));
        }
        "delete" => {
            classroom.delete_room(room)?;
            return Ok(Redirect::to(&host_path(&key)).into_response());
        }
        deed @ ("open" | "close") => classroom.set_open(room, deed == "open")?,
        "rename" => classroom.rename(room, chosen()?, fields.sent("name").unwrap_or_default())?,
        "remove" => classroom.remove(room, chosen()?)?,
        _ => return Err(Problem::not_found()),
    }
    Ok(Redirect::to(&path(&key, &id)).into_response())
}

/// `GET …/results.csv`.
pub async fn results(State(site): State<Arc<Site>>, Path((_, id)): Place) -> Answer {
    with_room(&site, &id, |room| {
        // Without a byte-order mark, Excel misreads accents.
        let mut csv = "\u{feff}".as_bytes().to_vec();
        table::write_csv(&mut csv, room.results()).map_err(anyhow::Error::from)?;
        let file = format!("attachment; filename=\"results-{}.csv\"", room.fixed.code);
        Ok(([(CONTENT_TYPE, "text/csv; charset=utf-8"), (CONTENT_DISPOSITION, &file)], csv)
            .into_response())
    })
}

/// `GET …/worksheet`: the room's cards on paper.
pub async fn worksheet(State(site): State<Arc<Site>>, Path((_, id)): Place) -> Answer {
    with_room(&site, &id, |room| Ok(worksheet::page(room.setup()).into_response()))
}
