//! Tells the title rows above a list from its first cards.

use crate::formats::table::heading;
use crate::formats::table::row::Row;

/// Junk, and the gap under a title, come within this many rows of the top.
const NEAR_THE_TOP: usize = 3;

/// A gap sets a title apart only if there are this many rows to each gap.
const ROWS_TO_A_GAP: usize = 3;

/// With this many rows to each that lacks a clue, a lone cell at the top is unusual.
const ROWS_TO_A_LONE_CELL: usize = 4;

/// With this many rows to each phrase, the list is of single words.
const ROWS_TO_A_PHRASE: usize = 10;

/// How many rows at the top, none of which is blank, are titles.
pub fn count(rows: &[Row], most: usize) -> usize {
    let is_table = rows.iter().filter(|row| row.filled() > 1).count() * 2 >= rows.len();
    let is_title = |&at: &usize| {
        let row = &rows[at];
        let below = &rows[at + 1..];
        match row.lone().map(str::trim) {
            _ if below.is_empty() => false,
            None => at < NEAR_THE_TOP && (is_junk(row, below) || heads_a_sheet(row, below)),
            // A heading is a tag for the cards under it.
            Some(text) if heading::named(text).is_some() => false,
            Some(text) if is_table => tops_a_table(text, below),
            Some(text) => tops_a_list(text, below),
        }
    };
    (0..rows.len().min(most)).take_while(is_title).count()
}

/// How many of `rows` have a blank row above them.
fn gaps(rows: &[Row]) -> usize {
    rows.iter().filter(|row| row.after_blank).count()
}

/// Whether a row of several cells is junk: above the only gap, and narrow or ending in a date.
fn is_junk(row: &Row, below: &[Row]) -> bool {
    let ends_in_number = |other: &Row| other.cell(row.cells.len() - 1).contains(char::is_numeric);
    let is_narrow = below.iter().all(|other| other.filled() > row.filled());
    let is_dated = ends_in_number(row) && !ends_in_number(&below[0]);
    below.len() > 2 && below[0].after_blank && gaps(below) == 1 && (is_narrow || is_dated)
}

/// Whether a row of several cells has what only the top of a worksheet has: `Week 2`, `Year 4`, or a blank to fill in.
fn heads_a_sheet(row: &Row, below: &[Row]) -> bool {
    let is_to_fill = |row: &Row| {
        row.cell(1).trim().len() > 2 && row.cell(1).trim().bytes().all(|byte| byte == b'_')
    };
    let is_capital =
        |row: &Row| row.filled_cells().all(|cell| cell.trim().starts_with(char::is_uppercase));
    let names_a_week = |row: &Row| {
        row.filled() > 1 && is_capital(row) && row.filled_cells().any(heading::is_week_or_year)
    };
    let is_only_here = |sign: &dyn Fn(&Row) -> bool| sign(row) && !below.iter().skip(1).any(sign);
    below.len() > 2
        && row.filled() == 2
        && (is_only_here(&is_to_fill) || is_only_here(&names_a_week))
}

/// Whether a lone cell above a table is its title. Where many cards lack a clue, the first may.
fn tops_a_table(text: &str, below: &[Row]) -> bool {
    let is_one_small_word = !text.contains(' ') && text.starts_with(char::is_lowercase);
    let set_apart = below[0].after_blank && gaps(below) * ROWS_TO_A_GAP <= below.len();
    let is_lone = |row: &&Row| row.lone().is_some_and(|text| heading::named(text).is_none());
    let clueless = below.iter().skip_while(is_lone).filter(is_lone).count();
    !is_one_small_word && (set_apart || clueless * ROWS_TO_A_LONE_CELL <= below.len())
}

/// Whether a line above a bare list is its title: it alone has no number, or it is a phrase
/// above single words. `Ice cream` is still a card.
fn tops_a_list(text: &str, below: &[Row]) -> bool {
    let is_numbered = |text: &str| {
        heading::unnumbered(text).is_some() || heading::without_bullet(text) != text.trim_start()
    };
    if !is_numbered(text) && below.iter().all(|row| is_numbered(row.cell(0))) {
        return true;
    }
    let words = |text: &str| {
        heading::unnumbered(text)
            .unwrap_or(heading::without_bullet(text))
            .split_whitespace()
            .count()
    };
    let phrases = below[1..].iter().filter_map(Row::lone).filter(|text| words(text) > 1).count();
    let over_single_words = below.len() >= 3 && phrases * ROWS_TO_A_PHRASE <= below.len();
    let set_apart = gaps(below) == 1 && below.iter().take(NEAR_THE_TOP).any(|row| row.after_blank);
    let stands_out = set_apart || words(text) > 2 || text.contains(char::is_numeric);
    over_single_words && stands_out && words(text) > 1 && !text.starts_with(char::is_lowercase)
}
