//! Where a session stands, so that another that is started in the same way can go on from there.
//!
//! The rounds that have ended are saved already, and are not played again. Only the moves of the current
//! one are, and that saves nothing.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::results::RoundResult;
use super::{Phase, Progress, Session};
use crate::engine::moves::Move;
use crate::engine::round::Round;

/// Where a session stands. The page stores this as JSON.
#[derive(Deserialize, Serialize)]
pub struct Bookmark {
    /// How far its dealer has got.
    place: Value,
    stage: Stage,
    /// The moves of its current round.
    moves: Vec<Move>,
    progress: Progress,
    is_first_round: bool,
    round_number: u64,
    results: Vec<RoundResult>,
}

impl Bookmark {
    /// Whether its round has had moves, and is not over.
    pub fn is_mid_round(&self) -> bool {
        matches!(self.stage, Stage::Guessing | Stage::Back) && !self.moves.is_empty()
    }
}

/// Which phase a session is in.
#[derive(Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Stage {
    Choosing,
    Teaching,
    Front,
    Back,
    Guessing,
    RoundOver,
    Finished,
}

impl Session {
    /// Where it stands.
    pub fn bookmark(&self) -> Bookmark {
        let (stage, moves) = match &self.phase {
            Phase::Choosing(_) => (Stage::Choosing, Vec::new()),
            Phase::Teaching(_) => (Stage::Teaching, Vec::new()),
            Phase::Flashcard(card) if card.back.is_none() => (Stage::Front, Vec::new()),
            Phase::Flashcard(card) => (Stage::Back, vec![Move::Guess(card.typed())]),
            Phase::Guessing(round) => (Stage::Guessing, round.moves().to_vec()),
            Phase::RoundOver(round) => (Stage::RoundOver, round.moves().to_vec()),
            Phase::Finished => (Stage::Finished, Vec::new()),
        };
        Bookmark {
            place: self.dealer.place(),
            stage,
            moves,
            progress: self.progress,
            is_first_round: self.briefing.is_first_round,
            round_number: self.round_number,
            results: self.results.clone(),
        }
    }

    /// Goes on from a bookmark, and says whether it could. If its cards have changed, it stays as it is.
    pub fn resume(&mut self, bookmark: &Bookmark) -> bool {
        if !self.dealer.go_to(&bookmark.place) {
            return false;
        }
        // The player heard these when the session began.
        self.take_notices();
        self.briefing = self.dealer.briefing();
        self.progress = bookmark.progress;
        self.round_number = bookmark.round_number;
        self.results.clone_from(&bookmark.results);
        self.event = None;
        self.phase = Phase::Finished;
        // The learner may have chosen to flip since.
        let flips = self.dealer.review().is_some_and(|review| review.is_flashcard());
        match bookmark.stage {
            Stage::Guessing if flips => {
                let card = self.dealer.review().and_then(|review| review.front());
                self.phase = card.map_or(Phase::Finished, Phase::Flashcard);
            }
            Stage::Choosing => self.phase = Phase::Choosing(self.dealer.consonants()),
            Stage::Teaching => {
                let card = self.dealer.taught();
                self.phase = card.map_or(Phase::Finished, Phase::Teaching);
            }
            Stage::Front | Stage::Back => {
                let card = self.dealer.review_mut().and_then(|review| match &bookmark.moves[..] {
                    [Move::Guess(typed)] => review.back(typed),
                    _ => review.front(),
                });
                self.phase = card.map_or(Phase::Finished, Phase::Flashcard);
            }
            Stage::Guessing | Stage::RoundOver => {
                if let Some((round, briefing)) = self.dealer.latest_round() {
                    self.briefing = briefing;
                    self.play_again(round, bookmark);
                }
            }
            Stage::Finished => {}
        }
        self.briefing.is_first_round = bookmark.is_first_round;
        true
    }

    /// Makes a bookmark's moves in its round. An answer may be marked otherwise by now, but a round that
    /// was over is never saved twice, and one that was not is never ended unsaved.
    fn play_again(&mut self, mut round: Round, bookmark: &Bookmark) {
        let was_over = bookmark.stage == Stage::RoundOver;
        for played in &bookmark.moves {
            let mut after = round.clone();
            let event = after.play(played.clone());
            if round.outcome().is_some() || (after.outcome().is_some() && !was_over) {
                break;
            }
            round = after;
            self.event = Some(event);
        }
        if !was_over {
            self.phase = Phase::Guessing(round);
        } else if round.outcome().is_some() {
            self.phase = Phase::RoundOver(round);
        } else {
            self.advance();
        }
    }
}
