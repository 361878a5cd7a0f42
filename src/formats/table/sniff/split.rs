//! Ranks the ways to split a list's lines by how well each explains them.
//!
//! A row scores its split's own likelihood, less for whatever is left in its answer that looks
//! like another separator. A row that the split leaves whole is explained only in part.

use unicode_script::Script;

use super::ranking::{Ranked, is_repetitive, rank, share};
use crate::formats::table::lines::{Lines, Split};
use crate::formats::table::row::Row;
use crate::formats::table::{heading, values};

/// How many rows are looked at.
const SAMPLE: usize = 100;

/// Separators that people use, each with how surely it parts two cells where it occurs.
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

/// What a row scores as one answer.
const AS_ONE_ANSWER: f32 = 0.75;

/// What a row scores that has no clue, in a list whose other rows do.
const UNEXPLAINED: f32 = 0.35;

/// The best way to split `lines`. `about_books` says that the list's name mentions them.
pub fn choose(lines: Lines, about_books: bool) -> Option<Ranked<Split<'static>>> {
    let whole = sample(lines, Split::Whole);
    let text: String = whole.iter().flat_map(|row| [row.cell(0), "\n"]).collect();
    let mut splits = vec![(Split::Whole, AS_ONE_ANSWER)];
    // Looking for each character is much quicker, and rules most separators out.
    let occurs =
        |separator: &str| separator.chars().all(|c| text.contains(c)) && text.contains(separator);
    for (separator, surely) in SEPARATORS.into_iter().filter(|(separator, _)| occurs(separator)) {
        let follows_an_author = |row: &Row| {
            row.cell(0).split_once(':').is_some_and(|(author, _)| values::is_a_person(author))
        };
        let is_in_titles =
            about_books && separator == ":" && share(&whole, follows_an_author) < 0.3;
        splits.push((Split::At(separator), if is_in_titles { 0.4 } else { surely }));
    }
    let is_marked =
        text.contains(['"', '“', '„', '«', '《']) || whole.iter().any(|row| row.marked.is_some());
    let others = [
        (Split::By, 0.98, text.contains(" by ")),
        (Split::Marked, if about_books { 0.99 } else { 0.93 }, is_marked),
        (Split::Script, 0.92, !text.is_ascii()),
        (Split::Brackets, 0.85, text.contains(['(', '（'])),
    ];
    splits.extend(
        others
            .into_iter()
            .filter(|&(_, _, occurs)| occurs)
            .map(|(split, surely, _)| (split, surely)),
    );

    let mut scored = Vec::new();
    for (split, surely) in splits {
        let rows = if split == Split::Whole { whole.clone() } else { sample(lines, split) };
        if split == Split::Whole || rows.iter().any(|row| row.filled() > 1) {
            let score = score(&rows, split, surely, about_books);
            scored.push(((split, rows), score));
        }
    }
    if whole.iter().all(|row| row.cells.len() == 1) && scored.iter().all(|(_, score)| *score < 0.8)
    {
        for split in [Split::Paragraphs, Split::Lines] {
            let rows = sample(lines, split);
            let score = score_of_several_lines(&rows, split);
            scored.push(((split, rows), score));
        }
    }
    let ranked = rank(scored, |(_, one), (_, other)| read_alike(one, other))?;
    let best = ranked.best.0;
    let score = ranked.score;
    // A split that explains little is doubtful, even if no other does better.
    let unsplit =
        if best != Split::Whole && score < AS_ONE_ANSWER { Some(Split::Whole) } else { None };
    Some(Ranked { best, score, rival: ranked.rival.map(|(split, _)| split).or(unsplit) })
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
    share(rows(), agree) >= 0.8 || share(rows().filter(|(_, row)| row.filled() > 1), agree) == 1.0
}

/// A row's first cell with a word in it.
fn answer_of<'r>(row: &'r Row) -> &'r str {
    let cell = row.filled_cells().find(|cell| {
        cell.contains(char::is_alphabetic) && !values::is_date(heading::without_bullet(cell))
    });
    heading::without_bullet(cell.unwrap_or(row.cell(0))).trim().trim_end_matches([',', ';'])
}

/// How well a split explains some rows, from 0 to 1.
fn score(rows: &[Row], split: Split, surely: f32, about_books: bool) -> f32 {
    // Title rows have no separator, and must not count against it.
    let titles = rows.iter().take_while(|row| row.cells.len() == 1).count();
    let rows = if split != Split::Whole && titles <= 3 && rows.len() >= titles + titles.max(2) {
        &rows[titles..]
    } else {
        rows
    };
    let mut widths: Vec<usize> =
        rows.iter().map(|row| row.cells.len()).filter(|&width| width > 1).collect();
    widths.sort_unstable();
    let usual =
        widths.chunk_by(|a, b| a == b).max_by_key(|same| same.len()).map_or(0, |same| same[0]);
    let has_examples = has_notes_under_cards(rows);

    let of_row = |row: &Row| {
        let answer = answer_of(row);
        let tidy = tidiness(answer, about_books);
        let is_never_in_a_word = matches!(split, Split::Whole | Split::At("\t" | "|"));
        if row.filled() < 2 || split == Split::Whole {
            return if has_examples && !row.after_blank {
                AS_ONE_ANSWER
            } else if is_never_in_a_word || row.cells.len() > 1 {
                AS_ONE_ANSWER * tidy
            } else {
                UNEXPLAINED * tidy
            };
        }
        // A tab or pipe says where a cell ends, whatever is in it.
        let tidy =
            if is_never_in_a_word && !answer.contains(['\t', '|']) { tidy.max(0.9) } else { tidy };
        let evenness = if row.cells.len() == usual {
            1.0
        } else if usual == 2 {
            0.92
        } else {
            0.75
        };
        surely * tidy * evenness * fit_of_clue(row, split, usual)
    };
    // A label before each line is no answer, though a table may start with one.
    let is_a_label = split != Split::Whole
        && usual == 2
        && !split.is_exact()
        && is_repetitive(rows.iter().map(answer_of));
    let score = rows.iter().map(of_row).sum::<f32>() / rows.len().max(1) as f32;
    if is_a_label { score * 0.8 } else { score }
}

