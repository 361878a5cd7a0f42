//! A wrong answer set against the right one, letter by letter or word by word.

use crate::engine::deck::Deck;
use crate::engine::letters::{clusters, words_and_gaps};
use crate::engine::view::{Cell, Column, Line, Run};

/// What it costs to leave a letter without a partner.
const UNPAIRED: usize = 2;

/// What it costs to pair two that differ. With this, `there` has the `r` of `their`, and not only its first three.
const DIFFERENT: usize = 3;

/// An answer with this many more letters than the right one is no spelling of it.
const MOST_EXTRA: usize = 20;

/// `typed` against the nearest of a card's right answers.
pub fn compared(deck: &Deck, card: usize, typed: &str) -> Vec<Column> {
    let answers = deck.right_answers(card);
    let all = answers.iter().map(|answer| compared_with(deck, typed, answer));
    let differences = |columns: &Vec<Column>| columns.iter().filter(|one| !one.is_same).count();
    all.filter(|columns| !columns.is_empty()).min_by_key(differences).unwrap_or_default()
}

/// `typed` against one answer, paired so that as little differs as can. Nothing, if it is empty or far too long.
pub fn compared_with(deck: &Deck, typed: &str, answer: &str) -> Vec<Column> {
    let typed: Vec<&str> = clusters(typed).collect();
    let answer: Vec<&str> = clusters(answer).collect();
    if typed.is_empty() || typed.len() > answer.len() + MOST_EXTRA {
        return Vec::new();
    }
    let folded =
        |letters: &[&str]| letters.iter().map(|one| deck.alphabet.fold(one)).collect::<Vec<_>>();
    let column = |Pair { typed: got, answer: wanted, is_same }| Column {
        typed: got.map(|at| typed[at].to_owned()),
        right: wanted.map(|at| Cell::Shown(answer[at].to_owned())),
        is_same,
    };
    pairs(&folded(&typed), &folded(&answer)).into_iter().map(column).collect()
}

/// A typed sentence and the right one, each with the words marked that the other lacks.
pub fn compared_by_words(deck: &Deck, typed: &str, answer: &str) -> [Line; 2] {
    let mut lines = [typed, answer].map(|text| -> Line {
        words_and_gaps(text).map(|part| Run { text: part.to_owned(), is_marked: false }).collect()
    });
    let [typed_words, answer_words] = lines.each_ref().map(|line| -> Vec<usize> {
        (0..line.len()).filter(|&at| line[at].text.contains(char::is_alphanumeric)).collect()
    });
    let keys = |line: &Line, words: &[usize]| -> Vec<String> {
        words.iter().map(|&at| deck.marking_rules().comparable(&line[at].text)).collect()
    };
    let all = pairs(&keys(&lines[0], &typed_words), &keys(&lines[1], &answer_words));
    for pair in all.into_iter().filter(|pair| !pair.is_same) {
        if let Some(word) = pair.typed {
            lines[0][typed_words[word]].is_marked = true;
        }
        if let Some(word) = pair.answer {
            lines[1][answer_words[word]].is_marked = true;
        }
    }
    lines
}

/// The places of a typed letter or word and of the right one that stands against it. Either may be missing.
struct Pair {
    typed: Option<usize>,
    answer: Option<usize>,
    is_same: bool,
}

/// Two rows of letters or words, paired so that as little differs as can.
fn pairs(typed: &[String], answer: &[String]) -> Vec<Pair> {
    let of_pair =
        |got: usize, wanted: usize| if typed[got] == answer[wanted] { 0 } else { DIFFERENT };

    // The least cost of pairing all from a place in each.
    let mut costs = vec![vec![0; answer.len() + 1]; typed.len() + 1];
    for got in (0..=typed.len()).rev() {
        for wanted in (0..=answer.len()).rev() {
            costs[got][wanted] = if got == typed.len() || wanted == answer.len() {
                UNPAIRED * (typed.len() - got + answer.len() - wanted)
            } else {
                let unpaired = UNPAIRED + costs[got + 1][wanted].min(costs[got][wanted + 1]);
                unpaired.min(of_pair(got, wanted) + costs[got + 1][wanted + 1])
            };
        }
    }

    let mut pairs = Vec::new();
    let mut got = 0;
    let mut wanted = 0;
    while got < typed.len() || wanted < answer.len() {
        let cost = costs[got][wanted];
        let is_pair = got < typed.len()
            && wanted < answer.len()
            && cost == of_pair(got, wanted) + costs[got + 1][wanted + 1];
        let is_extra = !is_pair && got < typed.len() && cost == UNPAIRED + costs[got + 1][wanted];
        let pair = Pair {
            typed: (is_pair || is_extra).then_some(got),
            answer: (!is_extra).then_some(wanted),
            is_same: is_pair && of_pair(got, wanted) == 0,
        };
        got += usize::from(pair.typed.is_some());
        wanted += usize::from(pair.answer.is_some());
        pairs.push(pair);
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The columns, with `typed/right` for each that differs.
    fn shown(answer: &str, typed: &str) -> String {
        let text = |Column { typed, right, is_same }: Column| match right {
            Some(Cell::Shown(right)) if is_same => right,
            Some(Cell::Shown(right)) => format!("[{}/{right}]", typed.unwrap_or_default()),
            _ => format!("[{}/]", typed.unwrap_or_default()),
        };
        compared(&Deck::of("en", &[answer]), 0, typed).into_iter().map(text).collect()
    }

    #[test]
    fn letters_that_are_changed_missing_or_extra_each_have_a_column() {
        assert_eq!(shown("their", "there"), "the[/i]r[e/]");
        assert_eq!(shown("Wednesday", "wensdey"), "We[/d]n[/e]sd[e/a]y");
        assert_eq!(shown("car, automobile", "automobil"), "automobil[/e]");
        assert_eq!(shown("a", &"x".repeat(30)), "");
    }

    #[test]
    fn sentences_differ_in_their_words_and_not_in_capitals_or_punctuation() {
        let differences = |typed, answer| {
            compared_by_words(&Deck::of("en", &[answer]), typed, answer).map(|line| {
                let marked = line.into_iter().filter(|run| run.is_marked);
                marked.map(|run| run.text).collect::<Vec<_>>().join(" ")
            })
        };
        assert_eq!(
            differences("she brings it back", "She is taking it back."),
            ["brings", "is taking"]
        );
        assert_eq!(differences("我喜欢猫", "我很喜欢狗。"), ["猫", "很 狗"]);
    }
}
