//! What a user may say about how to read a list.

use serde::{Deserialize, Serialize};

/// Overrides for what the readers would find by themselves. Added decks keep these.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub struct ReadOptions {
    /// The language of the answers, as a tag or a name.
    pub language: Option<String>,
    /// Whether answers and clues change places.
    pub reverse: bool,
    /// The answer's column and the clue's, as names or numbers with a comma between. It may also be `all`, or
    /// columns with their roles, as in `answer=2,tags=1`.
    pub columns: Option<String>,
    /// What stands between cells.
    pub separator: Option<String>,
    /// The text's encoding.
    pub encoding: Option<String>,
    /// Whether the first row names the columns.
    pub header: Option<bool>,
    /// The one sheet to read, by name or number.
    pub sheet: Option<String>,
    /// Only cards in one of these groups.
    pub tags: Vec<String>,
}

impl ReadOptions {
    /// These options, with `kept` filling in what they leave unsaid.
    pub fn over(&self, kept: &Self) -> Self {
        let either =
            |own: &Option<String>, kept: &Option<String>| own.as_ref().or(kept.as_ref()).cloned();
        Self {
            language: either(&self.language, &kept.language),
            reverse: self.reverse != kept.reverse,
            columns: either(&self.columns, &kept.columns),
            separator: either(&self.separator, &kept.separator),
            encoding: either(&self.encoding, &kept.encoding),
            header: self.header.or(kept.header),
            sheet: either(&self.sheet, &kept.sheet),
            tags: if self.tags.is_empty() { kept.tags.clone() } else { self.tags.clone() },
        }
    }
}
