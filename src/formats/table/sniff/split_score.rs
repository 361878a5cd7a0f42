//! How well one way of splitting explains a list's lines, from 0 to 1.
//!
//! A row scores its split's own sureness, times a share for each thing that speaks against it: what is
//! left in its answer, an unusual number of cells, and a clue that seems cut in the wrong place.

use unicode_script::Script;

use super::ranking::{is_repetitive, share};
use crate::formats::table::lines::Split;
use crate::formats::table::row::Row;
use crate::formats::table::{heading, values};

/// What a row scores as one answer. A split must do better than this to be chosen.
pub const AS_ONE_ANSWER: f32 = 0.75;

/// What a row scores that has no clue, in a list whose other rows do.
const UNEXPLAINED: f32 = 0.35;

/// The most title rows above a list. They have no separator, and must not count against it.
const MOST_TITLES: usize = 3;

/// The share kept by a longer row among pairs. Its clue may well hold the separator.
const LONG_AMONG_PAIRS: f32 = 0.92;

/// The share kept by a row of unusual width in a wider table, where that is rarer.
const UNEVEN: f32 = 0.75;

/// The share kept if a few texts start all the lines. They are labels such as `Word:`, and no answers.
const AFTER_LABELS: f32 = 0.8;

/// A table of this many columns is not made by chance: prose does not fall into four parts row after row.
const WIDE: usize = 4;

/// The share that a row keeps for what is left in its answer.
mod answer {
    /// A separator that programs write, which no answer has.
    pub const EXACT_SEPARATOR: f32 = 0.1;
    /// A dash, arrow or equals sign, which people put between the sides.
    pub const TYPED_SEPARATOR: f32 = 0.4;
    /// A comma without a space, two scripts or an unmatched bracket: signs of a cut in the wrong place.
    pub const BADLY_CUT: f32 = 0.5;
    /// ` by ` and a name, which a few titles do have.
    pub const AUTHOR: f32 = 0.55;
    /// A colon, a gap or many words, which only titles often have.
    pub const SENTENCE: f32 = 0.6;
    /// A semicolon or a quote, which some answers have.
    pub const RARE_MARK: f32 = 0.7;
    /// A comma, bracket or bare colon, which many answers have.
    pub const COMMON_MARK: f32 = 0.88;
    /// The least that it keeps before a tab or pipe, which says where a cell ends whatever is in it.
    pub const BEFORE_EXACT_SEPARATOR: f32 = 0.9;
    /// An answer of more words than this is a sentence.
    pub const MOST_WORDS: usize = 7;
}

/// The share that a row keeps for what its clue looks like.
mod clue {
    /// The cut is inside a web or mail address.
    pub const IN_ADDRESS: f32 = 0.1;
    /// It has a tab or pipe, which is likelier to be the separator.
    pub const EXACT_SEPARATOR: f32 = 0.3;
    /// It has another likely separator, or is no name where an author should be.
    pub const BADLY_CUT: f32 = 0.5;
    /// It follows a comma or semicolon and a space, as in prose. It just beats not splitting.
    pub const AS_IN_PROSE: f32 = 0.78;
    /// The cut may be at a word's own hyphen.
    pub const AT_HYPHEN: f32 = 0.8;
}

/// The weights for cards of several lines.
mod lines {
    /// What pairs of lines between blank ones score, even if the two look alike.
    pub const SET_APART: f32 = 0.86;
    /// What other lines score. To beat not splitting, answers and clues must look different.
    pub const RUNNING_ON: f32 = 0.4;
    /// With fewer cards than this such a difference may be chance, and counts for less.
    pub const ENOUGH_CARDS: f32 = 8.0;
    /// The share of rows that must have a second line.
    pub const WITH_CLUE: f32 = 0.7;
    /// A paragraph of more lines than this is prose.
    pub const LONGEST_CARD: usize = 5;
}

/// With notes under the cards, more than this share of the lines after a gap are cards.
const CARDS_AFTER_GAPS: f32 = 0.8;

/// And more than this share of the other lines are not.
const NOTES_UNDER_CARDS: f32 = 0.7;

