//! The home screen and its deck picker.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::game::{self, Parting};
use super::page::{Page, key};
use super::terminal::{Keystroke, Terminal};
use super::text::{ACCENT, FAINT, PLAIN, RIGHT, STRONG, flow_lines, wrap_all};
use super::{MESSAGES, note, open_file, tiles};
use crate::engine::letters::clean;
use crate::engine::settings::Game;
use crate::engine::view::Cell;
use crate::messages::english;
use crate::native::database::ProgressFile;
use crate::native::error::Result;
use crate::native::output::stats;
use crate::native::play::{self, Choice, Play};
use crate::native::sources::{self, Source, Summary};
use crate::native::system;
use crate::session::{Daily, ProgressStorage};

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

/// The state of the home screen.
struct Home {
    decks: Vec<Summary>,
    /// The deck that the games play, by its place in `decks`.
    deck: Option<usize>,
    due: usize,
    /// Today's daily on that deck.
    daily: Daily,
    at: usize,
}

/// Shows the menu until the player leaves, and gives what the last session left.
pub fn run(terminal: &mut Terminal, open: &dyn Fn(Choice) -> Result<Play>) -> Result<Parting> {
    let mut parting = Parting::default();
    let decks = sources::list(&mut |problem| parting.notices.push(problem));
    let about_decks = parting.notices.len();
    let mut home =
        Home { decks, deck: None, due: play::due_count(), daily: play::todays_daily(None), at: 0 };
    loop {
        let keystroke = terminal.show(|window| home.page(window))?;
        if matches!(keystroke, Keystroke::Key(KeyCode::Esc | KeyCode::Char('q'))) {
            return Ok(parting);
        } else if !steer(&keystroke, &mut home.at, ITEMS.len()) {
            continue;
        }
        let source = home.source().cloned();
        let choice = match ITEMS[home.at] {
            Item::Game(game) => Choice::Game(game, source),
            Item::Daily => Choice::Daily(source),
            Item::Review => Choice::Review(source),
            Item::Deck => {
                home.pick_deck(terminal)?;
                home.refresh();
                continue;
            }
            Item::Open => {
                if let Some(deck) = open_file::run(terminal)? {
                    home.deck = Some(home.decks.len());
                    home.at = 0;
                    home.decks.push(deck);
                    home.refresh();
                }
                continue;
            }
            Item::Stats => {
                note::show(terminal, &english!("home-stats"), &overall_stats())?;
                continue;
            }
        };
        match open(choice) {
            Ok(play) => {
                let last = game::run(terminal, play)?;
                if !last.lines.is_empty() {
                    note::show(terminal, "guesswork", &last.lines)?;
                    parting.lines = last.lines;
                }
                parting.notices.splice(about_decks.., last.notices);
                home.refresh();
            }
            Err(error) => note::show(
                terminal,
                &english!("cannot-be-played"),
                &[clean(&error.to_string()).into_owned()],
            )?,
        }
    }
}

/// The report on every deck, or why there is none.
fn overall_stats() -> Vec<String> {
    let stats = ProgressFile.existing().and_then(|store| match store {
        Some(store) => store.stats(None, false, system::now().day),
        None => Ok(Default::default()),
    });
    match stats {
        Ok(stats) => stats::lines(&stats, system::now().day),
        Err(error) => vec![english!("stats-unreadable", problem = MESSAGES.store_error(&error))],
    }
}

/// Moves through a list of `count` items, and says whether one was chosen: by Enter, or by its
/// number.
fn steer(keystroke: &Keystroke, at: &mut usize, count: usize) -> bool {
    match *keystroke {
        Keystroke::Key(KeyCode::Up) => *at = (*at + count - 1) % count,
        Keystroke::Key(KeyCode::Down | KeyCode::Tab) => *at = (*at + 1) % count,
        Keystroke::Key(KeyCode::Enter) => return true,
        Keystroke::Key(KeyCode::Char(c @ '1'..='9')) if usize::from(c as u8 - b'1') < count => {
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
    for line in lines.iter_mut() {
        line.push_span(" ".repeat(widest - line.width()));
    }
    lines
}

impl Home {
    /// The deck that the games play, unless each plays its own.
    fn source(&self) -> Option<&Source> {
        self.deck.map(|at| &self.decks[at].source)
    }

    /// Looks again at what is due, and at how much of the daily is played.
    fn refresh(&mut self) {
        self.due = play::due_count();
        self.daily = play::todays_daily(self.source());
    }

    /// The menu, with its logo where there is room, and the decks or the daily's result.
    fn page(&self, window: Size) -> Page {
        let deck = self.deck.map(|at| &self.decks[at]);
        let due = english!("review-summary", count = self.due);
        let items = ITEMS.map(|item| match (item, deck) {
            (Item::Game(game), None) => {
                (MESSAGES.game_name(game), MESSAGES.game_summary(game, None))
            }
            (Item::Game(game), Some(deck)) => (
                MESSAGES.game_on(game, &deck.deck_name),
                MESSAGES.game_summary(game, Some(&deck.deck_name)),
            ),
            (Item::Daily, _) => (english!("daily"), MESSAGES.daily_summary(&self.daily)),
            (Item::Review, None) => (english!("review"), due.clone()),
            (Item::Review, Some(deck)) => {
                (english!("review"), english!("home-learn", deck = &deck.name))
            }
            (Item::Deck, None) => (english!("home-deck"), english!("home-own-decks")),
            (Item::Deck, Some(deck)) => {
                let cards = english!("cards", count = deck.card_count);
                (english!("home-deck"), format!("{}, {cards}", deck.name))
            }
            (Item::Open, _) => (english!("home-open"), english!("home-open-summary")),
            (Item::Stats, _) => (english!("home-stats"), english!("home-stats-summary")),
        });
        let status = if self.due > 0 { due } else { String::new() };
        let keys = vec![
            key(&english!("keys-menu"), english!("key-choose")),
            key("Esc", english!("key-quit")),
        ];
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
            let motto = [Line::styled(english!("motto"), FAINT), Line::default()];
            page.body.splice(0..0, logo.into_iter().flatten().chain(motto));
        }
        let counted = |deck: &Summary| {
            Line::from(Span::styled(format!("{} {}", deck.name, deck.card_count), FAINT))
        };
        let foot = if self.daily.is_over() {
            wrap_all(&MESSAGES.daily_result(&self.daily), PLAIN, width)
        } else {
            flow_lines(self.decks.iter().map(counted), " · ", width.min(48))
        };
        if page.body.len() + foot.len() < height {
            page.body.extend([Line::default()].into_iter().chain(foot));
        }
        page
    }

    /// Lets the player choose the deck that the games play.
    fn pick_deck(&mut self, terminal: &mut Terminal) -> Result<()> {
        let counted = self
            .decks
            .iter()
            .map(|deck| (deck.name.clone(), english!("cards", count = deck.card_count)));
        let items: Vec<(String, String)> =
            [(english!("home-own-decks"), String::new())].into_iter().chain(counted).collect();
        let mut at = self.deck.map_or(0, |deck| deck + 1);
        loop {
            let keystroke = terminal.show(|window| {
                let page = Page {
                    title: english!("home-choose-deck"),
                    keys: vec![
                        key("↑↓ Enter", english!("key-choose")),
                        key("Esc", english!("key-back")),
                    ],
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
            if keystroke == Keystroke::Key(KeyCode::Esc) {
                return Ok(());
            } else if steer(&keystroke, &mut at, items.len()) {
                self.deck = at.checked_sub(1);
                self.at = 0;
                return Ok(());
            }
        }
    }
}
