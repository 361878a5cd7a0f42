//! The way from a file or a paste to a draft, and its preview.

use super::{Loss, Route, WholePage};
use crate::app::choice::Choice;
use crate::app::device::INCOMING;
use crate::app::draft::{Draft, Purpose};
use crate::app::earlier_lists::KeptFile;
use crate::app::editor::Editor;
use crate::app::error::PageError;
use crate::class::find_codes;
use crate::engine::letters::natural_order;
use crate::formats::ReadOptions;
use crate::formats::link::Link;
use crate::html::fields::Fields;
use crate::library::{ListId, UpdateMode};
use crate::messages::text;

/// The key of what has been typed in the first screen's box for words.
const WORDS: &str = "words";

impl WholePage {
    /// The names of the lists among the files that were just chosen. The others are what those need beside them.
    fn incoming_files(&self) -> Vec<String> {
        let keys = self.device.storage.keys(INCOMING);
        let mut files: Vec<String> =
            keys.iter().map(|key| key[INCOMING.len()..].to_owned()).collect();
        let is_list = |file: &String| !file.ends_with(".aff") && file != "index";
        if files.iter().any(is_list) {
            files.retain(is_list);
        }
        files.sort_by(|a, b| natural_order(a, b));
        files
    }

    /// Opens the files that were just chosen: lists, a backup or hand-ins.
    pub(super) fn open_files(&mut self) -> Result<(), PageError> {
        if self.has_incoming_backup() {
            return self.open_backup();
        } else if self.has_incoming_marks() {
            return self.collect_files();
        }
        let open = |file: &String| {
            Draft::of_file(&self.device, INCOMING, file, Purpose::New, ReadOptions::default())
        };
        self.drafts = self.incoming_files().iter().map(open).collect();
        self.route = if self.drafts.len() > 1 { Route::Drafts } else { Route::READING };
        Ok(())
    }

    /// Opens text that was pasted, or adds it to the cards that wait to be added. A new list is named by its link
    /// or its title, if it has one.
    pub(super) fn paste(&mut self, text: Option<&str>, purpose: Purpose) -> Result<(), PageError> {
        let text = text.unwrap_or_default();
        if purpose == Purpose::New && find_codes(text).iter().any(Result::is_ok) {
            self.forget_typed(text);
            return self.collect_text(text);
        }
        let library = self.library()?;
        let mut stored = Draft::stored(&self.device);
        let link = Link::pasted(text).and_then(Result::ok).filter(|_| purpose == Purpose::New);
        if let Some(same) =
            stored.iter().find(|draft| link.as_ref().is_some_and(|link| draft.is_link(link)))
        {
            self.show_draft(&Fields::of([("draft", same.id.as_str())]));
            return Ok(());
        }
        let waiting =
            stored.iter().position(|draft| draft.purpose == purpose && purpose != Purpose::New);
        let names: Vec<String> = stored.iter().map(|draft| draft.name.clone()).collect();
        let taken: Vec<&str> = names.iter().map(String::as_str).collect();
        let (name, reverse) = match purpose {
            Purpose::New => match link {
                Some(link) => (link.deck.name, false),
                None => (library.free_name(&text!(self.messages, "pasted-words"), &taken)?, false),
            },
            Purpose::Add(list) | Purpose::Update(list) => {
                let properties = library.list(list)?.properties;
                (properties.name, properties.reading.reverse)
            }
        };
        let mut draft = match waiting {
            Some(at) => stored.remove(at),
            None => Draft::blank(
                &self.device,
                name,
                purpose,
                ReadOptions { reverse, ..ReadOptions::default() },
            ),
        };
        if let Route::Cards(editor) = &self.route {
            draft.tags = editor.choice.tags().map(String::from).collect();
        }
        draft.append(&self.device, text);
        if purpose == Purpose::New {
            self.forget_typed(text);
            if let Some(title) = draft.title() {
                draft.name = library.free_name(&title, &taken)?;
                // A name may tell the language.
                draft.read(&self.device);
            }
        }
        draft.store(&self.device);
        self.drafts = vec![draft];
        self.route = Route::READING;
        Ok(())
    }

