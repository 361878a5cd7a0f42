//! Cards that a teacher sets for a class, to play in a room or on paper.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::kept_cards::{self, Files};
use super::options::{ClassOptions, Venue};
use super::purpose::Purpose;
use crate::decks::{DeckError, LoadedDeck};
use crate::engine::clues;
use crate::engine::deck::Deck;
use crate::engine::dice::{Dice, Stream};
use crate::engine::round::{Boards, Round};
use crate::engine::saying::Saying;
use crate::engine::series::{ANY_LETTER, Order};
use crate::engine::settings::{AnswerBy, Game, Settings};
use crate::engine::view::{RoundView, Writing};
use crate::formats::Media;
use crate::formats::link::Link;
use crate::session::{
    Briefing, DeckName, Material, Notice, Session, ShownCard, Subject, for_dictation, is_dictated,
};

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
    /// Practice or a test.
    #[serde(default, rename = "is_test")]
    pub purpose: Purpose,
    /// Whether pupils may look at the list before they play.
    #[serde(default)]
    pub may_look: bool,
    /// If it is homework, what tells it from other homework on the same cards. Pupils then give their names first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub homework: Option<u32>,
}

impl Assignment {
    /// The first cards that the options deal, none of them twice, or all of a shorter deck, with their
    /// files from `media`. `notify` hears of cards that are passed over.
    pub fn deal(
        options: &ClassOptions,
        loaded: &LoadedDeck,
        media: Option<Media>,
        random_number: u64,
        notify: impl FnMut(Notice),
    ) -> Result<(Self, Files), DeckError> {
        let assignment = Self::deal_cards(options, loaded, media.is_some(), random_number, notify)?;
        Ok(assignment.with_files(media, random_number))
    }

    /// The same without the files, of a deck that `has_media` or not.
    pub(super) fn deal_cards(
        options: &ClassOptions,
        loaded: &LoadedDeck,
        has_media: bool,
        random_number: u64,
        notify: impl FnMut(Notice),
    ) -> Result<Self, DeckError> {
        let mut game = options.game.clone();
        // A class is never asked for a consonant.
        game.letter.get_or_insert(ANY_LETTER.to_owned());
        game.settings.shows_media = has_media;
        game.settings.is_gentle = !loaded.is_builtin();
        game.settings.dictates = options.venue != Venue::Paper
            && game.settings.game == Game::Quiz
            && is_dictated(loaded);
        let mut loaded = loaded.clone();
        if game.settings.dictates {
            loaded = for_dictation(loaded);
        }
        let seed = game.seed.unwrap_or(random_number);
        let order = Order { seed, skip: game.skip.unwrap_or(0), ..Order::default() };
        let playable = game.cards(&Material::of(loaded.clone()), seed, notify)?;
        let mut series = game.series(&loaded, playable, order)?;
        let assignment = Self {
            deck: loaded.deck.clone(),
            settings: options.purpose.settings(game.settings),
            cards: series.different_cards(options.rounds() as usize),
            seed,
            purpose: options.purpose,
            may_look: options.may_look && options.purpose.allows_help(),
            homework: options.homework,
        };
        let is_large = assignment.deck.len() > kept_cards::LARGEST_SEARCHED;
        Ok(if is_large { assignment.trimmed() } else { assignment })
    }

    /// The same with its files from `media`, which the random number names.
    pub fn with_files(self, media: Option<Media>, random_number: u64) -> (Self, Files) {
        let Some(media) = media else { return (self, Files::new()) };
        let dice = Dice::new(random_number, Stream::Media, 0);
        let (deck, files) = kept_cards::with_files(&self.deck, &self.cards, media, dice);
        (Self { deck: Arc::new(deck), ..self }, files)
    }

    /// The same, with no more of its deck than it needs.
    pub fn trimmed(&self) -> Self {
        let needed = kept_cards::needed(&self.deck, &self.cards);
        let deck = Arc::new(kept_cards::deck_of(&self.deck, &needed));
        Self { deck, cards: kept_cards::places(&self.cards, &needed), ..self.clone() }
    }

