//! Tells a list of books from a vocabulary list.

use super::profile::{Content, Profile};
use crate::formats::table::layout::Roles;
use crate::formats::table::names::Role;
use crate::formats::table::values;

/// What a list scores for not being books.
pub const AS_VOCABULARY: f32 = 0.5;

/// What books score that a header names, or that have people and years.
const SURE: f32 = 1.0;

/// What one column of phrases scores in a list that speaks of books.
const BARE_TITLES: f32 = 0.8;

/// What years score after single words. It is a close call, since cities have countries and years too.
const WITH_YEARS: f32 = AS_VOCABULARY + 0.1;

/// What two columns score in a list that speaks of books. It is enough by itself.
const HINTED: f32 = 0.55;

/// What they gain if the authors look like names. It is not enough, as countries and German nouns do too.
const SHAPED_AS_NAMES: f32 = 0.25;

/// What they gain if the authors start with common first names.
const KNOWN_NAMES: f32 = 0.7;

/// What they lose if the author comes first, which is the rarer order.
const AUTHOR_FIRST: f32 = 0.05;

/// More than this share of titles do not start with a small letter.
const CAPITALISED: f32 = 0.7;

/// The share of cells that must be phrases, or look like names, for a column to.
const MOST: f32 = 0.5;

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
        let clue = named(Role::Clue);
        let year = named(Role::Year);
        let genre = named(Role::Genre);
        return vec![(Roles { clue, year, genre, ..books(title, author) }, SURE)];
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
        |column: &Profile| column.share(|cell| !cell.starts_with(char::is_lowercase)) > CAPITALISED;
    let Some(second) = rest.next() else {
        let are_long = first.share(|cell| cell.contains(' ')) >= MOST;
        return if is_hinted && are_long && are_titles(first) {
            vec![(books(first.at, None), BARE_TITLES)]
        } else {
            Vec::new()
        };
    };
    if let Some(years) = rest.next()
        && values::are_years(&years.cells)
    {
        let genre = rest.next().map(|column| column.at);
        if genre.is_some() || are_titles(second) {
            let are_people = second.share(|cell| cell.contains(' ')) > MOST;
            let roles = Roles { year: Some(years.at), genre, ..books(first.at, Some(second.at)) };
            return vec![(roles, if are_people { SURE } else { WITH_YEARS })];
        }
    }
    let score = |title: &Profile, author: &Profile| {
        let shaped = author.share(values::is_like_a_name);
        let known = author.share(values::is_a_person);
        let hint = if is_hinted { HINTED } else { 0.0 };
        if shaped > MOST && are_titles(title) {
            hint + SHAPED_AS_NAMES * shaped + KNOWN_NAMES * known
        } else {
            0.0
        }
    };
    vec![
        (books(first.at, Some(second.at)), score(first, second)),
        (books(second.at, Some(first.at)), score(second, first) - AUTHOR_FIRST),
    ]
}
