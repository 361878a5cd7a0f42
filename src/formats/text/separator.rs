//! Finds what stands between the cells of a text list: whatever splits its rows most evenly.

use super::split::{Splitter, lines};
use crate::formats::builder::DeckBuilder;
use crate::formats::report::Assumption;
use crate::formats::table::heading;

/// Separators that people use, in the order that settles a tie.
const CANDIDATES: [&str; 21] = [
    "\t", "|", "/////", "-----", "---", "$$", " :: ", " -> ", "→", " = ", " -- ", " - ", " – ",
    " — ", ";", ",", "=", "，", ":", "  ", "-",
];

/// What Quizlet users put between cards in place of a line break.
const BETWEEN_CARDS: [&str; 6] = [";", "/////", "-----", "---", "$$", "|"];

/// A text of this many bytes is not copied to put its cards one to a line.
const LARGEST_REARRANGED: usize = 4 * 1024 * 1024;

/// How many rows are looked at.
const SAMPLE: usize = 100;

/// The separator that a name such as `tab` stands for, or else the text itself.
pub fn named(name: &str) -> Option<&str> {
    Some(match name.to_lowercase().as_str() {
        "none" | "" => return None,
        "tab" | "\\t" => "\t",
        "comma" => ",",
        "semicolon" => ";",
        "pipe" => "|",
        "colon" => ":",
        "space" => " ",
        _ => name,
    })
}

/// Whether a line without this separator is likely to continue the definition above, as in
/// Quizlet's exports.
pub fn allows_line_breaks(separator: &str) -> bool {
    matches!(separator, "\t" | "/////" | "-----" | "---" | "$$")
}

/// How well one separator fits, in percentages of the rows.
struct Fit {
    separator: &'static str,
    /// Rows that it occurs in.
    present: usize,
    /// Rows that it splits into two filled cells or more.
    split: usize,
    /// Rows that it splits into the most usual number of cells.
    even: usize,
    /// Rows in which a space follows it, as in prose.
    spaced: usize,
    /// That most usual number.
    width: usize,
    /// Whether it splits the first row.
    opens: bool,
}

impl Fit {
    /// Tries `separator` on the start of a text.
    fn of(separator: &'static str, text: &str) -> Option<Self> {
        // Looking for each character is much quicker, and rules most separators out.
        if !separator.chars().all(|c| text.contains(c)) || !text.contains(separator) {
            return None;
        }
        let rows = Splitter::new(text, Some(separator)).filter(|row| row.filled() > 0);
        let rows: Vec<_> =
            rows.filter(|row| row.lone().and_then(heading::named).is_none()).take(SAMPLE).collect();
        let opens = rows.first()?.filled() > 1;
        // Title rows have no separator, and must not count against it.
        let titles = rows.iter().take_while(|row| row.cells.len() == 1).count();
        let rows = if titles <= 3 && rows.len() >= titles + titles.max(2) {
            &rows[titles..]
        } else {
            &rows[..]
        };
        let share = |count: usize| count * 100 / rows.len();
        let mut widths: Vec<usize> =
            rows.iter().map(|row| row.cells.len()).filter(|&width| width > 1).collect();
        widths.sort_unstable();
        let usual = widths.chunk_by(|a, b| a == b).max_by_key(|same| same.len())?;
        Some(Self {
            separator,
            present: share(widths.len()),
            split: share(rows.iter().filter(|row| row.filled() > 1).count()),
            even: share(usual.len()),
            width: usual[0],
            spaced: share(rows.iter().filter(|row| row.cell(1).starts_with(' ')).count()),
            opens,
        })
    }

    /// Whether the rows could be a table with this separator. Otherwise it is only in the text.
    fn is_plausible(&self, text: &str) -> bool {
        match self.separator {
            // These are never part of an answer, however few of the cards have a clue.
            "\t" | "|" => self.present > 0,
            // A list of hyphenated words must stay one.
            "-" => {
                self.split == 100 && text.trim().contains(' ') && text.trim().lines().count() > 2
            }
            // Titles have colons, and hasty typing has double spaces.
            ":" | "  " => self.split >= 90,
            separator if allows_line_breaks(separator) => self.split >= 30,
            _ => self.split >= 60 || self.present >= 90,
        }
    }

