//! Cards that a teacher sets for a class, to play in a room or on paper.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::game_options::{GameOptions, Material};
use super::kept_cards::{self, Files};
use super::results::ShownCard;
use super::saver::Notice;
use super::spelling::is_spelling_list;
use super::view::{Briefing, DeckName, Progress, Subject};
use crate::decks::{DeckError, LoadedDeck};
use crate::engine::deck::{Card, Deck};
use crate::engine::dice::{Dice, Stream};
use crate::engine::round::{Boards, Round};
use crate::engine::series::{ANY_LETTER, Order};
use crate::engine::settings::{Game, Settings};
use crate::engine::view::{Detail, RoundView, Writing};
use crate::formats::Media;

/// The most rounds in a room or on a worksheet.
pub const MOST_ROUNDS: u64 = 500;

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

/// What a teacher asks of a class.
#[derive(Clone)]
pub struct ClassOptions {
    /// The game and its cards.
    pub game: GameOptions,
    /// Where it is played.
    pub venue: Venue,
    /// Whether it is a test: the quiz with one attempt, in one order and without verdicts.
    pub is_test: bool,
    /// Whether pupils may look at the list before they play.
    pub may_look: bool,
}

impl ClassOptions {
    /// How many cards are set, if the deck has as many.
    pub fn rounds(&self) -> u64 {
        let usual = match self.venue {
            Venue::Page => MOST_ROUNDS,
            Venue::Paper if self.game.settings.game == Game::Quiz => USUAL_IN_TEST,
            Venue::Paper => USUAL_ON_PAPER,
            Venue::Room if self.is_test => USUAL_IN_TEST,
            Venue::Room => USUAL_ROUNDS,
        };
        self.game.rounds.unwrap_or(usual).min(MOST_ROUNDS)
    }
}

/// Some cards of a deck, and the game to play on them. A room stores this as JSON.
#[derive(Clone, Deserialize, Serialize)]
pub struct Assignment {
    /// Other cards too, since their answers may be right as well.
    deck: Arc<Deck>,
    settings: Settings,
    /// The cards to play: at least one, and none twice.
    cards: Vec<usize>,
    /// Decides the hints and each player's order.
    seed: u64,
    /// Whether it is a test.
    #[serde(default)]
    pub is_test: bool,
    /// Whether pupils may look at the list before they play.
    #[serde(default)]
    pub may_look: bool,
}

impl Assignment {
    /// The first cards that the options deal, none of them twice, or all of a shorter deck, with their
    /// files from `media`. `chance` is a random number. `tell` hears of cards that are passed over.
    pub fn deal(
        options: &ClassOptions,
        loaded: &LoadedDeck,
        media: Option<Media>,
        chance: u64,
        tell: impl FnMut(Notice),
    ) -> Result<(Self, Files), DeckError> {
        let mut game = options.game.clone();
        let seed = game.seed.unwrap_or(chance);
        // A class is never asked for a consonant.
        game.letter.get_or_insert(ANY_LETTER.to_owned());
        game.settings.shows_media = media.is_some();
        let order = Order { seed, skip: game.skip.unwrap_or(0), ..Order::default() };
        let playable = game.cards(&Material::of(loaded.clone()), seed, tell)?;
        let cards =
            game.series(loaded, playable, order)?.different_cards(options.rounds() as usize);

        let (deck, settings) = (loaded.deck.clone(), game.settings);
        let mut set =
            Self { deck, settings, cards, seed, is_test: false, may_look: options.may_look };
        if options.is_test {
            set = set.as_test();
        }
        if set.deck.len() > kept_cards::LARGEST_SEARCHED {
            set = set.trimmed();
        }
        let mut files = Files::new();
        if let Some(media) = media {
            let dice = Dice::new(chance, Stream::Media, 0);
            set.deck =
                Arc::new(kept_cards::with_files(&set.deck, &set.cards, media, dice, &mut files));
        }
        Ok((set, files))
    }

    /// The same, with no more of its deck than it needs.
    pub fn trimmed(&self) -> Self {
        let deck = Arc::new(kept_cards::needed(&self.deck, &self.cards));
        Self { deck, cards: (0..self.cards.len()).collect(), ..self.clone() }
    }

    /// The same, with nothing of the teacher's own: no notes and no tags. A spelling list is dictated.
    pub fn for_handing_out(&self) -> Self {
        let (mut set, mut deck) = (self.trimmed(), self.deck.emptied());
        set.deck
            .cards()
            .for_each(|card| deck.push(&Card { notes: None, tags: Vec::new(), ..card }));
        (set.settings.dictates, set.deck) = (self.deck.is_bare(), Arc::new(deck));
        set
    }

    /// The same on a device that has a voice for its deck, or not. Without one, nothing is dictated.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code))]
    pub fn voiced(&self, has_voice: impl Fn(&Deck) -> bool) -> Self {
        let dictates = self.settings.dictates && has_voice(&self.deck);
        Self { settings: Settings { dictates, ..self.settings }, ..self.clone() }
    }

