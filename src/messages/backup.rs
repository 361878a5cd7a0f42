//! The sentences about backups and merges.

use super::catalogue::{Messages, text};
use crate::decks::table::in_one_line;
use crate::formats::limits::{LARGEST_BACKUP_DATABASE, MIB};
use crate::library::{BackupError, Contents, List, Merged, News, OtherVersion};

impl Messages {
    /// What is in a backup.
    pub fn backup_contents(self, Contents { lists, rounds, has_marks }: Contents) -> String {
        let contents = text!(self, "backup-contents", lists = lists, count = rounds);
        if has_marks { text!(self, "backup-with-marks", contents = contents) } else { contents }
    }

    /// Why a file cannot be merged.
    pub fn backup_error(self, error: BackupError) -> String {
        match error {
            BackupError::Foreign => text!(self, "backup-foreign"),
            BackupError::Damaged => text!(self, "backup-damaged"),
            BackupError::Newer => text!(self, "backup-newer"),
            BackupError::TooLarge => {
                text!(self, "backup-too-large", limit = LARGEST_BACKUP_DATABASE / MIB)
            }
        }
    }

    /// What a merge brought, but for its lists.
    pub fn merged(self, merged: &Merged) -> String {
        if merged.is_empty() {
            return text!(self, "merged-nothing");
        }
        let mut sentences = Vec::new();
        if merged.rounds > 0 {
            sentences.push(text!(self, "merged-rounds", count = merged.rounds));
        } else if !merged.lists.is_empty() {
            sentences.push(text!(self, "merged-lists"));
        }
        if merged.cards > 0 {
            sentences.push(text!(self, "merged-schedules", count = merged.cards));
        }
        if merged.packages > 0 {
            sentences.push(text!(self, "merged-packages", count = merged.packages));
        }
        if merged.marks.has_changed {
            sentences.push(text!(self, "merged-marks"));
        }
        if let count @ 1.. = merged.marks.deleted + merged.marks.orphans.len() {
            sentences.push(text!(self, "merged-deletions", count = count));
        }
        if merged.has_settings {
            sentences.push(text!(self, "merged-settings"));
        }
        sentences.join(" ")
    }

    /// What a merge did to a list.
    pub fn list_news(self, news: &News) -> String {
        match news {
            News::New(count) => text!(self, "news-new", count = *count),
            News::Removed => text!(self, "news-removed"),
            News::Joined => text!(self, "news-joined"),
            News::PutBack => text!(self, "news-put-back"),
            News::Changed { difference, old_name } => {
                let renamed =
                    old_name.as_ref().map(|name| text!(self, "news-renamed", name = name));
                match renamed {
                    Some(renamed) if difference.is_empty() => renamed,
                    Some(renamed) => format!("{renamed} {}", self.difference(difference)),
                    None => self.difference(difference),
                }
            }
        }
    }

    /// That a list has taken in another.
    pub fn joined(self, list: &List) -> String {
        text!(self, "joined", name = &list.properties.name, count = list.len())
    }

    /// That some cards were edited on two devices.
    pub fn clashes(self, count: usize) -> String {
        text!(self, "clashes", count = count)
    }

    /// How the card of an edit that lost reads now.
    pub fn current_version(self, version: &OtherVersion) -> String {
        match &version.current {
            Some(card) => text!(self, "version-now", card = in_one_line(card)),
            None => text!(self, "version-deleted"),
        }
    }
}
