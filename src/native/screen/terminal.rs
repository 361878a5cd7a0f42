//! Owns the terminal: takes it over, reads its keys, and restores it however the program ends.

use std::io;

use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{
    self, DisableBracketedPaste, EnableBracketedPaste, Event, KeyCode, KeyEventKind, KeyModifiers,
};
use ratatui::crossterm::{cursor, execute};
use ratatui::layout::Size;
use ratatui::style::Color;

use super::page::{self, Page};
use crate::native::error::{Error, Result};

/// A key that was pressed, or a paste.
#[derive(Clone, PartialEq)]
pub enum Keystroke {
    /// A key by itself, or with Shift.
    Key(KeyCode),
    /// A key with Ctrl.
    Control(KeyCode),
    /// Pasted text.
    Paste(String),
}

/// The terminal, for as long as it is ours.
pub struct Terminal {
    inner: DefaultTerminal,
    colour: bool,
    /// Whether Ctrl-C has been pressed, after which every screen is left as if by Esc.
    interrupted: bool,
}

impl Terminal {
    /// Takes over the terminal. A panic restores it too, as it drops this.
    pub fn open() -> Result<Self> {
        #[cfg(unix)]
        restore_on_signals()?;
        let inner = ratatui::try_init().inspect_err(|_| restore()).map_err(Error::NoTerminal)?;
        let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        // Without this a paste still works, as typing.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        let terminal = Self { inner, colour, interrupted: false };
        // This starts to listen for resizes, so that one during the first frame is not missed.
        event::poll(std::time::Duration::ZERO)?;
        Ok(terminal)
    }

    /// Shows the page that `layout` makes for the window, until the player does something.
    pub fn show(&mut self, mut layout: impl FnMut(Size) -> Page) -> Result<Keystroke> {
        while !self.interrupted {
            let mut usable = true;
            self.inner.draw(|frame| {
                usable = page::draw(frame, &mut layout);
                if !self.colour {
                    for cell in frame.buffer_mut().content.iter_mut() {
                        cell.fg = Color::Reset;
                    }
                }
            })?;
            let keystroke = match event::read()? {
                Event::Paste(text) => Keystroke::Paste(text),
                Event::Key(key) if key.kind == KeyEventKind::Release => continue,
                Event::Key(key) => match (key.modifiers - KeyModifiers::SHIFT, key.code) {
                    (KeyModifiers::CONTROL, KeyCode::Char('c')) => break,
                    (KeyModifiers::CONTROL, KeyCode::Char('j')) => Keystroke::Key(KeyCode::Enter),
                    (KeyModifiers::CONTROL, KeyCode::Char('h')) => {
                        Keystroke::Key(KeyCode::Backspace)
                    }
                    (KeyModifiers::CONTROL, code) => Keystroke::Control(code),
                    // Alt with a letter is no guess. Ctrl with Alt is how Windows reports AltGr.
                    (KeyModifiers::ALT, KeyCode::Char(c)) if c.is_ascii() => continue,
                    (_, code) => Keystroke::Key(code),
                },
                _ => continue,
            };
            // A key pressed blind must not cost a guess.
            if usable || keystroke == Keystroke::Key(KeyCode::Esc) {
                return Ok(keystroke);
            }
        }
        self.interrupted = true;
        Ok(Keystroke::Key(KeyCode::Esc))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Puts the terminal back as it was. If it has gone, there is nothing more to do.
fn restore() {
    let _ = execute!(io::stdout(), DisableBracketedPaste, cursor::Show);
    // After a panic, ratatui's hook has left the screen already, before the message was printed.
    if !std::thread::panicking() {
        let _ = ratatui::try_restore();
    }
}

/// Restores the terminal before a signal ends the program. Windows has no such signals: it
/// closes the console along with the program.
#[cfg(unix)]
fn restore_on_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            // Holding the lock keeps a frame from being drawn over the restored screen.
            let _screen = io::stdout().lock();
            restore();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}
