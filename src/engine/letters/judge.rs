//! Judges the language of a list that names none, for marking only.

use std::collections::BTreeSet;
use std::sync::Arc;

use unicode_script::UnicodeScript;
use whatlang::{Detector, Lang, Script};

use super::alphabet::Case;
use super::{Alphabet, pinyin};

impl Alphabet {
    /// The rules by which to mark `words`, whose language is not known.
    pub fn judged_from(words: &[&str]) -> Arc<Self> {
        // Prompts never name this language, so a mistake in it must not change what case means.
        let mut rules = match judge(words) {
            Some(language) => Self::clone(&language),
            None => Self::default(),
        };
        rules.case = Case::Usual;
        // Whatever the language is, a letter such as `ñ` is never only an accent.
        let marked: BTreeSet<char> = words
            .iter()
            .flat_map(|word| word.chars())
            .flat_map(char::to_lowercase)
            .filter(|&c| c.script() == unicode_script::Script::Latin && !c.is_ascii())
            .collect();
        for letter in marked {
            let all = Self::all();
            let is_own_somewhere = all.iter().any(|known| known.letters.contains(letter));
            if is_own_somewhere && !all.iter().any(|known| known.accents.contains(letter)) {
                rules.letters.extend([' ', letter]);
            }
        }
        if words.iter().any(|word| word.starts_with("to ")) && rules.tag().is_none() {
            rules.infinitive = Self::named("en").infinitive.clone();
        }
        Arc::new(rules)
    }

    /// Whether the language has every marked letter of a lower-case word.
    fn has_marks_of(&self, word: &str) -> bool {
        let mut marked = word.chars().filter(|c| c.is_alphabetic() && !c.is_ascii());
        marked.all(|c| self.letters.contains(c) || self.accents.contains(c))
    }
}

/// The likeliest language of `words`, if there is enough to go by.
fn judge(words: &[&str]) -> Option<Arc<Alphabet>> {
    let text = words.join(" ").to_lowercase();
    if pinyin::is_plainly_pinyin(&text) {
        return Alphabet::find("zh");
    }
    let is_marked = |word: &&str| word.contains(|c: char| c.is_alphabetic() && !c.is_ascii());
    let marked: Vec<&str> = text.split(' ').filter(is_marked).collect();
    let found = whatlang::detect(&text)?;
    if found.script() != Script::Latin || (marked.is_empty() && found.is_reliable()) {
        return Alphabet::find(found.lang().eng_name());
    }
    // A list gives the library little text, but most languages are ruled out by its marked letters
    // or, if it has none, by its articles. A few borrowed words may have other letters.
    let fits = |language: &Lang| {
        let Some(known) = Alphabet::find(language.eng_name()) else { return false };
        if marked.is_empty() {
            let articles = text.split([' ', ',', '(', ')']).filter(|word| known.is_article(word));
            return articles.count() * 3 >= words.len();
        }
        let strangers = marked.iter().filter(|word| !known.has_marks_of(word)).count();
        strangers * 5 <= marked.len() || strangers * 50 <= words.len()
    };
    let possible = Script::Latin.langs().iter().copied().filter(fits).collect();
    Alphabet::find(Detector::with_allowlist(possible).detect_lang(&text)?.eng_name())
}
