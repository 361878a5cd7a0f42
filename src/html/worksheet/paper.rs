//! What a teacher asks of a sheet, and the fields that ask it.

use maud::{Markup, html};

use crate::class::{Assignment, ClassOptions, MOST_ROUNDS};
use crate::decks::LoadedDeck;
use crate::engine::settings::Game;
use crate::html::fields::Fields;
use crate::html::form;
use crate::messages::{Messages, text};
use crate::session::is_spelling_list;

/// A kind of sheet.
#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    /// The game, to fill in.
    Game,
    /// A table for looking at each word, covering it, writing it and checking it.
    LookCover,
    /// Numbered lines, and what the teacher reads aloud.
    Test,
}

/// What a teacher asks of a worksheet.
pub struct Paper {
    /// Its kind.
    pub sheet: Sheet,
    /// Its title, if not the names of its kind and deck.
    pub title: Option<String>,
    /// Whether the answers are listed at the top, to choose from.
    pub has_word_bank: bool,
    /// Whether it is in large print, on as many pages as that takes.
    pub is_large: bool,
    /// How many cards it is to have, if the teacher has said.
    pub cards: Option<u64>,
}

impl Paper {
    /// The fields that ask for one. They start from look and cover for a list that `is_spelling`.
    pub fn fields(messages: Messages, fields: &Fields, is_spelling: bool) -> Markup {
        let sheets = [
            ("game".to_owned(), text!(messages, "sheet-game")),
            ("cover".to_owned(), text!(messages, "look-cover")),
            ("test".to_owned(), text!(messages, "sheet-test")),
        ];
        let usual = if is_spelling || fields.has("cover") { "cover" } else { "game" };
        let sheet = Fields::of([("paper", fields.sent("paper").unwrap_or(usual))]);
        html! {
            (form::select(&sheet, "paper", text!(messages, "field-kind-of-sheet"), &sheets))
            (form::entry(fields, "title", text!(messages, "field-title"), String::new(), None))
            div.word-bank { (form::tick(fields, "bank", text!(messages, "field-bank"))) }
            (form::tick(fields, "large", text!(messages, "field-large")))
        }
    }

    /// What those fields ask for. A script may send `cover` instead of `paper`.
    pub fn asked(fields: &Fields) -> Self {
        let sheet = match fields.sent("paper") {
            Some("cover") => Sheet::LookCover,
            Some("test") => Sheet::Test,
            None if fields.filled("cover").is_some() => Sheet::LookCover,
            _ => Sheet::Game,
        };
        Self {
            sheet,
            title: fields.filled("title").map(String::from),
            has_word_bank: fields.filled("bank").is_some(),
            is_large: fields.filled("large").is_some(),
            cards: fields.number("rounds"),
        }
    }

    /// Has a sheet that is no game take any card, and all of a spelling list. What a seed deals for a table stays.
    pub fn adjust(&self, options: &mut ClassOptions, loaded: &LoadedDeck) {
        let game = &mut options.game;
        if self.sheet == Sheet::Test || (self.sheet == Sheet::LookCover && game.seed.is_none()) {
            game.settings.game = Game::Quiz;
            if is_spelling_list(loaded) {
                game.rounds.get_or_insert(MOST_ROUNDS);
            }
        }
        // A copy in large print, or one that is printed on another day, must go with the same script.
        if self.sheet == Sheet::Test {
            game.seed.get_or_insert(0);
        }
    }

    /// What to tell the teacher if an assignment has fewer cards than they asked for.
    pub fn shortfall(&self, messages: Messages, assignment: &Assignment) -> Option<String> {
        let count = assignment.rounds();
        let asked = self.cards.filter(|&asked| asked > count as u64)?;
        Some(text!(messages, "paper-has-fewer", count = count, asked = asked))
    }
}