    /// Its first `count` cards.
    pub(super) fn first(&self, count: usize) -> Self {
        Self { cards: self.cards[..count].to_vec(), ..self.clone() }
    }

    /// The link of one that is for handing out, in the language with a tag or else in each pupil's own.
    pub(super) fn link(&self, interface: Option<&str>) -> Link {
        Link {
            deck: Deck::clone(&self.deck),
            settings: self.settings,
            order: self.cards.clone(),
            seed: self.seed,
            may_look: self.may_look,
            interface: interface.map(String::from),
            homework: self.homework,
        }
    }

    /// The id of that link.
    pub fn link_id(&self, interface: Option<&str>) -> u64 {
        self.link(interface).id()
    }

    /// The one that a link holds.
    pub fn of_link(Link { deck, settings, order, seed, may_look, homework, .. }: Link) -> Self {
        Self {
            deck: Arc::new(deck),
            settings,
            cards: order,
            seed,
            purpose: Purpose::Practice,
            may_look,
            homework,
        }
    }

    /// The same, to be played in a page: without the teacher's notes and tags.
    pub fn for_page(&self) -> Self {
        let trimmed = self.trimmed();
        let deck = Arc::new(kept_cards::without_notes(&trimmed.deck));
        Self { deck, ..trimmed }
    }

    /// The same with only what a pupil is shown: the cards that are set, without notes or tags.
    pub fn for_handing_out(&self) -> Self {
        let set = self.cards.iter().copied().collect();
        let deck = Arc::new(kept_cards::without_notes(&kept_cards::alone(&self.deck, &set)));
        Self { deck, cards: kept_cards::places(&self.cards, &set), ..self.clone() }
    }

    /// The names of the pictures and sounds of the cards that are set.
    pub fn media(&self) -> BTreeSet<String> {
        let of_card = |&card: &usize| clues::media_after(&self.deck, card);
        self.cards.iter().flat_map(of_card).collect()
    }

    /// Whether any card that is set has only a picture or a sound as its clue.
    pub fn needs_media(&self) -> bool {
        self.cards.iter().any(|&card| self.deck.needs_media(card))
    }

    /// The same under another name.
    pub fn named(&self, name: &str) -> Self {
        let mut named = self.clone();
        name.clone_into(&mut Arc::make_mut(&mut named.deck).name);
        named
    }

    /// The same cards as a test.
    pub fn as_test(&self) -> Self {
        let purpose = Purpose::Test;
        Self { settings: purpose.settings(self.settings), purpose, may_look: false, ..self.clone() }
    }

    /// The cards at some places, of which there must be one, to practise. Those of a test make a quiz.
    pub fn for_practice(&self, places: &[usize]) -> Self {
        let cards = places.iter().map(|&place| self.cards[place]).collect();
        let mut practice = Self { cards, ..self.clone() };
        if self.purpose == Purpose::Test {
            practice.settings.guesses = Game::Quiz.usual_guesses();
            practice.settings.dictates = self.deck.is_of_spellings();
            practice.purpose = Purpose::Practice;
            practice.may_look = true;
        }
        practice
    }

    /// Whether it can be played. One that was read from a damaged file may not be.
    pub fn is_sound(&self) -> bool {
        self.settings.guesses > 0
            && !self.cards.is_empty()
            && self.cards.iter().all(|&card| card < self.deck.len())
    }

    /// The seed that dealt its cards.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The game and its rules.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// What the game is played on.
    pub fn subject(&self) -> Subject {
        match self.purpose {
            Purpose::Practice => Subject::Deck(self.deck_name()),
            Purpose::Test => Subject::Test,
        }
    }

    /// The deck's name.
    pub fn deck_name(&self) -> DeckName {
        DeckName::of(&self.deck)
    }

    /// The language of the answers.
    pub fn writing(&self) -> Writing {
        Writing::of(self.deck.clone())
    }

