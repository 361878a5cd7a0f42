//! What a player asked of a game, and what it is played on.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::saver::Notice;
use crate::decks::builtin::{Builtin, ENGLISH};
use crate::decks::{self, DeckError, DeckProblem, LoadedDeck};
use crate::engine::deck::Deck;
use crate::engine::dice::{Dice, Stream};
use crate::engine::playable::{Flaw, Playable, playable};
use crate::engine::series::{ANY_LETTER, Order, Series};
use crate::engine::settings::{Game, Settings};
use crate::engine::solver::rate::{Difficulty, Rater};
use crate::engine::solver::{Effort, Lexicon};

/// A difficulty is judged on a sample of this many cards from a larger deck, to start promptly.
const MOST_RATED: usize = 3000;

/// Options that contradict each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Conflict {
    /// The most missed cards cannot come in a seed's order.
    WeakWithSeed,
    /// An evil puzzle has no fixed word to choose.
    EvilWithChoice,
}

/// One game, with all its options.
#[derive(Clone)]
pub struct GameOptions {
    /// The game and its rules.
    pub settings: Settings,
    /// Whether the player chose the number of guesses. If not, an evil puzzle chooses its own.
    pub names_guesses: bool,
    /// The seed, if the player chose one.
    pub seed: Option<u64>,
    /// How many deals to pass over.
    pub skip: Option<u64>,
    /// How many rounds. Without a number they go on until the player stops.
    pub rounds: Option<u64>,
    /// The length of the answers.
    pub length: Option<RangeInclusive<usize>>,
    /// The first letter of the answers.
    pub letter: Option<String>,
    /// Which third of the deck to deal from.
    pub difficulty: Option<Difficulty>,
    /// Whether the puzzle changes its word to dodge the guesses.
    pub evil: bool,
    /// Whether to deal the most missed cards.
    pub weak: bool,
}

/// What a game is played on.
#[derive(Clone)]
pub struct Material {
    /// The deck.
    pub loaded: LoadedDeck,
    /// The words that the solver knows, if not the usual ones.
    pub dictionary: Option<Arc<Deck>>,
    /// Instructions that replace Word Puzzle's own.
    pub instructions: Option<Arc<str>>,
}

impl Material {
    /// A deck with the usual dictionary and instructions.
    pub fn of(loaded: LoadedDeck) -> Self {
        Self { loaded, dictionary: None, instructions: None }
    }

    /// The words that the solver knows.
    pub(super) fn lexicon(&self) -> Lexicon {
        decks::lexicon(&self.loaded.deck, self.dictionary.as_ref())
    }
}

impl GameOptions {
    /// A game with no options.
    pub fn usual(game: Game) -> Self {
        Self {
            settings: Settings::usual(game),
            names_guesses: false,
            seed: None,
            skip: None,
            rounds: None,
            length: None,
            letter: None,
            difficulty: None,
            evil: false,
            weak: false,
        }
    }

    /// The deck that is played when none is named.
    pub fn own_deck(&self) -> &'static Builtin {
        if self.evil { &ENGLISH } else { Builtin::of(self.settings.game) }
    }

    /// Refuses options that contradict each other.
    pub fn check(&self) -> Result<(), Conflict> {
        let has_letter = self.letter.as_deref().is_some_and(|letter| letter != ANY_LETTER);
        if self.weak && (self.seed.is_some() || self.skip.is_some()) {
            Err(Conflict::WeakWithSeed)
        } else if self.evil && (self.weak || self.difficulty.is_some() || has_letter) {
            Err(Conflict::EvilWithChoice)
        } else {
            Ok(())
        }
    }

    /// The cards that these options deal from, of which there is at least one. `notify` hears of
    /// those that are passed over unasked.
    pub fn cards(
        &self,
        material: &Material,
        seed: u64,
        mut notify: impl FnMut(Notice),
    ) -> Result<Vec<u32>, DeckError> {
        let LoadedDeck { deck, label, .. } = &material.loaded;
        let Playable { mut cards, passed_over } =
            playable(deck, self.settings, self.length.as_ref());
        if passed_over.get(&Flaw::NeedsMedia) == Some(&deck.len()) {
            return Err(DeckProblem::NeedsMedia.in_deck(label));
        }
        for (flaw, count) in passed_over {
            if flaw == Flaw::NeedsMedia || (self.length.is_none() && !material.loaded.is_builtin())
            {
                notify(Notice::PassedOver { deck: label.clone(), count, flaw });
            }
        }
        if cards.is_empty() && self.length.is_some() {
            return Err(DeckProblem::NoSuchLength.in_deck(label));
        } else if cards.is_empty() {
            return Err(DeckProblem::NoLetters.in_deck(label));
        }
        let Some(difficulty) = self.difficulty else { return Ok(cards) };
        if cards.len() > MOST_RATED {
            Dice::new(seed, Stream::Sample, 0).shuffle(&mut cards);
            cards.truncate(MOST_RATED);
        }
        let guesses = match self.settings.game {
            Game::Puzzle => self.settings.guesses,
            Game::Quiz | Game::Title => Game::Puzzle.usual_guesses(),
        };
        let lexicon = material.lexicon();
        let rater = Rater { lexicon: &lexicon, guesses, effort: Effort::Usual, progress: &|_| {} };
        Ok(difficulty.cards(&rater.rate(deck, &cards)))
    }

    /// The series that deals those of `cards` that start with the chosen letter.
    pub fn series(
        &self,
        loaded: &LoadedDeck,
        cards: Vec<u32>,
        order: Order,
    ) -> Result<Series, DeckError> {
        let series =
            Series::new(loaded.deck.clone(), self.settings, cards, self.letter.as_deref(), order);
        series.map_err(|_| {
            let alphabet = &loaded.deck.alphabet;
            let letter = self.letter.clone().unwrap_or_default();
            let meant =
                alphabet.one_letter(&letter).filter(|meant| *meant != alphabet.plain(&letter));
            DeckProblem::NoSuchLetter { letter, meant }.in_deck(&loaded.label)
        })
    }
}
