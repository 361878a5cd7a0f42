//! Ranks the ways in which the columns of a vocabulary list could be its answer and its clue, and
//! gives the other columns their roles.

use unicode_script::Script;

use super::profile::{Content, Profile};
use super::ranking::share;
use crate::engine::letters::{has_han, is_kana};
use crate::formats::table::layout::{Roles, Sides};
use crate::formats::table::names::Role;
use crate::formats::table::row::Row;
use crate::formats::table::values;

/// What a column scores as the clue, from the best down. Any of them beats having no clue.
mod clue {
    /// Its name is one for clues, such as `Meaning`.
    pub const NAMED: f32 = 1.2;
    /// It has words, under the name of a language.
    pub const IN_A_LANGUAGE: f32 = 1.05;
    /// Only a part of its name is one for clues, or it is under a language but has no words.
    pub const PARTLY_NAMED: f32 = 0.9;
    /// It has words in another script than the answers, and so is likelier to translate them.
    pub const IN_ANOTHER_SCRIPT: f32 = 0.74;
    /// It has words.
    pub const WORDS: f32 = 0.7;
    /// It has sentences with the answers in them, which are more likely examples.
    pub const SENTENCES: f32 = 0.6;
    /// It repeats itself or is mostly empty, as topics and remarks do.
    pub const TOPICS: f32 = 0.4;
    /// Its name is one for examples.
    pub const EXAMPLES: f32 = 0.3;
    /// It seems to say how the answers are read.
    pub const READINGS: f32 = 0.2;
    /// It is named as readings or numbers, or repeats the answers. It will do if nothing else does.
    pub const LAST_RESORT: f32 = 0.15;
    /// It has numbers, as a list of numerals does.
    pub const NUMBERS: f32 = 0.14;
    /// It has articles, labels or pronunciations, and no name that says so.
    pub const LABELS: f32 = 0.13;
}

/// A column that scores more than this is a real candidate for the clue.
const CANDIDATE: f32 = 0.5;

/// What a column loses for standing after such a one. Of two that are alike, the first is likelier.
const LATER: f32 = 0.05;

/// The share of its rows in which a column must repeat or contain the answer to count as doing so.
const NEARLY_ALL: f32 = 0.8;

/// A cell that has the answer and more than this many other bytes is a sentence.
const AROUND_ANSWER: usize = 10;

/// A column that is named for articles has them if more than this share of its cells are.
const ARTICLES: f32 = 0.7;

/// In a table no wider than this, articles belong to one of the sides wherever they stand.
const NARROW: usize = 4;

/// The ways to choose the two sides, with their scores. There is at least one.
pub fn sides(columns: &[Profile], rows: &[Row]) -> Vec<(Sides, f32)> {
    let Some(answer) = answer(columns) else { return vec![((0, None), 1.0)] };
    let mut scored = vec![((answer.at, None), 0.0)];
    let mut penalty = 0.0;
    for column in columns.iter().filter(|column| column.at != answer.at) {
        if let Some(score) = as_clue(column, answer, rows) {
            scored.push(((answer.at, Some(column.at)), score - penalty));
            if score > CANDIDATE {
                penalty = LATER;
            }
        }
    }
    scored
}

/// The column of the answers.
fn answer<'c>(columns: &'c [Profile<'c>]) -> Option<&'c Profile<'c>> {
    let is_free = |column: &&Profile| {
        column.is_filled && matches!(column.name.role, None | Some(Role::Answer))
    };
    let mut words: Vec<&Profile> =
        columns.iter().filter(is_free).filter(|column| column.content == Content::Words).collect();
    // Of three columns or more, one of topics is not the answer, even if it comes first.
    if words.len() > 2 {
        words.sort_by_key(|column| column.is_repetitive());
    }
    let languages: Vec<&Profile> =
        words.iter().copied().filter(|column| column.name.tag().is_some()).collect();
    let named = columns
        .iter()
        .filter(|column| column.is(Role::Answer))
        .min_by_key(|column| !column.name.exact);
    let has_named_clue = columns.iter().any(|column| column.is(Role::Clue));
    let first = match (named, &languages[..]) {
        (Some(named), _) if named.name.tag().is_none() => named,
        (_, &[first, _, ..]) => first,
        (Some(named), _) => named,
        (None, &[only]) if has_named_clue && only.name.tag() != Some("en") => only,
        (None, _) => {
            // Beside a single column of words, any other but a count of the rows is a side too.
            let is_side = |column: &&Profile| {
                column.content != Content::Debris && (words.is_empty() || !column.counts_rows())
            };
            let sides: Vec<&Profile> = columns.iter().filter(is_free).filter(is_side).collect();
            let is_a_pair = sides.len() <= 2
                && words.len() < 2
                && sides.iter().all(|column| column.name.text.is_empty());
            *if is_a_pair { sides.first() } else { words.first().or(sides.first()) }?
        }
    };
    // Where the reading comes first, the word is still its characters, if something else is left
    // to be the clue.
    let is_written = |column: &&Profile| {
        first.is_reading_of(column) && !(first.is_kana() && column.name.tag() == Some("zh"))
    };
    let has_other_clue = words.len() > 2 || has_named_clue;
    match columns.iter().filter(is_free).find(is_written) {
        Some(written) if has_other_clue => Some(written),
        _ => Some(first),
    }
}