    /// Higher is better. A tab or pipe outranks the rest, which also occur in prose.
    fn score(&self) -> usize {
        let rank = match self.separator {
            "\t" | "|" if self.split >= 60 => 400,
            "\t" | "|" if self.opens && self.split >= 20 => 250,
            "-" | ":" | "  " => 0,
            "," | ";" => 60 - self.spaced / 2,
            "=" => 40,
            _ => 50,
        };
        // Prose does not fall into the same five parts or more, row after row.
        let wide =
            if self.separator != "  " && self.width >= 5 && self.even >= 90 { 60 } else { 0 };
        rank + wide + self.split * 2 + self.even
    }
}

/// Every separator that fits, best first.
fn fits(text: &str) -> Vec<Fit> {
    // Tabs that only line up a pipe table are padding.
    let padded = text.contains("\t|") && text.contains("|\t")
        || text.matches("\t|").count() * 2 > text.lines().count();
    let candidates = CANDIDATES.into_iter().filter(|&separator| !(padded && separator == "\t"));
    let mut fits: Vec<Fit> = candidates.filter_map(|separator| Fit::of(separator, text)).collect();
    fits.retain(|fit| fit.is_plausible(text));
    fits.sort_by_key(|fit| std::cmp::Reverse(fit.score()));
    fits
}

/// The separator of `text`, or none for a bare list. A close call is reported.
pub fn detect(text: &str, builder: &mut DeckBuilder) -> Option<&'static str> {
    let text = &text[..text.floor_char_boundary(64 * 1024)];
    let fits = fits(text);
    let Some(best) = fits.first() else {
        let doubtful = [",", ";", " - "]
            .into_iter()
            .filter_map(|s| Fit::of(s, text))
            .find(|fit| fit.split >= 35);
        let hyphens =
            || Fit::of("-", text).filter(|fit| fit.split == 100 && text.lines().count() > 2);
        if let Some(Fit { separator, .. }) = doubtful.or_else(hyphens) {
            builder.assume(Assumption::Unsplit(separator));
        }
        return None;
    };
    let overlaps = |other: &Fit| {
        best.separator.contains(other.separator) || other.separator.contains(best.separator)
    };
    if let Some(rival) =
        fits[1..].iter().find(|other| other.score() + 10 >= best.score() && !overlaps(other))
    {
        builder
            .assume(Assumption::CloseSeparator { chosen: best.separator, rival: rival.separator });
    } else if best.separator == "-" || (best.separator == "," && best.spaced > 50) {
        builder.assume(Assumption::DoubtfulSeparator(best.separator));
    }
    Some(best.separator)
}

/// A list whose cards are two lines each with a blank line between, as a table with tabs.
pub fn paired(text: &str) -> Option<String> {
    let is_blank = |line: &str| line.trim().is_empty();
    if text.len() >= LARGEST_REARRANGED || !lines(text).nth(2).is_some_and(is_blank) {
        return None;
    }
    let all: Vec<&str> = lines(text.trim_end()).collect();
    let is_card = |card: &[&str]| {
        card.len() > 1
            && !is_blank(card[0])
            && !is_blank(card[1])
            && card[2..].iter().all(|line| is_blank(line))
    };
    if all.len() <= 5 || !fits(text).is_empty() || !all.chunks(3).all(is_card) {
        return None;
    }
    // The blank lines keep each card on the line where it was.
    Some(all.chunks(3).map(|card| format!("{}\t{}\n\n\n", card[0], card[1])).collect())
}

/// A list that is all on one line, with one card on each: `a,b;c,d`, or `a, b, c, d, e`.
pub fn unfolded(text: &str) -> Option<String> {
    let line = text.trim();
    if line.contains(['\n', '\r']) || line.len() >= LARGEST_REARRANGED {
        return None;
    }
    for between in BETWEEN_CARDS.into_iter().filter(|between| line.contains(between)) {
        let unfolded = line.replace(between, "\n");
        let is_table = fits(&unfolded)
            .first()
            .is_some_and(|fit| fit.opens && fit.present == 100 && fit.spaced < 50);
        if is_table && unfolded.trim().contains('\n') {
            return Some(unfolded);
        }
    }
    let only_commas = line.matches(',').count() >= 4 && !line.contains(['\t', '|', ';', '"']);
    if only_commas { Some(line.replace(',', "\n")) } else { None }
}
