//! Choosing lists, and what is done to a list as a whole.

use std::sync::Arc;

use super::reviewing::PACE;
use super::{Route, WholePage};
use crate::app::choice::{Choice, Chosen};
use crate::app::device::OUTGOING;
use crate::app::earlier_lists::{self, EARLIER, KeptFile};
use crate::app::editor::TextEdit;
use crate::app::error::PageError;
use crate::app::request::{Download, Handling};
use crate::app::saved_progress::SavedProgress;
use crate::app::screens::frame::Note;
use crate::decks::LoadedDeck;
use crate::decks::builtin::Builtin;
use crate::engine::deck::Deck;
use crate::formats::export;
use crate::html::fields::Fields;
use crate::library::{ChangeKind, Difference, Library, List, ListId, Result as Changed, Summary};
use crate::messages::text;
use crate::progress::{Id, Store};
use crate::session::ProgressStorage;

/// The id of a deck that was never played, which no round has.
const NEVER_PLAYED: Id = 0;

/// How many of the cards that an undo touches are named.
const NAMED: usize = 3;

impl WholePage {
    /// The library, to change it.
    pub(super) fn library(&self) -> Result<Library, PageError> {
        Ok(self.device.library(self.memory.open()?))
    }

    /// The library, to read it. To ask does not start a database.
    pub(super) fn existing_library(&self) -> Option<Library> {
        Some(self.device.library(self.memory.existing().ok()??))
    }

    /// Every list, removed ones too.
    pub(super) fn all_lists(&self) -> Vec<Summary> {
        self.existing_library().and_then(|library| library.lists().ok()).unwrap_or_default()
    }

    /// All the cards of the list at an address.
    pub(super) fn load(&self, address: &str) -> Result<LoadedDeck, PageError> {
        if let Some(builtin) = Builtin::at(address) {
            let mut whole = Arc::unwrap_or_clone(builtin.load_whole().whole);
            whole.name = self.messages.builtin_name(builtin);
            let mut loaded = LoadedDeck::whole(whole, builtin.name, address.to_owned());
            loaded.pace =
                self.device.storage.get_json(&format!("{PACE}{address}")).unwrap_or_default();
            return Ok(loaded);
        }
        let list = self.library()?.list(ListId::at(address).ok_or(PageError::NO_SUCH_LIST)?)?;
        if list.properties.is_removed { Err(PageError::NO_SUCH_LIST) } else { Ok(list.loaded()) }
    }

    /// The cards of a choice.
    pub(super) fn choose(&mut self, choice: &Choice) -> Result<&Chosen, PageError> {
        let chosen = match self.chosen.take() {
            Some(chosen) if chosen.choice == *choice => chosen,
            Some(chosen) if chosen.choice.addresses().eq(choice.addresses()) => {
                Chosen::new(choice.clone(), chosen.lists)?
            }
            _ => {
                let lists: Result<_, _> =
                    choice.addresses().map(|address| self.load(address)).collect();
                Chosen::new(choice.clone(), lists?)?
            }
        };
        Ok(self.chosen.insert(chosen))
    }

    /// Goes to the games on the lists that are ticked.
    pub(super) fn choose_lists(&mut self, fields: &Fields) -> Result<(), PageError> {
        let lists = self.all_lists().into_iter().map(|list| list.id);
        let ticked: Vec<ListId> = lists.filter(|id| fields.has(&id.to_string())).collect();
        if ticked.is_empty() {
            return Err(PageError::NothingChosen);
        }
        self.route = Route::List(Choice::of_lists(ticked));
        Ok(())
    }

    /// Makes a change to a list, and says what was `done`, with a way to undo it.
    pub(super) fn change(
        &mut self,
        id: ListId,
        done: impl FnOnce() -> String,
        change: impl FnOnce(&Library) -> Changed<List>,
    ) -> Result<List, PageError> {
        let library = self.library()?;
        let stamp = || Ok::<_, PageError>(library.last_change(id)?.map(|change| change.stamp));
        let before = stamp()?;
        let list = change(&library)?;
        self.forget_old_cards();
        let after = stamp()?.filter(|&stamp| Some(stamp) != before);
        self.notes.push(Note::result(done(), after.map(|stamp| (id, stamp))));
        Ok(list)
    }

    /// Undoes the change that a form names, or makes again one that was undone. A list that this puts back is shown.
    pub(super) fn undo(&mut self, id: ListId, fields: &Fields) -> Result<(), PageError> {
        let library = self.library()?;
        let stamp = fields.number("stamp").unwrap_or_default();
        let is_redo = library.last_undo(id)? == Some(stamp);
        let undone = library.last_change(id)?;
        let (before, after) = library.undo(id, stamp)?;
        let change = if is_redo { library.last_change(id)? } else { undone };
        self.forget_old_cards();
        let Difference { added, changed, removed } = Difference::between(&before, &after);
        let touched = added.iter().chain(changed.iter().map(|(_, card)| card)).chain(&removed);
        let mut names: Vec<&str> =
            touched.map(|card| card.answer.as_str()).take(NAMED + 1).collect();
        if let Some(last) = names.get_mut(NAMED) {
            *last = "…";
        }
        let mut what =
            self.messages.change(change.as_ref().map_or(ChangeKind::Edit, |change| change.kind));
        if !names.is_empty() {
            what += &format!(" ({})", names.join(", "));
        }
        self.notes.push(if is_redo {
            let done = text!(self.messages, "change-redone", what = what);
            Note::result(done, change.map(|change| (id, change.stamp)))
        } else {
            let done = text!(self.messages, "change-undone", what = what);
            Note::with_redo(done, library.last_undo(id)?.map(|undo| (id, undo)))
        });
        if let Some((_, card)) = self.solo.as_ref().and_then(|solo| solo.card_to_mend()) {
            self.mend_review(&after, card);
        }
        if after.properties.is_removed {
            self.route = Route::Home;
        } else if before.properties.is_removed {
            self.route = Route::List(Choice::of_lists([id]));
        }
        Ok(())
    }

