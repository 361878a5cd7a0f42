//! The home screen and its deck picker.

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::page::Page;
use super::terminal::{Input, Terminal};
use super::text::{ACCENT, FAINT, PLAIN, RIGHT, STRONG, flow_lines};
use super::{Parting, game, note, open_file, tiles};
use crate::engine::letters::clean;
use crate::engine::settings::Game;
use crate::engine::view::Cell;
use crate::messages;
use crate::native::library::{self, Summary};
use crate::native::output::stats;
use crate::session::{self, Choice, Session};

/// One line of the menu.
#[derive(Clone, Copy)]
enum Item {
    Game(Game),
    Daily,
    Review,
    Deck,
    Open,
    Stats,
}

/// The menu, in order.
const ITEMS: [Item; 8] = [
    Item::Game(Game::Puzzle),
    Item::Game(Game::Quiz),
    Item::Game(Game::Title),
    Item::Daily,
    Item::Review,
    Item::Deck,
    Item::Open,
    Item::Stats,
];

/// What stands for no deck in particular.
const OWN_DECKS: &str = "each game's own";

/// The state of the home screen.
struct Home {
    decks: Vec<Summary>,
    /// The deck that the games play, by its place in `decks`.
    deck: Option<usize>,
    due: usize,
    at: usize,
}

/// Shows the menu until the player leaves, and gives what the last session left.
pub fn run(terminal: &mut Terminal, open: &dyn Fn(Choice) -> Result<Session>) -> Result<Parting> {
    let mut parting = Parting::default();
    let decks = library::list(&mut |problem| parting.notices.push(problem));
    let mut home = Home { decks, deck: None, due: session::due_count(), at: 0 };
    loop {
        let input = terminal.show(|window| home.page(window))?;
        if matches!(input, Input::Key(KeyCode::Esc | KeyCode::Char('q'))) {
            return Ok(parting);
        } else if !steer(&input, &mut home.at, ITEMS.len()) {
            continue;
        }
        let source = home.deck.map(|at| home.decks[at].source.clone());
        let choice = match ITEMS[home.at] {
            Item::Game(game) => Choice::Game(game, source),
            Item::Daily => Choice::Daily,
            Item::Review => Choice::Review(source),
            Item::Deck => {
                home.pick_deck(terminal)?;
                continue;
            }
            Item::Open => {
                if let Some(deck) = open_file::run(terminal)? {
                    (home.deck, home.at) = (Some(home.decks.len()), 0);
                    home.decks.push(deck);
                }
                continue;
            }
            Item::Stats => {
                note::show(terminal, "Stats", &stats::overall())?;
                continue;
            }
        };
        match open(choice) {
            Ok(session) => {
                let last = game::run(terminal, session)?;
                if !last.lines.is_empty() {
                    note::show(terminal, "guesswork", &last.lines)?;
                    parting.lines = last.lines;
                }
                parting.notices.extend(last.notices);
                home.due = session::due_count();
            }
            Err(error) => note::show(
                terminal,
                "That cannot be played",
                &[clean(&format!("{error:#}")).into_owned()],
            )?,
        }
    }
}

/// Moves through a list of `count` items, and says whether one was chosen: by Enter, or by its
/// number.
fn steer(input: &Input, at: &mut usize, count: usize) -> bool {
    match *input {
        Input::Key(KeyCode::Up) => *at = (*at + count - 1) % count,
        Input::Key(KeyCode::Down | KeyCode::Tab) => *at = (*at + 1) % count,
        Input::Key(KeyCode::Enter) => return true,
        Input::Key(KeyCode::Char(c @ '1'..='9')) if usize::from(c as u8 - b'1') < count => {
            *at = usize::from(c as u8 - b'1');
            return true;
        }
        _ => {}
    }
    false
}

