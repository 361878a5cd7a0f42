//! What the page's forms can ask for.

use std::fmt;

use serde::{Deserialize, Serialize};

/// What a form asks for in its field `go`. A form without one makes a move. The page's script and
/// addresses use these names too.
#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// Go to the first screen.
    Home,
    /// Store the form as the settings.
    Settings,
    /// Start a game.
    Play,
    /// Start another game like the last.
    Again,
    /// Start today's daily.
    Daily,
    /// Start a review.
    Review,
    /// Go to a list's menu.
    List,
    /// Read the file that was just chosen.
    Open,
    /// Show how a kept list is read.
    Mend,
    /// Read the list again, as the form says.
    Read,
    /// Keep the list that was read.
    Keep,
    /// Ask before removing the chosen list.
    Remove,
    /// Remove it.
    RemoveNow,
    /// Go to the stats.
    Stats,
    /// Bring back the suspended cards.
    Unsuspend,
    /// Save a backup.
    Backup,
    /// Restore the backup that was just chosen.
    Restore,
    /// Say that a file brought the worker down.
    Crashed,
    /// Play a list at the projector.
    Project,
    /// Make a worksheet.
    Print,
    /// Make a hand-out.
    HandOut,
    /// Make a hand-out for a learning platform.
    Scorm,
    /// Look at an assignment's list.
    Look,
    /// See how an assignment is going.
    Summary,
    /// Go on from that to the next round.
    Resume,
    /// Ask before starting an assignment again.
    Restart,
    /// Start it again.
    RestartNow,
    /// Go back to the assignment.
    Back,
}

impl fmt::Display for Action {
    /// Writes its name in a form.
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(formatter)
    }
}
