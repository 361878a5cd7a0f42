//! Picks the answer and the clue among the columns of a vocabulary list.

use super::columns::{Columns, Sides};
use super::names::Role;
use super::values;
use crate::formats::builder::DeckBuilder;
use crate::formats::report::Assumption;

/// The answer's column and the clue's. A choice that nothing in the file settles is reported.
pub fn sides(columns: &Columns, builder: &mut DeckBuilder) -> Sides {
    let mut words = word_columns(columns, builder);
    let has_language = |&at: &usize| columns.names.get(at).is_some_and(|name| name.tag().is_some());
    let languages: Vec<usize> = words.iter().copied().filter(has_language).collect();
    let (named_answer, named_clue) = (columns.with(Role::Answer), columns.with(Role::Clue));
    let answer = match (named_answer, &languages[..]) {
        (Some(named), _) if !has_language(&named) => named,
        (_, &[first, _, ..]) => first,
        (Some(named), _) => named,
        (None, &[only]) if named_clue.is_some() => only,
        (None, _) => words.first().copied().unwrap_or(0),
    };

    words.retain(|&at| at != answer);
    if words.len() > 1 {
        // Anki's second field is sometimes the first again, in colour.
        let copies =
            |at| columns.rows.iter().filter(|row| row.cell(at) == row.cell(answer)).count();
        words.retain(|&at| copies(at) * 10 <= columns.rows.len() * 8);
    }
    let by_name =
        named_clue.or(words.iter().copied().find(has_language)).filter(|&at| at != answer);
    if let (None, [clue, _, ..]) = (by_name, &words[..]) {
        builder.assume(Assumption::Columns { answer, clue: *clue });
    }
    (answer, by_name.or(words.first().copied()).or(columns.with(Role::Example)))
}

/// The columns that could be a side of a card.
fn word_columns(columns: &Columns, builder: &mut DeckBuilder) -> Vec<usize> {
    let without = |those: &[usize], test: fn(&str) -> bool| -> Vec<usize> {
        those.iter().copied().filter(|&at| !columns.mostly(at, test)).collect()
    };
    let free = columns.free();
    let words = without(&free, values::is_no_word);
    let unlabelled = without(&words, values::is_label);
    if words.len() > 2 && unlabelled.len() >= 2 {
        return unlabelled;
    } else if words.len() >= 2 || !columns.names.is_empty() {
        return words;
    }
    // Beside a single column of words, numbers are the other side of the card, unless they only
    // count the rows.
    let number = |cell: &str| cell.trim_end_matches(['.', ')']).parse().ok();
    let counts_rows =
        !words.is_empty() && values::count_up(columns.cells(free[0]).into_iter().map(number));
    if counts_rows && free.len() == 2 {
        builder.assume(Assumption::RowNumbers);
    }
    free[usize::from(counts_rows)..].to_vec()
}
