//! Lists are copied, edited, moved and reviewed at random, and a simple model says what history each
//! should have.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex};

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::day::Now;
use super::grades::Asking;
use super::schedule::Grade;
use super::{Played, SCHEMA, Store};
use crate::decks::LoadedDeck;
use crate::engine::dice::{Dice, Stream};
use crate::engine::moves::Move;
use crate::engine::round::Round;
use crate::engine::settings::{Game, Settings};
use crate::formats::{Input, ReadOptions};

/// A card of the model.
#[derive(Clone)]
struct Card {
    answer: String,
    clue: String,
    /// Unknown until its list is next reviewed, when it may start from the history of a copy.
    reviews: Option<u32>,
}

/// A list of the model.
#[derive(Clone)]
struct File {
    name: String,
    cards: Vec<Card>,
}

/// The store, beside its model.
struct World {
    store: Store,
    files: Vec<File>,
    on_disk: Arc<Mutex<BTreeSet<String>>>,
    words: u32,
    now: Now,
}

impl File {
    /// The list, read at `separator` if one is given.
    fn read(&self, separator: Option<&str>) -> LoadedDeck {
        let text: String =
            self.cards.iter().map(|card| format!("{}|{}\n", card.answer, card.clue)).collect();
        let options =
            ReadOptions { separator: separator.map(String::from), ..ReadOptions::default() };
        LoadedDeck::read(
            Input::alone("list.txt", text.into()),
            &self.name,
            self.name.clone(),
            &options,
        )
        .unwrap()
    }

    /// The cards of a copy of it.
    fn copy(&self) -> Vec<Card> {
        self.cards.iter().map(|card| Card { reviews: None, ..card.clone() }).collect()
    }
}

impl World {
    /// One list of six cards.
    fn new() -> Self {
        let on_disk = Arc::new(Mutex::new(BTreeSet::new()));
        let names = on_disk.clone();
        let store = Store::new(
            SCHEMA.in_memory(None).unwrap(),
            Arc::new(move |name| names.lock().unwrap().contains(name)),
        );
        let mut world = Self { store, files: Vec::new(), on_disk, words: 0, now: Now::at(0, 0) };
        let cards = world.new_cards(6);
        world.add(cards);
        world
    }

    /// A word that has not been used.
    fn word(&mut self) -> String {
        self.words += 1;
        format!("w{}x", self.words)
    }

    /// Cards that no list has had.
    fn new_cards(&mut self, count: usize) -> Vec<Card> {
        (0..count).map(|_| Card { answer: self.word(), clue: self.word(), reviews: None }).collect()
    }

    /// Saves a list under a new name.
    fn add(&mut self, cards: Vec<Card>) {
        let name = self.word();
        self.on_disk.lock().unwrap().insert(name.clone());
        self.files.push(File { name, cards });
    }

    /// What `stats` shows of a list.
    fn look(&mut self, loaded: &LoadedDeck) -> BTreeMap<String, u32> {
        let own = self.store.played_deck(loaded).unwrap();
        let stats = match self.store.preview(own, loaded).unwrap() {
            Some((copy, deck)) => copy.stats(Some(deck), false, 0),
            None => self.store.stats(own.or(Some(0)), false, 0),
        };
        stats.unwrap().cards.into_iter().map(|card| (card.answer, card.schedule.reviews)).collect()
    }

    /// Reviews one card of a list. A copy first starts from what it was shown with.
    fn review(&mut self, at: usize, card: usize) {
        let loaded = self.files[at].read(None);
        let shown = self.look(&loaded);
        for card in &mut self.files[at].cards {
            card.reviews.get_or_insert(shown.get(&card.answer).copied().unwrap_or(0));
        }
        let id = self.store.study(&loaded, self.now, &|_, _| {}).unwrap().ids[card];
        let asking = Asking { loaded: &loaded, card, id, reviews: u32::MAX };
        self.store
            .grade(asking, Played::of(&right(&loaded, card)), Grade::Good, None, self.now)
            .unwrap();
        *self.files[at].cards[card].reviews.as_mut().unwrap() += 1;
    }

    /// Does one thing to a list.
    fn act(&mut self, action: u8, at: usize, card: Index) {
        let card = card.index(self.files[at].cards.len());
        let loaded = self.files[at].read(None);
        match action {
            0..=3 => self.review(at, card),
            4 => {
                // A copy, or a fresh export with many more cards.
                let mut copy = self.files[at].copy();
                copy.extend(self.new_cards(card % 2 * 20));
                let has_history = self.files[at].cards.iter().any(|card| card.reviews > Some(0));
                self.add(copy);
                let shown = self.look(&self.files[self.files.len() - 1].read(None));
                assert!(!has_history || !shown.is_empty(), "a copy started from nothing");
            }
            5 => {
                let moved = self.files.remove(at);
                self.on_disk.lock().unwrap().remove(&moved.name);
                self.add(moved.cards);
                self.look(&self.files[self.files.len() - 1].read(None));
            }
            6 => self.files[at].cards[card].answer = self.word(),
            7 => self.files[at].cards[card].clue = self.word(),
            8 => self.files[at].cards = self.new_cards(6),
            9 => self.files[at].cards.rotate_left(card),
            10 => {
                let deck = self.store.played_deck(&loaded).unwrap();
                self.store.forget(deck, Some(&loaded)).unwrap();
                let reviews = self.store.played_deck(&loaded).unwrap().map(|_| 0);
                for card in self.files[at].cards.iter_mut() {
                    card.reviews = reviews;
                }
                assert_eq!(self.look(&loaded), BTreeMap::new());
            }
            11 => {
                self.look(&self.files[at].read(Some("none")));
            }
            _ => {
                let mut shorter = self.files[at].copy();
                shorter.truncate(card.max(1));
                self.add(shorter);
                let loaded = self.files[self.files.len() - 1].read(None);
                self.store.save_game(&loaded, &right(&loaded, 0), None, self.now).unwrap();
            }
        }
    }

    /// Checks each list's history, and that all of it would come up in a review without a deck.
    fn check(&mut self) {
        let mut reviewed = 0;
        for file in self.files.clone() {
            let shown = self.look(&file.read(None));
            for card in &file.cards {
                let Some(reviews) = card.reviews else { continue };
                assert_eq!(shown.get(&card.answer).unwrap_or(&0), &reviews, "{}", file.name);
                reviewed += usize::from(reviews > 0);
            }
        }
        assert_eq!(self.store.due(Now::at(1_000_000 * 86_400, 0)).unwrap().0, reviewed);
    }
}

/// A round of the quiz that was right at once.
pub fn right(loaded: &LoadedDeck, card: usize) -> Round {
    let mut round = Round::new(
        loaded.deck.clone(),
        card,
        Settings::usual(Game::Quiz),
        Dice::new(0, Stream::Hints, 0),
    );
    round.play(Move::Guess(loaded.deck.answer(card).to_owned()));
    round
}

proptest! {
#![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

#[test]
fn each_list_keeps_its_own_history(steps in prop::collection::vec((0..13u8, any::<Index>(), any::<Index>()), 1..25)) {
    let mut world = World::new();
    for (action, file, card) in steps {
        world.act(action, file.index(world.files.len()), card);
        world.check();
    }
}
}
