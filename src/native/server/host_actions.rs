//! All that a host can do to a room.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Path, State};
use axum::response::{IntoResponse, Redirect};
use maud::{Markup, html};

use super::problem::{Answer, Problem};
use super::site::{Site, lock};
use super::{WORDS, host_path, host_room_path, join, sheets};
use crate::class::{Assignment, TEAM_COUNTS};
use crate::html::fields::Fields;
use crate::html::form::{self, hidden};
use crate::html::worksheet::{self, Paper};
use crate::messages::{Messages, text};
use crate::native::error::Result;
use crate::native::rooms::register::Register;
use crate::native::rooms::{LONGEST_NAME, Rooms, checked_name};

/// The host's key and a room's id.
type Place = Path<(String, String)>;

/// A form that does `deed` to the room.
pub fn form(deed: &str, class: &str, inside: Markup) -> Markup {
    html! { form method="post" action="?" class=(class) data-action=(deed) { (hidden("do", deed)) (inside) } }
}

/// Such a form with one button.
pub fn button(deed: &str, label: String, class: &str) -> Markup {
    form(deed, "", html! { button class=(class) { (label) } })
}

/// `POST /host/{key}/rooms/{room}`: does what the field `do` names.
pub async fn act(
    State(site): State<Arc<Site>>,
    Path((key, mut id)): Place,
    fields: Fields,
) -> Answer {
    let deed = fields.sent("do").unwrap_or_default();
    let mut query = String::new();
    if deed == "delete" {
        site.delete_room(site.heading_by("id", &id)?.id).await?;
        return Ok(Redirect::to(&host_path(&key)).into_response());
    }
    site.read_room(&id).await?;
    match deed {
        "play" => {
            let teams = fields.number("teams").filter(|teams| TEAM_COUNTS.contains(teams));
            let token = lock(&site.rooms).class_token(
                &id,
                &text!(WORDS, "the-class"),
                teams.unwrap_or(0),
            )?;
            return Ok(join::welcome(&id, &token, ""));
        }
        "again" | "missed" | "test" => {
            let deed = deed.to_owned();
            id = site
                .with_register(&id, move |site, room| open_another(site, &room, &deed))
                .await??;
        }
        "remove" => {
            lock(&site.rooms)
                .remove(&id, fields.number("player").ok_or_else(Problem::not_found)?)?;
            site.scrub().await?;
        }
        _ => query = change(&mut lock(&site.rooms), &id, deed, &fields)?,
    }
    Ok(Redirect::to(&(host_room_path(&key, &id) + &query)).into_response())
}

/// Makes a quick change, and gives the query of the page to go back to.
fn change(rooms: &mut Rooms, id: &str, deed: &str, fields: &Fields) -> Result<String, Problem> {
    let player = || fields.number("player").ok_or_else(Problem::not_found);
    let name = fields.sent("name").unwrap_or_default();
    match deed {
        "open" | "close" => rooms.change(id, |room| room.is_open = deed == "open")?,
        "release" | "withhold" => {
            rooms.change(id, |room| room.is_released = deed == "release" && room.game.is_none())?
        }
        "name" => {
            let name = checked_name(name).map_err(crate::native::error::Error::from)?;
            rooms.change(id, |room| room.name = name)?;
        }
        "rename" => rooms.rename(id, player()?, name)?,
        "right" | "wrong" => {
            let player = player()?;
            let place = fields.number("place").ok_or_else(Problem::not_found)?;
            rooms.overrule(id, player, place, deed == "right")?;
            let page =
                if fields.has("marks") { "marks".to_owned() } else { format!("player={player}") };
            return Ok(format!("?{page}#mark-{player}-{place}"));
        }
        _ => return Err(Problem::not_found()),
    }
    Ok(String::new())
}

/// Opens another room: on the same cards, on those that were `missed`, or as a `test`. Gives its id.
fn open_another(site: &Site, room: &Register, deed: &str) -> Result<String> {
    let missed: Vec<usize> = room.most_missed().into_iter().map(|(place, _)| place).collect();
    let (set, name) = match deed {
        "missed" if !missed.is_empty() => (
            room.assignment.for_practice(&missed),
            text!(WORDS, "name-of-missed", name = &room.heading.name),
        ),
        "test" => (room.assignment.as_test(), room.heading.name.clone()),
        _ => (Assignment::clone(&room.assignment), room.heading.name.clone()),
    };
    let files = lock(&site.media).files(&room.heading.id)?;
    site.open_room(&set, &files, Some(&name.chars().take(LONGEST_NAME).collect::<String>()))
}

/// `GET …/worksheet`: leads to the room's cards on paper.
pub async fn worksheet(
    State(site): State<Arc<Site>>,
    Extension(messages): Extension<Messages>,
    Path((_, id)): Place,
    fields: Fields,
) -> Answer {
    let print = move |site: &Site, room: Register| {
        let files = lock(&site.media).files(&room.heading.id)?;
        sheets::lead_to(
            site,
            worksheet::page(
                form::interface_in(&fields).unwrap_or(messages),
                &room.assignment,
                &files,
                &Paper::asked(&fields),
            ),
        )
    };
    Ok(site.with_register(&id, print).await??)
}
