//! A player's time at the terminal: round after round, with the score. It joins the pure engine
//! to decks and progress on disk, and both terminal front ends drive it.

mod daily;
mod dictionary;
mod game_options;
mod game_run;
mod review;
mod saver;
mod status;

use anyhow::Result;
pub use daily::GAMES as DAILY_GAMES;
pub use dictionary::lexicon;
pub use game_options::{Choice, GameOptions, Misuse, quoted};
use game_run::GameRun;
pub use game_run::{deal_ahead, deck_notices, random_number};
use jiff::civil::Date;
use review::Review;
pub use review::ReviewOptions;
use saver::Saver;
pub use saver::due_count;
pub use status::{Briefing, Closing, Progress, Score};

use crate::engine::moves::{Action, Event, Refusal};
use crate::engine::round::Round;
use crate::engine::series::NoSuchLetter;
use crate::engine::settings::Game;
use crate::engine::solver::coach;
use crate::engine::view::{Outcome, RoundView};
use crate::progress::day::date_of;

/// What a learner types to say "I was right".
pub const OVERRULE: &str = "!";

/// Where the rounds come from.
enum Dealer {
    /// One game after another. There is at least one.
    Games(Vec<GameRun>),
    /// A learner's queue.
    Review(Box<Review>),
}

/// The game of the latest round.
fn latest(runs: &[GameRun]) -> Option<&GameRun> {
    runs.iter().rfind(|run| run.dealt > 0)
}

/// Rounds, one after another.
pub struct Session {
    dealer: Dealer,
    round: Option<Round>,
    /// The daily's date, and its finished rounds.
    daily: Option<(Date, Vec<RoundView>)>,
    score: Score,
    /// Whether the round that finished last was won.
    won_last: bool,
    saver: Saver,
}

impl Session {
    /// Rounds of one game.
    pub fn game(plan: GameOptions, saves: bool) -> Result<Self> {
        Self::start(saves, |saver| Ok(Dealer::Games(vec![GameRun::new(plan, saver)?])))
    }

    /// The daily of a date.
    pub fn daily(day: Date, saves: bool) -> Result<Self> {
        let runs = |saver: &mut Saver| {
            daily::plans(day)
                .into_iter()
                .map(|plan| GameRun::new(plan, saver))
                .collect::<Result<_>>()
        };
        Ok(Self {
            daily: Some((day, Vec::new())),
            ..Self::start(saves, |saver| runs(saver).map(Dealer::Games))?
        })
    }

    /// A review.
    pub fn review(plan: ReviewOptions, saves: bool) -> Result<Self> {
        Self::start(saves, |saver| Ok(Dealer::Review(Box::new(Review::new(plan, saver)?))))
    }

    /// A session before its first deal.
    fn start(saves: bool, dealer: impl FnOnce(&mut Saver) -> Result<Dealer>) -> Result<Self> {
        let mut saver = Saver::new(saves);
        Ok(Self {
            dealer: dealer(&mut saver)?,
            round: None,
            daily: None,
            score: Score::default(),
            won_last: false,
            saver,
        })
    }

    /// The games, which a review has none of.
    fn runs(&self) -> &[GameRun] {
        match &self.dealer {
            Dealer::Games(runs) => runs,
            Dealer::Review(_) => &[],
        }
    }

    /// The game of the next round.
    fn next_run(&self) -> Option<&GameRun> {
        self.runs().iter().find(|run| !run.is_done())
    }

    /// Whether there is another round to deal.
    pub fn has_next(&self) -> bool {
        let more = match &self.dealer {
            Dealer::Games(_) => self.next_run().is_some(),
            Dealer::Review(review) => review.has_next(),
        };
        more && self.round.as_ref().and_then(Round::outcome) != Some(Outcome::Quit)
    }

    /// The next round's game, and whether that round is the game's first.
    pub fn briefing(&self) -> (Briefing, bool) {
        match &self.dealer {
            Dealer::Games(runs) => {
                let run = self.next_run().unwrap_or(&runs[0]);
                (run.briefing(), run.dealt == 0)
            }
            Dealer::Review(review) => (
                Briefing {
                    settings: review.plan.settings,
                    instructions: None,
                    deck: None,
                    evil: false,
                    review: Some(review.opening),
                },
                review.dealt == 0,
            ),
        }
    }

    /// The consonants that the player must choose from before the next round, if any.
    pub fn consonants(&self) -> Vec<String> {
        self.next_run().map(|run| run.series.consonants()).unwrap_or_default()
    }

