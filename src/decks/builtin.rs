//! The decks and instructions in the binary, which the ordinary readers parse.

use super::corrections;
use super::error::{DeckError, DeckProblem};
use super::loaded::{BUILTIN, LoadedDeck};
use crate::engine::deck::Deck;
use crate::engine::letters::Alphabet;
use crate::engine::settings::Game;
use crate::formats::{self, Input, List, ReadOptions};

/// Word Puzzle's instructions. `{guesses}` in them is filled in.
pub const INSTRUCTIONS: &str = include_str!("../../data/wp_instructions.txt");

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
    /// What parts its cells, and whether it has a header. These spare each start from working them out.
    layout: (&'static str, bool),
    /// Mends what its frozen file has wrong.
    correct: fn(Deck) -> Deck,
}

/// The deck `name`, from a file in `data/decks`.
macro_rules! embed {
    ($name:literal, $file:literal) => {
        Builtin {
            name: $name,
            file: $file,
            replaceable: false,
            bytes: include_bytes!(concat!("../../data/decks/", $file)),
            layout: ("|", true),
            correct: |deck| deck,
        }
    };
}

/// Everyday words, by category.
static WORDS: Builtin = embed!("words", "words.txt");
/// Klingon words, with their meanings.
static KLINGON: Builtin = Builtin {
    replaceable: true,
    layout: ("|", false),
    correct: corrections::klingon,
    ..embed!("klingon", "klingon-english.txt")
};
/// Well-known titles.
static BOOKS: Builtin = embed!("books", "books.txt");
/// Six fruits, without clues.
static FRUIT: Builtin = Builtin { layout: ("none", false), ..embed!("fruit", "fruit.txt") };
/// Common Spanish words.
static SPANISH: Builtin = embed!("spanish", "spanish.txt");
/// The solver's dictionary.
pub static ENGLISH: Builtin = Builtin {
    layout: ("none", false),
    correct: corrections::english,
    ..embed!("english", "english.txt")
};

impl Builtin {
    /// Every built-in deck.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        [&WORDS, &KLINGON, &BOOKS, &FRUIT, &SPANISH, &ENGLISH].into_iter()
    }

    /// The one at an address.
    pub fn at(address: &str) -> Option<&'static Self> {
        Self::find(address.strip_prefix(BUILTIN)?)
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

    /// Reads the deck. It is in English unless its file says otherwise.
    pub fn load(&self, options: &ReadOptions) -> Result<LoadedDeck, DeckError> {
        let (separator, header) = self.layout;
        let stated = ReadOptions {
            separator: options.separator.clone().or(Some(separator.to_owned())),
            header: options.header.or(Some(header)),
            ..options.clone()
        };
        let List { deck: mut whole, report, .. } =
            formats::read(Input::alone(self.file, self.bytes.to_vec()), &stated)
                .map_err(|cause| DeckProblem::Unreadable(cause).in_deck(self.name))?;
        whole.name = self.name.to_owned();
        if whole.alphabet.tag().is_none() {
            whole.alphabet = Alphabet::named("en");
        }
        let address = format!("{BUILTIN}{}", self.name);
        LoadedDeck::new((self.correct)(whole), report, self.name, address, options)
    }

    /// Reads the deck without options, which cannot fail.
    pub fn load_whole(&self) -> LoadedDeck {
        self.load(&ReadOptions::default()).expect("the built-in decks are checked by tests")
    }
}