    /// Whether the cards are words to spell, so that it takes a look at the list to know them.
    pub fn is_of_spellings(&self) -> bool {
        self.deck.is_of_spellings()
    }

    /// Whether its words are dictated with no sentence to tell those that sound alike apart.
    pub fn lacks_sentences(&self) -> bool {
        self.settings.dictates && self.deck.is_of_spellings() && !self.deck.has_sentences()
    }

    /// Whether its cards can be answered in any other way than by typing. Only then do its marks name the way.
    pub fn has_ways(&self) -> bool {
        self.settings.answer_by != AnswerBy::Typing
    }

    /// How many cards were set.
    pub fn rounds(&self) -> usize {
        self.cards.len()
    }

    /// The answer of the card at a place, for the teacher.
    pub fn answer(&self, place: usize) -> &str {
        self.deck.answer(self.cards[place])
    }

    /// Whether either side of any card that it sets is an answer that another sets.
    pub fn gives_away(&self, other: &Self) -> bool {
        let answers: BTreeSet<String> =
            (0..other.rounds()).map(|place| other.answer(place).to_lowercase()).collect();
        let mut sides = (0..self.rounds()).flat_map(|place| [self.answer(place), self.clue(place)]);
        sides.any(|side| answers.contains(&side.to_lowercase()))
    }

    /// The clue of the card at a place, or nothing.
    pub fn clue(&self, place: usize) -> &str {
        self.deck.clue(self.cards[place])
    }

    /// The deck that the card at a place is in, and where it is in that.
    pub(super) fn in_deck(&self, place: usize) -> (&Deck, usize) {
        (&self.deck, self.cards[place])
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

    /// The cards that the teacher must read aloud, which only a test has: the place of each, and what to say.
    pub fn dictation(&self) -> Vec<(usize, Saying)> {
        if self.purpose != Purpose::Test {
            return Vec::new();
        }
        let dictated = (0..self.rounds()).filter(|&place| self.round(place).is_dictated());
        dictated.map(|place| (place, Saying::of(&self.deck, self.cards[place]))).collect()
    }

    /// The places of the cards, in the order in which the player with this number gets them. Number 0
    /// gets them as they were dealt.
    pub fn order(&self, player: u64) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.cards.len()).collect();
        if self.purpose.shuffles() && player > 0 {
            Dice::new(self.seed, Stream::Seat, player).shuffle(&mut order);
        }
        order
    }

    /// Each round as it stands on paper.
    pub fn on_paper(&self) -> Vec<RoundView> {
        // Only in a test does anyone read a sheet aloud.
        let dictates = self.purpose == Purpose::Test;
        let settings = Settings { dictates, answer_by: AnswerBy::Typing, ..self.settings };
        let printed = Self { settings, ..self.clone() };
        let boards = Boards::of(&self.deck, settings);
        let on_paper =
            |round: Round| if round.is_dictated() { round.view() } else { round.on_paper(&boards) };
        (0..self.rounds()).map(|place| on_paper(printed.round(place))).collect()
    }

    /// Every card in the order of its list.
    pub fn as_listed(&self) -> Vec<ShownCard> {
        let mut places: Vec<usize> = (0..self.rounds()).collect();
        places.sort_by_key(|&place| self.cards[place]);
        places.into_iter().map(|place| self.card(place)).collect()
    }

    /// A session of the player with this number, at their first card.
    pub(super) fn session(self: Arc<Self>, player: u64, instructions: Option<Arc<str>>) -> Session {
        let subject = self.subject();
        let briefing =
            Briefing { settings: self.settings, subject, instructions, is_first_round: true };
        let order = self.order(player);
        Session::fixed(briefing, order.len(), move |at| self.round(order[at]))
    }

    /// A fresh round on the card at a place.
    fn round(&self, place: usize) -> Round {
        let hints = Dice::new(self.seed, Stream::Hints, place as u64);
        let round = Round::new(self.deck.clone(), self.cards[place], self.settings, hints);
        match self.purpose {
            Purpose::Practice => round,
            Purpose::Test => round.in_test(),
        }
    }
}
