//! Paints whichever screen the page is on.

use maud::{Markup, html};

use super::{Route, WholePage};
use crate::app::choice::Choice;
use crate::app::draft::Purpose;
use crate::app::earlier_lists::KeptFile;
use crate::app::editor::TextEdit;
use crate::app::error::PageError;
use crate::app::last_backup::LastBackup;
use crate::app::preferences::Preferences;
use crate::app::screens::parts::Workload;
use crate::app::screens::{self, frame};
use crate::engine::deck::Deck;
use crate::html::game_form::Shown;
use crate::html::layout::Page;
use crate::html::media::data_address;
use crate::library::{Difference, ListId};
use crate::session::Daily;

impl WholePage {
    /// The current screen, or the first one if what it needs is gone.
    pub(super) fn paint(&mut self, preferences: &Preferences) -> Page {
        if let Some(page) = self.paint_game(preferences) {
            let Some(error) = &self.error else { return page };
            return frame::with_alert(page, Some(&error.message(self.messages)));
        }
        let route = std::mem::replace(&mut self.route, Route::Home);
        let page = match self.page_of(&route, preferences) {
            Ok(Some(page)) => {
                self.route = route;
                page
            }
            gone => {
                self.error = self.error.take().or(gone.err());
                screens::home::page(preferences, &self.home())
            }
        };
        let alert = self.error.as_ref().map(|error| error.message(self.messages));
        frame::with_alert(page, alert.as_deref())
    }

    /// The game that is on screen, if one is.
    fn paint_game(&mut self, preferences: &Preferences) -> Option<Page> {
        match (&self.route, &mut self.solo, &mut self.projector) {
            (Route::Solo, Some(solo), _) => Some(solo.paint(preferences)),
            (Route::Projector, _, Some(projector)) => Some(projector.play.paint(preferences, "")),
            _ => None,
        }
    }

    /// The page of a screen, unless that is the first one or leads there.
    fn page_of(
        &mut self,
        route: &Route,
        preferences: &Preferences,
    ) -> Result<Option<Page>, PageError> {
        let messages = self.messages;
        let page = match route {
            Route::Home | Route::Solo | Route::Projector => return Ok(None),
            Route::Together => screens::together::page(messages, &self.listed(&self.workloads())),
            Route::List(choice) => self.list_page(choice)?,
            Route::Teacher(choice, fields) => {
                let loaded = self.cards_to_play(choice)?;
                let shown = Shown { has_media: self.device.media(&loaded).is_some(), loaded };
                let classes = self.book()?.classes()?;
                let is_new = self.stored_form(choice).is_none();
                screens::teacher::page(
                    messages,
                    self.choose(choice)?,
                    &shown,
                    &classes,
                    fields,
                    is_new,
                )
            }
            Route::Link(choice, fields) => self.link_page(choice, fields, preferences)?,
            Route::Manage(list) => {
                let undo_buttons = self.undo_buttons(*list, true)?;
                let has_file = KeptFile::of(&self.device, *list).is_some();
                let twin = self.library()?.twins([*list].into_iter())?.remove(list);
                let offer = twin.map(|twin| screens::backups::join_offer(messages, *list, &twin));
                let chosen = self.choose(&Choice::of_lists([list]))?;
                screens::manage::page(messages, chosen, offer, undo_buttons, has_file)
            }
            Route::Cards(editor) => {
                let undo_buttons = self.undo_buttons(editor.list, editor.search.is_empty())?;
                let has_unsaved_text = TextEdit::is_stored(&self.device, editor.list);
                let device = self.device.clone();
                let chosen = self.choose(&editor.choice)?;
                let media = |name: &str| {
                    let bytes = device.media(&chosen.loaded).and_then(|mut media| media.read(name));
                    data_address(name, &bytes.unwrap_or_default())
                };
                screens::cards::page(
                    messages,
                    editor,
                    chosen,
                    undo_buttons,
                    has_unsaved_text,
                    &media,
                )
            }
            Route::Text(editor, edit, page) => {
                let chosen = self.choose(&editor.choice)?;
                screens::text::page(
                    messages,
                    chosen,
                    edit,
                    *page,
                    chosen.find(&editor.search).len(),
                )
            }
            Route::Mend(list, card) => {
                let list = self.library()?.list(*list)?;
                screens::cards::mend(messages, &list, *card)?
            }
            Route::Stats(choice) => self.stats_page(choice.as_ref())?,
            Route::ReviewSettings(choice) => {
                let (store, deck) = self.store_for(Some(choice))?;
                let suspended = store.suspended(deck)?.len();
                let anki = store.ankis_pace(deck.unwrap_or_default())?;
                screens::review::settings(messages, self.choose(choice)?, anki, suspended)
            }
            Route::Suspended(choice, search) => {
                let (store, deck) = self.store_for(choice.as_ref())?;
                let list = choice.as_ref().map(Choice::fields).unwrap_or_default();
                screens::review::suspended(messages, &list, store.suspended(deck)?, search)
            }
            Route::ToAnki(choice, saved) => {
                screens::manage::to_anki(messages, self.choose(choice)?, saved)
            }
            Route::Backups => {
                let now = (self.device.clock)();
                screens::backups::page(preferences, LastBackup::of(&self.device).date(now))
            }
            Route::Merged => {
                let Some((file, merged)) = &self.merged else { return Ok(None) };
                let studied = self.workloads();
                let due = Workload::of_all(&studied).due;
                screens::backups::merged(messages, file, merged, &self.listed(&studied), due)
            }
            Route::Versions(list) => {
                let versions = self.library()?.other_versions(*list)?;
                screens::versions::page(
                    messages,
                    self.choose(&Choice::of_lists([list]))?,
                    &versions,
                )
            }
            Route::Marks(place) => self.marks_page(*place)?,
            Route::Send(homework, _) => self.send_page(*homework, preferences)?,
            Route::Collect(_) => self.collect_page()?,
            Route::Question(loss) => self.question(loss)?,
            Route::Drafts if self.drafts.is_empty() => return Ok(None),
            Route::Drafts => screens::reading::several(messages, &self.drafts),
            Route::Reading { .. } | Route::NameTaken(_) | Route::Update(..) => {
                return self.draft_page(route);
            }
        };
        Ok(Some(page))
    }

