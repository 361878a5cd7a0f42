//! How the player likes the page, by their settings and their browser.

use super::device::Device;
use super::request::{Browser, Request};
use crate::formats::link::Site;
use crate::html::fields::Fields;
use crate::html::form;
use crate::messages::Messages;

/// The key of the settings, which are stored as the fields of their form.
pub const SETTINGS: &str = "settings";

/// The settings, and what follows from them. Another tab or the browser can change them at any time.
pub struct Preferences {
    /// The fields of the settings' form.
    pub settings: Fields,
    /// The language.
    pub messages: Messages,
    /// Whether each word is said after its verdict.
    pub says_words: bool,
    /// What the browser does with files and with what is stored.
    pub browser: Browser,
    /// The site that the page is on, if it is on one.
    pub site: Option<Site>,
}

impl Preferences {
    /// Those that hold for a request, in a page that may have been made in an `interface` language.
    pub fn find(device: &Device, interface: Option<Messages>, request: &Request) -> Self {
        let settings: Fields = device.storage.get_json(SETTINGS).unwrap_or_default();
        let messages = form::interface_in(&settings)
            .or(interface)
            .unwrap_or_else(|| Messages::preferred(request.languages.iter().map(String::as_str)));
        let says_words = settings.has("says");
        let site = request.site.as_deref().and_then(Site::at);
        Self { settings, messages, says_words, browser: request.browser, site }
    }
}
