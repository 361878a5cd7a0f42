//! Keys to guesses: an input line, or in the puzzle one key for each letter.

use std::sync::Arc;

use ratatui::crossterm::event::KeyCode;
use ratatui::text::{Line, Span};
use tui_input::InputRequest as Edit;
use unicode_width::UnicodeWidthStr;

use super::keys::Keys;
use super::terminal::Keystroke;
use super::text::{ACCENT, FAINT, STRONG};
use crate::engine::letters::{Alphabet, clean, clusters, unligated, unmarked};
use crate::engine::round::LONGEST_LINE;
use crate::engine::view::{InputKind, RoundView};

/// A line being typed.
#[derive(Default)]
pub struct Field(tui_input::Input);

impl Field {
    /// What it holds.
    pub fn text(&self) -> &str {
        self.0.value()
    }

    /// Replaces what it holds, and gives the old text.
    pub fn replace(&mut self, text: &str) -> String {
        std::mem::replace(&mut self.0, tui_input::Input::new(text.to_owned())).into()
    }

    /// Types `text` at the cursor. False, with nothing typed, if that would pass the limit.
    fn insert(&mut self, text: &str) -> bool {
        if self.text().len() + text.len() > LONGEST_LINE {
            return false;
        }
        for c in text.chars() {
            self.0.handle(Edit::InsertChar(c));
        }
        true
    }

    /// Applies an editing key or a paste. False if the line would grow past the limit.
    pub fn edit(&mut self, keystroke: &Keystroke) -> bool {
        let request = match keystroke {
            Keystroke::Paste(text) => return self.insert(&clean(text)),
            Keystroke::Key(KeyCode::Char(c)) if !c.is_control() => {
                return self.insert(&c.to_string());
            }
            Keystroke::Key(KeyCode::Backspace) => Edit::DeletePrevChar,
            Keystroke::Key(KeyCode::Delete) => Edit::DeleteNextChar,
            Keystroke::Key(KeyCode::Left) => Edit::GoToPrevChar,
            Keystroke::Key(KeyCode::Right) => Edit::GoToNextChar,
            Keystroke::Key(KeyCode::Home) | Keystroke::Control(KeyCode::Char('a')) => {
                Edit::GoToStart
            }
            Keystroke::Key(KeyCode::End) | Keystroke::Control(KeyCode::Char('e')) => Edit::GoToEnd,
            Keystroke::Control(KeyCode::Left) => Edit::GoToPrevWord,
            Keystroke::Control(KeyCode::Right) => Edit::GoToNextWord,
            Keystroke::Control(KeyCode::Char('w')) => Edit::DeletePrevWord,
            Keystroke::Control(KeyCode::Char('u')) => Edit::DeleteLine,
            Keystroke::Control(KeyCode::Char('k')) => Edit::DeleteTillEnd,
            _ => return true,
        };
        self.0.handle(request);
        true
    }

    /// The field after its label, with at most `size` columns for the text, and the cursor's
    /// column. Long text scrolls to keep the cursor in sight.
    pub fn line(&self, label: &str, size: usize) -> (Line<'static>, usize) {
        let mut cursor = self.0.visual_cursor();
        let mut shown = String::new();
        for cluster in clusters(self.text()) {
            if cursor >= size {
                cursor = cursor.saturating_sub(cluster.width());
            } else if shown.width() + cluster.width() <= size {
                shown.push_str(cluster);
            } else {
                break;
            }
        }
        let rest = " ".repeat(size - shown.width());
        let spans = vec![
            Span::raw(label.to_owned()),
            Span::styled(" › ", ACCENT),
            Span::styled(shown, STRONG.underlined()),
            Span::styled(rest, FAINT.underlined()),
        ];
        (Line::from(spans), label.width() + 3 + cursor)
    }
}

/// What a key comes to.
pub enum Typed {
    /// These lines are played, in order. Usually there is one, or none yet.
    Lines(Vec<String>),
    /// The line would pass the limit.
    TooLong,
}

/// The typing of one round.
pub struct Typing {
    alphabet: Arc<Alphabet>,
    /// The line, or the start of a digraph that waits for the rest.
    pub field: Field,
    /// The letters on screen.
    pub keys: Keys,
    /// Whether the round is played letter by letter.
    by_letter: bool,
    /// Whether Tab has opened a line for the whole word.
    pub whole_word: bool,
}

