//! Lines to rows of cells, by a way of splitting that has been chosen.

use std::borrow::Cow;
use std::iter::Peekable;
use std::ops::Range;

use super::row::Row;
use super::splitter::Splitter;
use super::{heading, values};
use crate::formats::report::Place;

/// What may stand between the two sides of a line typed by hand, when the usual separator of its
/// list does not.
const STRAYS: [&str; 16] = [
    "\t", " - ", " – ", " — ", " -- ", " = ", "::", "--", "–", "—", "- ", " -", ": ", "：",
    "\u{3000}", "  ",
];

/// Pairs of quotes that may enclose a title.
const QUOTES: [(char, char); 5] = [('"', '"'), ('“', '”'), ('„', '“'), ('«', '»'), ('《', '》')];

/// A way to part a list's lines into cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Split<'s> {
    /// Each line is one answer.
    Whole,
    /// At this text.
    At(&'s str),
    /// `word (meaning)`.
    Brackets,
    /// Where the script changes: `umbrella 雨伞`.
    Script,
    /// What is bold, italic or quoted, and the rest.
    Marked,
    /// `Title by Author`.
    By,
    /// One line is the answer, and the next its clue.
    Lines,
    /// Each three lines are one card.
    Triples,
    /// The lines between two blank ones are one card.
    Paragraphs,
}

/// The names that `--separator` takes.
const NAMED: [(&str, Split); 15] = [
    ("none", Split::Whole),
    ("tab", Split::At("\t")),
    ("\\t", Split::At("\t")),
    ("comma", Split::At(",")),
    ("semicolon", Split::At(";")),
    ("pipe", Split::At("|")),
    ("colon", Split::At(":")),
    ("space", Split::At(" ")),
    ("brackets", Split::Brackets),
    ("script", Split::Script),
    ("marked", Split::Marked),
    ("author", Split::By),
    ("lines", Split::Lines),
    ("triples", Split::Triples),
    ("paragraphs", Split::Paragraphs),
];

impl<'s> Split<'s> {
    /// The split that a name such as `tab` stands for, or else the text itself.
    pub fn named(name: &'s str) -> Self {
        match NAMED.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)) {
            Some(&(_, split)) => split,
            None if name.is_empty() => Self::Whole,
            None => Self::At(name),
        }
    }

    /// What to give `--separator` for it.
    pub fn name(self) -> &'s str {
        match (NAMED.iter().find(|(_, own)| *own == self), self) {
            (None, Self::At(text)) => text,
            (named, _) => named.map_or("", |(name, _)| name),
        }
    }

    /// The text that it splits at, if that is how it splits.
    pub fn separator(self) -> Option<&'s str> {
        if let Self::At(text) = self { Some(text) } else { None }
    }

    /// Whether programs write it, so that its lines need no mending.
    pub fn is_exact(self) -> bool {
        matches!(self, Self::At("\t" | "|" | "," | ";" | "/////" | "-----" | "---" | "$$"))
    }
}

/// The lines of a list, before they are split.
#[derive(Clone, Copy)]
pub enum Lines<'t> {
    /// Plain text. With `quoting`, quotes enclose cells.
    Text { text: &'t str, quoting: bool },
    /// The items or paragraphs of a document. Cells after a row's first are the lines under it.
    Document(&'t [Row<'t>]),
}

impl<'t> Lines<'t> {
    /// The first place where they have some text.
    pub fn find(self, wanted: &str) -> Option<&'t str> {
        let in_text = |text: &'t str| text.matches(wanted).next();
        match self {
            Self::Text { text, .. } => in_text(text),
            Self::Document(rows) => rows.iter().find_map(|row| in_text(row.cell(0))),
        }
    }

    /// The rows that a split makes of them.
    pub fn rows(self, split: Split<'t>) -> Box<dyn Iterator<Item = Row<'t>> + 't> {
        let lines: Box<dyn Iterator<Item = Row<'t>>> = match self {
            Self::Text { text, quoting } => {
                let mut splitter = Splitter::new(text, split.separator());
                splitter.quoting = quoting;
                Box::new(splitter)
            }
            Self::Document(rows) => Box::new(rows.iter().map(move |row| at_separator(row, split))),
        };
        let mut lines = lines.peekable();
        Box::new(std::iter::from_fn(move || next_row(&mut lines, split)))
    }
}

/// A document's line, split at the separator if there is one.
fn at_separator<'t>(line: &'t Row, split: Split<'t>) -> Row<'t> {
    let cells = match split {
        Split::At(separator) => Splitter::cells_of(line.cell(0), separator),
        _ => vec![line.cell(0).into()],
    };
    let mut row = Row {
        group: line.group.clone(),
        marked: line.marked.clone(),
        after_blank: line.after_blank,
        ..Row::new(line.place.clone(), cells)
    };
    if row.cells.len() == 1 {
        cut_at_stray(&mut row, split);
    }
    row.cells.extend(line.cells[1..].iter().map(|cell| Cow::Borrowed(&**cell)));
    row
}