    /// Deals the next round, with the consonant if one was asked for.
    pub fn deal(&mut self, consonant: &str) -> Result<(), NoSuchLetter> {
        self.round = Some(match &mut self.dealer {
            Dealer::Games(runs) => {
                runs.iter_mut().find(|run| !run.is_done()).ok_or(NoSuchLetter)?.deal(consonant)?
            }
            Dealer::Review(review) => review.deal().ok_or(NoSuchLetter)?,
        });
        Ok(())
    }

    /// The latest round, unless it has been withdrawn.
    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    /// Applies a typed line to the current round.
    pub fn submit(&mut self, line: &str) -> Event {
        if line.trim() == OVERRULE && matches!(self.dealer, Dealer::Review(_)) {
            return self.overrule();
        }
        let action = self.round.as_ref().map_or(Action::Quit, |round| round.read(line));
        self.play(action)
    }

    /// Applies an action to the current round. If that ends it, it is saved before this returns.
    pub fn play(&mut self, action: Action) -> Event {
        let Some(round) = self.round.as_mut().filter(|round| round.outcome().is_none()) else {
            return Event::Refused(Refusal::RoundOver);
        };
        let event = round.play(action);
        let Some(outcome) = round.outcome() else { return event };
        self.won_last = outcome == Outcome::Won;
        self.score.won += u64::from(self.won_last);
        self.score.played += u64::from(outcome != Outcome::Quit);
        if let Some((_, views)) = &mut self.daily {
            views.push(round.view());
        }
        match &mut self.dealer {
            Dealer::Games(runs) => {
                if let Some(run) = latest(runs) {
                    run.save(round, &mut self.saver);
                }
            }
            Dealer::Review(_) if outcome == Outcome::Quit => {}
            Dealer::Review(review) => review.grade(round, &mut self.saver),
        }
        event
    }

    /// Whether the current round is still going, and has marked an answer wrong.
    fn has_missed(&self) -> bool {
        let going = self.round.as_ref().filter(|round| round.outcome().is_none());
        going.is_some_and(|round| round.events().iter().any(|event| event.guess().is_some()))
    }

    /// Whether there is a verdict that "I was right" would correct.
    pub fn can_overrule(&self) -> bool {
        let Dealer::Review(review) = &self.dealer else { return false };
        self.has_missed() || review.can_overrule()
    }

    /// Corrects the last verdict, in this round or the one before, so that its card is Good.
    fn overrule(&mut self) -> Event {
        if self.has_missed() {
            return self.play(Action::Overrule);
        }
        match &mut self.dealer {
            Dealer::Review(review) if review.can_overrule() => {
                if review.overrule(&mut self.saver) {
                    self.round = None;
                }
                self.score.won += u64::from(!std::mem::replace(&mut self.won_last, true));
                Event::Overruled
            }
            _ => Event::Refused(Refusal::NoVerdict),
        }
    }

    /// Whether the latest round is a finished puzzle, which the coach can go over.
    pub fn has_coach(&self) -> bool {
        self.round
            .as_ref()
            .is_some_and(|round| round.outcome().is_some() && round.game() == Game::Puzzle)
    }

    /// The coach's account of the latest round, if it has one.
    pub fn coach(&self) -> Result<Option<coach::Analysis>> {
        let latest = latest(self.runs()).zip(self.round.as_ref()).filter(|_| self.has_coach());
        latest.map(|(run, round)| run.coach(round)).transpose()
    }

    /// How far the session has got, counting the round about to be played.
    pub fn progress(&self) -> Progress {
        match &self.dealer {
            Dealer::Games(runs) => {
                Progress::Round(self.score.played + 1, runs.iter().map(|run| run.plan.rounds).sum())
            }
            Dealer::Review(review) => Progress::CardsLeft(review.left()),
        }
    }

    /// The running score.
    pub fn score(&self) -> Score {
        self.score
    }

    /// Whatever the player has not yet been told about files.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.saver.notices)
    }

    /// What the player takes away.
    pub fn closing(&mut self) -> Closing {
        match (&self.dealer, &self.daily) {
            (_, Some((day, views))) => Closing::Daily(*day, views.clone()),
            (Dealer::Games(runs), None) => Closing::Replay(runs[0].replay_commands()),
            (Dealer::Review(review), None) => Closing::Review {
                left: review.left(),
                next: review.next_due(&mut self.saver).map(|(day, wait)| (date_of(day), wait)),
            },
        }
    }
}
