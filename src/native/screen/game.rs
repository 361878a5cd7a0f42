//! Plays a session: its questions for a consonant, its rounds, and the pauses between them.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Size;
use ratatui::text::Line;

use super::page::{Key, Page, key, panel_width};
use super::round_page::Scene;
use super::terminal::{Keystroke, Terminal};
use super::text::{ACCENT, FAINT, PLAIN, STRONG, WRONG, wrap, wrap_all};
use super::typing::{Field, Typed, Typing};
use super::{MESSAGES, flashcard_page, note};
use crate::engine::moves::{Event, Refusal};
use crate::engine::round::HINT_MARKS;
use crate::engine::view::{Outcome, RoundView};
use crate::messages::english;
use crate::native::error::Result;
use crate::native::play::Play;
use crate::progress::schedule::Grade;
use crate::session::{Flashcard, Input, Phase, ShownCard, Subject, View};

/// How many lines a page key scrolls.
const SCROLL: usize = 5;

/// What is left on the ordinary screen afterwards, where it can be copied.
#[derive(Default)]
pub struct Parting {
    /// How the last round ended, the score, and what to share.
    pub lines: Vec<String>,
    /// What was said about files.
    pub notices: Vec<String>,
}

/// A session on the screen.
struct Game<'t> {
    terminal: &'t mut Terminal,
    play: Play,
    /// Notices to show in this round.
    remarks: Vec<String>,
    scroll: usize,
    parting: Parting,
}

/// Plays until the rounds run out or the player stops.
pub fn run(terminal: &mut Terminal, play: Play) -> Result<Parting> {
    let mut game =
        Game { terminal, play, remarks: Vec::new(), scroll: 0, parting: Parting::default() };
    loop {
        match game.play.session.phase() {
            Phase::Choosing(consonants) => game.choose(&consonants)?,
            Phase::Teaching(card) => game.teach(&card)?,
            Phase::Flashcard(card) => game.flip(&card)?,
            Phase::Guessing(round) => game.guess(Typing::new(&round))?,
            Phase::RoundOver(round) => game.pause(&round)?,
            Phase::Finished => break,
        }
    }
    let Game { mut play, mut parting, .. } = game;
    if play.session.score().played > 0 {
        parting.lines.push(MESSAGES.score(play.session.score()));
    }
    parting.lines.extend(MESSAGES.to_practise(&play.session.missed_cards()));
    parting.lines.extend(play.closing());
    parting.lines.extend(play.replay());
    parting.notices.extend(play.take_notices());
    Ok(parting)
}

/// The frame of a session's pages: what is being played, how far it has got, and the keys.
fn frame(view: &View, keys: &[Key]) -> Page {
    let mut title = MESSAGES.heading(&view.briefing);
    if let Subject::Deck(deck) | Subject::EvilDeck(deck) = &view.briefing.subject {
        title = format!("{title} · {}", deck.name);
    }
    let mut status = MESSAGES.progress(view.progress);
    if view.score.played > 0 {
        status = format!("{status} · {}", english!("rounds-won", count = view.score.won));
    }
    let mut keys = keys.to_vec();
    // The key works during a round too, but the smallest window has no room to say so.
    if view.is_in_klingon() && !matches!(view.phase, Phase::Guessing(_)) {
        keys.insert(1, key("F2", english!("key-sounds")));
    }
    Page { title, status, keys, ..Page::default() }
}

/// The keys of a review's shortcuts.
fn shortcut_keys(view: &View) -> impl Iterator<Item = Key> {
    view.shortcuts.iter().map(|shortcut| key(shortcut.sign, MESSAGES.shortcut(shortcut)))
}

/// The signs of a review's shortcuts.
fn signs(view: &View) -> String {
    view.shortcuts.iter().map(|shortcut| shortcut.sign).collect()
}

/// The keys of a round that is going on.
fn guessing_keys(view: &View, typing: &Typing) -> Vec<Key> {
    let mut keys = Vec::new();
    if typing.keys.picked().is_some() {
        keys.push(key("Enter", english!("key-pick")));
    } else if !typing.is_by_letter() {
        keys.push(key("Enter", english!("key-guess")));
    }
    if typing.is_by_letter() {
        keys.push(key("Tab", english!("key-word")));
    } else if typing.whole_word {
        keys.push(key("Tab", english!("key-letters")));
    }
    if !typing.is_by_letter() && typing.keys.all().next().is_some() {
        keys.push(key("↑↓", english!("key-special")));
    }
    keys.extend(shortcut_keys(view));
    keys.extend([
        key("?", english!("key-hint")),
        key("F1", english!("key-help")),
        key("Esc", english!("key-quit")),
    ]);
    keys
}

