//! What a host is asked before something is lost.

use maud::{Markup, html};

use super::host_actions::{Action, button, form};
use super::{HOST_MESSAGES, frame};
use crate::html::form::hidden;
use crate::html::layout::{self, SLOT};
use crate::messages::text;
use crate::native::rooms::player::Listed;
use crate::native::rooms::register::Register;

/// Asks before something that cannot be undone. To decline leads `back`.
fn question(heading: String, warning: Markup, yes: Markup, back: &str) -> Markup {
    let body = html! {
        h1 { (heading) }
        p { (warning) }
        div.actions { (yes) a.button href=(back) { (text!(HOST_MESSAGES, "cancel")) } }
    };
    frame::page(HOST_MESSAGES, heading, "narrow", body)
}

/// Asks before a room is deleted.
pub fn delete(room: &Register) -> Markup {
    let warning = text!(HOST_MESSAGES, "delete-warning", room = SLOT, count = room.players.len());
    let warning =
        layout::around(warning, frame::room_name(HOST_MESSAGES, &room.heading, &room.assignment));
    question(
        text!(HOST_MESSAGES, "delete-question"),
        warning,
        button(Action::Delete, text!(HOST_MESSAGES, "delete-it"), "danger"),
        "?",
    )
}

/// Asks before a player is removed.
pub fn remove(player: &Listed) -> Markup {
    let warning = layout::around(
        text!(HOST_MESSAGES, "remove-warning", name = SLOT),
        html! { bdi { (player.name) } },
    );
    let yes = html! { (hidden("player", player.id)) button.danger { (text!(HOST_MESSAGES, "remove-yes")) } };
    question(
        text!(HOST_MESSAGES, "remove-question"),
        warning,
        form(Action::Remove, "", yes),
        &format!("?player={}", player.id),
    )
}

/// Offers to delete the damaged room of this name. To keep it leads `home`.
pub fn damaged(name: &str, home: &str) -> Markup {
    let warning = html! { bdi { (name) } ": " (text!(HOST_MESSAGES, "room-unplayable")) };
    let delete = button(Action::Delete, text!(HOST_MESSAGES, "delete-it"), "danger");
    question(text!(HOST_MESSAGES, "delete-question"), warning, delete, home)
}

/// Asks before a test is ended that some have not finished.
pub fn release(room: &Register) -> Markup {
    let unfinished: Vec<&Listed> =
        room.players.iter().filter(|player| player.work.can_go_on()).collect();
    let warning = html! {
        (text!(HOST_MESSAGES, "release-warning", count = unfinished.len()))
        @for player in unfinished { br; strong { bdi { (player.name) } } }
    };
    let yes = button(Action::Release, text!(HOST_MESSAGES, "release-marks"), "danger");
    question(text!(HOST_MESSAGES, "release-question"), warning, yes, "?")
}
