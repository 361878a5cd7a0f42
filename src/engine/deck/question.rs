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

/// Has a question say `new` where it said `old`, and keeps its marks and lines. Says whether it was plain where that is.
pub fn follow_edit(question: &mut Vec<String>, old: &str, new: &str) -> bool {
    let marked: Vec<char> = question.join("\n").chars().collect();
    // The place in that of each character of its text.
    let places: Vec<usize> = (0..marked.len()).filter(|&at| marked[at] != MARK).collect();
    let text: String =
        places.iter().map(|&at| if marked[at] == '\n' { ' ' } else { marked[at] }).collect();
    let Some(found) = text.find(old).filter(|_| !old.is_empty() && text.matches(old).count() == 1)
    else {
        return false;
    };
    let old: Vec<char> = old.chars().collect();
    let new: Vec<char> = new.replace(MARK, ASTERISK).chars().collect();
    let is_same = |(a, b): &(&char, &char)| a == b;
    let start = old.iter().zip(&new).take_while(is_same).count();
    let end = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(is_same).count();

    let first = text[..found].chars().count();
    let changed = &places[first + start..first + old.len() - end];
    // What is only added joins the character before it, unless it starts the text.
    let beside = if start > 0 { places[first + start - 1] + 1 } else { places[first] };
    let from = changed.first().copied().unwrap_or(beside);
    let to = changed.last().map_or(from, |last| last + 1);
    let marks = marked[from..to].iter().filter(|&&c| c == MARK);
    let after =
        marked[..from].iter().chain(&new[start..new.len() - end]).chain(marks).chain(&marked[to..]);
    *question = after.collect::<String>().lines().map(String::from).collect();
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_keeps_the_marks_and_the_lines_of_a_question() {
        let edited = |new: &str| {
            let mut question = ["Say:", "Es ist *schon*", "sehr spät"].map(String::from).to_vec();
            assert!(follow_edit(&mut question, "Es ist schon sehr spät", new));
            question.join("|")
        };
        assert_eq!(edited("Es ist schon zu spät"), "Say:|Es ist *schon*|zu spät");
        assert_eq!(edited("Es ist schöner sehr spät"), "Say:|Es ist *schöner*|sehr spät");
        assert_eq!(edited("Na, Es ist schon sehr spät"), "Say:|Na, Es ist *schon*|sehr spät");
        assert!(!follow_edit(&mut vec!["a a".to_owned()], "a", "b"));
    }
}