/// A row's first cell with a word in it.
pub fn answer_of<'r>(row: &'r Row) -> &'r str {
    let cell = row.filled_cells().find(|cell| {
        cell.contains(char::is_alphabetic) && !values::is_date(heading::without_bullet(cell))
    });
    let cell = cell.unwrap_or(row.cell(0));
    // Word puts a tab after the number of each item.
    let numbered = cell.split_once('\t').filter(|(number, _)| values::is_number(number));
    let cell = numbered.map_or(cell, |(_, rest)| rest);
    heading::without_bullet(cell).trim().trim_end_matches([',', ';'])
}

/// The score of a split within each line, which is as sure as `sureness` where it applies.
pub fn within_lines(rows: &[Row], split: Split, sureness: f32, about_books: bool) -> f32 {
    let titles = rows.iter().take_while(|row| row.cells.len() == 1).count();
    let has_titles =
        split != Split::Whole && titles <= MOST_TITLES && rows.len() >= titles + titles.max(2);
    let rows = if has_titles { &rows[titles..] } else { rows };
    let usual_width = usual_width(rows);
    let has_notes = has_notes_under_cards(rows);
    let has_sentences = !about_books && has_some_sentences(rows);
    let is_never_in_a_word = matches!(split, Split::Whole | Split::At("\t" | "|"));

    let of_row = |row: &Row| {
        let answer = answer_of(row);
        let mut tidy = tidiness(answer, about_books);
        if has_sentences && has_its_sentence(row) {
            return 1.0;
        } else if row.filled() < 2 || split == Split::Whole {
            return if has_notes && !row.after_blank {
                AS_ONE_ANSWER
            } else if is_never_in_a_word || has_sentences || row.cells.len() > 1 {
                AS_ONE_ANSWER * tidy
            } else {
                UNEXPLAINED * tidy
            };
        }
        let is_last = row.filled_cells().last().is_some_and(|last| last.trim() == answer);
        if is_never_in_a_word && !is_last && !answer.contains(['\t', '|']) {
            tidy = tidy.max(answer::BEFORE_EXACT_SEPARATOR);
        }
        let evenness = match usual_width {
            width if width == row.cells.len() => 1.0,
            2 => LONG_AMONG_PAIRS,
            _ => UNEVEN,
        };
        sureness * tidy * evenness * fit_of_clue(row, split, usual_width)
    };
    let score = rows.iter().map(of_row).sum::<f32>() / rows.len().max(1) as f32;
    let may_follow_labels = split != Split::Whole && usual_width == 2 && !split.is_exact();
    if may_follow_labels && is_repetitive(rows.iter().map(answer_of)) {
        score * AFTER_LABELS
    } else {
        score
    }
}

/// Whether some rows are a spelling list in which at least half of the parted rows are a word and its sentence.
/// The other words need none.
fn has_some_sentences(rows: &[Row]) -> bool {
    share(rows.iter().filter(|row| row.filled() > 1), has_its_sentence) >= 0.5
}

/// Whether a row is one word, and then a whole sentence that has it.
fn has_its_sentence(row: &Row) -> bool {
    let entry = answer_of(row);
    let word = heading::unnumbered(entry).unwrap_or(entry);
    values::is_sentence_with(&row.cells[1..].join(" "), word)
}

/// The commonest number of cells in the rows that have several.
pub fn usual_width(rows: &[Row]) -> usize {
    let mut widths: Vec<usize> =
        rows.iter().map(|row| row.cells.len()).filter(|&width| width > 1).collect();
    widths.sort_unstable();
    widths.chunk_by(|a, b| a == b).max_by_key(|same| same.len()).map_or(0, |same| same[0])
}

/// How much `text` looks like one answer, from 0 to 1.
fn tidiness(text: &str, about_books: bool) -> f32 {
    let has = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
    let has_tight_comma = text.split(',').skip(1).any(|rest| rest.starts_with(char::is_alphabetic));
    let mut scripts = text.chars().filter_map(values::script_of);
    let is_mixed = scripts.next().is_some_and(|first| scripts.any(|other| other != first));
    let is_unmatched =
        text.matches(['(', '（', '[']).count() != text.matches([')', '）', ']']).count();
    let is_sentence = has(&[": ", "：", "  "]) || text.split(' ').count() > answer::MOST_WORDS;
    if has(&["\t", "|", "/////", "$$", "::"]) {
        answer::EXACT_SEPARATOR
    } else if has(&[" - ", " – ", " — ", "--", "=", "→", " -> "]) {
        answer::TYPED_SEPARATOR
    } else if has_tight_comma || is_mixed || is_unmatched {
        answer::BADLY_CUT
    } else if text.split(" by ").nth(1).is_some_and(values::is_like_a_name) {
        answer::AUTHOR
    } else if is_sentence && !about_books {
        answer::SENTENCE
    } else if has(&[";", "\""]) {
        answer::RARE_MARK
    } else if has(&[", ", "(", ":"]) {
        answer::COMMON_MARK
    } else {
        1.0
    }
}

