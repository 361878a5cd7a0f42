//! Which screen the page is on, and how a request leads to the next.

mod files;
mod paint;
mod starts;

use serde::{Deserialize, Serialize};

use super::class::Class;
use super::frame::{self, Painted, Reported};
use super::lists::List;
use super::saved_progress::SavedProgress;
use super::shelf;
use super::solo::Solo;
use super::speech::{Saying, Voices};
use crate::decks::LoadedDeck;
use crate::html::fields::Fields;
use crate::html::form;
use crate::html::game_form::Shown;
use crate::html::handout::Start;
use crate::messages::{Messages, text};
use crate::session::Notice;

/// The key of the settings, which are stored as the fields of their form.
const SETTINGS: &str = "settings";

/// What the page asks, with what it knows of the browser.
#[derive(Deserialize)]
pub struct Request {
    /// A form's fields: a move, or where to `go`. With none, the screen is only painted again.
    fields: Fields,
    /// The browser's languages, best first.
    languages: Vec<String>,
    /// The language of each of its voices.
    voices: Vec<String>,
    /// Whether all that is stored has just been read afresh.
    is_reloaded: bool,
    /// Whom a learning platform says is playing, or nothing.
    learner: String,
}

/// What the page must show and do.
#[derive(Serialize)]
pub struct Reply {
    html: String,
    saying: Option<Saying>,
    score: Option<Reported>,
}

/// What is done, or else why not, in words for the player.
type Told<T = ()> = Result<T, String>;

/// A screen, with what it needs.
enum Screen {
    Home,
    /// The menu of the chosen list, with its form's fields.
    Menu(Fields),
    /// A list being read, its name if it is kept already, and its cards if there are any.
    Reading {
        list: List,
        former: Option<String>,
        loaded: Option<Box<LoadedDeck>>,
    },
    /// The question before the chosen list is removed.
    Remove,
    /// The question before a backup with this many rounds is restored.
    Restore(u32),
    /// The stats of the list at an address, or of all.
    Stats(String),
    Solo(Box<Solo>),
    /// The hand-out, or the class at the projector.
    Class,
}

/// The page's state.
pub struct App {
    /// What the page holds, until its hand-out has begun.
    start: Start,
    is_handout: bool,
    messages: Messages,
    voices: Voices,
    /// A hand-out has none, and nor has a page in which SQLite could not start.
    progress: Option<SavedProgress>,
    screen: Screen,
    /// The list that was read last, so that its menu and its games need not read it again.
    chosen: Option<Shown>,
    /// The class that played last, with the form that started it.
    class: Option<(Fields, Class)>,
    /// Why the last request could not be met.
    alert: Option<String>,
    /// What else the player has yet to be told.
    notes: Vec<String>,
}

impl App {
    /// The page before its first request.
    pub fn new(start: Start) -> Self {
        let is_handout = start.handout.is_some();
        Self {
            start,
            is_handout,
            messages: Messages::ENGLISH,
            voices: Voices::default(),
            progress: if is_handout { None } else { SavedProgress::new().ok() },
            screen: Screen::Home,
            chosen: None,
            class: None,
            alert: None,
            notes: Vec::new(),
        }
    }

    /// Does what a request asks, stores what that changed, and paints the screen.
    pub fn handle(&mut self, request: Request) -> Reply {
        if request.fields.sent("go") == Some("settings") {
            shelf::put_json(SETTINGS, &request.fields);
        }
        self.catch_up(&request);
        if request.fields != Fields::default() {
            self.notes.clear();
            self.alert = self.act(&request.fields).err();
        }
        if let Screen::Solo(solo) = &mut self.screen {
            let word = |notice| match notice {
                Notice::NotSaving { .. } => text!(self.messages, "progress-not-stored"),
                other => self.messages.notice(&other),
            };
            self.notes.extend(solo.session.take_notices().into_iter().map(word));
        }
        let Painted { page, saying, score } = self.paint();
        let mut notes = self.notes.clone();
        if self
            .progress
            .as_mut()
            .is_some_and(|progress| progress.store().is_err() || progress.is_unusable)
        {
            notes.push(text!(self.messages, "progress-not-stored"));
        }
        let has_home = !self.is_handout && !matches!(self.screen, Screen::Home);
        Reply { html: frame::document(self.messages, page, has_home, &notes), saying, score }
    }

    /// Takes in what has changed outside: the language, the voices and what other tabs have stored.
    fn catch_up(&mut self, Request { languages, voices, is_reloaded, learner, .. }: &Request) {
        let settings = settings();
        let chosen = form::interface_in(&settings).or(self
            .start
            .interface
            .as_deref()
            .and_then(Messages::tagged));
        self.messages =
            chosen.unwrap_or_else(|| Messages::preferred(languages.iter().map(String::as_str)));
        let has_new_voices = self.voices.languages != *voices;
        let own = languages.first().cloned().unwrap_or_default();
        self.voices = Voices { languages: voices.clone(), own, says_words: settings.has("says") };

        if let Some(handout) = self.start.handout.take() {
            self.class =
                Some((Fields::default(), Class::handed_out(handout, learner, &self.voices)));
            self.screen = Screen::Class;
        }
        if let Some((_, class)) = self.class.as_mut().filter(|_| *is_reloaded || has_new_voices) {
            class.load(&self.voices);
        }
        if let Some(progress) = self.progress.as_mut().filter(|_| *is_reloaded) {
            progress.load();
            self.chosen.take_if(|_| !matches!(self.screen, Screen::Menu(_) | Screen::Remove));
        }
    }

    /// Makes a move, or goes to another screen.
    fn act(&mut self, fields: &Fields) -> Told {
        let (go, list) =
            (fields.sent("go").unwrap_or_default(), fields.sent("list").unwrap_or_default());
        if go == "crashed" {
            return Err(text!(self.messages, "could-not-read"));
        }
        // A hand-out has no other screen to go to.
        let leaves_class = !self.is_handout && matches!(go, "home" | "settings" | "open");
        if let (Screen::Class, Some((_, class)), false) =
            (&self.screen, &mut self.class, leaves_class)
        {
            class.make(fields, &self.voices);
            return Ok(());
        }
        match (go, &mut self.screen) {
            ("home" | "settings", _) => self.screen = Screen::Home,
            ("", Screen::Solo(solo)) => solo.make(fields),
            ("again", Screen::Solo(solo)) => {
                let start = solo.start.clone();
                self.play(&start)?;
            }
            ("play", _) => self.play(fields)?,
            ("daily", _) => self.daily(fields)?,
            ("review", _) => self.review(fields)?,
            ("project" | "print" | "hand-out" | "scorm", _) => self.teach(go, fields)?,
            ("list", _) => self.show_menu(fields)?,
            ("open", _) => self.open()?,
            ("mend", _) => self.mend(list)?,
            ("read" | "keep", _) => self.read(fields, go == "keep")?,
            ("remove", _) => self.screen = Screen::Remove,
            ("remove-now", _) => self.remove(),
            ("stats" | "unsuspend", _) => self.show_stats(list, go == "unsuspend")?,
            ("backup" | "restore", _) => self.back_up(go == "restore")?,
            _ => {}
        }
        Ok(())
    }
}

/// The player's settings.
fn settings() -> Fields {
    shelf::get_json(SETTINGS).unwrap_or_default()
}
