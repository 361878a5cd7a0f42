//! The screen on which lists are ticked, to be played together.

use maud::html;

use super::frame;
use super::parts::Listed;
use crate::app::action::Action;
use crate::html::layout::Page;
use crate::messages::{Messages, text};

/// The screen, with a box for each of some lists.
pub fn page(messages: Messages, lists: &[Listed]) -> Page {
    let boxes = html! {
        @for list in lists.iter().filter(|list| list.removal.is_none()) {
            label.choice {
                input type="checkbox" name=(list.id) value="yes";
                span { bdi { (list.name) } " " small { (text!(messages, "cards", count = list.card_count)) } }
            }
        }
        div.actions { button.primary { (text!(messages, "use-together")) } }
    };
    let form = frame::form(Action::ChooseLists, &[], boxes);
    frame::titled(text!(messages, "choose-several"), "narrow", form)
}
