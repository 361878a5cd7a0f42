//! A wrong spelling set against the right one, letter by letter.

use crate::engine::deck::Deck;
use crate::engine::letters::clusters;
use crate::engine::view::{Cell, Column};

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
    let typed_keys = folded(&typed);
    let answer_keys = folded(&answer);
    let of_pair = |got: usize, wanted: usize| {
        if typed_keys[got] == answer_keys[wanted] { 0 } else { DIFFERENT }
    };

    // The least cost of pairing all the letters from a place in each.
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

    let mut columns = Vec::new();
    let mut got = 0;
    let mut wanted = 0;
    while got < typed.len() || wanted < answer.len() {
        let cost = costs[got][wanted];
        let is_pair = got < typed.len()
            && wanted < answer.len()
            && cost == of_pair(got, wanted) + costs[got + 1][wanted + 1];
        let is_extra = !is_pair && got < typed.len() && cost == UNPAIRED + costs[got + 1][wanted];
        let column = Column {
            typed: (is_pair || is_extra).then(|| typed[got].to_owned()),
            right: (!is_extra).then(|| Cell::Shown(answer[wanted].to_owned())),
            is_same: is_pair && of_pair(got, wanted) == 0,
        };
        got += usize::from(column.typed.is_some());
        wanted += usize::from(column.right.is_some());
        columns.push(column);
    }
    columns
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
}
