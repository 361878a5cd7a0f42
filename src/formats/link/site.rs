//! The address of a site that `guesswork site` has written.

use std::fmt;

/// The name of a site's whole page.
pub const HOME_PAGE: &str = "index.html";

/// The name of its page that plays a link.
pub const PLAY_PAGE: &str = "play.html";

/// The longest address of a site, in bytes.
const LONGEST: usize = 500;

/// The address of a site's folder, which ends in a slash.
#[derive(Clone, Debug, PartialEq)]
pub struct Site(String);

impl Site {
    /// The site at an address as people type or copy one: with or without `https://`, and of its folder or of
    /// any screen of its pages. Nothing, if that is no address on the web.
    pub fn at(typed: &str) -> Option<Self> {
        let address = typed.trim().split(['#', '?']).next()?;
        let (scheme, rest) = address.split_once("://").unwrap_or(("https", address));
        let scheme = scheme.to_lowercase();
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let is_of_host = |c: char| c.is_alphanumeric() || "-_.:[]".contains(c);
        let (name, port) =
            host.rsplit_once(':').filter(|_| !host.ends_with(']')).unwrap_or((host, "0"));
        // Without a scheme, a bare word or a file's name is more likely a mistake than a host.
        let is_named = address.contains("://") || (name.contains('.') && !name.ends_with(".html"));
        let is_sound = ["http", "https"].contains(&scheme.as_str())
            && is_named
            && name.starts_with(|c: char| c.is_alphanumeric() || c == '[')
            && host.chars().all(is_of_host)
            && port.parse::<u16>().is_ok()
            && !path.contains(|c: char| c.is_control() || "\"<>\\".contains(c))
            && address.len() <= LONGEST;
        if !is_sound {
            return None;
        }
        let mut folders: Vec<&str> = path.split('/').filter(|folder| !folder.is_empty()).collect();
        // Some hosts drop the endings of pages. Only what follows tells such a page from a folder.
        let is_of_screen = typed.contains('#') && !path.ends_with('/');
        folders.pop_if(|last| {
            last.ends_with(".html") || (is_of_screen && ["index", "play"].contains(last))
        });
        let path: String = folders.iter().map(|folder| folder.replace(' ', "%20") + "/").collect();
        Some(Self(format!("{scheme}://{host}/{path}")))
    }

    /// The address on it that collects the hand-in with a code.
    pub fn collecting(&self, code: &str) -> String {
        format!("{self}#collect?code={code}")
    }

    /// The link on it that has a code.
    pub fn link(&self, code: &str) -> String {
        format!("{self}{PLAY_PAGE}#{code}")
    }
}

impl fmt::Display for Site {
    /// Writes its address.
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
