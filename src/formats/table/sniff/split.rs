//! Chooses how to split a list's lines: it tries each way that could apply, and `split_score` says
//! how well that explains them.

use super::ranking::{Ranked, rank, share};
use super::split_score::{self, AS_ONE_ANSWER, answer_of};
use crate::formats::table::lines::{Lines, Split};
use crate::formats::table::row::Row;
use crate::formats::table::{heading, values};

/// How many rows are looked at.
const SAMPLE: usize = 100;

/// Separators that people use, each with how surely it parts two cells where it occurs. Those that
/// programs write are sure. The more often one occurs inside an answer, the less it scores.
const SEPARATORS: [(&str, f32); 27] = [
    ("\t", 1.0),
    ("|", 1.0),
    ("/////", 1.0),
    ("-----", 1.0),
    ("---", 1.0),
    ("$$", 1.0),
    (" :: ", 1.0),
    ("::", 0.99),
    ("-->", 0.99),
    ("=>", 0.99),
    (" -> ", 0.98),
    ("→", 0.98),
    (" = ", 0.97),
    (" -- ", 0.97),
    (" - ", 0.97),
    (" – ", 0.97),
    (" — ", 0.97),
    (";", 1.0),
    (",", 1.0),
    ("=", 0.95),
    ("@", 0.88),
    ("，", 0.85),
    (":", 0.9),
    ("：", 0.9),
    ("\u{3000}", 0.93),
    ("  ", 0.86),
    ("-", 0.7),
];

/// How surely a colon parts a line of a book list. It mostly starts a subtitle.
const COLON_IN_TITLES: f32 = 0.4;

/// If this share of a book list's colons follow a person's name, they part authors from titles.
const COLONS_AFTER_AUTHORS: f32 = 0.3;

/// How surely ` by ` parts a line. Few titles have it before a name.
const BY: f32 = 0.98;

/// How surely bold, italic or quoted text is the answer. It may only be stressed.
const MARKED: f32 = 0.93;

/// The same in a book list, where titles are marked as a rule.
const MARKED_TITLE: f32 = 0.99;

/// How surely a change of script parts a line. An answer may mix two.
const CHANGE_OF_SCRIPT: f32 = 0.92;

/// How surely brackets hold the clue. They often hold only a note.
const BRACKETS: f32 = 0.85;

/// Cards of several lines are considered only if no split within a line scores this.
const GOOD_SPLIT: f32 = 0.8;

/// Two splits that read this share of the rows alike are no rivals.
const ALIKE: f32 = 0.8;

/// The best way to split `lines`. `about_books` says that the list's name mentions them.
pub fn choose(lines: Lines, about_books: bool) -> Option<Ranked<Split<'static>>> {
    let whole = sample(lines, Split::Whole);
    let unsplit_score = split_score::within_lines(&whole, Split::Whole, AS_ONE_ANSWER, about_books);
    let mut scored = vec![((Split::Whole, whole.clone()), unsplit_score)];
    for (split, sureness) in candidates(&whole, about_books) {
        let rows = sample(lines, split);
        if rows.iter().any(|row| row.filled() > 1) {
            let score = split_score::within_lines(&rows, split, sureness, about_books);
            scored.push(((split, rows), score));
        }
    }
    let are_single_lines = whole.iter().all(|row| row.cells.len() == 1);
    if are_single_lines && scored.iter().all(|(_, score)| *score < GOOD_SPLIT) {
        for split in [Split::Paragraphs, Split::Lines] {
            let rows = sample(lines, split);
            let score = split_score::across_lines(&rows, split);
            scored.push(((split, rows), score));
        }
    }
    let ranked = rank(scored, |(_, one), (_, other)| read_alike(one, other))?;
    let (best, _) = ranked.best;
    let mut rival = ranked.rival.map(|(split, _)| split);
    // A split that explains little is doubtful, even if no other does better.
    if rival.is_none() && best != Split::Whole && ranked.score < AS_ONE_ANSWER {
        rival = Some(Split::Whole);
    }
    Some(Ranked { best, score: ranked.score, rival })
}

/// The splits within a line that could apply to some unsplit rows, each with how sure it is.
fn candidates(whole: &[Row], about_books: bool) -> Vec<(Split<'static>, f32)> {
    let text: String = whole.iter().flat_map(|row| [row.cell(0), "\n"]).collect();
    let follows_an_author = |row: &Row| {
        row.cell(0).split_once(':').is_some_and(|(author, _)| values::is_a_person(author))
    };
    let mut splits = Vec::new();
    for (separator, sureness) in SEPARATORS {
        if text.contains(separator) {
            let is_in_titles = about_books
                && separator == ":"
                && share(whole, follows_an_author) < COLONS_AFTER_AUTHORS;
            splits.push((
                Split::At(separator),
                if is_in_titles { COLON_IN_TITLES } else { sureness },
            ));
        }
    }
    if text.contains(" by ") {
        splits.push((Split::By, BY));
    }
    if text.contains(['"', '“', '„', '«', '《']) || whole.iter().any(|row| row.marked.is_some())
    {
        splits.push((Split::Marked, if about_books { MARKED_TITLE } else { MARKED }));
    }
    if !text.is_ascii() {
        splits.push((Split::Script, CHANGE_OF_SCRIPT));
    }
    if text.contains(['(', '（']) {
        splits.push((Split::Brackets, BRACKETS));
    }
    splits
}

/// The first rows that a split gives, without headings.
fn sample<'t>(lines: Lines<'t>, split: Split<'t>) -> Vec<Row<'t>> {
    lines
        .rows(split)
        .take(SAMPLE * 2)
        .filter(|row| row.lone().and_then(heading::named).is_none())
        .take(SAMPLE)
        .collect()
}

/// Whether a rival split says nothing new: it gives nearly all rows the same answer as the `best`,
/// and a clue or none, or it does so for the only rows that it parts.
fn read_alike(best: &[Row], rival: &[Row]) -> bool {
    let gist =
        |row: &Row| (answer_of(row).replace(|c: char| !c.is_alphanumeric(), ""), row.filled() > 1);
    let agree = |(a, b): (&Row, &Row)| gist(a) == gist(b);
    let rows = || best.iter().zip(rival);
    share(rows(), agree) >= ALIKE || share(rows().filter(|(_, row)| row.filled() > 1), agree) == 1.0
}
