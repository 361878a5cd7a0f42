//! What the elements around some of a field's text do to it: make it stand out, or hide it.

use html5gum::StartTag;

use crate::formats::elements::{self, is_among};

/// Elements whose text stands out.
const STANDING_OUT: &str = "b mark strong u";

/// Styles that do the same, without their spaces.
const BOLD_STYLES: [&str; 6] = [
    "font-weight:bold",
    "font-weight:6",
    "font-weight:7",
    "font-weight:8",
    "font-weight:9",
    "underline",
];

/// Controls, whose text means nothing without their scripts.
const CONTROLS: &str = "button select textarea";

/// Elements that are nested deeper than this do nothing.
const DEEPEST: usize = 64;

/// An element that has not ended yet.
struct Element {
    name: Vec<u8>,
    stands_out: bool,
    hides: bool,
}

/// The elements that are open, from the outermost.
#[derive(Default)]
pub struct Styles(Vec<Element>);

impl Styles {
    /// Takes the start of an element.
    pub fn open(&mut self, tag: &StartTag<()>) {
        if elements::is_empty(tag) || self.0.len() >= DEEPEST {
            return;
        }
        let style = elements::style(tag);
        self.0.push(Element {
            name: tag.name.to_vec(),
            stands_out: is_among(STANDING_OUT, &tag.name)
                || BOLD_STYLES.iter().any(|bold| style.contains(bold)),
            hides: is_among(CONTROLS, &tag.name) || elements::is_hidden(tag),
        });
    }

    /// Takes the end of one, which also ends any inside it.
    pub fn close(&mut self, name: &[u8]) {
        if let Some(at) = self.0.iter().rposition(|element| element.name == name) {
            self.0.truncate(at);
        }
    }

    /// Whether text here is bold or underlined.
    pub fn stand_out(&self) -> bool {
        self.0.iter().any(|element| element.stands_out)
    }

    /// Whether it is hidden.
    pub fn hide(&self) -> bool {
        self.0.iter().any(|element| element.hides)
    }
}
