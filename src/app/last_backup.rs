//! When the last backup was made here, and how much has been done since.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::device::Device;
use crate::library::Amount;
use crate::progress::day::Now;

/// The key of the record.
const KEY: &str = "backup";

/// To lose this many rounds is to lose much.
const MANY_ROUNDS: usize = 100;

/// So is to lose this many new or edited cards, or entries of the mark book.
const MANY_CARDS: usize = 30;

/// Nobody is reminded within this many seconds of a backup.
const WEEK: i64 = 7 * 24 * 60 * 60;

/// What is known of the last backup.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct LastBackup {
    /// When it was made, in Unix seconds, if any was.
    time: Option<i64>,
    /// How much of the library is in it, or came from another backup since.
    safe: Amount,
}

impl LastBackup {
    /// That of a browser.
    pub fn of(device: &Device) -> Self {
        device.storage.get_json(KEY).unwrap_or_default()
    }

    /// Notes that a library of some amount has just been backed up.
    pub fn note(device: &Device, safe: Amount) {
        device.storage.put_json(KEY, &Self { time: Some((device.clock)().time), safe });
    }

    /// Notes that a merge has grown the library. What came from a backup cannot be lost.
    pub fn note_merge(device: &Device, before: Amount, after: Amount) {
        let last = Self::of(device);
        if after != before {
            device
                .storage
                .put_json(KEY, &Self { safe: after.less(before.less(last.safe)), ..last });
        }
    }

    /// Its date, if there has been one.
    pub fn date(self, now: Now) -> Option<NaiveDate> {
        Some(now.date_at(self.time?))
    }

    /// Whether it is time for another, in a library of some amount.
    pub fn is_overdue(self, amount: Amount, now: Now) -> bool {
        let unsaved = amount.less(self.safe);
        (unsaved.rounds >= MANY_ROUNDS || unsaved.cards + unsaved.marks >= MANY_CARDS)
            && self.time.is_none_or(|time| (now.time - time).abs() >= WEEK)
    }
}
