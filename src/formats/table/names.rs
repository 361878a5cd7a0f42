//! What a column's name says about it.

use std::sync::{Arc, LazyLock};

use hashbrown::HashMap;

use crate::engine::letters::{Alphabet, clean};

/// What a column is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// The word to find.
    Answer,
    /// Its meaning.
    Clue,
    /// A group that the player is told.
    Category,
    /// Groups for `--tag`.
    Tags,
    /// A book's title.
    Title,
    /// Its author.
    Author,
    /// Its year.
    Year,
    /// Its genre.
    Genre,
    /// A sentence with the word in it, which is the clue if there is no other.
    Example,
    /// How the word is read.
    Reading,
    /// Its article or gender.
    Article,
    /// Something to show after the verdict.
    Notes,
    /// Something that is never played, such as a row number.
    Other,
}

/// Each role by its word in the data file, in the order that the file has them.
const ROLES: [(&str, Role); 13] = [
    ("other", Role::Other),
    ("reading", Role::Reading),
    ("article", Role::Article),
    ("notes", Role::Notes),
    ("example", Role::Example),
    ("author", Role::Author),
    ("year", Role::Year),
    ("genre", Role::Genre),
    ("category", Role::Category),
    ("tags", Role::Tags),
    ("clue", Role::Clue),
    ("title", Role::Title),
    ("answer", Role::Answer),
];

/// The place in [`ROLES`] of each known name.
static NAMES: LazyLock<HashMap<&str, usize>> = LazyLock::new(|| {
    let mut names = HashMap::with_capacity(400);
    for line in include_str!("../../../data/column-names.txt").lines() {
        let Some((word, listed)) = line.split_once(": ") else { continue };
        if let Some(role) = ROLES.iter().position(|(own, _)| *own == word) {
            names.extend(listed.split(',').map(|name| (name.trim_start(), role)));
        }
    }
    names
});

/// The first role that any of `words` names.
fn role_of(words: &[&str]) -> Option<Role> {
    words.iter().filter_map(|word| NAMES.get(word)).min().map(|&role| ROLES[role].1)
}

/// A name in lower case, with a space between the words of `partOfSpeech`.
fn spaced(name: &str) -> String {
    let mut spaced = String::new();
    let mut after_small = false;
    for c in name.chars() {
        if c.is_uppercase() && after_small {
            spaced.push(' ');
        }
        after_small = c.is_lowercase();
        spaced.extend(c.to_lowercase());
    }
    spaced
}

/// A header cell, understood as far as it can be.
#[derive(Clone, Default)]
pub struct Name {
    /// The cell, cleaned.
    pub text: String,
    /// What it says the column is for.
    pub role: Option<Role>,
    /// The language that it mentions.
    pub language: Option<Arc<Alphabet>>,
    /// Whether the whole cell is a known name, and not only one word of it.
    pub exact: bool,
}

impl Name {
    /// Reads a header cell.
    pub fn of(cell: &str) -> Self {
        let text =
            clean(cell[..cell.floor_char_boundary(200)].trim_end_matches([',', ';'])).into_owned();
        let lower = spaced(&text);
        let words: Vec<&str> = lower
            .split(|c: char| !c.is_alphabetic() && c != '#')
            .filter(|w| !w.is_empty())
            .collect();
        if let Some(role) = role_of(&[&words.join(" ")]) {
            return Self { text, role: Some(role), language: None, exact: true };
        }
        if text.len() < 40
            && let Some(language) = Alphabet::find(&text)
        {
            return Self { text, role: None, language: Some(language), exact: true };
        }
        if words.len() > 3 {
            return Self { text, ..Self::default() };
        }
        let language =
            words.iter().filter(|word| word.len() > 3).find_map(|word| Alphabet::find(word));
        // In `Arti (ID)`, the brackets name a language.
        let before_brackets = lower.split('(').next().unwrap_or_default();
        let role = role_of(&words).filter(|&role| {
            role != Role::Other
                || words
                    .iter()
                    .any(|word| before_brackets.contains(word) && role_of(&[word]).is_some())
        });
        let exact = words.len() == 2
            && words
                .iter()
                .all(|word| role_of(&[word]).is_some() || Alphabet::find(word).is_some());
        Self { text, role, language, exact }
    }

    /// Whether anything about the column is known.
    pub fn is_known(&self) -> bool {
        self.role.is_some() || self.language.is_some()
    }

    /// Whether this is the name `other`, in any letter case.
    pub fn is(&self, other: &str) -> bool {
        self.text.to_lowercase() == other.trim().to_lowercase()
    }

    /// The tag of the language that it mentions.
    pub fn tag(&self) -> Option<&str> {
        self.language.as_ref()?.tag()
    }

    /// Whether it is a language's name, and not only a tag, which may be a word.
    pub fn is_a_language(&self) -> bool {
        self.exact && self.language.is_some() && self.text.len() > 3
    }

    /// Whether two names say the same, as a word and its translation do (`Wort`, `word`).
    pub fn means_the_same(&self, other: &Self) -> bool {
        self.role == other.role && self.tag() == other.tag()
    }
}
