//! Word Puzzle's instructions, where the user has a file of their own.

use std::path::Path;
use std::sync::Arc;

use super::file::{bytes, unreadable};
use crate::decks::Substitute;
use crate::engine::letters::clean;
use crate::formats;
use crate::messages::Messages;
use crate::native::error::Result;

/// The file in the current folder that replaces Word Puzzle's instructions.
const INSTRUCTIONS: &str = "wp_instructions.txt";

/// Instructions that replace Word Puzzle's own.
#[derive(Default)]
pub struct Instructions {
    /// Their text, if there are any.
    pub text: Option<Arc<str>>,
    /// The file that they came from, if the user did not name it.
    substitute: Option<Substitute>,
}

impl Instructions {
    /// The line that says that a file in the current folder is being used, if one is.
    pub fn notice(&self) -> Option<String> {
        Some(Messages::ENGLISH.substitute(self.substitute.as_ref()?))
    }

    /// Those in the `named` file, or else in the current folder.
    pub fn find(named: Option<&Path>) -> Result<Self> {
        let (path, substitute) = match named {
            Some(path) => (path, None),
            None if Path::new(INSTRUCTIONS).is_file() => {
                (Path::new(INSTRUCTIONS), Some(Substitute::LocalFile(INSTRUCTIONS)))
            }
            None => return Ok(Self::default()),
        };
        let bytes = bytes(path)?;
        let text = formats::decode(&bytes, None).map_err(|cause| unreadable(path, cause))?.text;
        let keep_indent =
            |line: &str| " ".repeat(line.len() - line.trim_start_matches(' ').len()) + &clean(line);
        let lines: Vec<String> =
            text.replace("\r\n", "\n").split(['\n', '\r']).map(keep_indent).collect();
        Ok(Self { text: Some(lines.join("\n").into()), substitute })
    }
}