    /// The same cards as a test.
    pub fn as_test(&self) -> Self {
        let settings = Settings { game: Game::Quiz, guesses: 1, dictates: true, ..self.settings };
        Self { settings, is_test: true, may_look: false, ..self.clone() }
    }

    /// The cards at some places, of which there must be one, to practise. Those of a test make a quiz.
    pub fn for_practice(&self, places: &[usize]) -> Self {
        let mut few =
            Self { cards: places.iter().map(|&place| self.cards[place]).collect(), ..self.clone() };
        if self.is_test {
            (few.settings.guesses, few.settings.dictates) = (Game::Quiz.usual_guesses(), false);
            (few.is_test, few.may_look) = (false, true);
        }
        few
    }

    /// Whether it can be played. One that was read from a damaged file may not be.
    pub fn is_sound(&self) -> bool {
        self.settings.guesses > 0
            && !self.cards.is_empty()
            && self.cards.iter().all(|&card| card < self.deck.len())
    }

    /// The game and its rules.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// What the game is played on.
    pub fn subject(&self) -> Subject {
        if self.is_test { Subject::Test } else { Subject::Deck(self.deck_name()) }
    }

    /// The deck's name.
    pub fn deck_name(&self) -> DeckName {
        DeckName::of(&self.deck)
    }

    /// The language of the answers.
    pub fn writing(&self) -> Writing {
        Writing::of(self.deck.clone())
    }

    /// Whether the cards are bare words, so that it takes a look at the list to know them.
    pub fn is_bare(&self) -> bool {
        self.deck.is_bare()
    }

    /// How many cards were set.
    pub fn rounds(&self) -> usize {
        self.cards.len()
    }

    /// The answer of the card at a place, for the teacher.
    pub fn answer(&self, place: usize) -> &str {
        self.deck.answer(self.cards[place])
    }

    /// The clue of the card at a place, or nothing.
    pub fn clue(&self, place: usize) -> &str {
        self.deck.clue(self.cards[place])
    }

    /// The card at a place, with its answer.
    pub fn card(&self, place: usize) -> ShownCard {
        ShownCard::of(&self.deck, self.cards[place], self.settings)
    }

    /// Every card in alphabetical order, which tells nothing of the order of play.
    pub fn list(&self) -> Vec<ShownCard> {
        let mut cards: Vec<ShownCard> = (0..self.rounds()).map(|place| self.card(place)).collect();
        cards.sort_by_cached_key(|card| self.deck.alphabet.bare(&card.answer));
        cards
    }

    /// The places of the cards that the teacher must read aloud.
    pub fn dictation(&self) -> Vec<usize> {
        let is_dictated = |&place: &usize| self.round(place).view().details == [Detail::Dictation];
        if self.is_test { (0..self.rounds()).filter(is_dictated).collect() } else { Vec::new() }
    }

    /// The places of the cards, in the order in which the player with this number gets them. Number 0
    /// gets them as they were dealt.
    pub fn order(&self, player: u64) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.cards.len()).collect();
        if !self.is_test && player > 0 {
            Dice::new(self.seed, Stream::Seat, player).shuffle(&mut order);
        }
        order
    }

    /// Each round as it stands on paper.
    pub fn on_paper(&self) -> Vec<RoundView> {
        let boards = Boards::of(&self.deck, self.settings);
        (0..self.rounds()).map(|place| self.round(place).on_paper(&boards)).collect()
    }

    /// A fresh round on the card at a place.
    fn round(&self, place: usize) -> Round {
        let hints = Dice::new(self.seed, Stream::Hints, place as u64);
        Round::new(self.deck.clone(), self.cards[place], self.settings, hints)
    }
}

/// One player's way through an assignment.
pub struct AssignedRun {
    assignment: Arc<Assignment>,
    instructions: Option<Arc<str>>,
    order: Vec<usize>,
    dealt: usize,
}

impl AssignedRun {
    /// The run of the player with this number, before its first deal.
    pub fn new(assignment: Arc<Assignment>, player: u64, instructions: Option<Arc<str>>) -> Self {
        Self { order: assignment.order(player), assignment, instructions, dealt: 0 }
    }

    /// Whether there is another round to deal.
    pub fn has_next(&self) -> bool {
        self.dealt < self.order.len()
    }

    /// What the next round is part of.
    pub fn briefing(&self) -> Briefing {
        Briefing {
            settings: self.assignment.settings,
            subject: self.assignment.subject(),
            instructions: self.instructions.clone(),
            is_first_round: self.dealt == 0,
        }
    }

    /// The number of the next round, and how many there are.
    pub fn progress(&self) -> Progress {
        Progress::Round(self.dealt as u64 + 1, Some(self.order.len() as u64))
    }

    /// Deals the next round, of which there must be one.
    pub fn deal(&mut self) -> Round {
        let place = self.order[self.dealt];
        self.dealt += 1;
        self.assignment.round(place)
    }
}
