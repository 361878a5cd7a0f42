//! Games one after another: a single one, or the daily's three.

use std::sync::Arc;

use jiff::civil::{self, Date};

use super::game_options::{GameOptions, Material};
use super::game_run::{GameRun, Replay};
use super::saver::Environment;
use super::view::Progress;
use crate::decks::DeckError;
use crate::decks::builtin::Builtin;
use crate::engine::round::Round;
use crate::engine::series::{ANY_LETTER, NoSuchLetter};
use crate::engine::settings::Game;

/// The seed of every daily. The date only moves along its order, so that no card comes back
/// before its deck is used up.
const DAILY_SEED: u64 = 20_261_225;

/// The daily's games. A new game must not join them, or past dates would change.
pub const DAILY_GAMES: [Game; 3] = [Game::Puzzle, Game::Quiz, Game::Title];

/// Games one after another.
pub struct Games {
    /// The date, if these are a daily.
    pub daily_date: Option<Date>,
    /// Where their rounds are saved.
    pub environment: Environment,
    /// At least one.
    runs: Vec<GameRun>,
}

impl Games {
    /// One game.
    pub fn single(
        options: GameOptions,
        material: Material,
        mut environment: Environment,
    ) -> Result<Self, DeckError> {
        let run = GameRun::new(options, material, &mut environment)?;
        Ok(Self { daily_date: None, environment, runs: vec![run] })
    }

    /// One round of each game, the same for everyone on a date.
    pub fn daily(
        date: Date,
        instructions: Option<Arc<str>>,
        mut environment: Environment,
    ) -> Result<Self, DeckError> {
        let days = date.duration_since(civil::date(0, 1, 1)).as_hours() / 24;
        let mut runs = Vec::new();
        for game in DAILY_GAMES {
            let options = GameOptions {
                seed: Some(DAILY_SEED),
                skip: Some(days.unsigned_abs()),
                rounds: Some(1),
                letter: Some(ANY_LETTER.to_owned()),
                ..GameOptions::usual(game)
            };
            let mut material = Material::of(Builtin::of(game).load_whole());
            material.instructions = instructions.clone();
            runs.push(GameRun::new(options, material, &mut environment)?);
        }
        Ok(Self { daily_date: Some(date), environment, runs })
    }

    /// Whether there is another round to deal.
    pub fn has_next(&self) -> bool {
        !self.next_run().is_done()
    }

    /// The place of the first game that has rounds left, or else of the last game.
    fn next_place(&self) -> usize {
        self.runs.iter().position(|run| !run.is_done()).unwrap_or(self.runs.len() - 1)
    }

    /// The place of the game that dealt the latest round.
    fn latest_place(&self) -> usize {
        self.runs.iter().rposition(|run| run.dealt > 0).unwrap_or(0)
    }

    /// The game of the next round.
    pub fn next_run(&self) -> &GameRun {
        &self.runs[self.next_place()]
    }

    /// The game of the latest round.
    pub fn latest_run(&self) -> &GameRun {
        &self.runs[self.latest_place()]
    }

    /// The number of the next round, and how many there are.
    pub fn progress(&self) -> Progress {
        let dealt: u64 = self.runs.iter().map(|run| run.dealt).sum();
        Progress::Round(dealt + 1, self.runs.iter().map(|run| run.options.rounds).sum())
    }

    /// Deals the next round, with the consonant if one was asked for.
    pub fn deal(&mut self, consonant: &str) -> Result<Round, NoSuchLetter> {
        let place = self.next_place();
        self.runs[place].deal(consonant)
    }

    /// Saves the latest round.
    pub fn save(&mut self, round: &Round) {
        self.runs[self.latest_place()].save(round, &mut self.environment);
    }

    /// How to deal the same rounds again. The daily needs only its date.
    pub fn replays(&self) -> Vec<Replay> {
        if self.daily_date.is_some() { Vec::new() } else { self.runs[0].replays() }
    }
}
