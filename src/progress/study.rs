//! What is due, and all that a review needs to know of a deck.

use hashbrown::{HashMap, HashSet};

use super::day::{Day, Now};
use super::error::Result;
use super::schedule::{AHEAD, Schedule};
use super::takeover::{self, TakenOver};
use super::{Direction, Id, Store, cards, copies, identity, query};
use crate::decks::LoadedDeck;
use crate::formats::ReadOptions;
use crate::formats::anki_history::Asked;

/// The schedules that count: those of cards that are in their lists, and not suspended.
const LIVE: &str = "schedules JOIN cards ON id = card
    WHERE listed AND (card, reversed) NOT IN (SELECT card, reversed FROM suspensions)";

/// A deck with cards due.
pub struct Studied {
    /// Where it was last read from or, if that file has been changed on another device, its list.
    pub address: String,
    /// What it was last called.
    pub name: String,
    /// How to read it.
    pub options: ReadOptions,
    /// How many of its cards are due.
    pub due: usize,
}

/// A deck as review needs it.
pub struct Study {
    /// The id of each card of its whole list.
    pub ids: Vec<Id>,
    /// The schedule of each direction that has one.
    pub schedules: HashMap<Direction, Schedule>,
    /// The directions that are suspended.
    pub suspended: HashSet<Direction>,
    /// The answers that the learner has passed as right.
    pub synonyms: HashMap<Direction, Vec<String>>,
    /// Each direction that Anki has a card for, with its place among Anki's new cards.
    pub in_anki: HashMap<Direction, i64>,
    /// The name of the deck whose history it has just started from.
    pub started_from: Option<String>,
    /// What has just been taken over from Anki.
    pub taken_over: Option<TakenOver>,
}

impl Store {
    /// Each deck in which something is due.
    pub fn studied(&self, today: Day) -> Result<Vec<Studied>> {
        let sql = format!(
            "SELECT iif(shows_list, list, address), name, iif(shows_list, '{{}}', options), due
             FROM (SELECT *, list IS NOT NULL AND NOT hides_list AS shows_list FROM decks) JOIN (
                 SELECT deck, count(*) AS due FROM {LIVE} AND due_day - {AHEAD} <= ?1 GROUP BY deck
             ) ON deck = id ORDER BY id"
        );
        query::all(&self.db, &sql, [today], |row| {
            let options = serde_json::from_str(&row.get::<_, String>(2)?).unwrap_or_default();
            let due = row.get::<_, u32>(3)? as usize;
            Ok(Studied { address: row.get(0)?, name: row.get(1)?, options, due })
        })
    }

    /// How many cards are due, and the first later day on which more are.
    pub fn due(&self, today: Day) -> Result<(usize, Option<Day>)> {
        let query = format!(
            "SELECT count(*) FILTER (WHERE due <= ?1), min(due) FILTER (WHERE due > ?1)
             FROM (SELECT due_day - {AHEAD} AS due FROM {LIVE})"
        );
        let (due, next): (u32, _) = self.db.query_row(&query, [today], |row| row.try_into())?;
        Ok((due as usize, next))
    }

    /// How many cards that were not new have been reviewed today, in all decks.
    pub fn reviewed_on(&self, today: Day) -> Result<usize> {
        let query = "SELECT count(*) FROM schedules WHERE last_day = ?1 AND first_day < ?1";
        Ok(self.db.query_row(query, [today], |row| row.get::<_, u32>(0))? as usize)
    }

    /// Whether any schedule is ahead of today, or was.
    pub fn has_days_ahead(&self, today: Day) -> Result<bool> {
        let query = "SELECT EXISTS (SELECT * FROM schedules WHERE last_day > ? + 1 OR found_ahead)";
        Ok(self.db.query_row(query, [today], |row| row.get(0))?)
    }

    /// Notes the day on which schedules were first found to be ahead, from which they count.
    pub fn note_days_ahead(&mut self, today: Day) -> Result<()> {
        self.db.execute(
            &format!(
                "UPDATE schedules SET found_ahead = last_day - nullif({AHEAD}, 0)
             WHERE last_day > ?1 + 1 OR found_ahead"
            ),
            [today],
        )?;
        Ok(())
    }

    /// Makes a deck ready for review, with any history that its original or its package has. From now on
    /// it is read as it was this time. `progress` hears how much of a package's log is done.
    pub fn study(
        &mut self,
        loaded: &LoadedDeck,
        now: Now,
        progress: &dyn Fn(usize, usize),
    ) -> Result<Study> {
        let change = self.db.transaction()?;
        let deck = identity::claim(&change, loaded, &self.file_exists)?.id;
        identity::refresh(&change, deck, loaded)?;
        identity::save_options(&change, deck, loaded)?;
        let ids = cards::all_ids(&change, deck, loaded)?;
        let started_from = copies::inherit(&change, deck, &ids, loaded)?;
        copies::replace_original(&change, deck, loaded, &self.file_exists)?;
        let saved_as = |asked: &Asked| Some((ids[asked.card], asked.is_reversed));
        let taken_over = match &loaded.history {
            Some(history) => takeover::run(&change, deck, &saved_as, history, now, progress)?,
            None => None,
        };
        change.commit()?;

        let sql = format!(
            "SELECT {}, card, reversed FROM schedules JOIN cards ON id = card WHERE deck = ?2",
            Schedule::columns()
        );
        let schedules = query::all(&self.db, &sql, [now.day, deck], |row| {
            let direction = (row.get(8)?, row.get(9)?);
            Ok((direction, Schedule::in_row(row)?))
        })?;
        let suspended =
            query::all(&self.db, "SELECT card, reversed FROM suspensions", [], |row| {
                row.try_into()
            })?;

        let sql = "SELECT card, reversed, synonym FROM synonyms";
        let rows: Vec<(Id, bool, String)> = query::all(&self.db, sql, [], |row| row.try_into())?;
        let mut synonyms: HashMap<Direction, Vec<String>> = HashMap::new();
        for (card, reversed, synonym) in rows {
            synonyms.entry((card, reversed)).or_default().push(synonym);
        }
        let in_anki = self.in_anki(deck, loaded, &ids)?;
        Ok(Study { ids, schedules, suspended, synonyms, in_anki, started_from, taken_over })
    }

    /// Anki's cards of a deck: those in its package or, for a kept list, those that were taken over.
    fn in_anki(
        &self,
        deck: Id,
        loaded: &LoadedDeck,
        ids: &[Id],
    ) -> Result<HashMap<Direction, i64>> {
        if loaded.is_kept() {
            let sql = "SELECT card, reversed, place FROM anki_cards JOIN cards ON id = card
                       WHERE deck = ?";
            return query::all(&self.db, sql, [deck], |row| {
                Ok(((row.get(0)?, row.get(1)?), row.get(2)?))
            });
        }
        let cards = loaded.history.iter().flat_map(|history| &history.cards);
        Ok(cards.map(|asked| ((ids[asked.card], asked.is_reversed), asked.stored.due)).collect())
    }
}
