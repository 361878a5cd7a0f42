//! What players have done, in one SQLite database: every finished round, where each deck's
//! dealing has got to, and when each card is due.

pub mod day;
pub mod history;
mod identity;
pub mod reviews;
pub mod schedule;
pub mod stats;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use day::Now;
pub use identity::Id;
use rusqlite::{Connection, params};

use crate::engine::round::Round;
use crate::engine::series::Series;
use crate::engine::view::Outcome;
use crate::native::library::{self, LoadedDeck};
use crate::storage::Schema;

/// The versions of the database.
const SCHEMA: Schema =
    Schema { application_id: 0x4757_5052, migrations: &[include_str!("001-start.sql")] };

/// The database's file.
pub fn path() -> Result<PathBuf> {
    Ok(library::data_folder()?.join("progress.db"))
}

/// An open database.
pub struct Store(Connection);

impl Store {
    /// Opens the database to save to it, making it on first use.
    pub fn open() -> Result<Self> {
        SCHEMA.open(&path()?).map(Self)
    }

    /// Opens the database to read it, unless nothing has been saved yet.
    pub fn existing() -> Result<Option<Self>> {
        Ok(SCHEMA.open_existing(&path()?)?.map(Self))
    }

    /// A store that is thrown away, which starts as a copy of `original` if there is one.
    pub fn scratch(original: Option<Self>) -> Result<Self> {
        SCHEMA.in_memory(original.map(|store| store.0)).map(Self)
    }

    /// The seed that a deck is being dealt by, and where each of its piles has got to.
    pub fn dealing(&self, loaded: &LoadedDeck) -> Result<Option<(u64, BTreeMap<u32, u64>)>> {
        let Some(deck) = identity::find(&self.0, loaded)? else { return Ok(None) };
        let seed: Option<i64> =
            self.0.query_row("SELECT seed FROM decks WHERE id = ?", [deck], |row| row.get(0))?;
        let mut query = self.0.prepare("SELECT pile, position FROM positions WHERE deck = ?")?;
        let positions = query
            .query_map([deck], |row| Ok((row.get(0)?, row.get::<_, i64>(1)? as u64)))?
            .collect::<Result<_, _>>()?;
        Ok(seed.map(|seed| (seed as u64, positions)))
    }

    /// Saves a round of a game, unless it was quit, and where its `series` has got to.
    pub fn save_game(
        &mut self,
        loaded: &LoadedDeck,
        round: &Round,
        series: Option<&Series>,
    ) -> Result<()> {
        let change = self.0.transaction()?;
        let deck = identity::claim(&change, loaded)?;
        if round.outcome() != Some(Outcome::Quit) {
            let card = identity::card(&change, deck, &loaded.whole, loaded.origin(round.card()))?;
            insert_round(&change, card, round, round.game().id(), None, Now::read())?;
        }
        if let Some(series) = series {
            change.execute(
                "UPDATE decks SET seed = ?1 WHERE id = ?2 AND seed IS NOT ?1",
                [series.seed() as i64, deck],
            )?;
            for pile in series.used_piles() {
                change.execute(
                    "REPLACE INTO positions VALUES (?, ?, ?)",
                    params![deck, pile.key(), pile.position as i64],
                )?;
            }
        }
        Ok(change.commit()?)
    }

    /// The saved deck that `loaded` is, brought up to date with its file, if it has been played.
    pub fn played_deck(&mut self, loaded: &LoadedDeck) -> Result<Option<Id>> {
        let change = self.0.transaction()?;
        let deck = identity::find(&change, loaded)?
            .map(|id| identity::refresh(&change, id, loaded))
            .transpose()?;
        change.commit()?;
        Ok(deck)
    }

    /// Those of `cards` that have been missed, the most missed first. Knowing a card since
    /// moves it down.
    pub fn weakest(&mut self, loaded: &LoadedDeck, cards: &[u32]) -> Result<Vec<u32>> {
        let Some(deck) = self.played_deck(loaded)? else { return Ok(Vec::new()) };
        let mut query = self.0.prepare(
            "SELECT card FROM rounds JOIN cards ON cards.id = card WHERE deck = ? GROUP BY card
             HAVING sum(missed) > 0 ORDER BY 3 * sum(missed) - count(*) DESC, max(rounds.id)",
        )?;
        let ranks: BTreeMap<Id, usize> = query
            .query_map([deck], |row| row.get(0))?
            .zip(0..)
            .map(|(id, rank)| Ok((id?, rank)))
            .collect::<Result<_>>()?;
        let ids = identity::known_cards(&self.0, deck, &loaded.whole)?;
        let mut weak: Vec<(usize, u32)> = cards
            .iter()
            .filter_map(|&card| Some((*ranks.get(&ids[loaded.origin(card as usize)]?)?, card)))
            .collect();
        weak.sort_unstable();
        Ok(weak.into_iter().map(|(_, card)| card).collect())
    }
}

/// Adds a finished round, and gives its id.
fn insert_round(
    db: &Connection,
    card: Id,
    round: &Round,
    game: &str,
    grade: Option<schedule::Grade>,
    now: Now,
) -> Result<Id> {
    let events = round.events();
    let misses =
        events.iter().filter(|event| event.guess().is_some_and(|(_, right)| !right)).count() as u32;
    let hints = events.iter().filter(|event| event.is_hint()).count() as u32;
    let (won, grade) = (round.outcome() == Some(Outcome::Won), grade.map(|grade| grade as u8));
    let (reversed, missed) = (round.deck().reversed, round.was_missed());
    db.execute(
        "INSERT INTO rounds (card, reversed, game, time, day, won, missed, misses, hints, grade)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![card, reversed, game, now.time, now.day, won, missed, misses, hints, grade],
    )?;
    Ok(db.last_insert_rowid())
}
