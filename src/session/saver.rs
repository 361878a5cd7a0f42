//! Saved progress as a session uses it: any trouble is told once, and play goes on.

use crate::engine::playable::Flaw;
use crate::progress::day::Now;
use crate::progress::takeover::TakenOver;
use crate::progress::{Result, Store, StoreError};

/// What a session needs of the world around it.
pub struct Environment {
    /// Keeps its rounds.
    pub saver: Saver,
    /// Tells the time.
    pub clock: fn() -> Now,
    /// A random number, for whatever the player has not fixed with a seed.
    pub seed: u64,
}

/// The place where progress is kept.
pub trait ProgressStorage: Send {
    /// Opens the store to save to it, making it on first use.
    fn open(&self) -> Result<Store>;

    /// Opens the store to read it, unless nothing has been saved yet.
    fn existing(&self) -> Result<Option<Store>>;

    /// What to call the place in a message.
    fn place(&self) -> Option<String>;
}

/// Something that a player should know about their cards or their saved progress.
#[derive(Debug)]
pub enum Notice {
    /// The store at `place` failed, so nothing more is saved.
    NotSaving { place: Option<String>, error: StoreError },
    /// This many cards of a deck are not dealt, since they have a flaw.
    PassedOver { deck: String, count: usize, flaw: Flaw },
    /// A deck has started from the history of the one that it is a copy of.
    StartedFrom { deck: String, original: String },
    /// A deck has taken over history from Anki.
    TookOver { deck: String, taken: TakenOver },
    /// Some rounds of this daily have been played before, or all of them if it `is_over`.
    DailyPlayed { is_over: bool },
    /// The round of the daily that has just ended had been played elsewhere meanwhile, and won or not.
    RoundPlayedElsewhere { was_won: bool },
    /// The card that was just answered had been reviewed elsewhere meanwhile.
    ReviewedElsewhere,
    /// The most missed cards were asked for, but none has been missed in this deck.
    NothingWeak { deck: String },
}

/// The store, for as long as it works, and what the player has yet to be told.
pub struct Saver {
    storage: Box<dyn ProgressStorage>,
    /// Whether changes go to the storage, and not only to a copy in memory.
    saves: bool,
    /// Whether a failure has been reported.
    failed: bool,
    /// Not made or upgraded before the first write, so that starting a game changes no file.
    store: Option<Store>,
    notices: Vec<Notice>,
}

impl Saver {
    /// A saver that reads from `storage` and, if it `saves`, writes to it too.
    pub fn new(storage: impl ProgressStorage + 'static, saves: bool) -> Self {
        Self { storage: Box::new(storage), saves, failed: false, store: None, notices: Vec::new() }
    }

    /// Whether what is written will last.
    pub(super) fn saves(&self) -> bool {
        self.saves
    }

    /// Looks something up. Nothing, if nothing has been saved or the store fails.
    pub fn read<T>(&mut self, query: impl FnOnce(&Store) -> Result<T>) -> Option<T> {
        let found = if let Some(store) = &self.store {
            query(store)
        } else if self.failed {
            return None;
        } else {
            match self.storage.existing() {
                Ok(None) => return None,
                Ok(Some(store)) => query(&store),
                Err(error) => Err(error),
            }
        };
        found.map_err(|error| self.fail(error)).ok()
    }

    /// Makes a change. If the store fails, it is made in a copy in memory and then in an empty
    /// store, so that a review still has cards to deal.
    pub(super) fn write<T>(
        &mut self,
        mut change: impl FnMut(&mut Store) -> Result<T>,
    ) -> Option<T> {
        for _ in 0..3 {
            match self.store().and_then(&mut change) {
                Ok(done) => return Some(done),
                Err(error) => self.fail(error),
            }
        }
        None
    }

    /// The store to write to, which is opened if it is not open yet.
    fn store(&mut self) -> Result<&mut Store> {
        let store = match self.store.take() {
            Some(store) => store,
            None if self.saves => self.storage.open()?,
            // Reading it into memory lets --no-save use the history without writing.
            None => match self.storage.existing()? {
                Some(mut saved) => saved.in_memory()?,
                None => Store::empty()?,
            },
        };
        Ok(self.store.insert(store))
    }

    /// Stops saving, and says so the first time.
    fn fail(&mut self, error: StoreError) {
        if self.failed {
            // The copy in memory has failed as well.
            self.store = Store::empty().ok();
        } else {
            self.notify(Notice::NotSaving { place: self.storage.place(), error });
            self.store = None;
        }
        self.saves = false;
        self.failed = true;
    }

    /// Keeps a notice for the player.
    pub(super) fn notify(&mut self, notice: Notice) {
        self.notices.push(notice);
    }

    /// The notices that have not been taken yet.
    pub(super) fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }
}
