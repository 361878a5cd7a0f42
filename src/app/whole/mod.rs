//! The page that is all of guesswork: which screen it is on, and how an action leads to the next.

mod address;
mod backup;
mod collect;
mod deleting;
mod editing;
mod history;
mod home;
mod homework;
mod keeping;
mod links;
mod lists;
mod mark_book;
mod on_screen;
mod opening;
mod paint;
mod projector;
mod question;
mod reviewing;
mod route;
mod starts;
mod teach;
mod workload;

use deleting::Deletion;
use homework::homework_in;
use projector::Projector;
use question::Loss;
use route::Route;
use teach::ClassAction;

use super::App;
use super::action::Action;
use super::choice::{Choice, Chosen};
use super::device::{Device, OUTGOING};
use super::draft::{Draft, Purpose};
use super::error::{PageError, WriteFailure};
use super::preferences::{Preferences, SETTINGS};
use super::request::{Download, Handling, Reply, Request};
use super::saved_progress::{InMemory, SavedProgress};
use super::screens::frame::{self, Note};
use super::screens::marks::Place;
use super::solo::Solo;
use crate::class::book::Report;
use crate::html::fields::Fields;
use crate::html::handout::Start;
use crate::html::worksheet::Paper;
use crate::library::Merged;
use crate::messages::Messages;
use crate::session::Notice;

/// The state of the whole page.
pub struct WholePage {
    device: Device,
    /// The language that the page was made in, if it is not the browser's.
    interface: Option<Messages>,
    memory: InMemory,
    /// There is none if SQLite could not start.
    progress: Option<SavedProgress>,
    /// The language of the current request.
    messages: Messages,
    route: Route,
    /// The cards that were chosen last, so that their screens and games need not load them again.
    chosen: Option<Chosen>,
    /// The lists that are being opened. The first is the one on screen.
    drafts: Vec<Draft>,
    /// The player's session, while it is on screen.
    solo: Option<Box<Solo>>,
    /// The class at the projector, while it is on screen.
    projector: Option<Projector>,
    /// The name of the last backup that was merged, and what came in.
    merged: Option<(String, Merged)>,
    /// What came of the last collecting.
    collected: Option<Report>,
    /// Why the last form could not be met.
    error: Option<PageError>,
    /// What the screen has to say, until the next form is sent.
    notes: Vec<Note>,
    /// The file that the current request has made.
    download: Option<Download>,
    /// Whether any request has come yet.
    has_begun: bool,
}

impl App for WholePage {
    fn handle(&mut self, request: &Request) -> Reply {
        let action = request.fields.choice("go");
        if action == Some(Action::Settings) {
            self.device.storage.put_json(SETTINGS, &request.fields.without(&["changed"]));
        }
        self.use_language(self.preferences(request).messages);
        if !request.fields.is_empty() {
            self.notes.clear();
        }
        if request.is_reloaded {
            self.reload(action);
        }
        let screen = self.screen();
        let game = self.game_id().map(String::from);
        let departure = self.departure();
        if !request.fields.is_empty() {
            self.error = self.act(action, request).err();
        }
        self.has_begun = true;
        for notice in
            self.solo.iter_mut().flat_map(|solo| solo.session.take_notices()).collect::<Vec<_>>()
        {
            self.tell(&notice);
        }
        // A merge may have brought other settings.
        let preferences = self.preferences(request);
        let messages = preferences.messages;
        self.use_language(messages);
        let page = self.paint(&preferences);
        self.note_game_on_screen(game.as_deref());
        if self.game_id().is_none() {
            self.solo = None;
            self.projector = None;
        }
        let mut notes = self.notes.clone();
        if let Some(progress) = &mut self.progress
            && (progress.store().is_err() || progress.is_unusable)
        {
            notes.push(Note::plain(PageError::NotStored.message(messages)));
        }
        let is_game = matches!(self.route, Route::Solo | Route::Projector);
        let is_new_game = is_game && action.is_some_and(|action| action != Action::NotStored);
        let stays = self.screen() == screen && !is_new_game;
        let is_at_rest = matches!(self.route, Route::Home | Route::List(_))
            && self.notes.is_empty()
            && self.error.is_none()
            && self.drafts.is_empty();
        Reply {
            html: frame::document(messages, page, self.depth(), &notes),
            stays,
            address: self.address(&self.route),
            is_onward: self.is_onward(&departure, action, request),
            is_in_game: self.game_id().is_some(),
            may_reload: is_at_rest
                && (!stays || request.fields.is_empty() || action == Some(Action::Visit)),
            report: None,
            download: self.download.take(),
        }
    }
}

