//! What a note type's fields are called, and its templates.

use super::template::Template;
use crate::formats::table::names::Name;

/// A note type.
#[derive(Clone, Default)]
pub struct NoteType {
    /// Its fields.
    pub names: Vec<Name>,
    /// One for each of its cards. A text export has none.
    pub templates: Vec<Template>,
}

impl NoteType {
    /// The note type with these fields, and the question and the answer of each of its templates.
    pub fn new(fields: &[String], templates: &[(String, String)]) -> Self {
        let template =
            |(question, answer): &(String, String)| Template::new(fields, question, answer);
        Self {
            names: fields.iter().map(|name| Name::of(name)).collect(),
            templates: templates.iter().map(template).collect(),
        }
    }

    /// The place of the template that shows one field and asks for another, if any does.
    pub fn asking(&self, shown: usize, wanted: usize) -> Option<usize> {
        let asks = |(_, template): &(usize, &Template)| template.asks(shown, wanted);
        let all = self.templates.iter().enumerate().filter(asks);
        all.min_by_key(|(_, template)| template.typed != Some(wanted)).map(|(at, _)| at)
    }

    /// Whether it is that of the add-on Image Occlusion, whose question is a mask that is laid over a picture.
    pub fn hides_parts_of_pictures(&self) -> bool {
        self.names.iter().any(|name| name.text.eq_ignore_ascii_case("Question Mask"))
    }

    /// Whether the deletions in a field are asked.
    pub fn may_have_deletions(&self, field: usize) -> bool {
        let uses =
            |template: &Template| template.shown.contains(&field) || template.typed == Some(field);
        self.templates.is_empty() || self.templates.iter().any(uses)
    }
}
