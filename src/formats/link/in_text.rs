//! Finding a link's code in an address or a message.

use super::{Link, LinkError, PLAY_PAGE};
use crate::formats::limits::LARGEST_LINK;

/// How many bytes may follow the line on which a code is whole: a line break, and the two characters of its last byte.
const LOOSE_END: usize = 4;

/// How many links are looked at in one text.
const MOST_AMONG_WORDS: usize = 100;

impl Link {
    /// The code that follows a `#`, without any full stop or other addition that came after it, and without the
    /// spaces and line breaks that mail may have put in it.
    pub fn code_at_start_of(fragment: &str) -> String {
        let joined = fragment.replace("%20", "").replace("%0D", "").replace("%0A", "");
        let is_of_code = |c: &char| c.is_ascii_alphanumeric() || "-_".contains(*c);
        joined.chars().filter(|c| !c.is_whitespace()).take_while(is_of_code).collect()
    }

    /// The link in some text that has no other lines, as a message in a chat has none.
    pub fn pasted(text: &str) -> Option<Result<Self, LinkError>> {
        let text = text.trim();
        let line = text.lines().next()?;
        let (before, _) = line.split_once(&format!("{PLAY_PAGE}#")).or(line.split_once("/play#"))?;
        let start = before.len() + line[before.len()..].find('#')? + 1;
        let unpack = |text: &str| Self::unpack(&Self::code_at_start_of(&text[start..]));
        // Further lines are the rest of the link, unless it is whole without them.
        let has_other_lines = text.len() - line.len() > LOOSE_END && unpack(line).is_ok();
        if has_other_lines || before.contains(['|', '\t', '"']) {
            return None;
        }
        // Any other site's address in a list must not be taken for a damaged link.
        let is_alone = !before.contains([' ', ',', ';'])
            && text[start..].starts_with(|c: char| c.is_ascii_digit());
        Some(unpack(text)).filter(|link| link.is_ok() || is_alone)
    }

    /// The first few links in some text that has anything else too.
    pub fn among_words(text: &str) -> impl Iterator<Item = Result<Self, LinkError>> {
        let is_of_page = |&(at, _): &(usize, &str)| {
            text[..at].ends_with(PLAY_PAGE) || text[..at].ends_with("/play")
        };
        text.match_indices('#').filter(is_of_page).take(MOST_AMONG_WORDS).map(|(at, _)| {
            let end = text.floor_char_boundary(at + 2 * LARGEST_LINK);
            Self::unpack(&Self::code_at_start_of(&text[at + 1..end]))
        })
    }
}
