//! Learn, for a player alone: the next few cards of a list, each shown and then taken from choice to typing.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::course::Course;
use super::dealer::Dealer;
use super::game_options::{GameOptions, Material};
use super::game_run::GameRun;
use super::results::{RoundResult, ShownCard};
use super::saver::{Environment, Notice};
use super::view::{Briefing, Progress};
use crate::decks::DeckError;
use crate::engine::dice::{Dice, Stream};
use crate::engine::round::Round;
use crate::engine::series::{ANY_LETTER, NoSuchLetter, Position};
use crate::engine::settings::AnswerBy;
use crate::progress::dailies::DailyRound;

/// A list of up to this many cards is learnt whole.
const LONGEST_WHOLE: usize = 20;

/// How many cards of a longer list are learnt at one go.
const AT_ONE_GO: usize = 10;

/// How far the learning has got.
#[derive(Deserialize, Serialize)]
struct Place {
    /// The fingerprint of its list.
    list: u32,
    position: Position,
    cards: Vec<usize>,
    taught: usize,
    misses: Vec<bool>,
    latest: (usize, AnswerBy),
}

/// Some cards that are being learnt. Their rounds are saved as the quiz's, and so move no schedule.
pub struct Learning {
    run: GameRun,
    environment: Environment,
    cards: Vec<usize>,
    /// How many of them have been shown.
    taught: usize,
    course: Course,
    /// Whether each round so far was missed.
    misses: Vec<bool>,
    /// The place of the card that was dealt last, and its way.
    latest: (usize, AnswerBy),
}

impl Learning {
    /// Takes the next cards of the list's saved order.
    pub fn new(
        options: GameOptions,
        material: Material,
        mut environment: Environment,
    ) -> Result<Self, DeckError> {
        let is_short = material.loaded.deck.len() <= LONGEST_WHOLE;
        let options = GameOptions { letter: Some(ANY_LETTER.to_owned()), ..options };
        let mut run = GameRun::new(options, material, &mut environment)?;
        let cards = run.series.different_cards(if is_short { LONGEST_WHOLE } else { AT_ONE_GO });
        let course = Course::new(cards.len(), AnswerBy::Learn);
        Ok(Self {
            run,
            environment,
            cards,
            taught: 0,
            course,
            misses: Vec::new(),
            latest: Default::default(),
        })
    }

    /// The round that was dealt last, as it began.
    fn round(&self) -> Round {
        let (place, way) = self.latest;
        let deck = self.run.material.loaded.deck.clone();
        let dice = Dice::new(self.run.series.seed(), Stream::Hints, place as u64);
        Round::new(deck, self.cards[place], self.run.options.settings, dice).answered_by(way)
    }
}

impl Dealer for Learning {
    fn has_next(&self) -> bool {
        self.course.left() > 0
    }

    fn briefing(&self) -> Briefing {
        Briefing { is_first_round: self.misses.is_empty(), ..self.run.briefing() }
    }

    fn progress(&self) -> Progress {
        self.course.progress()
    }

    fn deal(&mut self, _consonant: &str) -> Result<Round, NoSuchLetter> {
        self.latest = self.course.current().ok_or(NoSuchLetter)?;
        Ok(self.round())
    }

    fn teach(&mut self) -> Option<ShownCard> {
        if self.taught >= self.course.begun() {
            return None;
        }
        self.taught += 1;
        self.taught()
    }

    fn taught(&self) -> Option<ShownCard> {
        let card = self.cards[self.taught.checked_sub(1)?];
        Some(ShownCard::of(&self.run.material.loaded.deck, card, self.run.options.settings))
    }

    fn note(&mut self, missed: bool) {
        self.course.note(missed);
        self.misses.push(missed);
    }

    fn save(&mut self, round: &Round) -> Option<DailyRound> {
        self.run.save(round, &mut self.environment);
        None
    }

    fn to_practise(&self, missed: &RoundResult) -> Option<ShownCard> {
        Some(ShownCard::of(&self.run.material.loaded.deck, missed.card, self.run.options.settings))
    }

    fn take_notices(&mut self) -> Vec<Notice> {
        self.environment.saver.take_notices()
    }

    fn place(&self) -> Value {
        let place = Place {
            list: self.run.material.loaded.deck.fingerprint(),
            position: self.run.series.position(),
            cards: self.cards.clone(),
            taught: self.taught,
            misses: self.misses.clone(),
            latest: self.latest,
        };
        serde_json::to_value(place).unwrap_or_default()
    }

    fn go_to(&mut self, place: &Value) -> bool {
        let Ok(place) = Place::deserialize(place) else { return false };
        let deck = &self.run.material.loaded.deck;
        let is_sound = place.cards.iter().all(|&card| card < deck.len())
            && place.latest.0 < place.cards.len()
            && place.taught <= place.cards.len();
        if place.list != deck.fingerprint() || !is_sound {
            return false;
        }
        self.run.series.go_to(&place.position);
        self.course = Course::new(place.cards.len(), AnswerBy::Learn);
        place.misses.iter().for_each(|&missed| self.course.note(missed));
        self.cards = place.cards;
        self.taught = place.taught;
        self.misses = place.misses;
        self.latest = place.latest;
        true
    }

    fn latest_round(&self) -> Option<(Round, Briefing)> {
        Some((self.round(), self.briefing()))
    }
}
