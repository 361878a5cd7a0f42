//! The languages in `data/alphabets.toml`, and how one is found by name.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use hashbrown::HashMap;
use serde::Deserialize;
use unicode_script::UnicodeScript;

use super::text::unmarked;

/// How a language pairs capitals with small letters.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub(super) enum Case {
    /// As Unicode does.
    #[default]
    Usual,
    /// `i` with `İ`, and `ı` with `I`.
    Turkic,
    /// Not at all: `q` and `Q` are different letters.
    Exact,
}

/// How a language writes its tones.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub(super) enum Tones {
    /// It does not.
    #[default]
    None,
    /// With accents.
    Marks,
    /// With accents, or with a digit after each syllable.
    Pinyin,
}

/// A language's letters and its rules for marking. The data file explains each. The default suits
/// any language that has no entry of its own.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Alphabet {
    #[serde(skip)]
    tag: Option<String>,
    /// The region that a list names with its language. Only voices differ by it.
    #[serde(skip)]
    region: Option<String>,
    names: Vec<String>,
    regions: String,
    pub(super) letters: String,
    pub(super) keyboard: Vec<String>,
    pub(super) apart: Vec<String>,
    pub(super) case: Case,
    consonants: String,
    pub(super) capital_nouns: bool,
    pub(super) accents: String,
    pub(super) doubles: bool,
    pub(super) same: Vec<String>,
    pub(super) decoys: String,
    pub(super) articles: String,
    pub(super) infinitive: String,
    pub(super) not_verbs: String,
    pub(super) endings: String,
    pub(super) substitutes: Vec<String>,
    pub(super) umlauts: String,
    pub(super) tones: Tones,
    /// Whether any letter is written with several characters.
    #[serde(skip)]
    pub(super) has_digraphs: bool,
}

/// Every known language, by its tag.
static BY_TAG: LazyLock<BTreeMap<String, Arc<Alphabet>>> = LazyLock::new(|| {
    let data = include_str!("../../../data/alphabets.toml");
    let entries: BTreeMap<String, Alphabet> = toml::from_str(data).expect("the tests parse it");
    let mut by_tag = BTreeMap::new();
    for (tag, mut alphabet) in entries {
        let has_digraphs = alphabet.in_order().any(|letter| letter.chars().count() > 1);
        alphabet.has_digraphs = has_digraphs;
        alphabet.tag = Some(tag.clone());
        by_tag.insert(tag, Arc::new(alphabet));
    }
    by_tag
});

/// The known languages by each of their names and tags, in lower case. Of two with one name, the
/// earlier counts.
static BY_NAME: LazyLock<HashMap<String, Arc<Alphabet>>> = LazyLock::new(|| {
    let mut by_name = HashMap::new();
    for (tag, alphabet) in BY_TAG.iter() {
        for name in alphabet.names.iter().chain([tag]) {
            by_name.entry(name.to_lowercase()).or_insert(alphabet.clone());
        }
    }
    by_name
});

/// The tags of the known languages by their names in other languages, in lower case. Of two with one name, the
/// earlier counts.
static BY_FOREIGN_NAME: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    let lines = include_str!("../../../data/language-names.txt").lines();
    let mut tags = HashMap::new();
    for (tag, names) in lines.filter_map(|line| line.split_once(',')) {
        for name in names.split(',').filter(|name| name.len() >= 4) {
            tags.entry(name).or_insert(tag);
        }
    }
    tags
});

/// The language that has this lower-case name in another language.
fn by_foreign_name(name: &str) -> Option<&'static Arc<Alphabet>> {
    BY_TAG.get(*BY_FOREIGN_NAME.get(name)?)
}

/// The region in `text`, if that is a tag with one, such as `pt_BR` or `zh-Hant-TW`.
fn region_in(text: &str) -> Option<&str> {
    let is_region = |part: &&str| {
        *part == "419" || (part.len() == 2 && part.bytes().all(|byte| byte.is_ascii_alphabetic()))
    };
    Alphabet::tag_in(text)?;
    text.split(['-', '_', '@']).skip(1).find(is_region)
}

impl Alphabet {
    /// Every language that has an entry.
    pub fn all() -> Vec<Arc<Self>> {
        BY_TAG.values().cloned().collect()
    }

    /// The known language with this name or tag, in any case and with any region (`es_MX`).
    pub fn find(name: &str) -> Option<Arc<Self>> {
        let lower = name.trim().to_lowercase();
        let by_tag = || BY_NAME.get(&Self::tag_in(name.trim())?.to_lowercase());
        let known = BY_NAME.get(&lower).or_else(by_tag);
        let foreign = || by_foreign_name(&lower).or_else(|| by_foreign_name(&unmarked(&lower)));
        Some(known.or_else(foreign)?.in_region(region_in(name.trim())))
    }

    /// The language whose keys stand for the script of `text`.
    pub(super) fn for_script_of(text: &str) -> Option<Arc<Self>> {
        let script = text.chars().next()?.script().short_name().to_lowercase();
        BY_NAME.get(&format!("und-{script}")).cloned()
    }

