//! What is due, and all that a review needs to know of a deck.

use hashbrown::{HashMap, HashSet};

use super::day::{Day, Now};
use super::error::Result;
use super::schedule::{AHEAD, Schedule};
use super::takeover::{self, TakenOver};
use super::{Direction, Id, Store, anki_decks, cards, copies, identity, misread, query};
use crate::decks::LoadedDeck;
use crate::formats::ReadOptions;
use crate::formats::anki_history::{Asked, Options};

/// SQL that names the schedules that count: those of cards that are in their lists, and not suspended. Each has
/// the day that it is `due`, and what `today` is in its deck, given the usual day and the local time in seconds.
fn live() -> String {
    let turn = anki_decks::turn_of("decks.id");
    format!(
        "WITH days AS MATERIALIZED (SELECT id AS deck, (?2 - 3600 * {turn}) / 86400 AS today FROM decks),
         live AS (
             SELECT deck, due_day - {AHEAD} AS due, today, reviews
             FROM schedules JOIN cards ON id = card JOIN days USING (deck)
             WHERE listed AND (card, reversed) NOT IN (SELECT card, reversed FROM suspensions))"
    )
}

/// A deck that has been reviewed.
pub struct Studied {
    /// Where it was last read from or, if that file has been changed on another device, its list.
    pub address: String,
    /// What it was last called.
    pub name: String,
    /// How to read it.
    pub options: ReadOptions,
    /// How many of its cards are due.
    pub due: usize,
    /// A number that changes with each review of it, and with each suspension.
    pub standing: i64,
    /// The day that it is in it.
    pub today: Day,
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
    /// Each direction that Anki has a card for.
    pub in_anki: HashMap<Direction, InAnki>,
    /// The options of each of its Anki decks.
    pub options: HashMap<i64, Options>,
    /// The moment at which it was made ready, with the day that that counts for in it.
    pub now: Now,
    /// The name of the deck whose history it has just started from.
    pub started_from: Option<String>,
    /// What has just been taken over from Anki.
    pub taken_over: Option<TakenOver>,
}

/// One of Anki's cards.
#[derive(Clone, Copy)]
pub struct InAnki {
    /// Its place among Anki's new cards.
    pub place: i64,
    /// The id of its note.
    pub note: Option<i64>,
    /// The id of its deck.
    pub deck: Option<i64>,
    /// Whether Anki asks it the other way round than it is typed.
    pub is_turned: bool,
}

impl Study {
    /// Anki's card for one direction or, if it has none, for the other.
    pub fn nearest_in_anki(&self, (card, reversed): Direction) -> Option<&InAnki> {
        self.in_anki.get(&(card, reversed)).or_else(|| self.in_anki.get(&(card, !reversed)))
    }

    /// The options of that card's deck.
    pub fn options_of(&self, direction: Direction) -> Option<&Options> {
        self.options.get(&self.nearest_in_anki(direction)?.deck?)
    }
}

impl Store {
    /// Each deck that has been reviewed.
    pub fn studied(&self, now: Now) -> Result<Vec<Studied>> {
        let sql = format!(
            "{} SELECT iif(shows_list, list, address), name, iif(shows_list, '{{}}', options), due,
                       (reviews << 20) + (SELECT count(*) FROM suspensions), today
             FROM (SELECT *, list IS NOT NULL AND NOT hides_list AS shows_list FROM decks) JOIN (
                 SELECT deck, count(*) FILTER (WHERE due <= today) AS due, sum(reviews) AS reviews, today
                 FROM live GROUP BY deck
             ) ON deck = id ORDER BY id",
            live()
        );
        query::all(&self.db, &sql, [now.day, now.time + now.offset], |row| {
            let options = serde_json::from_str(&row.get::<_, String>(2)?).unwrap_or_default();
            let due = row.get::<_, u32>(3)? as usize;
            Ok(Studied {
                address: row.get(0)?,
                name: row.get(1)?,
                options,
                due,
                standing: row.get(4)?,
                today: row.get(5)?,
            })
        })
    }

    /// How many cards are due, and the first later day on which more are.
    pub fn due(&self, now: Now) -> Result<(usize, Option<Day>)> {
        let query = format!(
            "{} SELECT count(*) FILTER (WHERE due <= today), min(due) FILTER (WHERE due > today) FROM live",
            live()
        );
        let moment = [now.day, now.time + now.offset];
        let (due, next): (u32, _) = self.db.query_row(&query, moment, |row| row.try_into())?;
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
            Some(history) => {
                misread::follow(&change, deck, &saved_as, history)?;
                takeover::run(&change, deck, &saved_as, history, now, progress)?
            }
            None => None,
        };
        change.commit()?;
        let now = self.now_in(Some(deck), now)?;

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
        let options = anki_decks::all(&self.db, deck)?;
        Ok(Study {
            ids,
            schedules,
            suspended,
            synonyms,
            in_anki,
            options,
            now,
            started_from,
            taken_over,
        })
    }

    /// Anki's cards of a deck: those in its package or, for a kept list, those that were taken over.
    fn in_anki(
        &self,
        deck: Id,
        loaded: &LoadedDeck,
        ids: &[Id],
    ) -> Result<HashMap<Direction, InAnki>> {
        if loaded.is_kept() {
            let sql = "SELECT card, reversed, place, note, anki_deck, turned FROM anki_cards JOIN cards ON id = card
                       WHERE deck = ?";
            return query::all(&self.db, sql, [deck], |row| {
                let (card, reversed, place, note, deck, is_turned) = row.try_into()?;
                Ok(((card, reversed), InAnki { place, note, deck, is_turned }))
            });
        }
        let cards = loaded.history.iter().flat_map(|history| &history.cards);
        let entry = |Asked { card, is_reversed, is_turned, stored, .. }: &Asked| {
            let note = Some(stored.note);
            let deck = Some(stored.deck);
            (
                (ids[*card], *is_reversed),
                InAnki { place: stored.due, note, deck, is_turned: *is_turned },
            )
        };
        Ok(cards.map(entry).collect())
    }
}
