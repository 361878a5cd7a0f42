//! What becomes of a draft: a new list, more cards for one, or its update.

use hashbrown::HashMap;

use super::{Route, WholePage};
use crate::app::choice::Choice;
use crate::app::draft::{Draft, Purpose};
use crate::app::error::PageError;
use crate::app::screens::frame::Note;
use crate::decks::{LoadedDeck, in_order};
use crate::engine::deck::Card;
use crate::html::fields::Fields;
use crate::library::{ChangeKind, List, ListId, UpdateMode};
use crate::messages::text;
use crate::progress::takeover::TakenOver;
use crate::session::Notice;

impl WholePage {
    /// The cards of the open draft.
    fn drafted(&self) -> Result<LoadedDeck, PageError> {
        self.drafts.first().and_then(Draft::to_keep).ok_or(PageError::CouldNotRead)
    }

    /// Does with the open draft what it is for. A name that is in use leads to a question.
    pub(super) fn keep(&mut self, fields: &Fields) -> Result<(), PageError> {
        let Some(draft) = self.drafts.first_mut() else { return Ok(()) };
        draft.mend(&self.device, fields, None);
        let name = draft.name.clone();
        match draft.purpose {
            Purpose::Add(list) => self.add_drafted(list)?,
            Purpose::Update(list) => self.route = Route::Update(list, UpdateMode::default()),
            Purpose::New => match self.library()?.named(&name)? {
                Some(other) => self.route = Route::NameTaken(other),
                None => {
                    let list = self.keep_drafted(&name)?;
                    self.leave_for(list);
                }
            },
        }
        Ok(())
    }

    /// Keeps the open draft as a new list.
    fn keep_drafted(&mut self, name: &str) -> Result<ListId, PageError> {
        let unedited = self.drafts.first().and_then(Draft::unedited);
        let (list, taken_over) =
            self.library()?.keep(name, &self.drafted()?, unedited, &self.device.log_progress())?;
        self.tell_of_history(&list, taken_over);
        Ok(list.id)
    }

    /// Says what was taken over from Anki, if anything was.
    fn tell_of_history(&mut self, list: &List, taken_over: Option<TakenOver>) {
        if let Some(taken) = taken_over {
            self.tell(&Notice::TookOver { deck: list.properties.name.clone(), taken });
        }
    }

    /// Closes the open draft, and goes to the list that it has become, unless other files are waiting.
    fn leave_for(&mut self, list: ListId) {
        self.close_draft();
        if self.drafts.is_empty() {
            self.route = Route::List(Choice::of_lists([list]));
        }
    }

    /// Keeps each draft that could be read, under a name that no list has.
    pub(super) fn keep_all(&mut self) -> Result<(), PageError> {
        let mut count = 0;
        while let Some(at) = self.drafts.iter().position(|draft| draft.loaded().is_some()) {
            self.drafts[..=at].rotate_right(1);
            self.keep_drafted(&self.library()?.free_name(&self.drafts[0].name, &[])?)?;
            self.close_draft();
            count += 1;
        }
        self.notes.push(Note::result(text!(self.messages, "lists-kept", count = count), None));
        self.route = if self.drafts.is_empty() { Route::Home } else { Route::Drafts };
        Ok(())
    }

    /// Adds the cards of the open draft to a list, but for any that it has already, and shows them there.
    fn add_drafted(&mut self, id: ListId) -> Result<(), PageError> {
        let deck = self.drafted()?.deck;
        let whole = self.library()?.list(id)?.loaded().whole;
        let sides = |card: &Card| (card.answer.clone(), card.clue.clone(), card.author.clone());
        let mut tags_in_list: HashMap<_, Vec<String>> = HashMap::new();
        for card in whole.listed_cards() {
            tags_in_list.entry(sides(&card)).or_default().extend(card.tags);
        }
        let mut cards: Vec<Card> = deck.listed_cards().collect();
        for card in &mut cards {
            card.tags = in_order(card.tags.iter().chain(&self.drafts[0].tags).cloned());
        }
        // A word that comes again in a later week must be in that week too.
        cards.retain(|card| {
            let own = tags_in_list.get(&sides(card));
            own.is_none_or(|own| card.tags.iter().any(|tag| !own.contains(tag)))
        });
        let count = cards.len();
        let done = text!(self.messages, "cards-added", count = count);
        let add = |list: &mut List| cards.into_iter().try_for_each(|card| list.add(card));
        let list = self.change(id, || done, |library| library.change(id, ChangeKind::Add, add))?;
        self.close_draft();
        self.turn_to_card(list.len() - count);
        Ok(())
    }

    /// Shows what the open draft would do to a list. A file that the user has not mended is read as that
    /// list's last one was.
    pub(super) fn compare(&mut self, list: ListId, fields: &Fields) -> Result<(), PageError> {
        let reading = self.library()?.list(list)?.properties.reading;
        if let (Route::NameTaken(_), Some(draft)) = (&self.route, self.drafts.first_mut()) {
            draft.read_as(&self.device, reading);
        }
        let mode = UpdateMode {
            keeps_all: fields.has("keep-all"),
            prefers_file: fields.has("prefer-file"),
            replaces: false,
        };
        self.route = Route::Update(list, mode);
        Ok(())
    }

    /// Makes the update that is on screen.
    pub(super) fn update(&mut self) -> Result<(), PageError> {
        let Route::Update(id, mode) = self.route else { return Ok(()) };
        let file = self.drafted()?;
        let done = text!(self.messages, "list-updated");
        let device = self.device.clone();
        let mut taken_over = None;
        let list = self.change(
            id,
            || done,
            |library| {
                let updated = library.update(id, &file, mode, &device.log_progress())?;
                taken_over = updated.1;
                Ok(updated.0)
            },
        )?;
        self.tell_of_history(&list, taken_over);
        self.leave_for(id);
        Ok(())
    }
}
