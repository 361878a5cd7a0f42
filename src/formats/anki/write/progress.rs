//! A card's schedule and reviews, as Anki stores them.

use hashbrown::HashSet;
use rusqlite::params;
use serde_json::json;

use super::Collection;
use crate::formats::error::Result;

/// The ease of a card that Anki's older scheduler has not moved, in thousandths.
const USUAL_EASE: i64 = 2500;

/// How many ids are tried for a line of the log.
const MOST_TRIES: i64 = 100_000;

/// How one direction of a card has been studied. Days are counted from 1970.
#[derive(Default)]
pub struct Progress {
    /// Where it stands, unless it is new.
    pub memory: Option<Memory>,
    /// Whether it is suspended.
    pub is_suspended: bool,
    /// Its reviews, oldest first.
    pub reviews: Vec<Review>,
}

/// Where a card stands that is not new.
#[derive(Clone, Copy)]
pub struct Memory {
    /// FSRS's stability.
    pub stability: f32,
    /// FSRS's difficulty.
    pub difficulty: f32,
    /// The day that it was last reviewed.
    pub last_day: i64,
    /// The day that it is due.
    pub due_day: i64,
}

/// One review.
#[derive(Clone, Copy)]
pub struct Review {
    /// When it was, in Unix seconds.
    pub time: i64,
    /// The day that it counts for.
    pub day: i64,
    /// From 1 to 4.
    pub grade: u8,
}

/// The kinds of a line of Anki's log.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Learning = 0,
    Review = 1,
    Relearning = 2,
}

impl Collection {
    /// Gives a card the reviews that it lacks, the schedule that has come of them, and its suspension. A card that has
    /// not been reviewed here stays just as Anki had it.
    pub fn set_progress(&self, card: i64, progress: &Progress) -> Result<()> {
        let (reviews, lapses) = self.add_to_log(card, progress)?;
        let was_new = self.cards.get(&card).is_none_or(|card| card.is_new);
        if let Some(memory) = progress.memory.filter(|_| reviews > 0 || was_new) {
            let mut data = json!({ "s": memory.stability, "d": memory.difficulty });
            if let Some(last) = progress.reviews.last() {
                data["lrt"] = last.time.into();
            }
            let update = "UPDATE cards SET type = 2, queue = 2, due = ?2, ivl = ?3, reps = reps + ?4, lapses = lapses + ?5,
                              factor = iif(factor, factor, ?6), left = 0, did = iif(odid, odid, did), odid = 0, odue = 0,
                              data = json_patch(iif(json_valid(data), data, '{}'), ?7), mod = ?8, usn = -1
                          WHERE id = ?1";
            let due = memory.due_day - self.first_day;
            let interval = (memory.due_day - memory.last_day).max(1);
            let values = params![
                card,
                due,
                interval,
                reviews,
                lapses,
                USUAL_EASE,
                data.to_string(),
                self.now
            ];
            self.db.prepare_cached(update)?.execute(values)?;
        }
        self.suspend(card, progress.is_suspended)
    }

    /// Suspends a card, or puts it back in the queue that its type and its `due` belong to.
    pub fn suspend(&self, card: i64, is_suspended: bool) -> Result<()> {
        let update = "UPDATE cards SET mod = ?3, usn = -1, queue = CASE
                          WHEN ?2 THEN -1 WHEN type IN (0, 2) THEN type WHEN due > 1e9 THEN 1 ELSE 3 END
                      WHERE id = ?1 AND (queue = -1) != ?2";
        self.db.prepare_cached(update)?.execute(params![card, is_suspended, self.now])?;
        Ok(())
    }

    /// Adds the reviews that a card's log lacks, and counts them and the lapses among them.
    fn add_to_log(
        &self,
        card: i64,
        Progress { memory, reviews, .. }: &Progress,
    ) -> Result<(u32, u32)> {
        let mut query = self.db.prepare_cached("SELECT id / 1000 FROM revlog WHERE cid = ?")?;
        let logged: HashSet<i64> =
            query.query_map([card], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
        let mut insert = self
            .db
            .prepare_cached("INSERT OR IGNORE INTO revlog VALUES (?, ?, -1, ?, ?, ?, ?, 0, ?)")?;
        let mut added = 0;
        let mut lapses = 0;
        let mut kind = Kind::Learning;
        let mut last_interval = 0;
        for (at, review) in reviews.iter().enumerate() {
            // The interval that was given is not stored, so the time until the next review stands for it.
            let next_day =
                reviews.get(at + 1).map(|next| next.day).or(memory.map(|memory| memory.due_day));
            let interval = (next_day.unwrap_or(review.day) - review.day).max(0);
            if !logged.contains(&review.time) {
                // A line's id is its time in milliseconds, which no other line may have.
                let first = review.time.clamp(0, i64::MAX / 2000) * 1000;
                for id in first..first + MOST_TRIES {
                    let line = params![
                        id,
                        card,
                        review.grade,
                        interval,
                        last_interval,
                        USUAL_EASE,
                        kind as u8
                    ];
                    if insert.execute(line)? > 0 {
                        break;
                    }
                }
                added += 1;
                lapses += u32::from(review.grade == 1 && kind == Kind::Review);
            }
            kind = match kind {
                Kind::Review if review.grade == 1 => Kind::Relearning,
                _ if review.grade == 1 => kind,
                _ => Kind::Review,
            };
            last_interval = interval;
        }
        Ok((added, lapses))
    }
}
