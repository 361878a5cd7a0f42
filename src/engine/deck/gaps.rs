//! Hides an answer where it stands in a clue.

use super::Deck;
use crate::engine::letters::{clusters, lacks_spaces};

/// What stands in a clue where its answer was.
pub const GAP: &str = "___";

impl Deck {
    /// `clue` with a gap wherever the answer stands as whole words. Nothing, if only gaps remain.
    pub fn with_gaps(&self, index: usize, clue: &str) -> Option<String> {
        let keys =
            |text| -> Vec<String> { clusters(text).map(|part| self.alphabet.fold(part)).collect() };
        let mut answers = self.listed_answers(index);
        answers.sort_by_key(|answer| std::cmp::Reverse(answer.len()));
        let answers: Vec<Vec<String>> = answers.iter().map(|answer| keys(answer)).collect();
        let parts: Vec<&str> = clusters(clue).collect();
        let clue_keys = keys(clue);
        let in_word = |at: Option<usize>| {
            let part = at.and_then(|at| parts.get(at));
            part.is_some_and(|part| part.starts_with(char::is_alphanumeric) && !lacks_spaces(part))
        };
        let mut shown = String::new();
        let mut at = 0;
        let mut says_more = false;
        while at < parts.len() {
            let stands_here = |answer: &&Vec<String>| {
                !answer.is_empty()
                    && clue_keys[at..].starts_with(answer)
                    && !in_word(at.checked_sub(1))
                    && !in_word(Some(at + answer.len()))
            };
            if let Some(answer) = answers.iter().find(stands_here) {
                shown.push_str(GAP);
                at += answer.len();
            } else {
                says_more |= parts[at].starts_with(char::is_alphanumeric);
                shown.push_str(parts[at]);
                at += 1;
            }
        }
        if says_more || shown == clue { Some(shown) } else { None }
    }
}
