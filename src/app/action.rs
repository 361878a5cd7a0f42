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
    /// Go to the screen whose address is the request's text.
    Visit,
    /// Store the form as the settings.
    Settings,
    /// Go to the screen above this one.
    Up,
    /// Say that a file brought the worker down.
    Crashed,
    /// Say that the last request's changes could not be stored, and for what `cause`.
    NotStored,

    /// Start a game.
    Play,
    /// Start another game like the last.
    Again,
    /// Start today's daily.
    Daily,
    /// Start a review.
    Review,
    /// Go on with what was played last.
    GoOn,
    /// Mend the card that a review has on screen.
    Mend,
    /// Go to a list's settings for review.
    ReviewSettings,
    /// Save them.
    SaveReviewSettings,
    /// Say whether a list is to be flipped, in a review of it.
    SetFlip,
    /// Fit the weights of a list, or of all.
    Optimise,
    /// Go to the suspended cards, or search them.
    Suspended,
    /// Bring back some of them.
    Unsuspend,

    /// Go to the choice of several lists.
    Together,
    /// Go to the games on the lists that are ticked.
    ChooseLists,
    /// Go to the games on a list.
    List,
    /// Go to a list's name, language and file.
    Manage,
    /// Start an empty list.
    NewList,
    /// Save a list's name and language.
    Rename,
    /// Keep a copy of a list, or of several as one.
    Duplicate,
    /// Ask before making one list of two, with the history of both.
    Join,
    /// Save a list as a file.
    Export,
    /// Go to the steps that take a list to Anki.
    ToAnki,
    /// Save it as a package.
    SavePackage,
    /// Remove a list.
    Remove,
    /// Ask before deleting a removed list for good.
    Erase,
    /// Undo a list's last change.
    Undo,

    /// Go to the edits that lost to another device's in a list.
    Versions,
    /// Take one of them.
    TakeVersion,

    /// Go to a list's cards.
    Cards,
    /// Search them, turn their page, or open one.
    Find,
    /// Add a card.
    AddCard,
    /// Save a card's form.
    SaveCard,
    /// Delete the selected cards.
    DeleteCards,
    /// Swap their sides.
    SwapCards,
    /// Give them a tag.
    TagCards,
    /// Take a tag from them.
    UntagCards,
    /// Go to the cards as text.
    Text,
    /// Take that text as it is typed.
    Retype,
    /// Save it.
    SaveText,

    /// Read the files that were just chosen.
    Open,
    /// Keep what is typed in the box for words.
    TypeWords,
    /// Read text that was pasted, as a new list.
    Paste,
    /// Read it as more cards for a list.
    PasteCards,
    /// Read the file that was just chosen, to update a list.
    UpdateFromFile,
    /// Read again the file that a list had before there was a library.
    OpenKeptFile,
    /// Go to a draft's preview.
    Draft,
    /// Read the draft again, as its form says.
    Read,
    /// Keep the draft.
    Keep,
    /// Keep all the drafts.
    KeepAll,
    /// Show what the draft would do to a list.
    Compare,
    /// Do that.
    Update,
    /// Drop the draft, or the changes to a list's text.
    Discard,
    /// Say yes to the question on screen.
    Confirm,

    /// Go to the stats.
    Stats,
    /// Go to the screen of backups.
    Backups,
    /// Save a backup.
    Backup,
    /// Hand a backup to another app.
    ShareBackup,
    /// Note that it has been.
    Shared,
    /// Merge the file that was just chosen.
    Merge,

    /// Go to the teacher's form.
    Teacher,
    /// Play a list at the projector.
    Project,
    /// Go to a link and its QR code.
    Link,
    /// Store the address of the site that links lead to.
    SetSite,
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
    /// Ask before giving up its card.
    AskToGiveUp,
    /// Ask before starting an assignment again.
    Restart,
    /// Start it again.
    RestartNow,
    /// Go back to the assignment.
    Back,
    /// Ask which pupil is playing.
    Who,
    /// Play as the pupil with a name.
    Name,
    /// Go to the code that hands their work in.
    HandIn,

    /// Set some cards as homework for a class.
    SetHomework,
    /// Go to the ways to send that to pupils.
    Send,
    /// Make a sheet of slips for it.
    Slips,
    /// Make a hand-out of it.
    HomeworkFile,
    /// Go to the mark book, or to the class, the homework or the pupil that a form names.
    Marks,
    /// Go to where hand-ins are collected.
    Collect,
    /// Collect those in some text.
    CollectText,
    /// Ask before dropping those that wait for their homework.
    DropWaiting,
    /// Add or rename a class, and add names to its list.
    SaveClass,
    /// Save a pupil's name, and whether they have left.
    SavePupil,
    /// Say whose a hand-in is.
    Identify,
    /// Give some homework to another class.
    MoveHomework,
    /// Keep the most missed words as a list.
    KeepMissed,
    /// Save some marks as a file.
    ExportMarks,
    /// Ask before deleting a class, some homework or a pupil.
    DeleteMarks,
    /// Ask before deleting a class's list of names.
    DeleteNames,
    /// Ask before deleting one hand-in.
    DeleteHandIn,
}

impl fmt::Display for Action {
    /// Writes its name in a form.
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(formatter)
    }
}
