//! A list that has been read, with the cards that were chosen from it.

use std::sync::Arc;

use super::error::{DeckError, DeckProblem};
use super::pace::Pace;
use super::select::{self, Chosen};
use crate::engine::deck::{Card, Deck};
use crate::formats::anki_history::History;
use crate::formats::report::Report;
use crate::formats::{self, Input, List, ReadOptions};

/// What starts the address of a built-in deck, and a name that must mean one.
pub const BUILTIN: &str = "builtin:";

/// What starts the address of a kept list.
pub const KEPT: &str = "list:";

/// The id of a card of a kept list, which is the same on every device.
pub type CardId = i64;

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
    /// Its full path, `builtin:NAME` or `list:ID`: the same from any folder.
    pub address: String,
    /// The options that it was read with.
    pub options: ReadOptions,
    /// What was read in its place, if anything was.
    pub substitute: Option<Substitute>,
    /// How its cards were studied, if it is an Anki package.
    pub history: Option<Arc<History>>,
    /// The pace that it was added with.
    pub pace: Pace,
    /// The id of each card of `whole`, if it is a kept list.
    pub ids: Option<Arc<[CardId]>>,
    /// The addresses of the Anki packages that hold its pictures and sounds.
    pub packages: Vec<String>,
    /// The cards of `whole` that are left out of `deck`, since they have no clue to swap.
    pub unswapped: Vec<usize>,
    /// Where each card of `deck` is in `whole`, unless they are the same.
    pub(super) origins: Option<Vec<usize>>,
    /// The decks that it was combined from, if it was.
    pub(super) parts: Arc<[LoadedDeck]>,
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
            packages: history.iter().map(|_| address.clone()).collect(),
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
        Self { report, ..Self::whole(whole, label, address) }.chosen(options)
    }

    /// All the cards of a list, as it has them.
    pub fn whole(whole: Deck, label: &str, address: String) -> Self {
        let whole = Arc::new(whole);
        Self {
            deck: whole.clone(),
            whole,
            report: Report::default(),
            label: label.to_owned(),
            address,
            options: ReadOptions::default(),
            substitute: None,
            history: None,
            pace: Pace::default(),
            ids: None,
            packages: Vec::new(),
            unswapped: Vec::new(),
            origins: None,
            parts: Arc::default(),
        }
    }

    /// The same list, with the cards to play that some options choose.
    pub fn chosen(self, options: &ReadOptions) -> Result<Self, DeckError> {
        let reverse = select::is_reversed(&self.whole, options);
        let Chosen { deck, origins, unswapped } =
            select::cards(&self.whole, &options.tags, reverse)
                .map_err(|problem| problem.in_deck(&self.label))?;
        Ok(Self { deck, origins, unswapped, options: options.clone(), ..self })
    }

    /// Adds to the name of its cards the tags that chose them, if any did. A sheet or a link is called by that.
    pub fn name_by_tags(&mut self, tags: &[impl AsRef<str>]) {
        if !tags.is_empty() {
            let tags: Vec<&str> = tags.iter().map(AsRef::as_ref).collect();
            Arc::make_mut(&mut self.deck).name += &format!(" · {}", tags.join(", "));
        }
    }

    /// All of its list, whichever cards and direction were chosen.
    pub fn unchosen(self) -> Self {
        let options = ReadOptions { reverse: false, tags: Vec::new(), ..self.options };
        Self { deck: self.whole.clone(), origins: None, unswapped: Vec::new(), options, ..self }
    }

    /// The same cards the other way round, unless none has a clue.
    pub fn turned(&self) -> Option<Self> {
        let Chosen { deck, origins, unswapped } =
            select::cards(&self.whole, &self.options.tags, !self.deck.reversed).ok()?;
        Some(Self { deck, origins, unswapped, ..self.clone() })
    }

    /// Gives a card of `whole` other content, in `deck` too. Every card keeps its place.
    pub fn replace_card(&mut self, place: usize, card: &Card) {
        let played = if self.deck.reversed { card.clone().reversed() } else { Some(card.clone()) };
        let in_deck = (0..self.deck.len()).find(|&at| self.origin(at) == place);
        if let Some((at, played)) = in_deck.zip(played) {
            self.deck = Arc::new(self.deck.with_card(at, &played));
        }
        self.whole = Arc::new(self.whole.with_card(place, card));
    }

    /// The id of a card of `whole`. That of a file's card is 0.
    pub fn id_of(&self, card: usize) -> CardId {
        self.ids.as_ref().map_or(0, |ids| ids[card])
    }

    /// Whether the deck is a list in the library.
    pub fn is_kept(&self) -> bool {
        self.ids.is_some()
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
