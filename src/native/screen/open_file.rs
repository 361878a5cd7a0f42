//! Asks for a file, and lists those that fit what has been typed.

use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf, is_separator};

use ratatui::crossterm::event::KeyCode;
use ratatui::text::Line;

use super::page::{Page, key};
use super::terminal::{Keystroke, Terminal};
use super::text::{ACCENT, PLAIN, WRONG, wrap};
use super::typing::Field;
use crate::engine::letters::clean;
use crate::messages::english;
use crate::native::error::Result;
use crate::native::sources::{Source, Summary};

/// The path that typed text means. A file dropped on a terminal arrives quoted or escaped.
fn path_of(typed: &str) -> PathBuf {
    let typed = typed.trim().trim_matches(['\'', '"']).replace("\\ ", " ");
    match (typed.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => typed.into(),
    }
}

/// The paths that start with `typed`, in order. A folder's ends in a separator.
fn completions(typed: &str) -> Vec<String> {
    let (folder, start) = typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1));
    let Ok(entries) = Path::new(".").join(path_of(folder)).read_dir() else { return Vec::new() };
    let mut paths = Vec::new();
    for entry in entries.flatten().take(10_000) {
        let Ok(name) = entry.file_name().into_string() else { continue };
        let is_hidden = name.starts_with('.') && !start.starts_with('.');
        let fits = name.to_lowercase().starts_with(&start.to_lowercase());
        if fits && !is_hidden && !name.contains(char::is_control) {
            let end = if entry.path().is_dir() { MAIN_SEPARATOR_STR } else { "" };
            paths.push(format!("{folder}{name}{end}"));
        }
    }
    paths.sort();
    paths
}

/// Gives the deck of the file that the player opens, unless they go back.
pub fn run(terminal: &mut Terminal) -> Result<Option<Summary>> {
    let mut field = Field::default();
    let mut problem = String::new();
    let mut at = 0;
    loop {
        let paths = completions(field.text());
        at = at.min(paths.len().saturating_sub(1));
        let keystroke = terminal.show(|window| {
            let keys = vec![
                key("↑↓ Tab", english!("key-complete")),
                key("Enter", english!("key-open")),
                key("Esc", english!("key-back")),
            ];
            let mut page =
                Page { title: english!("home-open"), keys, flush_left: true, ..Page::default() };
            let (width, height) = page.room(window);
            let (line, column) = field.line(&english!("file"), (width - 7).min(60));
            page.body = [vec![line], wrap(&problem, WRONG, width.min(67))].concat();
            let room = height.saturating_sub(page.body.len());
            let entry = |(place, path): (usize, &String)| {
                Line::styled(
                    format!("{} {path}", if place == at { "›" } else { " " }),
                    if place == at { ACCENT } else { PLAIN },
                )
            };
            page.body.extend(
                paths.iter().enumerate().skip((at + 1).saturating_sub(room)).take(room).map(entry),
            );
            page.body.resize(height.max(page.body.len()), Line::default());
            Page { cursor: Some((0, column)), ..page }
        })?;
        problem.clear();
        let is_whole = at == 0 && path_of(field.text()).is_file();
        let chosen = match paths.get(at) {
            Some(path) if !is_whole => path.clone(),
            _ => field.text().to_owned(),
        };
        match keystroke {
            Keystroke::Key(KeyCode::Esc) => return Ok(None),
            Keystroke::Key(KeyCode::Up) => at = at.saturating_sub(1),
            Keystroke::Key(KeyCode::Down) => at += 1,
            Keystroke::Key(KeyCode::Enter) if !path_of(&chosen).is_dir() => {
                match Summary::of(None, Source::File(path_of(&chosen))) {
                    Ok(deck) => return Ok(Some(deck)),
                    Err(error) => problem = clean(&error.to_string()).into_owned(),
                }
            }
            Keystroke::Key(KeyCode::Tab | KeyCode::Enter) => {
                field.replace(&chosen);
                at = 0;
            }
            other => {
                field.edit(&other);
                at = 0;
            }
        }
    }
}