    /// Stores what is in the first screen's box for words.
    pub(super) fn type_words(&self, text: Option<&str>) {
        match text {
            Some(text) => self.device.storage.put(WORDS, text.as_bytes()),
            None => self.device.storage.remove(WORDS),
        }
    }

    /// Empties that box, if it has some text that has been used.
    fn forget_typed(&self, text: &str) {
        if self.typed_words().trim() == text.trim() {
            self.type_words(None);
        }
    }

    /// What is in that box.
    pub(super) fn typed_words(&self) -> String {
        String::from_utf8(self.device.storage.get(WORDS).unwrap_or_default()).unwrap_or_default()
    }

    /// Reads the file that was just chosen as a list's last one was, and shows what it would do to the list.
    pub(super) fn open_update(&mut self, list: ListId) -> Result<(), PageError> {
        let file = self.incoming_files().into_iter().next().ok_or(PageError::CouldNotRead)?;
        let options = self.library()?.list(list)?.properties.reading;
        let draft = Draft::of_file(&self.device, INCOMING, &file, Purpose::Update(list), options);
        self.route = if draft.loaded().is_some() {
            Route::Update(list, UpdateMode::default())
        } else {
            Route::READING
        };
        self.drafts = vec![draft];
        Ok(())
    }

    /// Goes to the preview of the file that a list had before there was a library.
    pub(super) fn open_kept_file(&mut self, list: ListId) -> Result<(), PageError> {
        let KeptFile { folder, file } =
            KeptFile::of(&self.device, list).ok_or(PageError::CouldNotRead)?;
        let options = self.library()?.list(list)?.properties.reading;
        self.drafts =
            vec![Draft::of_file(&self.device, &folder, &file, Purpose::Update(list), options)];
        self.route = Route::READING;
        Ok(())
    }

    /// Goes to the preview of the draft that a form names: one that is open, or one that was stored.
    pub(super) fn show_draft(&mut self, fields: &Fields) {
        let is_named = |draft: &Draft| Some(draft.id.as_str()) == fields.sent("draft");
        let stored = Draft::stored(&self.device).into_iter().find(is_named);
        if let Some(at) = self.drafts.iter().position(is_named) {
            self.drafts[..=at].rotate_right(1);
        } else if let Some(draft) = stored {
            self.drafts = vec![draft];
            self.drafts[0].read(&self.device);
        } else {
            return;
        }
        self.route = Route::READING;
    }

    /// Does what was changed in the preview.
    pub(super) fn read_again(&mut self, fields: &Fields, text: Option<&str>) {
        let (Route::Reading { page, only_marked }, Some(draft)) =
            (&mut self.route, self.drafts.first_mut())
        else {
            return;
        };
        draft.mend(&self.device, fields, text);
        if *only_marked != fields.has("only-marked") {
            *only_marked = fields.has("only-marked");
            *page = 0;
        }
        *page = fields.number("page").unwrap_or(*page);
    }

    /// The screen that the open draft was reached from.
    pub(super) fn above_draft(&self) -> Route {
        let Some(draft) = self.drafts.first() else { return Route::Home };
        match draft.purpose {
            Purpose::Add(list) => {
                let choice = Choice::of_lists([list]).tagged(&draft.tags);
                Editor::of(choice).map_or(Route::Home, Route::Cards)
            }
            Purpose::Update(list) => Route::Manage(list),
            _ if self.drafts.len() > 1 => Route::Drafts,
            _ => Route::Home,
        }
    }

    /// Drops the open draft, and goes back to where it was reached from.
    pub(super) fn close_draft(&mut self) {
        self.route = self.above_draft();
        if !self.drafts.is_empty() {
            self.drafts.remove(0).forget(&self.device);
        }
    }

    /// Drops what is being typed, after a question if that would lose anything.
    pub(super) fn discard(&mut self) {
        match &self.route {
            Route::Text(editor, edit, _) if edit.is_changed() => {
                self.route = Route::Question(Loss::Text(editor.clone()))
            }
            Route::Text(editor, ..) => self.route = Route::Cards(editor.clone()),
            _ if self.drafts.first().is_some_and(Draft::is_typed) => {
                self.route = Route::Question(Loss::Draft)
            }
            _ => self.close_draft(),
        }
    }
}
