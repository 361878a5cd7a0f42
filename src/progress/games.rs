//! The games' side of the store: their rounds, how far each deck has been dealt, and the cards that were missed.

use std::collections::BTreeMap;

use rusqlite::{Connection, Transaction, TransactionBehavior, params};

use super::day::Now;
use super::identity::Found;
use super::{FileExists, Id, Played, Result, Store, cards, identity, query, rounds};
use crate::decks::LoadedDeck;
use crate::engine::round::Round;
use crate::engine::series::Series;
use crate::engine::view::Outcome;

impl Store {
    /// The seed that a deck is being dealt by, and where each of its piles has got to.
    pub fn dealing(&self, loaded: &LoadedDeck) -> Result<Option<(u64, BTreeMap<u32, u64>)>> {
        // Until this is dropped, all queries see one state of the database.
        let _reading = Transaction::new_unchecked(&self.db, TransactionBehavior::Deferred)?;
        let Some(Found { id: deck, .. }) =
            identity::find(&self.db, &loaded.parts()[0], &self.file_exists)?
        else {
            return Ok(None);
        };
        let seed: Option<i64> =
            self.db.query_row("SELECT seed FROM decks WHERE id = ?", [deck], |row| row.get(0))?;
        let sql = "SELECT pile, position FROM positions WHERE deck = ?";
        let positions = query::all(&self.db, sql, [deck], |row| {
            let (pile, position): (u32, i64) = row.try_into()?;
            Ok((pile, position as u64))
        })?;
        Ok(seed.map(|seed| (seed as u64, positions)))
    }

    /// Saves a round of a game, unless it was quit, and where its `series` has got to.
    pub fn save_game(
        &mut self,
        loaded: &LoadedDeck,
        round: &Round,
        series: Option<&Series>,
        now: Now,
    ) -> Result<()> {
        let change = self.db.transaction()?;
        let mut deck = insert_game(&change, loaded, round, now, &self.file_exists)?;
        if let Some(series) = series {
            if let [first, _, ..] = loaded.parts() {
                deck = identity::claim(&change, first, &self.file_exists)?.id;
            }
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

    /// Those of `cards` that have been missed, the most missed first. Knowing a card since
    /// moves it down.
    pub fn weakest(&mut self, loaded: &LoadedDeck, cards: &[u32]) -> Result<Vec<u32>> {
        let mut ids = Vec::new();
        let mut ranks: BTreeMap<Id, (i64, Id)> = BTreeMap::new();
        for part in loaded.parts() {
            let Some(deck) = self.played_deck(part)? else {
                ids.resize(ids.len() + part.deck.len(), None);
                continue;
            };
            let known = cards::known_ids(&self.db, deck, part)?;
            ids.extend((0..part.deck.len()).map(|card| known[part.origin(card)]));
            let sql = "SELECT card, count(*) - 3 * sum(missed), max(rounds.id)
                       FROM rounds JOIN cards ON cards.id = card WHERE deck = ?
                       GROUP BY card HAVING sum(missed) > 0";
            let missed: Vec<(Id, i64, Id)> =
                query::all(&self.db, sql, [deck], |row| row.try_into())?;
            ranks.extend(missed.into_iter().map(|(card, strength, last)| (card, (strength, last))));
        }
        let rank = |card: u32| ranks.get(&ids[card as usize]?);
        let mut weak: Vec<u32> =
            cards.iter().copied().filter(|&card| rank(card).is_some()).collect();
        weak.sort_by_key(|&card| rank(card));
        Ok(weak)
    }
}

/// Adds a round of a game, unless it was quit, and gives the saved deck that its card is from.
pub(super) fn insert_game(
    db: &Connection,
    loaded: &LoadedDeck,
    round: &Round,
    now: Now,
    file_exists: &FileExists,
) -> Result<Id> {
    let (number, card) = loaded.part_of(round.card());
    let part = &loaded.parts()[number];
    let deck = identity::claim(db, part, file_exists)?;
    if round.outcome() != Some(Outcome::Quit) {
        let id = cards::id_of(db, deck.id, part, part.origin(card), deck.is_own)?;
        rounds::insert(db, (id, part.deck.reversed), Played::of(round), None, now)?;
    }
    Ok(deck.id)
}
