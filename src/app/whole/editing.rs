//! Editing a kept list's cards: one by one, several at once, as text, or in a review.

use std::cell::Cell;

use hashbrown::HashSet;

use super::{Loss, Route, WholePage};
use crate::app::action::Action;
use crate::app::choice::Choice;
use crate::app::editor::{CARD, CARDS_TO_A_PAGE, Editor, LINES_TO_A_PAGE, TextEdit, filled_in};
use crate::app::error::PageError;
use crate::app::screens::pager::Paging;
use crate::decks::{CardId, table};
use crate::engine::deck::{Card, Field};
use crate::html::fields::Fields;
use crate::library::{ChangeKind, Difference, List, ListId, ListText};
use crate::messages::text;

impl WholePage {
    /// The editor, if it is on screen.
    fn editor(&mut self) -> Option<&mut Editor> {
        if let Route::Cards(editor) = &mut self.route { Some(editor) } else { None }
    }

    /// Goes to the cards of a kept list.
    pub(super) fn show_cards(&mut self, choice: Choice) {
        self.route = Editor::of(choice).map_or(Route::Home, Route::Cards);
    }

    /// Turns the editor to the page of the card at a place.
    pub(super) fn turn_to_card(&mut self, place: usize) {
        if let Some(editor) = self.editor() {
            editor.page = place / CARDS_TO_A_PAGE;
        }
    }

    /// Shows the cards that the editor's form asks for, and the form of the one that it names.
    pub(super) fn find(&mut self, fields: &Fields) {
        let Some(editor) = self.editor() else { return };
        let search = fields.sent("search").unwrap_or_default();
        if let Some(afresh) = Choice::in_form(fields).and_then(Editor::of)
            && afresh.choice != editor.choice
        {
            *editor = afresh;
        }
        if search != editor.search {
            editor.search = search.to_owned();
            editor.page = 0;
        }
        editor.page = fields.number("page").unwrap_or(editor.page);
        editor.edited = editor.editing.filter(|_| fields.sent("edit") == Some(""));
        editor.editing = fields.number("edit");
    }

    /// Adds the card in a form. If it is refused, the form keeps it.
    pub(super) fn add_card(&mut self, fields: &Fields) -> Result<(), PageError> {
        let Some(editor) = self.editor() else { return Ok(()) };
        editor.new_card = fields.clone();
        editor.editing = None;
        editor.edited = None;
        let id = editor.list;
        let card = filled_in(Card::default(), fields)?;
        let is_repeat = Cell::new(false);
        let add = |list: &mut List| {
            is_repeat.set(list.loaded().whole.answers().any(|answer| answer == card.answer));
            list.add(card.clone())
        };
        let messages = self.messages;
        let done = || {
            let card = table::in_one_line(&card);
            if is_repeat.get() {
                text!(messages, "card-added-again", card = card)
            } else {
                text!(messages, "card-added", card = card)
            }
        };
        let list = self.change(id, done, |library| library.change(id, ChangeKind::Add, add))?;
        self.turn_to_card(list.len() - 1);
        if let Some(editor) = self.editor() {
            let tags = Field::Tags.id();
            editor.new_card = Fields::of([(tags, fields.sent(tags).unwrap_or_default())]);
        }
        Ok(())
    }

    /// Saves the form of a card, in the editor or in a review.
    pub(super) fn save_card(&mut self, id: ListId, fields: &Fields) -> Result<(), PageError> {
        let card: CardId = fields.number("card").unwrap_or_default();
        let is_in_review = matches!(self.route, Route::Mend(..));
        let messages = self.messages;
        let saved = Cell::new(String::new());
        let edit = |list: &mut List| {
            list.edit(card, filled_in(list.card(card)?, fields)?)?;
            let Card { answer, clue, .. } = list.card(card)?;
            saved.set(table::in_one_line(&Card { answer, clue, ..Card::default() }));
            Ok(())
        };
        let done = || {
            if is_in_review {
                text!(messages, "card-mended", card = saved.take())
            } else {
                text!(messages, "saved")
            }
        };
        let list = self.change(id, done, |library| library.change(id, ChangeKind::Edit, edit))?;
        if let Some(editor) = self.editor() {
            editor.edited = editor.editing.take();
        } else if is_in_review {
            self.route = Route::Solo;
            self.mend_review(&list, card);
        }
        Ok(())
    }

    /// Has the review read as a list does now, if it has this card of that on screen. Another tab may have taken
    /// it on to another.
    pub(super) fn mend_review(&mut self, list: &List, card: CardId) {
        let Some(solo) = &mut self.solo else { return };
        if let Ok(mended) = list.card(card)
            && solo.card_to_mend() == Some((list.id, card))
        {
            solo.session.mend(&mended);
        }
        solo.store(&self.device);
    }

