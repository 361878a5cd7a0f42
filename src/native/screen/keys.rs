//! Letters on screen: the puzzle's alphabet or a deck's special letters. The arrow keys pick
//! one, so that any of them can be typed on a plain keyboard.

use ratatui::crossterm::event::KeyCode;
use ratatui::text::{Line, Span};

use super::text::{ACCENT, PLAIN, RIGHT, WRONG, flow_lines};
use crate::engine::view::Tried;

/// Rows of letters, of which one may be picked.
#[derive(Default)]
pub struct Keys {
    rows: Vec<Vec<String>>,
    /// The row and column of the picked letter.
    picked: Option<(usize, usize)>,
}

impl Keys {
    /// These rows, none of which is empty.
    pub fn new(rows: Vec<Vec<String>>) -> Self {
        Self { rows, picked: None }
    }

    /// Every letter.
    pub fn all(&self) -> impl Iterator<Item = &String> {
        self.rows.iter().flatten()
    }

    /// The picked letter.
    pub fn picked(&self) -> Option<&str> {
        self.picked.map(|(row, column)| self.rows[row][column].as_str())
    }

    /// Stops picking.
    pub fn put_down(&mut self) {
        self.picked = None;
    }

    /// Moves the pick with an arrow key, or starts at the first letter.
    pub fn steer(&mut self, arrow: KeyCode) {
        let Some((row, column)) = self.picked else {
            if !self.rows.is_empty() {
                self.picked = Some((0, 0));
            }
            return;
        };
        let rows = self.rows.len();
        let columns = self.rows[row].len();
        let (row, column) = match arrow {
            KeyCode::Up => ((row + rows - 1) % rows, column),
            KeyCode::Down => ((row + 1) % rows, column),
            KeyCode::Left => (row, (column + columns - 1) % columns),
            _ => (row, (column + 1) % columns),
        };
        self.picked = Some((row, column.min(self.rows[row].len() - 1)));
    }

    /// The letters, with `[a]` for one that was right and `×a` for one that was wrong. They keep
    /// their rows if there is `room`, and otherwise run on.
    pub fn lines(&self, used: &[Tried], room: bool, width: usize) -> Vec<Line<'static>> {
        let key = |letter: &String| {
            let pad = if room { " " } else { "" };
            let (face, style) = match used.iter().find(|tried| tried.text == *letter) {
                Some(Tried { right: true, .. }) => (format!("[{letter}]"), RIGHT),
                Some(_) => (format!("×{letter}{pad}"), WRONG),
                None => (format!("{pad}{letter}{pad}"), PLAIN),
            };
            Line::from(Span::styled(
                face,
                if self.picked() == Some(letter) { ACCENT.reversed() } else { style },
            ))
        };
        if room {
            self.rows.iter().flat_map(|row| flow_lines(row.iter().map(key), "", width)).collect()
        } else {
            flow_lines(self.all().map(key), " ", width)
        }
    }
}
