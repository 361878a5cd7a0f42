//! Round after round, with the score: games, the daily, review and the cards that a teacher set.
//!
//! Every front end sends an [`Input`] to [`Session::apply`] and paints [`Session::view`]. A session
//! is handed its decks, store, time and seed, and opens nothing itself.

mod bookmark;
mod closing;
mod course;
mod daily;
mod dealer;
mod fixed_run;
mod flashcard;
mod flipping;
mod game_options;
mod game_run;
mod games;
mod input;
mod learner;
mod learning;
mod record;
mod results;
mod review;
mod reviewing;
mod saver;
mod spelling;
mod view;

#[cfg(test)]
pub mod tests;

pub use bookmark::Bookmark;
use chrono::NaiveDate;
pub use closing::{Closing, ReviewEnd};
pub use course::Course;
pub use daily::{Daily, DailyOptions};
use dealer::Dealer;
use fixed_run::FixedRun;
pub use flashcard::{Back, Flashcard};
pub use game_options::{Conflict, GameOptions, Material};
pub use game_run::Replay;
use games::Games;
pub use input::{Input, Shortcut};
use learning::Learning;
pub use record::Record;
use results::RoundResult;
pub use results::{Credit, Score, ShownCard};
use review::Review;
pub use review::{ReviewDecks, ReviewOptions, notices_of};
pub use saver::{Environment, Notice, ProgressStorage, Saver};
pub use spelling::{fair_guesses, for_dictation, is_dictated, is_spelling_list};
pub use view::{Briefing, DeckName, Phase, Progress, Subject, View};

use crate::decks::{DeckError, LoadedDeck};
use crate::engine::moves::{Event, Move, Refusal};
use crate::engine::round::{Round, is_quit};
use crate::engine::saying::Saying;
use crate::engine::series::NoSuchLetter;
use crate::engine::settings::{AnswerBy, Game};
use crate::engine::solver::coach::Analysis;
use crate::engine::view::Outcome;
use crate::progress::schedule::Grade;

/// Rounds, one after another.
pub struct Session {
    dealer: Box<dyn Dealer>,
    phase: Phase<Round>,
    /// What the current round is part of.
    briefing: Briefing,
    /// How far the session had got when the current round began.
    progress: Progress,
    /// How many rounds have begun.
    round_number: u64,
    /// What the last input in the current round did.
    event: Option<Event>,
    /// Whether the player has chosen how to answer.
    has_chosen: bool,
    /// Every round that has ended, in order.
    results: Vec<RoundResult>,
}

impl Session {
    /// Rounds of one game.
    pub fn game(
        options: GameOptions,
        material: Material,
        environment: Environment,
    ) -> Result<Self, DeckError> {
        if options.settings.answer_by == AnswerBy::Learn {
            return Ok(Self::start(Box::new(Learning::new(options, material, environment)?)));
        }
        let games = Games::single(options, material, environment)?;
        Ok(Self::start(Box::new(games)))
    }

    /// The daily of a date, on a `list` or else on the built-in decks.
    pub fn daily(
        date: NaiveDate,
        list: Option<LoadedDeck>,
        options: &DailyOptions,
        environment: Environment,
    ) -> Result<Self, DeckError> {
        let mut games = Games::daily(date, list, options, environment)?;
        let results = if options.resumes { games.pass_over_played() } else { Vec::new() };
        Ok(Self { results, ..Self::start(Box::new(games)) })
    }

    /// A review. `progress` hears how much of an Anki package's log has been taken over.
    pub fn review(
        options: ReviewOptions,
        decks: ReviewDecks,
        environment: Environment,
        progress: &dyn Fn(usize, usize),
    ) -> Self {
        Self::start(Box::new(Review::new(options, decks, environment, progress)))
    }

    /// Rounds on `count` cards, each of which `round_at` makes from its place. Nothing is saved.
    pub fn fixed(
        briefing: Briefing,
        count: usize,
        round_at: impl Fn(usize) -> Round + Send + 'static,
    ) -> Self {
        Self::start(Box::new(FixedRun::new(briefing, count, Box::new(round_at))))
    }

    /// A session at its first round, or finished already if there is none.
    fn start(dealer: Box<dyn Dealer>) -> Self {
        let mut session = Self {
            briefing: dealer.briefing(),
            progress: dealer.progress(),
            dealer,
            phase: Phase::Finished,
            round_number: 0,
            event: None,
            has_chosen: false,
            results: Vec::new(),
        };
        session.advance();
        session
    }

