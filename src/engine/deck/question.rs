//! The lines with which Anki asks a card, as [`Card::question`](super::Card::question) holds them.

use super::furigana;

/// What stands on either side of words that are bold or underlined.
pub const MARK: char = '*';

/// What is written for an asterisk that is no such mark.
pub const ASTERISK: &str = "∗";

/// Whether a question has every word of a side. One that has not was made before that side was changed.
pub fn has_side(question: &[String], side: &str) -> bool {
    let text = question.concat().replace(MARK, "");
    let has_all =
        |side: &str| side.split(|c: char| !c.is_alphanumeric()).all(|word| text.contains(word));
    has_all(side) || furigana::split(side).is_some_and(|marked_up| has_all(&marked_up.written))
}

/// Has a question say `new` where it said the side `old`. If it is not plain where that is, it is dropped.
pub fn follow_edit(question: &mut Vec<String>, old: &str, new: &str) {
    let is_plain = !new.is_empty() && question.join("\n").matches(old).count() == 1;
    if !is_plain {
        question.clear();
    }
    for line in question {
        *line = line.replace(old, &new.replace(MARK, ASTERISK));
    }
}