/// How good a clue a column makes for the answers, if it could be one at all.
fn as_clue(column: &Profile, answer: &Profile, rows: &[Row]) -> Option<f32> {
    let pairs = || rows.iter().map(|row| (row.cell(answer.at).trim(), row.cell(column.at).trim()));
    let is_other_form = |(word, cell): (&str, &str)| {
        word == cell
            || (has_han(word)
                && has_han(cell)
                && !cell.contains(is_kana)
                && word.chars().count() == cell.chars().count())
    };
    let is_in_sentence =
        |(word, cell): (&str, &str)| cell.contains(word) && cell.len() > word.len() + AROUND_ANSWER;
    let is_sparse = column.cells.len() * 2 < answer.cells.len();
    let is_unnamed = column.name.text.is_empty();
    let score = match column.name.role {
        Some(Role::Clue) if !column.cells.is_empty() => {
            if column.name.exact {
                clue::NAMED
            } else {
                clue::PARTLY_NAMED
            }
        }
        _ if !column.is_filled || column.content == Content::Debris => return None,
        _ if !is_unnamed && column.name.text == answer.name.text => return None,
        Some(Role::Example) => clue::EXAMPLES,
        Some(Role::Reading) if answer.script() == Script::Han => clue::LAST_RESORT,
        // A name can mislead: `number` may stand over words.
        Some(Role::Other) if column.content == Content::Words && column.name.is("number") => {
            clue::LAST_RESORT
        }
        None | Some(Role::Answer) => match column.content {
            Content::Words
                if column.name.tag().is_some_and(|tag| Some(tag) != answer.name.tag()) =>
            {
                clue::IN_A_LANGUAGE
            }
            Content::Words if column.is_reading_of(answer) => clue::READINGS,
            Content::Words if column.is_repetitive() || is_sparse => clue::TOPICS,
            Content::Words if share(pairs(), is_other_form) > NEARLY_ALL => clue::LAST_RESORT,
            Content::Words if share(pairs(), is_in_sentence) > NEARLY_ALL => clue::SENTENCES,
            Content::Words if column.script() != answer.script() => clue::IN_ANOTHER_SCRIPT,
            Content::Words => clue::WORDS,
            Content::Numbers if column.at < answer.at && column.counts_rows() => return None,
            _ if column.name.tag().is_some() => clue::PARTLY_NAMED,
            Content::Numbers if is_unnamed || column.at > answer.at => clue::NUMBERS,
            Content::Articles | Content::Labels | Content::Sounds if is_unnamed => clue::LABELS,
            _ => return None,
        },
        Some(_) => return None,
    };
    Some(score)
}

/// The columns that have the clue where its own column is empty, and never where that is not: one for each
/// part of speech, or words that were lined up with tabs.
pub fn more_clues((answer, clue): Sides, columns: &[Profile], rows: &[Row]) -> Vec<usize> {
    let mut clues: Vec<usize> = clue.into_iter().collect();
    let is_filled = |row: &Row, at: usize| !row.cell(at).trim().is_empty();
    let cards = || rows.iter().filter(|row| is_filled(row, answer));
    for column in columns.iter().filter(|column| clue.is_some() && column.at != answer) {
        let could_be_clue = matches!(column.name.role, None | Some(Role::Clue))
            && column.content == Content::Words
            && column.name.tag().is_none_or(|tag| Some(tag) == columns[clues[0]].name.tag())
            && !column.is_reading_of(&columns[answer]);
        let mut own = cards().filter(|row| is_filled(row, column.at)).peekable();
        if could_be_clue
            && own.peek().is_some()
            && own.all(|row| clues.iter().all(|&at| !is_filled(row, at)))
        {
            clues.push(column.at);
        }
    }
    clues.into_iter().skip(1).collect()
}

