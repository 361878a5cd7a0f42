//! What a note type's fields are called, and which of them each of its templates asks with.

use crate::formats::table::names::Name;

/// A note type.
#[derive(Clone, Default)]
pub struct NoteType {
    /// Its fields.
    pub names: Vec<Name>,
    /// The question side of each of its cards.
    pub templates: Vec<Template>,
}

/// The question side of one card.
#[derive(Clone, Default)]
pub struct Template {
    /// The fields that it shows.
    pub shown: Vec<usize>,
    /// The field that it has typed.
    pub typed: Option<usize>,
}

impl NoteType {
    /// The note type with these fields and these question templates.
    pub fn new(fields: &[String], questions: &[String]) -> Self {
        let template = |question: &String| {
            let mut template = Template::default();
            for (tag, _) in
                question.split("{{").skip(1).filter_map(|part| part.split_once("}}")).take(1000)
            {
                let (filters, name) = tag.rsplit_once(':').unwrap_or(("", tag));
                // A condition starts with a sign, and so is no field's name.
                let Some(field) = fields.iter().position(|field| field == name.trim()) else {
                    continue;
                };
                match filters.trim_start().split(':').next() {
                    Some("type") => template.typed = Some(field),
                    Some("hint") => {}
                    _ => template.shown.push(field),
                }
            }
            template
        };
        Self {
            names: fields.iter().map(|name| Name::of(name)).collect(),
            templates: questions.iter().map(template).collect(),
        }
    }

    /// The first template that has a field typed, by the order of those fields.
    pub fn typing(&self) -> Option<&Template> {
        self.templates
            .iter()
            .filter(|template| template.typed.is_some())
            .min_by_key(|template| template.typed)
    }
}
