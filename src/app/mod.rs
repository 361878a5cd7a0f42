//! The page's screens, and how a form leads from one to the next.
//!
//! Nothing here knows of a browser. An [`App`] is handed a [`Device`], takes a request and gives a
//! reply, so `cargo test` drives it as the page's script does. There are two: all of guesswork, and a
//! pupil's page, which plays one assignment.

mod action;
mod choice;
mod class_play;
pub mod device;
mod draft;
mod earlier_lists;
mod editor;
mod error;
mod files;
mod last_backup;
mod preferences;
mod pupil;
mod request;
mod saved_game;
mod saved_progress;
mod screens;
mod solo;
mod whole;

#[cfg(test)]
mod tests;

use device::Device;
use pupil::PupilPage;
use request::{Reply, Request};
use whole::WholePage;

use crate::html::handout::Start;

/// The state of a page.
// Outside tests, only a browser starts one.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub trait App {
    /// Does what a request asks, stores what that changed, and paints the screen.
    fn handle(&mut self, request: &Request) -> Reply;
}

/// The page that this build is, before its first request. The other one's code is left out of it.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub fn open(start: Start, device: Device) -> Box<dyn App> {
    if cfg!(feature = "pupil") {
        Box::new(PupilPage::new(start, device))
    } else {
        Box::new(WholePage::new(start, device))
    }
}
