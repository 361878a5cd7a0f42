//! All that a host can do to a room.

use std::fmt;
use std::sync::Arc;

use axum::Extension;
use axum::extract::{Path, State};
use axum::response::{IntoResponse, Redirect};
use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::problem::{Answer, Problem};
use super::site::{Site, lock};
use super::{HOST_MESSAGES, host_path, host_room_path, join, sheets};
use crate::class::{Assignment, LONGEST_NAME, TEAM_COUNTS};
use crate::html::fields::Fields;
use crate::html::form::hidden;
use crate::messages::{Messages, text};
use crate::native::error::{Error, Result};
use crate::native::rooms::checked_name;
use crate::native::rooms::register::Register;
use crate::native::rooms::room::RoomKey;

/// The host's key and a room's id.
type Place = Path<(String, String)>;

/// What a host's form asks for in its field `do`.
#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// Let players in.
    Open,
    /// Stop all play.
    Close,
    /// Show pupils a room that was hidden for a test.
    Show,
    /// Show pupils the marks of their test.
    Release,
    /// Hide those again.
    Withhold,
    /// Rename the room.
    #[serde(rename = "name")]
    RenameRoom,
    /// Delete the room.
    Delete,
    /// Play at the projector.
    Play,
    /// Open another room on the same cards.
    Again,
    /// Open one on the cards that were missed.
    Missed,
    /// Open a test on the same cards.
    Test,
    /// Open a test on those that were missed.
    Retest,
    /// Rename a player.
    #[serde(rename = "rename")]
    RenamePlayer,
    /// Remove a player.
    Remove,
    /// Count a player's card as right.
    Right,
    /// Count it as wrong.
    Wrong,
}

impl fmt::Display for Action {
    /// Writes its name in a form.
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(formatter)
    }
}

/// A form that asks for an action on the room.
pub fn form(action: Action, class: &str, inside: Markup) -> Markup {
    html! { form method="post" action="?" class=(class) data-action=(action) { (hidden("do", action)) (inside) } }
}

/// Such a form with one button.
pub fn button(action: Action, label: String, class: &str) -> Markup {
    form(action, "", html! { button class=(class) { (label) } })
}

/// `POST /host/{key}/rooms/{room}`: does what the form asks, and leads to the next page.
pub async fn act(State(site): State<Arc<Site>>, Path((key, id)): Place, fields: Fields) -> Answer {
    let action = fields.choice("do").ok_or_else(Problem::not_found)?;
    // A room that is too damaged to read can still be deleted.
    if action != Action::Delete {
        site.read_room(&id).await?;
    }
    let player = || fields.number("player").ok_or_else(Problem::not_found);
    let name = fields.sent("name").unwrap_or_default();
    let mut next_page = host_room_path(&key, &id);
    match action {
        Action::Open | Action::Close => {
            lock(&site.rooms).change(&id, |room| room.is_open = action == Action::Open)?;
        }
        Action::Show => lock(&site.rooms).show(&id)?,
        // Only the room's own button sends this field. A script needs no warning.
        Action::Release if fields.has("warn") && lock(&site.rooms).room(&id)?.has_unfinished() => {
            next_page += "?release";
        }
        Action::Release => lock(&site.rooms).change(&id, |room| {
            let is_test = room.game.is_none();
            room.is_released = is_test;
        })?,
        Action::Withhold => lock(&site.rooms).withhold(&id)?,
        Action::RenameRoom => {
            let name = checked_name(name).map_err(Error::from)?;
            lock(&site.rooms).change(&id, |room| room.name = name)?;
        }
        Action::Delete => {
            let heading = site.heading(RoomKey::Id(&id))?;
            site.delete_room(heading.id).await?;
            next_page = host_path(&key);
        }
        Action::Play => {
            let teams = fields.number("teams").filter(|teams| TEAM_COUNTS.contains(teams));
            let name = text!(HOST_MESSAGES, "the-class");
            let token = lock(&site.rooms).class_token(&id, &name, teams.unwrap_or(0))?;
            return Ok(join::welcome(&id, &token, ""));
        }
        Action::Again | Action::Missed | Action::Test | Action::Retest => {
            let open = move |site: &Site, room| open_another(site, &room, action);
            let new_id = site.with_register(&id, open).await??;
            next_page = host_room_path(&key, &new_id);
        }
        Action::RenamePlayer => lock(&site.rooms).rename(&id, player()?, name)?,
        Action::Remove => {
            lock(&site.rooms).remove(&id, player()?)?;
            site.scrub().await?;
        }
        Action::Right | Action::Wrong => {
            let player = player()?;
            let place = fields.number("place").ok_or_else(Problem::not_found)?;
            lock(&site.rooms).overrule(&id, player, place, action == Action::Right)?;
            let query =
                if fields.has("marks") { "marks".to_owned() } else { format!("player={player}") };
            next_page += &format!("?{query}#mark-{player}-{place}");
        }
    }
    Ok(Redirect::to(&next_page).into_response())
}

/// Opens another room: on the same cards or those that were missed, and perhaps as a test. Gives its id.
fn open_another(site: &Site, room: &Register, action: Action) -> Result<String> {
    let missed: Vec<usize> = room.most_missed().into_iter().map(|(place, _)| place).collect();
    let mut name = room.heading.name.clone();
    let mut assignment = Assignment::clone(&room.assignment);
    if matches!(action, Action::Missed | Action::Retest) && !missed.is_empty() {
        name = text!(HOST_MESSAGES, "name-of-missed", name = name);
        assignment = assignment.for_practice(&missed);
    }
    if matches!(action, Action::Test | Action::Retest) {
        assignment = assignment.as_test();
    }
    let name: String = name.chars().take(LONGEST_NAME).collect();
    let files = lock(&site.media).files(&room.heading.id)?;
    site.open_room(&assignment, &files, Some(&name))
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
        sheets::lead_to(site, messages, &fields, &room.assignment.named(&room.heading.name), &files)
    };
    Ok(site.with_register(&id, print).await??)
}
