//! What the controls of a preview do to how a draft is read.

use super::Draft;
use crate::app::device::Device;
use crate::engine::deck::Field;
use crate::engine::letters::clean;
use crate::formats::{ReadOptions, choice};
use crate::html::fields::Fields;

/// What starts the name of a column's menu, before its number from 0.
pub const ROLE: &str = "role:";

/// A separator as its field shows it: in quotes, if it has spaces, which a field would lose.
pub fn as_typed(separator: &str) -> String {
    if clean(separator) == separator { separator.to_owned() } else { format!("\"{separator}\"") }
}

/// Whether a role is that of the side that is typed.
fn is_answer(role: Option<Field>) -> bool {
    matches!(role, Some(Field::Answer | Field::Title))
}

impl Draft {
    /// The role of each column in the cards as they will be played, whether or not they are swapped.
    pub fn roles(&self) -> Vec<Option<Field>> {
        let Some(loaded) = self.loaded() else { return Vec::new() };
        let roles = &loaded.report.roles;
        let other_side =
            if roles.contains(&Some(Field::Clue)) { Field::Clue } else { Field::Author };
        let as_played = |&role: &Option<Field>| match role {
            Some(Field::Answer) if loaded.deck.reversed => Some(Field::Clue),
            Some(Field::Answer) if loaded.deck.titles => Some(Field::Title),
            Some(own) if own == other_side && loaded.deck.reversed => Some(Field::Answer),
            other => other,
        };
        roles.iter().map(as_played).collect()
    }

    /// Takes a preview's name and text, and whichever other control the user has just changed. The rest of
    /// the form may still show an earlier reading.
    pub fn mend(&mut self, device: &Device, fields: &Fields, text: Option<&str>) {
        if let Some(name) = fields.sent("name") {
            self.name = name.to_owned();
        }
        let control = fields.sent("changed").unwrap_or_default();
        let value = fields.filled(control).map(String::from);
        match control {
            "text" => self.retype(text.unwrap_or_default()),
            "language" => self.language = value,
            "reverse" => {
                self.options.reverse = value.is_some();
                self.language = None;
            }
            "header" => self.options.header = value.map(|header| header == "yes"),
            "encoding" => self.options.encoding = value,
            "tag" => self.options.tags = value.into_iter().collect(),
            "sheet" => self.options = ReadOptions { sheet: value, ..ReadOptions::default() },
            "separator" => {
                let unquoted = |text: String| {
                    let inside = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
                    inside.map(String::from).unwrap_or(text)
                };
                self.options.separator = value.map(unquoted);
                self.options.columns = None;
            }
            "plain" => {
                if let Some(text) = self.text() {
                    self.retype(&text);
                    self.file = None;
                }
            }
            "afresh" => self.options = ReadOptions::default(),
            "reading" => {
                let options =
                    fields.sent("reading").and_then(|json| serde_json::from_str(json).ok());
                self.options = options.unwrap_or_default();
            }
            // Pasted text is read as a file of its name, which may tell its language.
            "name" if self.file.is_none() => {}
            _ => {
                let Some(column) = control.strip_prefix(ROLE).and_then(|at| at.parse().ok()) else {
                    return self.store(device);
                };
                self.give_role(column, fields.choice(control));
            }
        }
        self.read(device);
        self.store(device);
    }

    /// Gives a column a role. There must be just one answer, so another column may take its old role.
    fn give_role(&mut self, column: usize, role: Option<Field>) {
        let mut roles = self.roles();
        let Some(&old) = roles.get(column) else { return };
        if is_answer(role) && !is_answer(old) {
            for own in roles.iter_mut().filter(|own| is_answer(**own)) {
                *own = old;
            }
        }
        roles[column] = role;
        if !roles.iter().copied().any(is_answer) {
            let others = (0..roles.len()).filter(|&at| at != column);
            let heir = others.min_by_key(|&at| (roles[at] != role, roles[at] != Some(Field::Clue)));
            roles[heir.unwrap_or(column)] = old;
        }
        if role == Some(Field::Author) {
            for own in roles.iter_mut().filter(|own| is_answer(**own)) {
                *own = Some(Field::Title);
            }
        }
        self.options.columns = Some(choice::option_for(&roles));
        self.options.reverse = false;
    }
}
