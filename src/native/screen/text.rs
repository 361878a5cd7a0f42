//! Styles, and text that wraps by the width that it takes on screen.
//!
//! Colours are the terminal's own, on its own background, so they suit light and dark themes.
//! They only repeat what a mark or a word already says.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::engine::letters::{clusters, words_and_gaps};
use crate::engine::view::Run;

/// Ordinary text.
pub const PLAIN: Style = Style::new();
/// What matters most.
pub const STRONG: Style = Style::new().bold();
/// What can be passed over.
pub const FAINT: Style = Style::new().dim();
/// Names of keys, and the chosen item.
pub const ACCENT: Style = Style::new().fg(Color::Magenta).bold();
/// What is right.
pub const RIGHT: Style = Style::new().fg(Color::Green).bold();
/// What is wrong.
pub const WRONG: Style = Style::new().fg(Color::Red);

/// Puts `items` into rows of at most `width`, with `gap` between neighbours.
pub fn flow<T>(
    items: impl IntoIterator<Item = T>,
    size: impl Fn(&T) -> usize,
    gap: usize,
    width: usize,
) -> Vec<Vec<T>> {
    let mut rows = Vec::<Vec<T>>::new();
    let mut used = 0;
    for item in items {
        let needed = size(&item);
        match rows.last_mut() {
            Some(row) if used + gap + needed <= width => {
                row.push(item);
                used += gap + needed;
            }
            _ => {
                rows.push(vec![item]);
                used = needed;
            }
        }
    }
    rows
}

/// Lines of at most `width` from pieces that are never broken, with `gap` between them.
pub fn flow_lines(
    pieces: impl IntoIterator<Item = Line<'static>>,
    gap: &'static str,
    width: usize,
) -> Vec<Line<'static>> {
    let join = |row: Vec<Line<'static>>| {
        Line::from(
            row.into_iter()
                .map(|piece| piece.spans)
                .collect::<Vec<_>>()
                .join(&Span::styled(gap, FAINT)),
        )
    };
    flow(pieces, Line::width, gap.width(), width).into_iter().map(join).collect()
}

/// `text` broken at spaces, or inside a word that is too long for any line.
pub fn wrap(text: &str, style: Style, width: usize) -> Vec<Line<'static>> {
    if text.width() <= width {
        return vec![Line::styled(text.to_owned(), style)];
    }
    let words = text
        .split(' ')
        .flat_map(|word| flow(clusters(word), |cluster| cluster.width(), 0, width))
        .map(|word| word.concat());
    flow(words, |word| word.width(), 1, width)
        .into_iter()
        .map(|row| Line::styled(row.join(" "), style))
        .collect()
}

/// A line in which some words stand out, wrapped. They are underlined, which shows without colour too.
pub fn wrap_marked(line: &[Run], style: Style, width: usize) -> Vec<Line<'static>> {
    let mut pieces = Vec::new();
    for Run { text, is_marked } in line {
        let style = if *is_marked { ACCENT.underlined() } else { style };
        let parts =
            words_and_gaps(text).flat_map(|word| flow(clusters(word), |one| one.width(), 0, width));
        pieces.extend(parts.map(|part| Line::from(Span::styled(part.concat(), style))));
    }
    flow_lines(pieces, "", width)
}

/// Several paragraphs, wrapped.
pub fn wrap_all(paragraphs: &[String], style: Style, width: usize) -> Vec<Line<'static>> {
    paragraphs.iter().flat_map(|paragraph| wrap(paragraph, style, width)).collect()
}
