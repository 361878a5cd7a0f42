//! A player's time at the terminal: round after round, with the score. It joins the pure engine
//! to decks on disk, and both terminal front ends drive it.

mod daily;
mod dictionary;
mod plan;
mod stage;

use std::fmt;

use anyhow::Result;
pub use dictionary::lexicon;
use jiff::civil::Date;
pub use plan::{Plan, quoted};
use stage::Stage;
pub use stage::deck_notices;

use crate::engine::moves::{Action, Event, Refusal};
use crate::engine::round::Round;
use crate::engine::series::NoSuchLetter;
use crate::engine::settings::{Game, Settings};
use crate::engine::solver::coach;
use crate::engine::view::{Outcome, View};
use crate::library::Source;

/// Options that cannot work. It is the one error that ends with status 2.
#[derive(Debug)]
pub struct Misuse(pub String);

impl fmt::Display for Misuse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Misuse {}

/// What a player picks from a menu.
#[derive(Clone)]
pub enum Choice {
    /// A game, on a deck or on its own.
    Game(Game, Option<Source>),
    /// Today's daily.
    Daily,
}

/// What a game's instructions are made from.
#[derive(Clone)]
pub struct Briefing {
    /// The game and its rules.
    pub settings: Settings,
    /// Word Puzzle's instructions.
    pub instructions: Option<String>,
    /// Whether the puzzle changes its word.
    pub evil: bool,
}

/// The rounds that were played to their end.
#[derive(Clone, Copy, Default)]
pub struct Score {
    /// How many were won.
    pub won: u64,
    /// How many there were.
    pub played: u64,
}

/// What a player takes away from a sitting.
pub enum Closing {
    /// The daily's date, and how each of its rounds ended.
    Daily(Date, Vec<View>),
    /// Commands that deal the same rounds again.
    Replay(Vec<String>),
}

/// Rounds, one after another.
pub struct Sitting {
    stages: Vec<Stage>,
    /// The stage of the current round.
    stage: usize,
    round: Option<Round>,
    daily: Option<(Date, Vec<View>)>,
    score: Score,
    notices: Vec<String>,
}

impl Sitting {
    /// Rounds of one game.
    pub fn game(plan: Plan) -> Result<Self> {
        Self::of(vec![plan])
    }

    /// The daily of a date.
    pub fn daily(day: Date) -> Result<Self> {
        Ok(Self { daily: Some((day, Vec::new())), ..Self::of(daily::plans(day).into())? })
    }

    /// Each of `plans` in turn. There is at least one.
    fn of(plans: Vec<Plan>) -> Result<Self> {
        let mut notices = Vec::new();
        let stages =
            plans.into_iter().map(|plan| Stage::new(plan, &mut notices)).collect::<Result<_>>()?;
        Ok(Self { stages, stage: 0, round: None, daily: None, score: Score::default(), notices })
    }

    /// The stage that the next round comes from, unless the sitting is over.
    fn next_stage(&self) -> Option<usize> {
        let quit = self.round.as_ref().and_then(Round::outcome) == Some(Outcome::Quit);
        self.stages.iter().position(|stage| !stage.is_done()).filter(|_| !quit)
    }

    /// Whether there is another round to deal.
    pub fn has_next(&self) -> bool {
        self.next_stage().is_some()
    }

    /// The next round's game, and whether that round is the game's first.
    pub fn briefing(&self) -> (Briefing, bool) {
        let stage = &self.stages[self.next_stage().unwrap_or(self.stage)];
        (
            Briefing {
                settings: stage.plan.settings,
                instructions: stage.instructions.clone(),
                evil: stage.plan.evil,
            },
            stage.dealt == 0,
        )
    }

    /// The consonants that the player must choose from before the next round, if any.
    pub fn consonants(&self) -> Vec<String> {
        self.next_stage().map(|at| self.stages[at].series.consonants()).unwrap_or_default()
    }

    /// Deals the next round, with the consonant if one was asked for.
    pub fn deal(&mut self, consonant: &str) -> Result<(), NoSuchLetter> {
        self.stage = self.next_stage().ok_or(NoSuchLetter)?;
        self.round = Some(self.stages[self.stage].deal(consonant)?);
        Ok(())
    }

    /// The latest round.
    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    /// Applies a typed line to the current round.
    pub fn submit(&mut self, line: &str) -> Event {
        let action = self.round.as_ref().map_or(Action::Quit, |round| round.read(line));
        self.play(action)
    }

    /// Applies an action to the current round.
    pub fn play(&mut self, action: Action) -> Event {
        let Some(round) = self.round.as_mut().filter(|round| round.outcome().is_none()) else {
            return Event::Refused(Refusal::RoundOver);
        };
        let event = round.play(action);
        if let Some(outcome) = round.outcome() {
            self.score.won += u64::from(outcome == Outcome::Won);
            self.score.played += u64::from(outcome != Outcome::Quit);
            if let Some((_, views)) = &mut self.daily {
                views.push(round.view());
            }
        }
        event
    }

    /// Whether the latest round is a finished puzzle, which the coach can go over.
    pub fn has_coach(&self) -> bool {
        self.round.as_ref().is_some_and(|round| round.outcome().is_some())
            && self.stages[self.stage].plan.settings.game == Game::Puzzle
    }

    /// The coach's account of the latest round, if it has one.
    pub fn coach(&self) -> Result<Option<coach::Review>> {
        let Some(round) = self.round.as_ref().filter(|_| self.has_coach()) else { return Ok(None) };
        let Stage { plan, loaded, .. } = &self.stages[self.stage];
        let lexicon = lexicon(loaded, plan.dictionary.as_ref())?;
        Ok(Some(coach::review(
            &lexicon,
            &loaded.deck.word(round.card()),
            plan.settings.guesses,
            round.events(),
        )))
    }

    /// What the current deck is called.
    pub fn deck_name(&self) -> &str {
        &self.stages[self.stage].loaded.deck.name
    }

    /// How many rounds there are in all, if that is fixed.
    pub fn rounds(&self) -> Option<u64> {
        self.stages.iter().map(|stage| stage.plan.rounds).sum()
    }

    /// The running score.
    pub fn score(&self) -> Score {
        self.score
    }

    /// Whatever the player has not yet been told about files.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// What the player takes away.
    pub fn closing(&self) -> Closing {
        match &self.daily {
            Some((day, views)) => Closing::Daily(*day, views.clone()),
            None => Closing::Replay(self.stages[0].plan.replay_commands(&self.stages[0].series)),
        }
    }
}