/// The next row of some lines, which are split already if that is done at a separator.
fn next_row<'t>(
    lines: &mut Peekable<impl Iterator<Item = Row<'t>>>,
    split: Split,
) -> Option<Row<'t>> {
    let mut row = lines.next()?;
    if row.lone().and_then(heading::named).is_some() {
        return Some(row);
    }
    if let Some(name) =
        row.lone().filter(|_| row.after_blank || matches!(row.place, Place::Line(1)))
        && split != Split::Whole
        && name.starts_with(char::is_uppercase)
        && lines
            .next_if(|next| !next.after_blank && heading::underlines(next.cell(0), name))
            .is_some()
    {
        row.cells = vec![format!("## {name}").into()];
        return Some(row);
    }
    if row.cells.len() == 1 {
        cut_at_stray(&mut row, split);
    }
    let line = row.cell(0);
    let cut = match split {
        Split::Lines => return Some(with_lines_under(row, lines, 2)),
        Split::Triples => return Some(with_lines_under(row, lines, 3)),
        Split::Paragraphs => return Some(with_lines_under(row, lines, 20)),
        Split::At("  ") => {
            row.cells.retain(|cell| !cell.trim().is_empty());
            return Some(row);
        }
        Split::At("::") => {
            // Obsidian asks a card both ways with three colons.
            if let Some(clue) = row.cells.get_mut(1) {
                *clue = clue.trim_start_matches(':').to_owned().into();
            }
            None
        }
        Split::At(_) | Split::Whole => None,
        Split::Brackets => in_brackets(line),
        Split::Script => at_change_of_script(line),
        Split::Marked => row
            .marked
            .clone()
            .or_else(|| quoted(line))
            .map(|span| around(line, span))
            .or_else(|| before_author(line)),
        Split::By => before_author(line),
    };
    if let Some(cells) = cut {
        let cells: Vec<Cow<str>> = cells.into_iter().map(|cell| cell.to_owned().into()).collect();
        row.cells.splice(0..1, cells);
    }
    Some(row)
}

/// A line with those right under it, up to `most` cells. Numbered lines under one that has no
/// number are the senses of its meaning.
fn with_lines_under<'t>(
    mut row: Row<'t>,
    lines: &mut Peekable<impl Iterator<Item = Row<'t>>>,
    most: usize,
) -> Row<'t> {
    let is_numbered = |line: &Row| heading::unnumbered(line.cell(0)).is_some();
    let mut senses = Vec::new();
    while !is_numbered(&row)
        && senses.len() < 20
        && let Some(sense) = lines.next_if(|next| !next.after_blank && is_numbered(next))
    {
        senses.extend(heading::unnumbered(sense.cell(0)).map(String::from));
    }
    if !senses.is_empty() {
        row.cells.push(senses.join("; ").into());
    }
    while row.cells.len() < most
        && let Some(next) = lines.next_if(|next| !next.after_blank)
    {
        row.cells.extend(next.cells);
    }
    row
}

/// Parts a line that was typed with another separator than the rest of its list.
fn cut_at_stray(row: &mut Row, split: Split) {
    let Some(usual) = split.separator().map(|usual| usual.trim_matches(' ')) else { return };
    if split.is_exact() || usual.is_empty() {
        return;
    }
    let line = heading::without_bullet(row.cell(0));
    // Among dashes, one without spaces is the separator too, unless it is the hyphen of a single word.
    let may_be_hyphen = usual == "-" && line.contains(' ') && line.matches('-').count() == 1;
    let cut = |stray: &'static str| {
        let (answer, clue) = line.split_once(stray)?;
        let has_sides = answer.contains(char::is_alphabetic)
            && (!clue.trim().is_empty() || stray.starts_with(' '));
        has_sides.then_some(([answer, clue], stray))
    };
    let mut strays = STRAYS.into_iter().chain(may_be_hyphen.then_some("-"));
    if let Some((cells, stray)) = before_its_sentence(line).or_else(|| strays.find_map(cut)) {
        row.cells = cells.map(|cell| cell.to_owned().into()).to_vec();
        row.stray = Some(stray);
    }
}

/// A word and its own sentence, with the comma or bracket that parts them. Other commas and brackets part nothing.
fn before_its_sentence(line: &str) -> Option<([&str; 2], &'static str)> {
    [(", ", ""), (" (", ")")].into_iter().find_map(|(start, end)| {
        let (entry, sentence) = line.trim_end().strip_suffix(end)?.split_once(start)?;
        let word = heading::unnumbered(entry).unwrap_or(entry);
        values::is_sentence_with(sentence, word).then_some(([entry, sentence], start))
    })
}

