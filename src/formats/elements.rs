//! What holds of HTML's elements, in a web page and in a field of Anki's alike.

use html5gum::{SpanBound, StartTag};

/// The elements that hold nothing, and so have no end tag.
const EMPTY: &str = "area base br col embed hr img input link meta source track wbr";

/// Whether an element's name is one of some that have spaces between them.
pub fn is_among(names: &str, name: &[u8]) -> bool {
    names.split(' ').any(|own| own.as_bytes() == name)
}

/// Whether the element that a tag starts can hold nothing.
pub fn is_empty(tag: &StartTag<impl SpanBound>) -> bool {
    is_among(EMPTY, &tag.name)
}

/// Its style, in lower case and without spaces.
pub fn style(tag: &StartTag<impl SpanBound>) -> String {
    let Some(style) = tag.attributes.get(b"style".as_slice()) else { return String::new() };
    String::from_utf8_lossy(style).to_lowercase().replace(' ', "")
}

/// Whether it is hidden.
pub fn is_hidden(tag: &StartTag<impl SpanBound>) -> bool {
    tag.attributes.contains_key(b"hidden".as_slice()) || style(tag).contains("display:none")
}
