//! A screen of text to read: help, the coach, stats or an error.

use ratatui::crossterm::event::KeyCode;

use super::page::{Page, key};
use super::terminal::{Keystroke, Terminal};
use super::text::{PLAIN, wrap_all};
use crate::messages::english;
use crate::native::error::Result;

/// Shows `paragraphs` until the player goes back.
pub fn show(terminal: &mut Terminal, title: &str, paragraphs: &[String]) -> Result<()> {
    let mut scroll: usize = 0;
    loop {
        let mut step = 1;
        let keystroke = terminal.show(|window| {
            let mut page = Page {
                title: title.to_owned(),
                flush_left: true,
                keys: vec![key("Enter", english!("key-back")), key("↑↓", english!("key-scroll"))],
                ..Page::default()
            };
            let (width, height) = page.room(window);
            page.body = wrap_all(paragraphs, PLAIN, width.min(76));
            step = height - 1;
            scroll = scroll.min(page.body.len().saturating_sub(step));
            Page { scroll, ..page }
        })?;
        scroll = match keystroke {
            Keystroke::Key(KeyCode::Enter | KeyCode::Esc | KeyCode::F(1)) => return Ok(()),
            Keystroke::Key(KeyCode::Up) => scroll.saturating_sub(1),
            Keystroke::Key(KeyCode::Down) => scroll + 1,
            Keystroke::Key(KeyCode::PageUp) => scroll.saturating_sub(step),
            Keystroke::Key(KeyCode::PageDown | KeyCode::Char(' ')) => scroll + step,
            _ => scroll,
        };
    }
}
