//! A list that has been opened or pasted, and is not kept yet: its text, and how it is read.

mod mending;
mod other_readings;
mod preview;
mod text;
mod title;

use std::sync::Arc;

pub use mending::{ROLE, as_typed};
pub use other_readings::OtherReading;
pub use preview::{Doubt, PreviewRow, rows};
use serde::{Deserialize, Serialize};
use title::Title;

use super::device::{Device, INCOMING};
use crate::decks::{DeckError, LoadedDeck};
use crate::engine::deck::Deck;
use crate::engine::letters::{Alphabet, clean};
use crate::formats::link::Link;
use crate::formats::report::Assumption;
use crate::formats::{ReadOptions, export};
use crate::library::ListId;

/// What starts the key of a draft whose text the user has typed. It is stored, since it is nowhere else.
const TYPED: &str = "draft/";

/// What a draft is for.
#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Purpose {
    /// To be kept as a new list.
    New,
    /// To be added to a list.
    Add(ListId),
    /// To update a list.
    Update(ListId),
}

/// A list that is not kept yet.
#[derive(Deserialize, Serialize)]
pub struct Draft {
    /// Tells it from the others.
    pub id: String,
    /// What the list will be called.
    pub name: String,
    /// What it is for.
    pub purpose: Purpose,
    /// The tags that were chosen in the list that it is added to. Its cards are given them.
    pub tags: Vec<String>,
    /// How it is read.
    pub options: ReadOptions,
    /// The tag of the language that the user has given its answers.
    pub language: Option<String>,
    /// The name of the file that it is read as, unless that is its own name.
    file: Option<String>,
    /// What starts the key of that file, and of any beside it.
    folder: String,
    /// Its text, if the user has typed or edited that.
    typed: Option<String>,
    /// How its file is read, and the cards of that, if the text is from a file and has been edited.
    unedited: Option<(ReadOptions, Deck)>,
    /// The content of its file. That is read once, since it may change or go.
    #[serde(skip)]
    bytes: Vec<u8>,
    /// Its cards, or why it has none. Nothing, while its text is empty.
    #[serde(skip)]
    pub outcome: Option<Result<LoadedDeck, DeckError>>,
}

impl Draft {
    /// A draft with no text yet.
    pub fn blank(device: &Device, name: String, purpose: Purpose, options: ReadOptions) -> Self {
        Self {
            id: format!("{:016x}", (device.random_number)()),
            name,
            purpose,
            tags: Vec::new(),
            options,
            language: None,
            file: None,
            folder: INCOMING.to_owned(),
            typed: Some(String::new()),
            unedited: None,
            bytes: Vec::new(),
            outcome: None,
        }
    }

    /// Adds lines to the text that has been typed, and reads it all.
    pub fn append(&mut self, device: &Device, lines: &str) {
        let typed = self.typed.get_or_insert_default();
        if !typed.is_empty() && !typed.ends_with('\n') {
            typed.push('\n');
        }
        typed.push_str(lines);
        self.read(device);
    }

    /// A draft of a file, whose key starts with a `folder`.
    pub fn of_file(
        device: &Device,
        folder: &str,
        file: &str,
        purpose: Purpose,
        options: ReadOptions,
    ) -> Self {
        let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
        let name = clean(if stem.is_empty() { file } else { stem }).into_owned();
        let empty = Self::blank(device, name, purpose, options);
        let mut draft =
            Self { file: Some(file.to_owned()), folder: folder.to_owned(), typed: None, ..empty };
        match device.bytes_of_list(folder, file) {
            Ok(bytes) => {
                draft.bytes = bytes;
                if draft.is_export() {
                    draft.options = ReadOptions::default();
                }
                draft.read(device);
            }
            Err(error) => draft.outcome = Some(Err(error)),
        }
        draft
    }

    /// The drafts that are stored, not yet read.
    pub fn stored(device: &Device) -> Vec<Self> {
        device.storage.keys(TYPED).iter().filter_map(|key| device.storage.get_json(key)).collect()
    }

    /// Whether it has text of the user's own, which is lost if the draft is.
    pub fn is_typed(&self) -> bool {
        self.typed.as_ref().is_some_and(|text| !text.trim().is_empty())
    }