impl WholePage {
    /// The page before its first request.
    pub fn new(start: Start, device: Device) -> Self {
        let memory = InMemory::new(device.clone());
        Self {
            device,
            interface: start.messages(),
            progress: SavedProgress::new(memory.clone()).ok(),
            memory,
            messages: Messages::ENGLISH,
            route: Route::Home,
            chosen: None,
            drafts: Vec::new(),
            solo: None,
            projector: None,
            merged: None,
            collected: None,
            error: None,
            notes: Vec::new(),
            download: None,
            has_begun: false,
        }
    }

    /// How the player likes the page, as it is stored just now.
    fn preferences(&self, request: &Request) -> Preferences {
        Preferences::find(&self.device, self.interface, request)
    }

    /// Speaks a language from now on.
    fn use_language(&mut self, messages: Messages) {
        if messages != self.messages {
            self.chosen = None;
            self.messages = messages;
        }
    }

    /// Gives the player a file.
    fn offer(&mut self, name: String, bytes: &[u8], handling: Handling) {
        self.device.storage.put(OUTGOING, bytes);
        self.download = Some(Download { name, handling });
    }

    /// What tells the screen from others. While that is the same, it keeps its scroll, its focus and what is typed.
    fn screen(&self) -> impl PartialEq + use<> {
        let page = if let Route::Text(_, _, page) = self.route { page } else { 0 };
        (self.route.kind(), page, self.drafts.first().map(|draft| draft.id.clone()))
    }

    /// Passes on what a session or a package has to say.
    fn tell(&mut self, notice: &Notice) {
        self.notes.push(Note::plain(match notice {
            Notice::NotSaving { .. } => PageError::NotStored.message(self.messages),
            notice => self.messages.notice(notice),
        }));
    }

    /// Takes in what other tabs have stored.
    fn reload(&mut self, action: Option<Action>) {
        if let Some(progress) = &mut self.progress {
            progress.load();
        }
        // If one of those lists brought the worker down, to try it again would keep the page from starting.
        if !self.has_begun && action != Some(Action::Crashed) {
            self.bring_over_earlier_lists();
        }
        self.forget_old_cards();
        self.catch_up();
    }

    /// Drops whatever holds cards that may have changed, but for a player's own session.
    fn forget_old_cards(&mut self) {
        self.chosen = None;
        self.check_projector();
    }

