//! Plays a session: its questions for a consonant, its rounds, and the pauses between them.

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;
use ratatui::text::Line;

use super::page::{Key, Page, panel_width};
use super::round_page::Scene;
use super::terminal::{Input, Terminal};
use super::text::{FAINT, PLAIN, STRONG, WRONG, wrap, wrap_all};
use super::typing::{Field, Typed, Typing};
use super::{Parting, note};
use crate::engine::moves::{Action, Event, Refusal};
use crate::engine::round::{Round, is_quit};
use crate::engine::view::{Outcome, RoundView};
use crate::messages;
use crate::session::{Briefing, OVERRULE, Session};

/// What F1 says about the keys, after the game's instructions.
const HELP: [&str; 11] = [
    "",
    "?      a hint, for the price of one try",
    "Enter  go on",
    "Esc    quit and see the answer; so does QUIT in a line",
    "Tab    in Word Puzzle, type the whole word",
    "↓      pick a letter on screen with the arrows, then Enter",
    "↑      in a line, put an accent on the last letter",
    "c      after a Word Puzzle, hear from the coach",
    "!      in a review, say that you were right",
    "",
    "A letter that may start a longer one, such as Welsh c or Klingon t, waits for the rest or for Enter.",
];

/// How many lines a page key scrolls.
const SCROLL: usize = 5;

/// A session on the screen.
struct Game<'t> {
    terminal: &'t mut Terminal,
    session: Session,
    briefing: Briefing,
    /// Whether this is the game's first round, which shows its instructions.
    first: bool,
    /// Where the session was when this round began.
    progress: String,
    /// Notices to show in this round.
    remarks: Vec<String>,
    scroll: usize,
    parting: Parting,
}

/// Plays until the rounds run out or the player stops.
pub fn run(terminal: &mut Terminal, session: Session) -> Result<Parting> {
    let (briefing, first) = session.briefing();
    let mut game = Game {
        terminal,
        session,
        briefing,
        first,
        progress: String::new(),
        remarks: Vec::new(),
        scroll: 0,
        parting: Parting::default(),
    };
    while game.session.has_next() && game.deal()? && game.play_round()? {}
    let Game { mut session, mut parting, .. } = game;
    parting.lines.extend((session.score().played > 0).then(|| messages::score(session.score())));
    parting.lines.extend(messages::closing(&session.closing()));
    parting.notices.extend(session.take_notices());
    Ok(parting)
}

