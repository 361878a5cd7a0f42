//! What a teacher asks of a class.

use super::purpose::Purpose;
use crate::decks::LoadedDeck;
use crate::engine::settings::{AnswerBy, Game};
use crate::session::{GameOptions, is_spelling_list};

/// The most rounds in a room or on a worksheet.
pub const MOST_ROUNDS: u64 = 500;

/// The most cards in Learn, in which each takes up to nine rounds.
const MOST_TO_LEARN: u64 = 100;

/// How many rounds of a game a class plays unless the teacher says otherwise.
const USUAL_ROUNDS: u64 = 10;

/// How many cards a test, or the quiz on paper, has unless the teacher says otherwise.
const USUAL_IN_TEST: u64 = 40;

/// The same for the other games on paper, whose boxes take more room.
const USUAL_ON_PAPER: u64 = 30;

/// Where a class plays.
#[derive(Clone, Copy, PartialEq)]
pub enum Venue {
    /// In a room, for one lesson.
    Room,
    /// In the page, which plays the whole list and can speak.
    Page,
    /// On a worksheet.
    Paper,
}

impl Venue {
    /// The game that suits a deck here. The page dictates a spelling list, in the quiz.
    pub fn game_for(self, loaded: &LoadedDeck) -> Game {
        if self == Self::Page && is_spelling_list(loaded) {
            Game::Quiz
        } else {
            Game::suiting(&loaded.deck)
        }
    }
}

/// A teacher's choices.
#[derive(Clone)]
pub struct ClassOptions {
    /// The game and its cards.
    pub game: GameOptions,
    /// Where it is played.
    pub venue: Venue,
    /// Practice or a test.
    pub purpose: Purpose,
    /// Whether pupils may look at the list before they play.
    pub may_look: bool,
    /// If it is homework, what tells it from other homework on the same cards.
    pub homework: Option<u32>,
}

impl ClassOptions {
    /// How many cards are set, if the deck has as many.
    pub fn rounds(&self) -> u64 {
        let usual = match (self.venue, self.purpose) {
            (Venue::Page, _) => MOST_ROUNDS,
            (Venue::Paper, _) if self.game.settings.game == Game::Quiz => USUAL_IN_TEST,
            (Venue::Paper, _) => USUAL_ON_PAPER,
            (Venue::Room, Purpose::Test) => USUAL_IN_TEST,
            (Venue::Room, Purpose::Practice) => USUAL_ROUNDS,
        };
        self.game.rounds.unwrap_or(usual).min(self.most_rounds())
    }

    /// The most cards that can be set.
    pub fn most_rounds(&self) -> u64 {
        if self.game.settings.answer_by == AnswerBy::Learn { MOST_TO_LEARN } else { MOST_ROUNDS }
    }
}
