//! What the page's script sends, and what it gets back.

use serde::{Deserialize, Serialize};

use crate::html::fields::Fields;

/// What the page asks, with what it knows of the browser.
#[derive(Deserialize)]
pub struct Request {
    /// A form's fields. With none, the screen is only painted again.
    pub fields: Fields,
    /// Text that must keep its lines: a list that was typed or pasted, an address, or the source of a pupil's page.
    pub text: Option<String>,
    /// The browser's languages, best first.
    pub languages: Vec<String>,
    /// Whether all that is stored has just been read afresh, as it has for the first request.
    pub is_reloaded: bool,
    /// Its own address, if it is on a site.
    pub site: Option<String>,
    /// The attempt that a learning platform holds, if the page is a package in one.
    pub platform: Option<PlatformAttempt>,
    /// What the browser does with files and with what is stored.
    pub browser: Browser,
}

/// What a browser does with files and with what is stored.
#[derive(Clone, Copy, Default, Deserialize)]
pub struct Browser {
    /// Whether it can hand a file to another app.
    pub can_share: bool,
    /// Whether it can do that with a link.
    pub can_share_links: bool,
    /// Whether it has promised not to delete what is stored when it is short of room.
    pub is_persistent: bool,
    /// Whether it deletes that after a week without a visit, as Safari does but for a page on the Home Screen.
    pub clears_unvisited: bool,
    /// Whether another of its tabs had a game on screen when this one opened.
    pub is_playing_elsewhere: bool,
}

/// What the page must show and do.
#[derive(Default, Serialize)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub struct Reply {
    /// The whole document.
    pub html: String,
    /// Whether it is the same screen as before, and so keeps its scroll and its focus.
    pub stays: bool,
    /// What follows the `#` in its address.
    pub address: String,
    /// Whether Back is to lead to the screen before. If not, this one takes that one's place in the history.
    pub is_onward: bool,
    /// Whether a game is under way on it.
    pub is_in_game: bool,
    /// Whether a reload would show just this screen again, so that a new release can take over.
    pub may_reload: bool,
    /// What a learning platform is to be told.
    pub report: Option<PlatformReport>,
    /// A file for the player.
    pub download: Option<Download>,
}

/// An attempt at a package, as a learning platform holds it.
#[derive(Clone, Deserialize)]
pub struct PlatformAttempt {
    /// The state that it was last told, or nothing in a new attempt.
    pub state: String,
    /// Whether it is to be told any more. It is not if the attempt was over before, or is only being looked at.
    pub is_counted: bool,
}

/// How such an attempt stands.
#[derive(Serialize)]
pub struct PlatformReport {
    /// All that it takes to go on with it.
    pub state: String,
    /// The score from 0 to 100, once every card has been played.
    pub percent: Option<usize>,
}

/// A file that the page has made. Its content is under the key `OUTGOING`.
#[derive(Serialize)]
pub struct Download {
    /// Its name.
    pub name: String,
    /// What is to be done with it.
    pub handling: Handling,
}

/// What is done with such a file.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Handling {
    /// It is saved.
    Save,
    /// It is shown at once, to be printed.
    Print,
    /// It is handed to another app.
    Share,
}
