//! One of a note type's templates: the fields on each of its sides, and the text of its question.

use super::{formula, markup};
use crate::engine::deck::furigana;
use crate::engine::deck::question::{ASTERISK, MARK};

/// More tags than this on one side are not looked at.
const MOST_TAGS: usize = 1000;

/// A question that is longer than this, in bytes, is not put together.
const LONGEST_QUESTION: usize = 4096;

/// A template.
#[derive(Clone, Default)]
pub struct Template {
    /// The fields that its question shows.
    pub shown: Vec<usize>,
    /// The field that it has typed.
    pub typed: Option<usize>,
    /// The fields that only its answer shows.
    pub revealed: Vec<usize>,
    /// Its question, as far as that is text.
    parts: Vec<Part>,
}

/// A piece of a side.
#[derive(Clone)]
enum Part {
    /// Text of the template's own.
    Text(String),
    /// A field, and what is made of its readings.
    Field(usize, Readings),
    /// A field that is typed.
    Typed(usize),
    /// The start of what is shown only if a field is filled, or only if it is not. One that is unknown is empty.
    If { field: Option<usize>, is_filled: bool },
    /// The end of that.
    End,
}

/// What a filter does with the readings in a field.
#[derive(Clone, Copy)]
enum Readings {
    Beside,
    LeftOut,
    Alone,
}

/// The pieces of a side, for a note type with some fields.
fn parts(fields: &[String], side: &str) -> Vec<Part> {
    let own = |text: &str| Part::Text(text.replace(MARK, ASTERISK));
    let mut pieces = side.split("{{").take(MOST_TAGS);
    let mut parts = Vec::from_iter(pieces.next().map(own));
    for (tag, after) in pieces.filter_map(|piece| piece.split_once("}}")) {
        parts.extend(part_of(fields, tag.trim()));
        parts.push(own(after));
    }
    parts
}

/// What a tag stands for, unless that is nothing to read.
fn part_of(fields: &[String], tag: &str) -> Option<Part> {
    let named = |name: &str| fields.iter().position(|field| field == name.trim());
    if let Some(name) = tag.strip_prefix(['#', '^']) {
        return Some(Part::If { field: named(name), is_filled: tag.starts_with('#') });
    } else if tag.starts_with('/') {
        return Some(Part::End);
    }
    let (filters, name) = tag.rsplit_once(':').unwrap_or(("", tag));
    let field = named(name)?;
    match filters.split([':', ' ']).next() {
        Some("type") => Some(Part::Typed(field)),
        Some("hint" | "tts") => None,
        Some("kanji") => Some(Part::Field(field, Readings::LeftOut)),
        Some("kana") => Some(Part::Field(field, Readings::Alone)),
        _ => Some(Part::Field(field, Readings::Beside)),
    }
}

impl Template {
    /// The template with a question and an answer, of a note type with some fields.
    pub fn new(fields: &[String], question: &str, answer: &str) -> Self {
        let mut template = Self::default();
        // A script may show a field too, so these are looked for in all of the markup.
        for part in parts(fields, question) {
            match part {
                Part::Field(field, _) if !template.shown.contains(&field) => {
                    template.shown.push(field)
                }
                Part::Typed(field) => template.typed = Some(field),
                Part::Field(..) | Part::Text(_) | Part::If { .. } | Part::End => {}
            }
        }
        for part in parts(fields, answer) {
            if let Part::Field(field, _) | Part::Typed(field) = part
                && !template.shown.contains(&field)
                && !template.revealed.contains(&field)
            {
                template.revealed.push(field);
            }
        }
        template.parts = parts(fields, &markup::read(question, true).0);
        template
    }

    /// A template whose question is just some fields, each on lines of its own.
    pub fn showing(shown: Vec<usize>) -> Self {
        let lines = |&field| [Part::Field(field, Readings::Beside), Part::Text("\n".to_owned())];
        Self { parts: shown.iter().flat_map(lines).collect(), shown, ..Self::default() }
    }

    /// Whether it shows one field, and asks for another.
    pub fn asks(&self, shown: usize, wanted: usize) -> bool {
        let is_wanted = match self.typed {
            Some(typed) => typed == wanted,
            None => self.revealed.contains(&wanted),
        };
        is_wanted && self.shown.contains(&shown)
    }

    /// The pieces of its question whose conditions hold, given whether each field `is_filled`.
    fn in_sight(&self, is_filled: &dyn Fn(usize) -> bool) -> Vec<&Part> {
        let mut parts = Vec::new();
        // For each condition that is open, whether it and those around it hold.
        let mut conditions = Vec::new();
        for part in &self.parts {
            let holds = conditions.last() != Some(&false);
            match part {
                Part::If { field, is_filled: wanted } => {
                    conditions.push(holds && field.is_some_and(is_filled) == *wanted)
                }
                Part::End => {
                    conditions.pop();
                }
                _ => parts.extend(holds.then_some(part)),
            }
        }
        parts
    }

    /// The fields among those pieces.
    pub fn fields_in_sight(&self, is_filled: &dyn Fn(usize) -> bool) -> Vec<usize> {
        let field =
            |part: &Part| if let Part::Field(field, _) = part { Some(*field) } else { None };
        self.in_sight(is_filled).into_iter().filter_map(field).collect()
    }

    /// The lines of its question, given whether each field `is_filled`, and its text with marks.
    pub fn question(
        &self,
        is_filled: &dyn Fn(usize) -> bool,
        text_of: &dyn Fn(usize) -> String,
    ) -> Vec<String> {
        let mut text = String::new();
        for part in self.in_sight(is_filled) {
            match part {
                Part::Text(own) => text += own,
                Part::Field(field, readings) => text += &readings.applied(&text_of(*field)),
                Part::Typed(_) | Part::If { .. } | Part::End => {}
            }
            if text.len() > LONGEST_QUESTION {
                return Vec::new();
            }
        }
        let text = markup::in_clean_lines(&formula::as_text(&text));
        let mut lines: Vec<String> = text.lines().map(String::from).collect();
        lines.dedup();
        lines
    }
}

impl Readings {
    /// The text of a field, with this done to its readings.
    fn applied(self, text: &str) -> String {
        match (self, furigana::split(text)) {
            (Self::LeftOut, Some(marked_up)) => marked_up.written,
            (Self::Alone, Some(marked_up)) => marked_up.reading,
            _ => furigana::shown(text),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_has_what_anki_shows_of_it() {
        let fields = ["Word", "Sentence", "Empty", "Meaning"].map(String::from);
        let texts = ["猫[ねこ]", "*猫[ねこ]*が 好[す]き", "", "cat"];
        let question = "<h1>Read *</h1>{{furigana:Word}}{{#Empty}}no{{/Empty}}{{^Empty}}<br>{{kanji:Sentence}}{{/Empty}}\
            {{hint:Meaning}}{{tts ja_JP:Word}}{{Tags}}<script>f('{{Word}}')</script><p hidden>{{Word}}</p>";
        let template = Template::new(&fields, question, "{{FrontSide}}{{Word}}{{Meaning}}");
        let lines = template.question(&|at| !texts[at].is_empty(), &|at| texts[at].to_owned());
        assert_eq!(lines, ["Read ∗", "猫(ねこ)", "*猫*が好き"]);
        assert_eq!(template.fields_in_sight(&|at| !texts[at].is_empty()), [0, 1]);
        assert!(template.asks(0, 3) && !template.asks(3, 0));
    }
}
