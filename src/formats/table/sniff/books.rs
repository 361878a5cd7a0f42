//! Tells a list of books from a vocabulary list.

use super::profile::{Content, Profile};
use crate::formats::table::layout::Roles;
use crate::formats::table::names::Role;
use crate::formats::table::values;

/// What a list scores for not being books.
pub const AS_VOCABULARY: f32 = 0.5;

/// The ways in which some columns could be books, with their scores. `is_hinted` says that the
/// list's name or its lines speak of books.
pub fn candidates(columns: &[Profile], is_hinted: bool) -> Vec<(Roles, f32)> {
    let named = |role| {
        columns
            .iter()
            .filter(|column| column.is(role))
            .min_by_key(|column| !column.name.exact)
            .map(|column| column.at)
    };
    let books = |answer, author| Roles { answer, author, are_titles: true, ..Roles::default() };
    let author = named(Role::Author);
    let is_free =
        |column: &&Profile| column.name.role.is_none() && column.content == Content::Words;
    let title = match (named(Role::Title), author) {
        (Some(title), _) if author.is_some() || named(Role::Answer).is_none() => Some(title),
        (None, Some(_)) if named(Role::Answer).is_none() && named(Role::Clue).is_none() => {
            columns.iter().find(is_free).map(|column| column.at)
        }
        _ => None,
    };
    if let Some(title) = title {
        let [clue, year, genre] = [Role::Clue, Role::Year, Role::Genre].map(named);
        return vec![(Roles { clue, year, genre, ..books(title, author) }, 1.0)];
    } else if columns.iter().any(|column| column.name.is_known()) {
        return Vec::new();
    }

    // A lone book may be called 1984.
    let may_be_title = |column: &&Profile| {
        column.content == Content::Words
            || (column.content == Content::Numbers && column.cells.len() == 1)
    };
    let mut rest = columns.iter().skip_while(|column| !may_be_title(column));
    let Some(first) = rest.next() else { return Vec::new() };
    let are_titles =
        |column: &Profile| column.share(|cell| !cell.starts_with(char::is_lowercase)) > 0.7;
    let Some(second) = rest.next() else {
        let are_long = first.share(|cell| cell.contains(' ')) >= 0.5;
        return if is_hinted && are_long && are_titles(first) {
            vec![(books(first.at, None), 0.8)]
        } else {
            Vec::new()
        };
    };
    if let Some(years) = rest.next()
        && values::are_years(&years.cells)
    {
        let genre = rest.next().map(|column| column.at);
        if genre.is_some() || are_titles(second) {
            // Cities have countries and years too, but a person's name has two words.
            let score = if second.share(|cell| cell.contains(' ')) > 0.5 {
                1.0
            } else {
                AS_VOCABULARY + 0.1
            };
            return vec![(
                Roles { year: Some(years.at), genre, ..books(first.at, Some(second.at)) },
                score,
            )];
        }
    }
    let score = |title: &Profile, author: &Profile| {
        let shaped = author.share(values::is_like_a_name);
        let known = author.share(values::is_a_person);
        let hint = if is_hinted { 0.55 } else { 0.0 };
        if shaped > 0.5 && are_titles(title) { hint + 0.25 * shaped + 0.7 * known } else { 0.0 }
    };
    vec![
        (books(first.at, Some(second.at)), score(first, second)),
        (books(second.at, Some(first.at)), score(second, first) - 0.05),
    ]
}
