//! A sheet of slips to cut up, each with the QR code of some homework.

use maud::{Markup, html};

use super::{qr, worksheet};
use crate::messages::{Messages, text};

/// The QR code of a link with more characters than this needs a larger slip, or its squares would be too small.
const LONGEST_ON_SMALL: usize = 1000;

/// The sheet for a link, unless that is too long for a QR code. Each slip has a title, and a line `about` it.
pub fn page(messages: Messages, title: &str, about: &str, link: &str) -> Option<Markup> {
    let code = qr::code(messages, link)?;
    let is_large = link.len() > LONGEST_ON_SMALL;
    let slips = html! {
        h1.note { bdi { (title) } }
        div.slips.large[is_large] {
            @for _ in 0..if is_large { 4 } else { 8 } {
                div.slip {
                    (code)
                    div { p { strong { bdi { (title) } } } p { bdi { (about) } } p { (text!(messages, "slip-how")) } }
                }
            }
        }
    };
    Some(worksheet::document(messages, title, slips))
}
