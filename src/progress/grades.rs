//! The saving of a review's grades, and the changing of one.

use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::day::{Day, Now};
use super::error::Result;
use super::identity::FileExists;
use super::rounds::{self, Played, Reviewed};
use super::schedule::{Grade, Schedule};
use super::{Direction, Id, Store, cards, identity, presets, replay};
use crate::decks::LoadedDeck;

/// A card is a leech if it was missed this often in twice as many reviews.
pub const LEECH: u32 = 8;

/// A card under review.
#[derive(Clone, Copy)]
pub struct Asking<'d> {
    /// Its deck, the way round that it is asked.
    pub loaded: &'d LoadedDeck,
    /// Its place in that.
    pub card: usize,
    /// The id that it had when the review began.
    pub id: Id,
    /// How many reviews of it this session knows of.
    pub reviews: u32,
}

impl Asking<'_> {
    /// The saved card. If its deck has been forgotten meanwhile, that starts again.
    pub(super) fn saved(self, db: &Connection, file_exists: &FileExists) -> Result<Direction> {
        let Self { loaded, card, mut id, .. } = self;
        // The page's database may have been read afresh, with other ids. A file's card may have other text by now.
        if loaded.is_kept() || loaded.is_builtin() || !is_saved(db, id)? {
            let deck = identity::claim(db, loaded, file_exists)?.id;
            identity::save_options(db, deck, loaded)?;
            id = cards::id_of(db, deck, loaded, loaded.origin(card), true)?;
        }
        Ok((id, loaded.deck.reversed))
    }

    /// Whether a card with this schedule has been reviewed elsewhere meanwhile, and is not due now.
    fn is_done(self, schedule: Option<Schedule>, today: Day) -> bool {
        schedule.is_some_and(|schedule| schedule.reviews > self.reviews && schedule.due_day > today)
    }
}

/// Whether a card has not been forgotten.
fn is_saved(db: &Connection, card: Id) -> Result<bool> {
    Ok(db.query_row("SELECT EXISTS (SELECT * FROM cards WHERE id = ?)", [card], |row| row.get(0))?)
}

/// A grade that was saved, with what is needed to change it.
#[derive(Clone, Deserialize, Serialize)]
pub struct Graded {
    /// The stamp of its round.
    stamp: i64,
    direction: Direction,
    /// The retention that outranked that of its preset, if any did.
    retention: Option<f32>,
    before: Option<Schedule>,
    day: Day,
    /// The answer that was passed as right along with it.
    synonym: Option<String>,
    /// The schedule that came of it.
    pub after: Schedule,
}

impl Graded {
    /// Saves the schedule that follows from a change to its round, and gives that. It is the `wanted` one,
    /// unless other reviews of the card have been saved since.
    fn reschedule(&self, db: &Connection, wanted: Option<Schedule>) -> Result<Option<Schedule>> {
        let (card, reversed) = self.direction;
        let stored = Schedule::stored(db, self.direction)?;
        if stored.is_some_and(|stored| stored.reviews != self.after.reviews) {
            return replay::run(db, self.direction);
        }
        Schedule::write(db, card, reversed, wanted)?;
        Ok(wanted)
    }
}

impl Store {
    /// Whether a card that a review has lined up has been reviewed elsewhere since.
    pub fn is_done(&self, asking: Asking, today: Day) -> Result<bool> {
        let direction = (asking.id, asking.loaded.deck.reversed);
        Ok(asking.is_done(Schedule::on(&self.db, direction, today)?, today))
    }

    /// The days until a card would be due again after each grade.
    pub fn intervals(
        &self,
        asking: Asking,
        retention: Option<f32>,
        today: Day,
    ) -> Result<Vec<Day>> {
        let card = asking.id;
        let reversed = asking.loaded.deck.reversed;
        let before = Schedule::on(&self.db, (card, reversed), today)?;
        let scheduler = presets::scheduler(&self.db, card, reversed, retention)?;
        let days = |grade| Ok(scheduler.after(before, grade, today)?.due_day - today);
        Grade::ALL.into_iter().map(days).collect()
    }

