//! Games one after another: a single one, or the daily's three.

use chrono::NaiveDate;

use super::daily::{Daily, DailyOptions};
use super::game_options::{GameOptions, Material};
use super::game_run::{GameRun, Replay};
use super::saver::{Environment, Notice};
use super::view::Progress;
use crate::decks::{DeckError, LoadedDeck};
use crate::engine::round::Round;
use crate::engine::series::NoSuchLetter;
use crate::progress::dailies::DailyRound;

/// Games one after another.
pub struct Games {
    /// The daily that they are, if they are one.
    pub daily: Option<Daily>,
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
        Ok(Self { daily: None, environment, runs: vec![run] })
    }

    /// The daily of a date, on a `list` or else on the built-in decks.
    pub fn daily(
        date: NaiveDate,
        list: Option<LoadedDeck>,
        options: &DailyOptions,
        mut environment: Environment,
    ) -> Result<Self, DeckError> {
        let daily = Daily::of(date, list.as_ref().map(|list| &*list.deck), &mut environment.saver);
        if !daily.played.is_empty() {
            environment.saver.notify(Notice::DailyPlayed { is_over: daily.is_over() });
        }
        let mut runs = daily.runs(list, options, &mut environment)?;
        if options.resumes && !daily.is_over() {
            let played = (0..).take_while(|place| daily.played.contains_key(place)).count();
            for run in runs[..played].iter_mut() {
                run.dealt = 1;
            }
        }
        Ok(Self { daily: Some(daily), environment, runs })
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

    /// Saves the latest round. If it is of a daily, and was played elsewhere meanwhile, gives that result.
    pub fn save(&mut self, round: &Round) -> Option<DailyRound> {
        let place = self.latest_place();
        match &mut self.daily {
            Some(daily) => daily.save(place, &self.runs[place], round, &mut self.environment),
            None => {
                self.runs[place].save(round, &mut self.environment);
                None
            }
        }
    }

    /// How to deal the same rounds again. The daily needs only its date.
    pub fn replays(&self) -> Vec<Replay> {
        if self.daily.is_some() { Vec::new() } else { self.runs[0].replays() }
    }
}
