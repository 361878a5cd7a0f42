//! Where the user is in a list's cards, and what they have typed there.

use serde::{Deserialize, Serialize};

use super::choice::Choice;
use super::device::Device;
use crate::decks::{CardId, table};
use crate::engine::deck::{Card, Field};
use crate::html::fields::Fields;
use crate::library::{LibraryError, ListId, ListText};

/// How many cards the editor shows at once, so that it opens as quickly on a list of any size.
pub const CARDS_TO_A_PAGE: usize = 100;

/// How many cards are edited as text, or previewed, at once.
pub const LINES_TO_A_PAGE: usize = 500;

/// What starts the name of the field that selects a card.
pub const CARD: &str = "card:";

/// What starts the name of the field that holds what a card's form first showed.
pub const WAS: &str = "was:";

/// The state of the card editor.
#[derive(Clone)]
pub struct Editor {
    /// The list.
    pub list: ListId,
    /// It, with the tags of the cards that are shown.
    pub choice: Choice,
    /// What is searched for.
    pub search: String,
    /// Which page is shown, from 0.
    pub page: usize,
    /// The card whose form is open.
    pub editing: Option<CardId>,
    /// The card whose form was open last, which gets the focus back.
    pub edited: Option<CardId>,
    /// What the form for a new card holds: what was refused, or else the tags of the last.
    pub new_card: Fields,
}

impl Editor {
    /// The editor on the first page of a choice, if that is of one kept list.
    pub fn of(choice: Choice) -> Option<Self> {
        let tags = choice.tags().collect::<Vec<_>>().join(", ");
        Some(Self {
            list: choice.kept_list()?,
            new_card: Fields::of([(Field::Tags.id(), tags.as_str())]),
            choice,
            search: String::new(),
            page: 0,
            editing: None,
            edited: None,
        })
    }
}

/// A card with what its form has changed. Another tab may have changed the rest meanwhile.
pub fn filled_in(mut card: Card, form: &Fields) -> Result<Card, LibraryError> {
    for field in table::ALL_FIELDS {
        if let Some(text) = form.sent(field.id())
            && form.sent(&format!("{WAS}{}", field.id())) != Some(text)
        {
            table::set_cell(&mut card, field, text).map_err(LibraryError::BadCard)?;
        }
    }
    Ok(card)
}

/// Some cards of a list as text that is being edited. It is stored until it is saved or discarded.
#[derive(Deserialize, Serialize)]
pub struct TextEdit {
    /// The cards as they were.
    pub written: ListText,
    /// The text now.
    pub text: String,
}

impl TextEdit {
    /// The key of a list's.
    fn key(list: ListId) -> String {
        format!("text/{list}")
    }

    /// The one that was left unsaved in a list, if any was.
    pub fn stored(device: &Device, list: ListId) -> Option<Self> {
        device.storage.get_json(&Self::key(list))
    }

    /// Whether a list has one that was left unsaved.
    pub fn is_stored(device: &Device, list: ListId) -> bool {
        device.storage.size(&Self::key(list)).is_some()
    }

    /// Whether the user has changed it.
    pub fn is_changed(&self) -> bool {
        self.text.trim() != self.written.write().trim()
    }

    /// Stores it, if it has been changed.
    pub fn store(&self, device: &Device, list: ListId) {
        if self.is_changed() {
            device.storage.put_json(&Self::key(list), self);
        } else {
            Self::forget(device, list);
        }
    }

    /// Drops a list's.
    pub fn forget(device: &Device, list: ListId) {
        if Self::is_stored(device, list) {
            device.storage.remove(&Self::key(list));
        }
    }
}
