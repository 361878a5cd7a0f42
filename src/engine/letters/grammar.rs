//! What marking needs to know of a language: its articles, endings and usual substitutes.

use super::Alphabet;
use super::alphabet::Tones;

impl Alphabet {
    /// Whether a folded word is an article.
    pub fn is_article(&self, word: &str) -> bool {
        self.articles.split_whitespace().any(|article| self.fold(article) == word)
    }

    /// A folded phrase as its first article, if it starts with one, and the rest.
    pub fn split_article<'p>(&self, phrase: &'p str) -> (Option<&'p str>, &'p str) {
        if let Some((first, rest)) = phrase.split_once(' ')
            && self.is_article(first)
        {
            return (Some(first), rest);
        }
        for article in self.articles.split_whitespace().filter(|one| one.ends_with(['\'', '-'])) {
            // A short rest is more likely part of a word that only starts like the article.
            if let Some(rest) = phrase.strip_prefix(article.trim_end_matches('-'))
                && self.count(rest) > 2
            {
                return (Some(&phrase[..phrase.len() - rest.len()]), rest);
            }
        }
        (None, phrase)
    }

    /// A folded verb without the `to` before it, if it has one.
    pub fn without_infinitive<'p>(&self, phrase: &'p str) -> Option<&'p str> {
        let (first, verb) = phrase.split_once(' ')?;
        let next = verb.split(' ').next()?;
        let is_no_verb =
            self.is_article(next) || self.not_verbs.split(' ').any(|word| word == next);
        if first == self.infinitive && !is_no_verb { Some(verb) } else { None }
    }

    /// Whether two folded words are one stem with different endings.
    pub fn differ_in_ending(&self, one: &str, other: &str) -> bool {
        let stems = |word| {
            self.endings.split_whitespace().filter_map(move |end| str::strip_suffix(word, end))
        };
        stems(one).any(|stem| stems(other).any(|same| same == stem))
    }

    /// Each letter that people often type as something else, with that substitute.
    pub fn substitutes(&self) -> impl Iterator<Item = (&str, &str)> {
        self.substitutes.iter().filter_map(|pair| pair.split_once(' '))
    }

    /// The umlauts of a folded word, in order.
    pub fn umlauts_in(&self, word: &str) -> String {
        word.chars().filter(|&c| self.umlauts.contains(c)).collect()
    }

    /// Whether its accents are tones.
    pub fn has_tones(&self) -> bool {
        self.tones != Tones::None
    }

    /// Whether its nouns start with a capital.
    pub fn has_capital_nouns(&self) -> bool {
        self.capital_nouns
    }
}
