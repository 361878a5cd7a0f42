//! The daily: three rounds that are the same for everyone on a date, and count only once.

use std::sync::Arc;

use chrono::{Datelike, NaiveDate};

use super::game_options::{GameOptions, Material};
use super::game_run::GameRun;
use super::results::{Credit, Score};
use super::saver::{Environment, Notice, Saver};
use super::spelling::fair_guesses;
use super::view::DeckName;
use crate::decks::builtin::Builtin;
use crate::decks::{DeckError, LoadedDeck};
use crate::engine::deck::Deck;
use crate::engine::round::Round;
use crate::engine::series::ANY_LETTER;
use crate::engine::settings::{Game, Settings};
use crate::engine::view::Outcome;
use crate::progress::dailies::{DailyKey, DailyRound, DailyRounds};

/// The seed of every daily. The date only moves along its order, so that no card comes back
/// before its deck is used up.
const SEED: u64 = 20_261_225;

/// How a front end plays the daily.
#[derive(Default)]
pub struct DailyOptions {
    /// Instructions that replace Word Puzzle's own.
    pub instructions: Option<Arc<str>>,
    /// Whether one that was begun goes on from where it stopped.
    pub resumes: bool,
    /// Whether its list has pictures or sounds that can be shown.
    pub shows_media: bool,
    /// Whether its list is a spelling list in a browser, which dictates it and speaks gently.
    pub is_spelling: bool,
}

/// A daily, with as much of it as has been played.
#[derive(Clone)]
pub struct Daily {
    /// Which daily it is.
    pub key: DailyKey,
    /// Its list, unless it plays the built-in decks.
    pub list: Option<DeckName>,
    /// The game of each round.
    pub games: [Game; 3],
    /// The first result of each round that has one.
    pub played: DailyRounds,
    /// The places of the rounds that had one from the start.
    replayed: Vec<usize>,
}

impl Daily {
    /// The daily of a date, on a `list` or else on the built-in decks.
    pub fn of(date: NaiveDate, list: Option<&Deck>, saver: &mut Saver) -> Self {
        let key = DailyKey { date, list: list.map(Deck::fingerprint) };
        // Book Title on a list of single words would be a certain loss.
        let last = list.map_or(Game::Title, Game::suiting);
        let played = saver.read(|store| store.daily(key)).unwrap_or_default();
        Self {
            key,
            list: list.map(DeckName::of),
            games: [Game::Puzzle, Game::Quiz, last],
            replayed: played.keys().copied().collect(),
            played,
        }
    }

    /// Whether every round has been played.
    pub fn is_over(&self) -> bool {
        self.played.len() >= self.games.len()
    }

    /// The score of its first results.
    pub fn score(&self) -> Score {
        Score::of(self.played.values().filter_map(|round| Credit::of(round.outcome, round.missed)))
    }

    /// Its rounds, ready to deal. `list` is the one that it was made for.
    pub(super) fn runs(
        &self,
        list: Option<LoadedDeck>,
        options: &DailyOptions,
        environment: &mut Environment,
    ) -> Result<Vec<GameRun>, DeckError> {
        // The days since 0000-01-01.
        let days = u64::from((self.key.date.num_days_from_ce() + 365).unsigned_abs());
        // A list's daily is the same in a terminal, so pictures must not add to the cards that it deals from.
        let shows_media = options.shows_media
            && list.as_ref().is_some_and(|list| {
                let needs_media = |card| list.deck.needs_media(card);
                (0..list.deck.len()).all(|card| needs_media(card) == needs_media(0))
            });
        let instructions = &options.instructions;
        let mut runs = Vec::new();
        let mut taken = Vec::new();
        for (place, game) in (0..).zip(self.games) {
            let loaded = list.clone().unwrap_or_else(|| Builtin::of(game).load_whole());
            let options = GameOptions {
                settings: Settings {
                    guesses: fair_guesses(game, &loaded),
                    shows_media,
                    dictates: options.is_spelling,
                    is_gentle: options.is_spelling,
                    ..Settings::usual(game)
                },
                seed: Some(SEED),
                // One list gives three cards a day.
                skip: Some(if list.is_some() { days * 3 + place } else { days }),
                rounds: Some(1),
                letter: Some(ANY_LETTER.to_owned()),
                ..GameOptions::usual(game)
            };
            let material = Material { instructions: instructions.clone(), ..Material::of(loaded) };
            let mut run = GameRun::new(options, material, environment)?;
            if list.is_some() {
                taken.push(run.series.move_past(&taken));
            }
            runs.push(run);
        }
        Ok(runs)
    }

    /// Counts and saves the round at a place, unless that has been played before. If it was played elsewhere
    /// since this daily began, the player is told, and this gives that result.
    pub(super) fn save(
        &mut self,
        place: usize,
        run: &GameRun,
        round: &Round,
        environment: &mut Environment,
    ) -> Option<DailyRound> {
        let Environment { saver, clock, .. } = environment;
        let mut elsewhere = None;
        if saver.saves() {
            let key = self.key;
            if !self.replayed.contains(&place) {
                elsewhere = saver.read(|store| store.daily(key)).unwrap_or_default().remove(&place);
            }
            let loaded = &run.material.loaded;
            let saved = saver.write(|store| store.save_daily(key, place, loaded, round, clock()));
            self.played.extend(saved.unwrap_or_default());
        }
        self.played.entry(place).or_insert_with(|| DailyRound::of(round));
        let first = elsewhere?;
        saver.notify(Notice::RoundPlayedElsewhere { was_won: first.outcome == Outcome::Won });
        Some(first)
    }
}