impl Game<'_> {
    /// Takes the session's notices, for this round and for the ordinary screen afterwards.
    fn take_notices(&mut self) {
        let notices = self.session.take_notices();
        self.remarks.extend(notices.clone());
        self.parting.notices.extend(notices);
    }

    /// Shows a page until a key that is not for help or scrolling. `layout` is given the frame,
    /// and the `instructions` if they found no room beside it.
    fn show(
        &mut self,
        keys: &[Key],
        instructions: bool,
        layout: impl Fn(Page, Size, &[String]) -> Page,
    ) -> Result<Input> {
        let all = messages::instructions(&self.briefing);
        let (title, status) = (
            messages::heading(&self.briefing),
            messages::standing(&self.progress, self.session.score()),
        );
        loop {
            let (shown, scroll) = (if instructions { &all[..] } else { &[] }, &mut self.scroll);
            let input = self.terminal.show(|window| {
                let mut page = Page {
                    title: title.clone(),
                    status: status.clone(),
                    keys: keys.to_vec(),
                    ..Page::default()
                };
                if let Some(width) = panel_width(window) {
                    page.panel = shown
                        .iter()
                        .map(|paragraph| wrap(paragraph, PLAIN, width))
                        .collect::<Vec<_>>()
                        .join(&Line::default());
                }
                let below = if page.panel.is_empty() { shown } else { &[] };
                let page = layout(page, window, below);
                *scroll = (*scroll).min((page.body.len() + 1).saturating_sub(page.room(window).1));
                Page { scroll: *scroll, ..page }
            })?;
            match input {
                Input::Key(KeyCode::F(1)) => note::show(
                    self.terminal,
                    "Help",
                    &[all.clone(), HELP.map(String::from).into()].concat(),
                )?,
                Input::Key(KeyCode::PageUp) => self.scroll = self.scroll.saturating_sub(SCROLL),
                Input::Key(KeyCode::PageDown) => self.scroll += SCROLL,
                other => return Ok(other),
            }
        }
    }

    /// Deals a round, asking for a consonant until it gets a valid one. False if the player quits.
    fn deal(&mut self) -> Result<bool> {
        (self.briefing, self.first) = self.session.briefing();
        (self.progress, self.remarks, self.scroll) =
            (messages::progress(self.session.progress()), Vec::new(), 0);
        self.take_notices();
        let consonants = self.session.consonants();
        if consonants.is_empty() {
            return Ok(self.session.deal("").is_ok());
        }
        let (mut field, mut list) = (Field::default(), (consonants.join(" "), FAINT));
        loop {
            let input = self.show(
                &[("Enter", "choose"), ("F1", "help"), ("Esc", "quit")],
                self.first,
                |mut page, window, below| {
                    let (width, _) = page.room(window);
                    let (line, column) = field.line("Consonant", 6);
                    page.body = wrap(messages::WHICH_CONSONANT, STRONG, width);
                    page.cursor = Some((page.body.len() + 1, column));
                    page.body.extend([Line::default(), line, Line::default()]);
                    page.body.extend(
                        wrap(&list.0, list.1, width)
                            .into_iter()
                            .chain(wrap_all(below, FAINT, width)),
                    );
                    page
                },
            )?;
            match input {
                Input::Key(KeyCode::Esc) => return Ok(false),
                Input::Key(KeyCode::Enter) if is_quit(field.text().trim()) => return Ok(false),
                Input::Key(KeyCode::Enter) if self.session.deal(&field.replace("")).is_ok() => {
                    return Ok(true);
                }
                Input::Key(KeyCode::Enter) => {
                    list = (messages::invalid_consonant(&consonants), WRONG)
                }
                other => _ = field.edit(&other),
            }
        }
    }

    /// Plays the round that was dealt. False if the player stops.
    fn play_round(&mut self) -> Result<bool> {
        let Some(round) = self.session.round() else { return Ok(false) };
        let mut typing = Typing::new(&round.view());
        let mut event = None;
        while let Some(view) = self.session.round().map(Round::view) {
            if let Some(ending) = &view.ending {
                self.parting.lines = messages::ending(&view);
                return Ok(ending.outcome != Outcome::Quit && self.pause(&view, &typing, event)?);
            }
            let remarks = if view.tried.is_empty() { self.remarks.clone() } else { Vec::new() };
            let input = self.show(&self.keys(&typing), self.first, |page, window, extra| {
                Scene {
                    view: &view,
                    typing: &typing,
                    event: event.as_ref(),
                    remarks: &remarks,
                    extra,
                }
                .fill(page, window)
            })?;
            if input == Input::Key(KeyCode::Esc) {
                self.session.play(Action::Quit);
                continue;
            }
            let commands =
                if self.session.can_overrule() { format!("?{OVERRULE}") } else { "?".to_owned() };
            let lines = match typing.take(&input, &commands) {
                Typed::Lines(lines) => lines,
                Typed::TooLong => {
                    event = Some(Event::Refused(Refusal::TooLong));
                    continue;
                }
            };
            for line in lines {
                if self.session.round().is_some_and(|round| round.outcome().is_none()) {
                    // Where the page is too long, a clue that has been read gives way to the verdict.
                    (event, self.scroll) = (Some(self.session.submit(&line)), usize::MAX);
                }
            }
        }
        Ok(true)
    }

    /// The keys of a round that is going on.
    fn keys(&self, typing: &Typing) -> Vec<Key> {
        let keys = [
            (typing.keys.picked().is_some(), ("Enter", "pick")),
            (typing.keys.picked().is_none() && !typing.is_by_letter(), ("Enter", "guess")),
            (typing.is_by_letter(), ("Tab", "word")),
            (typing.whole_word, ("Tab", "letters")),
            (
                !typing.is_by_letter() && typing.keys.all().next().is_some(),
                ("↑↓", "special letters"),
            ),
            (self.session.can_overrule(), (OVERRULE, "I was right")),
            (true, ("?", "hint")),
            (true, ("F1", "help")),
            (true, ("Esc", "quit")),
        ];
        keys.into_iter().filter_map(|(shown, key)| shown.then_some(key)).collect()
    }

    /// Shows how a round ended, until the player goes on (true) or stops.
    fn pause(
        &mut self,
        view: &RoundView,
        typing: &Typing,
        mut event: Option<Event>,
    ) -> Result<bool> {
        (self.remarks, self.scroll) = (Vec::new(), 0);
        loop {
            self.take_notices();
            let (has_next, closing) = (self.session.has_next(), self.session.closing());
            let mut remarks =
                [vec![messages::score(self.session.score())], self.remarks.clone()].concat();
            let mut extra = Vec::new();
            if closing.is_replay() {
                extra = messages::closing(&closing);
            } else if !has_next {
                remarks.extend(messages::closing(&closing));
            }
            let keys = [
                Some(("Enter", if has_next { "next round" } else { "finish" })),
                self.session.has_coach().then_some(("c", "coach")),
                self.session.can_overrule().then_some((OVERRULE, "I was right")),
                Some(("Esc", "quit")),
            ];
            let input = self.show(
                &keys.into_iter().flatten().collect::<Vec<_>>(),
                false,
                |page, window, _| {
                    Scene { view, typing, event: event.as_ref(), remarks: &remarks, extra: &extra }
                        .fill(page, window)
                },
            )?;
            match input {
                Input::Key(KeyCode::Enter) => return Ok(true),
                Input::Key(KeyCode::Esc) => return Ok(false),
                Input::Key(KeyCode::Char('c' | 'C')) => {
                    let review =
                        self.session.coach().map(|review| review.as_ref().map(messages::coach));
                    if let Some(lines) =
                        review.unwrap_or_else(|error| Some(vec![format!("{error:#}")]))
                    {
                        note::show(self.terminal, "Coach", &lines)?;
                    }
                }
                Input::Key(KeyCode::Char(c))
                    if OVERRULE.contains(c) && self.session.can_overrule() =>
                {
                    event = Some(self.session.submit(OVERRULE))
                }
                _ => {}
            }
        }
    }
}
