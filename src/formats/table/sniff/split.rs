//! Chooses how to split a list's lines: it tries each way that could apply, and `split_score` says
//! how well that explains them.

use super::marks;
use super::ranking::{rank, share};
use super::split_score::{self, AS_ONE_ANSWER, answer_of};
use crate::formats::table::lines::{Lines, Split};
use crate::formats::table::row::Row;
use crate::formats::table::{heading, values};

/// How many rows are looked at.
const SAMPLE: usize = 100;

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

/// The share of a list's lines that counts as all of them.
const NEARLY_ALL: f32 = 0.9;

/// The share that counts as most.
const MOST: f32 = 0.6;

/// A split with the rows that it gives, and its score.
type Scored<'t> = ((Split<'t>, Vec<Row<'t>>), f32);

/// The ways to split some lines.
pub struct Splits<'t> {
    /// The best one.
    pub best: Split<'t>,
    /// Its score, from about 0 to 1.
    pub score: f32,
    /// The next best that reads the lines otherwise, if it is a close call.
    pub rival: Option<Split<'t>>,
    /// All but the best, from the better to the worse.
    pub others: Vec<Split<'t>>,
}

/// The best way to split `lines`. `about_books` says that the list's name mentions them.
pub fn choose<'t>(lines: Lines<'t>, about_books: bool) -> Option<Splits<'t>> {
    let whole = sample(lines, Split::Whole);
    let unsplit_score = split_score::within_lines(&whole, Split::Whole, AS_ONE_ANSWER, about_books);
    let mut scored = vec![((Split::Whole, whole.clone()), unsplit_score)];
    for (split, sureness) in candidates(lines, &whole, about_books) {
        let rows = sample(lines, split);
        if rows.iter().any(|row| row.filled() > 1) {
            let score = split_score::within_lines(&rows, split, sureness, about_books);
            scored.push(((split, rows), score));
        }
    }
    prefer_the_usual_mark(&whole, &mut scored, about_books);
    let are_single_lines = whole.iter().all(|row| row.cells.len() == 1);
    if are_single_lines && scored.iter().all(|(_, score)| *score < GOOD_SPLIT) {
        for split in [Split::Paragraphs, Split::Lines] {
            let rows = sample(lines, split);
            let score = split_score::across_lines(&rows, split);
            scored.push(((split, rows), score));
        }
    }
    scored.sort_by(|a, b| b.1.total_cmp(&a.1));
    let others = scored.iter().skip(1).map(|((split, _), _)| *split).collect();
    let ranked = rank(scored, |(_, one), (_, other)| read_alike(one, other))?;
    let (best, _) = ranked.best;
    let mut rival = ranked.rival.map(|(split, _)| split);
    // A split that explains little is doubtful, even if no other does better.
    if rival.is_none() && best != Split::Whole && ranked.score < AS_ONE_ANSWER {
        rival = Some(Split::Whole);
    }
    Some(Splits { best, score: ranked.score, rival, others })
}

/// Where one mark alone stands once in most lines, and no other split parts the lines evenly into tidy cells,
/// that mark is the separator. The others are a part of the sides, as in `sing,sang,sung;chanter`.
fn prefer_the_usual_mark(whole: &[Row], scored: &mut Vec<Scored>, about_books: bool) {
    let parts_most = |rows: &[Row]| share(rows, |row| row.filled() > 1) > 0.5;
    let is_good = |((split, rows), score): &Scored| {
        let width = split_score::usual_width(rows);
        let is_even = width == 2 || share(rows, |row| row.cells.len() == width) >= NEARLY_ALL;
        *score >= AS_ONE_ANSWER
            && (parts_most(rows) || is_a_saved_table(rows))
            && (is_even || matches!(split, Split::At("\t" | "|")))
    };
    let share_with = |mark: &str| share(whole, |row| row.cell(0).matches(mark).count() == 1);
    let is_in_most_lines = |mark: &&str| {
        marks::is_seldom_in_answers(mark)
            && share_with(mark) >= MOST
            && !(about_books && *mark == ":")
    };
    let all = scored.iter().filter_map(|((split, _), _)| split.separator());
    let [mark] = all.filter(is_in_most_lines).collect::<Vec<_>>()[..] else { return };
    if whole.len() > 2 && !scored.iter().any(is_good) {
        scored.retain(|((split, rows), _)| *split == Split::Whole || parts_most(rows));
        let best = scored.iter().map(|&(_, score)| score).fold(0.0, f32::max);
        for (_, score) in scored.iter_mut().filter(|((split, _), _)| *split == Split::At(mark)) {
            // Unless it is in every line, it wins only as a close call.
            *score =
                if share_with(mark) >= NEARLY_ALL { marks::sureness(mark) } else { best.next_up() };
        }
    }
}

/// Whether rows are as a spreadsheet saves them, in which a column may well be empty in most.
fn is_a_saved_table(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.cells.len() > 1 && !row.cell(1).starts_with(' '))
}

/// The splits within a line that could apply to some unsplit rows, each with how sure it is.
fn candidates<'t>(lines: Lines<'t>, whole: &[Row], about_books: bool) -> Vec<(Split<'t>, f32)> {
    let text: String = whole.iter().flat_map(|row| [row.cell(0), "\n"]).collect();
    let follows_an_author = |row: &Row| {
        row.cell(0).split_once(':').is_some_and(|(author, _)| values::is_a_person(author))
    };
    let is_in_titles = about_books && share(whole, follows_an_author) < COLONS_AFTER_AUTHORS;
    let mut splits = Vec::new();
    for mark in marks::of(&text).into_iter().filter_map(|mark| lines.find(mark)) {
        let sureness =
            if is_in_titles && mark == ":" { COLON_IN_TITLES } else { marks::sureness(mark) };
        splits.push((Split::At(mark), sureness));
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
