//! The roles of a table's columns, where the user has chosen some or all of them.

use super::profile::{Content, Profile};
use super::{books, vocabulary};
use crate::engine::deck::Field;
use crate::formats::table::choice::Choice;
use crate::formats::table::layout::Roles;
use crate::formats::table::names::Role;

/// The roles that a choice gives. `books` are the ways in which the columns could be books.
pub fn roles(choice: &Choice, columns: &[Profile], books: Vec<(Roles, f32)>) -> Roles {
    let mut answers = choice.answers();
    let mut clues = choice.with(Field::Clue);
    // Of two columns of one side, one may hold the other's articles.
    let is_article = |at: &usize| {
        let column = &columns[*at];
        column.is(Role::Article) || matches!(column.content, Content::Articles | Content::Labels)
    };
    let mut article = None;
    if let [first, second, ..] = answers[..] {
        article = Some(if is_article(&first) { (first, second) } else { (second, first) });
        answers.retain(|&at| article.is_none_or(|(own, _)| own != at));
    } else if clues.len() > 1
        && let Some(own) = clues.iter().position(is_article)
    {
        let own = clues.remove(own);
        article = Some((own, clues[0]));
    }
    let answer = answers[0];
    let clue = clues.first().copied();
    let mut roles = if choice.is_complete {
        details(choice, columns, answer)
    } else {
        likely_books(
            books,
            answer,
            clue.is_some() && columns.iter().all(|one| one.name.text.is_empty()),
        )
    };
    roles.answer = answer;
    roles.clue = clue;
    roles.more_clues = clues.into_iter().skip(1).collect();
    roles.article = article;
    roles
}

/// The roles besides the two sides, where the user has given them all.
fn details(choice: &Choice, columns: &[Profile], answer: usize) -> Roles {
    let first = |role| choice.with(role).first().copied();
    let all = |role| choice.with(role).into_iter().map(|at| &columns[at]);
    Roles {
        readings: choice.with(Field::Reading),
        reading_may_answer: vocabulary::is_in_kanji(&columns[answer]),
        notes: all(Field::Notes).map(vocabulary::as_note).collect(),
        tags: all(Field::Tags).map(vocabulary::as_tags).collect(),
        category: first(Field::Category),
        are_titles: first(Field::Title).is_some(),
        author: first(Field::Author),
        year: first(Field::Year),
        genre: first(Field::Genre),
        ..Roles::default()
    }
}

/// The roles of a book's details, where the user has chosen only the sides. A header's books stay books, but
/// a table that only looks like books does not if it `is_given_a_clue`.
fn likely_books(books: Vec<(Roles, f32)>, answer: usize, is_given_a_clue: bool) -> Roles {
    let mut likely =
        books.into_iter().filter(|(_, score)| *score > books::AS_VOCABULARY && !is_given_a_clue);
    let first = likely.next();
    let as_asked = likely.find(|(roles, _)| roles.answer == answer);
    let mut roles = as_asked.or(first).map(|(roles, _)| roles).unwrap_or_default();
    roles.are_titles &= roles.answer == answer;
    // A detail that has become the answer must not give itself away.
    for detail in [&mut roles.author, &mut roles.year, &mut roles.genre] {
        detail.take_if(|at| *at == answer);
    }
    roles
}