    /// Applies an input. A round that it ends is saved before this returns. If the event is a
    /// refusal, the game is as it was.
    pub fn apply(&mut self, input: Input) -> Event {
        match (&self.phase, input) {
            // The last card of a review must be as easy to take back as any other.
            (_, Input::Undo) => self.undo(),
            (Phase::Finished, _) => Event::Refused(Refusal::RoundOver),
            (_, Input::Line(line)) => self.take_line(&line),
            (_, Input::Answer(line)) => self.play(Move::Guess(line)),
            (_, Input::AnswerBy(way)) => self.choose(way),
            // A second Enter must not pass an answer that was typed and did not match.
            (Phase::Flashcard(card), Input::Next) if !card.typed().is_empty() => {
                self.remember(Event::Refused(Refusal::NotAGrade))
            }
            (Phase::Flashcard(card), Input::Next) if card.back.is_some() => self.grade(Grade::Good),
            (_, Input::Flip) | (Phase::Flashcard(_), Input::Next | Input::GiveUp) => self.flip(""),
            (_, Input::Grade(grade)) => self.grade(grade),
            (_, Input::GiveUp) => self.play(Move::GiveUp),
            (_, Input::Overrule) => self.overrule(),
            (_, Input::Easy) => self.make_easy(),
            (_, Input::Suspend) => self.suspend(),
            (Phase::Guessing(_), Input::Quit) => self.play(Move::Quit),
            (_, Input::Quit) => self.finish(),
            (Phase::Teaching(_) | Phase::RoundOver(_), Input::Next) => {
                self.advance();
                Event::MovedOn
            }
            (Phase::Choosing(_) | Phase::Guessing(_), Input::Next) => {
                Event::Refused(Refusal::RoundNotOver)
            }
        }
    }

    /// Does what a typed line means in the current phase.
    fn take_line(&mut self, line: &str) -> Event {
        if let Some(input) = self.shortcut_in(line) {
            let event = self.apply(input);
            return self.remember(event);
        }
        match &self.phase {
            Phase::Choosing(_) | Phase::Teaching(_) if is_quit(line.trim()) => self.finish(),
            Phase::Choosing(_) => self.deal(line),
            Phase::Teaching(_) => self.apply(Input::Next),
            Phase::Flashcard(_) => self.take_line_for_flashcard(line),
            Phase::Guessing(round) => self.play(round.read(line)),
            Phase::RoundOver(_) | Phase::Finished => Event::Refused(Refusal::RoundOver),
        }
    }

    /// Whether the player may choose how to answer, and has neither done that nor answered yet.
    pub fn awaits_way(&self) -> bool {
        let is_untouched =
            matches!(&self.phase, Phase::Guessing(round) if round.events().is_empty());
        let is_at_start = self.round_number == 1 && is_untouched && !self.has_chosen;
        is_at_start && self.briefing.settings.answer_by == AnswerBy::Any
    }

    /// Takes the player's way to answer. It never changes within a round, whose options they may have seen.
    fn choose(&mut self, way: AnswerBy) -> Event {
        let is_between_rounds = matches!(self.phase, Phase::RoundOver(_));
        let may_change = is_between_rounds && self.briefing.settings.answer_by == AnswerBy::Any;
        if !AnswerBy::WAYS.contains(&way) || !(self.awaits_way() || may_change) {
            return Event::Refused(Refusal::RoundNotOver);
        }
        self.has_chosen = true;
        self.dealer.choose(way);
        if is_between_rounds { self.apply(Input::Next) } else { self.deal("") }
    }

    /// Begins the next round, or finishes if there is none.
    fn advance(&mut self) {
        if !self.has_next() {
            self.finish();
            return;
        }
        self.round_number += 1;
        self.briefing = self.dealer.briefing();
        self.progress = self.dealer.progress();
        self.event = None;
        let consonants = self.dealer.consonants();
        if let Some(card) = self.dealer.teach() {
            self.phase = Phase::Teaching(card);
        } else if consonants.is_empty() {
            self.deal("");
        } else {
            self.phase = Phase::Choosing(consonants);
        }
    }

    /// Ends the session. A round that is being played does not count, and its answer is not shown.
    pub fn finish(&mut self) -> Event {
        self.phase = Phase::Finished;
        self.event = None;
        Event::MovedOn
    }

    /// Deals the round. `consonant` counts only where one was asked for.
    fn deal(&mut self, consonant: &str) -> Event {
        match self.dealer.deal(consonant) {
            Ok(round) => {
                let review = self.dealer.review().filter(|review| review.is_flashcard());
                let front = review.and_then(|review| review.front());
                self.phase = front.map_or(Phase::Guessing(round), Phase::Flashcard);
                self.event = None;
                Event::MovedOn
            }
            Err(NoSuchLetter) => {
                self.remember(Event::Refused(Refusal::NotAConsonant(self.dealer.consonants())))
            }
        }
    }