impl Typing {
    /// The typing of a round, with the keys that suit its kind of input.
    pub fn new(round: &RoundView) -> Self {
        Self {
            alphabet: round.writing.alphabet().clone(),
            field: Field::default(),
            keys: Keys::new(round.keys()),
            by_letter: matches!(round.input, InputKind::Letters { .. }),
            whole_word: false,
        }
    }

    /// Whether each key is a guess at this moment.
    pub fn is_by_letter(&self) -> bool {
        self.by_letter && !self.whole_word
    }

    /// Applies a key. Each of `commands` is played at once, unless it is inside a line.
    pub fn take(&mut self, keystroke: &Keystroke, commands: &str) -> Typed {
        let picked = self.keys.picked().map(String::from);
        if let Keystroke::Key(
            arrow @ (KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right),
        ) = *keystroke
            && (picked.is_some() || self.is_by_letter() || arrow == KeyCode::Down)
        {
            self.keys.steer(arrow);
            return Typed::Lines(Vec::new());
        }
        if !(self.is_by_letter() && *keystroke == Keystroke::Key(KeyCode::Enter)) {
            self.keys.put_down();
        }
        let mut lines = Vec::new();
        match (keystroke, picked) {
            (Keystroke::Key(KeyCode::Enter), Some(letter)) if self.is_by_letter() => {
                lines.push(letter)
            }
            (Keystroke::Key(KeyCode::Enter), Some(letter)) => {
                self.field.insert(&letter);
            }
            (Keystroke::Key(KeyCode::Enter), None) if self.by_letter => {
                lines = if std::mem::take(&mut self.whole_word) {
                    vec![self.field.replace("")]
                } else {
                    self.finished_letters(false)
                };
                lines.retain(|line| !line.is_empty());
            }
            (Keystroke::Key(KeyCode::Enter), None) => lines.push(self.field.replace("")),
            (Keystroke::Key(KeyCode::Tab), _) if self.by_letter => {
                self.whole_word = !self.whole_word;
                self.field.replace("");
            }
            (Keystroke::Key(KeyCode::Up), _) => self.change_accent(),
            (Keystroke::Key(KeyCode::Char(c)), _)
                if commands.contains(*c)
                    && (self.is_by_letter() || self.field.text().is_empty()) =>
            {
                lines.push(c.to_string())
            }
            _ => {
                // A paste must not be taken for a run of guesses.
                self.whole_word |= self.by_letter && matches!(keystroke, Keystroke::Paste(_));
                if !self.field.edit(keystroke) {
                    return Typed::TooLong;
                }
                if self.is_by_letter() {
                    lines = self.finished_letters(true);
                }
            }
        }
        Typed::Lines(lines)
    }

    /// Takes the letters typed so far, leaving any end that `may_wait` for the rest of a letter.
    fn finished_letters(&mut self, may_wait: bool) -> Vec<String> {
        let mut rest = clean(&self.field.replace("")).into_owned();
        let mut letters = Vec::new();
        while !(rest.is_empty() || may_wait && self.alphabet.may_continue(&rest, self.keys.all())) {
            let first = match self.alphabet.one_letter(&rest) {
                Some(_) => rest.len(),
                None => self.alphabet.split(&rest)[0].text().len(),
            };
            letters.push(rest.drain(..first).collect());
        }
        self.field.replace(&rest);
        letters
    }

    /// Turns the letter before the cursor into its next special form: `n`, `ñ`, `n`.
    fn change_accent(&mut self) {
        let before: String = self.field.text().chars().take(self.field.0.cursor()).collect();
        let Some(letter) = clusters(&before).next_back().map(|letter| self.alphabet.fold(letter))
        else {
            return;
        };
        let base = |letter: &str| clusters(&unligated(&unmarked(letter))).next().map(String::from);
        let mut forms: Vec<String> = base(&letter)
            .into_iter()
            .chain(self.keys.all().filter(|key| base(key) == base(&letter)).cloned())
            .collect();
        forms.dedup();
        if let Some(at) = forms.iter().position(|form| *form == letter)
            && forms.len() > 1
        {
            self.field.0.handle(Edit::DeletePrevChar);
            self.field.insert(&forms[(at + 1) % forms.len()]);
        }
    }
}