    /// The known language with this name or tag, or else the default letters under that name.
    pub fn named(name: &str) -> Arc<Self> {
        Self::find(name).unwrap_or_else(|| {
            let (tag, names) = match Self::tag_in(name) {
                Some(tag) => (tag.to_lowercase(), Vec::new()),
                None => (name.to_owned(), vec![name.to_owned()]),
            };
            Arc::new(Self { tag: Some(tag), names, ..Self::default() }).in_region(region_in(name))
        })
    }

    /// The same language as it is spoken in a region, if one is given.
    pub fn in_region(self: &Arc<Self>, region: Option<&str>) -> Arc<Self> {
        let Some(region) = region else { return self.clone() };
        Arc::new(Self { region: Some(region.to_uppercase()), ..Self::clone(self) })
    }

    /// The language part of `text`, if that has the shape of a tag such as `pt-BR`.
    pub fn tag_in(text: &str) -> Option<&str> {
        let (language, rest) = text.split_once(['-', '_', '@']).unwrap_or((text, ""));
        let region = rest.split(['-', '_', '@']).next().unwrap_or_default();
        let letters = language.bytes().all(|byte| byte.is_ascii_alphabetic());
        let qualified = region.len() <= 2
            || matches!(region, "419" | "Latn" | "Cyrl" | "Hans" | "Hant")
            || text.contains('@');
        if letters && (2..=3).contains(&language.len()) && qualified {
            Some(language)
        } else {
            None
        }
    }

    /// The language's tag, such as `cy`.
    pub fn tag(&self) -> Option<&str> {
        self.tag.as_deref()
    }

    /// The region that was named with it, such as `BR`.
    pub fn region(&self) -> Option<&str> {
        self.region.as_deref()
    }

    /// Its tag with any such region, as in `pt-BR`.
    pub fn full_tag(&self) -> Option<String> {
        let tag = self.tag()?;
        Some(self.region().map_or(tag.to_owned(), |region| format!("{tag}-{region}")))
    }

    /// The language, and then the same in each region that has voices of its own.
    pub fn with_regions(self: &Arc<Self>) -> impl Iterator<Item = Arc<Self>> {
        let regions = self.regions.split_whitespace().map(Some);
        [None].into_iter().chain(regions).map(|region| self.in_region(region))
    }

    /// The language's English name.
    pub fn name(&self) -> Option<&str> {
        self.names.first().map(String::as_str)
    }

    /// The letters, in order.
    pub(super) fn in_order(&self) -> impl Iterator<Item = &str> {
        self.letters.split_whitespace()
    }

    /// Whether `word` could be in this language, going by its script or its spelling rules.
    pub fn could_spell(&self, word: &str) -> bool {
        let letters = self.letters(word);
        match self.case {
            Case::Exact => letters.iter().all(|letter| self.has(&letter.key)),
            _ if self.names.is_empty() => true,
            _ if self.letters.starts_with('a') => {
                letters.iter().any(|letter| self.has(&letter.key))
            }
            _ => letters.iter().any(|letter| !letter.key.is_ascii()),
        }
    }

    /// Whether `word` has one of the language's own letters that English lacks.
    pub fn shows_in(&self, word: &str) -> bool {
        self.letters(word).iter().any(|letter| !letter.key.is_ascii() && self.has(&letter.key))
    }

    /// The consonants that the quiz asks for: none, except in Klingon.
    pub fn consonants(&self) -> impl Iterator<Item = &str> {
        self.consonants.split_whitespace()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_found_by_tag_name_or_locale() {
        for name in ["cy", "Welsh", "CYMRAEG", "cy_GB", "cy-GB", "Galês", "Walisisch", "валлийский"]
        {
            assert_eq!(Alphabet::named(name).tag(), Some("cy"), "{name}");
        }
        assert_eq!(Alphabet::named("sr@latin").tag(), Some("sr-Latn"));
        assert_eq!(Alphabet::named("nds_DE").tag(), Some("nds"));
        for (name, full) in [("pt_pt", "pt-PT"), ("zh-Hant-TW", "zh-TW"), ("Welsh", "cy")] {
            assert_eq!(Alphabet::named(name).full_tag().unwrap(), full);
        }
        assert!(Alphabet::find("no-header").is_none());
    }

    #[test]
    fn every_letter_is_one_slot_and_is_on_its_keyboard() {
        assert!(Alphabet::all().len() >= 25);
        for alphabet in Alphabet::all() {
            let keys = alphabet.keyboard([]).concat();
            for letter in alphabet.in_order() {
                let split = alphabet.letters(letter);
                assert_eq!(split.len(), 1, "{letter} in {:?}", alphabet.tag());
                assert_eq!(split[0].key, letter);
                assert!(keys.iter().any(|key| key == letter), "{letter} in {:?}", alphabet.tag());
            }
        }
    }
}