    /// Applies a move to the round that is being played, and scores and saves it if it ends.
    fn play(&mut self, played: Move) -> Event {
        let Phase::Guessing(round) = &mut self.phase else {
            return Event::Refused(Refusal::RoundOver);
        };
        let event = round.play(played);
        if let Event::Marked { typed, right: false, .. } = &event
            && !typed.is_empty()
            && self.dealer.review().is_some_and(|review| review.asks_for_grade())
        {
            return self.flip(typed);
        }
        if let Some(outcome) = round.outcome() {
            let mut result = RoundResult::of(round, outcome);
            // A quit must still end this session, and only this session's may.
            if let Some(first) = self.dealer.save(round).filter(|_| outcome != Outcome::Quit) {
                result.outcome =
                    if first.outcome == Outcome::Won { Outcome::Won } else { Outcome::Lost };
                result.missed = first.missed;
            }
            self.end_round(result);
        }
        self.remember(event)
    }

    /// Ends the current round with a result.
    fn end_round(&mut self, result: RoundResult) {
        self.dealer.note(result.missed);
        self.results.push(result);
        self.phase.end_round();
    }

    /// Keeps an event for the view, and gives it back.
    fn remember(&mut self, event: Event) -> Event {
        self.event = Some(event.clone());
        event
    }

    /// Whether another round follows this one. None follows one that was quit.
    fn has_next(&self) -> bool {
        let has_quit = self.results.last().is_some_and(|last| last.outcome == Outcome::Quit);
        !has_quit && self.dealer.has_next()
    }

    /// The current round, if it is a finished puzzle, which the coach can go over.
    fn finished_puzzle(&self) -> Option<&Round> {
        match &self.phase {
            Phase::RoundOver(round) if round.game() == Game::Puzzle => Some(round),
            _ => None,
        }
    }

    /// What the session is waiting for.
    pub fn phase(&self) -> Phase {
        match &self.phase {
            Phase::Choosing(consonants) => Phase::Choosing(consonants.clone()),
            Phase::Teaching(card) => Phase::Teaching(card.clone()),
            Phase::Flashcard(card) => Phase::Flashcard(card.clone()),
            Phase::Guessing(round) => Phase::Guessing(round.view()),
            Phase::RoundOver(round) => Phase::RoundOver(round.view()),
            Phase::Finished => Phase::Finished,
        }
    }

    /// Whether it is waiting for nothing more.
    pub fn is_finished(&self) -> bool {
        matches!(self.phase, Phase::Finished)
    }

    /// Whether a typed line would quit the round that is being played.
    pub fn would_quit(&self, line: &str) -> bool {
        matches!(&self.phase, Phase::Guessing(round) if round.read(line) == Move::Quit)
    }

    /// All that a front end may show now.
    pub fn view(&self) -> View {
        View {
            phase: self.phase(),
            briefing: self.briefing.clone(),
            progress: if self.dealer.review().is_some() {
                self.dealer.progress()
            } else {
                self.progress
            },
            round_number: self.round_number,
            event: self.event.clone(),
            score: self.score(),
            has_next: self.has_next(),
            shortcuts: self.shortcuts(),
            is_leech: self.dealer.review().is_some_and(|review| review.is_leech()),
            has_coach: self.finished_puzzle().is_some(),
        }
    }

    /// The cards that have been missed, each once. A review has none, since its cards come back.
    pub fn missed_cards(&self) -> Vec<ShownCard> {
        let mut seen = hashbrown::HashSet::new();
        let missed = self.results.iter().filter(|result| result.missed);
        let cards = missed.filter_map(|result| self.dealer.to_practise(result));
        cards.filter(|card| seen.insert(card.answer.clone())).collect()
    }

    /// What a voice may say now: a word that is dictated, or whose round is over.
    pub fn to_say(&self) -> Option<Saying> {
        match &self.phase {
            Phase::Guessing(round) if !round.is_dictated() => None,
            Phase::Guessing(round) | Phase::RoundOver(round) => {
                Some(Saying::of(round.deck(), round.card()))
            }
            Phase::Choosing(_) | Phase::Teaching(_) | Phase::Flashcard(_) | Phase::Finished => None,
        }
    }

    /// The running score.
    pub fn score(&self) -> Score {
        Score::of(
            self.results.iter().filter_map(|result| Credit::of(result.outcome, result.missed)),
        )
    }

    /// The coach's analysis of the puzzle that has just ended.
    pub fn coach(&self) -> Option<Analysis> {
        self.dealer.coach(self.finished_puzzle()?)
    }

    /// How to deal again the rounds that have been dealt.
    pub fn replays(&self) -> Vec<Replay> {
        self.dealer.replays()
    }

    /// The result of the daily, or where the review stands.
    pub fn closing(&mut self) -> Option<Closing> {
        self.dealer.closing()
    }

    /// Whatever the player has not yet been told about their saved progress.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.dealer.take_notices()
    }
}
