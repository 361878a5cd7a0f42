//! A deck's history, as a package for Anki needs it.

use hashbrown::HashMap;

use super::day::Now;
use super::error::Result;
use super::stamp::TIME_SHIFT;
use super::{Direction, Id, Store, identity, query};
use crate::decks::{CardId, LoadedDeck};
use crate::formats::anki_write::{Memory, Progress, Review};

/// All that is known of a deck's cards.
pub struct ForAnki {
    /// The id of each card of its whole list.
    pub ids: Vec<Id>,
    /// The saved card of each id in a kept list, of deleted cards too.
    pub kept: HashMap<CardId, Id>,
    /// How each direction has been studied, if it has.
    pub progress: HashMap<Direction, Progress>,
    /// Each direction that Anki has a card for, with that card's id, which versions before 4 did not store.
    pub anki_ids: HashMap<Direction, Option<i64>>,
}

impl Store {
    /// Whether the list at an address has taken over any of Anki's cards.
    pub fn is_from_anki(&self, list: &str) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT * FROM anki_cards JOIN cards ON id = card WHERE deck = ?)";
        Ok(self.db.query_row(sql, [self.deck_of_list(list)?], |row| row.get(0))?)
    }

    /// A deck's history as its next review would find it. Nothing is saved.
    pub fn for_anki(&mut self, loaded: &LoadedDeck, now: Now) -> Result<ForAnki> {
        let mut store = self.in_memory()?;
        let study = store.study(loaded, now, &|_, _| {})?;
        let deck = identity::claim(&store.db, loaded, &store.file_exists)?.id;

        let mut progress: HashMap<Direction, Progress> = HashMap::new();
        for (direction, schedule) in study.schedules {
            let memory = Memory {
                stability: schedule.stability,
                difficulty: schedule.difficulty,
                last_day: schedule.last_day,
                due_day: schedule.due_day,
            };
            progress.entry(direction).or_default().memory = Some(memory);
        }
        for direction in study.suspended {
            progress.entry(direction).or_default().is_suspended = true;
        }
        let mut query = store.db.prepare(&format!(
            "SELECT card, reversed, time, day, grade FROM rounds JOIN cards ON cards.id = card
             WHERE deck = ? AND grade ORDER BY ifnull(stamp, time << {TIME_SHIFT}), rounds.id"
        ))?;
        let mut rows = query.query([deck])?;
        while let Some(row) = rows.next()? {
            let (card, reversed, time, day, grade) = row.try_into()?;
            progress.entry((card, reversed)).or_default().reviews.push(Review { time, day, grade });
        }

        let sql =
            "SELECT card, reversed, anki_id FROM anki_cards JOIN cards ON id = card WHERE deck = ?";
        let anki_ids = query::all(&store.db, sql, [deck], |row| {
            Ok(((row.get(0)?, row.get(1)?), row.get(2)?))
        })?;
        let kept = store.kept_ids(deck)?.into_iter().map(|(id, kept_id)| (kept_id, id)).collect();
        Ok(ForAnki { ids: study.ids, kept, progress, anki_ids })
    }
}
