//! The page that is all of guesswork: which screen it is on, and how an action leads to the next.

mod files;
mod paint;
mod starts;
mod teach;

use teach::ClassAction;

use super::action::Action;
use super::class_play::ClassPlay;
use super::device::Device;
use super::error::PageError;
use super::lists::List;
use super::preferences::Preferences;
use super::request::{Download, Reply, Request};
use super::saved_progress::{InMemory, SavedProgress};
use super::screens::frame;
use super::solo::Solo;
use crate::decks::LoadedDeck;
use crate::html::fields::Fields;
use crate::html::game_form::Shown;
use crate::html::worksheet::Paper;
use crate::messages::{Messages, text};
use crate::session::Notice;

/// A screen, with what it needs.
enum Route {
    /// The first screen.
    Home,
    /// The menu of the chosen list, with its form's fields.
    Menu(Fields),
    /// How a list is read.
    Reading(Box<Reading>),
    /// The question before the chosen list is removed.
    Remove,
    /// The question before a backup with this many rounds is restored.
    Restore(u32),
    /// The stats of the list at an address, or of all.
    Stats(Option<String>),
    /// A game, the daily or a review.
    Solo(Box<Solo>),
    /// The class at the projector.
    Projector,
}

/// A list that is being read.
struct Reading {
    list: List,
    /// The name that it is kept under, if it is.
    kept_name: Option<String>,
    /// Its cards, if it could be read.
    loaded: Option<LoadedDeck>,
}

/// A class at the projector.
struct Projector {
    /// The form that started it.
    start: Fields,
    play: ClassPlay,
}

/// Something for the top of the screen, until the next form is sent.
enum Note {
    /// What a session has to say.
    Session(Notice),
    /// The list of this name has cards due, but is not kept here.
    ListNotHere(String),
    /// A backup has been restored.
    Restored,
}

impl Note {
    /// What to tell the player.
    fn message(&self, messages: Messages) -> String {
        match self {
            Self::Session(Notice::NotSaving { .. }) => PageError::NotStored.message(messages),
            Self::Session(notice) => messages.notice(notice),
            Self::ListNotHere(name) => text!(messages, "list-not-here", name = name),
            Self::Restored => text!(messages, "backup-restored"),
        }
    }
}

/// The state of the whole page.
pub struct WholePage {
    device: Device,
    memory: InMemory,
    /// There is none if SQLite could not start.
    progress: Option<SavedProgress>,
    route: Route,
    /// The list that was read last, so that its menu and its games need not read it again.
    chosen: Option<Shown>,
    /// The class that played last. It outlasts its screen, so that a teacher can come back to it.
    projector: Option<Projector>,
    /// Why the last form could not be met.
    error: Option<PageError>,
    notes: Vec<Note>,
    /// The file that the current request has made.
    download: Option<Download>,
}

impl WholePage {
    /// The page before its first request.
    pub fn new(device: Device) -> Self {
        let memory = InMemory::new(device.clone());
        Self {
            device,
            progress: SavedProgress::new(memory.clone()).ok(),
            memory,
            route: Route::Home,
            chosen: None,
            projector: None,
            error: None,
            notes: Vec::new(),
            download: None,
        }
    }

    /// Does what a request asks, stores what that changed, and paints the screen.
    pub fn handle(
        &mut self,
        action: Option<Action>,
        request: &Request,
        preferences: &Preferences,
    ) -> Reply {
        let messages = preferences.messages;
        if request.is_reloaded {
            self.reload();
        }
        if !request.fields.is_empty() {
            self.notes.clear();
            self.error = self.act(action, &request.fields, messages).err();
        }
        if let Route::Solo(solo) = &mut self.route {
            self.notes.extend(solo.session.take_notices().into_iter().map(Note::Session));
        }
        let (page, saying) = self.paint(preferences);
        let mut notes: Vec<String> = self.notes.iter().map(|note| note.message(messages)).collect();
        if let Some(progress) = &mut self.progress
            && (progress.store().is_err() || progress.is_unusable)
        {
            notes.push(PageError::NotStored.message(messages));
        }
        let leads_home = !matches!(self.route, Route::Home);
        let html = frame::document(messages, page, leads_home, &notes);
        Reply { html, saying, score: None, download: self.download.take() }
    }

    /// Takes in what other tabs have stored.
    fn reload(&mut self) {
        if let Some(progress) = &mut self.progress {
            progress.load();
        }
        let shows_chosen = matches!(self.route, Route::Menu(_) | Route::Remove);
        if !shows_chosen {
            self.chosen = None;
        }
    }

    /// Does what a form asks.
    fn act(
        &mut self,
        action: Option<Action>,
        fields: &Fields,
        messages: Messages,
    ) -> Result<(), PageError> {
        let list = fields.filled("list");
        match action {
            Some(Action::Home | Action::Settings) => self.route = Route::Home,
            Some(Action::Play) => self.play(fields)?,
            Some(Action::Again) => self.play_again()?,
            Some(Action::Daily) => self.daily(fields)?,
            Some(Action::Review) => self.review(fields)?,
            Some(Action::List) => self.show_menu(fields)?,
            Some(Action::Open) => self.open()?,
            Some(Action::Mend) => self.mend(list)?,
            Some(Action::Read) => self.read_again(fields)?,
            Some(Action::Keep) => self.keep(fields)?,
            Some(Action::Remove) => self.route = Route::Remove,
            Some(Action::RemoveNow) => self.remove(),
            Some(Action::Stats) => self.show_stats(list)?,
            Some(Action::Unsuspend) => self.unsuspend(list)?,
            Some(Action::Backup) => self.back_up()?,
            Some(Action::Restore) => self.restore()?,
            Some(Action::Crashed) => return Err(PageError::CouldNotRead),
            Some(Action::Project) => {
                let teams = fields.number("teams").unwrap_or(0);
                self.teach(ClassAction::Project { teams }, fields, messages)?;
            }
            Some(Action::Print) => {
                self.teach(ClassAction::Print(Paper::asked(fields)), fields, messages)?
            }
            Some(Action::HandOut) => self.teach(ClassAction::HandOut, fields, messages)?,
            Some(Action::Scorm) => self.teach(ClassAction::Scorm, fields, messages)?,
            None
            | Some(Action::Look | Action::Summary | Action::Resume)
            | Some(Action::Restart | Action::RestartNow | Action::Back) => {
                self.pass_to_game(action, fields)
            }
        }
        Ok(())
    }

    /// Passes a form to the game that is on screen, if one is.
    fn pass_to_game(&mut self, action: Option<Action>, fields: &Fields) {
        match (&mut self.route, &mut self.projector) {
            (Route::Solo(solo), _) => solo.act(fields),
            (Route::Projector, Some(projector)) => projector.play.act(action, fields),
            _ => {}
        }
    }
}