    /// Does what a form asks.
    fn act(&mut self, action: Option<Action>, request: &Request) -> Result<(), PageError> {
        let fields = &request.fields;
        let text = request.text.as_deref();
        let choice = || Choice::in_form(fields).ok_or(PageError::NO_SUCH_LIST);
        let list = || choice()?.kept_list().ok_or(PageError::NO_SUCH_LIST);
        let Some(action) = action else {
            self.pass_to_game(None, fields);
            return Ok(());
        };
        match action {
            Action::Home => self.route = Route::Home,
            Action::Visit if self.is_reopened(request) => self.reopen_game()?,
            Action::Visit => self.visit(text.unwrap_or_default(), !self.has_begun)?,
            Action::Settings => {
                self.route = Route::Home;
                self.carry_settings()?;
            }
            Action::Up => self.route = self.above(&self.route).unwrap_or(Route::Home),
            Action::Crashed => return Err(PageError::CouldNotRead),
            Action::NotStored => {
                if let Route::Merged = self.route {
                    self.route = Route::Backups;
                }
                self.collected = None;
                return Err(PageError::WriteFailed(
                    fields.choice("cause").unwrap_or(WriteFailure::Unknown),
                ));
            }

            Action::Play | Action::Daily | Action::Review => self.start(fields)?,
            Action::Again => self.play_again()?,
            Action::GoOn => self.go_on()?,
            Action::Mend => self.show_card_under_review(),
            Action::ReviewSettings => self.route = Route::ReviewSettings(choice()?),
            Action::SaveReviewSettings => self.save_review_settings(choice()?, fields)?,
            Action::SetFlip => self.set_flip(&choice()?, fields.has("flip"))?,
            Action::Optimise => self.optimise(Choice::in_form(fields))?,
            Action::Suspended => self.route = Route::suspended(fields),
            Action::Unsuspend => self.unsuspend(fields)?,

            Action::Together => self.route = Route::Together,
            Action::ChooseLists => self.choose_lists(fields)?,
            Action::List => self.route = Route::List(choice()?),
            Action::Manage => self.route = Route::Manage(list()?),
            Action::NewList => self.new_list()?,
            Action::Rename => self.rename(list()?, fields)?,
            Action::Duplicate => self.duplicate(&choice()?)?,
            Action::Join => {
                let both = choice()?.two_lists().ok_or(PageError::NO_SUCH_LIST)?;
                let is_after_merge = matches!(self.route, Route::Merged);
                self.route = Route::Question(Loss::Join { both, is_after_merge });
            }
            Action::Export => self.export(&choice()?)?,
            Action::ToAnki => self.route = Route::ToAnki(choice()?, Vec::new()),
            Action::SavePackage => self.save_package(choice()?)?,
            Action::Remove => self.remove(list()?)?,
            Action::Erase => self.route = Route::Question(Loss::List(list()?)),
            Action::Undo => self.undo(list()?, fields)?,
            Action::Versions => self.route = Route::Versions(list()?),
            Action::TakeVersion => self.take_version(list()?, fields)?,

            Action::Cards => self.show_cards(choice()?),
            Action::Find => self.find(fields),
            Action::AddCard => self.add_card(fields)?,
            Action::SaveCard => self.save_card(list()?, fields)?,
            Action::DeleteCards | Action::SwapCards | Action::TagCards | Action::UntagCards => {
                self.change_cards(action, fields)?
            }
            Action::Text => self.show_text(fields)?,
            Action::Retype => self.retype(text),
            Action::SaveText => self.save_text(text)?,

            Action::Open => self.open_files()?,
            Action::TypeWords => self.type_words(text),
            Action::Paste => self.paste(text, Purpose::New)?,
            Action::PasteCards => self.paste(text, Purpose::Add(list()?))?,
            Action::UpdateFromFile => self.open_update(list()?)?,
            Action::OpenKeptFile => self.open_kept_file(list()?)?,
            Action::Draft => self.show_draft(fields),
            Action::Read => self.read_again(fields, text),
            Action::Keep => self.keep(fields)?,
            Action::KeepAll => self.keep_all()?,
            Action::Compare => self.compare(list()?, fields)?,
            Action::Update => self.update()?,
            Action::Discard => self.discard(),
            Action::Confirm => self.confirm()?,

            Action::Stats => self.route = Route::Stats(Choice::in_form(fields)),
            Action::Backups => self.route = Route::Backups,
            Action::Backup => self.back_up(Handling::Save)?,
            Action::ShareBackup => self.back_up(Handling::Share)?,
            Action::Shared => self.note_shared()?,
            Action::Merge => self.open_backup()?,

            Action::Teacher => self.show_teacher(choice()?, fields),
            Action::Project => self.teach(ClassAction::Project, choice()?, fields)?,
            Action::Link => self.show_link(choice()?, fields)?,
            Action::SetSite => self.set_site(fields)?,
            Action::Print => {
                self.teach(ClassAction::Print(Paper::asked(fields)), choice()?, fields)?
            }
            Action::HandOut | Action::Scorm => {
                let is_scorm = action == Action::Scorm;
                let source = text.unwrap_or_default();
                self.teach(ClassAction::HandOut { source, is_scorm }, choice()?, fields)?;
            }
            Action::Look
            | Action::Summary
            | Action::Resume
            | Action::AskToGiveUp
            | Action::Restart
            | Action::RestartNow
            | Action::Back => self.pass_to_game(Some(action), fields),
            // Only a pupil's page has these.
            Action::Who | Action::Name | Action::HandIn => {}

            Action::SetHomework => self.set_homework(choice()?, fields)?,
            Action::Send => self.route = Route::Send(homework_in(fields)?, None),
            Action::Slips => self.print_slips(homework_in(fields)?, request)?,
            Action::HomeworkFile => self.save_homework(homework_in(fields)?, request)?,
            Action::Marks => self.route = Route::Marks(Place::in_form(fields)),
            Action::Collect => self.show_collect(fields)?,
            Action::CollectText => self.collect_text(text.unwrap_or_default())?,
            Action::DropWaiting => self.route = Route::Question(Loss::Waiting(self.place())),
            Action::SaveClass => self.save_class(fields, text.unwrap_or_default())?,
            Action::SavePupil => self.save_pupil(fields)?,
            Action::Identify => self.identify(fields)?,
            Action::MoveHomework => self.move_homework(fields)?,
            Action::KeepMissed => self.keep_missed(Place::in_form(fields))?,
            Action::ExportMarks => self.export_marks(Place::in_form(fields))?,
            Action::DeleteMarks => self.ask_to_delete(Deletion::Page, fields),
            Action::DeleteNames => self.ask_to_delete(Deletion::Names, fields),
            Action::DeleteHandIn => self.ask_to_delete(
                Deletion::HandIn(fields.number("hand-in").unwrap_or_default()),
                fields,
            ),
        }
        Ok(())
    }

    /// Passes a form to the game that is on screen, if one is.
    fn pass_to_game(&mut self, action: Option<Action>, fields: &Fields) {
        match (&self.route, &mut self.solo, &mut self.projector) {
            (Route::Solo, Some(solo), _) => solo.act(fields, &self.device),
            (Route::Projector, _, Some(projector)) => projector.act(action, fields, &self.device),
            _ => {}
        }
    }
}