    /// Goes to the editor of a list with no cards: a new one, or the one that was started last time and left empty.
    pub(super) fn new_list(&mut self) -> Result<(), PageError> {
        let library = self.library()?;
        let usual = text!(self.messages, "new-list-name");
        if let Some(id) = library.named(&usual)?
            && library.card_count(id)? == 0
        {
            self.show_cards(Choice::of_lists([id]));
            return Ok(());
        }
        let name = library.free_name(&usual, &[])?;
        let list =
            library.copy(&name, &LoadedDeck::whole(Deck::default(), &name, String::new()))?;
        self.show_cards(Choice::of_lists([list.id]));
        Ok(())
    }

    /// Gives a list the name and the language in a form.
    pub(super) fn rename(&mut self, id: ListId, fields: &Fields) -> Result<(), PageError> {
        let messages = self.messages;
        let edit = |list: &mut List| {
            list.properties.name = fields.sent("name").unwrap_or_default().to_owned();
            list.properties.language = fields.filled("language").map(String::from);
            Ok(())
        };
        self.change(
            id,
            || text!(messages, "saved"),
            |all| all.change(id, ChangeKind::Settings, edit),
        )?;
        self.route = Route::List(Choice::of_lists([id]));
        Ok(())
    }

    /// Keeps a copy of some cards as a list of its own, and goes to that.
    pub(super) fn duplicate(&mut self, choice: &Choice) -> Result<(), PageError> {
        let library = self.library()?;
        let chosen = self.choose(choice)?;
        let name = library.free_name(&chosen.loaded.deck.name, &[])?;
        let list = match choice.kept_list() {
            Some(original) if choice.tags().next().is_none() => {
                library.duplicate(original, &name, chosen.loaded.pace)?
            }
            _ => library.copy(&name, &chosen.loaded)?,
        };
        self.notes.push(Note::result(text!(self.messages, "list-kept-as", name = name), None));
        self.route = Route::List(Choice::of_lists([list.id]));
        Ok(())
    }

    /// Gives the user some cards as a file.
    pub(super) fn export(&mut self, choice: &Choice) -> Result<(), PageError> {
        let chosen = self.choose(choice)?;
        let name = format!("{}.csv", chosen.name());
        let bytes = export::write(&chosen.loaded.deck);
        self.offer(name, &bytes, Handling::Save);
        Ok(())
    }

    /// Gives the user a list as an Anki package.
    pub(super) fn save_package(&mut self, choice: Choice) -> Result<(), PageError> {
        let mut library = self.library()?;
        let mut file = self.device.create(OUTGOING);
        let chosen = self.choose(&choice)?;
        let name = format!("{}.apkg", chosen.name());
        let done = library.write_package(&chosen.loaded.parts()[0], &mut file)?;
        self.route = Route::ToAnki(choice, self.messages.to_anki(&name, &done));
        self.download = Some(Download { name, handling: Handling::Save });
        Ok(())
    }

    /// Removes a list.
    pub(super) fn remove(&mut self, id: ListId) -> Result<(), PageError> {
        let done =
            text!(self.messages, "list-removed", name = self.library()?.list(id)?.properties.name);
        self.route = Route::Home;
        self.change(id, || done, |library| library.remove(id)).map(drop)
    }

    /// Deletes a removed list for good.
    pub(super) fn erase(&mut self, id: ListId) -> Result<(), PageError> {
        self.library()?.erase(id)?;
        TextEdit::forget(&self.device, id);
        KeptFile::forget(&self.device, id);
        self.forget_workload(&id.to_string());
        self.progress.as_mut().map(SavedProgress::shrink).transpose()?;
        Ok(())
    }

    /// Moves into the library the lists that the page kept before it had one.
    pub(super) fn bring_over_earlier_lists(&mut self) {
        // They must stay where they are unless the library will be stored.
        if self.progress.as_ref().is_none_or(|progress| progress.is_unusable) {
            return;
        }
        for key in self.device.storage.keys(EARLIER) {
            let moved =
                self.library().and_then(|all| earlier_lists::bring_over(&self.device, &all, &key));
            if let Err(error) = moved {
                let problem = error.message(self.messages);
                let name = &key[EARLIER.len()..];
                let note =
                    text!(self.messages, "earlier-list-unreadable", name = name, problem = problem);
                self.notes.push(Note::plain(note));
            }
        }
    }

    /// The store, with the id of a choice's first list if there is a choice.
    pub(super) fn store_for(
        &mut self,
        choice: Option<&Choice>,
    ) -> Result<(Store, Option<Id>), PageError> {
        let mut store = self.memory.open()?;
        let Some(choice) = choice else { return Ok((store, None)) };
        let deck = store.played_deck(&self.choose(choice)?.lists[0])?;
        Ok((store, Some(deck.unwrap_or(NEVER_PLAYED))))
    }
}
