//! A draft's text, to edit. Where its file is not text, that is made from its cards.

use super::Draft;
use crate::decks::{LoadedDeck, table};
use crate::engine::deck::{Deck, Field};
use crate::formats::{self, ReadOptions, choice};

/// The most bytes of a text that is edited in the page. A longer one would lag behind the keys.
const LONGEST_EDITED: usize = 200_000;

/// The formats that are not text.
const NOT_TEXT: [&str; 7] = ["xlsx", "xls", "ods", "docx", "kindle", "hand-out", "link"];

impl Draft {
    /// Whether its file is of a kind whose text is made from its cards.
    fn is_not_text(&self) -> bool {
        self.loaded().is_some_and(|one| NOT_TEXT.contains(&one.report.format))
    }

    /// The text to edit, unless it is too long or is an Anki package, whose history and media would be lost.
    pub fn text(&self) -> Option<String> {
        let text = if self.is_not_text() {
            self.loaded().filter(|one| one.whole.size() <= LONGEST_EDITED).map(as_lines)?
        } else if let Some(typed) = &self.typed {
            typed.clone()
        } else if self.bytes.len() <= LONGEST_EDITED
            && self.loaded().is_none_or(|one| one.history.is_none())
        {
            let encoding = self.options.encoding.as_deref().and_then(formats::encoding_named);
            formats::decode(&self.bytes, encoding).ok()?.text.into_owned()
        } else {
            return None;
        };
        Some(text).filter(|text| text.len() <= LONGEST_EDITED)
    }

    /// Takes its text as the user has edited it.
    pub(super) fn retype(&mut self, text: &str) {
        if self.typed.is_none() {
            self.unedited =
                self.loaded().map(|loaded| (self.options.clone(), Deck::clone(&loaded.deck)));
        }
        if self.is_not_text()
            && let Some(loaded) = self.loaded()
        {
            let fields: Vec<Option<Field>> = fields_of(loaded).into_iter().map(Some).collect();
            let language = loaded.deck.alphabet.full_tag();
            let reverse = self.options.reverse;
            self.options = ReadOptions { reverse, ..ReadOptions::default() };
            if fields.len() > 1 {
                self.options.separator = Some("|".to_owned());
                self.options.header = Some(false);
                self.options.columns = Some(choice::option_for(&fields));
            }
            self.language = language;
            self.file = None;
        }
        self.options.encoding = None;
        self.typed = Some(text.to_owned());
    }
}

/// The fields of a list's cards that a line of text can give back.
fn fields_of(loaded: &LoadedDeck) -> Vec<Field> {
    let mut fields = table::filled_fields(loaded.whole.titles, loaded.whole.cards());
    fields.retain(|field| choice::ROLES.contains(field));
    fields
}

/// The cards of a list as lines, with its skipped rows as comments among them.
fn as_lines(loaded: &LoadedDeck) -> String {
    let fields = fields_of(loaded);
    let quoted = |cell: String| {
        let must_be = fields.len() > 1 && (cell.contains(['|', '"']) || cell.starts_with('#'));
        if must_be { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
    };
    let mut skipped = loaded.report.skipped.iter().filter(|row| !row.text.is_empty()).peekable();
    let mut text = String::new();
    for (at, card) in loaded.whole.cards().enumerate() {
        while let Some(row) = skipped.next_if(|row| row.next_card <= at) {
            text += &format!("# {}\n", row.text);
        }
        let cells: Vec<String> =
            fields.iter().map(|&field| quoted(table::cell(&card, field))).collect();
        text += cells.join(" | ").trim_end_matches([' ', '|']);
        text.push('\n');
    }
    text.extend(skipped.map(|row| format!("# {}\n", row.text)));
    text
}
