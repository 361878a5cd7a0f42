//! Saved progress as a session uses it: any trouble is told once, and play goes on.

use anyhow::Result;

use crate::progress::{self, Store};

/// The database, for as long as it works, and what the player has yet to be told.
pub struct Saver {
    /// Whether rounds are kept on disk.
    saves: bool,
    /// Whether a failure has been reported.
    failed: bool,
    /// Opened at the first write, so that starting a game writes nothing.
    store: Option<Store>,
    /// Lines for the player, about this and about other files.
    pub notices: Vec<String>,
}

impl Saver {
    /// A saver that `saves` to disk, or else only to a copy in memory.
    pub fn new(saves: bool) -> Self {
        Self { saves, failed: false, store: None, notices: Vec::new() }
    }

    /// Whether what is written will last.
    pub fn saves(&self) -> bool {
        self.saves
    }

    /// Looks something up, if anything has been saved.
    pub fn read<T>(&mut self, query: impl FnOnce(&Store) -> Result<T>) -> Option<T> {
        let found = match &self.store {
            Some(store) => query(store).map(Some),
            None if self.failed => Ok(None),
            None => Store::existing().and_then(|store| store.as_ref().map(query).transpose()),
        };
        found.map_err(|error| self.fail(&error)).ok().flatten()
    }

    /// Makes a change. If the database fails, the change is made in memory instead, so that a
    /// review still has cards to deal.
    pub fn write<T>(&mut self, mut change: impl FnMut(&mut Store) -> Result<T>) -> Option<T> {
        // The database, then a copy of it, then an empty store.
        (0..3).find_map(|_| self.attempt(&mut change))
    }

    /// Tries a change once.
    fn attempt<T>(&mut self, change: impl FnOnce(&mut Store) -> Result<T>) -> Option<T> {
        let store = self.store.take().map_or_else(|| self.open(), Ok);
        let done = store.and_then(|store| change(self.store.insert(store)));
        done.map_err(|error| self.fail(&error)).ok()
    }

    /// The database or, when not saving, as much of a copy as can be had.
    fn open(&self) -> Result<Store> {
        if self.saves {
            return Store::open();
        }
        match Store::existing().and_then(Store::scratch) {
            Err(_) if self.failed => Store::scratch(None),
            copy => copy,
        }
    }

    /// Stops saving, and says so the first time.
    fn fail(&mut self, error: &anyhow::Error) {
        if !self.failed {
            let file =
                progress::path().map_or(String::new(), |path| format!("{}: ", path.display()));
            self.notices.push(format!(
                "progress is not being saved: {file}{error}; mend or move it, or set GUESSWORK_HOME"
            ));
        }
        // After a second failure even the copy is no use.
        self.store = self.failed.then(|| Store::scratch(None).ok()).flatten();
        (self.saves, self.failed) = (false, true);
    }
}

/// How many cards are due, for a menu. Trouble is left for a game to report.
pub fn due_count() -> usize {
    Saver::new(false)
        .read(|store| store.due(progress::day::Now::read().day))
        .map_or(0, |(due, _)| due)
}
