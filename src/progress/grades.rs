//! The saving of a review's grades, and the changing of one.

use rusqlite::{Connection, OptionalExtension, params};

use super::day::{Day, Now};
use super::error::Result;
use super::identity::FileExists;
use super::schedule::{Grade, Schedule, Scheduler};
use super::{Direction, Id, Store, cards, identity, insert_round, presets};
use crate::decks::LoadedDeck;
use crate::engine::round::Round;

/// What `rounds.game` holds for a review.
pub const REVIEW: &str = "review";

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
}

impl Asking<'_> {
    /// The saved card. If its deck has been forgotten meanwhile, that starts again.
    pub(super) fn saved(self, db: &Connection, file_exists: &FileExists) -> Result<Direction> {
        let Self { loaded, card, mut id } = self;
        if !is_saved(db, id)? {
            let deck = identity::claim(db, loaded, file_exists)?.id;
            identity::save_options(db, deck, loaded)?;
            id = cards::id_of(db, deck, loaded, loaded.origin(card), true)?;
        }
        Ok((id, loaded.deck.reversed))
    }
}

/// Whether a card has not been forgotten.
fn is_saved(db: &Connection, card: Id) -> Result<bool> {
    Ok(db.query_row("SELECT EXISTS (SELECT * FROM cards WHERE id = ?)", [card], |row| row.get(0))?)
}

/// A grade that was saved, with what is needed to change it.
#[derive(Clone)]
pub struct Graded {
    round: Id,
    direction: Direction,
    scheduler: Scheduler,
    before: Option<Schedule>,
    day: Day,
    /// The answer that was passed as right along with it.
    synonym: Option<String>,
    /// The schedule that came of it.
    pub after: Schedule,
}

impl Store {
    /// Saves a finished round of review, and the schedule that its grade gives. `retention` outranks
    /// that of the card's preset.
    pub fn grade(
        &mut self,
        asking: Asking,
        round: &Round,
        retention: Option<f32>,
        now: Now,
    ) -> Result<Graded> {
        let change = self.db.transaction()?;
        let direction = asking.saved(&change, &self.file_exists)?;
        let (card, reversed) = direction;
        let grade = Grade::of(round.events());
        let query = format!(
            "SELECT {} FROM schedules WHERE card = ?2 AND reversed = ?3",
            Schedule::columns()
        );
        let before = change
            .query_row(&query, params![now.day, card, reversed], Schedule::in_row)
            .optional()?;
        let scheduler = presets::scheduler(&change, card, reversed, retention)?;
        let after = scheduler.after(before, grade, now.day)?;
        let round = insert_round(&change, direction, round, REVIEW, Some(grade), now)?;
        Schedule::write(&change, card, reversed, Some(after))?;
        change.commit()?;
        Ok(Graded { round, direction, scheduler, before, day: now.day, synonym: None, after })
    }

    /// Changes a saved grade to a better one. A `synonym` is right for its card from now on.
    pub fn regrade(
        &mut self,
        graded: &Graded,
        grade: Grade,
        synonym: Option<&str>,
    ) -> Result<Graded> {
        let mut graded = Graded {
            after: graded.scheduler.after(graded.before, grade, graded.day)?,
            ..graded.clone()
        };
        let change = self.db.transaction()?;
        let (card, reversed) = graded.direction;
        if is_saved(&change, card)? {
            change.execute(
                "UPDATE rounds SET won = 1, missed = 0, grade = ? WHERE id = ?",
                params![grade as u8, graded.round],
            )?;
            Schedule::write(&change, card, reversed, Some(graded.after))?;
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

    /// Takes a grade back.
    pub fn undo(&mut self, graded: &Graded) -> Result<()> {
        let change = self.db.transaction()?;
        let (card, reversed) = graded.direction;
        if is_saved(&change, card)? {
            change.execute("DELETE FROM rounds WHERE id = ?", [graded.round])?;
            change.execute(
                "DELETE FROM synonyms WHERE (card, reversed, synonym) = (?, ?, ?)",
                params![card, reversed, graded.synonym],
            )?;
            Schedule::write(&change, card, reversed, graded.before)?;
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
