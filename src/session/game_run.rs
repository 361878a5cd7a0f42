//! The rounds of one game on one deck: which cards are dealt, in what order, and what is saved.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::game_options::{GameOptions, Material};
use super::saver::{Environment, Notice};
use super::view::{Briefing, DeckName, Subject};
use crate::decks::DeckError;
use crate::engine::pile::Pile;
use crate::engine::round::Round;
use crate::engine::series::{NoSuchLetter, Order, Series};
use crate::engine::solver::Lexicon;
use crate::engine::solver::coach::Analysis;
use crate::engine::solver::contest::Contest;
use crate::engine::solver::scope::Scope;
use crate::engine::view::Outcome;

/// A seed that the player did not choose is below this, so that it can be read out to a friend.
const SHORT_SEEDS: u64 = 1_000_000;

/// The options that, with the game's others, deal some rounds again.
#[derive(Debug, PartialEq)]
pub struct Replay {
    /// The seed.
    pub seed: u64,
    /// How many deals to pass over.
    pub skip: u64,
    /// How many rounds.
    pub rounds: u64,
    /// The first letter of their answers, where they all had one.
    pub letter: Option<String>,
}

/// What decides the order of the cards.
#[derive(PartialEq)]
enum OrderedBy {
    /// The order that was saved, which goes on from where it left off and is saved again.
    SavedOrder,
    /// A seed, for this run only.
    Seed,
    /// The history of misses, which no seed can repeat.
    Misses,
}

/// The rounds of one game within a session.
pub struct GameRun {
    /// What was asked for.
    pub options: GameOptions,
    /// How many rounds have been dealt.
    pub dealt: u64,
    /// What it is played on.
    pub material: Material,
    /// Its cards, in their order.
    pub series: Series,
    ordered_by: OrderedBy,
    /// The words that an evil puzzle chooses among.
    evil: Option<Arc<Lexicon>>,
}

impl GameRun {
    /// Chooses the cards and their order.
    pub fn new(
        mut options: GameOptions,
        material: Material,
        environment: &mut Environment,
    ) -> Result<Self, DeckError> {
        let loaded = &material.loaded;
        let saver = &mut environment.saver;
        let mut order = Order {
            seed: options.seed.unwrap_or(environment.seed % SHORT_SEEDS),
            skip: options.skip.unwrap_or(0),
            ..Order::default()
        };
        let mut ordered_by = OrderedBy::Seed;
        if options.seed.is_none() && options.skip.is_none() && saver.saves() {
            ordered_by = OrderedBy::SavedOrder;
            if let Some(Some((seed, positions))) = saver.read(|store| store.dealing(loaded)) {
                order.seed = seed;
                order.resume = positions;
            }
        }

        let mut cards = options.cards(&material, order.seed, |notice| saver.notify(notice))?;
        if options.weak {
            let mut weakest =
                saver.write(|store| store.weakest(loaded, &cards)).unwrap_or_default();
            weakest.retain(|&card| !loaded.deck.is_withheld(card as usize));
            if weakest.is_empty() {
                saver.notify(Notice::NothingWeak { deck: loaded.label.clone() });
            } else {
                cards = weakest;
                ordered_by = OrderedBy::Misses;
                order = Order { resume: BTreeMap::new(), as_listed: true, ..order };
            }
        }

        let mut evil = None;
        if options.evil {
            cards.retain(|&card| !loaded.deck.is_withheld(card as usize));
            let alphabet = loaded.deck.alphabet.clone();
            let words = Lexicon::of_cards(loaded.deck.clone(), alphabet, &cards);
            let guesses = if options.names_guesses { Some(options.settings.guesses) } else { None };
            let contest = Contest::of(&words, guesses, options.length.is_none());
            options.settings.guesses = contest.guesses;
            cards = contest.cards;
            evil = Some(Arc::new(words));
        }
        let series = options.series(loaded, cards, order)?;
        Ok(Self { options, dealt: 0, material, series, ordered_by, evil })
    }

    /// Whether every round has been dealt.
    pub fn is_done(&self) -> bool {
        self.options.rounds.is_some_and(|rounds| self.dealt >= rounds)
    }

    /// What the next round is part of.
    pub fn briefing(&self) -> Briefing {
        let name = DeckName::of(&self.material.loaded.deck);
        Briefing {
            settings: self.options.settings,
            subject: if self.options.evil { Subject::EvilDeck(name) } else { Subject::Deck(name) },
            instructions: self.material.instructions.clone(),
            is_first_round: self.dealt == 0,
        }
    }

    /// The consonants that the player must choose from before each round, if any.
    pub fn consonants(&self) -> Vec<String> {
        self.series.consonants()
    }

    /// Deals the next round, with the consonant if one was asked for.
    pub fn deal(&mut self, consonant: &str) -> Result<Round, NoSuchLetter> {
        let round = self.series.deal(consonant)?;
        self.dealt += 1;
        Ok(self.as_played(round))
    }

    /// A round of its series, made evil if the game is.
    pub fn as_played(&self, round: Round) -> Round {
        match &self.evil {
            Some(words) => round.made_evil(words.clone()),
            None => round,
        }
    }

    /// Saves a round that has ended. One that was quit only moves the saved order on.
    pub fn save(&self, round: &Round, environment: &mut Environment) {
        let series =
            if self.ordered_by == OrderedBy::SavedOrder { Some(&self.series) } else { None };
        let has_news = series.is_some() || round.outcome() != Some(Outcome::Quit);
        if has_news && environment.saver.saves() {
            let now = (environment.clock)();
            environment
                .saver
                .write(|store| store.save_game(&self.material.loaded, round, series, now));
        }
    }

    /// The coach's analysis of a finished puzzle, by what its player knew.
    pub fn coach(&self, round: &Round) -> Analysis {
        match (&self.material.dictionary, &self.evil) {
            (Some(dictionary), _) => {
                let scope = Scope::Dictionary(dictionary.name.clone());
                round.analysis(scope, &self.material.lexicon())
            }
            (None, Some(words)) => round.analysis(Scope::List(round.deck().name.clone()), words),
            (None, None) => {
                let (scope, words) = Scope::of(round.deck(), round.card());
                round.analysis(scope, &words)
            }
        }
    }

    /// How to deal the same rounds again. Where earlier runs had left the consonants at different
    /// places in the seed's order, it takes one replay for each.
    pub fn replays(&self) -> Vec<Replay> {
        if self.ordered_by == OrderedBy::Misses {
            return Vec::new();
        }
        let seed = self.series.seed();
        let replay = |pile: &Pile| Replay {
            seed,
            skip: pile.start,
            rounds: pile.dealt,
            letter: pile.letter.clone(),
        };
        let replays: Vec<Replay> = self.series.used_piles().map(replay).collect();
        if replays.len() > 1 && replays.iter().all(|replay| replay.skip == replays[0].skip) {
            let rounds = replays.iter().map(|replay| replay.rounds).sum();
            return vec![Replay { seed, skip: replays[0].skip, rounds, letter: None }];
        }
        replays
    }
}