/// How much `text` looks like one answer, from 0 to 1.
fn tidiness(text: &str, about_books: bool) -> f32 {
    if text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return 1.0;
    }
    let has = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
    let has_tight_comma = text.split(',').skip(1).any(|rest| rest.starts_with(char::is_alphabetic));
    let mut scripts = text.chars().filter_map(values::script_of);
    let is_mixed = scripts.next().is_some_and(|first| scripts.any(|other| other != first));
    let count = |marks: &[char]| text.matches(marks).count();
    let signs = [
        (has(&["\t", "|", "/////", "$$", "::"]), 0.1),
        (has(&[" - ", " – ", " — ", "--", "=", "→", " -> "]), 0.4),
        (has_tight_comma || is_mixed || count(&['(', '（', '[']) != count(&[')', '）', ']']), 0.5),
        (text.split(" by ").nth(1).is_some_and(values::is_like_a_name), 0.55),
        (!about_books && (has(&[": ", "：", "  "]) || text.split(' ').count() > 7), 0.6),
        (has(&[";", "\""]), 0.7),
        (has(&[", ", "(", ":"]), 0.88),
    ];
    signs.into_iter().find(|&(is_there, _)| is_there).map_or(1.0, |(_, tidy)| tidy)
}

/// How much the cells after the first speak for the split that made them, from 0 to 1.
fn fit_of_clue(row: &Row, split: Split, width: usize) -> f32 {
    let rest = &row.cells[1..];
    let has = |marks: &[&str]| {
        rest.iter().any(|cell| marks.iter().any(|mark| cell.trim().contains(mark)))
    };
    match split {
        Split::At("\t") if row.cell(1).starts_with(['|', ',']) => 0.5,
        Split::At("\t" | "|") => 1.0,
        _ if width < 4 && has(&["\t", "|"]) => 0.3,
        Split::At(",") if row.cell(0).ends_with('\t') => 1.0,
        Split::At(",")
            if rest[0].split(';').skip(1).any(|after| after.starts_with(char::is_alphabetic)) =>
        {
            0.5
        }
        Split::At(";") if values::is_a_person(rest[0].trim()) => 1.0,
        // Prose puts a space after these, but does not fall into the same four parts row after row.
        Split::At("," | ";") if rest[0].starts_with(' ') && width < 4 => {
            if has(&[" - ", " – ", " — ", " = ", ": "]) { 0.5 } else { 0.78 }
        }
        Split::At("-") if rest.len() > 1 || !row.cells.concat().contains(' ') => 0.8,
        Split::At(":") if rest[0].starts_with("//") => 0.1,
        Split::At("@") if rest[0].contains('.') && !rest[0].contains(' ') => 0.1,
        Split::By if !values::is_like_a_name(rest[0].trim()) => 0.5,
        _ => 1.0,
    }
}

/// How well some rows of several lines each are explained as an answer with its clue under it.
fn score_of_several_lines(rows: &[Row], split: Split) -> f32 {
    let cards: Vec<&Row> = rows.iter().filter(|row| row.cells.len() > 1).collect();
    if cards.len() < 2 || cards.len() * 10 < rows.len() * 7 {
        return 0.0;
    }
    let tidy =
        cards.iter().map(|row| tidiness(answer_of(row), false)).sum::<f32>() / cards.len() as f32;
    let is_long = |text: &str| {
        text.split(' ').filter(|word| word.starts_with(char::is_alphabetic)).count() > 2
    };
    let is_english =
        |text: &str| ["to ", "the ", "a ", "an "].iter().any(|word| text.starts_with(word));
    let is_latin = |text: &str| {
        text.chars().filter_map(values::script_of).all(|script| script == Script::Latin)
    };
    let signs: [&dyn Fn(&str) -> bool; 4] = [&is_long, &is_english, &is_latin, &str::is_ascii];
    let gap = |sign: &&dyn Fn(&str) -> bool| {
        (share(&cards, |row| sign(row.cell(0))) - share(&cards, |row| sign(row.cell(1)))).abs()
    };
    let mut contrast = signs.iter().map(gap).fold(0.0, f32::max);
    // A few lines differ by chance.
    contrast *= (cards.len() as f32 / 8.0).min(1.0);
    let are_set_apart = split == Split::Paragraphs
        && cards.len() > 2
        && cards.iter().all(|row| row.cells.len() == 2);
    let short = share(&cards, |row| row.cells.len() <= 5);
    tidy * short * if are_set_apart { 0.86 + contrast } else { 0.4 + contrast }.min(1.0)
}

/// Whether each card starts after a blank line, with lines under it that are no cards.
pub fn has_notes_under_cards(rows: &[Row]) -> bool {
    let (starts, under): (Vec<&Row>, Vec<&Row>) =
        rows.iter().skip(1).partition(|row| row.after_blank);
    starts.len() >= 3
        && under.len() * 3 >= starts.len()
        && share(&starts, |row| row.filled() > 1) > 0.8
        && share(&under, |row| row.filled() == 1) > 0.7
}
