//! Prompts and lines on standard input and output.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use crate::engine::letters::clean;
use crate::engine::round::LONGEST_LINE;
use crate::messages;
use crate::native::output::write_lines;

/// Input that runs this far without a line break is taken to have ended, since it may never.
const ENDLESS: u64 = 256 * 1024 * 1024;

/// The terminal, or the pipes that stand in for it.
pub struct Console {
    /// Whether nobody's terminal shows what is typed, so that it must be echoed.
    piped: bool,
    /// Whether the input has ended.
    ended: bool,
}

impl Console {
    /// Standard input and output.
    pub fn new() -> Self {
        Self { piped: !io::stdin().is_terminal(), ended: false }
    }

    /// Whether a person is typing, and not a script.
    pub fn is_attended(&self) -> bool {
        !self.piped && io::stdout().is_terminal()
    }

    /// Prints lines.
    pub fn say(&self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> io::Result<()> {
        write_lines(&mut io::stdout().lock(), lines)
    }

    /// Asks for a line, and gives it cleaned. Nothing, at the end of input.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        loop {
            write!(io::stdout(), "{prompt}")?;
            io::stdout().flush()?;
            let mut bytes = Vec::new();
            let mut input = io::stdin().lock();
            if self.ended
                || (&mut input).take(LONGEST_LINE as u64 + 2).read_until(b'\n', &mut bytes)? == 0
            {
                self.ended = true;
                return self.say([""]).map(|()| None);
            }
            let typed = String::from_utf8_lossy(&bytes);
            let line = bytes.strip_suffix(b"\n");
            if line.map_or(&bytes[..], |line| line.strip_suffix(b"\r").unwrap_or(line)).len()
                <= LONGEST_LINE
            {
                let typed = clean(&typed).into_owned();
                self.say(self.piped.then_some(&typed))?;
                return Ok(Some(typed));
            }
            self.ended = line.is_none() && input.take(ENDLESS).skip_until(b'\n')? as u64 == ENDLESS;
            self.say(self.piped.then_some("").into_iter().chain([messages::TOO_LONG]))?;
        }
    }
}
