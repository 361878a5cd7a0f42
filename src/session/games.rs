//! Games one after another: a single one, or the daily's three.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::closing::Closing;
use super::daily::{Daily, DailyOptions};
use super::dealer::Dealer;
use super::game_options::{GameOptions, Material};
use super::game_run::{GameRun, Replay};
use super::results::{RoundResult, ShownCard};
use super::saver::{Environment, Notice};
use super::view::{Briefing, Progress};
use crate::decks::{DeckError, LoadedDeck};
use crate::engine::round::Round;
use crate::engine::series::{NoSuchLetter, Position};
use crate::engine::solver::coach::Analysis;
use crate::engine::view::Outcome;
use crate::progress::dailies::DailyRound;

/// How far one of the games has got.
#[derive(Deserialize, Serialize)]
struct Place {
    /// The fingerprint of its cards.
    cards: u32,
    dealt: u64,
    position: Position,
}

/// Games one after another.
pub struct Games {
    /// The daily that they are, if they are one.
    daily: Option<Daily>,
    /// Where their rounds are saved.
    environment: Environment,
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
        let runs = daily.runs(list, options, &mut environment)?;
        Ok(Self { daily: Some(daily), environment, runs })
    }

    /// Passes over the rounds of a daily that was begun and not ended, and gives those that were won or lost.
    pub fn pass_over_played(&mut self) -> Vec<RoundResult> {
        let Some(daily) = self.daily.as_ref().filter(|daily| !daily.is_over()) else {
            return Vec::new();
        };
        let played = (0..).map_while(|place| daily.played.get(&place));
        let mut results = Vec::new();
        for (run, first) in self.runs.iter_mut().zip(played) {
            if let Ok(round) = run.deal("")
                && first.outcome != Outcome::Quit
            {
                results.push(RoundResult {
                    missed: first.missed,
                    ..RoundResult::of(&round, first.outcome)
                });
            }
        }
        results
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
    fn next_run(&self) -> &GameRun {
        &self.runs[self.next_place()]
    }

    /// The game of the latest round.
    fn latest_run(&self) -> &GameRun {
        &self.runs[self.latest_place()]
    }
}

impl Dealer for Games {
    fn has_next(&self) -> bool {
        !self.next_run().is_done()
    }

    fn briefing(&self) -> Briefing {
        self.next_run().briefing()
    }

    fn progress(&self) -> Progress {
        let dealt: u64 = self.runs.iter().map(|run| run.dealt).sum();
        Progress::Round(dealt + 1, self.runs.iter().map(|run| run.options.rounds).sum())
    }

    fn deal(&mut self, consonant: &str) -> Result<Round, NoSuchLetter> {
        let place = self.next_place();
        self.runs[place].deal(consonant)
    }

    fn consonants(&self) -> Vec<String> {
        self.next_run().consonants()
    }

    fn save(&mut self, round: &Round) -> Option<DailyRound> {
        let place = self.latest_place();
        match &mut self.daily {
            Some(daily) => daily.save(place, &self.runs[place], round, &mut self.environment),
            None => {
                self.runs[place].save(round, &mut self.environment);
                None
            }
        }
    }

    fn to_practise(&self, missed: &RoundResult) -> Option<ShownCard> {
        let run = self.runs.iter().find(|run| run.options.settings.game == missed.game)?;
        Some(ShownCard::of(&run.material.loaded.deck, missed.card, run.options.settings))
    }

    fn coach(&self, round: &Round) -> Option<Analysis> {
        Some(self.latest_run().coach(round))
    }

    fn replays(&self) -> Vec<Replay> {
        // The daily needs only its date.
        if self.daily.is_some() { Vec::new() } else { self.runs[0].replays() }
    }

    fn closing(&mut self) -> Option<Closing> {
        self.daily.clone().map(Closing::Daily)
    }

    fn place(&self) -> Value {
        let place = |run: &GameRun| Place {
            cards: run.material.loaded.deck.fingerprint(),
            dealt: run.dealt,
            position: run.series.position(),
        };
        serde_json::to_value(self.runs.iter().map(place).collect::<Vec<_>>()).unwrap_or_default()
    }

    fn go_to(&mut self, place: &Value) -> bool {
        let places = Vec::<Place>::deserialize(place).unwrap_or_default();
        let cards = self.runs.iter().map(|run| run.material.loaded.deck.fingerprint());
        if !cards.eq(places.iter().map(|place| place.cards)) {
            return false;
        }
        for (run, place) in self.runs.iter_mut().zip(places) {
            run.dealt = place.dealt;
            run.series.go_to(&place.position);
        }
        true
    }

    fn latest_round(&self) -> Option<(Round, Briefing)> {
        let run = self.latest_run();
        Some((run.as_played(run.series.latest_round()), run.briefing()))
    }

    fn take_notices(&mut self) -> Vec<Notice> {
        self.environment.saver.take_notices()
    }
}