/// Numbered names with a few words about each, where those fit, and a mark at the one chosen.
fn list(items: &[(String, String)], chosen: usize, width: usize) -> Vec<Line<'static>> {
    let names = items.iter().map(|(name, _)| name.width()).max().unwrap_or(0).min(20);
    let line = |(at, (name, about)): (usize, &(String, String))| {
        let (mark, style) = if at == chosen { ("›", ACCENT) } else { (" ", STRONG) };
        let number = if at < 9 { (at + 1).to_string() } else { " ".to_owned() };
        let name = format!("{name}{}", " ".repeat(names.saturating_sub(name.width()) + 2));
        let about =
            if 5 + name.width() + about.width() <= width { about.clone() } else { String::new() };
        Line::from(vec![
            Span::styled(format!("{mark} {number}  "), ACCENT),
            Span::styled(name, style),
            Span::styled(about, PLAIN),
        ])
    };
    let mut lines: Vec<Line> = items.iter().enumerate().map(line).collect();
    let widest = lines.iter().map(Line::width).max().unwrap_or(0);
    lines.iter_mut().for_each(|line| line.push_span(" ".repeat(widest - line.width())));
    lines
}

impl Home {
    /// The menu, with its logo and the decks where there is room.
    fn page(&self, window: Size) -> Page {
        let deck = self.deck.map(|at| &self.decks[at]);
        let describe = |item| match item {
            Item::Game(game) => {
                (messages::game_name(game), messages::game_summary(game).to_owned())
            }
            Item::Daily => (messages::DAILY, messages::DAILY_SUMMARY.to_owned()),
            Item::Review => (
                messages::REVIEW,
                deck.map_or(messages::review_summary(self.due), |deck| {
                    format!("learn {}", deck.name)
                }),
            ),
            Item::Deck => (
                "Deck",
                deck.map_or(OWN_DECKS.to_owned(), |deck| {
                    format!("{}, {}", deck.name, messages::count(deck.card_count, "card"))
                }),
            ),
            Item::Open => ("Open a file", "play your own list".to_owned()),
            Item::Stats => ("Stats", "wins and streaks".to_owned()),
        };
        let items = ITEMS.map(describe).map(|(name, about)| (name.to_owned(), about));
        let status = if self.due > 0 { messages::review_summary(self.due) } else { String::new() };
        let keys = vec![("1-8 or ↑↓ Enter", "choose"), ("Esc", "quit")];
        let mut page = Page { title: "guesswork".to_owned(), status, keys, ..Page::default() };
        let (width, height) = page.room(window);
        page.body = list(&items, self.at, width);

        let cell = |(at, letter): (usize, char)| {
            if at == 6 { Cell::Hidden } else { Cell::Shown(letter.into()) }
        };
        let word: Vec<Cell> = "guesswork".chars().enumerate().map(cell).collect();
        let logo = tiles::Size::ALL.into_iter().find_map(|size| {
            tiles::board(&word, "_", |at| if at < 5 { RIGHT } else { ACCENT }, size, width)
        });
        if height >= 14 {
            let motto = [Line::styled(messages::MOTTO, FAINT), Line::default()];
            page.body.splice(0..0, logo.into_iter().flatten().chain(motto));
        }
        let counted = |deck: &Summary| {
            Line::from(Span::styled(format!("{} {}", deck.name, deck.card_count), FAINT))
        };
        let decks = flow_lines(self.decks.iter().map(counted), " · ", width.min(48));
        if page.body.len() + decks.len() < height {
            page.body.extend([Line::default()].into_iter().chain(decks));
        }
        page
    }

    /// Lets the player choose the deck that the games play.
    fn pick_deck(&mut self, terminal: &mut Terminal) -> Result<()> {
        let counted = self
            .decks
            .iter()
            .map(|deck| (deck.name.clone(), messages::count(deck.card_count, "card")));
        let items: Vec<(String, String)> =
            [(OWN_DECKS.to_owned(), String::new())].into_iter().chain(counted).collect();
        let mut at = self.deck.map_or(0, |deck| deck + 1);
        loop {
            let input = terminal.show(|window| {
                let page = Page {
                    title: "Choose a deck".to_owned(),
                    keys: vec![("↑↓ Enter", "choose"), ("Esc", "back")],
                    ..Page::default()
                };
                let (width, height) = page.room(window);
                Page {
                    body: list(&items, at, width)
                        .into_iter()
                        .skip((at + 1).saturating_sub(height))
                        .take(height)
                        .collect(),
                    ..page
                }
            })?;
            if input == Input::Key(KeyCode::Esc) {
                return Ok(());
            } else if steer(&input, &mut at, items.len()) {
                (self.deck, self.at) = (at.checked_sub(1), 0);
                return Ok(());
            }
        }
    }
}