    /// Goes to the form of the card that a review has on screen.
    pub(super) fn show_card_under_review(&mut self) {
        if let Some((list, card)) = self.solo.as_ref().and_then(|solo| solo.card_to_mend()) {
            self.route = Route::Mend(list, card);
        }
    }

    /// Deletes, swaps, tags or untags the cards that a form selects.
    pub(super) fn change_cards(
        &mut self,
        action: Action,
        fields: &Fields,
    ) -> Result<(), PageError> {
        let Some(editor) = self.editor() else { return Ok(()) };
        editor.editing = None;
        let Editor { list: id, choice, search, .. } = editor.clone();
        let mut cards: HashSet<CardId> =
            fields.ticked(CARD).iter().filter_map(|id| id.parse().ok()).collect();
        cards.extend(fields.number::<CardId>("card"));
        if fields.has("all") {
            let chosen = self.choose(&choice)?;
            cards.extend(chosen.find(&search).into_iter().map(|card| chosen.loaded.id_of(card)));
        }
        let tag = fields.filled("tag").unwrap_or_default();
        if cards.is_empty() {
            return Err(PageError::NothingChosen);
        } else if tag.is_empty() && matches!(action, Action::TagCards | Action::UntagCards) {
            return Err(PageError::NoTag);
        }

        let messages = self.messages;
        let count = cards.len();
        let unswapped = Cell::new(0);
        let (kind, done): (_, &dyn Fn() -> String) = match action {
            Action::DeleteCards => {
                (ChangeKind::Delete, &|| text!(messages, "cards-deleted", count = count))
            }
            Action::SwapCards => (ChangeKind::Swap, &|| {
                text!(
                    messages,
                    "cards-swapped",
                    count = count - unswapped.get(),
                    left = unswapped.get()
                )
            }),
            _ => (ChangeKind::Tag, &|| text!(messages, "saved")),
        };
        let edit = |list: &mut List| {
            match kind {
                ChangeKind::Delete => list.delete(&cards),
                ChangeKind::Swap => unswapped.set(list.swap(&cards)),
                _ => list.tag(&cards, tag, action == Action::TagCards)?,
            }
            Ok(())
        };
        self.change(id, done, |library| library.change(id, kind, edit)).map(drop)
    }

    /// Goes to the editor's cards as text, or to the text that was left unsaved.
    pub(super) fn show_text(&mut self, fields: &Fields) -> Result<(), PageError> {
        let (Route::Cards(editor) | Route::Text(editor, ..) | Route::Question(Loss::Text(editor))) =
            &self.route
        else {
            return Ok(());
        };
        let editor = Editor { editing: None, edited: None, ..editor.clone() };
        let stored = TextEdit::stored(&self.device, editor.list);
        let chosen = self.choose(&editor.choice)?;
        let found = chosen.find(&editor.search);
        let page = fields.number("page").unwrap_or(editor.page * CARDS_TO_A_PAGE / LINES_TO_A_PAGE);
        let paging = Paging::new(page, LINES_TO_A_PAGE, found.len());
        let edit = stored.unwrap_or_else(|| {
            let written = ListText::of(&chosen.loaded, found[paging.range()].iter().copied());
            TextEdit { text: written.write(), written }
        });
        self.route = Route::Text(editor, Box::new(edit), paging.page);
        Ok(())
    }

    /// Takes the text as it has been typed so far.
    pub(super) fn retype(&mut self, text: Option<&str>) {
        if let (Route::Text(editor, edit, _), Some(text)) = (&mut self.route, text) {
            edit.text = text.to_owned();
            edit.store(&self.device, editor.list);
        }
    }

    /// Makes in the list the edits that were made to its text.
    pub(super) fn save_text(&mut self, text: Option<&str>) -> Result<(), PageError> {
        self.retype(text);
        let Route::Text(editor, edit, _) = &self.route else { return Ok(()) };
        let editor = editor.clone();
        let written = edit.written.clone();
        let text = edit.text.clone();
        let messages = self.messages;
        let done = Cell::new(String::new());
        let apply = |list: &mut List| {
            let before = list.clone();
            written.apply(&text, list)?;
            done.set(messages.difference(&Difference::between(&before, list)));
            Ok(())
        };
        let id = editor.list;
        self.change(id, || done.take(), |library| library.change(id, ChangeKind::Edit, apply))?;
        self.drop_text(editor);
        Ok(())
    }

    /// Drops a list's edited text, and goes back to its cards.
    pub(super) fn drop_text(&mut self, editor: Editor) {
        TextEdit::forget(&self.device, editor.list);
        self.route = Route::Cards(editor);
    }
}
