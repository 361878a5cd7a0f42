//! The decks and instructions in the binary, which the ordinary readers parse.

use std::path::Path;

use anyhow::{Context, Result};

use crate::engine::deck::Deck;
use crate::engine::letters::{Alphabet, clean};
use crate::engine::settings::Game;
use crate::formats::{self, Input};

/// A deck in the binary.
#[derive(Debug)]
pub struct Builtin {
    /// What the user calls it.
    pub name: &'static str,
    /// Its file's name.
    pub file: &'static str,
    /// Whether a file of that name in the current folder takes its place.
    pub replaceable: bool,
    bytes: &'static [u8],
}

/// The deck `name`, from a file in `data/decks`.
macro_rules! embed {
    ($name:literal, $file:literal) => {
        Builtin {
            name: $name,
            file: $file,
            replaceable: false,
            bytes: include_bytes!(concat!("../../../data/decks/", $file)),
        }
    };
}

/// Everyday words, by category.
static WORDS: Builtin = embed!("words", "words.txt");
/// Klingon words, with their meanings.
static KLINGON: Builtin = Builtin { replaceable: true, ..embed!("klingon", "klingon-english.txt") };
/// Well-known titles.
static BOOKS: Builtin = embed!("books", "books.txt");
/// Six fruits, without clues.
static FRUIT: Builtin = embed!("fruit", "fruit.txt");
/// Common Spanish words.
static SPANISH: Builtin = embed!("spanish", "spanish.txt");
/// The solver's dictionary.
pub static ENGLISH: Builtin = embed!("english", "english.txt");

impl Builtin {
    /// Every built-in deck.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        [&WORDS, &KLINGON, &BOOKS, &FRUIT, &SPANISH, &ENGLISH].into_iter()
    }

    /// The deck with this name.
    pub fn find(name: &str) -> Option<&'static Self> {
        Self::all().find(|deck| deck.name == name)
    }

    /// The deck that a game plays when none is named.
    pub fn of(game: Game) -> &'static Self {
        match game {
            Game::Puzzle => &WORDS,
            Game::Quiz => &KLINGON,
            Game::Title => &BOOKS,
        }
    }

    /// The deck's file, for the readers.
    pub(super) fn input(&self) -> Input<'static> {
        Input::alone(self.file, self.bytes.to_vec())
    }

    /// Gives a deck that was read from this file its name, and English if it names no language.
    pub(super) fn complete(&self, deck: &mut Deck) {
        deck.name = self.name.to_owned();
        if deck.alphabet.tag().is_none() {
            deck.alphabet = Alphabet::named("en");
        }
    }
}

/// The file that holds Word Puzzle's instructions.
const INSTRUCTIONS: &str = "wp_instructions.txt";

/// The line that says that a file in the current folder is being used.
pub(super) fn replacement_notice(file: &str) -> String {
    format!("using {file} from this folder in place of the built-in one")
}

/// Word Puzzle's instructions from `file`, the current folder or the binary, with any notice.
pub fn instructions(file: Option<&Path>) -> Result<(String, Option<String>)> {
    let local = Some(Path::new(INSTRUCTIONS)).filter(|local| local.is_file());
    let Some(path) = file.or(local) else {
        return Ok((include_str!("../../../data/wp_instructions.txt").to_owned(), None));
    };
    let bytes = super::read_file(path)?;
    let text = formats::decode(&bytes, None).with_context(|| path.display().to_string())?.text;
    let tidy =
        |line: &str| " ".repeat(line.len() - line.trim_start_matches(' ').len()) + &clean(line);
    let lines: Vec<String> = text.replace("\r\n", "\n").split(['\n', '\r']).map(tidy).collect();
    Ok((lines.join("\n"), file.is_none().then(|| replacement_notice(INSTRUCTIONS))))
}
