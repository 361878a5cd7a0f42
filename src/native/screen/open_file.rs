//! Asks for a file, and lists those that fit what has been typed.

use std::path::{MAIN_SEPARATOR, Path, PathBuf, is_separator};

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::text::Line;

use super::page::Page;
use super::terminal::{Input, Terminal};
use super::text::{ACCENT, PLAIN, WRONG, wrap};
use super::typing::Field;
use crate::engine::letters::clean;
use crate::native::library::{Source, Summary};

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
    let entries = Path::new(".").join(path_of(folder)).read_dir().into_iter().flatten().flatten();
    let complete = |entry: std::fs::DirEntry| {
        let name =
            entry.file_name().into_string().ok().filter(|name| !name.contains(char::is_control))?;
        let fits = name.to_lowercase().starts_with(&start.to_lowercase())
            && (!name.starts_with('.') || start.starts_with('.'));
        fits.then(|| {
            format!(
                "{folder}{name}{}",
                if entry.path().is_dir() { MAIN_SEPARATOR.to_string() } else { String::new() }
            )
        })
    };
    let mut paths: Vec<String> = entries.take(10_000).filter_map(complete).collect();
    paths.sort();
    paths
}

/// Gives the deck of the file that the player opens, unless they go back.
pub fn run(terminal: &mut Terminal) -> Result<Option<Summary>> {
    let (mut field, mut problem, mut at) = (Field::default(), String::new(), 0);
    loop {
        let paths = completions(field.text());
        at = at.min(paths.len().saturating_sub(1));
        let input = terminal.show(|window| {
            let keys = vec![("↑↓ Tab", "complete"), ("Enter", "open"), ("Esc", "back")];
            let mut page =
                Page { title: "Open a file".to_owned(), keys, flush_left: true, ..Page::default() };
            let (width, height) = page.room(window);
            let (line, column) = field.line("File", (width - 7).min(60));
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
        let chosen =
            paths.get(at).filter(|_| !is_whole).map_or(field.text(), String::as_str).to_owned();
        match input {
            Input::Key(KeyCode::Esc) => return Ok(None),
            Input::Key(KeyCode::Up) => at = at.saturating_sub(1),
            Input::Key(KeyCode::Down) => at += 1,
            Input::Key(KeyCode::Enter) if !path_of(&chosen).is_dir() => {
                match Summary::of(None, Source::File(path_of(&chosen))) {
                    Ok(deck) => return Ok(Some(deck)),
                    Err(error) => problem = clean(&format!("{error:#}")).into_owned(),
                }
            }
            Input::Key(KeyCode::Tab | KeyCode::Enter) => (_, at) = (field.replace(&chosen), 0),
            other => (_, at) = (field.edit(&other), 0),
        }
    }
}