/// `word (meaning)`, perhaps with a remark after a dash. A part of speech is no meaning.
fn in_brackets(line: &str) -> Option<Vec<&str>> {
    let (line, remark) = line.split_at(line.find(") -").map_or(line.len(), |end| end + 1));
    let (word, meaning) = line.trim_end().strip_suffix([')', '）'])?.split_once(['(', '（'])?;
    let is_meaning =
        meaning.chars().count() > 1 && !values::is_label(meaning) && !values::is_number(meaning);
    if is_meaning && !word.trim().is_empty() && !meaning.contains(") ") {
        Some(
            [word, meaning, trim_joint(remark)]
                .into_iter()
                .filter(|cell| !cell.is_empty())
                .collect(),
        )
    } else {
        None
    }
}

/// `train station 火车站`, unless a separator stands there. A pronunciation or a part of speech between them goes with the clue.
fn at_change_of_script(line: &str) -> Option<Vec<&str>> {
    let mut letters = line.char_indices().filter_map(|(at, c)| Some((at, values::script_of(c)?)));
    let (_, first) = letters.next()?;
    let (change, _) = letters.find(|&(_, script)| script != first)?;
    if line[..change].trim_end().ends_with([',', ';', '、']) {
        return None;
    }
    let mut word = line[..change]
        .trim_end_matches(|c: char| c.is_whitespace() || "([（【-–—:：=，،؛；".contains(c));
    // A slash with a space after it parts two words, and starts no pronunciation.
    let slash = word.find(" /").filter(|at| !word[at + 2..].starts_with(' '));
    if let Some(sound) = word.find(" [").or(slash) {
        word = word[..sound].trim_end_matches([':', '：']);
    }
    while let Some((before, last)) = word.rsplit_once(' ')
        && last.contains('.')
        && values::is_label(last)
    {
        word = before.trim_end();
    }
    let rest = trim_joint(&line[word.len()..]);
    match rest.strip_prefix(['[', '/']).and_then(|inside| inside.find([']', '/'])) {
        Some(end) if !rest[end + 2..].trim().is_empty() => {
            Some(vec![word, trim_joint(&rest[end + 2..]), &rest[..end + 2]])
        }
        _ => Some(vec![word, unbracketed(rest)]),
    }
}

/// `text` without brackets around the whole of it.
fn unbracketed(text: &str) -> &str {
    let inside = text.strip_prefix(['(', '（']).and_then(|text| text.strip_suffix([')', '）']));
    inside.filter(|inside| !inside.contains([')', '）'])).unwrap_or(text)
}

/// Where the first quoted text of a line is.
fn quoted(line: &str) -> Option<Range<usize>> {
    QUOTES.iter().find_map(|&(open, close)| {
        let start = line.find(open)? + open.len_utf8();
        Some(start..start + line[start..].find(close)?)
    })
}

/// The marked part of a line, then what follows it, then what stands before it.
fn around(line: &str, span: Range<usize>) -> Vec<&str> {
    let is_quote = |c| QUOTES.iter().any(|&(open, close)| c == open || c == close);
    let before = trim_joint(heading::without_bullet(line[..span.start].trim_end_matches(is_quote)));
    let after = trim_joint(line[span.end..].trim_start_matches(is_quote));
    let mut cells = vec![
        line[span].trim_end_matches([':', '：']),
        after.strip_prefix("by ").unwrap_or(after),
        before,
    ];
    cells.retain(|cell| cell.contains(char::is_alphanumeric));
    cells
}

/// `Title by Author`, or with a dash in place of `by`.
fn before_author(line: &str) -> Option<Vec<&str>> {
    let line = heading::without_bullet(line);
    let mut bys = line.rmatch_indices(" by ").map(|(at, _)| (&line[..at], &line[at + 4..]));
    let by = bys.find(|(_, author)| author.trim_start().starts_with(char::is_uppercase));
    let (title, author) =
        by.or_else(|| [" - ", " – ", " — "].iter().find_map(|dash| line.rsplit_once(dash)))?;
    // A date may stand first, with a separator of its own.
    match title.split_once(" - ").or(title.split_once(": ")) {
        Some((date, title)) if values::is_date(date) => Some(vec![trim_joint(title), author, date]),
        _ => Some(vec![trim_joint(title), author]),
    }
}

/// `text` without the spaces and punctuation that joined it to the rest of its line.
fn trim_joint(text: &str) -> &str {
    let is_joint = |c: char| c.is_whitespace() || "-–—:：=→>,|،؛；".contains(c);
    text.trim_start_matches(". ").trim_matches(is_joint)
}
