//! Who is playing, among the pupils who share a device.

use maud::{Markup, html};

use crate::app::action::Action;
use crate::app::device::Device;
use crate::app::screens::frame;
use crate::class::LONGEST_NAME;
use crate::html::handout::Handout;
use crate::html::layout::{self, Page, SLOT};
use crate::messages::{Messages, text};

/// The key of the names that have been given on this device, the latest first.
const NAMES: &str = "names";

/// How many of those are kept.
const MOST_NAMES: usize = 12;

/// The key of the name of whoever played a hand-out last.
fn last_key(handout: &Handout) -> String {
    format!("playing/{}", handout.id)
}

/// The key of the work on a hand-out of the pupil with a name, or of one who has given none.
pub fn work_key(handout: &Handout, name: &str) -> String {
    format!("handout/{}/{}", handout.id, name.to_lowercase())
}

/// The name of whoever played a hand-out last, or nothing.
pub fn last(device: &Device, handout: &Handout) -> String {
    device.storage.get_json(&last_key(handout)).unwrap_or_default()
}

/// Notes that the pupil with a name is playing a hand-out, and gives that name as they first wrote it.
pub fn note(device: &Device, handout: &Handout, name: &str) -> String {
    let name = offer(device, name);
    device.storage.put_json(&last_key(handout), &name);
    name
}

/// Puts a name first among those that are offered, and gives it as it was first written.
pub fn offer(device: &Device, name: &str) -> String {
    let mut names: Vec<String> = device.storage.get_json(NAMES).unwrap_or_default();
    let known = names.iter().position(|own| own.to_lowercase() == name.to_lowercase());
    let name = known.map_or(name.to_owned(), |at| names.remove(at));
    names.insert(0, name.clone());
    names.truncate(MOST_NAMES);
    device.storage.put_json(NAMES, &names);
    name
}

/// The question for a name, with why the last was refused if it was. It `may_go_back` to a game.
pub fn page(
    messages: Messages,
    device: &Device,
    handout: &Handout,
    alert: Option<&str>,
    may_go_back: bool,
) -> Page {
    let names: Vec<String> = device.storage.get_json(NAMES).unwrap_or_default();
    let field = html! {
        label for="name" { (text!(messages, "first-name-or-number")) }
        div.row {
            input #name name="name" type="text" required autofocus[names.is_empty()] dir="auto" maxlength=(LONGEST_NAME)
                autocomplete="off" autocorrect="off" spellcheck="false" aria-describedby="namesakes";
            button.primary { (text!(messages, "go")) }
        }
        p #namesakes .aside { (text!(messages, "namesake-how")) }
    };
    let body = html! {
        p data-speaks[handout.assignment.settings().dictates] { strong { bdi { (handout.assignment.deck_name().name) } } " · " (text!(messages, "cards", count = handout.assignment.rounds())) }
        (layout::alert(alert))
        @if !names.is_empty() {
            div.actions.names {
                @for name in &names { (frame::button(Action::Name, &[("name", name), ("known", "yes")], text!(messages, "i-am", name = name), "")) }
            }
        }
        (frame::form(Action::Name, &[], field))
        @if may_go_back { div.actions { (frame::button(Action::Back, &[], text!(messages, "back"), "quiet")) } }
    };
    frame::titled(text!(messages, "who-is-playing"), "narrow", body)
}

/// The way for the next pupil to take over from the one with a name.
pub fn change_button(messages: Messages, name: &str) -> Markup {
    let label = layout::around(text!(messages, "not-me", name = SLOT), html! { bdi { (name) } });
    html! { div.who { (frame::form(Action::Who, &[], html! { button.quiet { span { (label) } } })) } }
}