/// The keys of a round that is over, or of a card that is new or is flipped.
fn pause_keys(view: &View) -> Vec<Key> {
    let onward = match view.phase {
        Phase::Teaching(_) => english!("key-go-on"),
        Phase::Flashcard(Flashcard { back: None, .. }) => english!("key-show"),
        Phase::Flashcard(_) => MESSAGES.grade(Grade::Good).to_lowercase(),
        _ if view.has_next => english!("key-next"),
        _ => english!("key-finish"),
    };
    let mut keys = vec![key("Enter", onward)];
    if let Phase::Flashcard(card @ Flashcard { back: Some(_), .. }) = &view.phase {
        keys.retain(|_| card.typed().is_empty());
        keys.insert(0, key("1-4", english!("key-grades")));
    }
    if view.has_coach {
        keys.push(key("c", english!("key-coach")));
    }
    keys.extend(shortcut_keys(view));
    keys.push(key("Esc", english!("key-quit")));
    keys
}

impl Game<'_> {
    /// Sends an input to the session.
    fn apply(&mut self, input: Input) {
        self.play.session.apply(input);
    }

    /// Takes the session's notices, for this round and for the ordinary screen afterwards.
    fn take_notices(&mut self) {
        let notices = self.play.take_notices();
        self.remarks.extend(notices.clone());
        self.parting.notices.extend(notices);
    }

    /// Shows a page until a key that is not for help or scrolling. `layout` is given the frame,
    /// and any instructions that found no room beside it.
    fn show(
        &mut self,
        view: &View,
        keys: &[Key],
        layout: impl Fn(Page, Size, &[String]) -> Page,
    ) -> Result<Keystroke> {
        let instructions = MESSAGES.instructions(&view.briefing);
        let is_opening = view.briefing.is_first_round && !matches!(view.phase, Phase::RoundOver(_));
        let shown = if is_opening { &instructions[..] } else { &[] };
        loop {
            let scroll = &mut self.scroll;
            let keystroke = self.terminal.show(|window| {
                let mut page = frame(view, keys);
                if let Some(width) = panel_width(window) {
                    let paragraphs: Vec<_> =
                        shown.iter().map(|text| wrap(text, PLAIN, width)).collect();
                    page.panel = paragraphs.join(&Line::default());
                }
                let below = if page.panel.is_empty() { shown } else { &[] };
                let page = layout(page, window, below);
                *scroll = (*scroll).min((page.body.len() + 1).saturating_sub(page.room(window).1));
                Page { scroll: *scroll, ..page }
            })?;
            match keystroke {
                Keystroke::Key(KeyCode::F(1)) => {
                    let keys = english!("help-keys").lines().map(String::from).collect();
                    let help = [instructions.clone(), keys].join(&String::new());
                    note::show(self.terminal, &english!("help"), &help)?;
                }
                Keystroke::Key(KeyCode::F(2)) if view.is_in_klingon() => {
                    note::show(
                        self.terminal,
                        &english!("klingon-letters"),
                        &MESSAGES.klingon_guide(),
                    )?;
                }
                Keystroke::Key(KeyCode::PageUp) => self.scroll = self.scroll.saturating_sub(SCROLL),
                Keystroke::Key(KeyCode::PageDown) => self.scroll += SCROLL,
                other => return Ok(other),
            }
        }
    }

    /// Asks for a consonant until it gets a valid one, or the player quits.
    fn choose(&mut self, consonants: &[String]) -> Result<()> {
        let mut field = Field::default();
        let keys = [
            key("Enter", english!("key-choose")),
            key("F1", english!("key-help")),
            key("Esc", english!("key-quit")),
        ];
        while let view = self.play.session.view()
            && let Phase::Choosing(_) = view.phase
        {
            let keystroke = self.show(&view, &keys, |mut page, window, below| {
                let (width, _) = page.room(window);
                let (line, column) = field.line(&english!("consonant"), 6);
                page.body = wrap(&english!("which-consonant"), STRONG, width);
                page.cursor = Some((page.body.len() + 1, column));
                page.body.extend([Line::default(), line, Line::default()]);
                page.body.extend(match &view.event {
                    Some(refusal) => wrap_all(&MESSAGES.verdict(refusal), WRONG, width),
                    None => wrap(&consonants.join(" "), FAINT, width),
                });
                page.body.extend(wrap_all(below, FAINT, width));
                page
            })?;
            match keystroke {
                Keystroke::Key(KeyCode::Esc) => self.apply(Input::Quit),
                Keystroke::Key(KeyCode::Enter) => self.apply(Input::Line(field.replace(""))),
                other => {
                    field.edit(&other);
                }
            }
        }
        Ok(())
    }

    /// Shows a new card until a key is pressed that does something.
    fn teach(&mut self, card: &ShownCard) -> Result<()> {
        let view = self.play.session.view();
        self.take_notices();
        let remarks = self.remarks.clone();
        let keystroke = self.show(&view, &pause_keys(&view), |mut page, window, below| {
            let (width, _) = page.room(window);
            let said: Vec<String> =
                view.event.iter().flat_map(|event| MESSAGES.verdict(event)).collect();
            let groups = [
                wrap(&english!("new-card"), FAINT, width),
                wrap(&card.answer, ACCENT, width),
                wrap_all(&MESSAGES.details(&card.details), PLAIN, width),
                wrap_all(&[said, remarks.clone(), below.to_vec()].concat(), FAINT, width),
            ];
            page.body = groups.join(&Line::default());
            page
        })?;
        match keystroke {
            Keystroke::Key(KeyCode::Enter) => self.apply(Input::Next),
            Keystroke::Key(KeyCode::Esc) => self.apply(Input::Quit),
            Keystroke::Key(KeyCode::Char(c)) if signs(&view).contains(c) => {
                self.apply(Input::Line(c.to_string()))
            }
            _ => return Ok(()),
        }
        self.remarks.clear();
        Ok(())
    }

    /// Shows a card that is flipped, until a key is pressed that does something.
    fn flip(&mut self, card: &Flashcard) -> Result<()> {
        let view = self.play.session.view();
        self.take_notices();
        let mut remarks = Vec::from_iter(view.event.iter().flat_map(|one| MESSAGES.verdict(one)));
        remarks.extend(MESSAGES.leech(&view).into_iter().chain(self.remarks.clone()));
        let keystroke = self.show(&view, &pause_keys(&view), |mut page, window, below| {
            page.body =
                flashcard_page::body(card, &[&remarks, below].concat(), page.room(window).0);
            page
        })?;
        let is_grade = |c| card.back.is_some() && ('1'..='4').contains(&c);
        match keystroke {
            Keystroke::Key(KeyCode::Enter | KeyCode::Char(' ')) => self.apply(Input::Next),
            Keystroke::Key(KeyCode::Esc) => self.apply(Input::Quit),
            Keystroke::Key(KeyCode::Char(c)) if is_grade(c) || signs(&view).contains(c) => {
                self.apply(Input::Line(c.to_string()))
            }
            _ => return Ok(()),
        }
        self.remarks.clear();
        self.scroll = 0;
        Ok(())
    }

    /// Takes guesses until the round ends, or the session goes on without it.
    fn guess(&mut self, mut typing: Typing) -> Result<()> {
        self.remarks.clear();
        self.take_notices();
        let mut view = self.play.session.view();
        self.remarks.extend(MESSAGES.leech(&view));
        let number = view.round_number;
        while let Phase::Guessing(round) = &view.phase
            && view.round_number == number
        {
            let remarks = if round.tried.is_empty() { self.remarks.clone() } else { Vec::new() };
            let keystroke =
                self.show(&view, &guessing_keys(&view, &typing), |page, window, extra| {
                    let event = view.event.as_ref();
                    Scene { view: round, typing: &typing, event, remarks: &remarks, extra }
                        .fill(page, window)
                })?;
            if keystroke == Keystroke::Key(KeyCode::Esc) {
                self.apply(Input::Quit);
                break;
            }
            let commands = String::from_iter(HINT_MARKS) + &signs(&view);
            match typing.take(&keystroke, &commands) {
                Typed::TooLong => view.event = Some(Event::Refused(Refusal::TooLong)),
                Typed::Lines(lines) => {
                    for line in lines {
                        self.apply(Input::Line(line));
                        view = self.play.session.view();
                        // If the page is too long, the verdict at its end must be in sight.
                        self.scroll = usize::MAX;
                    }
                }
            }
        }
        self.scroll = 0;
        Ok(())
    }

    /// Shows how a round ended, until the player goes on or stops.
    fn pause(&mut self, round: &RoundView) -> Result<()> {
        self.parting.lines = MESSAGES.ending(round);
        if round.ending.as_ref().is_some_and(|ending| ending.outcome == Outcome::Quit) {
            self.apply(Input::Quit);
            return Ok(());
        }
        self.remarks.clear();
        let typing = Typing::new(round);
        while let view = self.play.session.view()
            && let Phase::RoundOver(_) = view.phase
        {
            self.take_notices();
            let mut remarks = vec![MESSAGES.score(view.score)];
            remarks.extend(MESSAGES.leech(&view));
            remarks.extend(self.remarks.clone());
            if !view.has_next {
                remarks.extend(self.play.closing());
            }
            let event = view.event.as_ref();
            let replay = self.play.replay();
            let scene =
                Scene { view: round, typing: &typing, event, remarks: &remarks, extra: &replay };
            match self
                .show(&view, &pause_keys(&view), |page, window, _| scene.fill(page, window))?
            {
                Keystroke::Key(KeyCode::Enter) => self.apply(Input::Next),
                Keystroke::Key(KeyCode::Esc) => self.apply(Input::Quit),
                Keystroke::Key(KeyCode::Char('c' | 'C')) => {
                    if let Some(analysis) = self.play.session.coach() {
                        note::show(self.terminal, &english!("coach"), &MESSAGES.coach(&analysis))?;
                    }
                }
                Keystroke::Key(KeyCode::Char(c)) if signs(&view).contains(c) => {
                    self.apply(Input::Line(c.to_string()));
                }
                _ => {}
            }
        }
        self.scroll = 0;
        Ok(())
    }
}
