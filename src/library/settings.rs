//! The page's settings, which the library only carries from device to device. The latest count.

use rusqlite::OptionalExtension;

use super::Library;
use super::error::Result;

impl Library {
    /// The settings, if any have been saved.
    pub fn settings(&self) -> Result<Option<String>> {
        let sql = "SELECT value FROM settings ORDER BY stamp DESC";
        Ok(self.db().query_row(sql, [], |row| row.get(0)).optional()?)
    }

    /// Saves them, unless they are as they were.
    pub fn save_settings(&self, settings: &str) -> Result<()> {
        if self.settings()?.as_deref() != Some(settings) {
            let latest =
                self.db().query_row("SELECT ifnull(max(stamp), 0) FROM settings", [], |row| {
                    row.get(0)
                })?;
            self.db().execute(
                "INSERT INTO settings VALUES (?, ?)",
                (self.stamp_after(latest), settings),
            )?;
        }
        Ok(())
    }
}
