//! Prompts and lines on standard input and output.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use crate::engine::letters::clean;
use crate::engine::round::LONGEST_LINE;
use crate::messages::english;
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
            let Some(bytes) = self.read_line()? else {
                self.say([""])?;
                return Ok(None);
            };
            if bytes.len() <= LONGEST_LINE {
                let typed = clean(&String::from_utf8_lossy(&bytes)).into_owned();
                self.echo(&typed)?;
                return Ok(Some(typed));
            }
            self.echo("")?;
            self.say([english!("too-long")])?;
        }
    }

    /// The next line without its line break. Of one past the limit, only enough to show that it is.
    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut input = io::stdin().lock();
        let mut line = Vec::new();
        let with_line_break = LONGEST_LINE as u64 + 2;
        if self.ended || (&mut input).take(with_line_break).read_until(b'\n', &mut line)? == 0 {
            self.ended = true;
            return Ok(None);
        }
        if line.pop_if(|last| *last == b'\n').is_some() {
            line.pop_if(|last| *last == b'\r');
        } else if line.len() > LONGEST_LINE {
            let skipped = input.take(ENDLESS).skip_until(b'\n')?;
            self.ended = skipped as u64 == ENDLESS;
        }
        Ok(Some(line))
    }

    /// Shows what was typed, where no terminal has done so.
    fn echo(&self, typed: &str) -> io::Result<()> {
        if self.piped { self.say([typed]) } else { Ok(()) }
    }
}
