//! A list that has been read, with the cards that were chosen from it.

use std::sync::Arc;

use super::error::{DeckError, DeckProblem};
use super::pace::Pace;
use super::select::{self, Chosen};
use crate::engine::deck::Deck;
use crate::formats::anki_history::History;
use crate::formats::report::Report;
use crate::formats::{self, Input, List, ReadOptions};

/// What starts the address of a built-in deck, and a name that must mean one.
pub const BUILTIN: &str = "builtin:";

/// What was read in place of what the user named.
#[derive(Clone)]
pub enum Substitute {
    /// This file in the current folder, in place of the built-in one.
    LocalFile(&'static str),
    /// The cards kept for the added deck `name`, since its file is gone.
    KeptCards { file: String, name: String },
}

/// A deck that is ready to play.
#[derive(Clone)]
pub struct LoadedDeck {
    /// The cards to play: those with the chosen tags, the chosen way round.
    pub deck: Arc<Deck>,
    /// Every card of the list, as the list has it.
    pub whole: Arc<Deck>,
    /// How the list was read.
    pub report: Report,
    /// What the user called the deck.
    pub label: String,
    /// Its full path, or `builtin:NAME`: the same from any folder.
    pub address: String,
    /// The options that it was read with.
    pub options: ReadOptions,
    /// What was read in its place, if anything was.
    pub substitute: Option<Substitute>,
    /// How its cards were studied, if it is an Anki package.
    pub history: Option<Arc<History>>,
    /// The pace that it was added with.
    pub pace: Pace,
    /// Where each card of `deck` is in `whole`, unless they are the same.
    origins: Option<Vec<usize>>,
}

impl LoadedDeck {
    /// Reads a list, and chooses the cards to play.
    pub fn read(
        input: Input,
        label: &str,
        address: String,
        options: &ReadOptions,
    ) -> Result<Self, DeckError> {
        let List { deck, report, history } = formats::read(input, options)
            .map_err(|cause| DeckProblem::Unreadable(cause).in_deck(label))?;
        Ok(Self {
            history: history.map(Arc::new),
            ..Self::new(deck, report, label, address, options)?
        })
    }

    /// Chooses the cards to play from a whole list.
    pub fn new(
        whole: Deck,
        report: Report,
        label: &str,
        address: String,
        options: &ReadOptions,
    ) -> Result<Self, DeckError> {
        let whole = Arc::new(whole);
        let reverse = select::is_reversed(&whole, options);
        let Chosen { deck, origins } = select::cards(&whole, &options.tags, reverse)
            .map_err(|problem| problem.in_deck(label))?;
        let label = label.to_owned();
        let options = options.clone();
        Ok(Self {
            deck,
            whole,
            report,
            label,
            address,
            options,
            substitute: None,
            history: None,
            pace: Pace::default(),
            origins,
        })
    }

    /// The same cards the other way round, unless none has a clue.
    pub fn turned(&self) -> Option<Self> {
        let Chosen { deck, origins } =
            select::cards(&self.whole, &self.options.tags, !self.deck.reversed).ok()?;
        Some(Self { deck, origins, ..self.clone() })
    }

    /// Where a card of `deck` is in `whole`.
    pub fn origin(&self, card: usize) -> usize {
        self.origins.as_ref().map_or(card, |origins| origins[card])
    }

    /// Whether the deck is one of the built-in ones.
    pub fn is_builtin(&self) -> bool {
        self.address.starts_with(BUILTIN)
    }
}