    /// Whether its text is just this link, on whichever site.
    pub fn is_link(&self, link: &Link) -> bool {
        let own = self.typed.as_deref().and_then(Link::pasted).and_then(Result::ok);
        own.is_some_and(|own| own.id() == link.id())
    }

    /// Whether it was pasted, and is not from a file.
    pub fn is_pasted(&self) -> bool {
        self.file.is_none()
    }

    /// Stores it, if it has such text.
    pub fn store(&self, device: &Device) {
        if self.is_typed() {
            device.storage.put_json(&format!("{TYPED}{}", self.id), self);
        } else {
            self.forget(device);
        }
    }

    /// Drops what is stored of it.
    pub fn forget(&self, device: &Device) {
        let key = format!("{TYPED}{}", self.id);
        if device.storage.size(&key).is_some() {
            device.storage.remove(&key);
        }
    }

    /// Its cards, if it could be read.
    pub fn loaded(&self) -> Option<&LoadedDeck> {
        self.outcome.as_ref()?.as_ref().ok()
    }

    /// Its cards, with the options by which its file is to be read the next time.
    pub fn to_keep(&self) -> Option<LoadedDeck> {
        let mut loaded = self.loaded()?.clone();
        if let Some((options, _)) = &self.unedited {
            loaded.options = ReadOptions { reverse: self.options.reverse, ..options.clone() };
        }
        Some(loaded)
    }

    /// The cards that its file has, if its text has been edited since.
    pub fn unedited(&self) -> Option<&Deck> {
        self.unedited.as_ref().map(|(_, deck)| deck)
    }

    /// Whether it is our own export, which is read as it is, however the list's file was.
    fn is_export(&self) -> bool {
        let content = self.content();
        export::recognises(&String::from_utf8_lossy(&content[..content.len().min(100)]))
    }

    /// Its content.
    fn content(&self) -> &[u8] {
        self.typed.as_ref().map_or(&self.bytes, |text| text.as_bytes())
    }

    /// Its cards, as some options read them.
    fn read_with(&self, device: &Device, options: &ReadOptions) -> Result<LoadedDeck, DeckError> {
        let file =
            self.file.clone().unwrap_or_else(|| format!("{}.txt", self.name.replace('/', " ")));
        let mut loaded = device.read_list(&self.folder, &file, self.content().to_vec(), options)?;
        if let Some(language) = &self.language {
            loaded.deck = Arc::new(loaded.deck.in_language(Alphabet::named(language)));
        }
        if let Some(text) = self.typed.as_ref().filter(|_| self.is_pasted()) {
            if let Some(title) = Title::find(&loaded, text) {
                title.make_heading(&mut loaded);
            }
            // The box for words asks for commas, so that they were taken as such is no news.
            let is_comma = |one: &Assumption| matches!(one, Assumption::Split { chosen, rival } if chosen == "comma" && rival == "none");
            loaded.report.assumptions.retain(|one| !is_comma(one));
        }
        Ok(loaded)
    }

    /// What the line above its cards calls them, if it has such a line.
    pub fn title(&self) -> Option<String> {
        Some(Title::find(self.loaded()?, self.typed.as_ref()?)?.name)
    }

    /// Reads it again.
    pub fn read(&mut self, device: &Device) {
        let is_blank = self.typed.is_some() && !self.is_typed();
        self.outcome = if is_blank { None } else { Some(self.read_with(device, &self.options)) };
        // Text that is edited as its file has it shares that file's options, for as long as the file is at hand.
        if let (Some(file), Some((options, deck))) = (&self.file, &mut self.unedited)
            && let Ok(loaded) =
                device.read_list(&self.folder, file, self.bytes.clone(), &self.options)
        {
            *options = self.options.clone();
            *deck = Deck::clone(&loaded.deck);
        }
    }

    /// Reads it as an earlier file was read, unless the user has chosen another way, or that fails.
    pub fn read_as(&mut self, device: &Device, options: ReadOptions) {
        if self.options == ReadOptions::default()
            && !self.is_export()
            && let Ok(loaded) = self.read_with(device, &options)
        {
            self.options = options;
            self.outcome = Some(Ok(loaded));
        }
    }
}
