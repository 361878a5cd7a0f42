//! The board as letter tiles, which fit digraphs and wide characters and wrap by word.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::text::{FAINT, PLAIN, flow};
use crate::engine::view::Cell;

/// How much room a tile takes, from most to least.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Size {
    /// A box with space around its letter.
    Wide,
    /// A box.
    Narrow,
    /// A letter and a space.
    Spaced,
    /// Only the letter.
    Tight,
}

impl Size {
    /// Every size, largest first.
    pub const ALL: [Self; 4] = [Self::Wide, Self::Narrow, Self::Spaced, Self::Tight];
}

/// One slot, as the rows that draw it.
type Tile = Vec<Line<'static>>;

/// Draws one slot. A hidden one has the same width whatever it hides.
fn tile(text: &str, style: Style, is_letter: bool, size: Size) -> Tile {
    let face = |text: String| Span::styled(text, style);
    let padded =
        if size == Size::Wide && text.width() < 3 { format!(" {text} ") } else { text.to_owned() };
    let rule = "─".repeat(padded.width());
    let edge = if style == PLAIN { FAINT } else { style.not_bold() };
    match size {
        Size::Tight => vec![face(padded).into()],
        Size::Spaced => vec![face(padded + " ").into()],
        _ if !is_letter => [" ".repeat(text.width()), text.to_owned(), " ".repeat(text.width())]
            .map(Line::from)
            .into(),
        _ => vec![
            Span::styled(format!("╭{rule}╮"), edge).into(),
            vec![Span::styled("│", edge), face(padded), Span::styled("│", edge)].into(),
            Span::styled(format!("╰{rule}╯"), edge).into(),
        ],
    }
}

/// Tiles side by side, with `gap` spaces between them.
fn joined(tiles: Vec<Tile>, gap: usize) -> Tile {
    let row = |at: usize| {
        tiles
            .iter()
            .map(|tile| tile[at].spans.clone())
            .collect::<Vec<_>>()
            .join(&Span::raw(" ".repeat(gap)))
    };
    (0..tiles[0].len()).map(|at| Line::from(row(at))).collect()
}

/// The board in `width` columns, with each shown letter in its `style`. Nothing, if a word
/// would have to be broken and a smaller size is left to try.
pub fn board(
    cells: &[Cell],
    blank: &str,
    style: impl Fn(usize) -> Style,
    size: Size,
    width: usize,
) -> Option<Vec<Line<'static>>> {
    let cells: Vec<(usize, &Cell)> = cells.iter().enumerate().collect();
    let mut words = Vec::new();
    for word in cells.split(|(_, cell)| matches!(cell, Cell::Given(text) if text == " ")) {
        let tiles = word.iter().map(|&(at, cell)| match cell {
            Cell::Hidden => tile(blank, PLAIN, true, size),
            Cell::Shown(text) => tile(text, style(at), true, size),
            Cell::Given(text) => tile(text, PLAIN, false, size),
        });
        let parts = flow(tiles, |tile| tile[0].width(), 0, width);
        if parts.len() > 1 && size != Size::Tight {
            return None;
        }
        words.extend(parts.into_iter().map(|part| joined(part, 0)));
    }
    let gap = match size {
        Size::Wide => 3,
        Size::Narrow | Size::Spaced => 2,
        Size::Tight => 1,
    };
    Some(
        flow(words, |word| word[0].width(), gap, width)
            .into_iter()
            .flat_map(|row| joined(row, gap))
            .collect(),
    )
}
