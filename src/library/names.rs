//! The names of lists, of which no two are the same.

use super::{Library, ListId, Result};
use crate::engine::letters::clean;

/// The longest name of a list, in characters.
pub const LONGEST_NAME: usize = 100;

/// A name that is clean, is not empty, and leaves room for a number.
pub(super) fn fit_name(wanted: &str) -> String {
    let start: String = clean(wanted).chars().take(LONGEST_NAME - 10).collect();
    if start.is_empty() { "?".to_owned() } else { start.trim_end().to_owned() }
}

/// A name, with a number if it `is_taken` in lower case.
pub(super) fn numbered(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let start = fit_name(wanted);
    let mut name = start.clone();
    let mut number = 1;
    while is_taken(&name.to_lowercase()) {
        number += 1;
        name = format!("{start} ({number})");
    }
    name
}

impl Library {
    /// The list of this name, in any letter case, unless it has been removed.
    pub fn named(&self, name: &str) -> Result<Option<ListId>> {
        let name = clean(name).to_lowercase();
        let mut lists = self.lists()?.into_iter().filter(|list| !list.properties.is_removed);
        Ok(lists.find(|list| list.properties.name.to_lowercase() == name).map(|list| list.id))
    }

    /// A name that no list has: the `wanted` one, or that with a number.
    pub fn free_name(&self, wanted: &str, also_taken: &[&str]) -> Result<String> {
        let lists = self.lists()?;
        let kept = lists.iter().filter(|list| !list.properties.is_removed);
        let names =
            kept.map(|list| list.properties.name.as_str()).chain(also_taken.iter().copied());
        let taken: Vec<String> = names.map(str::to_lowercase).collect();
        Ok(numbered(wanted, |name| taken.iter().any(|other| other == name)))
    }
}
