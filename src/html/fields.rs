//! What a form sends.

use std::collections::HashMap;

use crate::engine::letters::clean;

/// The fields of a form or a query, each cleaned.
#[derive(Clone, Default)]
pub struct Fields(HashMap<String, String>);

impl Fields {
    /// Cleans what was sent.
    pub fn new(sent: HashMap<String, String>) -> Self {
        Self(sent.into_iter().map(|(name, value)| (name, clean(&value).into_owned())).collect())
    }

    /// A field, which may be empty, if it was sent.
    pub fn sent(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// A field, if it holds anything.
    pub fn filled(&self, name: &str) -> Option<&str> {
        self.sent(name).filter(|text| !text.is_empty())
    }

    /// Whether a field was sent, as a ticked box or a pressed button is.
    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// A field, if it is a number.
    pub fn number<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
        self.sent(name)?.parse().ok()
    }
}