    /// The buttons that undo and redo in a list and, if it is worth the time to look, the one to its other versions.
    fn undo_buttons(&self, list: ListId, with_versions: bool) -> Result<Markup, PageError> {
        let library = self.library()?;
        let change = library.last_change(list)?;
        let undo = library.last_undo(list)?;
        let versions = if with_versions { library.other_versions(list)?.len() } else { 0 };
        Ok(html! {
            (screens::parts::undo_buttons(self.messages, list, change, undo))
            (screens::versions::button(self.messages, list, versions))
        })
    }

    /// One of the screens of the open draft, if there is one.
    fn draft_page(&mut self, route: &Route) -> Result<Option<Page>, PageError> {
        let messages = self.messages;
        let list = match self.drafts.first().map(|draft| draft.purpose) {
            Some(Purpose::Add(list)) => {
                // The list may have been removed since, and the text is still the user's.
                self.choose(&Choice::of_lists([list]))
                    .ok()
                    .map(|chosen| chosen.loaded.whole.clone())
            }
            _ => None,
        };
        let Some(draft) = self.drafts.first() else { return Ok(None) };
        let page = match (route, draft.loaded()) {
            (&Route::Reading { page, only_marked }, _) => screens::reading::page(
                messages,
                draft,
                &draft.other_readings(&self.device),
                list.as_deref(),
                page,
                only_marked,
            ),
            (&Route::NameTaken(list), _) => {
                let library = self.library()?;
                let free_name = library.free_name(&draft.name, &[])?;
                screens::update::name_taken(messages, &library.list(list)?, &free_name)
            }
            (&Route::Update(list, mode), Some(file)) => {
                let before = self.library()?.list(list)?;
                let mut after = before.clone();
                let clashes = after.update(file, mode).clashes;
                screens::update::page(
                    messages,
                    &before,
                    draft,
                    &Difference::between(&before, &after),
                    &clashes,
                    mode,
                )
            }
            _ => return Ok(None),
        };
        Ok(Some(page))
    }

    /// The games on some lists.
    fn list_page(&mut self, choice: &Choice) -> Result<Page, PageError> {
        let deck = self.choose(choice)?.loaded.deck.clone();
        let daily = self.todays_daily(Some(&deck));
        // What is due is counted by list, and not by tag.
        let is_whole = choice.tags().next().is_none();
        let is_chosen = |address: &str| is_whole && choice.addresses().any(|own| own == address);
        let studied = self.workloads_of(is_chosen);
        let workload = (!studied.is_empty()).then(|| Workload::of_all(&studied));
        Ok(screens::list::page(self.messages, self.choose(choice)?, &daily, workload))
    }

    /// The stats of a list, or of all.
    fn stats_page(&mut self, choice: Option<&Choice>) -> Result<Page, PageError> {
        let (store, deck) = self.store_for(choice)?;
        let today = store.now_in(deck, (self.device.clock)())?.day;
        let stats = store.stats(deck, false, today)?;
        let suspended = store.suspended(deck)?.len();
        let messages = self.messages;
        let list = choice.map(|choice| self.choose(choice)).transpose()?;
        Ok(screens::stats::page(messages, &stats, suspended, list, today))
    }

    /// Today's daily on a list, or on the built-in decks.
    pub(super) fn todays_daily(&self, list: Option<&Deck>) -> Daily {
        Daily::of((self.device.clock)().date(), list, &mut self.memory.environment().saver)
    }
}
