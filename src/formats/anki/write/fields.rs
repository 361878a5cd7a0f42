//! Text as Anki's fields and tags hold it.

use crate::engine::deck::Card;

/// Some text as a field has it.
pub fn as_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// A field of some text and some pictures and sounds.
pub fn as_field(text: &str, media: &[String]) -> String {
    let mut field = as_html(text);
    for name in media {
        if Card::is_sound(name) {
            field += &format!("[sound:{}]", as_html(name));
        } else {
            field += &format!("<img src=\"{}\">", as_html(name).replace('"', "&quot;"));
        }
    }
    field
}

/// A tag as Anki has it, which parts tags at spaces.
pub fn as_tag(tag: &str) -> String {
    tag.split_whitespace().collect::<Vec<_>>().join("_")
}
