//! What a form sends.

use std::collections::HashMap;

use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};
use serde::{Deserialize, Serialize};

use crate::engine::letters::{clean, natural_order};

/// The fields of a form or a query, each cleaned.
#[derive(Clone, Default, Deserialize, PartialEq, Serialize)]
#[serde(from = "HashMap<String, String>")]
pub struct Fields(HashMap<String, String>);

impl From<HashMap<String, String>> for Fields {
    /// Cleans what was sent.
    fn from(sent: HashMap<String, String>) -> Self {
        Self(sent.into_iter().map(|(name, value)| (name, clean(&value).into_owned())).collect())
    }
}

impl Fields {
    /// Some fields, as a form is to show them.
    pub fn of<'f>(fields: impl IntoIterator<Item = (&'f str, &'f str)>) -> Self {
        Self(fields.into_iter().map(|(name, value)| (name.to_owned(), value.to_owned())).collect())
    }

    /// The fields in the query of an address.
    pub fn in_query(query: &str) -> Self {
        form_urlencoded::parse(query.as_bytes()).into_owned().collect::<HashMap<_, _>>().into()
    }

    /// The name and the value of each field, in an order that is always the same.
    pub fn pairs(&self) -> Vec<(&str, &str)> {
        let mut pairs: Vec<_> =
            self.0.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect();
        pairs.sort_unstable();
        pairs
    }

    /// The same as the query of an address.
    pub fn query(&self) -> String {
        form_urlencoded::Serializer::new(String::new()).extend_pairs(self.pairs()).finish()
    }

    /// The same fields, with one more.
    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.0.insert(name.to_owned(), value.to_string());
        self
    }

    /// The rest of the name of each field whose name starts so, in order.
    pub fn ticked(&self, start: &str) -> Vec<&str> {
        let mut rests: Vec<&str> =
            self.0.keys().filter_map(|name| name.strip_prefix(start)).collect();
        rests.sort_by(|a, b| natural_order(a, b).then(a.cmp(b)));
        rests
    }

    /// A field, which may be empty, if it was sent.
    pub fn sent(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// A field, if it holds anything.
    pub fn filled(&self, name: &str) -> Option<&str> {
        self.sent(name).filter(|text| !text.is_empty())
    }

    /// Whether no field was sent.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether a field was sent, as a ticked box or a pressed button is.
    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// The fields that hold anything.
    pub fn filled_only(&self) -> Self {
        self.without(&[])
    }

    /// The fields that hold anything, apart from some.
    pub fn without(&self, names: &[&str]) -> Self {
        let mut rest = self.clone();
        rest.0.retain(|name, value| !value.is_empty() && !names.contains(&name.as_str()));
        rest
    }

    /// A field, if it names one of the choices of an enum.
    pub fn choice<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        T::deserialize(StrDeserializer::<Error>::new(self.sent(name)?)).ok()
    }

    /// A field, if it is a number.
    pub fn number<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
        self.sent(name)?.parse().ok()
    }
}