/// How much the cells after the first speak for the split that made them, from 0 to 1.
fn fit_of_clue(row: &Row, split: Split, width: usize) -> f32 {
    let rest = &row.cells[1..];
    let next = row.cell(1);
    let has = |marks: &[&str]| {
        rest.iter().any(|cell| marks.iter().any(|mark| cell.trim().contains(mark)))
    };
    let has_tight_semicolon =
        next.split(';').skip(1).any(|after| after.starts_with(char::is_alphabetic));
    match split {
        Split::At("\t") if next.starts_with(['|', ',']) => clue::BADLY_CUT,
        Split::At("\t" | "|") => 1.0,
        _ if width < WIDE && has(&["\t", "|"]) => clue::EXACT_SEPARATOR,
        Split::At(",") if row.cell(0).ends_with('\t') => 1.0,
        Split::At(",") if has_tight_semicolon => clue::BADLY_CUT,
        Split::At(";") if values::is_a_person(next.trim()) => 1.0,
        Split::At("," | ";") if next.starts_with(' ') && width < WIDE => {
            if has(&[" - ", " – ", " — ", " = ", ": "]) {
                clue::BADLY_CUT
            } else {
                clue::AS_IN_PROSE
            }
        }
        Split::At("-") if rest.len() > 1 || !row.cells.concat().contains(' ') => clue::AT_HYPHEN,
        Split::At(mark) if [mark, next].concat().starts_with("://") => clue::IN_ADDRESS,
        Split::At("@") if next.contains('.') && !next.contains(' ') => clue::IN_ADDRESS,
        Split::By if !values::is_like_a_name(next.trim()) => clue::BADLY_CUT,
        _ => 1.0,
    }
}

/// The score of rows of several lines each, as an answer with its clue under it.
pub fn across_lines(rows: &[Row], split: Split) -> f32 {
    let cards: Vec<&Row> = rows.iter().filter(|row| row.cells.len() > 1).collect();
    if cards.len() < 2 || share(rows, |row| row.cells.len() > 1) < lines::WITH_CLUE {
        return 0.0;
    }
    let count = cards.len() as f32;
    let tidy = cards.iter().map(|row| tidiness(answer_of(row), false)).sum::<f32>() / count;
    let short = share(&cards, |row| row.cells.len() <= lines::LONGEST_CARD);
    let are_set_apart = split == Split::Paragraphs
        && cards.len() > 2
        && cards.iter().all(|row| row.cells.len() == 2);
    let base = if are_set_apart { lines::SET_APART } else { lines::RUNNING_ON };
    let contrast = contrast(&cards) * (count / lines::ENOUGH_CARDS).min(1.0);
    tidy * short * (base + contrast).min(1.0)
}

/// How differently the first and second lines of some cards look, from 0 to 1.
fn contrast(cards: &[&Row]) -> f32 {
    let signs: [fn(&str) -> bool; 4] = [
        |text| text.split(' ').filter(|word| word.starts_with(char::is_alphabetic)).count() > 2,
        |text| ["to ", "the ", "a ", "an "].iter().any(|word| text.starts_with(word)),
        |text| text.chars().filter_map(values::script_of).all(|script| script == Script::Latin),
        str::is_ascii,
    ];
    let gap = |sign: fn(&str) -> bool| {
        (share(cards, |row| sign(row.cell(0))) - share(cards, |row| sign(row.cell(1)))).abs()
    };
    signs.into_iter().map(gap).fold(0.0, f32::max)
}

/// Whether each card starts after a blank line, with lines under it that are no cards.
pub fn has_notes_under_cards(rows: &[Row]) -> bool {
    let (starts, under): (Vec<&Row>, Vec<&Row>) =
        rows.iter().skip(1).partition(|row| row.after_blank);
    starts.len() >= 3
        && under.len() * 3 >= starts.len()
        && share(&starts, |row| row.filled() > 1) > CARDS_AFTER_GAPS
        && share(&under, |row| row.filled() == 1) > NOTES_UNDER_CARDS
}