    /// Saves a finished round of review, and the schedule that its grade gives. `retention` outranks
    /// that of the card's preset. Nothing is saved if the card has been reviewed elsewhere meanwhile.
    pub fn grade(
        &mut self,
        asking: Asking,
        played: Played,
        grade: Grade,
        retention: Option<f32>,
        now: Now,
    ) -> Result<Option<Graded>> {
        let change = self.db.transaction()?;
        let direction = asking.saved(&change, &self.file_exists)?;
        let (card, reversed) = direction;
        let before = Schedule::on(&change, direction, now.day)?;
        if asking.is_done(before, now.day) {
            return Ok(None);
        }
        let scheduler = presets::scheduler(&change, card, reversed, retention)?;
        let after = scheduler.after(before, grade, now.day)?;
        let reviewed = Reviewed { grade, started_from: replay::start(&change, direction, before)? };
        let stamp = rounds::insert(&change, direction, played, Some(reviewed), now)?;
        Schedule::write(&change, card, reversed, Some(after))?;
        change.commit()?;
        Ok(Some(Graded { stamp, direction, retention, before, day: now.day, synonym: None, after }))
    }

    /// Changes a saved grade to a better one. A `synonym` is right for its card from now on.
    pub fn regrade(
        &mut self,
        graded: &Graded,
        grade: Grade,
        synonym: Option<&str>,
    ) -> Result<Graded> {
        let mut graded = graded.clone();
        let change = self.db.transaction()?;
        let (card, reversed) = graded.direction;
        let update =
            "UPDATE rounds SET won = 1, missed = 0, grade = ? WHERE card = ? AND stamp = ?";
        if change.execute(update, params![grade as u8, card, graded.stamp])? > 0 {
            let scheduler = presets::scheduler(&change, card, reversed, graded.retention)?;
            let wanted = scheduler.after(graded.before, grade, graded.day)?;
            let after = graded.reschedule(&change, Some(wanted))?.unwrap_or(wanted);
            graded.after = Schedule { reviews: wanted.reviews, ..after };
            if let Some(synonym) = synonym {
                change.execute(
                    "REPLACE INTO synonyms VALUES (?, ?, ?)",
                    params![card, reversed, synonym],
                )?;
                graded.synonym = Some(synonym.to_owned());
            }
        }
        change.commit()?;
        Ok(graded)
    }

    /// Takes a grade back. Its stamp is kept, since a backup may have its round.
    pub fn undo(&mut self, graded: &Graded) -> Result<()> {
        let change = self.db.transaction()?;
        let (card, reversed) = graded.direction;
        if change
            .execute("DELETE FROM rounds WHERE card = ? AND stamp = ?", [card, graded.stamp])?
            > 0
        {
            change.execute(
                "INSERT INTO undone_rounds VALUES (?, ?, ?)",
                (card, reversed, graded.stamp),
            )?;
            let delete = "DELETE FROM synonyms WHERE (card, reversed, synonym) = (?, ?, ?)";
            if change.execute(delete, params![card, reversed, graded.synonym])? > 0 {
                cards::note_taken_back(&change, graded.direction, graded.synonym.as_deref())?;
            }
            graded.reschedule(&change, graded.before)?;
        }
        Ok(change.commit()?)
    }

    /// Whether a card keeps being missed.
    pub fn is_leech(&self, (card, reversed): Direction) -> Result<bool> {
        let query = "SELECT count(*) >= ?3 FROM (
                         SELECT grade FROM rounds WHERE card = ?1 AND reversed = ?2 AND grade
                         ORDER BY time DESC, id DESC LIMIT 2 * ?3
                     ) WHERE grade = 1";
        Ok(self.db.query_row(query, params![card, reversed, LEECH], |row| row.get(0))?)
    }
}
