//! The page's screens, and how a form leads from one to the next.
//!
//! Nothing here knows of a browser. An [`App`] is handed a [`Device`], takes a request and gives a
//! reply, so `cargo test` drives it as the page's script does.

mod action;
mod choice;
mod class_play;
pub mod device;
mod draft;
mod earlier_lists;
mod editor;
mod error;
mod files;
mod handout;
mod last_backup;
mod preferences;
mod request;
mod saved_game;
mod saved_progress;
mod screens;
mod solo;
mod speech;
mod whole;

#[cfg(test)]
mod tests;

use action::Action;
use device::Device;
use handout::HandoutPage;
use preferences::{Preferences, SETTINGS};
use request::{Reply, Request};
use whole::WholePage;

use crate::html::handout::Start;
use crate::messages::Messages;

/// What a page is.
enum Kind {
    /// One assignment, and nothing else.
    Handout(Box<HandoutPage>),
    /// All of guesswork.
    Whole(Box<WholePage>),
}

/// The page's state.
pub struct App {
    device: Device,
    /// The language that the page was made in, if it is not the browser's.
    interface: Option<Messages>,
    kind: Kind,
}

// Outside tests, only a browser starts one.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
impl App {
    /// The page before its first request.
    pub fn new(start: Start, device: Device) -> Self {
        let interface = start.interface.as_deref().and_then(Messages::tagged);
        let kind = match start.handout {
            Some(handout) => Kind::Handout(Box::new(HandoutPage::new(handout, device.clone()))),
            None => Kind::Whole(Box::new(WholePage::new(device.clone()))),
        };
        Self { device, interface, kind }
    }

    /// Does what a request asks, stores what that changed, and paints the screen.
    pub fn handle(&mut self, request: &Request) -> Reply {
        let action = request.fields.choice("go");
        if action == Some(Action::Settings) {
            self.device.storage.put_json(SETTINGS, &request.fields.without(&["changed"]));
        }
        let preferences = || Preferences::find(&self.device, self.interface, request);
        match &mut self.kind {
            Kind::Handout(page) => page.handle(action, request, &preferences()),
            Kind::Whole(page) => page.handle(action, request, &preferences),
        }
    }
}
