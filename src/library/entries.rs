//! The entries of the mark book, which the library stores and carries from device to device. `class::book` says
//! what they mean.
//!
//! They form a tree, and each has an id that is the same on every device. Unlike a list, an entry keeps no earlier
//! version, since what is deleted must be gone. In a merge, the later of two counts. A deleted entry stays as its id
//! alone, so that no backup brings it back, and so does all that was under it.

use std::collections::BTreeMap;

use rusqlite::{OptionalExtension, Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Library;
use super::error::Result;
use crate::progress::stamp::LAST;

/// The parent of an entry that has none.
pub const TOP: i64 = 0;

/// The stamp of what a teacher has chosen is above this, by any clock that is set. That of what was found is below.
const CHOSEN: i64 = 1 << 52;

/// What an entry is.
#[derive(Clone, Copy)]
pub enum EntryKind {
    /// A class.
    Class,
    /// A name on a class's list.
    Pupil,
    /// A class's homework.
    Homework,
    /// What was handed in for that.
    HandIn,
    /// Whose one of those is, if the teacher has said.
    Owner,
}

impl EntryKind {
    /// The word for it in saved data.
    fn id(self) -> &'static str {
        match self {
            Self::Class => "class",
            Self::Pupil => "pupil",
            Self::Homework => "homework",
            Self::HandIn => "hand-in",
            Self::Owner => "owner",
        }
    }
}

/// How a version of an entry ranks against another device's.
#[derive(Clone, Copy)]
pub enum Rank {
    /// The teacher has chosen it, so it outranks all that came before.
    Chosen,
    /// It has only been found, so whatever the teacher has chosen outranks it. Of two such, the higher number counts.
    Found(i64),
}

/// What a merge has done to the mark book.
#[derive(Default)]
pub struct MarksNews {
    /// Whether anything is other than it was.
    pub has_changed: bool,
    /// How many hand-ins have gone, since they were deleted on the other device.
    pub deleted: usize,
    /// The values of those that have gone with their homework, though that device never had them.
    pub orphans: Vec<String>,
}

impl Library {
    /// The entries of a kind under another, with their ids.
    pub fn entries<T: DeserializeOwned>(
        &self,
        kind: EntryKind,
        parent: i64,
    ) -> Result<Vec<(i64, T)>> {
        let sql =
            "SELECT id, value FROM mark_book WHERE parent = ? AND kind = ? AND value IS NOT NULL";
        let mut query = self.db().prepare_cached(sql)?;
        let mut entries = Vec::new();
        for row in query.query_map((parent, kind.id()), |row| row.try_into())? {
            let (id, value): (i64, String) = row?;
            entries.extend(serde_json::from_str(&value).ok().map(|value| (id, value)));
        }
        Ok(entries)
    }

    /// The entry of a kind with an id, and its parent.
    pub fn entry<T: DeserializeOwned>(&self, kind: EntryKind, id: i64) -> Result<Option<(i64, T)>> {
        let sql =
            "SELECT parent, value FROM mark_book WHERE id = ? AND kind = ? AND value IS NOT NULL";
        let row: Option<(i64, String)> = self
            .db()
            .prepare_cached(sql)?
            .query_row((id, kind.id()), |row| row.try_into())
            .optional()?;
        Ok(row.and_then(|(parent, value)| Some((parent, serde_json::from_str(&value).ok()?))))
    }

    /// Adds or changes an entry, and says whether it could. It cannot if that has been deleted for good.
    pub fn put_entry(
        &self,
        kind: EntryKind,
        id: i64,
        parent: i64,
        value: &impl Serialize,
        rank: Rank,
    ) -> Result<bool> {
        let latest = self.stamp_of_entry(id)?;
        let stamp = match rank {
            _ if latest == LAST => return Ok(false),
            Rank::Found(rank) if latest < CHOSEN => rank.clamp(1, CHOSEN / 2).max(latest + 1),
            _ => self.stamp_after(latest).min(LAST - 1),
        };
        let row = params![id, kind.id(), parent, stamp, serde_json::to_string(value)?];
        self.db().prepare_cached("REPLACE INTO mark_book VALUES (?, ?, ?, ?, ?)")?.execute(row)?;
        Ok(true)
    }

    /// Deletes an entry for good or, if it is homework, until it is added again. What was under it goes too, but can
    /// be added again.
    pub fn delete_entry(&self, kind: EntryKind, id: i64) -> Result<()> {
        let stamp = match kind {
            EntryKind::Homework => self.stamp_after(self.stamp_of_entry(id)?).min(LAST - 1),
            _ => LAST,
        };
        let sql = "UPDATE mark_book SET value = NULL, stamp = ? WHERE id = ? AND kind = ?";
        self.db().execute(sql, (stamp, id, kind.id()))?;
        self.delete_orphans(self.stamp_after(0))
    }

    /// Takes in the entries of the attached database, and says what that did.
    pub(super) fn merge_entries(&self) -> Result<MarksNews> {
        let before = self.live_entries()?;
        let sql = "REPLACE INTO main.mark_book SELECT * FROM theirs.mark_book AS other
                   WHERE stamp > ifnull((SELECT stamp FROM main.mark_book WHERE id = other.id), -1)";
        self.db().execute(sql, [])?;
        let with_orphans = self.live_entries()?;
        self.delete_orphans(0)?;
        let after = self.live_entries()?;
        let mut news = MarksNews { has_changed: after != before, ..MarksNews::default() };
        for (id, (kind, _, value)) in before {
            if kind != EntryKind::HandIn.id() || after.contains_key(&id) {
                continue;
            } else if with_orphans.contains_key(&id) {
                news.orphans.push(value);
            } else {
                news.deleted += 1;
            }
        }
        Ok(news)
    }

    /// The kind, the parent and the value of each entry that has not been deleted, by its id.
    fn live_entries(&self) -> Result<BTreeMap<i64, (String, i64, String)>> {
        let sql = "SELECT id, kind, parent, value FROM main.mark_book WHERE value IS NOT NULL";
        let entry = |row: &Row| Ok((row.get(0)?, (row.get(1)?, row.get(2)?, row.get(3)?)));
        Ok(self.db().prepare(sql)?.query_map([], entry)?.collect::<rusqlite::Result<_>>()?)
    }

    /// The stamp of an entry, or 0 if there is none.
    fn stamp_of_entry(&self, id: i64) -> Result<i64> {
        let mut query =
            self.db().prepare_cached("SELECT stamp FROM main.mark_book WHERE id = ?")?;
        Ok(query.query_row([id], |row| row.get(0)).optional()?.unwrap_or(0))
    }

    /// Deletes what is under an entry that has been deleted, however far down, with no less than a stamp.
    fn delete_orphans(&self, stamp: i64) -> Result<()> {
        let sql = "UPDATE main.mark_book SET value = NULL, stamp = min(max(stamp + 1, ?), ?)
                   WHERE value IS NOT NULL AND parent != ?
                   AND parent NOT IN (SELECT id FROM main.mark_book WHERE value IS NOT NULL)";
        while self.db().execute(sql, [stamp, LAST, TOP])? > 0 {}
        Ok(())
    }
}