/// Whether a column's words are in Chinese characters, so that a row without them may have only a reading.
pub fn is_in_kanji(column: &Profile) -> bool {
    column.script() == Script::Han
}

/// A column of tags, and whether spaces part them.
pub fn as_tags(column: &Profile) -> (usize, bool) {
    let has_lists = column.share(|cell| cell.contains([',', ';'])) > 0.0;
    let has_numbers = column.share(|cell| cell.split(' ').any(values::is_number)) > 0.0;
    let is_called_tags = column.name.text.to_lowercase().starts_with("tag");
    (column.at, is_called_tags && !has_lists && !has_numbers)
}

/// A column of notes, with its name unless that says no more than that they are notes.
pub fn as_note(column: &Profile) -> (usize, Option<String>) {
    let name = &column.name;
    let usual = ["note", "notes", "comment", "comments", "extra"];
    let is_plain = name.text.is_empty() || (name.exact && usual.iter().any(|usual| name.is(usual)));
    (column.at, if is_plain { None } else { Some(name.text.clone()) })
}

/// Gives a role to each column that has none yet, if it is of any use.
pub fn complete(roles: &mut Roles, columns: &[Profile]) {
    let answer = roles.answer;
    let clue = roles.clue;
    let sides: Vec<&Profile> =
        columns.iter().filter(|column| column.at == answer || Some(column.at) == clue).collect();
    for column in columns.iter().filter(|column| column.content != Content::Debris) {
        let at = column.at;
        let role = column.name.role;
        if roles.used().contains(&at) {
            continue;
        }
        let is_reading = role == Some(Role::Reading)
            || (role.is_none_or(|role| role == Role::Answer)
                && (column.content == Content::Sounds
                    || sides.iter().any(|side| column.is_reading_of(side))));
        let is_gender = |cell: &str| {
            matches!(cell.trim_matches(['.', '(', ')']), "m" | "f" | "n" | "nt" | "pl")
        };
        // In a wide table without names, articles far from both sides may belong to neither.
        let is_near = role.is_some()
            || columns.len() <= NARROW
            || sides.iter().any(|side| side.at.abs_diff(at) == 1);
        let is_article = (column.content == Content::Articles && is_near)
            || (role == Some(Role::Article)
                && column.share(|cell| is_gender(cell) || values::is_article(cell)) > ARTICLES);
        if role == Some(Role::Tags) {
            roles.tags.push(as_tags(column));
        } else if role == Some(Role::Category) && roles.category.is_none() {
            roles.category = Some(at);
        } else if roles.are_titles
            || role == Some(Role::Other)
            || column.content == Content::Numbers
        {
            // What a reader notes about a book is private, and a number tells a player nothing.
        } else if is_reading {
            let place = if column.is_kana() { 0 } else { roles.readings.len() };
            roles.readings.insert(place, at);
            roles.reading_may_answer = columns.get(answer).is_some_and(is_in_kanji);
        } else if is_article && roles.article.is_none() {
            roles.article = Some((at, noun_of(column, &sides).unwrap_or(answer)));
        } else if column.cells.len() < 2
            || column.share(|cell| cell == column.cells[0]) < 1.0
            || role.is_some()
        {
            roles.notes.push(as_note(column));
        }
    }
}

/// The side whose nouns a column of articles belongs to: the one that is not English, or else the
/// one right after it.
fn noun_of(articles: &Profile, sides: &[&Profile]) -> Option<usize> {
    let is_english = |side: &&&Profile| side.name.tag() == Some("en");
    let noun = if sides.iter().any(|side| is_english(&side)) {
        sides.iter().find(|side| !is_english(side))
    } else {
        sides.iter().find(|side| side.at == articles.at + 1)
    };
    noun.map(|side| side.at)
}
